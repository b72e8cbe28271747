package java.lang.management;

public class MemoryUsage {
    private final long[] figures;

    public MemoryUsage(long init, long used, long committed, long max) { this(new long[] {init, used, committed, max}); }

    MemoryUsage(long[] figures) { this.figures = figures; }

    public long getInit() { return figures[0]; }
    public long getUsed() { return figures[1]; }
    public long getCommitted() { return figures[2]; }
    public long getMax() { return figures[3]; }

    private String shown(int i) { return " = " + figures[i] + "(" + (figures[i] >> 10) + "K)"; }

    public String toString() { return "init" + shown(0) + " used" + shown(1) + " committed" + shown(2) + " max" + shown(3); }
}
