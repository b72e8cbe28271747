package jdk.internal.foreign;

/** The warning at a program's first call of a method that could crash the JVM. */
final class Restricted {
    private static boolean warned;

    private Restricted() {}

    static void warn(String type, String method) {
        if (warned) return;
        warned = true;
        for (String option : java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments()) {
            if (option.matches("--enable-native-access=.*ALL-UNNAMED.*|--illegal-native-access=allow")) return;
            if (option.equals("--illegal-native-access=deny")) heaptest.VM.notSimulated("a restricted method under " + option);
        }
        System.err.println("WARNING: A restricted method in java.lang.foreign." + type + " has been called\n"
            + "WARNING: java.lang.foreign." + type + "::" + method + " has been called by " + heaptest.Reflection.callerName() + " in an unnamed module\n"
            + "WARNING: Use --enable-native-access=ALL-UNNAMED to avoid a warning for callers in this module\n"
            + "WARNING: Restricted methods will be blocked in a future release unless native access is enabled\n");
    }
}
