package jdk.internal.reflect;

public class DelegatingClassLoader extends ClassLoader {
    public DelegatingClassLoader(ClassLoader parent) { super(parent); }
}
