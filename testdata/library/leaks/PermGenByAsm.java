//JAVA 7
//JAVA_OPTIONS -XX:PermSize=10m -XX:MaxPermSize=10m -Xint
import com.sun.xml.internal.ws.org.objectweb.asm.ClassWriter;
import com.sun.xml.internal.ws.org.objectweb.asm.MethodVisitor;
import static com.sun.xml.internal.ws.org.objectweb.asm.Opcodes.*;

// Classes with the usual constructor fill the permanent generation, while one instance keeps their loader alive.
public class PermGenByAsm extends ClassLoader {
    Class<?> make(String name) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(V1_1, ACC_PUBLIC, name, null, "java/lang/Object", null);
        MethodVisitor constructor = writer.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
        constructor.visitVarInsn(ALOAD, 0);
        constructor.visitMethodInsn(INVOKESPECIAL, "java/lang/Object", "<init>", "()V");
        constructor.visitInsn(RETURN);
        constructor.visitMaxs(1, 1);
        constructor.visitEnd();
        byte[] code = writer.toByteArray();
        if (name.equals("First")) System.out.println(java.util.Arrays.toString(code));
        return defineClass(name, code, 0, code.length);
    }

    public static void main(String[] args) throws Exception {
        Object first = new PermGenByAsm().make("First").newInstance();
        System.out.println(first.getClass() + " " + first.getClass().getConstructors()[0]);
        int made = 0;
        try {
            for (; ; made++) ((PermGenByAsm) first.getClass().getClassLoader()).make("Class" + made);
        } catch (OutOfMemoryError e) {
            first = null;
            System.out.println(e.getMessage() + " after " + made / 1000 + " thousand");
        }
    }
}
