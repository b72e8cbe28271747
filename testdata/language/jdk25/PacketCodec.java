record Packet(short kind, int sequence, float level, String note) {
    byte[] encode() {
        byte[] text = note.getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(11 + text.length).order(ByteOrder.LITTLE_ENDIAN).putShort(kind).putInt(sequence).putFloat(level).put((byte) text.length).put(text).array();
    }

    static Packet decode(ByteBuffer in) {
        in.order(ByteOrder.LITTLE_ENDIAN);
        return new Packet(in.getShort(), in.getInt(), in.getFloat(), StandardCharsets.UTF_8.decode(in.slice(in.position() + 1, in.get())).toString());
    }
}

void main() {
    byte[] bytes = new Packet((short) 3, -2, 0.75f, "ping").encode();
    IO.println(HexFormat.ofDelimiter(" ").withUpperCase().formatHex(bytes));
    var buffer = ByteBuffer.wrap(bytes);
    IO.println(Packet.decode(buffer) + " " + buffer);
    IO.println(Integer.toUnsignedString(-2) + " " + Integer.toBinaryString(Float.floatToIntBits(0.75f)) + " " + Long.numberOfLeadingZeros(255) + " " + Byte.toUnsignedInt(bytes[2]));
    try (var arena = Arena.ofConfined()) {
        var segment = arena.allocateFrom(ValueLayout.JAVA_BYTE, bytes);
        IO.println(segment.byteSize() + " " + segment.get(ValueLayout.JAVA_INT_UNALIGNED, 2));
    }
    Packet.decode(ByteBuffer.wrap(bytes, 0, 5));
}
