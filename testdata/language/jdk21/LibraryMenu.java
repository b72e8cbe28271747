import java.text.*;
import java.util.*;

public class LibraryMenu {
    static abstract class Loanable {
        private static int nextId = 100;
        final int id = nextId++;
        final String title;
        Date due;

        Loanable(String title) { this.title = title; }
        abstract int loanDays();
    }

    static class Book extends Loanable { Book(String title) { super(title); } int loanDays() { return 21; } }
    static class Film extends Loanable { Film(String title) { super(title); } int loanDays() { return 7; } }

    public static void main(String[] args) throws ParseException {
        Vector<Loanable> shelf = new Vector<>(List.of(new Book("Dune"), new Film("Alien")));
        SimpleDateFormat dates = new SimpleDateFormat("dd-MM-yyyy");
        Scanner in = new Scanner("1 100 20-12-2023\n1 101 25-02-2024\nlist\n2\n1 7 01-01-2024\n0\n");
        while (true) {
            int choice;
            try {
                choice = in.nextInt();
            } catch (InputMismatchException e) {
                System.out.println("Not a number: " + in.nextLine().trim());
                continue;
            }
            if (choice == 0) break;
            if (choice == 2) {
                for (Enumeration<Loanable> e = shelf.elements(); e.hasMoreElements(); ) {
                    Loanable item = e.nextElement();
                    System.out.println(MessageFormat.format("#{0} {1} is due {2,date,full}", item.id, item.title, item.due));
                }
                continue;
            }
            int id = in.nextInt();
            Calendar calendar = Calendar.getInstance();
            calendar.setTime(dates.parse(in.next()));
            shelf.stream().filter(item -> item.id == id).findAny().ifPresentOrElse(item -> {
                calendar.add(Calendar.DAY_OF_MONTH, item.loanDays());
                item.due = calendar.getTime();
                System.out.println(item.title + " until " + dates.format(item.due) + ", week " + calendar.get(Calendar.WEEK_OF_YEAR));
            }, () -> System.out.println("No item " + id));
        }
        in.close();
    }
}
