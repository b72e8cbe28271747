package generational_test

import (
	"strings"
	"testing"
	"time"

	"heaptest/internal/collector"
	"heaptest/internal/collector/generational"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// list is a runtime whose only root is a linked list.
type list struct {
	heap      *heap.Heap
	collector collector.Collector
	node      *heap.Shape
	head      heap.Ref
}

func (l *list) Roots(visit func(*heap.Ref)) {
	if l.head != 0 {
		visit(&l.head)
	}
}
func (*list) Statics(func(*heap.Ref)) {}

func (*list) YoungWeakRoots(func(*heap.Ref)) {}

func (*list) WeakRootsBut(func([]heap.BitmapWord) bool, func(*heap.Ref)) {}

func (*list) WeakRoots(func(*heap.Ref)) {}
func (*list) Notify(heap.Ref)           {}
func (*list) Metadata() []event.Space   { return nil }
func (*list) UnloadClasses()            {}
func (*list) Threads() int              { return 1 }
func (*list) Now() time.Duration        { return 0 }
func (*list) Pause(time.Duration)       {}
func (*list) Stall(time.Duration) error { panic("a generational collector stalled") }
func (*list) Release(int)               {}
func (*list) Emit(event.Event)          {}

func newList(t testing.TB, version *jdk.Profile, flags string) *list {
	config, err := jdk.Configure(version, strings.Fields(flags))
	if err != nil {
		t.Fatal(err)
	}
	h, err := heap.New(config.Layout, heap.Host{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(h.Close)
	l := &list{heap: h, node: h.AddShape(heap.Shape{Name: "Node", HostSize: 16, Charge: 24, Refs: []uint32{8, 12}})}
	l.collector = generational.New(h, config, l)
	return l
}

func (l *list) push(t testing.TB, nodes int) {
	request := l.heap.Request(l.node, 0)
	for range nodes {
		ref, ok := l.heap.InWindow(request)
		if !ok {
			var err error
			ref, err = l.collector.Allocate(request)
			if err != nil {
				t.Fatal(err)
			}
		}
		*l.heap.Slot(ref, 8), l.head = l.head, ref
	}
}

func TestLongListNeedsNoRecursion(t *testing.T) {
	const nodes = 3_000_000
	l := newList(t, jdk.V8, "-XX:+UseSerialGC -Xmx200m")
	l.push(t, nodes)
	l.collector.Collect(event.SystemGC)
	length := 0
	for ref := l.head; ref != 0; ref = *l.heap.Slot(ref, 8) {
		length++
	}
	if used := l.collector.Usage().Used; length != nodes || used != 24*nodes {
		t.Errorf("%d nodes in %d bytes are left", length, used)
	}
}

func TestPromotionAtTheThreshold(t *testing.T) {
	for _, test := range []struct {
		version   *jdk.Profile
		flags     string
		threshold int
	}{{jdk.V13, "", 31}, {jdk.V8, "-XX:+UseSerialGC -Xmx8m -XX:-UseTLAB", 15}} {
		l := newList(t, test.version, test.flags)
		l.push(t, 1)
		collections := 0
		for ; l.collector.Usage().Space(event.Old).Used == 0 && collections < 100; collections++ {
			if _, err := l.collector.Allocate(heap.Request{Charge: l.collector.Usage().Space(event.Eden).Capacity}); err != nil {
				t.Fatal(err)
			}
		}
		if collections != test.threshold+1 {
			t.Errorf("JDK %v promotes at collection %d, not %d", test.version, collections, test.threshold+1)
		}
	}
}

// BenchmarkScavenge allocates and copies 100,000 nodes.
func BenchmarkScavenge(b *testing.B) {
	l := newList(b, jdk.V8, "-XX:+UseSerialGC -Xms64m -Xmx64m -Xmn9m -XX:SurvivorRatio=1")
	for b.Loop() {
		l.head = 0
		l.push(b, 100_000)
		if _, err := l.collector.Allocate(heap.Request{Charge: 2 * jdk.M}); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkCompact marks and moves a million nodes.
func BenchmarkCompact(b *testing.B) {
	l := newList(b, jdk.V8, "-XX:+UseSerialGC -Xms200m -Xmx200m")
	for b.Loop() {
		l.head = 0
		l.push(b, 1_000_000)
		l.collector.Collect(event.SystemGC)
	}
}
