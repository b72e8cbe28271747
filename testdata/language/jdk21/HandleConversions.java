import java.lang.invoke.*;
import java.nio.file.*;
import java.util.*;

import static java.lang.invoke.MethodType.methodType;

public class HandleConversions {
    interface Call { Object run() throws Throwable; }

    static void show(Call call) {
        try {
            System.out.println(call.run());
        } catch (Throwable e) {
            System.out.println(e);
        }
    }

    static long add(int a, long b) { return a + b; }
    static void nothing() {}

    public static void main(String[] args) throws Throwable {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        MethodHandle add = lookup.findStatic(HandleConversions.class, "add", methodType(long.class, int.class, long.class));
        MethodHandle length = lookup.findVirtual(String.class, "length", methodType(int.class));
        MethodHandle nothing = lookup.findStatic(HandleConversions.class, "nothing", methodType(void.class));
        show(() -> (long) length.invoke("abc"));
        show(() -> (double) add.invoke('a', (byte) 2));
        show(() -> (Number) add.invoke(1, 2));
        show(() -> (int) add.invoke(1, 2));
        show(() -> (String) add.invoke(1, 2));
        show(() -> add.invoke(1L, 2));
        show(() -> add.invoke(1));
        show(() -> length.invoke(7));
        show(() -> (int) nothing.invoke());
        show(() -> nothing.invoke());
        show(() -> lookup.findVirtual(List.class, "hashCode", methodType(int.class)).invoke(List.of(1)));
        show(() -> MethodHandles.insertArguments(add, 2, 5));
        show(() -> MethodHandles.insertArguments(add, 0, 5, 6, 7));
        show(() -> methodType(int.class, int[].class) == methodType(int.class, int[].class));

        Path file = Files.writeString(Files.createTempFile("kept", null), "whole");
        show(() -> Files.writeString(file, "\ud800"));
        show(() -> Files.readString(file));
        Files.delete(file);
    }
}
