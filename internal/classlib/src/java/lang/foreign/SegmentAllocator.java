package java.lang.foreign;

import java.nio.charset.StandardCharsets;
import jdk.internal.foreign.SlicingAllocator;

public interface SegmentAllocator {
    MemorySegment allocate(long byteSize, long byteAlignment);

    default MemorySegment allocate(long byteSize) { return allocate(byteSize, 1); }
    default MemorySegment allocate(MemoryLayout layout) { return allocate(layout.byteSize(), layout.byteAlignment()); }

    default MemorySegment allocate(MemoryLayout element, long count) {
        if (count < 0) throw new IllegalArgumentException("Negative array size");
        return allocate(MemoryLayout.sequenceLayout(count, element));
    }

    default MemorySegment allocateFrom(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        MemorySegment segment = allocate(bytes.length + 1L);
        MemorySegment.copy(bytes, 0, segment, ValueLayout.JAVA_BYTE, 0, bytes.length);
        segment.set(ValueLayout.JAVA_BYTE, bytes.length, (byte) 0);
        return segment;
    }

    private MemorySegment holding(ValueLayout element, Object array, int length) {
        MemorySegment segment = allocate(element, length);
        MemorySegment.copy(array, 0, segment, element, 0, length);
        return segment;
    }

    default MemorySegment allocateFrom(ValueLayout.OfByte layout, byte... values) { return holding(layout, values, values.length); }
    default MemorySegment allocateFrom(ValueLayout.OfByte layout, byte value) {
        MemorySegment segment = allocate(layout);
        segment.set(layout, 0, value);
        return segment;
    }

    default MemorySegment allocateFrom(ValueLayout.OfChar layout, char... values) { return holding(layout, values, values.length); }
    default MemorySegment allocateFrom(ValueLayout.OfChar layout, char value) {
        MemorySegment segment = allocate(layout);
        segment.set(layout, 0, value);
        return segment;
    }

    default MemorySegment allocateFrom(ValueLayout.OfShort layout, short... values) { return holding(layout, values, values.length); }
    default MemorySegment allocateFrom(ValueLayout.OfShort layout, short value) {
        MemorySegment segment = allocate(layout);
        segment.set(layout, 0, value);
        return segment;
    }

    default MemorySegment allocateFrom(ValueLayout.OfInt layout, int... values) { return holding(layout, values, values.length); }
    default MemorySegment allocateFrom(ValueLayout.OfInt layout, int value) {
        MemorySegment segment = allocate(layout);
        segment.set(layout, 0, value);
        return segment;
    }

    default MemorySegment allocateFrom(ValueLayout.OfLong layout, long... values) { return holding(layout, values, values.length); }
    default MemorySegment allocateFrom(ValueLayout.OfLong layout, long value) {
        MemorySegment segment = allocate(layout);
        segment.set(layout, 0, value);
        return segment;
    }

    default MemorySegment allocateFrom(ValueLayout.OfFloat layout, float... values) { return holding(layout, values, values.length); }
    default MemorySegment allocateFrom(ValueLayout.OfFloat layout, float value) {
        MemorySegment segment = allocate(layout);
        segment.set(layout, 0, value);
        return segment;
    }

    default MemorySegment allocateFrom(ValueLayout.OfDouble layout, double... values) { return holding(layout, values, values.length); }
    default MemorySegment allocateFrom(ValueLayout.OfDouble layout, double value) {
        MemorySegment segment = allocate(layout);
        segment.set(layout, 0, value);
        return segment;
    }

    //#if !Library.FinalForeign
    default MemorySegment allocateUtf8String(String text) { return allocateFrom(text); }
    default MemorySegment allocateArray(MemoryLayout element, long count) { return allocate(element, count); }
    default MemorySegment allocateArray(ValueLayout.OfByte layout, byte... values) { return allocateFrom(layout, values); }
    default MemorySegment allocateArray(ValueLayout.OfChar layout, char... values) { return allocateFrom(layout, values); }
    default MemorySegment allocateArray(ValueLayout.OfShort layout, short... values) { return allocateFrom(layout, values); }
    default MemorySegment allocateArray(ValueLayout.OfInt layout, int... values) { return allocateFrom(layout, values); }
    default MemorySegment allocateArray(ValueLayout.OfLong layout, long... values) { return allocateFrom(layout, values); }
    default MemorySegment allocateArray(ValueLayout.OfFloat layout, float... values) { return allocateFrom(layout, values); }
    default MemorySegment allocateArray(ValueLayout.OfDouble layout, double... values) { return allocateFrom(layout, values); }
    //#endif

    static SegmentAllocator slicingAllocator(MemorySegment segment) { return new SlicingAllocator(segment); }

    static SegmentAllocator prefixAllocator(MemorySegment segment) { return (size, alignment) -> segment.asSlice(0, size, alignment); }
}
