package region

import (
	"math/rand/v2"
	"testing"

	"heaptest/internal/collector"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// rooted is a runtime with nothing but some roots.
type rooted struct {
	collector.Runtime
	roots []heap.Ref
}

func (r *rooted) Roots(visit func(*heap.Ref)) {
	for i := range r.roots {
		visit(&r.roots[i])
	}
}
func (*rooted) Statics(func(*heap.Ref))        {}
func (*rooted) YoungWeakRoots(func(*heap.Ref)) {}

func smallStore(t *testing.T) (*rooted, *Store) {
	config, err := jdk.Configure(jdk.V17, []string{"-Xmx12m"})
	if err != nil {
		t.Fatal(err)
	}
	h, err := heap.New(config.Layout, heap.Host{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(h.Close)
	runtime := &rooted{}
	return runtime, NewStore(collector.NewCore(h, config, runtime), NewTable(64*jdk.K, config.Heap.Max))
}

func TestASurveyKeepsARegionsObjectsTogetherHoweverTheyAreReached(t *testing.T) {
	const regions, each, charge = 8, 1000, 24
	runtime, store := smallStore(t)
	h, table := store.heap, store.table
	request := h.Request(h.AddShape(heap.Shape{Name: "Node", HostSize: 16, Charge: charge}), 0)
	for range regions {
		r := table.TakeRun(Eden, 1)
		for i := range each {
			table.Charge(r, charge)
			store.Fill(r)
			if ref := store.CreateInEden(request); i%2 == 0 {
				runtime.roots = append(runtime.roots, ref)
			}
		}
	}
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(runtime.roots), func(i, j int) {
		runtime.roots[i], runtime.roots[j] = runtime.roots[j], runtime.roots[i]
	})
	if live := NewSurveyor(store).Young(); live.Objects != regions*each/2 || live.Bytes != live.Objects*charge {
		t.Errorf("%+v is alive", live)
	}
	if extents := len(store.from.extents); extents != regions {
		t.Errorf("%d regions are in %d extents", regions, extents)
	}
}

// An object that the JIT has removed is charged nothing.
func TestARegionWithOnlyAnUnchargedObjectAliveIsNotAllGarbage(t *testing.T) {
	runtime, store := smallStore(t)
	h, r := store.heap, store.table.TakeRun(Old, 1)
	store.table.Charge(r, 24)
	store.CreateInOld(r, h.Request(h.AddShape(heap.Shape{Name: "Dead", HostSize: 16, Charge: 24}), 0))
	runtime.roots = []heap.Ref{store.CreateInOld(r, h.Request(h.AddShape(heap.Shape{Name: "Removed", HostSize: 16, Vanished: true}), 0))}
	marker := collector.NewMarker(store.core)
	store.FixSnapshot()
	store.BeginMarking(marker, false)
	marker.Drain()
	store.CountGarbage(marker)
	if r.Garbage == 0 || r.Live() == 0 {
		t.Errorf("%d of its %d bytes are garbage", r.Garbage, r.Used)
	}
}
