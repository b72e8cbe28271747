package jdk.internal.org.objectweb.asm;

public class FieldVisitor {
    FieldVisitor() {}

    public void visitEnd() {}
}
