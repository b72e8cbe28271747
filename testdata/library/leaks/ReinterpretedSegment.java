//JAVA 25
//JAVA_OPTIONS -Xmx32m
// A segment is handed to another arena, which runs its cleanup and ends its life, though the memory stays.
import java.lang.foreign.*;

public class ReinterpretedSegment {
    public static void main(String[] args) {
        MemorySegment whole = Arena.global().allocate(16), lent;
        try (Arena arena = Arena.ofConfined()) {
            lent = whole.asSlice(0, 2).reinterpret(8, arena, gone -> System.out.println("cleanup of " + gone.byteSize()));
            lent.set(ValueLayout.JAVA_INT, 4, 7);
        }
        System.out.println(lent.scope().isAlive() + " " + whole.get(ValueLayout.JAVA_INT, 4));
    }
}
