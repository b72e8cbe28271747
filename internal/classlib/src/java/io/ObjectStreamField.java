package java.io;

public class ObjectStreamField implements Comparable<Object> {
    private final String name, signature;

    ObjectStreamField(String name, String signature) {
        this.name = name;
        this.signature = signature.intern();
    }

    public String getName() { return name; }
    public char getTypeCode() { return signature.charAt(0); }
    public String getTypeString() { return isPrimitive() ? null : signature; }
    public boolean isPrimitive() { return signature.length() == 1; }
    public String toString() { return signature + " " + name; }

    public int compareTo(Object other) {
        ObjectStreamField that = (ObjectStreamField) other;
        return isPrimitive() != that.isPrimitive() ? (isPrimitive() ? -1 : 1) : name.compareTo(that.name);
    }
}
