// Package collectortest is the property test that every collector joins.
//
// It plays the VM: it builds and rewires a random graph of objects through the
// window and the barrier, and keeps a model of the graph in ordinary Go memory.
// After each collection it walks the model and the heap side by side, to prove
// that nothing live was lost or changed, that no reference was cleared while its
// referent was reachable, and that the bytes add up.
package collectortest

import (
	"fmt"
	"testing"

	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// Options describe a run of the test.
type Options struct {
	Version jdk.Version
	Flags   []string // java's options; a heap of a few megabytes collects often
	New     func(*heap.Heap, *jdk.Config, collector.Runtime) collector.Collector

	Seeds int // default 3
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
	for seed := range options.Seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			h, err := heap.New(config.Layout, config.Heap.Max)
			if err != nil {
				t.Fatal(err)
			}
			defer h.Close()
			w := newWorld(t, h, config, uint64(seed), options.Watch)
			w.collector = options.New(h, config, w)
			w.run(options.Steps)
		})
	}
}
