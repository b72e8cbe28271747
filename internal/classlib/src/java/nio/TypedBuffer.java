package java.nio;

import java.lang.reflect.Array;

/** What a buffer of class B does with its elements, whose arrays are of class A. An element is passed as the bits of a long. */
abstract class TypedBuffer<B extends TypedBuffer<B, A>, A> extends Buffer implements Comparable<B> {
    /** An array, the ByteBuffer that is viewed, or a CharBuffer's text. It is null in a direct ByteBuffer. */
    Object hb;
    /** Where in that this buffer starts. */
    int offset;
    boolean isReadOnly, bigEndian = true;
    private boolean nativeByteOrder; // only takes its room

    TypedBuffer(int capacity) { super(capacity); }

    abstract B blank(int capacity);
    abstract int width();
    abstract long element(A array, int index);
    abstract void setElement(A array, int index, long bits);

    int compare(long a, long b) { return width() < 4 ? (int) (a - b) : Long.compare(a, b); }
    int hash(long bits) { return (int) bits; }

    static int checkCapacity(int capacity, boolean direct) {
        //#if Library.BufferBoundsMessages
        if (capacity < 0) throw new IllegalArgumentException("capacity < 0: (" + capacity + " < 0)");
        //#else
        if (capacity < 0) throw new IllegalArgumentException(direct ? "Negative capacity: " + capacity : null);
        //#endif
        return capacity;
    }

    final B over(Object store, int from, int length) {
        hb = store;
        return (B) window(checkRange(from, length, capacity), from + length);
    }

    // These trust their indices.

    long at(int index) { return hb instanceof ByteBuffer bytes ? bytes.valueAt(offset + index * width(), width(), bigEndian) : element((A) hb, offset + index); }

    void set(int index, long bits) {
        if (hb instanceof ByteBuffer bytes) bytes.setValue(offset + index * width(), width(), bigEndian, bits);
        else setElement((A) hb, offset + index, bits);
    }

    boolean inArray() { return hb != null && !(hb instanceof ByteBuffer); }

    void read(int index, A target, int from, int length) {
        if (inArray()) System.arraycopy(hb, offset + index, target, from, length);
        else for (int i = 0; i < length; i++) setElement(target, from + i, at(index + i));
    }

    void write(int index, A source, int from, int length) {
        if (inArray()) System.arraycopy(source, from, hb, offset + index, length);
        else for (int i = 0; i < length; i++) set(index + i, element(source, from + i));
    }

    B view(int from, int length) {
        TypedBuffer<B, A> view = blank(length);
        view.hb = hb;
        view.isReadOnly = isReadOnly;
        view.offset = offset + (hb instanceof ByteBuffer ? from * width() : from);
        if (hb instanceof ByteBuffer) view.bigEndian = bigEndian;
        return (B) view;
    }

    /** Where an element of a buffer lies, and in what, so that a copy can tell which way to go. */
    private long place(int index) { return hb instanceof ByteBuffer bytes ? bytes.address + bytes.offset + offset + index * width() : address + offset + index; }

    private void copy(int to, TypedBuffer<B, A> source, int from, int length) {
        if (source.inArray()) write(to, (A) source.hb, source.offset + from, length);
        else if (inArray()) source.read(from, (A) hb, offset + to, length);
        else if (place(to) <= source.place(from)) for (int i = 0; i < length; i++) set(to + i, source.at(from + i));
        else for (int i = length - 1; i >= 0; i--) set(to + i, source.at(from + i));
    }

    final void checkWritable() { if (isReadOnly) throw new ReadOnlyBufferException(); }

    /** Moves past some elements, and returns where they start. */
    final int advance(int length, boolean writing) {
        int start = position;
        if (writing) checkWritable();
        if (length > limit - start) throw writing ? new BufferOverflowException() : new BufferUnderflowException();
        position = start + length;
        return start;
    }

    final long next() { return at(advance(1, false)); }
    final long checkedAt(int index) { return at(checkRange(index, 1, limit)); }
    final B putNext(long bits) { return checkedSet(advance(1, true), bits); }

    final B checkedSet(int index, long bits) {
        checkWritable();
        set(checkRange(index, 1, limit), bits);
        return (B) this;
    }

    public B get(A target) { return get(target, 0, Array.getLength(target)); }
    public B get(int index, A target) { return get(index, target, 0, Array.getLength(target)); }
    public B put(A source) { return put(source, 0, Array.getLength(source)); }
    public B put(int index, A source) { return put(index, source, 0, Array.getLength(source)); }

    public B get(A target, int from, int length) {
        checkRange(from, length, Array.getLength(target));
        read(advance(length, false), target, from, length);
        return (B) this;
    }

    public B get(int index, A target, int from, int length) {
        read(checkRange(index, length, limit), target, checkRange(from, length, Array.getLength(target)), length);
        return (B) this;
    }

    public B put(A source, int from, int length) {
        checkWritable();
        checkRange(from, length, Array.getLength(source));
        write(advance(length, true), source, from, length);
        return (B) this;
    }

    public B put(int index, A source, int from, int length) {
        checkWritable();
        write(checkRange(index, length, limit), source, checkRange(from, length, Array.getLength(source)), length);
        return (B) this;
    }

    final B transfer(TypedBuffer<B, A> source) {
        checkWritable();
        if (source == this) throw new IllegalArgumentException("The source buffer is this buffer");
        int length = source.remaining();
        copy(advance(length, true), source, source.advance(length, false), length);
        return (B) this;
    }

    public B compact() {
        checkWritable();
        copy(0, this, position, remaining());
        return (B) window(remaining(), capacity);
    }

    public B clear() { return (B) super.clear(); }
    public B flip() { return (B) super.flip(); }
    public B rewind() { return (B) super.rewind(); }
    public B mark() { return (B) super.mark(); }
    public B reset() { return (B) super.reset(); }
    public B position(int to) { return (B) super.position(to); }
    public B limit(int to) { return (B) super.limit(to); }
    public B slice() { return view(position, remaining()); }
    public B slice(int index, int length) { return view(checkRange(index, length, limit), length); }

    public B duplicate() {
        Buffer copy = view(0, capacity).window(position, limit);
        copy.mark = mark;
        return (B) copy;
    }

    public B asReadOnlyBuffer() {
        TypedBuffer<B, A> copy = duplicate();
        copy.isReadOnly = true;
        return (B) copy;
    }

    public boolean isDirect() { return hb instanceof ByteBuffer bytes && bytes.isDirect(); }
    public final boolean isReadOnly() { return isReadOnly; }
    public final boolean hasArray() { return inArray() && !isReadOnly; }
    public final int arrayOffset() { return array() == null ? 0 : offset; }
    public ByteOrder order() { return bigEndian && hb instanceof ByteBuffer ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN; }

    public final A array() {
        if (!inArray()) throw new UnsupportedOperationException();
        checkWritable();
        return (A) hb;
    }

    public int mismatch(B other) {
        int shared = Math.min(remaining(), other.remaining());
        for (int i = 0; i < shared; i++) if (compare(at(position + i), other.at(other.position + i)) != 0) return i;
        return remaining() == other.remaining() ? -1 : shared;
    }

    public int compareTo(B other) {
        int at = mismatch(other);
        if (at < 0 || at == Math.min(remaining(), other.remaining())) return remaining() - other.remaining();
        return compare(at(position + at), other.at(other.position + at));
    }

    public boolean equals(Object other) {
        return other instanceof TypedBuffer<?, ?> && (other instanceof ByteBuffer ? width() == 1 : other.getClass() == getClass()) && compareTo((B) other) == 0;
    }

    public int hashCode() {
        int hash = 1;
        for (int i = limit - 1; i >= position; i--) hash = 31 * hash + hash(at(i));
        return hash;
    }

    /** The JDK has a class for each kind of buffer. */
    public String toString() {
        String name = getClass().getSimpleName(), readOnly = isReadOnly ? "R" : "";
        if (width() == 1) name += readOnly;
        else if (inArray()) name = "Heap" + name + readOnly;
        else name = isDirect() ? "Direct" + name + readOnly + (bigEndian ? "S" : "U") : "ByteBufferAs" + name + readOnly + (bigEndian ? "B" : "L");
        return "java.nio." + name + "[pos=" + position + " lim=" + limit + " cap=" + capacity + "]";
    }

    /** Both zeros are equal, and so are all NaNs. */
    static int compareFloating(double a, double b) { return a == b ? 0 : Double.compare(a, b); }
}
