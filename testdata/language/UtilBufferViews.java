import java.nio.*;
import java.nio.charset.*;
import java.util.*;
import java.util.zip.CRC32;
public class UtilBufferViews {
    public static void main(String[] args) {
        ByteBuffer b = ByteBuffer.allocateDirect(64).order(ByteOrder.LITTLE_ENDIAN);
        IntBuffer ints = b.asIntBuffer(); for (int i = 0; i < 4; i++) ints.put(i * 1000);
        System.out.println(b.getInt(4) + " " + b + " " + ints.position());
        ByteBuffer h = StandardCharsets.UTF_8.encode("héllo"); System.out.println(h.remaining());
        System.out.println(StandardCharsets.UTF_8.decode(h).toString());
        CRC32 crc = new CRC32(); crc.update("abc".getBytes()); System.out.println(Long.toHexString(crc.getValue()));
        System.out.println(HexFormat.of().formatHex(new byte[]{1, -1}));
    }
}
