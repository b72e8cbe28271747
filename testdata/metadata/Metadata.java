import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;

/** Does one thing, so that the heap summary at exit shows what its classes take. See README.md. */
public class Metadata {
    static class Handler implements InvocationHandler {
        public Object invoke(Object proxy, Method method, Object[] arguments) { return null; }
    }

    static Object proxy(ClassLoader loader, Class<?> type) {
        return Proxy.newProxyInstance(loader, new Class<?>[] {type}, new Handler());
    }

    public static void main(String[] args) throws Exception {
        ArrayList<Object> kept = new ArrayList<>();
        switch (args[0]) {
            case "proxies":
                Class<?> type = Class.forName(args[2]);
                for (int i = Integer.parseInt(args[1]); i > 0; i--) kept.add(proxy(new ClassLoader() {}, type));
                break;
            case "class": Class.forName(args[1]); break;
            default:
        }
    }
}
