import java.math.*;
import java.nio.*;
import java.nio.charset.*;
import java.util.*;

public class SurrogatesAndDecoders {
    interface Trial {
        Object run() throws Throwable;
    }

    static void show(Trial... trials) {
        for (Trial trial : trials) {
            try {
                System.out.println(Arrays.deepToString(new Object[] {trial.run()}));
            } catch (Throwable e) {
                System.out.println(e);
            }
        }
    }

    static Object decode(CodingErrorAction action, String hex) throws CharacterCodingException {
        return StandardCharsets.UTF_8.newDecoder().onMalformedInput(action).decode(ByteBuffer.wrap(HexFormat.of().parseHex(hex))).chars().toArray();
    }

    public static void main(String[] args) {
        String[] texts = {"\ud801\udc00", "\ud801\udc28", "\ud801\udc00b", "\ud83d\ude00", "\uff21", "a", "\ud83d", "\udc00"};
        for (String first : texts) System.out.println(Arrays.stream(texts).map(first::compareToIgnoreCase).toList());
        for (String name : List.of("UTF-8", "UTF-16", "UTF-16LE", "UTF-32", "ISO-8859-1")) {
            System.out.println(HexFormat.of().formatHex("a\ud83db\ude00\ud83d\ude00".getBytes(Charset.forName(name))));
        }
        for (String hex : List.of("41c3a9", "efbfbd", "41ff42", "e28241", "f09f98", "eda08041", "c080")) {
            show(() -> decode(CodingErrorAction.REPORT, hex), () -> decode(CodingErrorAction.REPLACE, hex));
        }
        show(() -> decode(CodingErrorAction.IGNORE, "41ff42"));
        for (String text : List.of("x12", "x-2147483648", "x2147483648", "x-", "x1y", "x-9223372036854775808", "x9223372036854775808")) {
            show(() -> Integer.parseInt(text, 1, text.length(), 10), () -> Long.parseLong(text, 1, text.length(), 10));
        }
        for (int scale : new int[] {-30, -3, 2, 18, 19, 30}) {
            show(() -> BigDecimal.ONE.divide(BigDecimal.ZERO, scale, RoundingMode.UP), () -> BigDecimal.valueOf(1e9).divide(BigDecimal.ZERO, scale, RoundingMode.UP));
        }
    }
}
