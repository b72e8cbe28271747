import java.io.*;
import java.util.*;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.logging.*;

public class TextData {
    public static void main(String[] args) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeShort(-2);
        out.writeLong(Long.MIN_VALUE + 258);
        out.writeFloat(1.5f);
        out.writeUTF("a\0\u00e9\u20ac");
        System.out.println(out.size() + " " + Arrays.toString(bytes.toByteArray()));
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        System.out.println(in.readShort() + " " + in.readLong() + " " + in.readFloat() + " " + in.readUTF().chars().boxed().toList());
        try {
            in.readInt();
        } catch (EOFException e) {
            System.out.println(e);
        }

        Deque<Integer> deque = new ConcurrentLinkedDeque<>(List.of(1, 2));
        for (int n : deque) deque.push(-n);
        System.out.println(deque.removeLast() + " " + deque);

        for (String algorithm : List.of("MD5", "SHA-1", "SHA-256")) {
            java.security.MessageDigest digest = java.security.MessageDigest.getInstance(algorithm);
            for (int copies : new int[] {0, 2, 3}) {
                while (copies-- > 0) digest.update(bytes.toByteArray());
                System.out.println(Base64.getEncoder().encodeToString(digest.digest(new byte[12])));
            }
        }
        System.out.println(new HashSet<>(List.of(new java.awt.Point(3, 4), new java.awt.Point(-1, 7), new java.awt.Point())));

        bytes.reset();
        System.setErr(new PrintStream(bytes));
        Logger parent = Logger.getLogger("a"), log = Logger.getLogger("a.b");
        log.info("plain");
        log.fine("hidden");
        log.log(Level.WARNING, "n={0}", 12345);
        parent.setLevel(Level.SEVERE);
        log.warning("hidden");
        log.log(Level.SEVERE, "failed", new Error("cause"));
        System.out.print(bytes.toString().replaceAll("\\w{3} \\d\\d, \\d{4} [\\d:]+ [AP]M", "DATE"));
    }
}
