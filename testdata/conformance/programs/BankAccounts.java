import java.util.*;

/** Posts transfers to accounts, and files a statement for each account every month. */
public class BankAccounts {
    static class Entry {
        final long cents;
        final char[] reference = new char[60];

        Entry(long cents) { this.cents = cents; }
    }

    static class Account {
        List<Entry> entries = new ArrayList<>();
        final List<long[]> statements = new ArrayList<>();
    }

    public static void main(String[] args) {
        Random random = new Random(77);
        Account[] accounts = new Account[800];
        for (int i = 0; i < accounts.length; i++) accounts[i] = new Account();
        for (int month = 1; month <= 24; month++) {
            for (int i = 0; i < 14000; i++) {
                long cents = random.nextInt(50000);
                accounts[random.nextInt(800)].entries.add(new Entry(cents));
                accounts[random.nextInt(800)].entries.add(new Entry(-cents));
            }
            for (Account account : accounts) {
                long[] statement = new long[account.entries.size()];
                for (int i = 0; i < statement.length; i++) statement[i] = account.entries.get(i).cents;
                account.statements.add(statement);
                account.entries = new ArrayList<>();
            }
            if (month % 6 == 0) System.out.println("closed month " + month);
        }
    }
}
