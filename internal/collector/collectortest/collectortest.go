// Package collectortest is the property test that every collector joins.
//
// It plays the VM: it builds and rewires a random graph of objects through the
// window and the barrier, and keeps a model of the graph in ordinary Go memory.
// After each collection it walks the model and the heap side by side, to prove
// that nothing live was lost or changed, that no reference was cleared while its
// referent was reachable, and that the bytes add up.
//
// Each seed is played without shortcuts, and again on a host that takes every one, and drops dead
// objects and moves its spaces all the time. That must change no event and no live object's address.
package collectortest

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// Options describe a run of the test.
type Options struct {
	Version *jdk.Profile
	Flags   []string // java's options; a heap of a few megabytes collects often
	New     func(*heap.Heap, *jdk.Config, collector.Runtime) collector.Collector

	Seeds int // default 3; under -short, 1
	Steps int // for each seed; default 40,000
	// Watch, if not nil, sees every event, so that a test can require what it means to cover.
	Watch func(event.Event)
}

// Run runs the property test.
func Run(t *testing.T, options Options) {
	t.Helper()
	config, err := jdk.Configure(options.Version, options.Flags)
	if err != nil {
		t.Fatal(err)
	}
	if options.Seeds == 0 {
		options.Seeds = 3
	}
	if options.Steps == 0 {
		options.Steps = 40_000
	}
	if testing.Short() {
		options.Seeds, options.Steps = 1, options.Steps/shortShare
	}
	for seed := range options.Seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			stress := heap.Host{Stress: true, Plain: seed%2 == 0}
			mutate := func(w *world) { w.run(options.Steps) }
			calm := play(t, options, config, seed, heap.Host{NoShortcuts: true}, mutate)
			unwatched := options
			unwatched.Watch = nil
			stressed := play(t, unwatched, config, seed, stress, mutate)
			if stressed.thinnings == 0 && !config.IsSet("PretenureSizeThreshold") { // which may keep all out of eden
				t.Error("no dead object was dropped")
			}
			mustMatch(t, calm, stressed)
			if seed == 0 && !testing.Short() {
				hoard := func(w *world) { w.hoard(hoardRounds) }
				stress.Plain = len(options.Flags)%2 == 0
				mustMatch(t, play(t, unwatched, config, seed, heap.Host{NoShortcuts: true}, hoard), play(t, unwatched, config, seed, stress, hoard))
			}
		})
	}
}

// shortShare is the part of its steps that a run takes under -short.
const shortShare = 8

const hoardRounds = 40

func play(t *testing.T, options Options, config *jdk.Config, seed int, host heap.Host, program func(*world)) *world {
	h, err := heap.New(config.Layout, host)
	if err != nil {
		t.Fatal(err)
	}
	defer h.Close()
	w := newWorld(t, h, config, uint64(seed), options.Watch)
	w.collector = options.New(h, config, w)
	h.OnMove(func(func(heap.Ref) heap.Ref) {
		if h.Forgotten() != nil {
			w.thinnings++
		}
	})
	program(w)
	return w
}

func mustMatch(t *testing.T, calm, stressed *world) {
	for i, e := range calm.events[:min(len(calm.events), len(stressed.events))] {
		if !reflect.DeepEqual(e, stressed.events[i]) {
			t.Fatalf("the host's upkeep changed event %d from\n%+v\nto\n%+v", i, e, stressed.events[i])
		}
	}
	if len(calm.events) != len(stressed.events) {
		t.Fatalf("the host's upkeep made %d events of %d", len(stressed.events), len(calm.events))
	}
	if !slices.Equal(calm.placings, stressed.placings) {
		t.Fatal("the host's upkeep changed the space, the address or the age of a live object")
	}
}
