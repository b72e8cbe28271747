package java.io;

import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.util.*;

public class ObjectInputStream extends InputStream implements ObjectInput, heaptest.DataSource, ObjectStreamConstants {
    private final PushbackInputStream in;
    private final DataInputStream raw, blocks;
    private int blockLeft;
    private final List<Object> handles = new ArrayList<>();

    /** The object whose readObject is running, and the class of that method. */
    private Object current;
    private ObjectStreamClass level;

    public ObjectInputStream(InputStream source) throws IOException {
        in = new PushbackInputStream(source);
        raw = new DataInputStream(in);
        blocks = new DataInputStream(this);
        readStreamHeader();
    }

    protected void readStreamHeader() throws IOException, StreamCorruptedException {
        int header = raw.readInt();
        if (header != (STREAM_MAGIC << 16 | STREAM_VERSION)) throw new StreamCorruptedException(String.format("invalid stream header: %08X", header));
    }

    public final DataInputStream dataIn() { return blocks; }

    /** The next type code, which it leaves unread; -1 at the end. */
    private int peek() throws IOException {
        int code;
        while ((code = in.read()) == TC_RESET) handles.clear();
        if (code >= 0) in.unread(code);
        return code;
    }

    public int available() throws IOException {
        while (blockLeft == 0 && (peek() == TC_BLOCKDATA || peek() == TC_BLOCKDATALONG)) blockLeft = in.read() == TC_BLOCKDATA ? raw.readUnsignedByte() : raw.readInt();
        return blockLeft;
    }

    public int read() throws IOException {
        if (available() <= 0) return -1;
        blockLeft--;
        return in.read();
    }

    public void close() throws IOException { in.close(); }

    public final Object readObject() throws IOException, ClassNotFoundException {
        if (available() > 0 || current != null && peek() == TC_ENDBLOCKDATA) throw new OptionalDataException(blockLeft);
        return readValue();
    }

    public Object readUnshared() throws IOException, ClassNotFoundException { return readObject(); }

    public void defaultReadObject() throws IOException, ClassNotFoundException {
        if (level == null) throw new NotActiveException("not in call to readObject");
        setFields(current, level);
    }

    private <T> T remember(T object) {
        handles.add(object);
        return object;
    }

    /** Fills in the handle of an object that could not be made when it began. */
    <T> T settle(int handle, T object) {
        handles.set(handle, object);
        return object;
    }

    private Object readValue() throws IOException, ClassNotFoundException {
        peek();
        int code = raw.readUnsignedByte();
        return switch (code) {
            case TC_NULL -> null;
            case TC_REFERENCE -> referenced(raw.readInt());
            case TC_STRING -> remember(raw.readUTF());
            case TC_CLASSDESC -> readClass();
            case TC_CLASS -> remember(((ObjectStreamClass) readValue()).type);
            case TC_ENUM -> readEnum(((ObjectStreamClass) readValue()).type);
            case TC_ARRAY -> readArray(((ObjectStreamClass) readValue()).type.getComponentType());
            case TC_OBJECT -> readOrdinary((ObjectStreamClass) readValue());
            default -> throw new StreamCorruptedException(String.format("invalid type code: %02X", code));
        };
    }

    private Object referenced(int handle) throws IOException {
        if (handle < baseWireHandle || handle - baseWireHandle >= handles.size()) throw new StreamCorruptedException(String.format("invalid handle value: %08X", handle));
        return handles.get(handle - baseWireHandle);
    }

    private ObjectStreamClass readClass() throws IOException, ClassNotFoundException {
        String name = raw.readUTF();
        ObjectStreamClass described = remember(new ObjectStreamClass(Class.forName(name)));
        described.uid = raw.readLong();
        described.flags = raw.readByte();
        described.fields = new ObjectStreamField[raw.readUnsignedShort()];
        for (int i = 0; i < described.fields.length; i++) {
            char code = (char) raw.readByte();
            described.fields[i] = new ObjectStreamField(raw.readUTF(), code == 'L' || code == '[' ? (String) readValue() : String.valueOf(code));
        }
        skipRest();
        described.parent = (ObjectStreamClass) readValue();
        ObjectStreamClass local = ObjectStreamClass.lookup(described.type);
        if (local == null) throw new InvalidClassException(name, "class invalid for deserialization");
        if (local.uid != described.uid && !local.type.isArray() && !local.type.isRecord()) {
            throw new InvalidClassException(name, "local class incompatible: stream classdesc serialVersionUID = " + described.uid + ", local class serialVersionUID = " + local.uid);
        }
        return described;
    }

    /** Passes what a class wrote for itself and did not read. */
    private void skipRest() throws IOException, ClassNotFoundException {
        while (true) {
            while (read() >= 0) continue;
            if (peek() == TC_ENDBLOCKDATA) break;
            readValue();
        }
        in.read();
    }

    private Object readEnum(Class<?> type) throws IOException, ClassNotFoundException {
        int handle = handles.size();
        remember(null);
        Object name = readValue();
        for (Object constant : type.getEnumConstants()) if (((Enum<?>) constant).name().equals(name)) return settle(handle, constant);
        throw new InvalidObjectException("enum constant " + name + " does not exist in " + type);
    }

    private Object readArray(Class<?> element) throws IOException, ClassNotFoundException {
        Object array = remember(Array.newInstance(element, raw.readInt()));
        char code = element.descriptorString().charAt(0);
        for (int i = 0; i < Array.getLength(array); i++) Array.set(array, i, readOfType(code));
        return array;
    }

    private Object readOfType(char code) throws IOException, ClassNotFoundException {
        return switch (code) {
            case 'Z' -> raw.readBoolean();
            case 'C' -> raw.readChar();
            case 'B' -> raw.readByte();
            case 'S' -> raw.readShort();
            case 'I' -> raw.readInt();
            case 'J' -> raw.readLong();
            case 'F' -> raw.readFloat();
            case 'D' -> raw.readDouble();
            default -> readValue();
        };
    }

    private Map<String, Object> readFields(ObjectStreamClass part, Map<String, Object> values) throws IOException, ClassNotFoundException {
        for (ObjectStreamField field : part.fields) values.put(field.getName(), readOfType(field.getTypeCode()));
        return values;
    }

    private void setFields(Object object, ObjectStreamClass part) throws IOException, ClassNotFoundException {
        for (Map.Entry<String, Object> value : readFields(part, new HashMap<>()).entrySet()) {
            Field field = part.field(value.getKey());
            try {
                if (field != null) field.set(object, value.getValue());
            } catch (IllegalAccessException e) {
                throw new InvalidClassException(part.getName(), e.getMessage());
            }
        }
    }

    private Object readOrdinary(ObjectStreamClass described) throws IOException, ClassNotFoundException {
        int handle = handles.size();
        remember(null);
        Object outer = current;
        ObjectStreamClass outerLevel = level;
        try {
            if (described.isLibrarys()) return settle(handle, readLibrarys(described, handle));
            Object object = described.type.isRecord() ? described.instantiateRecord(readFields(described, new HashMap<>())) : readPrograms(described, handle);
            return settle(handle, ObjectStreamClass.substitute(object, "readResolve"));
        } finally {
            current = outer;
            level = outerLevel;
        }
    }

    private Object readLibrarys(ObjectStreamClass described, int handle) throws IOException, ClassNotFoundException {
        Map<String, Object> values = new HashMap<>();
        Object made = null;
        for (ObjectStreamClass part : described.levels()) {
            readFields(part, values);
            if ((part.flags & (SC_WRITE_METHOD | SC_EXTERNALIZABLE)) == 0) continue;
            made = SerialForms.read(described.type, values, this, handle);
            skipRest();
        }
        if (Boolean.TRUE.equals(values.get("accessOrder"))) heaptest.VM.notSimulated("reading a LinkedHashMap in order of access from a stream");
        return made != null ? made : SerialForms.read(described.type, values, this, handle);
    }

    private Object readPrograms(ObjectStreamClass described, int handle) throws IOException, ClassNotFoundException {
        Object object = current = settle(handle, described.instantiate());
        if ((described.flags & SC_EXTERNALIZABLE) != 0) {
            level = null;
            ((Externalizable) object).readExternal(this);
            skipRest();
            return object;
        }
        for (ObjectStreamClass part : described.levels()) {
            if (part.isLibrarys()) continue;
            level = part;
            Executable hook = part.hook("readObject", ObjectInputStream.class);
            if (hook == null) setFields(object, part);
            else ObjectStreamClass.call(hook, object, this);
            if ((part.flags & SC_WRITE_METHOD) != 0) skipRest();
        }
        return object;
    }
}
