import java.io.*;
import java.nio.*;
import java.nio.charset.*;
import java.util.*;

/** Coders at the ends of their buffers, typed buffers, tokens, stored properties and special casing. */
public class TextEdges {
    static String units(String text) { return Arrays.toString(text.chars().toArray()); }

    public static void main(String[] args) throws Exception {
        String text = "a\u00e9\u4e2d\ud83d\ude00".repeat(900);
        for (String charset : List.of("UTF-8", "UTF-16", "UTF-16LE", "ISO-8859-1")) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (Writer out = new OutputStreamWriter(bytes, charset)) {
                for (int at = 0; at < text.length(); at += 9) out.write(text, at, 9);
            }
            StringBuilder back = new StringBuilder();
            Reader in = new InputStreamReader(new ByteArrayInputStream(bytes.toByteArray()), charset);
            char[] chunk = new char[301];
            for (int got; (got = in.read(chunk, 0, back.length() % 2 == 0 ? 1 : chunk.length)) > 0; ) back.append(chunk, 0, got);
            System.out.println(charset + " " + bytes.size() + " " + back.toString().hashCode());
        }

        StreamTokenizer tokens = new StreamTokenizer(new StringReader("Ab -1.5 /* c\n */ 'x\\101\\n' - // d\r\nz"));
        tokens.ordinaryChar('/');
        tokens.slashStarComments(true);
        tokens.slashSlashComments(true);
        tokens.eolIsSignificant(true);
        while (tokens.nextToken() != StreamTokenizer.TT_EOF) System.out.println(tokens);
        LineNumberReader lines = new LineNumberReader(new StringReader("a\r\nb\nc"));
        System.out.println(lines.read(new char[9]) + " " + lines.read() + " " + lines.getLineNumber());

        ByteBuffer bytes = ByteBuffer.allocateDirect(16).order(ByteOrder.LITTLE_ENDIAN);
        ShortBuffer shorts = bytes.asShortBuffer().put(new short[] {1, -2, 3}).flip().position(1).compact();
        System.out.println(shorts + " " + bytes.getInt(0) + " " + bytes.asReadOnlyBuffer().asCharBuffer().isReadOnly() + " " + IntBuffer.wrap(new int[5], 1, 3).slice());
        System.out.println(CharBuffer.wrap("sliced", 1, 5).slice().get(0) + " " + FloatBuffer.wrap(new float[] {0f}).equals(FloatBuffer.wrap(new float[] {-0f})));

        System.out.println(Base64.getMimeEncoder(8, new byte[] {'|'}).encodeToString(new byte[14]) + " " + Base64.getMimeDecoder().decode("AA|AA\nAA==").length);
        Properties properties = new Properties(), back = new Properties();
        properties.setProperty("a b", " <c>=\u00e9");
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        properties.store(stored, "one\ntwo");
        System.out.println(stored.toString().replaceAll("#\\w{3} .*\n", ""));
        stored.reset();
        properties.storeToXML(stored, null);
        back.loadFromXML(new ByteArrayInputStream(stored.toByteArray()));
        System.out.println(back.equals(properties) + " " + stored.size());

        System.out.println(units("I\ud800".toLowerCase(new Locale("tr"))) + units("\u00cc".toLowerCase(new Locale("lt"))) + units("i\u0307d".toUpperCase(new Locale("lt"))));
        System.out.println(Character.isDefined(0x1fae0) + " " + Character.isJavaIdentifierPart(0) + " " + Integer.parseInt("a123b", 1, 4, 10));
        StringBuffer buffer = new StringBuffer("kept");
        System.out.println(buffer.toString() + buffer.toString() + buffer.reverse().toString() + buffer.append(1).toString() + String.join("\u4e2d", "a", null));
        System.out.println(new MissingFormatArgumentException("%s").getFormatSpecifier() + " " + new FormatFlagsConversionMismatchException("#", 'd').getMessage());
    }
}
