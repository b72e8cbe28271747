package java.lang;

public class Package {
    private final String name;

    Package(String name) { this.name = name; }

    public String getName() { return name; }
    public boolean equals(Object other) { return other instanceof Package same && name.equals(same.name); }
    public int hashCode() { return name.hashCode(); }
    public String toString() { return "package " + name; }
}
