package java.text;

public abstract class Format extends heaptest.Uncompared implements java.io.Serializable, Cloneable {
    Format() {}

    public abstract String format(Object value);

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }
}
