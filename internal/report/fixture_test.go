package report

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/fatih/color"

	"heaptest/internal/jdk"
	"heaptest/internal/run"
	"heaptest/internal/run/runtest"
)

// jvm is a JDK and the options that choose one of its collectors, with a full log.
type jvm struct {
	name    string
	version jdk.Version
	options string
}

func everyCollector() []jvm {
	const details = "-Xms12m -Xmx12m -XX:+PrintGCDetails -XX:+PrintGCTimeStamps -XX:+PrintTenuringDistribution "
	return []jvm{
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
		{"G1 8", jdk.V8, details + "-XX:+UseG1GC"},
		{"G1 17", jdk.V17, "-Xms4m -Xmx12m -Xlog:gc*"},
	}
}

// workload goes through all that a collector does: it keeps a changing set of
// objects, makes large and weakly held ones, calls System.gc(), and runs out of memory and of stack.
const workload = `import java.util.*;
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

func plain(text string, _ ...color.Attribute) string { return text }

func explained(o *run.Options) {
	x := NewExplainer(o.Config, o.Stdout, plain)
	o.Stdout, o.Watchers = x, append(o.Watchers, x.Watch)
}

// prose is the explanations in some output, as running text.
func prose(output string) string {
	var words []string
	for line := range strings.Lines(output) {
		if text, ok := strings.CutPrefix(line, Gutter); ok {
			words = append(words, strings.Fields(text)...)
		}
	}
	return strings.Join(words, " ")
}

// record runs a program for a page, and gives its output too.
func record(tb testing.TB, on jvm, source string, adjust ...func(*run.Options)) (Page, string) {
	tb.Helper()
	var r *Recorder
	output, result := runtest.Java(tb, on.version, on.options, source, append(adjust, func(o *run.Options) {
		r = NewRecorder(o.Config, o.Name, 1)
		o.Watchers = append(o.Watchers, r.Watch)
	})...)
	if !r.Started() {
		tb.Fatal(result.Err)
	}
	row := Row{on.name, &r.Totals, Ending{Exited, result.Exit, result.Time}}
	return Page{"Main.java", source, []PageRun{{row, r}}}, output
}

func unmarshal[T any](tb testing.TB, data []byte) (value T) {
	tb.Helper()
	if err := json.Unmarshal(data, &value); err != nil {
		tb.Fatalf("%v in %s", err, data)
	}
	return value
}
