import java.lang.invoke.MethodType;
import java.lang.ref.Reference;
import java.lang.reflect.*;
import java.util.*;

/** Prints the lambda forms and the species of method handle that come with the JDK, as package indy names them. */
public class Pregenerated {
    static final List<String> FORMS = Arrays.asList(
            "invokeStatic", "invokeSpecial", "invokeVirtual", "invokeInterface", "newInvokeSpecial", "linkToTargetMethod", "reinvoke_L");

    static char letter(Class<?> type) {
        return !type.isPrimitive() ? 'L' : type == long.class ? 'J' : Character.toUpperCase(type.getName().charAt(0));
    }

    static Class<?> find(String name) {
        try {
            return Class.forName("java.lang.invoke." + name, false, null);
        } catch (ClassNotFoundException absent) {
            return Object.class;
        }
    }

    static final Set<String> found = new TreeSet<>();

    static void add(String form, Class<?>[] params, Class<?> result) {
        StringBuilder name = new StringBuilder(form).append(':');
        for (Class<?> param : params) name.append(letter(param));
        if (FORMS.contains(form)) found.add(name.append('_').append(letter(result)).toString());
    }

    static Object field(Class<?> owner, String name, Object holder) throws Exception {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field.get(holder);
    }

    /** A JDK without holder classes makes its common forms for the first lambda, and caches each with its type. */
    static void addThoseOfTheFirstLambda() throws Exception {
        Runnable first = () -> {};
        Method typeOf = find("LambdaForm").getDeclaredMethod("methodType");
        typeOf.setAccessible(true);
        Object table = field(MethodType.class, "internTable", null);
        for (Object entry : ((Map<?, ?>) field(table.getClass(), "map", table)).values().toArray()) {
            Object family = field(MethodType.class, "form", ((Reference<?>) entry).get());
            Reference<?>[] cached = (Reference<?>[]) field(family.getClass(), "lambdaForms", family);
            for (int i = 0; cached != null && i < cached.length; i++) {
                if (cached[i] == null) continue;
                String name = (String) field(find("LambdaForm"), "debugName", cached[i].get());
                MethodType type = (MethodType) typeOf.invoke(cached[i].get());
                add(name.substring(name.indexOf('.') + 1).split("_")[0], type.parameterArray(), type.returnType());
            }
        }
    }

    public static void main(String[] args) throws Exception {
        if (find("Invokers$Holder") == Object.class) addThoseOfTheFirstLambda();
        for (String holder : new String[] {"DirectMethodHandle$Holder", "DelegatingMethodHandle$Holder", "Invokers$Holder"}) {
            for (Method form : find(holder).getDeclaredMethods()) add(form.getName(), form.getParameterTypes(), form.getReturnType());
        }
        for (StringBuilder objects = new StringBuilder("L"); objects.length() < 16; objects.append('L')) {
            for (String rest : new String[] {"", "I", "II", "IL", "IIL", "ILL", "J"}) {
                String bound = new StringBuilder(objects).append(rest).toString();
                if (find("BoundMethodHandle$Species_".concat(bound)) != Object.class) found.add("Species:".concat(bound));
            }
        }
        for (String name : found) System.out.println(name);
    }
}
