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
        if (Pattern.compile("%(?!\\p{XDigit}{2})").matcher(text).find()) throw heaptest.VM.notSimulated("decoding a URL with a malformed escape");
        return Pattern.compile("(?:%..)+").matcher(text.replace('+', ' ')).replaceAll(run -> {
            return Matcher.quoteReplacement(new String(HexFormat.of().withPrefix("%").parseHex(run.group()), charset));
        });
    }
}
