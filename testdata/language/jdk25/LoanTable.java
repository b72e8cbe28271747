record Fraction(BigInteger top, BigInteger bottom) {
    Fraction {
        if (bottom.signum() == 0) throw new ArithmeticException("zero denominator");
        var common = top.gcd(bottom);
        top = top.divide(common);
        bottom = bottom.divide(common);
    }

    Fraction plus(Fraction o) { return new Fraction(top.multiply(o.bottom).add(o.top.multiply(bottom)), bottom.multiply(o.bottom)); }
}

void main() {
    double balance = 250_000, rate = 0.0475 / 12, payment = balance * rate / (1 - Math.pow(1 + rate, -360));
    System.out.printf("Payment: $%,.2f%n%5s %12s %14s%n%s%n", payment, "Year", "Interest", "Balance", "-".repeat(33));
    for (int year = 1; year <= 30; year++) {
        double interest = 0;
        for (int month = 0; month < 12; month++) {
            interest += balance * rate;
            balance += balance * rate - payment;
        }
        if (year % 10 == 0 || year == 1) System.out.printf("%5d %,12.2f %,14.2f%n", year, interest, Math.abs(balance));
    }
    var compact = NumberFormat.getCompactNumberInstance(Locale.US, NumberFormat.Style.SHORT);
    compact.setMaximumFractionDigits(1);
    IO.println(compact.format(payment * 360) + " " + new DecimalFormat("0.###E0").format(payment * 360) + " " + String.format("%.3e|%g", rate, rate));
    var harmonic = IntStream.rangeClosed(1, 25).mapToObj(n -> new Fraction(BigInteger.ONE, BigInteger.valueOf(n))).reduce(Fraction::plus).get();
    IO.println(harmonic + " = " + new BigDecimal(harmonic.top()).divide(new BigDecimal(harmonic.bottom()), new MathContext(20)));
}
