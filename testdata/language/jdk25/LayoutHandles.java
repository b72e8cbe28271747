import static java.lang.foreign.MemoryLayout.PathElement.*;
import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

public class LayoutHandles {
    static final StructLayout READING = MemoryLayout.structLayout(JAVA_LONG.withName("time"), JAVA_FLOAT.withName("level"),
            JAVA_SHORT.withOrder(ByteOrder.BIG_ENDIAN).withName("port"), JAVA_BYTE.withName("sign"), JAVA_BOOLEAN.withName("ok"),
            MemoryLayout.sequenceLayout(4, JAVA_CHAR).withName("tag"), ADDRESS.withName("next"));
    static final SequenceLayout LOG = MemoryLayout.sequenceLayout(3, READING);

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e.toString().replaceAll("0x\\p{XDigit}+", "0x"));
        }
    }

    public static void main(String[] args) {
        VarHandle time = LOG.varHandle(sequenceElement(), groupElement("time"));
        VarHandle level = READING.varHandle(groupElement("level"));
        VarHandle port = READING.arrayElementVarHandle(groupElement("port"));
        VarHandle sign = LOG.varHandle(sequenceElement(2), groupElement("sign"));
        VarHandle ok = READING.varHandle(groupElement("ok")), next = READING.varHandle(groupElement("next"));
        VarHandle tag = LOG.varHandle(sequenceElement(), groupElement("tag"), sequenceElement());
        MemorySegment log;
        try (Arena arena = Arena.ofConfined()) {
            log = arena.allocate(LOG);
            for (int i = 0; i < 3; i++) {
                time.set(log, 0L, (long) i, i * 1000);
                level.set(log, i * READING.byteSize(), i + 0.5f);
                port.set(log, 0, i, (short) (-80 * i));
                tag.set(log, 0L, i, 3 - i, (char) ('\u8000' + i));
            }
            sign.set(log, 0L, (byte) -3);
            ok.set(log, 0L, Boolean.TRUE);
            next.set(log, 0L, log.asSlice(32));
            System.out.println((long) time.get(log, 0L, 2L) + " " + (double) time.get(log, 0L, 1L) + " " + time.get(log, 0L, 1).getClass());
            System.out.println((float) level.get(log, 32L) + " " + (double) level.get(log, 64L) + " " + level.get(log, 0L));
            System.out.println((int) port.get(log, 0L, 2L) + " " + log.get(JAVA_BYTE, 44) + " " + (long) sign.get(log, 0L) + " " + (boolean) ok.get(log, 0L));
            System.out.println((int) tag.get(log, 0L, 1L, 2L) + " " + (((MemorySegment) next.get(log, 0L)).address() - log.address()) + " " + tag.varType());
            System.out.println((int) JAVA_INT.varHandle().get(MemorySegment.ofArray(new int[] {5, 6}), 4L));
            attempt(() -> time.get(log, 0L, 3L));
            attempt(() -> tag.get(log, 0L, 0L, -1L));
            attempt(() -> time.get(log, 8L, 0L));
            attempt(() -> level.get(log, 4L));
            attempt(() -> port.get(log, 0L, 3L));
            attempt(() -> port.get(log, 0L, -1L));
            attempt(() -> level.set(log.asReadOnly(), 0L, 1f));
            attempt(() -> LOG.varHandle(sequenceElement(), groupElement("tag")));
        }
        attempt(() -> level.get(log, 0L));
    }
}
