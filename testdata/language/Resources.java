public class Resources {
    record Door(String name, boolean jams) implements AutoCloseable {
        Door { System.out.println("open " + name); }

        @Override
        public void close() {
            System.out.println("close " + name);
            if (jams) throw new IllegalStateException(name);
        }
    }

    static String leaveEarly() {
        Door existing = new Door("existing", false);
        try (existing; Door none = null; var last = new Door("last", false);) {
            return last.name();
        }
    }

    public static void main(String[] args) {
        System.out.println(leaveEarly());
        for (boolean fail : new boolean[] {true, false}) {
            try (Door a = new Door("a", true); Door b = new Door("b", true)) {
                if (fail) throw new RuntimeException("body");
            } catch (RuntimeException e) {
                System.out.println("caught " + e.getMessage() + java.util.Arrays.toString(e.getSuppressed()));
            } finally {
                System.out.println("finally");
            }
        }
    }
}
