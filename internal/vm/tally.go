package vm

import (
	"slices"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// Tally is what the management beans know of the run so far.
type Tally struct {
	// Initial is the heap at start-up.
	Initial event.Usage
	// Young and Old are the two collectors that every JVM shows.
	Young, Old CollectorTally
	// OldWasLast says which of them ran last.
	OldWasLast bool
	// Peaks is the most that each space held when a collection began.
	Peaks map[event.Role]int64
	// Cycles counts the concurrent cycles that ran to their end.
	Cycles CollectorTally
}

// CollectorTally sums up one kind of collection.
type CollectorTally struct {
	Count int64
	Time  time.Duration
	// After is the heap as the last one left it.
	After event.Usage
}

func (t *Tally) add(e event.Event) {
	switch e := e.(type) {
	case *event.Started:
		t.Initial = e.Usage
	case *event.CycleEnd:
		if !e.Aborted {
			t.Cycles.Count++
		}
	case *event.Collection:
		t.notePeaks(e.Before.Spaces)
		t.notePeaks(e.MetadataBefore)
		kind := &t.Young
		switch e.Kind {
		case event.InitialMark, event.Remark, event.Cleanup:
			t.Cycles.Time += e.Duration
			return
		case event.Full:
			kind = &t.Old
		}
		kind.Count++
		kind.Time += e.Duration
		kind.After, t.OldWasLast = e.After, kind == &t.Old
	}
}

func (t *Tally) notePeaks(spaces []event.Space) {
	if t.Peaks == nil {
		t.Peaks = map[event.Role]int64{}
	}
	for _, space := range spaces {
		t.Peaks[space.Role] = max(t.Peaks[space.Role], space.Used)
	}
}

// IsSystem reports whether the JVM started the thread for itself. Only those get a name of their own.
func (t *Thread) IsSystem() bool { return t.name != "main" }

// Blocker is the thread that has the monitor, or with locks the ReentrantLock, that t is after; else nil.
func (t *Thread) Blocker(locks bool) *Thread {
	var holds func(other *Thread) bool
	switch mutex := t.Class("java.util.concurrent.locks.Mutex"); {
	case t.Status == Blocked:
		holds = func(other *Thread) bool { return other.HoldsLock(t.monitor) }
	case t.Status == Waiting && locks && t.Assignable(t.ClassOf(t.monitor), mutex):
		owner := heap.Ref(t.Get(t.monitor, mutex.Field("owner")))
		holds = func(other *Thread) bool { return owner != 0 && other.Peer == owner }
	default:
		return nil
	}
	if i := slices.IndexFunc(t.threads, holds); i >= 0 {
		return t.threads[i]
	}
	return nil
}
