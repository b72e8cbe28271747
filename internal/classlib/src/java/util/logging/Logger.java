package java.util.logging;

import heaptest.VM;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** It holds its parent, which holds it only weakly. As configured by default, records of INFO and above go to standard error. */
public class Logger {
    public static final String GLOBAL_LOGGER_NAME = "global";

    private final String name;
    private final CopyOnWriteArrayList<Handler> handlers = new CopyOnWriteArrayList<Handler>();
    private Logger parent;
    ArrayList<LogManager.LoggerWeakRef> kids;
    private Level levelObject;
    private Filter filter;
    private boolean useParentHandlers = true;
    // These, for resource bundles, only take their room.
    private Object manager, loggerBundle, catalog, catalogName, catalogLocale, callersClassLoaderRef;

    protected Logger(String name, String resourceBundleName) {
        if (resourceBundleName != null) throw VM.notSimulated("a Logger with a resource bundle");
        this.name = name;
    }

    private static LogManager manager() { return LogManager.getLogManager(); }
    public static Logger getGlobal() { return manager().global; }

    public static Logger getLogger(String name) {
        Logger known = manager().getLogger(name);
        if (known != null) return known;
        Logger fresh = new Logger(name, null);
        return manager().addLogger(fresh) ? fresh : getLogger(name);
    }

    public static Logger getAnonymousLogger() {
        manager().dropDead();
        Logger logger = new Logger(null, null);
        logger.setParent(manager().rootLogger);
        return logger;
    }

    public void setParent(Logger adopter) {
        synchronized (manager()) {
            LogManager.LoggerWeakRef ref = null;
            for (int i = 0; parent != null && ref == null; i++) if (parent.kids.get(i).get() == this) ref = parent.kids.remove(i);
            if (ref == null) ref = manager().new LoggerWeakRef(this);
            if (adopter.kids == null) adopter.kids = new ArrayList<LogManager.LoggerWeakRef>(2);
            adopter.kids.add(ref);
            ref.parentRef = new WeakReference<Logger>(parent = adopter);
        }
    }

    /** The root's console handler is made when it is first needed. */
    private List<Handler> handlers() {
        if (this == manager().rootLogger && !manager().initializedGlobalHandlers) {
            manager().initializedGlobalHandlers = true;
            handlers.add(new ConsoleHandler());
        }
        return handlers;
    }

    public String getName() { return name; }
    public Logger getParent() { return parent; }
    public Level getLevel() { return levelObject; }
    public void setLevel(Level level) { levelObject = level; }
    public Filter getFilter() { return filter; }
    public void setFilter(Filter filter) { this.filter = filter; }
    public boolean getUseParentHandlers() { return useParentHandlers; }
    public void setUseParentHandlers(boolean useParentHandlers) { this.useParentHandlers = useParentHandlers; }
    public void addHandler(Handler handler) { handlers().add(Objects.requireNonNull(handler)); }
    public void removeHandler(Handler handler) { handlers().remove(handler); }
    public Handler[] getHandlers() { return handlers().toArray(new Handler[0]); }

    static boolean passes(Level asked, Level least) { return asked.intValue() >= least.intValue() && least.intValue() != Integer.MAX_VALUE; }

    public boolean isLoggable(Level asked) {
        Logger decider = this;
        while (decider != null && decider.levelObject == null) decider = decider.parent;
        return passes(asked, decider == null ? Level.INFO : decider.levelObject);
    }

    public void log(LogRecord record) {
        if (!isLoggable(record.getLevel()) || filter != null && !filter.isLoggable(record)) return;
        for (Logger logger = this; logger != null; logger = logger.useParentHandlers ? logger.parent : null) {
            for (Handler handler : logger.handlers()) handler.publish(record);
        }
    }

    private void log(Level level, String type, String method, String message, Object[] parameters, Throwable thrown) {
        if (!isLoggable(level)) return;
        LogRecord record = new LogRecord(level, message);
        record.setLoggerName(name);
        record.setParameters(parameters);
        record.setThrown(thrown);
        if (type != null) record.setSourceClassName(type);
        if (type != null) record.setSourceMethodName(method);
        log(record);
    }

    public void log(Level level, String message) { log(level, null, null, message, null, null); }
    public void log(Level level, String message, Object parameter) { if (isLoggable(level)) log(level, message, new Object[] {parameter}); }
    public void log(Level level, String message, Object[] parameters) { log(level, null, null, message, parameters, null); }
    public void log(Level level, String message, Throwable thrown) { log(level, null, null, message, null, thrown); }
    public void log(Level level, Supplier<String> message) { if (isLoggable(level)) log(level, message.get()); }
    public void log(Level level, Throwable thrown, Supplier<String> message) { if (isLoggable(level)) log(level, message.get(), thrown); }
    public void logp(Level level, String type, String method, String message) { log(level, type, method, message, null, null); }
    public void logp(Level level, String type, String method, String message, Throwable thrown) { log(level, type, method, message, null, thrown); }
    public void logp(Level level, String type, String method, String message, Object parameter) { logp(level, type, method, message, new Object[] {parameter}); }
    public void logp(Level level, String type, String method, String message, Object[] parameters) { log(level, type, method, message, parameters, null); }
    public void logp(Level level, String type, String method, Supplier<String> message) { if (isLoggable(level)) logp(level, type, method, message.get()); }
    public void logp(Level level, String type, String method, Throwable thrown, Supplier<String> message) { if (isLoggable(level)) logp(level, type, method, message.get(), thrown); }
    public void entering(String type, String method) { logp(Level.FINER, type, method, "ENTRY"); }
    public void exiting(String type, String method) { logp(Level.FINER, type, method, "RETURN"); }
    public void exiting(String type, String method, Object result) { logp(Level.FINER, type, method, "RETURN {0}", result); }
    public void entering(String type, String method, Object parameter) { entering(type, method, new Object[] {parameter}); }

    public void entering(String type, String method, Object[] parameters) {
        StringBuilder message = new StringBuilder("ENTRY");
        for (int i = 0; parameters != null && i < parameters.length; i++) message.append(" {").append(i).append('}');
        logp(Level.FINER, type, method, message.toString(), parameters);
    }

    public void throwing(String type, String method, Throwable thrown) { logp(Level.FINER, type, method, "THROW", thrown); }
    public void severe(String message) { log(Level.SEVERE, message); }
    public void warning(String message) { log(Level.WARNING, message); }
    public void info(String message) { log(Level.INFO, message); }
    public void config(String message) { log(Level.CONFIG, message); }
    public void fine(String message) { log(Level.FINE, message); }
    public void finer(String message) { log(Level.FINER, message); }
    public void finest(String message) { log(Level.FINEST, message); }
    public void severe(Supplier<String> message) { log(Level.SEVERE, message); }
    public void warning(Supplier<String> message) { log(Level.WARNING, message); }
    public void info(Supplier<String> message) { log(Level.INFO, message); }
    public void config(Supplier<String> message) { log(Level.CONFIG, message); }
    public void fine(Supplier<String> message) { log(Level.FINE, message); }
    public void finer(Supplier<String> message) { log(Level.FINER, message); }
    public void finest(Supplier<String> message) { log(Level.FINEST, message); }
}
