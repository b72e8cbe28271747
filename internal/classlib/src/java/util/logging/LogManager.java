package java.util.logging;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Loggers are held weakly. The tree of their dotted names is never pruned, and a dead logger's entry goes when another is added. */
public class LogManager {
    static final class LogNode {
        HashMap<String, LogNode> children;
        LoggerWeakRef loggerRef;
        LogNode parent;
        Object context; // only takes its room

        Logger logger() { return loggerRef == null ? null : loggerRef.get(); }

        /** Gives the nearest loggers below a new parent. */
        void adopt(Logger above) {
            if (children == null) return;
            for (LogNode child : children.values()) {
                if (child.logger() == null) child.adopt(above);
                else child.logger().setParent(above);
            }
        }
    }

    final class LoggerWeakRef extends WeakReference<Logger> {
        private final String name;
        private LogNode node;
        WeakReference<Logger> parentRef;

        LoggerWeakRef(Logger logger) {
            super(logger, loggerRefQueue);
            name = logger.getName();
        }

        void dispose() {
            if (name != null) namedLoggers.remove(name, this);
            if (node != null && node.loggerRef == this) node.loggerRef = null;
            Logger parent = parentRef == null ? null : parentRef.get();
            if (parent != null) parent.kids.remove(this);
            node = null;
            parentRef = null;
        }
    }

    private static final LogManager manager = new LogManager();

    private final ReferenceQueue<Logger> loggerRefQueue = new ReferenceQueue<Logger>();
    private final Map<String, LoggerWeakRef> namedLoggers = new ConcurrentHashMap<String, LoggerWeakRef>();
    private final LogNode root = new LogNode();
    final Logger rootLogger = new Logger("", null), global = new Logger("global", null);
    boolean initializedGlobalHandlers;

    static {
        manager.rootLogger.setLevel(Level.INFO);
        manager.addLogger(manager.rootLogger);
        manager.addLogger(manager.global);
    }

    private LogManager() {}

    public static LogManager getLogManager() { return manager; }
    public Enumeration<String> getLoggerNames() { return Collections.enumeration(namedLoggers.keySet()); }

    public Logger getLogger(String name) {
        LoggerWeakRef ref = namedLoggers.get(name);
        return ref == null ? null : ref.get();
    }

    final synchronized void dropDead() {
        for (int left = 400; left > 0 && loggerRefQueue.poll() instanceof LoggerWeakRef dead; left--) dead.dispose();
    }

    private LogNode nodeOf(String name) {
        LogNode node = root;
        for (int from = 0, to; from < name.length(); from = to + 1) {
            to = name.indexOf('.', from + 1);
            if (to < 0) to = name.length();
            String part = name.substring(from, to);
            if (node.children == null) node.children = new HashMap<String, LogNode>();
            LogNode child = node.children.get(part);
            if (child == null) node.children.put(part, child = new LogNode());
            child.parent = node;
            node = child;
        }
        return node;
    }

    public synchronized boolean addLogger(Logger logger) {
        dropDead();
        if (getLogger(logger.getName()) != null) return false;
        LoggerWeakRef ref = new LoggerWeakRef(logger), dead = namedLoggers.put(logger.getName(), ref);
        if (dead != null) dead.dispose();
        LogNode above = (ref.node = nodeOf(logger.getName())).parent;
        ref.node.loggerRef = ref;
        while (above != null && above.logger() == null) above = above.parent;
        if (above != null) logger.setParent(above.logger());
        ref.node.adopt(logger);
        return true;
    }

    public void reset() {
        initializedGlobalHandlers = true;
        for (LoggerWeakRef ref : namedLoggers.values()) {
            Logger logger = ref.get();
            if (logger == null) continue;
            for (Handler handler : logger.getHandlers()) {
                logger.removeHandler(handler);
                handler.close();
            }
            logger.setLevel(logger == rootLogger ? Level.INFO : null);
        }
    }
}
