import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;

public class TinyInjector {
    @Retention(RetentionPolicy.RUNTIME) @Target({ElementType.FIELD, ElementType.CONSTRUCTOR}) @interface Inject {}
    @Retention(RetentionPolicy.RUNTIME) @Target(ElementType.METHOD) @interface Timed { String value() default "call"; int limit() default 10; }

    interface Greeter { @Timed(value = "greeting", limit = 5) String greet(String name); }
    static class Punctuation { String mark() { return "!"; } }
    static class Polite implements Greeter {
        @Inject private Punctuation punctuation;
        public String greet(String name) { return "Good day, " + Objects.requireNonNull(name, "name") + punctuation.mark(); }
    }

    static <T> T create(Class<T> type) throws ReflectiveOperationException {
        T made = type.getDeclaredConstructor().newInstance();
        for (Field field : type.getDeclaredFields()) {
            if (!field.isAnnotationPresent(Inject.class)) continue;
            System.out.println("injecting " + field);
            field.setAccessible(true);
            field.set(made, create(field.getType()));
        }
        return made;
    }

    public static void main(String[] args) throws Exception {
        Greeter target = create(Polite.class);
        Greeter proxy = (Greeter) Proxy.newProxyInstance(Greeter.class.getClassLoader(), new Class<?>[] {Greeter.class}, (self, method, arguments) -> {
            Timed timed = method.getAnnotation(Timed.class);
            System.out.println(timed.value() + "/" + timed.limit() + " " + method.getName() + Arrays.toString(arguments));
            return method.invoke(target, arguments);
        });
        System.out.println(proxy.greet("Ada"));
        try {
            proxy.greet(null);
        } catch (UndeclaredThrowableException e) {
            System.out.println(e.getCause() + " caused by " + e.getCause().getCause());
        }
    }
}
