public class Formatting {
    public static void main(String[] args) {
        System.out.printf("%d|%5d|%-5d|%05d|%,d|%x|%+d%n", 1, 2, 3, -4, 1234567890123L, 255, 7);
        System.out.printf("%f|%.2f|%10.1f|%e|%,.0f%n", 1.5, 2.675, -0.05, 12345.678, 1e7);
        System.out.println(String.format("%s|%8s|%-8s|%c|%b|%%|%2$s", null, "right", "left", 'c', true));
        try {
            System.out.println(String.format("%d", "text"));
        } catch (IllegalArgumentException e) {
            System.out.println(e);
        }
    }
}
