public class SwitchStatements {
    static String number(int n) {
        String path = "";
        switch (n) {
            case -1000000: path += "far";
            case 1: path += "one"; break;
            default: path += "default";
            case 2, 3:
                int local;
                path += "few";
                break;
            case 'a':
                local = 4;
                return "letter" + local;
        }
        return path;
    }

    static int text(String s) {
        switch (s) {
            case "Aa": return 1;
            case "BB": return 2;
            case "": case "other": return 3;
        }
        return 0;
    }

    public static void main(String[] args) {
        for (int n : new int[] {-1000000, 1, 2, 3, 4, 97}) System.out.println(number(n));
        System.out.println("" + text("Aa") + text("BB") + text("C#") + text("") + text("x"));
        for (Character c = 'a'; c < 'e'; c++) {
            switch (c) {
                case 'a' -> System.out.print("A");
                case 'b' -> { continue; }
                default -> System.out.print("?");
            }
            System.out.print(",");
        }
        switch (args.length) {}
        System.out.println();
    }
}
