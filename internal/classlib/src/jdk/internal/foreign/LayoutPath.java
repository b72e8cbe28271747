package jdk.internal.foreign;

import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemoryLayout.PathElement;
import java.lang.foreign.SequenceLayout;
import java.lang.foreign.StructLayout;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.List;

/** A walk from a layout down to one of its parts. */
public final class LayoutPath {
    public record Named(String name) implements PathElement {}

    public record Member(long index) implements PathElement {
        public Member { if (index < 0) throw new IllegalArgumentException("Index < 0"); }
    }

    public record Element(long index) implements PathElement {
        public Element { if (index < 0) throw new IllegalArgumentException("Index < 0"); }
    }

    public record AnyElement() implements PathElement {}

    private final MemoryLayout root;
    private MemoryLayout at;
    private long offset;
    /** Of each sequence whose index is left open. */
    private long[] strides = {}, counts = {};
    private String trail;
    private boolean indexed;

    public LayoutPath(MemoryLayout root, PathElement[] path) {
        this.root = root;
        at = root;
        trail = root.toString();
        for (PathElement step : path) {
            if (step instanceof Element || step instanceof AnyElement) {
                enterSequence(step);
            } else {
                enterGroup(step);
            }
            trail = at + ", selected from: " + trail;
        }
    }

    private IllegalArgumentException bad(String cause) { return new IllegalArgumentException("Bad layout path: " + cause); }

    private void enterSequence(PathElement step) {
        if (!(at instanceof SequenceLayout sequence)) throw bad("attempting to select a sequence element from a non-sequence layout: " + trail);
        if (step instanceof Element element) {
            if (element.index() >= sequence.elementCount()) {
                throw bad("sequence index out of bounds; index: " + element.index() + ", elementCount is " + sequence.elementCount() + " for layout " + trail);
            }
            offset += element.index() * sequence.elementLayout().byteSize();
            indexed = true;
        } else {
            strides = with(strides, sequence.elementLayout().byteSize());
            counts = with(counts, sequence.elementCount());
        }
        at = sequence.elementLayout();
    }

    private static long[] with(long[] numbers, long last) {
        long[] longer = Arrays.copyOf(numbers, numbers.length + 1);
        longer[numbers.length] = last;
        return longer;
    }

    private void enterGroup(PathElement step) {
        if (!(at instanceof GroupLayout group)) throw bad("attempting to select a group element from a non-group layout: " + trail);
        List<MemoryLayout> members = group.memberLayouts();
        for (int i = 0; i < members.size(); i++) {
            at = members.get(i);
            if (step instanceof Named named ? named.name().equals(at.name().orElse(null)) : ((Member) step).index() == i) return;
            if (group instanceof StructLayout) offset += at.byteSize();
        }
        throw bad("cannot resolve " + (step instanceof Named named ? "'" + named.name() + "' in layout " : "element " + ((Member) step).index() + " in layout: ") + trail);
    }

    public long offset() {
        if (strides.length > 0) throw new IllegalArgumentException("Invalid selection in layout path: sequenceElement()");
        return offset;
    }

    public VarHandle handle(boolean inArray) {
        if (!(at instanceof ValueLayouts.Value value)) throw new IllegalArgumentException("Path does not select a value layout: " + trail);
        return new LayoutHandle(root, value, offset, strides, counts, inArray);
    }

    public MemoryLayout selected() {
        if (indexed) heaptest.VM.notSimulated("MemoryLayout.select with a sequence's index, which the JDK refuses too");
        return at;
    }
}
