import java.io.*;
import java.util.*;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.logging.*;

public class TextData {
    public static void main(String[] args) throws IOException {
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
