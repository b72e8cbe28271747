package java.lang.reflect;

import heaptest.Annotations;
import java.lang.annotation.Annotation;
import java.lang.annotation.ElementType;
import java.util.stream.Stream;

/** Only a record's canonical constructor keeps its names, as when javac is run without -parameters. */
public final class Parameter implements AnnotatedElement {
    private final Executable executable;
    private final int index;

    Parameter(Executable executable, int index) {
        this.executable = executable;
        this.index = index;
    }

    public boolean isNamePresent() {
        RecordComponent[] components = executable instanceof Constructor ? executable.clazz.getRecordComponents() : null;
        return components != null && executable.takes(Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new), null);
    }

    public String getName() { return isNamePresent() ? executable.clazz.getRecordComponents()[index].getName() : "arg" + index; }
    public Executable getDeclaringExecutable() { return executable; }
    public Class<?> getType() { return executable.getParameterTypes()[index]; }
    public boolean isVarArgs() { return executable.isVarArgs() && index == executable.getParameterCount() - 1; }

    public Type getParameterizedType() {
        Type[] types = executable.getGenericParameterTypes();
        return types.length == executable.getParameterCount() ? types[index] : getType();
    }

    public Annotation[] getAnnotations() { return getDeclaredAnnotations(); }
    public Annotation[] getDeclaredAnnotations() { return Annotations.read(Executable.methodAnnotations(executable.slot, index), ElementType.PARAMETER); }
    public <A extends Annotation> A getAnnotation(Class<A> type) { return getDeclaredAnnotation(type); }

    public boolean equals(Object other) { return other instanceof Parameter that && executable.equals(that.executable) && index == that.index; }
    public int hashCode() { return executable.hashCode() ^ index; }
    public String toString() { return getParameterizedType().getTypeName().replaceFirst("\\[]$", isVarArgs() ? "..." : "[]") + " " + getName(); }
}
