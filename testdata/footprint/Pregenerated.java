import java.lang.reflect.Method;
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

    public static void main(String[] args) {
        Set<String> found = new TreeSet<>();
        for (String holder : new String[] {"DirectMethodHandle$Holder", "DelegatingMethodHandle$Holder", "Invokers$Holder"}) {
            for (Method form : find(holder).getDeclaredMethods()) {
                StringBuilder name = new StringBuilder(form.getName()).append(':');
                for (Class<?> param : form.getParameterTypes()) name.append(letter(param));
                if (FORMS.contains(form.getName())) found.add(name.append('_').append(letter(form.getReturnType())).toString());
            }
        }
        for (StringBuilder objects = new StringBuilder("L"); objects.length() < 16; objects.append('L')) {
            for (String rest : new String[] {"", "I", "II", "J"}) {
                String bound = new StringBuilder(objects).append(rest).toString();
                if (find("BoundMethodHandle$Species_".concat(bound)) != Object.class) found.add("Species:".concat(bound));
            }
        }
        for (String name : found) System.out.println(name);
    }
}
