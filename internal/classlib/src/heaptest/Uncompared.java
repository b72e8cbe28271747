package heaptest;

/** A class whose state the library cannot compare as the JDK does. It adds nothing to an object's size. */
public abstract class Uncompared {
    public boolean equals(Object other) {
        if (other != this && getClass().isInstance(other)) throw VM.notSimulated("method equals(Object) of " + getClass().getName());
        return other == this;
    }
}
