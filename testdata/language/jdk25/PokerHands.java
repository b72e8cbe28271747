enum Suit { CLUBS, DIAMONDS, HEARTS, SPADES }
record Card(int rank, Suit suit) {
    public String toString() { return "23456789TJQKA".charAt(rank) + suit.name().substring(0, 1).toLowerCase(); }
}

String judge(List<Card> hand) {
    var groups = hand.stream().collect(Collectors.groupingBy(Card::rank, Collectors.counting())).values().stream().sorted(Comparator.reverseOrder()).map(String::valueOf).collect(Collectors.joining());
    if (hand.stream().map(Card::suit).distinct().count() == 1) return "flush";
    return switch (groups) {
        case "41" -> "four of a kind";
        case "32" -> "full house";
        case "311" -> "three of a kind";
        case String s when s.startsWith("2") -> s.length() == 3 ? "two pairs" : "pair";
        default -> "high card";
    };
}

void main() {
    var deck = Arrays.stream(Suit.values()).flatMap(suit -> IntStream.range(0, 13).mapToObj(rank -> new Card(rank, suit))).collect(Collectors.toCollection(ArrayList::new));
    RandomGenerator random = new SplittableRandom(52);
    var tally = new TreeMap<String, Integer>();
    for (int round = 0; round < 300; round++) {
        Collections.shuffle(deck, random);
        var hand = deck.subList(0, 5);
        if (round < 3) IO.println(hand + " " + judge(hand));
        tally.compute(judge(hand), (_, n) -> n == null ? 1 : n + 1);
    }
    IO.println(tally);
}
