package heaptest;

import java.lang.annotation.Annotation;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Answers for the proxy that an annotation is at run time. */
record AnnotationHandler(Class<?> type, Map<String, Object> values) implements InvocationHandler {
    /** The JDK lists the elements that have defaults first, in the order of a HashMap. */
    static Annotation make(Class<?> type, Map<String, Object> given) {
        Map<String, Object> defaults = new HashMap<>(0);
        for (Method element : type.getDeclaredMethods()) {
            Object value = element.getDefaultValue();
            if (value != null) defaults.put(element.getName(), value);
            else if (!given.containsKey(element.getName())) throw Annotations.mistaken();
        }
        Map<String, Object> values = new LinkedHashMap<>(defaults);
        values.putAll(given);
        return (Annotation) Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, new AnnotationHandler(type, values));
    }

    static Map<String, Object> values(Object annotation) { return ((AnnotationHandler) Proxy.getInvocationHandler(annotation)).values; }

    /** An array as a list, which compares and hashes as the array's elements do. */
    private static Object plain(Object value) {
        return value.getClass().isArray() ? IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).toList() : value;
    }

    public Object invoke(Object proxy, Method method, Object[] arguments) {
        if (arguments != null) return type.isInstance(arguments[0]) && values.keySet().stream().allMatch(name -> plain(values.get(name)).equals(plain(values(arguments[0]).get(name))));
        return switch (method.getName()) {
            case "annotationType" -> type;
            case "hashCode" -> values.keySet().stream().mapToInt(name -> 127 * name.hashCode() ^ plain(values.get(name)).hashCode()).sum();
            case "toString" -> source();
            default -> copied(values.get(method.getName()));
        };
    }

    private static Object copied(Object value) {
        if (!value.getClass().isArray()) return value;
        Object copy = Array.newInstance(value.getClass().getComponentType(), Array.getLength(value));
        System.arraycopy(value, 0, copy, 0, Array.getLength(value));
        return copy;
    }

    private String source() {
        //#if !Library.AnnotationsAsSource
        VM.notSimulated("printing an annotation on this JDK");
        //#endif
        //#if Library.AnnotationsByCanonicalName
        String name = type.getCanonicalName();
        //#else
        String name = type.getName();
        //#endif
        StringJoiner text = new StringJoiner(", ", "@" + name + "(", ")");
        values.forEach((element, value) -> text.add((values.size() == 1 && element.equals("value") ? "" : element + "=") + source(plain(value))));
        return text.toString();
    }

    private static String source(Object value) {
        return switch (value) {
            case List<?> parts -> parts.stream().map(AnnotationHandler::source).collect(Collectors.joining(", ", "{", "}"));
            case String text -> quoted(text, '"');
            case Character letter -> quoted(letter.toString(), '\'');
            //#if Library.AnnotationsByCanonicalName
            case Class<?> named -> named.getCanonicalName() + ".class";
            case Enum<?> constant -> constant.name();
            //#else
            case Class<?> named -> named.getTypeName() + ".class";
            //#endif
            case Byte number -> String.format("(byte)0x%02x", number);
            case Long number -> number + "L";
            case Float number -> real(number, "f");
            case Double number -> real(number, "");
            default -> value.toString();
        };
    }

    private static String real(Number number, String suffix) {
        double value = number.doubleValue();
        return Double.isFinite(value) ? number + suffix : (Double.isNaN(value) ? 0.0 : Math.signum(value)) + suffix + "/0.0" + suffix;
    }

    private static String quoted(String text, char quote) {
        //#if Library.AnnotationsEscapeBothQuotes
        String escaped = "\\\"'";
        //#else
        String escaped = "\\" + quote;
        //#endif
        StringBuilder out = new StringBuilder().append(quote);
        for (char c : text.toCharArray()) {
            int named = "\b\f\n\r\t".indexOf(c);
            if (named >= 0 || escaped.indexOf(c) >= 0) out.append('\\').append(named < 0 ? c : "bfnrt".charAt(named));
            else out.append(c >= ' ' && c <= '~' ? String.valueOf(c) : String.format("\\u%04x", (int) c));
        }
        return out.append(quote).toString();
    }
}
