package inspect_test

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"heaptest/internal/event"
	"heaptest/internal/inspect"
	"heaptest/internal/jdk"
	"heaptest/internal/run"
	"heaptest/internal/run/runtest"
	"heaptest/internal/watch"
)

// beforeReturn looks into the VM just before main returns.
func beforeReturn(look func(watch.Run)) func(*run.Options) {
	return func(o *run.Options) {
		o.Watchers = append(o.Watchers, func(e event.Event, machine watch.Run) error {
			if _, ok := e.(*event.MainReturning); ok {
				look(machine)
			}
			return nil
		})
	}
}

// graph builds a random graph from a seed, measures it at line 4, cuts one node
// loose, and prints the bytes that a collection then frees.
const graph = `static class Node { Node[] out; byte[] load; }
	static class Target extends Node {}
	static Node[] roots = new Node[3];
	static Runtime runtime = Runtime.getRuntime();
	static long used() { System.gc(); return runtime.totalMemory() - runtime.freeMemory(); }
	static void build(Random random) {
		Node[] all = new Node[40];
		for (int i = 0; i < all.length; i++) all[i] = i == 0 ? new Target() : new Node();
		for (Node node : all) {
			node.load = new byte[random.nextInt(500)];
			node.out = new Node[1 + random.nextInt(2)];
			for (int i = 0; i < node.out.length; i++) node.out[i] = all[random.nextInt(all.length)];
		}
		for (int i = 0; i < roots.length; i++) roots[i] = all[i == 0 ? 0 : random.nextInt(all.length)];
	}
	static void cut(Node[] slots, Set<Node> seen) {
		for (int i = 0; i < slots.length; i++) {
			if (slots[i] instanceof Target) slots[i] = null;
			else if (slots[i] != null && seen.add(slots[i])) cut(slots[i].out, seen);
		}
	}`

func TestRetainedIsWhatACollectionFrees(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	distinct, graphs := map[string]bool{}, 40
	if testing.Short() {
		graphs = 4
	}
	for range graphs {
		seed := random.Int32()
		body := fmt.Sprintf("build(new Random(%d)); cut(new Node[] {new Node() {{ out = new Node[0]; }}}, new HashSet<>()); long before = used();\n"+
			"cut(roots, new HashSet<>()); long freed = before - used();\nSystem.out.print(freed);", seed)
		var retained int64
		freed, result := runtest.Java(t, jdk.V8, "-XX:+UseSerialGC -XX:-UseTLAB -XX:MarkSweepDeadRatio=0", runtest.Main(graph, body), func(o *run.Options) {
			o.WatchLine = 4
			o.Watchers = append(o.Watchers, func(e event.Event, machine watch.Run) error {
				if _, ok := e.(*event.LineReached); ok {
					retained = inspect.RetainedBy(machine, "Main$Target")
				}
				return nil
			})
		})
		if freed != strconv.FormatInt(retained, 10) {
			t.Errorf("seed %d: %d bytes retained, but %s freed (%v)", seed, retained, freed, result.Err)
		}
		distinct[freed] = true
	}
	if len(distinct) < graphs/2 {
		t.Errorf("the graphs are too alike: %v", distinct)
	}
}

func TestWhyNamesRootsFieldsAndStrength(t *testing.T) {
	var got strings.Builder
	runtest.Java(t, jdk.V8, "", runtest.Main("static class Item {} Item item = new Item(); static Main kept = new Main();",
		"WeakReference<Item> weak = new WeakReference<>(new Item()); new Item(); { Item[] stale = {new Item()}; }"),
		beforeReturn(func(machine watch.Run) { inspect.WriteWhy(&got, machine, "Item") }))
	for _, want := range []string{
		"strongly reachable\n  static field Main.kept\n    -> Main\n    .item -> Main$Item\n",
		"local variable stale (out of scope, but its slot has not been reused) in\n  Main.main(Main.java:4), thread \"main\"\n    -> Main$Item[1]\n    [0] -> Main$Item\n",
		"weakly reachable\n  local variable weak in Main.main(Main.java:4), thread \"main\"\n    -> WeakReference\n    .referent -> Main$Item (a weak reference)\n",
		"1 x Main$Item (16 bytes), unreachable, but not yet collected\n",
	} {
		if !strings.Contains(got.String(), want) {
			t.Errorf("missing\n%s\nin\n%s", want, got.String())
		}
	}
}

func TestJhatFindsWhatTheHistogramCounts(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	home := os.Getenv("JDK8_HOME")
	if home == "" {
		t.Skip("needs JDK 8's jhat: set JDK8_HOME")
	}
	var dump bytes.Buffer
	var counts []inspect.Count
	runtest.Java(t, jdk.V8, "", runtest.Main("static class Item { long id; char c; double[] values = new double[3]; }", `Thread.currentThread();
		Map<String, Item> items = new HashMap<>(); for (int i = 0; i < 500; i++) items.put("k" + i, new Item());
		int[] large = new int[1 << 20]; large[77] = 5;`),
		beforeReturn(func(machine watch.Run) {
			counts = inspect.Histogram(machine)
			if size, err := inspect.WriteDump(&dump, machine); err != nil || size != int64(dump.Len()) {
				t.Errorf("wrote %d bytes, and reported %d and %v", dump.Len(), size, err)
			}
		}))
	dir := t.TempDir()
	// jhat shows its counts only on a web page, so ask its reader directly.
	const census = `import com.sun.tools.hat.internal.model.*;
		public class Census { public static void main(String[] args) throws Exception {
			Snapshot heap = com.sun.tools.hat.internal.parser.Reader.readFile("heap.hprof", true, 0);
			heap.resolve(true);
			for (JavaClass c : heap.getClassesArray()) System.out.println("count " + c.getName() + " " + c.getInstancesCount(false));
		} }`
	for name, content := range map[string][]byte{"heap.hprof": dump.Bytes(), "Census.java": []byte(census)} {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	classPath := filepath.Join(home, "lib", "tools.jar") + string(os.PathListSeparator) + "."
	var output string
	for _, words := range [][]string{
		{"jhat", "-parseonly", "true", "heap.hprof"}, {"javac", "-cp", classPath, "Census.java"}, {"java", "-cp", classPath, "Census"},
	} {
		command := exec.Command(filepath.Join(home, "bin", words[0]), words[1:]...)
		command.Dir = dir
		out, err := command.CombinedOutput()
		output = string(out)
		if err != nil || regexp.MustCompile(`WARNING|Exception in`).MatchString(output) {
			t.Fatalf("%s: %v\n%s", words[0], err, output)
		}
	}
	if len(counts) < 8 {
		t.Fatalf("the histogram is only %v", counts)
	}
	// The dump alone has the JVM's three idle threads, with their names, and a loader's list of classes.
	standIns := map[string]int64{"java.lang.Thread": 3, "java.lang.String": 3, "[C": 3, "[Ljava.lang.Object;": 1}
	for _, count := range counts {
		if want := fmt.Sprintf("count %s %d\n", count.Class, count.Objects+standIns[count.Class]); count.Class[0] != '(' && count.Class != "java.lang.Class" && !strings.Contains(output, want) {
			t.Errorf("jhat lacks %q in\n%s", want, output)
		}
	}
}

func BenchmarkViews(b *testing.B) {
	for _, objects := range []int{100_000, 1_000_000} {
		body := fmt.Sprintf("Map<Integer, List<Object>> map = new LinkedHashMap<>(); for (int i = 0; i < %d; i++) map.put(i, new ArrayList<>(List.of(args)));", objects/4)
		runtest.Java(b, jdk.V8, "", runtest.Main("", body+" System.gc();"), beforeReturn(func(machine watch.Run) {
			for _, view := range []struct {
				name string
				show func()
			}{
				{"histogram", func() { inspect.WriteHistogram(io.Discard, machine) }},
				{"retained", func() { inspect.WriteRetained(io.Discard, machine) }},
				{"why", func() { inspect.WriteWhy(io.Discard, machine, "Integer") }},
				{"dump", func() { _, _ = inspect.WriteDump(io.Discard, machine) }},
			} {
				b.Run(fmt.Sprintf("%s/%d", view.name, len(inspect.Take(machine).Objects)), func(b *testing.B) {
					for b.Loop() {
						view.show()
					}
				})
			}
		}))
	}
}
