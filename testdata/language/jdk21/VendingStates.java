import java.util.*;
import java.util.function.*;
import java.util.logging.*;

public class VendingStates {
    private static final Logger LOG = Logger.getLogger(VendingStates.class.getName());

    enum Event { COIN, SELECT, REFUND }

    enum State implements Function<Event, State> {
        IDLE { public State apply(Event e) { return e == Event.COIN ? PAID : this; } },
        PAID { public State apply(Event e) { return switch (e) { case SELECT -> VENDING; case REFUND -> IDLE; case COIN -> this; }; } },
        VENDING { public State apply(Event e) { throw new UnsupportedOperationException(name() + " ignores " + e); } }
    }

    public static void main(String[] args) {
        LOG.setUseParentHandlers(false);
        LOG.setLevel(Level.FINE);
        LOG.addHandler(new Handler() {
            @Override public void publish(LogRecord r) { System.out.println(r.getLevel() + " " + r.getSourceMethodName() + ": " + new SimpleFormatter().formatMessage(r)); }
            @Override public void flush() {}
            @Override public void close() {}
        });
        List<BiConsumer<State, State>> listeners = new ArrayList<>();
        EnumMap<State, Integer> visits = new EnumMap<>(State.class);
        listeners.add((from, to) -> LOG.log(Level.INFO, "{0} -> {1}", new Object[] {from, to}));
        listeners.add((from, to) -> visits.merge(to, 1, Integer::sum));
        LOG.entering("VendingStates", "main", args);
        State state = State.IDLE;
        for (String name : "select coin refund coin select coin kick".split(" ")) {
            try {
                State from = state, to = state = state.apply(Event.valueOf(name.toUpperCase(Locale.ROOT)));
                listeners.forEach(l -> l.accept(from, to));
            } catch (RuntimeException e) {
                LOG.warning(e::getMessage);
            }
        }
        System.out.println(visits + " " + EnumSet.complementOf(EnumSet.of(state)) + " " + state.getClass().getName());
    }
}
