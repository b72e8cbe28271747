package java.lang.foreign;

import java.util.Optional;
import java.util.stream.Stream;
import jdk.internal.foreign.AbstractMemorySegmentImpl;
import jdk.internal.foreign.HeapMemorySegmentImpl;
import jdk.internal.foreign.NativeMemorySegmentImpl;

public interface MemorySegment {
    MemorySegment NULL = ofAddress(0);

    interface Scope {
        boolean isAlive();
    }

    long address();
    long byteSize();
    long maxByteAlignment();
    Optional<Object> heapBase();
    Scope scope();
    boolean isAccessibleBy(Thread thread);
    boolean isNative();
    boolean isMapped();
    boolean isReadOnly();
    MemorySegment asReadOnly();
    MemorySegment asSlice(long offset);
    MemorySegment asSlice(long offset, long size);
    MemorySegment asSlice(long offset, long size, long alignment);
    MemorySegment asSlice(long offset, MemoryLayout layout);
    Optional<MemorySegment> asOverlappingSlice(MemorySegment other);
    MemorySegment reinterpret(long size);
    MemorySegment reinterpret(Arena arena, java.util.function.Consumer<MemorySegment> cleanup);
    MemorySegment reinterpret(long size, Arena arena, java.util.function.Consumer<MemorySegment> cleanup);
    java.nio.ByteBuffer asByteBuffer();
    Stream<MemorySegment> elements(MemoryLayout layout);
    MemorySegment fill(byte value);
    MemorySegment copyFrom(MemorySegment source);
    long mismatch(MemorySegment other);
    String getString(long offset);
    void setString(long offset, String text);
    default java.util.Spliterator<MemorySegment> spliterator(MemoryLayout layout) { return elements(layout).spliterator(); }
    //#if !Library.FinalForeign
    default String getUtf8String(long offset) { return getString(offset); }
    default void setUtf8String(long offset, String text) { setString(offset, text); }
    //#endif

    boolean get(ValueLayout.OfBoolean layout, long offset);
    boolean getAtIndex(ValueLayout.OfBoolean layout, long index);
    void set(ValueLayout.OfBoolean layout, long offset, boolean value);
    void setAtIndex(ValueLayout.OfBoolean layout, long index, boolean value);

    byte get(ValueLayout.OfByte layout, long offset);
    byte getAtIndex(ValueLayout.OfByte layout, long index);
    void set(ValueLayout.OfByte layout, long offset, byte value);
    void setAtIndex(ValueLayout.OfByte layout, long index, byte value);

    char get(ValueLayout.OfChar layout, long offset);
    char getAtIndex(ValueLayout.OfChar layout, long index);
    void set(ValueLayout.OfChar layout, long offset, char value);
    void setAtIndex(ValueLayout.OfChar layout, long index, char value);

    short get(ValueLayout.OfShort layout, long offset);
    short getAtIndex(ValueLayout.OfShort layout, long index);
    void set(ValueLayout.OfShort layout, long offset, short value);
    void setAtIndex(ValueLayout.OfShort layout, long index, short value);

    int get(ValueLayout.OfInt layout, long offset);
    int getAtIndex(ValueLayout.OfInt layout, long index);
    void set(ValueLayout.OfInt layout, long offset, int value);
    void setAtIndex(ValueLayout.OfInt layout, long index, int value);

    long get(ValueLayout.OfLong layout, long offset);
    long getAtIndex(ValueLayout.OfLong layout, long index);
    void set(ValueLayout.OfLong layout, long offset, long value);
    void setAtIndex(ValueLayout.OfLong layout, long index, long value);

    float get(ValueLayout.OfFloat layout, long offset);
    float getAtIndex(ValueLayout.OfFloat layout, long index);
    void set(ValueLayout.OfFloat layout, long offset, float value);
    void setAtIndex(ValueLayout.OfFloat layout, long index, float value);

    double get(ValueLayout.OfDouble layout, long offset);
    double getAtIndex(ValueLayout.OfDouble layout, long index);
    void set(ValueLayout.OfDouble layout, long offset, double value);
    void setAtIndex(ValueLayout.OfDouble layout, long index, double value);

    MemorySegment get(AddressLayout layout, long offset);
    MemorySegment getAtIndex(AddressLayout layout, long index);
    void set(AddressLayout layout, long offset, MemorySegment value);
    void setAtIndex(AddressLayout layout, long index, MemorySegment value);

    byte[] toArray(ValueLayout.OfByte layout);
    char[] toArray(ValueLayout.OfChar layout);
    short[] toArray(ValueLayout.OfShort layout);
    int[] toArray(ValueLayout.OfInt layout);
    long[] toArray(ValueLayout.OfLong layout);
    float[] toArray(ValueLayout.OfFloat layout);
    double[] toArray(ValueLayout.OfDouble layout);

    static MemorySegment ofArray(byte[] array) { return HeapMemorySegmentImpl.of(array); }
    static MemorySegment ofArray(char[] array) { return HeapMemorySegmentImpl.of(array); }
    static MemorySegment ofArray(short[] array) { return HeapMemorySegmentImpl.of(array); }
    static MemorySegment ofArray(int[] array) { return HeapMemorySegmentImpl.of(array); }
    static MemorySegment ofArray(long[] array) { return HeapMemorySegmentImpl.of(array); }
    static MemorySegment ofArray(float[] array) { return HeapMemorySegmentImpl.of(array); }
    static MemorySegment ofArray(double[] array) { return HeapMemorySegmentImpl.of(array); }
    static MemorySegment ofBuffer(java.nio.Buffer buffer) { return HeapMemorySegmentImpl.ofBuffer(buffer); }
    static MemorySegment ofAddress(long address) { return NativeMemorySegmentImpl.at(address); }

    static void copy(MemorySegment source, long from, MemorySegment target, long to, long bytes) {
        ((AbstractMemorySegmentImpl) source).copyTo(from, (AbstractMemorySegmentImpl) target, to, bytes);
    }

    static void copy(MemorySegment source, ValueLayout layout, long from, Object array, int index, int count) {
        ((AbstractMemorySegmentImpl) source).transfer(layout, from, array, index, count, false);
    }

    static void copy(Object array, int index, MemorySegment target, ValueLayout layout, long to, int count) {
        ((AbstractMemorySegmentImpl) target).transfer(layout, to, array, index, count, true);
    }

    static long mismatch(MemorySegment a, long aFrom, long aTo, MemorySegment b, long bFrom, long bTo) { return a.asSlice(aFrom, aTo - aFrom).mismatch(b.asSlice(bFrom, bTo - bFrom)); }
}
