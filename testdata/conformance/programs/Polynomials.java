/** Adds sparse polynomials, which are linked lists of terms. */
public class Polynomials {
    static class Term {
        final int power;
        final double factor;
        Term next;

        Term(int power, double factor) {
            this.power = power;
            this.factor = factor;
        }
    }

    static Term plus(Term a, Term b) {
        Term head = null, last = null;
        while (a != null || b != null) {
            int power = Math.min(a == null ? Integer.MAX_VALUE : a.power, b == null ? Integer.MAX_VALUE : b.power);
            double factor = 0;
            if (a != null && a.power == power) {
                factor += a.factor;
                a = a.next;
            }
            if (b != null && b.power == power) {
                factor += b.factor;
                b = b.next;
            }
            Term term = new Term(power, factor);
            if (last == null) head = term;
            else last.next = term;
            last = term;
        }
        return head;
    }

    public static void main(String[] args) {
        Term[] sums = new Term[60];
        for (int step = 0; step < 1200; step++) {
            Term series = null;
            for (int power = 5000; power >= 0; power -= 3 + step % 17) {
                Term term = new Term(power, 1.0 / (step + 1));
                term.next = series;
                series = term;
            }
            sums[step % 60] = plus(sums[step % 60], series);
        }
        System.out.printf("constant term %.4f%n", sums[0].factor);
    }
}
