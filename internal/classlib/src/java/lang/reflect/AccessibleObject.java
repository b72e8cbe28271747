package java.lang.reflect;

import heaptest.Reflection;

/** A field, a method or a constructor. The VM makes these objects and fills them in. */
public abstract class AccessibleObject {
    /** The VM's number for the member. */
    int number;
    int modifiers;
    String name;
    Class<?> owner;
    /** Of the field, or of the result. */
    Class<?> type;
    boolean unlocked;

    AccessibleObject() {}

    public void setAccessible(boolean accessible) { unlocked = accessible; }
    public final boolean trySetAccessible() { return unlocked = true; }
    public boolean isAccessible() { return unlocked; }
    public String getName() { return name; }
    public int getModifiers() { return modifiers; }
    public boolean isSynthetic() { return (modifiers & 0x1000) != 0; }
    public Class<?> getDeclaringClass() { return owner; }
    public int hashCode() { return owner.getName().hashCode() ^ name.hashCode(); }
    public boolean equals(Object other) { return other != null && other.getClass() == getClass() && ((AccessibleObject) other).number == number; }

    final String spelled(String declaration) { return (modifiers & 0xfff) == 0 ? declaration : Modifier.toString(modifiers) + " " + declaration; }

    private static String before(String text, int end) { return end < 0 ? text : text.substring(0, end); }
    private static String packageOf(String className) { return className.substring(0, className.lastIndexOf('.') + 1); }

    final void checkAccess() throws IllegalAccessException {
        if (unlocked || Modifier.isPublic(modifiers)) return;
        String caller = Reflection.callerName(), home = owner.getName();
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

    /** A proxy class declares its interfaces' methods again. A program cannot name the second parameter's type. */
    public final void moveTo(Class<?> proxyClass, heaptest.VM unused) {
        owner = proxyClass;
        modifiers = Modifier.PUBLIC | Modifier.FINAL;
    }
}
