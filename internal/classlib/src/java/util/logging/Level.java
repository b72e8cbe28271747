package java.util.logging;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

public class Level implements java.io.Serializable {
    /** A level, and a plain copy of it. A program's own lives as long as its class loader. */
    private static final class KnownLevel {
        Level levelObject, mirroredLevel;
        //#if Modules
        Object queue, next, discovered; // only take their room
        //#endif
    }

    private static final Map<String, List<KnownLevel>> nameToLevels = new HashMap<String, List<KnownLevel>>();
    private static final Map<Integer, List<KnownLevel>> intToLevels = new HashMap<Integer, List<KnownLevel>>();

    public static final Level OFF = new Level("OFF", Integer.MAX_VALUE), ALL = new Level("ALL", Integer.MIN_VALUE);
    public static final Level SEVERE = new Level("SEVERE", 1000), WARNING = new Level("WARNING", 900), INFO = new Level("INFO", 800);
    public static final Level CONFIG = new Level("CONFIG", 700), FINE = new Level("FINE", 500), FINER = new Level("FINER", 400), FINEST = new Level("FINEST", 300);

    private final String name;
    private final int value;

    private Object resourceBundleName, localizedLevelName, cachedLocale; // only take their room

    protected Level(String name, int value) {
        this.name = Objects.requireNonNull(name);
        this.value = value;
        KnownLevel known = new KnownLevel();
        known.levelObject = this;
        known.mirroredLevel = getClass() == Level.class ? this : new Level(this);
        synchronized (nameToLevels) {
            register(nameToLevels, name, known);
            register(intToLevels, value, known);
        }
    }

    private Level(Level original) {
        name = original.name;
        value = original.value;
    }

    private static <K> void register(Map<K, List<KnownLevel>> index, K key, KnownLevel known) {
        if (!index.containsKey(key)) index.put(key, new ArrayList<KnownLevel>());
        index.get(key).add(known);
    }

    public String getName() { return name; }
    public final int intValue() { return value; }
    public final String toString() { return name; }

    public String getLocalizedName() { return name; }
    public boolean equals(Object other) { return other instanceof Level level && level.value == value; }
    public int hashCode() { return value; }

    public static Level parse(String text) {
        try {
            synchronized (nameToLevels) {
                List<KnownLevel> known = nameToLevels.containsKey(text.toString()) ? nameToLevels.get(text) : intToLevels.get(Integer.parseInt(text));
                return known != null ? known.get(0).levelObject : new Level(text, Integer.parseInt(text));
            }
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("Bad level \"" + text + "\"");
        }
    }
}
