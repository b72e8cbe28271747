package sun.misc;

public class BASE64Encoder {
    /** Every full line ends, the last too. */
    public String encode(byte[] bytes) {
        String text = java.util.Base64.getMimeEncoder(76, new byte[] {'\n'}).encodeToString(bytes);
        return bytes.length > 0 && bytes.length % 57 == 0 ? text.concat("\n") : text;
    }
}
