package java.util;

public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public boolean isEmpty() { return size() == 0; }
    public boolean add(E element) { throw new UnsupportedOperationException(); }
    public boolean contains(Object element) { return seek(iterator(), element); }

    /** Moves an iterator just past the first equal element, if there is one. */
    static boolean seek(Iterator<?> it, Object wanted) {
        while (it.hasNext()) {
            Object element = it.next();
            if (wanted == null ? element == null : wanted.equals(element)) return true;
        }
        return false;
    }

    public boolean remove(Object element) {
        Iterator<E> it = iterator();
        boolean found = seek(it, element);
        if (found) it.remove();
        return found;
    }

    public Object[] toArray() { return copyTo(new Object[size()], null); }

    public <T> T[] toArray(T[] target) { return (T[]) copyTo(target.length >= size() ? target : Arrays.blankLike(target, size()), target); }

    /** A weak or concurrent collection may change its size on the way. */
    private Object[] copyTo(Object[] all, Object[] offered) {
        int count = 0;
        for (E element : this) {
            if (count == all.length) all = Arrays.copyOf(all, count + count / 2 + 1);
            all[count++] = element;
        }
        if (offered != null && count <= offered.length) return copyOut(all, 0, count, offered);
        return count == all.length ? all : Arrays.copyOf(all, count);
    }

    static <T> T[] copyOut(Object[] source, int from, int count, T[] target) {
        if (target.length > count) target[count] = null;
        else if (target.length < count) target = (T[]) Arrays.blankLike(target, count);
        System.arraycopy(source, from, target, 0, count);
        return target;
    }

    public boolean containsAll(Collection<?> c) {
        for (Object element : c) {
            if (!contains(element)) return false;
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> c) {
        boolean changed = false;
        for (E element : c) changed |= add(element);
        return changed;
    }

    public boolean removeAll(Collection<?> others) { return sift(others, true); }
    public boolean retainAll(Collection<?> others) { return sift(others, false); }
    private boolean sift(Collection<?> others, boolean dropShared) {
        if (others == null) throw new NullPointerException();
        boolean changed = false;
        for (Iterator<E> it = iterator(); it.hasNext(); ) {
            if (others.contains(it.next()) != dropShared) continue;
            it.remove();
            changed = true;
        }
        return changed;
    }

    public void clear() { for (Iterator<E> it = iterator(); it.hasNext(); it.remove()) it.next(); }

    public String toString() {
        Iterator<E> it = iterator();
        if (!it.hasNext()) return "[]";
        StringBuilder text = new StringBuilder();
        for (String before = "["; it.hasNext(); before = ", ") {
            Object element = it.next();
            text.append(before).append(element == this ? "(this Collection)" : element);
        }
        return text.append(']').toString();
    }
}
