package heaptest;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.function.UnaryOperator;

/** What the atomic field updaters share. */
public final class FieldUpdater {
    private final Field field;

    public FieldUpdater(Class<?> owner, String name, Class<?> type, String otherType) {
        try {
            field = owner.getDeclaredField(name);
        } catch (NoSuchFieldException e) {
            throw new RuntimeException(e);
        }
        if (field.getType() != type) throw otherType == null ? new ClassCastException() : new IllegalArgumentException(otherType);
        if (!Modifier.isVolatile(field.getModifiers())) throw new IllegalArgumentException("Must be volatile type");
        field.setAccessible(true);
    }

    /** Returns the value, and unless change is null stores what that makes of it. */
    public <V> V update(Object target, UnaryOperator<V> change) {
        synchronized (field) {
            try {
                V old = (V) field.get(target);
                if (change != null) field.set(target, change.apply(old));
                return old;
            } catch (IllegalAccessException e) {
                throw new IllegalArgumentException(e);
            }
        }
    }
}
