package jdk.internal.org.objectweb.asm;

import java.util.Arrays;

/** A part of a class file as it is written. Numbers are big-endian. */
final class ByteVector {
    byte[] data = new byte[64];
    int length;

    private void makeRoom(int bytes) {
        if (length + bytes > data.length) data = Arrays.copyOf(data, Math.max(2 * data.length, length + bytes));
    }

    ByteVector put(int bytes, long value) {
        makeRoom(bytes);
        while (bytes > 0) data[length++] = (byte) (value >> 8 * --bytes);
        return this;
    }

    ByteVector u1(int value) { return put(1, value); }
    ByteVector u2(int value) { return put(2, value); }

    ByteVector add(ByteVector other) {
        makeRoom(other.length);
        System.arraycopy(other.data, 0, data, length, other.length);
        length += other.length;
        return this;
    }

    /** Writes a text in the JVM's modified UTF-8, after its length. */
    ByteVector text(String text) {
        int start = u2(0).length;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c > 0 && c < 0x80) u1(c);
            else if (c < 0x800) u1(0xC0 | c >> 6).u1(0x80 | c & 0x3F);
            else u1(0xE0 | c >> 12).u1(0x80 | c >> 6 & 0x3F).u1(0x80 | c & 0x3F);
        }
        int bytes = length - start;
        if (bytes > 0xFFFF) throw new IllegalArgumentException();
        data[start - 2] = (byte) (bytes >> 8);
        data[start - 1] = (byte) bytes;
        return this;
    }
}
