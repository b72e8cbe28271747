package inspect

import (
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/watch"
)

const (
	// FreeObjects is how many objects a view may look at before the run has earned it any.
	FreeObjects = 2_000_000
	// bytesPerObject is how much the program must allocate for a view to look at one more.
	bytesPerObject = 1024
	// largestLook is the most objects in a heap that is looked at unasked.
	largestLook = 2_500_000
	// A pause's two snapshots take about 250 bytes for each object. With so many objects, and one
	// more for each so many bytes of the largest heap, they take about what a full heap does itself.
	smallSnapshot, heapPerObject = 80_000, 200
)

// Allowance rations snapshots, so that their cost grows no faster than the run's.
// It counts objects and not time, so each run takes the same ones.
type Allowance struct{ Spent int64 }

// Left is the objects that may still be looked at, once the program has allocated so much.
func (a *Allowance) Left(allocated int64) int64 {
	return FreeObjects + allocated/bytesPerObject - a.Spent
}

// Depth is how closely a heap may be looked at.
type Depth int

// The depths. A Survey copies nothing.
const (
	NotAtAll Depth = iota
	BySurvey
	BySnapshot
)

// Admit pays for a look at a heap, on credit if need be.
func (a *Allowance) Admit(run watch.Run) Depth {
	var count int64
	run.Objects(func(heap.Ref, event.Role, uint64) { count++ })
	a.Spent += count
	switch {
	case count > largestLook:
		return NotAtAll
	case count > smallSnapshot+run.Config().Heap.Max/heapPerObject:
		return BySurvey
	}
	return BySnapshot
}

// Take takes a snapshot that was admitted, and pays for its roots and references.
func (a *Allowance) Take(run watch.Run) *Snapshot {
	snapshot := Take(run)
	a.Spent += int64(len(snapshot.Roots) + len(snapshot.edges)/4)
	return snapshot
}
