import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.Arrays;

/** What defineClass makes of small class files, and how long their classes live. */
public class Definitions {
    static class Loader extends ClassLoader {
        Class<?> define(String name, byte[] bytes) { return defineClass(name, bytes, 0, bytes.length); }
    }

    /** A public class, with the usual constructor or with no member. */
    static byte[] classFile(String name, int version, boolean constructor) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(0xCAFEBABE);
        out.writeInt(version);
        out.writeShort(10);
        for (String text : new String[] {name, "java/lang/Object", "<init>", "()V", "Code"}) {
            out.write(1);
            out.writeUTF(text);
        }
        out.write(new byte[] {7, 0, 1, 7, 0, 2, 12, 0, 3, 0, 4, 10, 0, 7, 0, 8});
        out.write(new byte[] {0, 33, 0, 6, 0, 7, 0, 0, 0, 0, 0, (byte) (constructor ? 1 : 0)});
        if (constructor) out.write(new byte[] {0, 1, 0, 3, 0, 4, 0, 1, 0, 5, 0, 0, 0, 17, 0, 1, 0, 1, 0, 0, 0, 5, 42, (byte) 183, 0, 9, (byte) 177, 0, 0, 0, 0});
        out.writeShort(0);
        return bytes.toByteArray();
    }

    static void attempt(Loader loader, String name, byte[] bytes) {
        try {
            System.out.println(loader.define(name, bytes).newInstance().getClass());
        } catch (Throwable failure) {
            System.out.println(failure.toString().replaceAll("@\\w+", "@"));
        }
    }

    public static void main(String[] args) throws Exception {
        Loader loader = new Loader();
        byte[] good = classFile("p/A", 50, true);
        attempt(loader, "p.A", good);
        attempt(loader, "p.A", good);
        attempt(loader, null, good);
        attempt(loader, "B", good);
        attempt(loader, "p/A", good);
        attempt(loader, "java.lang.B", classFile("java/lang/B", 50, true));
        attempt(loader, "B", Arrays.copyOf(good, 20));
        attempt(loader, "B", new byte[40]);
        attempt(new Loader(), "p.A", Arrays.copyOf(good, good.length + 1));
        attempt(loader, "B", classFile("B", 99, true));
        attempt(loader, "p.B", classFile("p.B", 50, true));
        attempt(loader, "C", classFile("C", 50, false));

        Class<?> one = loader.loadClass("p.A"), other = new Loader().define(null, good);
        Object instance = other.getDeclaredConstructor().newInstance();
        System.out.println(one.getSimpleName() + " " + (one == other) + " " + one.isInstance(instance) + " " + other.isInstance(instance)
            + " " + one.isAssignableFrom(other) + " " + (one.getClassLoader() == loader) + " " + one.getSuperclass() + " " + one.getModifiers()
            + " " + one.getDeclaredFields().length + " " + one.getDeclaredMethods().length + " " + (Class.forName("p.A", true, loader) == one));

        ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
        WeakReference<Object> watched = new WeakReference<Object>(other.getClassLoader());
        other = null;
        System.gc();
        long unloaded = classes.getUnloadedClassCount();
        System.out.println("held by an instance: " + (watched.get() != null));
        instance = null;
        System.gc();
        System.out.println("held by its reflection data: " + (watched.get() != null) + ", unloaded " + (classes.getUnloadedClassCount() - unloaded));
    }
}
