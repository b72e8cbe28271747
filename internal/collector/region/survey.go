package region

import (
	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// Surveyor finds what is alive in each region, for a collector that marks beside the program and only
// then chooses the regions to empty.
//
// Such a marking keeps what was reachable when it began, and all that is newer. So a survey does
// all the work at that moment, and the collector lets the time pass. No object changes its
// region. The dead ones are forgotten, though their regions go on counting them as used.
type Surveyor struct {
	store     *Store
	evacuator *Evacuator
	marker    *collector.Marker
	// Dirty is the number of cards that the last survey of the young regions scanned.
	Dirty int64
}

// NewSurveyor makes a surveyor of a store.
func NewSurveyor(s *Store) *Surveyor {
	return &Surveyor{store: s, evacuator: NewEvacuator(s, &Destination{}, &Destination{}), marker: collector.NewMarker(s.core)}
}

// Young sets Survived of the young regions, and returns their live objects. All old objects are
// roots, and no Reference is cleared. The window must be closed, and every buffer retired.
func (v *Surveyor) Young() (live event.Amount) {
	s, e := v.store, v.evacuator
	s.table.Each(func(r *Region) { r.Survived = 0 })
	// It is an evacuation that chooses no region. Once it has processed no references, it discovers none.
	e.begin(1, 0, false)
	e.references.Process(e)
	s.heap.Roots(e.root)
	e.scanCards(false)
	e.Drain()
	e.Finish(false)
	v.Dirty = e.done.DirtyCards
	walk(s.heap, s.from.space.Stored(), func(_ heap.Ref, charge int64) { live.Add(charge) })
	s.from.each(func(r *Region, objects heap.Range) { r.noteAlive(objects.Count > 0) })
	return live
}

// Old sets Survived of the other regions, and returns their live objects. It clears references to the
// rest, and unloads classes. All young objects are roots. It must directly follow Young; to survey
// the whole heap, make every region old before that.
func (v *Surveyor) Old(clearSoft bool) (event.Amount, event.References) {
	s, m := v.store, v.marker
	s.FixSnapshot()
	m.Within = s.snapshot
	m.Begin(clearSoft)
	s.core.DropBallast(clearSoft)
	m.MarkRoots(s.core.Config.ClassUnloading)
	walk(s.heap, s.from.space.Stored(), func(ref heap.Ref, _ int64) { m.MarkFrom(ref) })
	m.Complete()
	references := m.References.Process(m)
	m.ClearWeakRoots()
	m.References.Deliver()
	live := m.Live
	var inhabited []*Region
	s.old.each(func(r *Region, objects heap.Range) {
		r.Survived = 0
		if m.Marks.Next(objects.First, objects.End()) < objects.End() && !r.Reached {
			inhabited, r.Reached = append(inhabited, r), true
		}
	})
	s.CountGarbage(m)
	for _, r := range inhabited {
		r.Survived, r.Reached = r.Live(), false
		r.noteAlive(true)
	}
	s.Tidy(m)
	s.core.Runtime.UnloadClasses()
	return live, references
}

// noteAlive keeps a region from passing for empty if its objects are charged nothing, as the JIT has removed them.
func (r *Region) noteAlive(inhabited bool) {
	if inhabited {
		r.Survived = max(r.Survived, 1)
	}
}
