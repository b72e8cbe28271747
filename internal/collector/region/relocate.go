package region

import (
	"cmp"
	"slices"

	"heaptest/internal/heap"
)

// Relocate gives the objects of some surveyed regions to others, region by region. place charges for an
// object and names its new region. Once emptied has been told of a region, it may be released and used again.
//
// Nothing moves on the host, where only the ledger changes. So the program can run between
// any two calls, with no barrier on its loads. Each call reads the whole ledger.
func (s *Store) Relocate(regions []*Region, place func(from *Region, ref heap.Ref, charge int64) *Region, emptied func(*Region)) {
	type part struct {
		ledger *ledger
		index  int
	}
	parts := make(map[*Region][]part, len(regions))
	for _, r := range regions {
		r.Evacuating = true
	}
	for _, l := range [...]*ledger{s.from, &s.old} {
		for i, x := range l.extents {
			if x.region != nil && x.region.Evacuating {
				parts[x.region] = append(parts[x.region], part{l, i})
			}
		}
	}
	cuts := map[*ledger][]extent{}
	for _, from := range regions {
		from.Evacuating = false
		for _, p := range parts[from] {
			first := &p.ledger.extents[p.index]
			var last *Region
			walk(s.heap, p.ledger.objects(p.index), func(ref heap.Ref, charge int64) {
				var to *Region
				if !s.heap.Shape(ref).Filler {
					to = place(from, ref, charge)
				}
				if ref == first.start {
					first.region = to
				} else if to != last {
					cuts[p.ledger] = append(cuts[p.ledger], extent{start: ref, region: to})
				}
				last = to
			})
		}
		emptied(from)
	}
	s.from.merge(cuts[s.from])
	s.old.merge(cuts[&s.old])
}

// merge adds extents that start within the present ones, and joins the neighbours that have one region.
func (l *ledger) merge(cuts []extent) {
	slices.SortFunc(cuts, func(a, b extent) int { return cmp.Compare(a.start, b.start) })
	all := append(l.extents, cuts...)
	for kept, at := len(l.extents), len(all)-1; len(cuts) > 0; at-- {
		if last := len(cuts) - 1; kept == 0 || cuts[last].start > all[kept-1].start {
			all[at], cuts = cuts[last], cuts[:last]
		} else {
			kept--
			all[at] = all[kept]
		}
	}
	l.replace(all)
	for _, x := range all {
		if len(l.extents) == 0 || x.region != l.current {
			l.cut(x.start, x.region)
		}
	}
}

// At is the committed region that holds an offset into the heap.
func (t *Table) At(offset int64) *Region { return t.regions[offset/t.Size] }

// TakeLowest is TakeRun for a table that stands for addresses rather than memory, and never
// shrinks: it takes the lowest run whether or not that is committed.
func (t *Table) TakeLowest(k Kind, span int) *Region {
	free := func(i int) bool { return t.regions[i] == nil || t.regions[i].Kind == Free }
	for t.lowestFree < t.committed && !free(t.lowestFree) {
		t.lowestFree++
	}
	for i, run := t.lowestFree, 0; i < len(t.regions); i++ {
		run++
		if !free(i) {
			run = 0
		} else if run == span {
			for j := range span {
				t.Commit(i - j).Continues = j < span-1
			}
			first := t.regions[i+1-span]
			first.Span = span
			t.Retag(first, k)
			return first
		}
	}
	return nil
}
