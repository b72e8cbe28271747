public class Polynomials {
    static final class Poly {
        final long[] terms;
        Poly(long... terms) { this.terms = terms; }

        Poly times(Poly o) {
            long[] product = new long[terms.length + o.terms.length - 1];
            for (int i = 0; i < terms.length; i++) for (int j = 0; j < o.terms.length; j++) product[i + j] += terms[i] * o.terms[j];
            return new Poly(product);
        }
    }

    public static void main(String[] args) {
        long middles = 0;
        for (int i = 0; i < 150000; i++) {
            Poly p = new Poly(1);
            for (int root = 1; root <= 8; root++) p = p.times(new Poly(-root - i % 3, 1));
            middles += p.terms[4];
        }
        System.out.println(middles);
    }
}
