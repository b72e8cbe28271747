package java.util;

public class Stack<E> extends Vector<E> {
    public Stack() {}

    public boolean empty() { return size() == 0; }

    public E push(E element) {
        addElement(element);
        return element;
    }

    public synchronized E peek() {
        if (elementCount == 0) throw new EmptyStackException();
        return (E) elementData[elementCount - 1];
    }

    public synchronized E pop() {
        E top = peek();
        removeRange(elementCount - 1, elementCount);
        return top;
    }

    public synchronized int search(Object element) {
        int index = lastIndexOf(element);
        return index < 0 ? -1 : elementCount - index;
    }
}
