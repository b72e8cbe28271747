package javax.management.openmbean;

public interface CompositeData {
    Object get(String key);
}
