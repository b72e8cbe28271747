package java.net;

import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class URLDecoder {
    private URLDecoder() {}

    public static String decode(String text, String charset) throws java.io.UnsupportedEncodingException {
        if (!Charset.isSupported(charset)) throw new java.io.UnsupportedEncodingException(charset);
        return decode(text, Charset.forName(charset));
    }

    public static String decode(String text, Charset charset) {
        Matcher malformed = Pattern.compile("%(?!\\p{XDigit}{2})").matcher(text);
        if (malformed.find()) refuse(text, malformed.end());
        return Pattern.compile("(?:%..)+").matcher(text.replace('+', ' ')).replaceAll(run -> {
            return Matcher.quoteReplacement(new String(HexFormat.of().withPrefix("%").parseHex(run.group()), charset));
        });
    }

    private static void refuse(String text, int digits) {
        if (digits + 2 > text.length()) throw new IllegalArgumentException("URLDecoder: Incomplete trailing escape (%) pattern");
        String reason = "negative value";
        try {
            //#if Library.EscapesByHexFormat
            HexFormat.fromHexDigits(text, digits, digits + 2);
            //#else
            if (Integer.parseInt(text, digits, digits + 2, 16) >= 0) heaptest.VM.notSimulated("a URL's escape with a sign");
            //#endif
        } catch (NumberFormatException e) {
            reason = e.getMessage();
        }
        throw new IllegalArgumentException("URLDecoder: Illegal hex characters in escape (%) pattern - " + reason);
    }
}
