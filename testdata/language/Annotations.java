import static java.lang.Math.*;
import static java.lang.System.out;

import java.lang.annotation.*;
import java.util.List;

public class Annotations {
    @Retention(RetentionPolicy.SOURCE)
    @Target({ElementType.TYPE_USE, ElementType.METHOD})
    @interface Note { String value() default "(none"; int[] levels() default {1, 2}; }

    @FunctionalInterface
    interface Action { void run(); }

    @Deprecated(since = "1") @Note(value = ")", levels = 3)
    static strictfp int sealed(final int record, List<@Note String> permits) {
        int var = record, yield = 2, non = 1;
        var sealed = var + yield;
        return non-sealed + permits.size();
    }

    public static void main(String... args) {
        out.println(max(abs(sealed(5, List.of())), 1) + " " + floor(PI));
    }
}
