import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;

public class BufferSegments {
    public static void main(String[] args) {
        for (ByteBuffer buffer : new ByteBuffer[] {ByteBuffer.allocate(16), ByteBuffer.allocateDirect(16)}) {
            buffer.position(4);
            MemorySegment segment = MemorySegment.ofBuffer(buffer);
            segment.asSlice(2).set(ValueLayout.JAVA_BYTE, 1, (byte) 7);
            System.out.println(segment.byteSize() + " " + segment.isNative() + " " + buffer.get(7));
        }
        MemorySegment numbers = MemorySegment.ofBuffer(IntBuffer.wrap(new int[] {1, 2, 3}, 1, 2));
        System.out.println(numbers.byteSize() + " " + numbers.getAtIndex(ValueLayout.JAVA_INT, 1));
    }
}
