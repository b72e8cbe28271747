// The object space grows for an array, and shrinks once System.gc() has freed it.
public class Shrink {
    public static void main(String[] args) {
        byte[] large = new byte[10 * 1024 * 1024];
        large = null;
        System.gc();
        System.out.println(Runtime.getRuntime().totalMemory());
    }
}
