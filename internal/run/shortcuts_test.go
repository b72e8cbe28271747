package run_test

import (
	"reflect"
	"strings"
	"testing"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
	"heaptest/internal/run"
	"heaptest/internal/run/runtest"
	"heaptest/internal/watch"
)

// hoarder fills the heap in several ways at once, lets go of a part, and fills it again.
var hoarder = runtest.Main(`
	static ThreadLocal<String> name = new ThreadLocal<String>();
	static List<Object> array = new ArrayList<Object>(), list = new LinkedList<Object>();
	static Map<Integer, String> map = new HashMap<Integer, String>();`, `
	name.set("main");
	Random random = new Random(1);
	for (int round = 0; round < 2; round++) {
		try {
			for (int i = 0; ; i++) {
				array.add(i % 8 == 0 ? ("s" + i).intern() : new Object());
				if (i % 2 == 0) list.add(new int[i % 5]);
				if (i % 4 == 0) map.put(random.nextInt(), "v" + i);
				if (i % 5000 == 0) array.set(random.nextInt(array.size()), null);
			}
		} catch (OutOfMemoryError e) {
			list.clear();
			System.out.println(array.size() + " " + map.size() + " " + name.get());
		}
	}`)

func TestShortcutsChangeNothingInAFullHeap(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	for options, version := range map[string]*jdk.Profile{
		"-XX:+UseParallelGC": jdk.V8, "-XX:+UseConcMarkSweepGC": jdk.V8, "-XX:+UseSerialGC": jdk.V11,
		"-XX:+UseG1GC": jdk.V17, "-XX:+UseShenandoahGC": jdk.V21, "-XX:+UseZGC": jdk.V25,
	} {
		t.Run(options, func(t *testing.T) {
			t.Parallel()
			play := func(host heap.Host) (collections []event.Collection, out string) {
				keep := func(e event.Event, _ watch.Run) error {
					if c, ok := e.(*event.Collection); ok {
						collections = append(collections, *c)
					}
					return nil
				}
				out, _ = runtest.Java(t, version, options+" -Xmx16m", hoarder, func(o *run.Options) {
					o.Host, o.Watchers, o.MaxGCs = host, []run.Watcher{keep}, 100
				})
				return collections, out
			}
			want, wantOut := play(heap.Host{NoShortcuts: true})
			got, out := play(heap.Host{})
			if len(want) < 10 || len(got) != len(want) || out != wantOut || strings.Contains(out, "Exception") {
				t.Fatalf("%d collections and %q, but %d and %q without shortcuts", len(got), out, len(want), wantOut)
			}
			for i := range want {
				if !reflect.DeepEqual(got[i], want[i]) {
					t.Fatalf("collection %d is\n%+v\nand not\n%+v", i, got[i], want[i])
				}
			}
		})
	}
}
