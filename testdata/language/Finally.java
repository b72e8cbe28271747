public class Finally {
    static StringBuilder log = new StringBuilder();

    static int keepsValue() {
        int x = 1;
        try { return x; } finally { x = 2; log.append("a"); }
    }

    @SuppressWarnings("finally")
    static int overrides() {
        try { throw new Error(); } finally { return 3; }
    }

    static long nested() {
        for (int i = 0; ; i++) {
            try {
                try {
                    if (i == 0) continue;
                    if (i == 1) throw new IllegalStateException();
                    if (i == 3) return 4L;
                } catch (IllegalStateException e) {
                    log.append("c");
                    continue;
                } finally {
                    try { log.append(10 / i); } catch (ArithmeticException e) { log.append("z"); }
                }
            } finally {
                log.append("|");
            }
        }
    }

    static void notCaughtByItsOwnTry() {
        try {
            return;
        } catch (RuntimeException e) {
            log.append("wrong");
        } finally {
            if (log != null) throw new RuntimeException("from finally");
        }
    }

    public static void main(String[] args) {
        System.out.println(keepsValue() + " " + overrides() + " " + nested());
        try { notCaughtByItsOwnTry(); } catch (RuntimeException e) { log.append(e.getMessage()); }
        try {} catch (Error e) { log.append("never"); } finally { log.append("."); }
        System.out.println(log);
    }
}
