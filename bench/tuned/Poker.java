//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/** Deals hands of five cards, and counts each kind. */
public class Poker {
    enum Suit { CLUBS, DIAMONDS, HEARTS, SPADES }

    enum Kind { HIGH_CARD, PAIR, TWO_PAIRS, THREE, STRAIGHT, FLUSH, FULL_HOUSE, FOUR, STRAIGHT_FLUSH }

    record Card(int rank, Suit suit) {}

    static Kind judge(List<Card> hand) {
        TreeMap<Integer, Integer> ranks = new TreeMap<>();
        Set<Suit> suits = EnumSet.noneOf(Suit.class);
        for (Card card : hand) {
            ranks.merge(card.rank(), 1, Integer::sum);
            suits.add(card.suit());
        }
        int most = Collections.max(ranks.values());
        return switch (ranks.size()) {
            case 2 -> most == 4 ? Kind.FOUR : Kind.FULL_HOUSE;
            case 3 -> most == 3 ? Kind.THREE : Kind.TWO_PAIRS;
            case 4 -> Kind.PAIR;
            default -> {
                boolean straight = ranks.lastKey() - ranks.firstKey() == 4 || ranks.lastKey() == 14 && ranks.lowerKey(14) == 5;
                if (suits.size() == 1) {
                    yield straight ? Kind.STRAIGHT_FLUSH : Kind.FLUSH;
                }
                yield straight ? Kind.STRAIGHT : Kind.HIGH_CARD;
            }
        };
    }

    public static void main(String[] args) {
        List<Card> deck = new ArrayList<>();
        for (Suit suit : Suit.values()) {
            for (int rank = 2; rank <= 14; rank++) {
                deck.add(new Card(rank, suit));
            }
        }
        Random random = new Random(10);
        Map<Kind, Integer> counts = new EnumMap<>(Kind.class);
        for (int deal = 0; deal < 80000; deal++) {
            Collections.shuffle(deck, random);
            for (int first = 0; first + 5 <= deck.size(); first += 5) {
                counts.merge(judge(deck.subList(first, first + 5)), 1, Integer::sum);
            }
        }
        counts.forEach((kind, count) -> System.out.printf("%-15s%7d%n", kind, count));
    }
}
