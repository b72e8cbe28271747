package java.lang;

import heaptest.Shutdown;

public class Runtime {
    private static final Runtime CURRENT = new Runtime();

    private Runtime() {}

    public static Runtime getRuntime() {
        return CURRENT;
    }

    public native long totalMemory();

    public native long freeMemory();

    public native long maxMemory();

    public native int availableProcessors();

    public native void gc();

    public void runFinalization() {
        java.lang.ref.Finalizer.runAll();
    }

    public void exit(int status) {
        Shutdown.exit(status);
    }

    public void halt(int status) {
        Shutdown.halt(status);
    }

    public void addShutdownHook(Thread hook) {
        Shutdown.add(hook);
    }

    public boolean removeShutdownHook(Thread hook) {
        return Shutdown.remove(hook);
    }

    public static Version version() {
        return new Version();
    }

    public static final class Version implements Comparable<Version> {
        /** Null for the running JDK's. */
        private String text;

        private Version() {}

        public static Version parse(String text) {
            Version version = new Version();
            version.text = java.util.Objects.requireNonNull(text);
            version.part(1);
            return version;
        }

        private java.util.Optional<String> part(int group) {
            java.util.regex.Matcher parts = java.util.regex.Pattern.compile("([1-9]\\d*(?:(?:\\.0)*\\.[1-9]\\d*)*)(?:-([a-zA-Z0-9]+))?(?:\\+(\\d+)?)?(?:-([-a-zA-Z0-9.]+))?").matcher(toString());
            if (parts.matches()) return java.util.Optional.ofNullable(parts.group(group));
            if (text == null) throw heaptest.VM.notSimulated("the parts of a version from before JDK 9");
            throw new IllegalArgumentException("Invalid version string: '" + text + "'");
        }

        private int number(int index) { return index < version().size() ? version().get(index) : 0; }

        public java.util.List<Integer> version() { return java.util.stream.Stream.of(part(1).get().split("\\.")).map(Integer::valueOf).toList(); }
        public int feature() { return text != null ? number(0) : Integer.parseInt(System.getProperty("java.specification.version").replace("1.", "")); }
        public int interim() { return number(1); }
        public int update() { return number(2); }
        public int patch() { return number(3); }
        public int major() { return feature(); }
        public int minor() { return interim(); }
        public int security() { return update(); }
        public java.util.Optional<String> pre() { return part(2); }
        public java.util.Optional<Integer> build() { return part(3).map(Integer::valueOf); }
        public java.util.Optional<String> optional() { return part(4); }

        public int compareToIgnoreOptional(Version other) {
            int order = java.util.Arrays.compare(version().toArray(new Integer[0]), other.version().toArray(new Integer[0]));
            if (order == 0) order = pre().isPresent() && other.pre().isPresent() ? pre().get().compareTo(other.pre().get()) : Boolean.compare(pre().isEmpty(), other.pre().isEmpty());
            return order != 0 ? order : Integer.compare(build().orElse(-1), other.build().orElse(-1));
        }

        public int compareTo(Version other) {
            int order = compareToIgnoreOptional(other);
            return order != 0 ? order : Integer.signum(optional().orElse("").compareTo(other.optional().orElse("")));
        }

        public boolean equals(Object other) { return other instanceof Version that && toString().equals(that.toString()); }
        public int hashCode() { return toString().hashCode(); }
        public String toString() { return text != null ? text : System.getProperty("java.runtime.version"); }
    }
}
