package java.io;

import heaptest.Reflection;
import java.lang.reflect.*;
import java.util.*;

/** The serialVersionUID of a class that declares none: a digest of its members, as the specification of serialization lays them out. */
final class SerialNumbers {
    private static final int CLASS_BITS = 0x611, FIELD_BITS = 0xdf, METHOD_BITS = 0xd3f;

    private SerialNumbers() {}

    static long compute(Class<?> type) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(bytes);
            out.writeUTF(type.getName());
            out.writeInt(type.getModifiers() & CLASS_BITS);
            if (!type.isArray()) writeMembers(type, out);
            byte[] digest = java.security.MessageDigest.getInstance("SHA").digest(bytes.toByteArray());
            return Long.reverseBytes(java.nio.ByteBuffer.wrap(digest).getLong());
        } catch (IOException | java.security.NoSuchAlgorithmException e) {
            throw new InternalError(e);
        }
    }

    private static void writeMembers(Class<?> type, DataOutputStream out) throws IOException {
        Set<String> interfaces = new TreeSet<>();
        for (Class<?> each : type.getInterfaces()) interfaces.add(each.getName());
        for (String name : interfaces) out.writeUTF(name);
        Map<String, Field> fields = new TreeMap<>();
        for (Field field : type.getDeclaredFields()) fields.put(field.getName(), field);
        for (Field field : fields.values()) {
            int bits = field.getModifiers() & FIELD_BITS;
            if (!Modifier.isPrivate(bits) || (bits & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) write(out, field.getName(), bits, field.getType().descriptorString());
        }
        if (Reflection.hasInitialiser(type)) write(out, "<clinit>", Modifier.STATIC, "()V");
        writeAll(out, type.getDeclaredConstructors());
        writeAll(out, type.getDeclaredMethods());
    }

    private static void writeAll(DataOutputStream out, Executable[] all) throws IOException {
        Map<String, Integer> sorted = new TreeMap<>();
        for (Executable each : all) {
            StringBuilder key = new StringBuilder(each instanceof Method ? each.getName() : "<init>").append(" (");
            for (Class<?> parameter : each.getParameterTypes()) key.append(parameter.descriptorString());
            key.append(')').append(each instanceof Method method ? method.getReturnType().descriptorString() : "V");
            if (!Modifier.isPrivate(each.getModifiers())) sorted.put(key.toString(), each.getModifiers() & METHOD_BITS);
        }
        for (String key : sorted.keySet()) write(out, key.substring(0, key.indexOf(' ')), sorted.get(key), key.substring(key.indexOf(' ') + 1).replace('/', '.'));
    }

    private static void write(DataOutputStream out, String name, int bits, String descriptor) throws IOException {
        out.writeUTF(name);
        out.writeInt(bits);
        out.writeUTF(descriptor);
    }
}
