import java.util.*;

public class Boxing {
    static class Cell<T> { T value; }

    public static void main(String[] args) {
        Integer a = 127, b = 127, c = 128, d = 128;
        System.out.println((a == b) + " " + (c == d) + " " + c.equals(d) + " " + (c <= d) + " " + (c == 128));
        Integer before = c++;
        System.out.println((before == d) + " " + before + " " + c);
        Byte tiny = 127;
        tiny++;
        Character letter = 97;
        letter++;
        long wide = a;
        double real = letter;
        Object any = wide;
        System.out.println(tiny + " " + letter + " " + real + " " + any.getClass().getName() + " " + (long) any);
        Cell<Integer> cell = new Cell<>();
        cell.value = 3;
        cell.value++;
        System.out.println(cell.value + " " + (args.length == 0 ? a : 2.0) + " " + (args.length == 0 ? 'x' : 0) + " " + (args.length == 0 ? (Object) 1 : 2.0));
        List<Integer> list = new ArrayList<>(List.of(5, 1, 7));
        list.remove(1);
        list.remove((Integer) 5);
        Boolean yes = true;
        if (yes && !Boolean.FALSE) System.out.println(list + " " + Long.valueOf(1).equals(1));
    }
}
