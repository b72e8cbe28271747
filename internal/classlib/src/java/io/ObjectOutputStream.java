package java.io;

import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.util.IdentityHashMap;
import java.util.Map;

public class ObjectOutputStream extends OutputStream implements ObjectOutput, heaptest.DataSink, ObjectStreamConstants {
    private static final int BLOCK = 1024;

    private final OutputStream out;
    private final DataOutputStream raw, blocks;
    private final ByteArrayOutputStream block = new ByteArrayOutputStream(BLOCK);

    /** It keeps all that was written alive until a reset, as the JDK's does. */
    private final Map<Object, Integer> handles = new IdentityHashMap<>();
    private final Map<Object, Object> replacements = new IdentityHashMap<>();
    private int handleCount;

    /** The object whose writeObject is running, and the class of that method. */
    private Object current;
    private ObjectStreamClass level;

    public ObjectOutputStream(OutputStream out) throws IOException {
        this.out = out;
        raw = new DataOutputStream(out);
        blocks = new DataOutputStream(this);
        writeStreamHeader();
    }

    protected void writeStreamHeader() throws IOException { raw.writeInt(STREAM_MAGIC << 16 | STREAM_VERSION); }

    public final DataOutputStream dataOut() { return blocks; }

    public void write(int value) throws IOException {
        if (block.size() == BLOCK) drain();
        block.write(value);
    }

    protected void drain() throws IOException {
        if (block.size() == 0) return;
        raw.write(block.size() < 256 ? TC_BLOCKDATA : TC_BLOCKDATALONG);
        writePrimitive(block.size() < 256 ? (Object) (byte) block.size() : (Object) block.size());
        block.writeTo(out);
        block.reset();
    }

    public void flush() throws IOException {
        drain();
        out.flush();
    }

    public void close() throws IOException {
        flush();
        forget();
        out.close();
    }

    private void forget() {
        handles.clear();
        replacements.clear();
        handleCount = 0;
    }

    public void reset() throws IOException {
        if (current != null) throw new IOException("stream active");
        drain();
        raw.write(TC_RESET);
        forget();
    }

    public final void writeObject(Object object) throws IOException {
        drain();
        writeValue(object);
    }

    public void writeUnshared(Object object) throws IOException {
        Integer handle = handles.remove(object);
        writeObject(object);
        if (handle == null) handles.remove(object);
        else handles.put(object, handle);
    }

    public void defaultWriteObject() throws IOException {
        if (level == null) throw new NotActiveException("not in call to writeObject");
        drain();
        writeFields(current, level);
    }

    /** Writes null or a reference back, if that will do. */
    private boolean writeKnown(Object object) throws IOException {
        if (object != null && !handles.containsKey(object)) return false;
        raw.write(object == null ? TC_NULL : TC_REFERENCE);
        if (object != null) raw.writeInt(baseWireHandle + handles.get(object));
        return true;
    }

    private void remember(Object object) { handles.put(object, handleCount++); }

    private Object replace(Object given) {
        if (replacements.containsKey(given)) return replacements.get(given);
        if (!(given instanceof Serializable) || given instanceof Enum || handles.containsKey(given)) return given;
        Object object = given;
        for (Class<?> before = null; object instanceof Serializable && object.getClass() != before; ) {
            before = object.getClass();
            object = SerialForms.replace(ObjectStreamClass.substitute(object, "writeReplace"));
        }
        if (object != given) replacements.put(given, object);
        return object;
    }

    private void writeValue(Object given) throws IOException {
        Object object = replace(given);
        if (writeKnown(object)) return;
        if (object instanceof String text) {
            writeString(text);
        } else if (object instanceof Class<?> type && Serializable.class.isAssignableFrom(type)) {
            begin(TC_CLASS, type, object);
        } else if (object instanceof Enum<?> constant) {
            begin(TC_ENUM, constant.getDeclaringClass(), object);
            writeString(constant.name());
        } else if (object.getClass().isArray()) {
            begin(TC_ARRAY, object.getClass(), object);
            raw.writeInt(Array.getLength(object));
            for (int i = 0; i < Array.getLength(object); i++) {
                if (object instanceof Object[] objects) writeValue(objects[i]);
                else writePrimitive(Array.get(object, i));
            }
        } else if (object instanceof Serializable) {
            writeParts(object, begin(TC_OBJECT, object.getClass(), object));
        } else {
            throw new NotSerializableException(object.getClass().getName());
        }
    }

    private void writeString(String text) throws IOException {
        if (text.length() > 0xffff / 3 && text.getBytes("UTF-8").length > 0xffff) heaptest.VM.notSimulated("serializing a string of over 64 KB");
        remember(text);
        raw.write(TC_STRING);
        raw.writeUTF(text);
    }

    private ObjectStreamClass begin(int code, Class<?> type, Object object) throws IOException {
        ObjectStreamClass described = ObjectStreamClass.lookup(type);
        raw.write(code);
        writeClass(described);
        remember(object);
        return described;
    }

    private void writeClass(ObjectStreamClass described) throws IOException {
        if (writeKnown(described)) return;
        remember(described);
        raw.write(TC_CLASSDESC);
        raw.writeUTF(described.getName());
        raw.writeLong(described.uid);
        raw.write(described.flags);
        raw.writeShort(described.fields.length);
        for (ObjectStreamField field : described.fields) {
            raw.write(field.getTypeCode());
            raw.writeUTF(field.getName());
            if (!field.isPrimitive()) writeValue(field.getTypeString());
        }
        raw.write(TC_ENDBLOCKDATA);
        writeClass(described.parent);
    }

    private void writeParts(Object object, ObjectStreamClass described) throws IOException {
        Object outer = current;
        ObjectStreamClass outerLevel = level;
        current = object;
        try {
            if ((described.flags & SC_EXTERNALIZABLE) != 0) {
                level = null;
                ((Externalizable) object).writeExternal(this);
                endBlocks();
                return;
            }
            for (ObjectStreamClass each : described.levels()) {
                level = each;
                boolean custom = (each.flags & SC_WRITE_METHOD) != 0;
                if (!custom || each.isLibrarys()) writeFields(object, each);
                if (!custom) continue;
                if (each.isLibrarys()) SerialForms.writeRest(object, this);
                else ObjectStreamClass.call(each.hook("writeObject", ObjectOutputStream.class), object, this);
                endBlocks();
            }
        } finally {
            current = outer;
            level = outerLevel;
        }
    }

    private void endBlocks() throws IOException {
        drain();
        raw.write(TC_ENDBLOCKDATA);
    }

    private void writeFields(Object object, ObjectStreamClass part) throws IOException {
        for (ObjectStreamField field : part.fields) {
            Object value = part.isLibrarys() ? SerialForms.field(object, field.getName()) : ObjectStreamClass.get(part.field(field.getName()), object);
            if (field.isPrimitive()) writePrimitive(value);
            else writeValue(value);
        }
    }

    private void writePrimitive(Object value) throws IOException {
        switch (value) {
            case Boolean truth -> raw.writeBoolean(truth);
            case Character letter -> raw.writeChar(letter);
            case Byte number -> raw.writeByte(number);
            case Short number -> raw.writeShort(number);
            case Integer number -> raw.writeInt(number);
            case Long number -> raw.writeLong(number);
            case Float number -> raw.writeFloat(number);
            default -> raw.writeDouble((Double) value);
        }
    }
}
