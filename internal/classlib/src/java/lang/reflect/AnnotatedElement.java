package java.lang.reflect;

import heaptest.Annotations;
import java.lang.annotation.Annotation;

public interface AnnotatedElement {
    Annotation[] getAnnotations();
    Annotation[] getDeclaredAnnotations();
    <A extends Annotation> A getAnnotation(Class<A> type);

    default boolean isAnnotationPresent(Class<? extends Annotation> type) { return getAnnotation(type) != null; }
    default <A extends Annotation> A getDeclaredAnnotation(Class<A> type) { return Annotations.find(getDeclaredAnnotations(), type); }
    default <A extends Annotation> A[] getAnnotationsByType(Class<A> type) { return Annotations.byType(getAnnotations(), type); }
    default <A extends Annotation> A[] getDeclaredAnnotationsByType(Class<A> type) { return Annotations.byType(getDeclaredAnnotations(), type); }
}
