String slug(String title) {
    return Normalizer.normalize(title, Normalizer.Form.NFD).replaceAll("\\p{InCombiningDiacriticalMarks}+", "").toLowerCase().replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
}

String caesar(String text, int shift) {
    return text.chars().map(c -> Character.isLetter(c) && c < 128 ? (c & 96) + ((c & 31) - 1 + shift) % 26 + 1 : c).collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append).toString();
}

void main() {
    IO.println(slug("  Crème Brûlée: 10 Façons! "));
    IO.println(caesar("Hello, World", 13));
    var lines = new ArrayList<>(List.of(new StringJoiner(" ")));
    for (var words = new StringTokenizer("Programs must be written for people to read, and only incidentally for machines"); words.hasMoreTokens(); ) {
        var word = words.nextToken();
        if (lines.getLast().length() + word.length() >= 24) lines.add(new StringJoiner(" "));
        lines.getLast().add(word);
    }
    lines.forEach(line -> IO.println("|%-24s|".formatted(line)));
    var greeting = "héllo 👋🏽";
    IO.println(greeting.length() + " chars, " + greeting.codePoints().count() + " code points, " + greeting.getBytes(StandardCharsets.UTF_8).length + " bytes");
    greeting.codePoints().skip(5).forEach(c -> IO.println("U+%04X emoji=%b".formatted(c, Character.isEmoji(c))));
    IO.println(new StringBuilder(greeting).reverse() + " " + URLEncoder.encode(greeting, StandardCharsets.UTF_8));
    IO.println(Stream.of("listen", "silent", "google", "enlist").collect(Collectors.groupingBy(w -> w.chars().sorted().mapToObj(Character::toString).collect(Collectors.joining()))).values());
}
