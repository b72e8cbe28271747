package java.text;

public abstract class Format implements java.io.Serializable {
    Format() {}

    public abstract String format(Object value);
}
