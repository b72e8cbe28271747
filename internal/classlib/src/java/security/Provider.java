package java.security;

/** Only as a table of properties: none can be installed. */
public abstract class Provider extends java.util.Properties {
    private final String name, info;
    private final double version;

    protected Provider(String name, double version, String info) {
        this.name = name;
        this.version = version;
        this.info = info;
        super.put("Provider.id name", String.valueOf(name));
        super.put("Provider.id version", String.valueOf(version));
        super.put("Provider.id info", String.valueOf(info));
        super.put("Provider.id className", getClass().getName());
    }

    public String getName() { return name; }
    public double getVersion() { return version; }
    public String getInfo() { return info; }
    public String toString() { return name + " version " + version; }
}
