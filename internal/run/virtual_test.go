package run_test

import (
	"strconv"
	"strings"
	"testing"

	"heaptest/internal/jdk"
	"heaptest/internal/run/runtest"
)

func TestVirtualThreads(t *testing.T) {
	const (
		pool = "try (var pool = java.util.concurrent.Executors.newVirtualThreadPerTaskExecutor()) "
		// Eight threads sleep for a second, each inside a monitor of its own.
		locked = "long start = System.nanoTime();" + pool + `{ for (int i = 0; i < 8; i++) pool.submit(() -> { synchronized (new int[0]) { Thread.sleep(1000); } return 0; }); }
			System.out.println((System.nanoTime() - start) / 1_000_000_000 + " s");`
		twoCarriers = "-Djdk.virtualThreadScheduler.parallelism=2"
		abandoned   = `var thread = new java.lang.ref.WeakReference<>(Thread.startVirtualThread(java.util.concurrent.locks.LockSupport::park));
			Thread.sleep(9); System.gc(); System.out.print(thread.get().getState() + " ");
			thread.get().interrupt(); Thread.sleep(9); System.gc(); System.out.println(thread.get());`
		// Only as many arrays are alive as there are carriers.
		busy = pool + `{ var all = new ArrayList<java.util.concurrent.Future<Integer>>();
			for (int i = 0; i < 100; i++) all.add(pool.submit(() -> { byte[] b = new byte[2 << 20]; for (int j = 0; j < 20000; j++) b[j]++; return b.length; }));
			int sum = 0; for (var one : all) sum += one.get(); System.out.println(sum >> 20); }`
		crowd = `for (int i = 0; i < 33000; i++) Thread.startVirtualThread(() -> {}); new Thread(() -> System.out.println(Thread.activeCount() < 3)).start();`
	)
	for _, c := range []struct {
		version             *jdk.Profile
		options, body, want string
	}{
		{jdk.V21, twoCarriers, locked, "4 s\n"},
		{jdk.V25, twoCarriers, locked, "1 s\n"},
		{jdk.V21, "", abandoned, "WAITING null\n"},
		{jdk.V25, twoCarriers + " -Xmx32m -XX:+UseSerialGC", busy, "200\n"},
		{jdk.V25, twoCarriers + " -Xmx32m -XX:+UseZGC", busy, "200\n"},
		{jdk.V25, "", `Thread.startVirtualThread(() -> System.out.println(new Error().getStackTrace()[1])).join();`, "java.base/java.lang.VirtualThread.run(VirtualThread.java:456)\n"},
		{jdk.V25, "", crowd, "true\n"},
	} {
		if got, result := runtest.Java(t, c.version, c.options, runtest.Main("", c.body)); got != c.want || result.Err != nil {
			t.Errorf("JDK %s %s: %s\ngave %v and %q, want %q", c.version, c.options, c.body, result.Err, got, c.want)
		}
	}
}

// The bytes that a waiting thread adds to the heap are those of the real JVMs' class histograms, under -Xint.
func TestWhatAWaitingThreadKeeps(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	const members = `static Object lock = new Object();
		static int deep(int d, String how) throws Exception { if (d > 0) return deep(d - 1, how) + 1;
			switch (how) { case "sleep": Thread.sleep(60000); break; case "park": java.util.concurrent.locks.LockSupport.park(); break; case "block": synchronized (lock) { } } return 0; }
		static long after(int d, String how) throws Exception {
			for (int i = 0; i < 500; i++) Thread.ofVirtual().start(() -> { try { deep(d, how); } catch (Exception e) { } });
			Thread.sleep(300); System.gc(); return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory(); }`
	for _, c := range []struct {
		version *jdk.Profile
		how     string
		want    int
	}{{jdk.V21, "sleep", 2272}, {jdk.V21, "park", 2096}, {jdk.V25, "sleep", 2360}, {jdk.V25, "block", 1352}} {
		body := `synchronized (lock) { System.out.print(-(after(0, "` + c.how + `") - after(0, "` + c.how + `")) / 500); }`
		out, _ := runtest.Java(t, c.version, "-Xint -XX:+UseSerialGC -XX:-UseTLAB -XX:MarkSweepAlwaysCompactCount=1", runtest.Main(members, body))
		if got, err := strconv.Atoi(out); err != nil || got < c.want-40 || got > c.want+40 {
			t.Errorf("JDK %s, %s: got %s bytes, want about %d", c.version, c.how, out, c.want)
		}
	}
}

func TestAVirtualThreadIsRefusedWhereThereAreNone(t *testing.T) {
	_, result := runtest.Java(t, jdk.V17, "", runtest.Main("", "Thread.startVirtualThread(() -> {});"))
	if result.Err == nil || !strings.Contains(result.Err.Error(), "--jdk 21") {
		t.Errorf("got %v, want a refusal that names JDK 21", result.Err)
	}
}

func TestACrowdThatWaitsForEverIsCounted(t *testing.T) {
	_, result := runtest.Java(t, jdk.V25, "", runtest.Main("", `Runnable park = () -> java.util.concurrent.locks.LockSupport.park();
		for (int i = 0; i < 999; i++) Thread.startVirtualThread(park); park.run();`))
	if result.Err == nil || !strings.HasSuffix(result.Err.Error(), "\n  and 950 more") {
		t.Errorf("got %v, want 50 threads and a count", result.Err)
	}
}
