import java.util.*;

/** Compiles the modules that have changed, and links all of them after each change. */
public class Builds {
    static byte[] link(Collection<byte[]> objects) {
        int size = 0;
        for (byte[] object : objects) size += object.length / 8;
        return new byte[size];
    }

    public static void main(String[] args) {
        Random random = new Random(12);
        Map<String, byte[]> objects = new HashMap<>();
        byte[] program = null;
        for (int build = 0; build < 60; build++) {
            for (int changed = 0; changed < 25; changed++) objects.put("module" + random.nextInt(150), new byte[10000 + random.nextInt(70000)]);
            program = link(objects.values());
        }
        System.out.println("linked " + objects.size() + " modules into " + program.length + " bytes");
    }
}
