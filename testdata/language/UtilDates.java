import java.math.*;
import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;
public class UtilDates {
    static class InsufficientFundsException extends Exception {
        private static final long serialVersionUID = 1L;
        InsufficientFundsException(String m) { super(m); }
    }
    record Tx(LocalDate day, BigDecimal amount) {}
    private BigDecimal balance = BigDecimal.ZERO;
    private final List<Tx> history = new ArrayList<>();
    void add(LocalDate d, String a) throws InsufficientFundsException {
        BigDecimal next = balance.add(new BigDecimal(a));
        if (next.signum() < 0) throw new InsufficientFundsException("short by " + next.abs().toPlainString());
        balance = next; history.add(new Tx(d, new BigDecimal(a)));
    }
    public static void main(String[] args) throws Exception {
        UtilDates b = new UtilDates();
        LocalDate d = LocalDate.of(2024, Month.JANUARY, 31);
        b.add(d, "100.50"); b.add(d.plusMonths(1), "-20.25"); b.add(d.with(TemporalAdjusters.firstDayOfNextMonth()), "3");
        for (Tx t : b.history) System.out.println(t.day().format(DateTimeFormatter.ofPattern("EEE, dd MMM yyyy")) + " " + t.amount().setScale(1, RoundingMode.HALF_EVEN));
        System.out.println(ChronoUnit.DAYS.between(d, LocalDate.parse("2024-12-25")));
        System.out.println(b.balance.divide(BigDecimal.valueOf(7), MathContext.DECIMAL64));
        ZonedDateTime z = d.atStartOfDay(ZoneOffset.UTC);
        System.out.println(z + " " + z.toInstant().toEpochMilli());
        b.add(d, "-1000");
    }
}
