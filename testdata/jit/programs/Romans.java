public class Romans {
    static final int[] VALUES = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
    static final String[] SIGNS = {"M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"};

    static String roman(int n) {
        String text = "";
        for (int i = 0; i < VALUES.length; i++) {
            for (; n >= VALUES[i]; n -= VALUES[i]) text += SIGNS[i];
        }
        return text;
    }

    public static void main(String[] args) {
        long letters = 0;
        for (int i = 0; i < 400000; i++) letters += roman(1 + i % 3999).length();
        System.out.println(letters);
    }
}
