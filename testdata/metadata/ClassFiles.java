import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.util.ArrayList;
import java.util.List;

/** Prints what a class from bytes takes outside the class space, inside it, and on the heap. See README.md. */
public class ClassFiles extends ClassLoader {
    static final int COUNT = 1280;
    static final List<Object> kept = new ArrayList<Object>();

    /** A class whose methods only return. */
    static byte[] classFile(String name, int methods) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        List<String> texts = new ArrayList<String>(java.util.Arrays.asList(name, "java/lang/Object"));
        for (int i = 0; methods > 0 && i < methods + 2; i++) texts.add(i == 0 ? "Code" : i == 1 ? "()V" : "m" + i);
        out.writeInt(0xCAFEBABE);
        out.writeInt(50);
        out.writeShort(3 + texts.size());
        out.write(new byte[] {7, 0, 3, 7, 0, 4});
        for (String text : texts) {
            out.write(1);
            out.writeUTF(text);
        }
        out.write(new byte[] {0, 33, 0, 1, 0, 2, 0, 0, 0, 0, 0, (byte) methods});
        for (int i = 0; i < methods; i++) out.write(new byte[] {0, 1, 0, (byte) (7 + i), 0, 6, 0, 1, 0, 5, 0, 0, 0, 13, 0, 1, 0, 1, 0, 0, 0, 1, (byte) 177, 0, 0, 0, 0});
        out.writeShort(0);
        return bytes.toByteArray();
    }

    static long pool(String name) {
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) if (pool.getName().contains(name)) return pool.getUsage().getUsed();
        return 0;
    }

    static long[] used() {
        System.gc();
        System.gc();
        long classSpace = pool("Compressed");
        return new long[] {pool("Metaspace") + pool("Perm") - classSpace, classSpace, Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()};
    }

    public static void main(String[] args) throws IOException {
        for (int methods : new int[] {1, 0, 10}) {
            ClassFiles loader = new ClassFiles();
            kept.add(loader);
            long[] before = used();
            for (int i = 0; i < COUNT; i++) {
                byte[] bytes = classFile("C" + i, methods);
                loader.defineClass(null, bytes, 0, bytes.length);
            }
            long[] after = used();
            System.out.printf("%d methods: %d, %d, %d%n", methods, (after[0] - before[0]) / COUNT, (after[1] - before[1]) / COUNT, (after[2] - before[2]) / COUNT);
        }
    }
}
