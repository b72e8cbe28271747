package heaptest;

import java.io.DataOutputStream;
import java.io.IOException;

/** A DataOutput that leaves the encoding to a stream. */
public interface DataSink extends java.io.DataOutput {
    DataOutputStream dataOut();

    default void writeBoolean(boolean value) throws IOException { dataOut().writeBoolean(value); }
    default void writeByte(int value) throws IOException { dataOut().writeByte(value); }
    default void writeShort(int value) throws IOException { dataOut().writeShort(value); }
    default void writeChar(int value) throws IOException { dataOut().writeChar(value); }
    default void writeInt(int value) throws IOException { dataOut().writeInt(value); }
    default void writeLong(long value) throws IOException { dataOut().writeLong(value); }
    default void writeFloat(float value) throws IOException { dataOut().writeFloat(value); }
    default void writeDouble(double value) throws IOException { dataOut().writeDouble(value); }
    default void writeBytes(String text) throws IOException { dataOut().writeBytes(text); }
    default void writeChars(String text) throws IOException { dataOut().writeChars(text); }
    default void writeUTF(String text) throws IOException { dataOut().writeUTF(text); }
}
