package java.lang.reflect;

public interface Member {
    Class<?> getDeclaringClass();
    String getName();
    int getModifiers();
    boolean isSynthetic();

    default java.util.Set<AccessFlag> accessFlags() { return AccessFlag.of(getModifiers(), this instanceof Field ? 'f' : 'm'); }
}
