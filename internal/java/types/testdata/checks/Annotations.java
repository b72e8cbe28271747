import java.lang.annotation.*;

class Annotations {
    @Retention(RetentionPolicy.SOURCE) @interface Mine {}

    @Overide public String toString() { return ""; } // ERROR cannot find symbol: class Overide
    @Mine @Deprecated void known(@SuppressWarnings("unused") int n) {}
}
