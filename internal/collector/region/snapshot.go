package region

import (
	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// FixSnapshot limits the next marking to the old objects that exist now.
func (s *Store) FixSnapshot() {
	s.snapshot = s.old.space.Stored()
	s.table.Each(func(r *Region) {
		if r.Kind == Old || r.Span > 0 && !r.Kind.young() {
			r.usedAtSnapshot = r.Used
		}
	})
}

// BeginMarking starts a marking of the snapshot, and turns the program's barrier on. Eden must be empty.
// The roots are the program's, the survivors, and the old objects that the snapshot
// does not cover. It returns the amount of those objects.
func (s *Store) BeginMarking(m *collector.Marker, unloading bool) (roots event.Amount) {
	m.Within, s.heap.SnapshotEnd = s.snapshot, s.snapshot.End()
	m.Begin(false)
	m.MarkRoots(unloading)
	scan := func(ref heap.Ref, charge int64) {
		m.MarkFrom(ref)
		roots.Add(charge)
	}
	walk(s.heap, s.from.space.Stored(), scan)
	walk(s.heap, heap.Range{First: s.snapshot.End(), Count: s.old.space.Stored().Count - s.snapshot.Count}, scan)
	return roots
}

// AbandonMarking forgets a marking that is under way.
func (s *Store) AbandonMarking(m *collector.Marker) {
	if h := s.heap; h.Snapshotting() {
		m.Marks.Clear(s.old.space)
		h.SnapshotEnd, h.Overwritten = 0, h.Overwritten[:0]
	}
}

// CountGarbage follows a finished marking, and gives each region of the snapshot its dead bytes. The dead
// objects go on taking up their region, but as fillers, since what they refer to may go first.
// It returns the old regions that still hold an object, some more than once.
func (s *Store) CountGarbage(m *collector.Marker) (inhabited []*Region) {
	h := s.heap
	m.DropDeadPayloads()
	s.table.Each(func(r *Region) { r.Garbage, r.usedAtSnapshot = r.usedAtSnapshot, 0 })
	s.old.each(func(r *Region, objects heap.Range) {
		from, end := objects.First, min(objects.End(), s.snapshot.End())
		if end < objects.End() || m.Marks.Next(from, end) < end {
			inhabited = append(inhabited, r)
		}
		if from >= end {
			return
		}
		hollowUpTo := func(live heap.Ref) {
			if dead := uint64(live-from) * heap.Granule; dead > 0 {
				h.Hollow(from, dead, int64(dead))
				s.hollowed += dead
			}
		}
		for run, charge := range m.LiveRuns(heap.Range{First: from, Count: end - from}) {
			hollowUpTo(run.First)
			r.Garbage, from = max(0, r.Garbage-charge), run.End()
		}
		hollowUpTo(end)
	})
	for _, r := range inhabited { // an object that the JIT has removed is charged nothing, but still needs its region
		r.Garbage = max(0, min(r.Garbage, r.Used-1))
	}
	m.EndSurvey(s.old.space)
	return inhabited
}
