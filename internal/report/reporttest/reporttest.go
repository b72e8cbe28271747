// Package reporttest has the JVMs and programs on which the views are tested.
package reporttest

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"heaptest/internal/jdk"
	"heaptest/internal/run/runtest"
)

// JVM is a JDK and the options that choose one of its collectors, with a full log.
type JVM struct {
	Name    string
	Version *jdk.Profile
	Options string
}

// MovesConcurrently reports a collector whose pauses collect nothing.
func (j JVM) MovesConcurrently() bool {
	config, err := jdk.Configure(j.Version, strings.Fields(j.Options))
	return err == nil && config.Collector.MovesConcurrently
}

// EveryCollector is each collector on the JDKs where it differs.
func EveryCollector() []JVM {
	const details = "-Xms12m -Xmx12m -XX:+PrintGCDetails -XX:+PrintGCTimeStamps -XX:+PrintTenuringDistribution "
	return []JVM{
		{"Classic", jdk.V122, "-Xmx12m -verbosegc"},
		{"1.3", jdk.V13, "-Xmx12m -verbosegc"},
		{"train", jdk.V13, "-Xmx12m -verbosegc -Xincgc"},
		{"Serial 7", jdk.V7, details + "-XX:+UseSerialGC"},
		{"Serial 8", jdk.V8, details + "-XX:+UseSerialGC"},
		{"Serial 17", jdk.V17, "-Xmx12m -Xlog:gc* -XX:+UseSerialGC"},
		{"ParNew", jdk.V8, details + "-XX:+UseParNewGC"},
		{"Parallel 7", jdk.V7, details + "-XX:-UseParallelOldGC"},
		{"Parallel 8", jdk.V8, details},
		{"Parallel 17", jdk.V17, "-Xmx12m -Xlog:gc* -XX:+UseParallelGC"},
		{"CMS", jdk.V8, details + "-XX:+UseConcMarkSweepGC"},
		{"CMS 7", jdk.V7, details + "-XX:+UseConcMarkSweepGC -XX:+CMSScavengeBeforeRemark"},
		{"ZGC 17", jdk.V17, "-Xmx16m -Xlog:gc* -XX:+UseZGC"},
		{"ZGC 25", jdk.V25, "-Xmx16m -Xlog:gc* -XX:+UseZGC"},
		{"Shenandoah", jdk.V25, "-Xmx12m -Xlog:gc* -XX:+UseShenandoahGC"},
		{"generational Shenandoah", jdk.V25, "-Xmx12m -Xlog:gc* -XX:+UseShenandoahGC -XX:ShenandoahGCMode=generational"},
		{"G1 8", jdk.V8, details + "-XX:+UseG1GC"},
		{"G1 17", jdk.V17, "-Xms4m -Xmx12m -Xlog:gc*"},
	}
}

// Collectors is EveryCollector, or under -short the last alone.
func Collectors() []JVM {
	all := EveryCollector()
	if testing.Short() {
		return all[len(all)-1:]
	}
	return all
}

// Workload goes through all that a collector does: it keeps a changing set of
// objects, makes large and weakly held ones, calls System.gc(), and runs out of memory and of stack.
const Workload = `import java.util.*;
import java.lang.ref.*;
public class Main {
    static class Item { int id; Item next; byte[] load = new byte[2000]; }
    static List<byte[]> hoard = new ArrayList<>();
    public static void main(String[] args) throws Exception {
        Item[] kept = new Item[1500];
        Random random = new Random(1);
        Object weak = null, large = null;
        for (int i = 1; i <= 16000; i++) {
            Item item = new Item();
            item.id = i;
            kept[random.nextInt(kept.length)] = item;
            if (i % 50 == 0) item.next = kept[random.nextInt(kept.length)];
            if (i % 500 == 0) { weak = new WeakReference<>(new Item()); Thread.sleep(100); }
            if (i % 4000 == 0) { large = new byte[700_000]; System.out.println("free " + Runtime.getRuntime().freeMemory()); }
        }
        System.gc();
        try {
            while (true) hoard.add(new byte[300_000]);
        } catch (OutOfMemoryError e) {
            hoard = null;
            System.out.println("hash " + System.identityHashCode(kept) + " at " + System.nanoTime());
        }
        try { descend(); } catch (StackOverflowError e) { System.out.println("too deep"); }
    }
    static void descend() { descend(); }
}
`

// Unmarshal decodes JSON or fails the test.
func Unmarshal[T any](tb testing.TB, data []byte) (value T) {
	tb.Helper()
	if err := json.Unmarshal(data, &value); err != nil {
		tb.Fatalf("%v in %s", err, data)
	}
	return value
}

// Churn is a program that causes so many collections under ChurnOptions.
func Churn(collections int) string {
	return runtest.Main("static Object junk;", fmt.Sprintf("for (int i = 0; i < %d; i++) { junk = new byte[600 << 10]; junk = null; if (i %% 5000 == 0) System.gc(); }", collections))
}

// ChurnOptions give Churn a small eden.
// ChurnOptions give Churn a small eden.
const ChurnOptions = "-Xms8m -Xmx8m -Xmn1m -XX:+UseSerialGC -XX:+PrintGCDetails"
