package heaptest;

import java.lang.reflect.*;
import java.util.StringJoiner;

/** Classes and methods as toGenericString spells them. */
public final class Declarations {
    private Declarations() {}

    private static StringJoiner list(String separator, String before, String after, Type[] types) {
        StringJoiner text = new StringJoiner(separator, before, after).setEmptyValue("");
        for (Type type : types) text.add(type.getTypeName());
        return text;
    }

    private static String variables(GenericDeclaration owner, String after) {
        StringJoiner text = new StringJoiner(",", "<", ">" + after).setEmptyValue("");
        for (TypeVariable<?> variable : owner.getTypeParameters()) {
            //#if Library.GenericStringsHaveBounds
            text.add(variable.getName() + (variable.getBounds()[0] == Object.class && variable.getBounds().length == 1 ? "" : list(" & ", " extends ", "", variable.getBounds())));
            //#else
            text.add(variable.getName());
            //#endif
        }
        return text.toString();
    }

    private static String words(int modifiers) { return modifiers == 0 ? "" : Modifier.toString(modifiers) + " "; }

    public static String of(Class<?> type) {
        if (type.isPrimitive()) return type.getName();
        if (type.isArray()) return (type.componentType().isArray() ? of(type.componentType()) : type.componentType().getName() + variables(type.componentType(), "")) + "[]";
        String words = words(type.getModifiers() & 0x41f);
        //#if Library.GenericStringsSaySealed
        if (type.isSealed()) words += "sealed ";
        else if (!Modifier.isFinal(type.getModifiers()) && hasSealedParent(type)) words += "non-sealed ";
        //#endif
        String kind = type.isAnnotation() ? "@interface " : type.isInterface() ? "interface " : type.isEnum() ? "enum " : type.isRecord() ? "record " : "class ";
        return words + kind + type.getName() + variables(type, "");
    }

    private static boolean hasSealedParent(Class<?> type) {
        for (Class<?> face : type.getInterfaces()) if (face.isSealed()) return true;
        return type.getSuperclass() != null && type.getSuperclass().isSealed();
    }

    public static String of(Executable code) {
        String words = words(code.getModifiers() & 0x53f), name = code.getDeclaringClass().getTypeName();
        if (code instanceof Method method) name = method.getGenericReturnType().getTypeName() + " " + name + "." + code.getName();
        if (code instanceof Method method && method.isDefault()) words += "default ";
        String parameters = list(",", "", "", code.getGenericParameterTypes()).toString();
        if (code.isVarArgs()) parameters = parameters.substring(0, parameters.length() - 2) + "...";
        return words + variables(code, " ") + name + "(" + parameters + ")" + list(",", " throws ", "", code.getExceptionTypes());
    }
}
