import java.lang.ref.WeakReference;
import java.lang.reflect.*;
import java.nio.*;
import java.util.*;

public class UtilReflection {
    public interface Shop {
        double price(String item, int count, char grade, float rate);
        String name() throws java.io.IOException;
        default boolean open() { return false; }
    }

    public static void main(String[] args) throws Exception {
        members();
        proxies();
        memory();
    }

    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    static void attempt(java.util.concurrent.Callable<?> work) {
        try {
            show(work.call());
        } catch (Exception e) {
            show(e, e.getCause());
        }
    }

    static void members() throws Exception {
        Class<?> type = Class.forName("Till", false, UtilReflection.class.getClassLoader());
        show(type.getDeclaredFields(), type.getDeclaredConstructor(long.class), type.getDeclaredMethod("add", long.class, float.class));
        Object till = type.getDeclaredConstructor(long.class).newInstance(5);
        Field cash = type.getDeclaredField("cash");
        attempt(() -> cash.get(till));
        cash.setAccessible(true);
        cash.set(till, (short) -7);
        show(cash.get(till), cash.getDouble(till), type.getField("label").get(null));
        attempt(() -> cash.get("other"));
        attempt(() -> { cash.set(till, "text"); return null; });
        Method add = type.getDeclaredMethod("add", long.class, float.class);
        attempt(() -> add.invoke(till, 'a', -1.5f));
        attempt(() -> add.invoke(till, 0, 0));
        attempt(() -> add.invoke(till, 1.0, 0));
        attempt(() -> add.invoke(till));
        attempt(() -> Object.class.getMethod("toString").invoke(List.of(1)) + " " + Math.class.getMethod("max", int.class, int.class).invoke(null, -1, -2));
        attempt(() -> type.newInstance());
        Runnable lambda = () -> show(till);
        Field captured = lambda.getClass().getDeclaredFields()[0];
        captured.setAccessible(true);
        try {
            captured.set(lambda, "other");
        } catch (IllegalAccessException e) {
            show("what a lambda has captured stays");
        }
    }

    static void proxies() throws Exception {
        Shop shop = (Shop) Proxy.newProxyInstance(Shop.class.getClassLoader(), new Class<?>[] {Shop.class, Runnable.class}, (proxy, method, arguments) -> {
            show(method.getName(), arguments);
            if (method.getName().equals("name") || method.getName().equals("run")) throw new java.io.IOException("shut");
            return method.getName().equals("price") ? (Object) 2.5 : method.getName().equals("open") ? (Object) true : "shop";
        });
        show(shop.price("tea", -2, 'b', -0.5f), shop.open(), shop.toString(), shop.getClass().getSimpleName().startsWith("$Proxy"), shop.getClass().getInterfaces());
        attempt(shop::name);
        attempt(() -> { ((Runnable) shop).run(); return null; });

        ClassLoader loader = new ClassLoader() {};
        Object first = Proxy.newProxyInstance(loader, new Class<?>[] {Runnable.class}, (proxy, method, arguments) -> null);
        show(first.getClass().getName().startsWith("jdk.proxy"), first.getClass().getClassLoader() == loader, loader.loadClass("java.lang.String").getClassLoader());
        WeakReference<Object> watched = new WeakReference<>(loader);
        loader = null;
        System.gc();
        show("an instance keeps its loader", watched.get() != null);
        first = null;
        System.gc();
        show("and nothing else does", watched.get() == null);
    }

    static void memory() throws Exception {
        for (ByteBuffer buffer : new ByteBuffer[] {ByteBuffer.allocate(9000), ByteBuffer.allocateDirect(9000)}) {
            buffer.position(4090).putLong(-2).putChar('x').put(new byte[] {1, -2, 3}).order(ByteOrder.LITTLE_ENDIAN).putFloat(1.5f).flip().position(4090);
            byte[] bytes = new byte[17];
            buffer.slice().get(bytes);
            show(buffer, bytes, buffer.getInt(), buffer.hashCode(), buffer.compact().position());
        }
        Field field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        field.setAccessible(true);
        sun.misc.Unsafe unsafe = (sun.misc.Unsafe) field.get(null);
        long address = unsafe.allocateMemory(16);
        unsafe.setMemory(address, 16, (byte) 1);
        unsafe.putShort(address + 2, (short) -1);
        address = unsafe.reallocateMemory(address, 32);
        show(unsafe.getInt(address), unsafe.getLong(address + 8), unsafe.allocateInstance(Till.class).getClass());
        unsafe.freeMemory(address);
    }
}

class Till {
    public static String label = "till";
    private long cash;

    static {
        System.out.println("initialised");
    }

    Till(long cash) { this.cash = cash; }

    float add(long amount, float rate) {
        if (amount == 0) throw new IllegalStateException("nothing");
        return (cash += amount) * rate;
    }
}
