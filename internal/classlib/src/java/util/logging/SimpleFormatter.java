package java.util.logging;

import heaptest.Dates;
import heaptest.Text;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Date;

public class SimpleFormatter extends Formatter {
    // The garbage of a record beyond this code's own, in bytes, measured under -Xint without TLABs.
    //#if Library.LogWalksStack
    private static final int RECORD_GARBAGE = 5800;
    //#elif Library.LogThroughProviders
    private static final int RECORD_GARBAGE = 11_500;
    //#else
    private static final int RECORD_GARBAGE = 10_700;
    //#endif
    private final String format = System.getProperty("java.util.logging.SimpleFormatter.format");

    public String format(LogRecord record) {
        Logger$Console.prepare();
        Text.drop(RECORD_GARBAGE);
        if (heaptest.Format.locale != null) heaptest.Locales.requireHostWords(heaptest.Format.locale);
        String source = record.getSourceClassName(), method = record.getSourceMethodName(), trace = "";
        source = source == null ? record.getLoggerName() : method == null ? source : source + " " + method;
        if (record.getThrown() != null) {
            StringWriter text = new StringWriter();
            record.getThrown().printStackTrace(new PrintWriter(text.append('\n')));
            trace = text.toString();
        }
        if (format != null) return String.format(format, new Date(record.getMillis()), source, record.getLoggerName(), record.getLevel(), formatMessage(record), trace);
        return Dates.format("MMM dd, yyyy h:mm:ss a ", record.getMillis()) + source + "\n" + record.getLevel() + ": " + formatMessage(record) + trace + "\n";
    }
}
