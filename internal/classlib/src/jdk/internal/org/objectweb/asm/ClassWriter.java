package jdk.internal.org.objectweb.asm;

import heaptest.Text;
import heaptest.VM;

/** Writes a class file whose methods have no branches. It has ASM's interface, and makes as much garbage. */
public class ClassWriter {
    public static final int COMPUTE_MAXS = 1, COMPUTE_FRAMES = 2;

    private static final int TEXT = 1, INTEGER = 3, FLOAT = 4, LONG = 5, DOUBLE = 6, CLASS = 7, STRING = 8, NAME_AND_TYPE = 12;
    /** What ASM's own tables take beyond ours, by the thread's allocated bytes on JDK 8. */
    private static final int WRITER_GARBAGE = 104;

    /** A constant, in a chain of those with the same hash. */
    private static final class Item {
        int tag, index;
        long value;
        String text;
        Item next;
    }

    private final Item[] items = new Item[256];
    private final ByteVector pool = new ByteVector(), head = new ByteVector();
    final boolean computesMaxs;
    private int constants = 1, version, source, signature, fieldCount;
    private ByteVector fields;
    private MethodVisitor firstMethod, lastMethod;

    public ClassWriter(int flags) {
        computesMaxs = flags != 0;
        Text.drop(WRITER_GARBAGE);
    }

    /** The index of a constant that is a text, or else a value of so many bytes. */
    private int constant(int tag, String text, int bytes, long value) {
        int bucket = (tag + (text == null ? (int) (value ^ value >> 16) : text.hashCode())) & items.length - 1;
        for (Item item = items[bucket]; item != null; item = item.next) {
            if (item.tag == tag && item.value == value && (text == null || text.equals(item.text))) return item.index;
        }
        Item item = new Item();
        item.tag = tag;
        item.text = text;
        item.value = value;
        item.index = constants;
        item.next = items[bucket];
        items[bucket] = item;
        constants += bytes == 8 ? 2 : 1;
        if (text == null) pool.u1(tag).put(bytes, value);
        else pool.u1(tag).text(text);
        return item.index;
    }

    public int newUTF8(String text) { return constant(TEXT, text.toString(), 0, 0); }
    public int newClass(String name) { return constant(CLASS, null, 2, newUTF8(name)); }
    public int newNameType(String name, String descriptor) { return constant(NAME_AND_TYPE, null, 4, (long) newUTF8(name) << 16 | newUTF8(descriptor)); }
    int newMember(int tag, String owner, String name, String descriptor) { return constant(tag, null, 4, (long) newClass(owner) << 16 | newNameType(name, descriptor)); }

    public int newConst(Object value) {
        if (value instanceof String text) return constant(STRING, null, 2, newUTF8(text));
        if (value instanceof Long number) return constant(LONG, null, 8, number);
        if (value instanceof Double number) return constant(DOUBLE, null, 8, Double.doubleToRawLongBits(number));
        if (value instanceof Float number) return constant(FLOAT, null, 4, Float.floatToRawIntBits(number));
        if (value instanceof Integer || value instanceof Short || value instanceof Byte) return constant(INTEGER, null, 4, ((Number) value).intValue());
        if (value instanceof Character letter) return constant(INTEGER, null, 4, letter);
        if (value instanceof Boolean truth) return constant(INTEGER, null, 4, truth ? 1 : 0);
        throw new IllegalArgumentException("value " + value);
    }

    public final void visit(int version, int access, String name, String signature, String superName, String[] interfaces) {
        this.version = version;
        head.u2(access).u2(newClass(name));
        if (signature != null) this.signature = newUTF8(signature);
        head.u2(superName == null ? 0 : newClass(superName)).u2(interfaces == null ? 0 : interfaces.length);
        if (interfaces != null) for (String each : interfaces) head.u2(newClass(each));
    }

    public final void visitSource(String file, String debug) {
        if (debug != null) throw VM.notSimulated("debugging information in a class file");
        if (file != null) source = newUTF8(file);
    }

    public final FieldVisitor visitField(int access, String name, String descriptor, String signature, Object value) {
        if (signature != null) throw VM.notSimulated("a generic member of a class file");
        if (fields == null) fields = new ByteVector();
        fieldCount++;
        fields.u2(access).u2(newUTF8(name)).u2(newUTF8(descriptor)).u2(value == null ? 0 : 1);
        if (value != null) attribute(fields, newConst(value), "ConstantValue");
        return new FieldVisitor();
    }

    private void attribute(ByteVector out, int constant, String name) { out.u2(newUTF8(name)).put(4, 2).u2(constant); }

    public final MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] exceptions) {
        if (signature != null) throw VM.notSimulated("a generic member of a class file");
        MethodVisitor method = new MethodVisitor(this, access, name, descriptor, exceptions);
        if (firstMethod == null) firstMethod = method;
        else lastMethod.next = method;
        return lastMethod = method;
    }

    public final void visitEnd() {}

    public byte[] toByteArray() {
        ByteVector members = new ByteVector().u2(fieldCount);
        if (fields != null) members.add(fields);
        int methodCount = 0;
        for (MethodVisitor method = firstMethod; method != null; method = method.next) methodCount++;
        members.u2(methodCount);
        for (MethodVisitor method = firstMethod; method != null; method = method.next) method.write(members);
        members.u2((signature == 0 ? 0 : 1) + (source == 0 ? 0 : 1));
        if (signature != 0) attribute(members, signature, "Signature");
        if (source != 0) attribute(members, source, "SourceFile");
        if (constants > 0xFFFF) throw new RuntimeException("Class file too large!");
        ByteVector file = new ByteVector().put(4, 0xCAFEBABE).put(4, version).u2(constants).add(pool).add(head).add(members);
        return java.util.Arrays.copyOf(file.data, file.length);
    }
}
