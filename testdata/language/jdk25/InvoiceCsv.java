record Line(String product, int quantity, BigDecimal price) {
    static Line parse(String row) {
        String[] cells = row.split(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)");
        return new Line(cells[0].replace("\"", ""), Integer.parseInt(cells[1].strip()), new BigDecimal(cells[2]));
    }

    BigDecimal total() { return price.multiply(BigDecimal.valueOf(quantity)); }
}

void main() throws IOException {
    var csv = "product,quantity,price\n\"Bolts, M6\",1200,0.035\nDrill,2,1149.90\nGlue,two,4.50\n";
    var lines = new ArrayList<Line>();
    try (var reader = new LineNumberReader(new StringReader(csv))) {
        reader.readLine();
        for (String row; (row = reader.readLine()) != null; ) {
            try {
                lines.add(Line.parse(row));
            } catch (NumberFormatException e) {
                IO.println("line " + reader.getLineNumber() + ": " + e.getMessage());
            }
        }
    }
    var total = lines.stream().map(Line::total).reduce(BigDecimal.ZERO, BigDecimal::add).multiply(new BigDecimal("1.19")).setScale(2, RoundingMode.HALF_UP);
    IO.println(lines);
    for (var locale : List.of(Locale.US, Locale.GERMANY, Locale.JAPAN, Locale.of("en", "IN"), Locale.of("da", "DK"))) {
        IO.println(locale.getDisplayCountry() + ": " + NumberFormat.getCurrencyInstance(locale).format(total) + " " + Currency.getInstance(locale));
    }
}
