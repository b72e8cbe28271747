package java.lang.reflect;

public interface InvocationHandler {
    Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable;

    static Object invokeDefault(Object proxy, Method method, Object... arguments) throws Throwable {
        if (!Proxy.isProxyClass(proxy.getClass())) throw new IllegalArgumentException("'proxy' is not a proxy instance");
        if (!method.isDefault()) throw new IllegalArgumentException("\"" + method + "\" is not a default method");
        if (!method.getDeclaringClass().isInstance(proxy)) throw new IllegalArgumentException("Can't invoke method: " + method);
        Method exact = (Method) method.copy(null);
        exact.slot = ~method.slot;
        try {
            return exact.call(proxy, arguments, method.getReturnType());
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
