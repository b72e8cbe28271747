package region

import (
	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// Marking is what a survey of the old regions is asked to do besides.
type Marking struct {
	ClearSoft, UnloadClasses bool
}

// BeginOld marks the old objects that are strongly reachable now, and returns them. All young objects are
// roots. It must directly follow Young; to survey the whole heap, make every region old before that.
//
// Until FinishOld, the program can still save an object by getting it from a Reference or from the string table.
func (v *Surveyor) BeginOld(marking Marking) event.Amount {
	s, m := v.store, v.marker
	s.Tidy(m)
	s.FixSnapshot()
	v.beginMarking(s.snapshot, marking)
	walk(s.heap, s.from.space.Stored(), func(ref heap.Ref, _ int64) { m.MarkFrom(ref) })
	m.Complete()
	s.heap.SnapshotEnd = s.snapshot.End()
	return m.Live
}

func (v *Surveyor) beginMarking(within heap.Range, marking Marking) {
	m := v.marker
	m.Within = within
	m.Begin(marking.ClearSoft)
	v.store.core.DropBallast(marking.ClearSoft)
	m.MarkRoots(marking.UnloadClasses)
}

// Abandon forgets what BeginOld has begun, if anything.
func (v *Surveyor) Abandon() {
	if v.store.heap.Snapshotting() {
		v.store.AbandonMarking(v.marker)
		v.marker.EndSurvey(v.store.old.space)
	}
}

// FinishOld sets Survived of the old regions, and returns their live objects. It clears references to the rest, and unloads classes.
func (v *Surveyor) FinishOld() (event.Amount, event.References) {
	h, m := v.store.heap, v.marker
	for _, ref := range h.Overwritten {
		m.Mark(ref)
	}
	h.SnapshotEnd, h.Overwritten = 0, h.Overwritten[:0]
	references := v.settleReferences()
	v.countOld()
	return m.Live, references
}

// Whole is BeginOld and FinishOld at once, and for the young regions too: neither generation keeps the other's garbage alive.
func (v *Surveyor) Whole(marking Marking) (event.Amount, event.References) {
	s, m := v.store, v.marker
	s.Tidy(m)
	s.FixSnapshot()
	v.beginMarking(heap.Everywhere, marking)
	m.Complete()
	references := v.settleReferences()
	m.DropDeadPayloads()
	v.sweepYoung()
	v.countOld()
	m.EndSurvey(s.from.space)
	return m.Live, references
}

func (v *Surveyor) settleReferences() event.References {
	m := v.marker
	m.Drain()
	references := m.References.Process(m)
	m.ClearWeakRoots()
	m.References.Deliver()
	return references
}

// sweepYoung counts the young regions again, without the objects that only dead old ones had kept.
func (v *Surveyor) sweepYoung() {
	s, h, ages := v.store, v.store.heap, &v.Ages
	*ages = event.Ages{}
	s.from.each(func(r *Region, _ heap.Range) { r.Survived = 0 })
	s.from.each(func(r *Region, objects heap.Range) {
		walk(h, objects, func(ref heap.Ref, charge int64) {
			if v.marker.Marks.Has(ref) {
				r.Survived, ages[h.Age(ref)] = max(r.Survived+charge, 1), ages[h.Age(ref)]+charge
				return
			}
			host, _ := h.Sizes(ref)
			h.Fill(ref, host, charge)
		})
	})
}

func (v *Surveyor) countOld() {
	s := v.store
	s.old.each(func(r *Region, _ heap.Range) { r.Survived = 0 })
	for _, r := range s.CountGarbage(v.marker) {
		r.Survived = r.Live()
		r.noteAlive(true)
	}
	s.core.Runtime.UnloadClasses()
}
