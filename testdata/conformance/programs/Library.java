import java.util.*;

/** Lends books to members, and keeps a record of every loan that has ended. */
public class Library {
    static class Book {
        final String title;
        final char[] summary = new char[300];

        Book(String title) { this.title = title; }
    }

    static class Loan {
        final Book book;
        final String member;
        final byte[] receipt = new byte[700];

        Loan(Book book, String member) {
            this.book = book;
            this.member = member;
        }
    }

    public static void main(String[] args) {
        Random random = new Random(12);
        List<Book> shelves = new ArrayList<>();
        for (int i = 0; i < 5000; i++) shelves.add(new Book("Volume " + i));
        Map<String, Loan> lent = new HashMap<>();
        List<Loan> history = new ArrayList<>();
        for (int visit = 0; visit < 120000; visit++) {
            String member = "member-" + random.nextInt(3000);
            Loan ended = lent.put(member, new Loan(shelves.get(random.nextInt(shelves.size())), member));
            if (ended != null && visit % 10 == 0) history.add(ended);
        }
        System.out.println("lent " + lent.size() + ", on record " + history.size());
    }
}
