import java.math.*;
import java.text.NumberFormat;
import java.time.LocalDate;
import java.util.*;

public class BankLedger {
    static class InsufficientFundsException extends Exception {
        InsufficientFundsException(BigDecimal missing) { super("Short by " + missing); }
    }

    sealed interface Entry {
        record Deposit(LocalDate on, BigDecimal amount) implements Entry {}
        record Withdrawal(LocalDate on, BigDecimal amount) implements Entry {}
        record Interest(LocalDate on, BigDecimal yearlyRate) implements Entry {}
    }

    static BigDecimal apply(BigDecimal balance, Entry entry) throws InsufficientFundsException {
        return switch (entry) {
            case Entry.Deposit(var on, var amount) -> balance.add(amount);
            case Entry.Withdrawal w when w.amount().compareTo(balance) > 0 -> throw new InsufficientFundsException(w.amount().subtract(balance));
            case Entry.Withdrawal w -> balance.subtract(w.amount());
            case Entry.Interest(var on, var rate) -> balance.add(balance.multiply(rate).divide(BigDecimal.valueOf(12), 2, RoundingMode.HALF_EVEN));
        };
    }

    public static void main(String[] args) {
        LocalDate start = LocalDate.of(2024, 1, 15);
        List<Entry> entries = List.of(new Entry.Deposit(start, new BigDecimal("1500.00")), new Entry.Withdrawal(start.plusDays(3), new BigDecimal("249.99")),
                new Entry.Interest(start.withDayOfMonth(start.lengthOfMonth()), new BigDecimal("0.035")), new Entry.Withdrawal(start.plusMonths(1), new BigDecimal("5000")));
        NumberFormat money = NumberFormat.getCurrencyInstance(Locale.US);
        BigDecimal balance = BigDecimal.ZERO;
        for (Entry entry : entries) {
            try {
                balance = apply(balance, entry);
                System.out.printf("%-12s %12s%n", entry.getClass().getSimpleName(), money.format(balance));
            } catch (InsufficientFundsException e) {
                System.out.println("Refused " + entry + ": " + e.getMessage());
                e.printStackTrace(System.out);
            }
        }
    }
}
