package java.text;

public class ChoiceFormat extends NumberFormat {
    private final double[] limits;
    private final String[] texts;

    public ChoiceFormat(double[] limits, String[] texts) {
        if (limits.length != texts.length) throw new IllegalArgumentException("Array and limit arrays must be of the same length.");
        this.limits = limits.clone();
        this.texts = texts.clone();
    }

    public ChoiceFormat(String pattern) {
        texts = pattern.split("\\|");
        limits = new double[texts.length];
        for (int i = 0; i < texts.length; i++) {
            if (!texts[i].matches("\\s*-?\\d+(\\.\\d*)?\\s*[#<][^']*")) heaptest.VM.notSimulated("the ChoiceFormat pattern \"" + pattern + "\"");
            String limit = texts[i].split("[#<]", 2)[0];
            limits[i] = texts[i].charAt(limit.length()) == '<' ? Math.nextUp(Double.parseDouble(limit)) : Double.parseDouble(limit);
            texts[i] = texts[i].substring(limit.length() + 1);
        }
    }

    public String format(double number) {
        int reached = 0;
        while (reached < limits.length && number >= limits[reached]) reached++;
        return texts[Math.max(reached - 1, 0)];
    }

    public String format(long number) { return format((double) number); }

    public String format(Object value) {
        if (value instanceof Number number) return format(number.doubleValue());
        throw new IllegalArgumentException("Cannot format given Object as a Number");
    }

    public Number parse(String text, ParsePosition position) { throw heaptest.VM.notSimulated("parsing with a ChoiceFormat"); }
}
