package region

import (
	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// Young sets Survived of the young regions, and returns their live objects. All old objects are
// roots, and no Reference is cleared. The window must be closed, and every buffer retired.
func (v *Surveyor) Young() event.Amount {
	v.beginYoung()
	v.young.References.Process(v.young) // from now on it discovers none
	v.markYoung(true)
	return v.emptyEden()
}

// YoungClearing is Young for a collector whose young cycles also clear the young References to young objects.
func (v *Surveyor) YoungClearing() (event.Amount, event.References) {
	v.beginYoung()
	v.markYoung(!v.store.core.Config.JDK.Collecting.YoungDropsStrings)
	references := v.young.References.Process(v.young)
	return v.emptyEden(), references
}

func (v *Surveyor) beginYoung() {
	v.young.Within = v.store.occupied()
	v.young.Begin(false)
}

func (v *Surveyor) markYoung(keepStrings bool) {
	s, m := v.store, v.young
	m.MarkRoots(false)
	if keepStrings {
		s.core.Runtime.YoungWeakRoots(m.KeepAlive)
	}
	m.Drain()
	v.Dirty = v.scanCards(s.old.space, func(slots []uint64) {
		for _, offset := range slots {
			slot := s.heap.SlotAt(offset)
			m.Mark(*slot)
			s.heap.Dirty(slot) // it is yet to be rewritten
		}
		m.Drain()
	})
}

// scanCards takes the slots on dirty cards that refer to the objects being surveyed.
func (v *Surveyor) scanCards(space *heap.Space, take func(slots []uint64)) int64 {
	return v.store.cards.Scan(v.store.heap, space, space.Top, heap.Sieve{Into: v.young.Within}, false, take)
}

// emptyEden moves the marked objects on the host, and returns those that are still young. They keep their
// order: were they copied as they are reached, a hash table would give each of them an extent of its own.
func (v *Surveyor) emptyEden() (live event.Amount) {
	s, m := v.store, v.young
	v.Ages = event.Ages{}
	s.table.Each(func(r *Region) { r.Survived = 0 })
	s.old.assign(nil)
	for _, l := range [...]*ledger{s.from, &s.eden} {
		l.each(func(r *Region, objects heap.Range) {
			for run, charge := range m.LiveRuns(objects) {
				v.move(r, run, charge, &live)
			}
		})
	}
	v.redirect()
	m.References.Deliver()
	m.EndSurvey(s.from.space)
	m.EndSurvey(s.eden.space)
	s.swapSurvivors()
	s.from.each(func(r *Region, objects heap.Range) { r.noteAlive(objects.Count > 0) })
	return live
}

// move takes some objects that lie side by side to the host space for their region's kind, and dirties their cards there.
func (v *Surveyor) move(r *Region, run heap.Range, charge int64, live *event.Amount) {
	h, marks, into := v.store.heap, v.young.Marks, &v.store.old
	if r.Kind.young() {
		into = v.store.to
	}
	host := uint64(run.Count) * heap.Granule
	into.assign(r)
	into.note(int64(marks.Count(run.First, run.End())), host, charge)
	r.Survived += charge
	to := h.Place(into.space, host)
	h.MoveRun(to, run, marks)
	h.DirtyRange(heap.Range{First: to, Count: run.Count})
	for ref := range marks.Between(run.First, run.End()) {
		moved := to + ref - run.First
		h.Forward(ref, moved)
		if into != &v.store.old {
			_, charge := h.Sizes(moved)
			live.Add(charge)
			growOlder(h, moved, charge, &v.Ages)
		}
	}
}

// redirect points every reference at the objects' new places, and drops the weak ones to those that died.
func (v *Surveyor) redirect() {
	s, h, sources := v.store, v.store.heap, v.young.Within
	newPlace := func(ref heap.Ref) heap.Ref {
		if sources.Contains(ref) {
			return h.Forwardee(ref)
		}
		return ref
	}
	follow := func(slot *heap.Ref) { *slot = newPlace(*slot) }
	s.core.Roots(follow)
	for _, holder := range h.Holders {
		follow(holder)
	}
	s.core.Runtime.YoungWeakRoots(follow)
	v.young.References.Held(follow)
	h.UpdateYoungPayloads(s.young, newPlace)
	for _, space := range [...]*heap.Space{s.old.space, s.to.space} {
		v.scanCards(space, func(slots []uint64) {
			for _, offset := range slots {
				slot := h.SlotAt(offset)
				if *slot = heap.Ref(*h.Hash(*slot)); s.young.Contains(*slot) {
					h.Dirty(slot)
				}
			}
		})
	}
}
