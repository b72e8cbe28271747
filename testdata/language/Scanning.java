import java.util.Scanner;

public class Scanning {
    public static void main(String[] args) throws Exception {
        Scanner scanner = new Scanner("12 apples 3.5\nnext line\n");
        System.out.println(scanner.nextInt() + scanner.next() + scanner.hasNextInt() + scanner.nextDouble() + "[" + scanner.nextLine() + "]" + scanner.nextLine());
        System.out.println(new Scanner(System.in).hasNext() + " " + System.in.read());
    }
}
