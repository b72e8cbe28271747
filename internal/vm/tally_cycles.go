package vm

import (
	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// WholeCycles is the tally of a collector whose every collection is a cycle beside the program.
type WholeCycles struct {
	minor, major [jdk.TheirPauses + 1]CollectorTally
	// running is the start of each cycle under way, as the beans will show it.
	running map[int]*event.Collection
}

// Of is what a bean has counted.
func (w *WholeCycles) Of(bean jdk.CollectorBean) *CollectorTally {
	return w.tally(bean.Old, bean.Counts)
}

func (w *WholeCycles) tally(major bool, counts jdk.Counted) *CollectorTally {
	if major {
		return &w.major[counts]
	}
	return &w.minor[counts]
}

// countsAsMajor holds for every cycle of a collector that has no beans for its young ones.
func (vm *VM) countsAsMajor(kind event.Kind) bool {
	return kind != event.Young || vm.Config.Collector.Degenerates
}

// tallyCycles counts an event of such a cycle. It returns the cycle as one collection, if that has ended.
func (vm *VM) tallyCycles(e event.Event) *event.Collection {
	t, w := &vm.Tally, &vm.Tally.Whole
	switch e := e.(type) {
	case *event.CycleStart:
		if w.running == nil {
			w.running = map[int]*event.Collection{}
		}
		w.running[e.ID] = &event.Collection{CollectionStart: event.CollectionStart{At: e.At, ID: e.ID, Kind: e.Kind, Cause: e.Cause, MetadataBefore: vm.Metadata()}}
	case *event.Relocation:
		t.notePeaks(e.Before.Spaces)
	case *event.Collection:
		if cycle := w.running[e.ID]; cycle != nil {
			w.tally(vm.countsAsMajor(cycle.Kind), jdk.TheirPauses).add(e)
		} else if !e.Kind.IsCyclePause() { // a cycle in one pause
			w.tally(true, jdk.TheirPauses).add(e)
			w.tally(true, jdk.WholeCycles).add(e)
			t.Old.After = e.After
		}
	case *event.CycleEnd:
		cycle := w.running[e.ID]
		delete(w.running, e.ID)
		if e.Aborted {
			return nil
		}
		cycle.Duration, cycle.Before, cycle.After, cycle.MetadataAfter = e.Duration, e.Before, e.After, vm.Metadata()
		w.tally(vm.countsAsMajor(e.Kind), jdk.WholeCycles).add(cycle)
		t.Young.After, t.Old.After = e.After, e.After // each bean manages every pool
		return cycle
	}
	return nil
}
