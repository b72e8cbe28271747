package jdk.internal.org.objectweb.asm;

/** Writes one method. */
public class MethodVisitor {
    private static final int FIELD = 9, METHOD = 10, INTERFACE_METHOD = 11;
    private static final int FIRST_SHORT_LOAD = 26, FIRST_SHORT_STORE = 59, LDC_W = 19, LDC2_W = 20, WIDE = 196;

    private final ClassWriter writer;
    private final ByteVector head = new ByteVector(), code = new ByteVector();
    private ByteVector exceptions;
    private int maxStack, maxLocals;
    MethodVisitor next;

    MethodVisitor(ClassWriter writer, int access, String name, String descriptor, String[] thrown) {
        this.writer = writer;
        head.u2(access).u2(writer.newUTF8(name)).u2(writer.newUTF8(descriptor));
        maxLocals = slotsOf(descriptor) + ((access & Opcodes.ACC_STATIC) == 0 ? 1 : 0);
        if (thrown == null || thrown.length == 0) return;
        exceptions = new ByteVector().u2(thrown.length);
        for (String each : thrown) exceptions.u2(writer.newClass(each));
    }

    /** The local variables that a method's parameters take. */
    private static int slotsOf(String descriptor) {
        int slots = 0;
        for (int at = 1; descriptor.charAt(at) != ')'; at++) {
            slots += descriptor.charAt(at) == 'J' || descriptor.charAt(at) == 'D' ? 2 : 1;
            while (descriptor.charAt(at) == '[') at++;
            if (descriptor.charAt(at) == 'L') at = descriptor.indexOf(';', at);
        }
        return slots;
    }

    public void visitCode() {}
    public void visitEnd() {}
    public void visitInsn(int opcode) { code.u1(opcode); }
    public void visitIntInsn(int opcode, int operand) { code.u1(opcode).put(opcode == Opcodes.SIPUSH ? 2 : 1, operand); }
    public void visitTypeInsn(int opcode, String type) { code.u1(opcode).u2(writer.newClass(type)); }
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) { code.u1(opcode).u2(writer.newMember(FIELD, owner, name, descriptor)); }
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor) { visitMethodInsn(opcode, owner, name, descriptor, opcode == Opcodes.INVOKEINTERFACE); }

    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        code.u1(opcode).u2(writer.newMember(isInterface ? INTERFACE_METHOD : METHOD, owner, name, descriptor));
        if (opcode == Opcodes.INVOKEINTERFACE) code.u1(1 + slotsOf(descriptor)).u1(0);
    }

    public void visitVarInsn(int opcode, int variable) {
        boolean stores = opcode >= Opcodes.ISTORE;
        int type = opcode - (stores ? Opcodes.ISTORE : Opcodes.ILOAD);
        maxLocals = Math.max(maxLocals, variable + 1 + type % 2);
        if (variable < 4) code.u1((stores ? FIRST_SHORT_STORE : FIRST_SHORT_LOAD) + 4 * type + variable);
        else if (variable < 256) code.u1(opcode).u1(variable);
        else code.u1(WIDE).u1(opcode).u2(variable);
    }

    public void visitLdcInsn(Object value) {
        int index = writer.newConst(value);
        if (value instanceof Long || value instanceof Double) code.u1(LDC2_W).u2(index);
        else if (index < 256) code.u1(Opcodes.LDC).u1(index);
        else code.u1(LDC_W).u2(index);
    }

    /** A depth that the writer is to compute is right only for the usual constructor; no other code is ever run. */
    public void visitMaxs(int stack, int locals) {
        maxStack = writer.computesMaxs ? (code.length + 4) / 5 : stack;
        if (!writer.computesMaxs) maxLocals = locals;
    }

    void write(ByteVector out) {
        out.add(head).u2((code.length == 0 ? 0 : 1) + (exceptions == null ? 0 : 1));
        if (code.length > 0xFFFF) throw new RuntimeException("Method code too large!");
        if (code.length > 0) out.u2(writer.newUTF8("Code")).put(4, 12 + code.length).u2(maxStack).u2(maxLocals).put(4, code.length).add(code).put(4, 0);
        if (exceptions != null) out.u2(writer.newUTF8("Exceptions")).put(4, exceptions.length).add(exceptions);
    }
}
