package java.net;

import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.regex.Pattern;

public class URLEncoder {
    private URLEncoder() {}

    public static String encode(String text, String charset) throws java.io.UnsupportedEncodingException {
        if (!Charset.isSupported(charset)) throw new java.io.UnsupportedEncodingException(charset);
        return encode(text, Charset.forName(charset));
    }

    public static String encode(String text, Charset charset) {
        return Pattern.compile("[^-\\w.* ]+").matcher(text).replaceAll(unsafe -> {
            return "%" + HexFormat.ofDelimiter("%").withUpperCase().formatHex(unsafe.group().getBytes(charset));
        }).replace(' ', '+');
    }
}
