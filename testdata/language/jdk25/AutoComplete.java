static class Trie implements Iterable<String> {
    final NavigableMap<Character, Trie> children = new TreeMap<>();
    String word;

    void add(String text) {
        Trie at = this;
        for (char c : text.toCharArray()) at = at.children.computeIfAbsent(c, _ -> new Trie());
        at.word = text;
    }

    Optional<Trie> below(String prefix) {
        return prefix.isEmpty() ? Optional.of(this) : Optional.ofNullable(children.get(prefix.charAt(0))).flatMap(t -> t.below(prefix.substring(1)));
    }

    Stream<String> words() { return Stream.concat(Stream.ofNullable(word), children.values().stream().flatMap(Trie::words)); }
    public Iterator<String> iterator() { return words().iterator(); }
}

int distance(String a, String b) {
    int[][] d = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++)
        for (int j = 0; j <= b.length(); j++)
            d[i][j] = i * j == 0 ? i + j : Math.min(d[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1), 1 + Math.min(d[i - 1][j], d[i][j - 1]));
    return d[a.length()][b.length()];
}

void main() {
    var trie = new Trie();
    Stream.of("stream", "string", "strong", "static", "switch", "super").forEach(trie::add);
    for (var typed : List.of("str", "su", "swatch")) {
        IO.println(typed + ": " + trie.below(typed).map(t -> t.words().toList())
                .or(() -> StreamSupport.stream(trie.spliterator(), false).min(Comparator.comparingInt(w -> distance(w, typed))).map(w -> List.of(w + "?"))).orElseThrow());
    }
    var sorted = new TreeSet<String>();
    trie.forEach(sorted::add);
    IO.println(sorted.subSet("str", "sts") + " " + sorted.floor("t") + " " + sorted.descendingSet().headSet("strong", true));
}
