package java.util.logging;

public class Level implements java.io.Serializable {
    public static final Level OFF = new Level("OFF", Integer.MAX_VALUE), ALL = new Level("ALL", Integer.MIN_VALUE);
    public static final Level SEVERE = new Level("SEVERE", 1000), WARNING = new Level("WARNING", 900), INFO = new Level("INFO", 800);
    public static final Level CONFIG = new Level("CONFIG", 700), FINE = new Level("FINE", 500), FINER = new Level("FINER", 400), FINEST = new Level("FINEST", 300);

    private final String name;
    private final int rank;

    protected Level(String name, int rank) {
        this.name = name;
        this.rank = rank;
    }

    public String getName() { return name; }
    public final int intValue() { return rank; }
    public final String toString() { return name; }
}
