public class RunLengths {
    static String encode(String text) {
        StringBuilder out = new StringBuilder();
        for (int i = 0, run; i < text.length(); i += run) {
            for (run = 1; i + run < text.length() && text.charAt(i + run) == text.charAt(i); ) run++;
            out.append(run).append(text.charAt(i));
        }
        return out.toString();
    }

    public static void main(String[] args) {
        long length = 0;
        for (int i = 0; i < 30000; i++) {
            String said = String.valueOf(1 + i % 9);
            for (int k = 0; k < 16; k++) said = encode(said);
            length += said.length();
        }
        System.out.println(length);
    }
}
