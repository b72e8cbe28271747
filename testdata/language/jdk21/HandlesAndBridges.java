import java.lang.annotation.*;
import java.lang.invoke.*;
import java.util.*;

public class HandlesAndBridges {
    interface Trial {
        Object run() throws Throwable;
    }

    static void show(Trial... trials) {
        for (Trial trial : trials) {
            try {
                System.out.println(Arrays.deepToString(new Object[] {trial.run()}));
            } catch (Throwable e) {
                System.out.println(e);
            }
        }
    }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Tag {
        String value();
    }

    static class Item implements Comparable<Item> {
        long count;

        @Tag("method")
        public int compareTo(@Tag("parameter") Item other) { return 0; }
    }

    static int subtract(int a, int b) { return a - b; }

    public static void main(String[] args) throws Throwable {
        var bridge = Item.class.getMethod("compareTo", Object.class);
        show(bridge::isBridge, bridge::getAnnotations, bridge::getParameterAnnotations, bridge::accessFlags);
        show(HandlesAndBridges.class::accessFlags, Item.class::accessFlags, Tag.class::accessFlags, int[].class::accessFlags, Item.class.getDeclaredField("count")::accessFlags,
            HandlesAndBridges.class.getDeclaredMethod("show", Trial[].class)::accessFlags);
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        MethodHandle subtract = lookup.findStatic(HandlesAndBridges.class, "subtract", MethodType.methodType(int.class, int.class, int.class));
        MethodHandle parse = lookup.findStatic(Integer.class, "parseInt", MethodType.methodType(int.class, String.class));
        MethodHandle lenient = MethodHandles.catchException(parse, NumberFormatException.class, MethodHandles.dropArguments(MethodHandles.constant(int.class, -1), 0, Exception.class));
        show(() -> MethodHandles.permuteArguments(subtract, subtract.type(), 1, 0).invoke(5, 3),
            () -> MethodHandles.foldArguments(subtract, MethodHandles.constant(int.class, 9)).invoke(4),
            () -> lenient.invoke("12"), () -> lenient.invoke("twelve"),
            () -> subtract.asSpreader(int[].class, 2).invoke(new int[] {7, 1}), () -> subtract.asSpreader(int[].class, 2).invoke(new int[1]),
            () -> lookup.findStatic(Arrays.class, "toString", MethodType.methodType(String.class, int[].class)).asCollector(int[].class, 2).invoke(1, 2),
            () -> lookup.findVarHandle(Item.class, "count", long.class));
    }
}
