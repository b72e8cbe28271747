package java.text;

import java.math.BigDecimal;

/** Thousands to trillions, in English. */
public final class CompactNumberFormat extends NumberFormat {
    private final String[] units;

    CompactNumberFormat(Style style) { units = (style == Style.SHORT ? ",K,M,B,T" : ", thousand, million, billion, trillion").split(","); }

    public String format(long number) { return format(BigDecimal.valueOf(number)); }

    public String format(double number) { return Double.isFinite(number) ? format(BigDecimal.valueOf(number)) : getInstance().format(number); }

    public String format(Object value) {
        if (!(value instanceof Number)) throw new IllegalArgumentException("Cannot format " + value.getClass().getName() + " as a number");
        BigDecimal number = new BigDecimal(value.toString());
        int last = units.length - 1, unit = Math.min((number.setScale(0, rounding).precision() - 1) / 3, last);
        //#if Library.CompactNumbersCarry
        // The quotient has the places that the number has as a double.
        if (unit > 0 && unit < last && BigDecimal.valueOf(number.doubleValue()).divide(BigDecimal.TEN.pow(3 * unit), rounding).abs().doubleValue() == 1000) unit++;
        //#endif
        NumberFormat digits = new DecimalFormat();
        digits.leastPlaces = leastPlaces;
        digits.mostPlaces = mostPlaces;
        digits.grouped = grouped;
        digits.rounding = rounding;
        return digits.format(number.movePointLeft(3 * unit)) + units[unit];
    }

    public Number parse(String text, ParsePosition position) { throw heaptest.VM.notSimulated("parsing a compact number"); }
}
