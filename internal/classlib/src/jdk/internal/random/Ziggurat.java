package jdk.internal.random;

import java.util.random.RandomGenerator;

/**
 * McFarland's modified ziggurat (2016). Rectangles of equal area lie wholly under the density, the widest first. A draw that falls in none
 * is in the tail or in a sliver beside a rectangle, and Walker's alias method chooses among those by area.
 */
record Ziggurat(double[] widths, long[] thresholds, byte[] aliases) {
    private static final double UNIT = 0x1p-63;
    private static final int TAIL = 0;

    /** The sliver in which the normal density stops being convex. */
    private static final int INFLECTION = 204;

    static double normal(RandomGenerator source) {
        Ziggurat table = NormalLayers.TABLE;
        long draw = source.nextLong();
        if (table.isRectangle(draw)) return table.widths[(int) draw & 0xff] * UNIT * draw;
        int sliver = table.choose(source.nextLong());
        double size = sliver == TAIL ? normalBeyond(table.widths[0], source) : table.inSliver(sliver, draw & Long.MAX_VALUE, source, true);
        return draw < 0 ? -size : size;
    }

    /** Marsaglia's method for the tail. */
    private static double normalBeyond(double start, RandomGenerator source) {
        while (true) {
            double excess = 1 / start * exponential(source), needed = excess * excess / 2;
            //#if Library.ZigguratStopsEarly
            if (exponential(source, needed) >= needed) return start + excess;
            //#else
            if (exponential(source) >= needed) return start + excess;
            //#endif
        }
    }

    static double exponential(RandomGenerator source) { return exponential(source, Double.POSITIVE_INFINITY); }

    /** The tail is the whole distribution again, further out. It draws no more once the result is sure to be enough. */
    private static double exponential(RandomGenerator source, double enough) {
        Ziggurat table = ExponentialLayers.TABLE;
        for (int tails = 0; table.past(tails, 0) <= enough; tails++) {
            long draw = source.nextLong();
            if (table.isRectangle(draw)) return table.past(tails, table.widths[(int) draw & 0xff] * UNIT * (draw >>> 1));
            int sliver = table.choose(source.nextLong());
            if (sliver != TAIL) return table.past(tails, table.inSliver(sliver, draw >>> 1, source, false));
        }
        return enough;
    }

    private double past(int tails, double x) {
        //#if Library.ZigguratStopsEarly
        return Math.fma(tails, widths[0], x);
        //#else
        double start = 0;
        while (tails-- > 0) start += widths[0];
        return start + x;
        //#endif
    }

    private boolean isRectangle(long draw) { return (draw & 0xff) < widths.length - 1; }

    private int choose(long draw) {
        int column = (int) draw & 0xff;
        return draw < thresholds[column] ? column : aliases[column] & 0xff;
    }

    private static double density(double x, boolean normal) { return Math.exp(normal ? -x * x / 2 : -x); }

    /** Tries points of the box around a sliver until one is under the curve. Where that sags, the box is folded along its diagonal. */
    private double inSliver(int sliver, long across, RandomGenerator source, boolean normal) {
        double left = widths[sliver], right = widths[sliver - 1], top = density(left, normal), bottom = density(right, normal);
        boolean folded = !normal || sliver < INFLECTION;
        while (true) {
            long down = source.nextLong() >>> 1;
            double part = UNIT * (folded ? Math.min(across, down) : across), depth = UNIT * (folded ? Math.max(across, down) : down);
            double x = left + (right - left) * part;
            //#if Library.ZigguratStopsEarly
            if (normal && sliver == INFLECTION) x = Math.fma(right - left, part, left);
            //#endif
            if (top - (top - bottom) * depth <= density(x, normal)) return x;
            across = source.nextLong() >>> 1;
        }
    }
}
