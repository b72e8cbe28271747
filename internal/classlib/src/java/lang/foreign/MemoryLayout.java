package java.lang.foreign;

import java.lang.invoke.VarHandle;
import java.util.List;
import java.util.Optional;
import jdk.internal.foreign.Compounds;
import jdk.internal.foreign.LayoutPath;

public interface MemoryLayout {
    long byteSize();
    long byteAlignment();
    Optional<String> name();
    MemoryLayout withName(String name);
    MemoryLayout withoutName();
    MemoryLayout withByteAlignment(long byteAlignment);

    default long byteOffset(PathElement... path) { return new LayoutPath(this, path).offset(); }
    default MemoryLayout select(PathElement... path) { return new LayoutPath(this, path).selected(); }
    default VarHandle varHandle(PathElement... path) { return new LayoutPath(this, path).handle(false); }
    default VarHandle arrayElementVarHandle(PathElement... path) { return new LayoutPath(this, path).handle(true); }

    default long scale(long offset, long index) {
        Compounds.requireNonNegative(offset, "offset");
        Compounds.requireNonNegative(index, "index");
        return Math.addExact(offset, Math.multiplyExact(byteSize(), index));
    }

    static PaddingLayout paddingLayout(long byteSize) { return new Compounds.Padding(byteSize); }
    static SequenceLayout sequenceLayout(long count, MemoryLayout element) { return new Compounds.Sequence(count, element); }
    static StructLayout structLayout(MemoryLayout... members) { return new Compounds.Struct(List.of(members)); }
    static UnionLayout unionLayout(MemoryLayout... members) { return new Compounds.Union(List.of(members)); }

    interface PathElement {
        static PathElement groupElement(String name) { return new LayoutPath.Named(java.util.Objects.requireNonNull(name)); }
        static PathElement groupElement(long index) { return new LayoutPath.Member(index); }
        static PathElement sequenceElement(long index) { return new LayoutPath.Element(index); }
        static PathElement sequenceElement() { return new LayoutPath.AnyElement(); }
    }
}
