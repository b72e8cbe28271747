import java.util.function.*;

public class Bridges {
    static class Holder<T> {
        public T same(T value) { return value; }
        public void put(T value) { System.out.println("put " + value); }
    }

    interface Numbers {
        Integer same(Integer value);
        void put(Integer value);
    }

    static class Inherits extends Holder<Integer> implements Numbers {}

    interface General<T> { void take(T value); }
    interface Special { void take(String value); }
    interface Either extends General<String>, Special {}

    static class Task implements Runnable, Comparable<Task> {
        public void run() { System.out.println("run"); }
        public int compareTo(Task other) { return 7; }
    }

    static <T extends Runnable & Comparable<T>> int useBothBounds(T task) {
        task.run();
        Comparable<T> second = task;
        ToIntFunction<T> reference = task::compareTo;
        return task.compareTo(task) + second.compareTo(task) + reference.applyAsInt(task);
    }

    public static void main(String[] args) {
        Numbers numbers = new Inherits();
        numbers.put(numbers.same(3) + 1);
        Either either = System.out::println;
        ((General<String>) either).take("general");
        ((Special) either).take("special");
        System.out.println(useBothBounds(new Task()));
    }
}
