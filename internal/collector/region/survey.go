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
// nearly all the work at that moment, and the collector lets the time pass. No object changes its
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
func (v *Surveyor) Young() event.Amount {
	s, e := v.store, v.evacuator
	s.table.Each(func(r *Region) { r.Survived = 0 })
	// It is an evacuation that chooses no region. Once it has processed no references, it discovers none.
	e.begin(1, 0, false)
	e.references.Process(e)
	s.heap.Roots(e.root)
	e.scanCards()
	e.Drain()
	e.endHauls()
	return v.countYoung()
}

// YoungClearing is Young for a collector whose young cycles also clear the young References to young objects.
func (v *Surveyor) YoungClearing() (event.Amount, event.References) {
	pause := event.Collection{Threads: 1}
	v.store.table.Each(func(r *Region) { r.Survived = 0 })
	v.evacuator.Run(&pause, 1, false)
	return v.countYoung(), pause.References
}

// Ages is the live bytes of the young regions, by how many surveys they have been through.
func (v *Surveyor) Ages() event.Ages { return v.evacuator.Ages }

func (v *Surveyor) countYoung() (live event.Amount) {
	s, e := v.store, v.evacuator
	e.Finish(false)
	v.Dirty = e.done.DirtyCards
	walk(s.heap, s.from.space.Stored(), func(_ heap.Ref, charge int64) { live.Add(charge) })
	s.from.each(func(r *Region, objects heap.Range) { r.noteAlive(objects.Count > 0) })
	return live
}

// noteAlive keeps a region from passing for empty if its objects are charged nothing, as the JIT has removed them.
func (r *Region) noteAlive(inhabited bool) {
	if inhabited {
		r.Survived = max(r.Survived, 1)
	}
}
