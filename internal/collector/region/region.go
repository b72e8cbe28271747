// Package region is what the collectors that cut the heap into regions share.
//
//   - A Table is the simulated side: which regions are committed, what each is
//     used for, and how full it is. Several in a row make one larger region.
//   - A Store is the host side: it holds the objects, and knows each one's region.
//   - An Evacuator copies the live objects out of the regions that a collector
//     has chosen, into the regions of its Destinations.
//
// Which regions to take, to empty and to give back, and what that costs, is up to each collector.
package region

import "heaptest/internal/event"

// Kind is what a region is used for.
type Kind uint8

// The kinds of region. Eden and Survivor are young. A collector without generations
// allocates in Eden and copies to Old. Humongous regions hold one object, which never moves.
const (
	Free Kind = iota
	Eden
	Survivor
	Old
	Humongous
	Archive
	kinds
)

// Role is the kind as events name it.
func (k Kind) Role() event.Role {
	return [...]event.Role{event.FreeRegion, event.Eden, event.From, event.Old, event.Humongous, event.Archive}[k]
}

func (k Kind) young() bool { return k == Eden || k == Survivor }

// Region is a piece of the simulated heap. Only its Table changes the first five fields.
type Region struct {
	Index int
	Kind  Kind
	Used  int64
	// Span is the length of the run that starts here, or 0. The others of a run have Continues set.
	Span      int
	Continues bool
	// Primitive is set if its one object is an array that holds no references.
	Primitive bool

	Findings

	touched int64 // the most that it has held since it was committed
}

// Findings is what markings and evacuations know of a region.
type Findings struct {
	// Garbage is the bytes that the last marking found dead.
	Garbage        int64
	usedAtSnapshot int64
	Remembered     RememberedSet
	// Sparse says that the last marking ended with little enough alive in it to build its remembered set.
	Sparse bool

	// Evacuating chooses it for the next evacuation, and Failed says that some of its objects found no room.
	Evacuating, Failed bool
	// Reached says that an evacuation found a reference into an old region that it did not empty.
	Reached bool
	// Survived is the bytes that an evacuation or a compaction found alive.
	Survived int64
	// Stranded is the part of that which an evacuation left in the region.
	Stranded int64
}

// Forget drops the findings.
func (r *Region) Forget() { r.Findings = Findings{} }

// Settle drops the findings of a region whose evacuation failed, but for its garbage: all that was not stranded.
// The stranded objects are newer than any snapshot, so the marking under way counts that garbage only if told to.
func (r *Region) Settle(counted bool) {
	r.Findings = Findings{Garbage: r.Used - r.Stranded}
	if counted {
		r.usedAtSnapshot = r.Garbage
	}
}

// Live is the bytes that are not known to be dead.
func (r *Region) Live() int64 { return r.Used - r.Garbage }
