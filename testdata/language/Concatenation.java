public class Concatenation {
    static class Odd { public String toString() { return null; } }

    public static void main(String[] args) {
        byte b = -1; short s = 2; char c = 'c'; long l = 1L << 40; float f = 0.1f; double d = 1e21; Object none = null; String missing = null;
        System.out.println("" + b + s + c + l + f + d + none + missing + true + new Odd());
        System.out.println(b + s + "|" + (b + s) + "|" + c + 1 + "|" + (c + 1) + (char) (c + 1) + ("x" + (missing + s)));
        StringBuilder changing = new StringBuilder("a");
        System.out.println("" + changing + changing.append("b"));
        String text = "t";
        text += text += "u";
        String[] parts = {"p"};
        parts[0] += 1.5;
        System.out.println(text + parts[0] + "é内" + ("" + text == text));
    }
}
