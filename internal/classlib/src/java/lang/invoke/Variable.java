package java.lang.invoke;

import heaptest.Reflection;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.UnaryOperator;

/** The handle of a field or of an array's element. A call's arguments are the coordinates, and then the operands. */
abstract class Variable extends VarHandle {
    abstract Object load(Object[] call) throws IllegalAccessException;
    abstract void store(Object[] call, Object value) throws IllegalAccessException;

    public String toString() { return "VarHandle[varType=" + varType().getName() + ", coord=" + coordinateTypes() + "]"; }

    Object operand(Object[] call, int fromEnd) { return MethodHandle.converted(varType(), call[call.length - fromEnd]); }

    /** Returns the value, and unless change is null stores what that makes of it. */
    synchronized Object update(Object[] call, int operands, UnaryOperator<Object> change) {
        if (call.length != coordinateTypes().size() + operands) throw MethodHandle.mismatch();
        try {
            Object old = load(call);
            if (change != null) store(call, change.apply(old));
            return old;
        } catch (IllegalAccessException e) {
            throw new UnsupportedOperationException();
        }
    }

    boolean same(Object a, Object b) { return varType().isPrimitive() ? a.equals(b) : a == b; }

    Object exchange(Object[] call) { return update(call, 2, old -> same(old, operand(call, 2)) ? operand(call, 1) : old); }

    Object combine(Object[] call, char operator) {
        Class<?> type = varType();
        boolean real = type == double.class || type == float.class;
        if (!type.isPrimitive() || (operator == '+' ? type == boolean.class : real)) throw new UnsupportedOperationException();
        return update(call, 1, old -> {
            if (type == double.class) return (Double) old + (Double) operand(call, 1);
            if (type == float.class) return (Float) old + (Float) operand(call, 1);
            long a = Reflection.bits(type, old), b = Reflection.bits(type, operand(call, 1));
            return Reflection.box(type, operator == '+' ? a + b : operator == '|' ? a | b : operator == '&' ? a & b : a ^ b);
        });
    }

    static final class OfField extends Variable {
        private final Field field;
        private final List<Class<?>> coordinates;

        OfField(Field field) {
            this.field = field;
            coordinates = Modifier.isStatic(field.getModifiers()) ? List.of() : List.of(field.getDeclaringClass());
        }

        public Class<?> varType() { return field.getType(); }
        public List<Class<?>> coordinateTypes() { return coordinates; }
        boolean isFinal() { return Modifier.isFinal(field.getModifiers()); }
        private Object holder(Object[] call) { return coordinates.isEmpty() ? null : coordinates.get(0).cast(call[0]); }
        Object load(Object[] call) throws IllegalAccessException { return field.get(holder(call)); }

        void store(Object[] call, Object value) throws IllegalAccessException {
            if (isFinal()) throw new IllegalAccessException();
            field.set(holder(call), value);
        }
    }

    static final class OfElement extends Variable {
        private final List<Class<?>> coordinates;

        OfElement(Class<?> array) {
            if (!array.isArray()) throw new IllegalArgumentException("not an array: " + array);
            coordinates = List.of(array, int.class);
        }

        public Class<?> varType() { return coordinates.get(0).getComponentType(); }
        public List<Class<?>> coordinateTypes() { return coordinates; }
        void store(Object[] call, Object value) { Array.set(call[0], (Integer) MethodHandle.converted(int.class, call[1]), value); }

        Object load(Object[] call) {
            int index = (Integer) MethodHandle.converted(int.class, call[1]), length = Array.getLength(coordinates.get(0).cast(call[0]));
            if (index < 0 || index >= length) throw new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
            return Array.get(call[0], index);
        }
    }
}
