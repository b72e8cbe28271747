//JAVA 8
//JAVA_OPTIONS -XX:MetaspaceSize=10m -XX:MaxMetaspaceSize=10m -Xint
import com.sun.xml.internal.ws.org.objectweb.asm.ClassWriter;
import com.sun.xml.internal.ws.org.objectweb.asm.Opcodes;

// Empty classes fill Metaspace. They die with their loader, and then as many fit again.
public class MetaspaceByAsm extends ClassLoader {
    static int fill() {
        MetaspaceByAsm loader = new MetaspaceByAsm();
        int made = 0;
        try {
            for (; ; made++) {
                ClassWriter writer = new ClassWriter(0);
                writer.visit(Opcodes.V1_6, Opcodes.ACC_PUBLIC, "Class" + made, null, "java/lang/Object", null);
                byte[] code = writer.toByteArray();
                loader.defineClass("Class" + made, code, 0, code.length);
            }
        } catch (OutOfMemoryError e) {
            System.out.println(e.getMessage());
            return made;
        }
    }

    public static void main(String[] args) {
        System.out.println("filling");
        System.out.println(fill() / 1000 + " thousand");
        System.out.println(fill() / 1000 + " thousand");
    }
}
