package heaptest;

import java.io.DataInputStream;
import java.io.IOException;

/** A DataInput that leaves the decoding to a stream. */
public interface DataSource extends java.io.DataInput {
    DataInputStream dataIn();

    default void readFully(byte[] target) throws IOException { dataIn().readFully(target); }
    default void readFully(byte[] target, int offset, int length) throws IOException { dataIn().readFully(target, offset, length); }
    default int skipBytes(int count) throws IOException { return dataIn().skipBytes(count); }
    default boolean readBoolean() throws IOException { return dataIn().readBoolean(); }
    default byte readByte() throws IOException { return dataIn().readByte(); }
    default int readUnsignedByte() throws IOException { return dataIn().readUnsignedByte(); }
    default short readShort() throws IOException { return dataIn().readShort(); }
    default int readUnsignedShort() throws IOException { return dataIn().readUnsignedShort(); }
    default char readChar() throws IOException { return dataIn().readChar(); }
    default int readInt() throws IOException { return dataIn().readInt(); }
    default long readLong() throws IOException { return dataIn().readLong(); }
    default float readFloat() throws IOException { return dataIn().readFloat(); }
    default double readDouble() throws IOException { return dataIn().readDouble(); }
    default String readLine() throws IOException { return dataIn().readLine(); }
    default String readUTF() throws IOException { return dataIn().readUTF(); }
}
