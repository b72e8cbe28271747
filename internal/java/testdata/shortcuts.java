import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Random;

/** Calls each native that machine code has a shortcut for, with arguments on both sides of the shortcut's limits. */
public class Main {
    static final Random random = new Random(Long.getLong("seed"));
    static final Object[] kept = new Object[300];
    static final StringBuilder large = new StringBuilder(9000);
    static final String endless = String.valueOf(new char[3000]).replace("\0", "abc");
    static final Class<?>[] types = {String.class, Object[].class, Comparable.class, int.class, char[].class};
    static StringBuffer buffer = new StringBuffer();
    static long sum;

    static int below(int n) { return random.nextInt(n); }

    static int size() { return below(8) == 0 ? below(300) : below(20); }

    static int index(int length) { return below(12) == 0 ? below(length + 5) - 2 : below(length + 1); }

    static char letter() { return (char) (below(400) == 0 ? 0x100 + below(3) : below(20) == 0 ? below(256) : 'a' + below(2)); }

    static long number() { return (random.nextLong() >> below(64) >> below(40)) + (below(3) == 0 ? (long) Math.pow(10, below(11)) - 1 : 0); }

    static char[] letters() {
        char[] chars = new char[size()];
        for (int i = 0; i < chars.length; i++) chars[i] = letter();
        return chars;
    }

    static String text() { return below(60) == 0 ? null : new String(letters()); }

    static String like(String s) {
        char[] chars = Arrays.copyOf(s.toCharArray(), below(2) == 0 ? s.length() : index(s.length()) & 511);
        if (chars.length > 0 && below(2) == 0) chars[below(chars.length)] = letter();
        return new String(chars);
    }

    static Object array(int kind) {
        int n = below(60) == 0 && (kind == 1 || kind == 2) ? 9000 / (kind == 1 ? 1 : 8) : size();
        switch (kind) {
            case 0: return letters();
            case 1: byte[] bytes = new byte[n]; random.nextBytes(bytes); return bytes;
            case 2: long[] longs = new long[n]; for (int i = 0; i < n; i++) longs[i] = random.nextLong(); return longs;
            case 3: String[] strings = new String[n]; for (int i = 0; i < n; i++) strings[i] = "s" + i; return strings;
            case 4: Object[] objects = new Object[n]; for (int i = 0; i < n; i++) objects[i] = 1000 + i; return objects;
            default: return below(2) == 0 ? "no array" : null;
        }
    }

    static void mix(long n) { sum = sum * 1000003 + n; }

    static void mix(boolean b) { mix(b ? 1 : 0); }

    static void see(Object o) {
        if (o instanceof String) for (int i = 0; i < ((String) o).length(); i++) mix(((String) o).charAt(i));
        else if (o instanceof char[]) for (char c : (char[]) o) mix(c);
        else if (o instanceof byte[]) for (byte b : (byte[]) o) mix(b);
        else if (o instanceof long[]) for (long n : (long[]) o) mix(n);
        else if (o instanceof Object[]) for (Object element : (Object[]) o) see(element);
        else mix(o instanceof Integer ? (Integer) o : -1);
    }

    static void keep(Object o) {
        int at = below(kept.length);
        see(o);
        see(kept[at]);
        kept[at] = o;
    }

    static void compare(String a) {
        String b = below(4) == 0 ? text() : like(a);
        mix(a.equals(b));
        mix(a.hashCode());
        mix(a.indexOf(letter(), index(a.length())));
        mix(a.lastIndexOf(letter(), index(a.length())));
        mix(a.indexOf(below(9) == 0 ? b : new String(letters(), 0, below(4)), index(a.length())));
        mix(a.compareTo(b));
        mix(a.startsWith(b));
        mix(a.regionMatches(below(9) == 0, index(a.length()), b, index(b.length()), index(4)));
    }

    static void build() {
        StringBuilder b = below(3) == 0 ? new StringBuilder(size()) : below(5) == 0 ? large : new StringBuilder();
        for (int parts = below(7); parts > 0; parts--) {
            switch (below(4)) {
                case 0: b.append(text()); break;
                case 1: b.append((int) number()); break;
                case 2: b.append(number()); break;
                default: b.append(b == large ? 'c' : letter());
            }
        }
        mix(b.capacity());
        try {
            for (int edits = below(4); edits > 0; edits--) {
                switch (below(5)) {
                    case 4: b.reverse(); break;
                    case 0: b.setCharAt(index(b.length()), b == large ? 'd' : letter()); break;
                    case 1: b.deleteCharAt(index(b.length())); break;
                    case 2: b.setLength(index(b.length())); break;
                    default: keep(b.substring(index(3), index(b.length())));
                }
            }
            keep(b.toString());
        } finally {
            large.setLength(0);
        }
    }

    static void buffer() {
        switch (below(6)) {
            case 0: buffer.append(text()); break;
            case 1: buffer.append((char) ('a' + below(9))); break;
            case 2: buffer.append(number()); break;
            case 3: buffer.setLength(below(buffer.length() + 1)); break;
            case 4: buffer.setCharAt(index(buffer.length()), 'e'); break;
            default: keep(buffer.toString());
        }
        if (buffer.length() > 200) buffer = new StringBuffer();
    }

    static void fill() {
        int n = size();
        long value = number();
        byte[] bytes = new byte[n];
        char[] chars = letters(), same = chars.clone();
        int[] ints = new int[n], others = new int[n];
        double[] doubles = new double[n], nans = new double[n];
        Arrays.fill(bytes, index(n / 2), n, (byte) value);
        Arrays.fill(chars, chars.length / 2, index(chars.length), (char) value);
        Arrays.fill(ints, index(n), n, (int) value);
        Arrays.fill(doubles, below(2) == 0 ? Double.NaN : value);
        Arrays.fill(nans, Double.longBitsToDouble(-1));
        mix(Arrays.hashCode(ints) * 31 + Arrays.hashCode(doubles));
        mix(Arrays.equals(chars, same));
        mix(Arrays.equals(ints, others));
        mix(Arrays.equals(bytes, new byte[n]));
        mix(Arrays.equals(doubles, nans));
        see(bytes);
        see(chars);
    }

    static void copy() {
        int kind = below(6);
        Object from = array(kind), to = below(3) == 0 ? from : below(3) == 0 ? kept[below(kept.length)] : array(below(5) == 0 ? below(6) : kind);
        System.arraycopy(from, index(4), to, index(4), index(below(4) == 0 ? 80 : 9));
        keep(to);
        keep(from instanceof Object[] ? ((Object[]) from).clone() : kind == 0 ? ((char[]) from).clone() : kind == 1 ? ((byte[]) from).clone() : ((long[]) from).clone());
    }

    static void brief(char c, long n) {
        mix(Character.isLetter(c));
        mix(Character.isWhitespace((int) n));
        mix(Character.toUpperCase(c));
        mix(Character.digit(below(140) - 3, below(40)));
        mix(Long.reverse(n) * 31 + Long.reverseBytes(n));
        mix(Double.doubleToLongBits(Math.pow(n / 7.0, below(9) == 0 ? 3 : 2)));
        mix(Character.valueOf(c) == Character.valueOf(c));
        mix(Long.numberOfLeadingZeros(n) * 100 + Integer.numberOfLeadingZeros((int) n));
        mix(Double.doubleToLongBits(Math.ceil(below(9) == 0 ? n / (double) below(2) : n / 4.0)));
        for (int i = 0; i < 5; i++) {
            double by = below(2) == 0 ? number() / 7.0 : random.nextDouble() * Math.pow(10, below(700) - 350);
            mix(Double.doubleToLongBits((below(2) == 0 ? by * number() : by * random.nextGaussian() * below(1 << below(28))) % by));
        }
        mix(Thread.currentThread().getPriority());
        Object o = kept[below(kept.length)];
        mix(new WeakReference<Object>(o).get() == o);
        mix(System.identityHashCode(o));
        mix(new Object().hashCode());
        mix(types[below(types.length)].isInstance(o));
        mix(o.getClass() == String.class);
        for (Class<?> type : new Class<?>[] {o.getClass(), types[below(types.length)], int[][].class}) {
            see(String.valueOf(type.getSuperclass()));
            see(String.valueOf(type.getComponentType()));
        }
        mix(java.lang.reflect.Array.getLength(o));
    }

    static int sparse(int key) {
        switch (key) {
            case -70000: return 1;
            case -1000: case 0: return 2;
            case 3000: return 3;
            case 9000: key++;
            case Integer.MAX_VALUE: return key;
            default: return -1;
        }
    }

    static void step() {
        String s = text();
        switch (below(15)) {
            case 0: case 1: compare(s); break;
            case 2: int far = below(8800); keep(endless.substring(far, far + size())); keep(s.substring(index(3), index(s.length()))); break;
            case 3: keep(s.toCharArray()); keep(new String(letters(), index(3), index(9))); break;
            case 4: keep(s + letter()); keep(s + text()); keep("n" + (int) number() + s + letter() + number() + (byte) number()); break;
            case 5: keep(String.valueOf(number())); keep(String.valueOf((int) number())); keep(String.valueOf(letter())); keep(s.concat(text()));
                mix(Integer.parseInt(below(9) == 0 ? s : "" + number(), below(9) == 0 ? 16 : 10));
                keep("a,b,,c".split(","));
                break;
            case 6: case 10: build(); break;
            case 11: buffer(); buffer(); break;
            case 12: mix(Long.parseLong("" + number())); keep("" + s + ""); s += (char) below(128); keep(s.toLowerCase()); keep(s.toUpperCase().toLowerCase()); break;
            case 14: fill(); break;
            case 7: case 8: copy(); break;
            case 9: brief(letter(), number()); break;
            default: mix(sparse((below(12) - 2) * 1000));
        }
    }

    public static void main(String[] args) {
        for (int i = 1; ; i++) {
            try {
                step();
            } catch (RuntimeException e) {
                see(e.getClass().getName());
            }
            if (i % 4 == 0) System.out.println(sum);
        }
    }
}
