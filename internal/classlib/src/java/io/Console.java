package java.io;

/** There is never one, but programs that check for it name its methods. */
public abstract class Console implements Flushable {
    private Console() {}

    public abstract String readLine();
    public abstract String readLine(String format, Object... args);
    public abstract char[] readPassword();
    public abstract char[] readPassword(String format, Object... args);
    public abstract Console printf(String format, Object... args);
    public abstract Console format(String format, Object... args);
    public abstract Reader reader();
    public abstract PrintWriter writer();
    public abstract void flush();
}
