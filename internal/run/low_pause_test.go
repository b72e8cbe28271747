package run_test

import (
	"regexp"
	"strings"
	"testing"

	"heaptest/internal/jdk"
	"heaptest/internal/run/runtest"
)

const (
	zgc        = "-XX:+UseZGC "
	shenandoah = "-XX:+UseShenandoahGC -XX:+UnlockExperimentalVMOptions "
	epsilon    = "-XX:+UnlockExperimentalVMOptions -XX:+UseEpsilonGC "
)

const listBeans = `System.gc();
	for (java.lang.management.GarbageCollectorMXBean bean : java.lang.management.ManagementFactory.getGarbageCollectorMXBeans())
		System.out.println(bean.getName() + " " + bean.getCollectionCount() + " " + Arrays.toString(bean.getMemoryPoolNames()));
	for (java.lang.management.MemoryPoolMXBean pool : java.lang.management.ManagementFactory.getMemoryPoolMXBeans())
		if (pool.getType() == java.lang.management.MemoryType.HEAP)
			System.out.println(pool.getName() + " " + Arrays.toString(pool.getMemoryManagerNames()) + " " + pool.isUsageThresholdSupported());`

// The expected lines are those of the real JVMs.
func TestBeansCountCyclesAndTheirPauses(t *testing.T) {
	const generations = " [Shenandoah Young Gen, Shenandoah Old Gen]\n"
	const pools, managers = " [ZGC Young Generation, ZGC Old Generation]\n", " [ZGC Minor Cycles, ZGC Major Cycles, ZGC Minor Pauses, ZGC Major Pauses] "
	for _, c := range []struct {
		version       *jdk.Profile
		options, want string
	}{
		{jdk.V17, zgc, "ZGC Cycles 1 [ZHeap]\nZGC Pauses 3 [ZHeap]\nZHeap [ZGC Cycles, ZGC Pauses] true\n"},
		{jdk.V21, zgc + "-XX:+ZGenerational", "ZGC Minor Cycles 0" + pools + "ZGC Minor Pauses 0" + pools + "ZGC Major Cycles 1" + pools + "ZGC Major Pauses 8" + pools +
			"ZGC Old Generation" + managers + "true\nZGC Young Generation" + managers + "false\n"},
		{jdk.V17, shenandoah, "Shenandoah Pauses 4 [Shenandoah]\nShenandoah Cycles 1 [Shenandoah]\nShenandoah [Shenandoah Cycles, Shenandoah Pauses] true\n"},
		{jdk.V25, shenandoah + "-XX:ShenandoahGCMode=generational -XX:ShenandoahImmediateThreshold=100", "Shenandoah Pauses 4" + generations + "Shenandoah Cycles 1" + generations +
			"Shenandoah Young Gen [Shenandoah Cycles, Shenandoah Pauses] true\nShenandoah Old Gen [Shenandoah Cycles, Shenandoah Pauses] true\n"},
		{jdk.V25, epsilon, "Epsilon Heap 0 [Epsilon Heap]\nEpsilon Heap [Epsilon Heap] false\n"},
	} {
		if got, _ := runtest.Java(t, c.version, c.options+" -Xmx128m", runtest.Main("", listBeans)); got != c.want {
			t.Errorf("%s %s:\n%swant\n%s", c.version, c.options, got, c.want)
		}
	}
}

func TestEpsilonEndsPastAnyCatch(t *testing.T) {
	source := runtest.Main("static Object sink;", `WeakReference<Object> watch = new WeakReference<>(new Object());
		System.gc();
		System.out.println(watch.get() != null);
		try { while (true) { sink = new byte[7 << 20]; System.out.println("more"); } } finally { System.out.println("finally"); }`)
	got, result := runtest.Java(t, jdk.V11, epsilon+"-Xms32m -Xmx32m -Xlog:disable", source)
	if want := "true\n" + strings.Repeat("more\n", 4) + "Terminating due to java.lang.OutOfMemoryError: Java heap space\n"; got != want || result.Exit != 3 {
		t.Errorf("exit %d after\n%s", result.Exit, got)
	}
}

func TestOtherThreadsRunWhileOneWaitsForACycle(t *testing.T) {
	const ticker = `Thread ticker = new Thread(() -> { while (true) { ticks++; java.util.concurrent.locks.LockSupport.parkNanos(100_000); } });
		ticker.setDaemon(true);
		ticker.start();
		for (int i = 0; i < kept.length; i++) kept[i] = new Object();
		int most = 0;
		for (int i = 0; i < ROUNDS; i++) { int before = ticks; WAIT; most = Math.max(most, ticks - before); }
		System.out.println(most >= 10);`
	for options, wait := range map[string][2]string{
		zgc + "-Xmx16m":        {"400", "sink = new byte[100_000]"},
		zgc + "-Xmx64m":        {"1", "System.gc()"},
		shenandoah + "-Xmx64m": {"1", "System.gc()"},
	} {
		body := strings.NewReplacer("ROUNDS", wait[0], "WAIT", wait[1]).Replace(ticker)
		source := runtest.Main("static volatile int ticks; static Object sink; static Object[] kept = new Object[100_000];", body)
		if got, result := runtest.Java(t, jdk.V17, options, source); got != "true\n" {
			t.Errorf("%s: %q, %v", options, got, result.Err)
		}
	}
}

func TestIdleMemoryGoesBack(t *testing.T) {
	source := runtest.Main("static Object sink;", `sink = new byte[60 << 20];
		long full = Runtime.getRuntime().totalMemory();
		sink = null;
		Thread.sleep(365L * 24 * 3600_000 / 1000);
		System.out.println(full > 60 << 20 && Runtime.getRuntime().totalMemory() < 12 << 20);`)
	for _, version := range []*jdk.Profile{jdk.V17, jdk.V25} {
		for _, options := range []string{zgc + "-XX:ZCollectionInterval=60", shenandoah} {
			if got, result := runtest.Java(t, version, options+" -Xms8m -Xmx256m", source); got != "true\n" {
				t.Errorf("%s %s: %q, %v", version, options, got, result.Err)
			}
		}
	}
}

func TestThePacerSparesAFastProgramItsPauses(t *testing.T) {
	source := runtest.Main("static Object sink; static Object[] kept = new Object[200_000];",
		`for (int i = 0; i < kept.length; i++) kept[i] = new Object();
		for (int i = 0; i < 20_000; i++) sink = new byte[10_000];`)
	stopped := func(pacing string) int {
		log, _ := runtest.Java(t, jdk.V21, shenandoah+"-Xmx48m -Xlog:gc "+pacing, source)
		return len(regexp.MustCompile(`Pause Degenerated`).FindAllString(log, -1))
	}
	if paced, free := stopped(""), stopped("-XX:-ShenandoahPacing"); paced >= free {
		t.Errorf("%d cycles degenerate with the pacer, and %d without", paced, free)
	}
}

func TestGettingAReferentDuringTheMarkingSavesIt(t *testing.T) {
	source := runtest.Main("static volatile boolean reading = true; static WeakReference<Object> watch = new WeakReference<>(new Object());",
		`Thread reader = new Thread(() -> { while (reading) { watch.get(); java.util.concurrent.locks.LockSupport.parkNanos(100_000); } });
		reader.start();
		System.gc();
		reading = false;
		reader.join();
		System.out.print(watch.get() != null);
		System.gc();
		System.out.println(" " + (watch.get() != null));`)
	for _, options := range []string{zgc, shenandoah} {
		if got, result := runtest.Java(t, jdk.V21, options+"-Xmx64m", source); got != "true false\n" {
			t.Errorf("%s: %q, %v", options, got, result.Err)
		}
	}
}

func TestAGlobalCycleSeesAcrossTheGenerations(t *testing.T) {
	source := runtest.Main("static Object sink; static Object[] old = new Object[1];", `WeakReference<Object> before = new WeakReference<>(old);
		for (int i = 0; i < 4; i++) System.gc();
		old[0] = new Object[] {old};
		WeakReference<Object> after = new WeakReference<>(old), young = new WeakReference<>(old[0]);
		old = null;
		System.gc();
		System.out.println(before.get() + " " + after.get() + " " + young.get());`)
	if got, result := runtest.Java(t, jdk.V25, shenandoah+"-XX:ShenandoahGCMode=generational -Xmx64m", source); got != "null null null\n" {
		t.Errorf("%q, %v", got, result.Err)
	}
}

// The real JVMs throw the error too, with 15M or less in use.
func TestShenandoahRunsOutOfMemoryOnSmallObjects(t *testing.T) {
	source := runtest.Main("static class Node { Node next; int value; Node(Node next) { this.next = next; } }", `Node head = null;
		Runtime runtime = Runtime.getRuntime();
		long most = 0;
		try {
			for (int i = 0; i < 1 << 20; i++) {
				head = new Node(head);
				if (i % 64 == 0) most = Math.max(most, runtime.totalMemory() - runtime.freeMemory());
			}
		} catch (OutOfMemoryError e) {
			head = null;
			System.out.println(e.getMessage() + " " + (most >> 20 <= 15));
		}`)
	for _, version := range runtest.Some([]*jdk.Profile{jdk.V17, jdk.V21, jdk.V25}, 3) {
		if got, result := runtest.Java(t, version, shenandoah+"-Xmx16m", source); got != "Java heap space true\n" {
			t.Errorf("%s: %q, %v", version, got, result.Err)
		}
	}
}
