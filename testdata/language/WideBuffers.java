import java.nio.*;
import java.util.Arrays;

public class WideBuffers {
    public static void main(String[] args) {
        ByteBuffer direct = ByteBuffer.allocateDirect(16);
        FloatBuffer floats = direct.asFloatBuffer().put(new float[] {1, 2.5f});
        float[] copy = new float[2];
        floats.flip().get(copy);
        System.out.println(Arrays.toString(copy) + " " + direct.getFloat(4) + " " + (direct instanceof MappedByteBuffer));
        System.out.println(direct.asShortBuffer().get(2) + " " + ShortBuffer.allocate(2).put((short) 4).array()[0]);
        System.out.println(direct.put(0, new byte[] {1, 2}).mismatch(ByteBuffer.wrap(new byte[] {1, 2, 3})));
        CharBuffer chars = CharBuffer.allocate(10).put("heap").put(' ').append("test").flip();
        System.out.println(chars + "|" + chars.subSequence(2, 6) + "|" + chars.get() + "|" + chars);
        try {
            CharBuffer.wrap("fixed").put('x');
        } catch (ReadOnlyBufferException e) {
            System.out.println(e);
        }
    }
}
