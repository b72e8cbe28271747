package java.lang.reflect;

import java.lang.annotation.Annotation;
import java.lang.annotation.ElementType;

public final class RecordComponent implements AnnotatedElement {
    private final Field field;
    private final Method accessor;

    public RecordComponent(Field field, Method accessor) {
        this.field = field;
        this.accessor = accessor;
    }

    public String getName() { return field.getName(); }
    public Class<?> getType() { return field.getType(); }
    public Type getGenericType() { return field.getGenericType(); }
    public Method getAccessor() { return accessor; }
    public Class<?> getDeclaringRecord() { return field.clazz; }
    public Annotation[] getAnnotations() { return getDeclaredAnnotations(); }
    public Annotation[] getDeclaredAnnotations() { return field.annotationsAs(ElementType.RECORD_COMPONENT); }
    public <A extends Annotation> A getAnnotation(Class<A> type) { return getDeclaredAnnotation(type); }
    public String toString() { return getType().getTypeName() + " " + getName(); }
}
