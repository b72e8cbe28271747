import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.ZoneId;
import java.util.*;

public class SeparatorsAndEnclosures {
    interface Greeter {
        String name();

        default String greet(int times) { return "hello ".repeat(times) + name(); }
    }

    SeparatorsAndEnclosures() { System.out.println(new Object() {}.getClass().getEnclosingConstructor()); }

    public static void main(String[] args) {
        System.out.println("café au lait".replaceAll("\\b", "|") + " " + "cafe\u0301s".replaceAll("\\b", "|"));
        try {
            "a".replaceAll("a", "${name}");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
        DecimalFormatSymbols symbols = new DecimalFormatSymbols(Locale.US);
        symbols.setGroupingSeparator('_');
        symbols.setDecimalSeparator(':');
        System.out.println(new DecimalFormat("¤#,##0.00", symbols).format(1234.5) + " " + new DecimalFormat("#,##0.00", symbols).format(1234.5));
        DecimalFormat plain = new DecimalFormat("0.0"), signed = (DecimalFormat) plain.clone();
        signed.setPositivePrefix("+");
        System.out.println(plain.format(1) + " " + signed.format(1));
        symbols.setMonetaryGroupingSeparator('\'');
        symbols.setMonetaryDecimalSeparator(',');
        System.out.println(new DecimalFormat("¤#,##0.00", symbols).format(1234.5));
        System.out.println(new TreeMap<>(ZoneId.SHORT_IDS) + " " + TimeZone.getTimeZone("AGT").toZoneId());
        System.out.println(new Object() {}.getClass().getEnclosingMethod() + " " + SeparatorsAndEnclosures.class.getEnclosingMethod());
        new SeparatorsAndEnclosures();
        InvocationHandler handler = (proxy, method, arguments) -> method.isDefault() ? InvocationHandler.invokeDefault(proxy, method, arguments) : "proxy";
        System.out.println(((Greeter) Proxy.newProxyInstance(Greeter.class.getClassLoader(), new Class<?>[] {Greeter.class}, handler)).greet(2));
    }
}
