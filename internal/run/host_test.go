package run_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/inspect"
	"heaptest/internal/jdk"
	"heaptest/internal/report/reporttest"
	"heaptest/internal/run"
	"heaptest/internal/run/runtest"
	"heaptest/internal/watch"
)

// restless makes garbage of each kind whose end the program or a collector could notice.
func restless(seed int) string {
	return runtest.Main(`
		static class Item { Object next; int[] load; Item(int n) { load = new int[n]; if (n > 0) load[n - 1] = n; } }
		static class Mortal { Item item = new Item(9); protected void finalize() { finalized += item.load[8]; revived = item; } }
		static int finalized; static Object revived;
		static class Worker extends Thread { public void run() { for (int i = 0; i < 3000; i++) revived = new Item(i % 40); } }`, `
		Random random = new Random(`+fmt.Sprint(seed)+`);
		Item[] kept = new Item[400];
		Reference[] references = new Reference[50];
		ReferenceQueue queue = new ReferenceQueue();
		long sum = 0;
		for (int i = 1; i <= 24000; i++) {
			Item item = new Item(random.nextInt(i % 100 == 0 ? 30000 : 200)), other = kept[random.nextInt(400)];
			int at = random.nextInt(50);
			switch (random.nextInt(16)) {
				case 0: kept[random.nextInt(400)] = item; break;
				case 1: if (other != null) other.next = item; break;
				case 2: item.next = other; break;
				case 3: references[at] = at % 2 == 0 ? new WeakReference(item, queue) : new SoftReference(item, queue); break;
				case 4: new Mortal(); break;
				case 5: sum += System.identityHashCode(("name" + at).intern()); break;
				case 6: Item held = references[at] == null ? null : (Item) references[at].get();
					if (held != null && held.load.length > 0) sum += held.load[held.load.length - 1]; break;
			}
			while (queue.poll() != null) sum++;
			if (i % 6000 == 3000) new Worker().start();
			if (i % 1000 == 0) { Thread.sleep(300); System.out.println(sum + " " + finalized + " " + Runtime.getRuntime().freeMemory() + " " + System.nanoTime()); }
			if (i == 9000) System.gc();
		}`)
}

func TestTheHostsUpkeepIsInvisible(t *testing.T) {
	for seed, jvm := range reporttest.EveryCollector() {
		if testing.Short() && seed%7 != 6 {
			continue
		}
		t.Run(jvm.Name, func(t *testing.T) {
			t.Parallel()
			transcript := func(host heap.Host) (lines []string, dropped bool) {
				var views strings.Builder
				look := func(e event.Event, machine watch.Run) error {
					switch e.(type) {
					case *event.CollectionStart, *event.Exiting:
						machine.Heap().Forgotten(func(*heap.Shape, heap.Tally) { dropped = true })
						writeViews(&views, machine)
					}
					return nil
				}
				out, result := runtest.Java(t, jvm.Version, jvm.Options, restless(seed), func(o *run.Options) {
					o.Host, o.Watchers = host, []run.Watcher{look}
				})
				if result.Err != nil || result.Exit != 0 {
					t.Fatalf("%+v after\n%s", result, out)
				}
				return strings.Split(out+views.String()+"end", "\n"), dropped
			}
			want, _ := transcript(heap.Host{NoShortcuts: true})
			for _, host := range []heap.Host{{Stress: true}, {Stress: true, Plain: true}} {
				got, dropped := transcript(host)
				if !dropped {
					t.Errorf("%+v dropped nothing", host)
				}
				for i := range got {
					if got[i] != want[i] {
						t.Fatalf("with %+v, line %d is\n%s\nand not\n%s", host, i+1, got[i], want[i])
					}
				}
			}
		})
	}
}

func writeViews(out io.Writer, machine watch.Run) {
	inspect.WriteHistogram(out, machine)
	inspect.WriteRetained(out, machine)
	inspect.WriteWhy(out, machine, "Item")
}

func TestGarbageFitsASmallLimitInAnyHeap(t *testing.T) {
	garbage := runtest.Main("", `
		for (int i = 0; i < 100000; i++) { byte[] small = new byte[1024]; }
		for (int i = 0; i < 40; i++) Arrays.fill(new byte[2500000], (byte) 1);`)
	for i, jvm := range reporttest.EveryCollector() {
		if testing.Short() && i%7 != 6 {
			continue
		}
		for _, plain := range []bool{false, true} {
			_, result := runtest.Java(t, jvm.Version, jvm.Options+" -Xms1g -Xmx1g", garbage, func(o *run.Options) {
				o.Host = heap.Host{Limit: 64 << 20, Plain: plain}
			})
			if result.Err != nil || result.Exit != 0 {
				t.Errorf("%s, plain %v: %+v", jvm.Name, plain, result)
			}
		}
	}
}

func TestLiveObjectsMeetTheLimit(t *testing.T) {
	hoard := runtest.Main("", "List<Object> all = new ArrayList<>(); for (;;) all.add(new byte[4000]);")
	for _, plain := range []bool{false, true} {
		_, result := runtest.Java(t, jdk.V17, "-Xmx64g", hoard, func(o *run.Options) { o.Host = heap.Host{Limit: 16 << 20, Plain: plain} })
		if !errors.Is(result.Err, heap.ErrHostLimit) || !strings.Contains(result.Err.Error(), "more than 16 MB") {
			t.Errorf("plain %v: %v", plain, result.Err)
		}
	}
}

// 500 MB of them fit a limit of 350, and hold what is written to them later.
func TestUnusedMediumArraysCostTheHostLittle(t *testing.T) {
	hoard := runtest.Main("", `
		List<int[]> all = new ArrayList<>();
		for (int i = 0; i < 250000; i++) { all.add(new int[250 + i % 500]); if (i == 36000) System.gc(); }
		long sum = 0;
		for (int i = 7; i < 250000; i += 100) { int[] a = all.get(i); a[a.length - 1] = i; all.set(i + 1, a.clone()); all.add(new int[a.length]); }
		System.gc();
		for (int i = 0; i < all.size(); i++) { int[] a = all.get(i); sum += a.length + (i % 100 / 2 == 4 || i % 100 == 7 ? a[0] + a[a.length - 1] : 0); }
		System.out.println("sum " + sum);`)
	want := 0
	for i := range 250000 {
		want += 250 + i%500
		if i%100 == 7 {
			want += 2*i - 1 + 250 + i%500
		}
	}
	for _, jvm := range runtest.Some(reporttest.EveryCollector(), 7) {
		host := heap.Host{Limit: 350 << 20}
		if jvm.Name == "train" {
			host.Limit = 0 // a car takes its full size on the host
		}
		output, result := runtest.Java(t, jvm.Version, jvm.Options+" -Xmx1200m", hoard, func(o *run.Options) { o.Host = host })
		if result.Err != nil || !strings.Contains(output, fmt.Sprintln("sum", want)) {
			t.Errorf("%s: want the sum %d: %+v", jvm.Name, want, result)
		}
	}
}
