import java.util.*;

public class OutOfMemory {
    public static void main(String[] args) {
        List<byte[]> hoard = new ArrayList<>();
        java.lang.ref.Reference<Object> soft = new java.lang.ref.SoftReference<>(new Object());
        try {
            while (true) hoard.add(new byte[4 << 20]);
        } catch (OutOfMemoryError e) {
            hoard = null;
            System.out.println(e + " " + soft.get());
        }
        System.out.println(new byte[4 << 20].length);
        try {
            System.out.println(new long[Integer.MAX_VALUE].length);
        } catch (OutOfMemoryError e) {
            System.out.println(e.getMessage());
        }
    }
}
