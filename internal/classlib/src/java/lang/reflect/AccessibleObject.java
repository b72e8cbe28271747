package java.lang.reflect;

import heaptest.Annotations;
import heaptest.Reflection;
import heaptest.VM;
import java.lang.annotation.Annotation;

/** A field, a method or a constructor. The VM makes these objects and fills them in. */
public abstract class AccessibleObject implements Cloneable, AnnotatedElement {
    /** The VM's number for the member. */
    int slot;
    int modifiers;
    Class<?> clazz;
    boolean override;
    /** The one that the class remembers, of which this is a copy. */
    AccessibleObject root;
    private Annotation[] declaredAnnotations;

    // These only take their room.
    private Object signature, genericInfo, annotations;
    //#if Library.FieldsMayBeTrusted
    private Object accessCheckCache;
    //#else
    private Object securityCheckCache;
    //#endif

    AccessibleObject() {}

    /** For the library. A program cannot name the parameter's type. */
    public final AccessibleObject copy(heaptest.VM unused) {
        try {
            AccessibleObject copy = (AccessibleObject) clone();
            copy.root = this;
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    public void setAccessible(boolean accessible) { override = accessible; }
    public final boolean trySetAccessible() { return override = true; }
    public boolean isAccessible() { return override; }
    public abstract String getName();
    public int getModifiers() { return modifiers; }
    public boolean isSynthetic() { return (modifiers & 0x1000) != 0; }
    public Class<?> getDeclaringClass() { return clazz; }
    public int hashCode() { return clazz.getName().hashCode() ^ (this instanceof Constructor ? 0 : getName().hashCode()); }
    public boolean equals(Object other) { return other != null && other.getClass() == getClass() && ((AccessibleObject) other).slot == slot && ((AccessibleObject) other).clazz == clazz; }

    final String spelled(String declaration) {
        String words = Modifier.toString(this instanceof Field ? modifiers : modifiers & ~(Modifier.TRANSIENT | Modifier.VOLATILE));
        return words.isEmpty() ? declaration : words + " " + declaration;
    }

    private static String before(String text, int end) { return end < 0 ? text : text.substring(0, end); }
    private static String packageOf(String className) { return className.substring(0, className.lastIndexOf('.') + 1); }

    final void checkAccess() throws IllegalAccessException {
        if (override || Modifier.isPublic(modifiers)) return;
        String caller = Reflection.callerName(), home = clazz.getName();
        if (caller.equals(home) || !Modifier.isPrivate(modifiers) && packageOf(caller).equals(packageOf(home))) return;
        //#if Library.NestmateAccess
        if (before(caller, caller.indexOf('$')).equals(before(home, home.indexOf('$')))) return;
        String refusal = "class " + caller + " cannot";
        //#else
        String refusal = "Class " + caller + " can not";
        //#endif
        throw new IllegalAccessException(refusal + " access a member of class " + home + " with modifiers \"" + Modifier.toString(modifiers) + "\"");
    }

    public static void setAccessible(AccessibleObject[] members, boolean accessible) { for (AccessibleObject member : members) member.setAccessible(accessible); }

    /** A class that is defined at run time declares another's member again. A program cannot name the last parameter's type. */
    public final void moveTo(Class<?> defined, int modifiers, heaptest.VM unused) {
        clazz = defined;
        this.modifiers = modifiers;
    }

    abstract Annotation[] readAnnotations();

    public Annotation[] getAnnotations() { return getDeclaredAnnotations(); }
    public <A extends Annotation> A getAnnotation(Class<A> type) { return Annotations.cannotBeIn(clazz, type) ? null : Annotations.find(annotations(), type); }
    public Annotation[] getDeclaredAnnotations() { return annotations().clone(); }

    private Annotation[] annotations() {
        AccessibleObject first = root == null ? this : root;
        Annotations.ofProgram(clazz);
        if (first.declaredAnnotations == null) first.declaredAnnotations = readAnnotations();
        return first.declaredAnnotations;
    }

    public final boolean canAccess(Object target) {
        try {
            checkAccess();
            return true;
        } catch (IllegalAccessException e) {
            return false;
        }
    }
}
