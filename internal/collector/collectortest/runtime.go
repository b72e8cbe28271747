package collectortest

import (
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// object is the model of an object.
type object struct {
	shape    *heap.Shape
	length   int32
	fields   []*object
	referent *object
	hash     uint32
	stamp    uint32 // its data: in an instance's last word, or a primitive array's last bytes

	seen     int // the last walk that reached it
	place    heap.Ref
	strong   bool // in that walk
	notified bool
}

// root is a slot outside the heap, and the object that it should hold.
type root struct {
	ref   heap.Ref
	model *object
}

// world is a VM without a language.
type world struct {
	t         *testing.T
	heap      *heap.Heap
	config    *jdk.Config
	collector collector.Collector
	random    *rand.Rand
	watch     func(event.Event)
	shapes    shapes

	roots    [48]root
	table    [16]root // weak
	notified []heap.Ref

	now, workAt  time.Duration
	stalledUntil time.Duration
	collected    bool // since the last walk
	collections  int
	walks        int

	// What a run showed, to compare with another.
	events    []event.Event
	placings  []uint64 // for each walk, a digest of where the live objects are
	thinnings int
}

func newWorld(t *testing.T, h *heap.Heap, config *jdk.Config, seed uint64, watch func(event.Event)) *world {
	return &world{t: t, heap: h, config: config, random: rand.New(rand.NewPCG(seed, 1)), watch: watch, shapes: newShapes(h)}
}

func (w *world) Roots(visit func(*heap.Ref)) {
	visitRoots(w.roots[:], visit)
	for i := range w.notified {
		visit(&w.notified[i])
	}
}

func (*world) Statics(func(*heap.Ref)) {}

func (w *world) YoungWeakRoots(visit func(*heap.Ref)) { w.WeakRoots(visit) }

func (w *world) WeakRootsBut(_ func([]heap.BitmapWord) bool, visit func(*heap.Ref)) {
	w.WeakRoots(visit)
}

func (w *world) WeakRoots(visit func(*heap.Ref)) { visitRoots(w.table[:], visit) }

func visitRoots(roots []root, visit func(*heap.Ref)) {
	for i := range roots {
		if roots[i].ref != 0 {
			visit(&roots[i].ref)
		}
	}
}

func (w *world) Notify(reference heap.Ref) {
	w.notified, w.collected = append(w.notified, reference), true
}

func (w *world) Metadata() []event.Space { return nil }
func (w *world) UnloadClasses()          {}
func (w *world) Threads() int            { return 1 }
func (w *world) Now() time.Duration      { return w.now }
func (w *world) Pause(d time.Duration)   { w.now += d }

var errStalled = errors.New("the allocation is stalled")

func (w *world) Stall(until time.Duration) error {
	w.stalledUntil = until
	return errStalled
}

func (w *world) Release(int) { w.stalledUntil = w.now }

// allocateOrWait asks the collector for an object, and sits out its stalls.
func (w *world) allocateOrWait(request heap.Request) (heap.Ref, error) {
	for {
		ref, err := w.collector.Allocate(request)
		if !errors.Is(err, errStalled) {
			return ref, err
		}
		for w.call(func() {}); w.now < w.stalledUntil; w.call(func() {}) {
			w.now = max(w.now, min(w.workAt, w.stalledUntil))
			if w.now == collector.Never {
				w.t.Fatal("the collector has stalled a thread, and has no work that could release it")
			}
		}
	}
}

func (w *world) Emit(e event.Event) {
	w.events = append(w.events, e)
	switch e.(type) {
	case *event.Collection:
		w.collected = true
		w.collections++
	case *event.Relocation:
		w.collected = true
	}
	if w.watch != nil {
		w.watch(e)
	}
}

// call calls into the collector as the VM does, and checks the heap if it has collected.
func (w *world) call(f func()) {
	f()
	w.workAt = w.collector.Work()
	if w.collected {
		w.verify()
	}
}
