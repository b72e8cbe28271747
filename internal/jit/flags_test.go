package jit_test

import (
	"strings"
	"testing"

	"heaptest/internal/jdk"
	"heaptest/internal/run/runtest"
)

// perCall prints the bytes of a call of op after so many others.
func perCall(op, warmUp string) string {
	return runtest.Main(`
		static class P { int x; P(int x) { this.x = x; } }
		static Object kept;
		static int sink;
		static int read(P p) { return p.x * 31 + (p.x >> 3); }
		static int outer(P p) { return read(p) + 1; }
		static int op(int i) { `+op+` }
		static long allocated() {
			return ((com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean()).getThreadAllocatedBytes(Thread.currentThread().getId());
		}
		static long bytes(int calls) { long before = allocated(); for (int i = 0; i < calls; i++) sink += op(i); return (allocated() - before) / calls; }`,
		`bytes(1); bytes(`+warmUp+`); Thread.sleep(50); System.out.print(bytes(1000));`)
}

func TestTheFlagsMeanWhatTheySay(t *testing.T) {
	const (
		point  = "return outer(new P(i));"
		twice  = "P p = new P(i); return read(p) + read(p);"
		array  = "int[] a = new int[20]; a[3] = i; return a[3];"
		concat = `kept = "n" + (i | 1 << 20); return 0;`
		locked = "P p = new P(i); synchronized (p) { return p.x; }"
		hot    = "30000"
	)
	for _, c := range runtest.Some([]struct{ op, warmUp, options, want string }{
		{point, hot, "", "0"}, {point, "1000", "", "16"}, {point, hot, "-Xint", "16"}, {point, hot, "-Xint -Xmixed", "0"}, {point, "2", "-Xcomp", "0"},
		{point, "6000", "-Xbatch", "0"}, {point, hot, "-XX:TieredStopAtLevel=1", "16"}, {point, hot, "-XX:TieredStopAtLevel=3", "16"},
		{point, "8000", "-XX:-TieredCompilation", "16"}, {point, "11000", "-XX:-TieredCompilation", "0"},
		{point, "1000", "-XX:-TieredCompilation -XX:CompileThreshold=500", "0"},
		{point, hot, "-XX:-DoEscapeAnalysis", "16"}, {point, hot, "-XX:-EliminateAllocations", "16"},
		{point, hot, "-XX:-Inline", "16"}, {point, hot, "-XX:MaxInlineLevel=0", "16"}, {point, hot, "-XX:MaxInlineSize=8 -XX:FreqInlineSize=8", "16"},
		{twice, hot, "-XX:-TieredCompilation", "0"}, {twice, hot, "-XX:-TieredCompilation -XX:InlineSmallCode=10", "16"},
		{point, hot, "-XX:CompileCommand=dontinline,Main::read", "16"},
		{point, hot, "-XX:CompileCommand=dontinline,Other::*", "0"},
		{point, hot, "-XX:CompileCommand=exclude,*.op", "16"},
		{array, hot, "", "0"}, {array, hot, "-XX:EliminateAllocationArraySizeLimit=19", "96"},
		{locked, hot, "", "0"}, {locked, hot, "-XX:-EliminateLocks", "16"},
		{concat, hot, "", "56"}, {concat, hot, "-XX:-OptimizeStringConcat", "128"},
	}, 6) {
		if got, _ := runtest.Java(t, jdk.V8, c.options, perCall(c.op, c.warmUp)); got != c.want {
			t.Errorf("%s after %s calls, with %q: %q bytes, want %q", c.op, c.warmUp, c.options, got, c.want)
		}
	}
}

func TestAFastThrowCanBeTurnedOff(t *testing.T) {
	if testing.Short() {
		t.Skip("throws 300,000 times")
	}
	if got := runProgram(t, "hot-code/FastThrowNoTrace.java", "", "-XX:-OmitStackTraceInFastThrow").stdout; !strings.Contains(got, "last: trace true, message true") {
		t.Error(got)
	}
}

func TestAFenceKeepsALocalAlive(t *testing.T) {
	for last, want := range map[string]string{"": "true", "Reference.reachabilityFence(object);": "false"} {
		got, _ := runtest.Java(t, jdk.V17, "-XX:+UseSerialGC", runtest.Main(`
			static boolean dies(boolean collect) {
				Object object = new Object();
				WeakReference<Object> weak = new WeakReference<>(object);
				if (collect) System.gc();
				boolean dead = weak.get() == null;
				`+last+`
				return dead;
			}`, `System.out.print(dies(true) + " "); for (int i = 0; i < 20000; i++) dies(false); Thread.sleep(20); System.out.print(dies(true));`))
		if got != "false "+want {
			t.Errorf("ending with %q: cold and hot, it dies: %s", last, got)
		}
	}
}

// An object that had vanished must be whole, and charged for, once a new path lets it out.
func TestATrapBringsObjectsBack(t *testing.T) {
	source := perCall("P p = new P(i); if (sink == -7) kept = p; return 0;", "30000")
	source = strings.Replace(source, "System.out.print(bytes(1000));", `
		System.out.print(bytes(1000));
		sink = -7;
		long before = allocated(), idle = allocated() - before;
		before = allocated();
		op(42);
		long trap = allocated() - before - idle;
		System.out.print(" " + trap);
		System.gc();
		System.out.print(" " + ((P) kept).x + " " + bytes(50000));`, 1)
	if got, _ := runtest.Java(t, jdk.V17, "-XX:+UseSerialGC", source); got != "0 16 42 16" {
		t.Errorf("hot, at the trap, the field, and afterwards: %s", got)
	}
}
