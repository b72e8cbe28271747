package java.text;

public abstract class Format extends heaptest.Uncompared implements java.io.Serializable {
    Format() {}

    public abstract String format(Object value);
}
