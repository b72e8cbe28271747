package run_test

import (
	"strings"
	"testing"

	"heaptest/internal/jdk"
	"heaptest/internal/run/runtest"
)

const equalStrings = `static String[] kept = new String[4000];
	static Object sink;
	static long used() { return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory(); }
	static void fill() { for (int i = 0; i < kept.length; i++) { char[] text = new char[1000]; Arrays.fill(text, (char) (0x100 + i % 7)); kept[i] = new String(text); } }`

// It takes one collection to hand the strings over, or three markings, and one to free their arrays.
func TestEqualStringsShareTheirArraysOnceCollected(t *testing.T) {
	if testing.Short() {
		t.Skip("runs nine JVMs")
	}
	source := runtest.Main(equalStrings, `fill();
		int collections = 0;
		for (; collections < 9 && used() > 7 << 20; collections++) System.gc();
		boolean intact = kept[0] != kept[7];
		for (int i = 0; i < kept.length; i++) intact &= kept[i].length() == 1000 && kept[i].charAt(999) == 0x100 + i % 7;
		kept = null;
		System.out.println(collections + " " + intact);`)
	for _, c := range []struct {
		version       *jdk.Profile
		options, want string
	}{
		{jdk.V8, "-XX:+UseG1GC", "2"}, {jdk.V8, "", "9"}, {jdk.V11, "", "2"}, {jdk.V17, shenandoah, "4"}, {jdk.V17, "-XX:+UseSerialGC -Xlog:disable", "9"},
		{jdk.V21, "-XX:+UseSerialGC -XX:MarkSweepDeadRatio=0", "2"}, {jdk.V25, "-XX:+UseParallelGC", "2"}, {jdk.V25, zgc, "2"}, {jdk.V25, shenandoah, "2"},
	} {
		if got, _ := runtest.Java(t, c.version, c.options+" -Xms256m -Xmx256m -Xmn128m -XX:+UseStringDeduplication", source); got != c.want+" true\n" {
			t.Errorf("%s %s: %q, want %s collections", c.version, c.options, got, c.want)
		}
	}
}

func TestYoungStringsAreDeduplicatedAtTheirAge(t *testing.T) {
	source := runtest.Main(equalStrings, `fill();
		java.lang.management.GarbageCollectorMXBean young = java.lang.management.ManagementFactory.getGarbageCollectorMXBeans().get(0);
		for (long seen = 0; ; seen = young.getCollectionCount()) {
			while (young.getCollectionCount() == seen) sink = new byte[100_000];
			if (used() < 5 << 20) break;
		}
		System.out.println(young.getCollectionCount());`)
	for age, want := range map[string]string{"1": "2\n", "4": "5\n"} {
		options := "-XX:+UseSerialGC -Xms256m -Xmn100m -XX:SurvivorRatio=2 -XX:+UseStringDeduplication -XX:StringDeduplicationAgeThreshold=" + age
		if got, _ := runtest.Java(t, jdk.V21, options, source); got != want {
			t.Errorf("at age %s, the arrays are gone after %q collections", age, got)
		}
	}
}

func TestTheDeduplicatorHoldsArraysWeaklyAndSparesInternedOnes(t *testing.T) {
	source := runtest.Main(equalStrings, `java.lang.reflect.Field value = String.class.getDeclaredField("value");
		value.setAccessible(true);
		String first = new String(new char[] {'q', 'z'}), interned = new String(new char[] {'q', 'z'}).intern(), alone = new String(new char[] {'z', 'q'});
		Object array = value.get(interned);
		WeakReference<Object> watch = new WeakReference<>(value.get(alone));
		System.gc();
		alone = null;
		System.gc();
		System.out.println((value.get(interned) == array) + " " + (value.get(first) == array) + " " + (watch.get() == null));`)
	if got, result := runtest.Java(t, jdk.V8, "-XX:+UseG1GC -XX:+UseStringDeduplication", source); got != "true true true\n" {
		t.Errorf("%q, %v", got, result.Err)
	}
}

func TestStringTableStatistics(t *testing.T) {
	source := runtest.Main("static String[] kept = new String[5000];", `for (int i = 0; i < kept.length; i++) kept[i] = new StringBuilder().append((char) (256 + i)).toString().intern();`)
	got, _ := runtest.Java(t, jdk.V25, "-XX:+PrintStringTableStatistics -XX:StringTableSize=4096", source)
	for _, want := range []string{"Number of buckets       :      4096 =     32768 bytes, each 8\n", "bytes, avg  48.000\n", "Average bucket size     :     1.22"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}
