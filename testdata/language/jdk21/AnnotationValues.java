import java.lang.annotation.*;
import java.util.*;

public class AnnotationValues {
    @Retention(RetentionPolicy.RUNTIME) @interface Text { String value(); }
    @Retention(RetentionPolicy.RUNTIME) @interface Letters { char[] value(); }
    @Retention(RetentionPolicy.RUNTIME) @interface Floats { float[] value(); }
    @Retention(RetentionPolicy.RUNTIME) @interface Doubles { double[] value(); }
    @Retention(RetentionPolicy.RUNTIME) @Inherited @interface Ranks { Rank[] value(); }
    @Retention(RetentionPolicy.RUNTIME) @Inherited @Repeatable(Ranks.class) @interface Rank { int value(); }

    @Text("it's \"so\"") @Letters({'\'', '"'}) @Floats({Float.NaN, -1 / 0f}) @Doubles({1 / 0.0, 2}) @Rank(1) @Rank(2)
    static class Parent {}
    @Rank(9) static class Ranked extends Parent {}
    static class Plain extends Parent {}

    public static void main(String[] args) {
        for (Annotation each : Parent.class.getAnnotations()) System.out.println(each);
        System.out.println(Arrays.toString(Ranked.class.getAnnotationsByType(Rank.class)));
        System.out.println(Arrays.toString(Plain.class.getAnnotationsByType(Rank.class)));
        System.out.println(Parent.class.getAnnotation(Text.class) == Parent.class.getAnnotation(Text.class));
        Parent.class.getAnnotations()[0] = null;
        System.out.println(Parent.class.getAnnotations()[0] != null);
    }
}
