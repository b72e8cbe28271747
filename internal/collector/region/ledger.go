package region

import "heaptest/internal/heap"

// ledger says which region each stored object belongs to.
// It cuts a host space into extents, runs of objects of one region.
type ledger struct {
	space   *heap.Space
	extents []extent // in host order; each ends where the next starts
	current *Region  // that of the last extent

	pages        []int32    // the extent that each page starts in, as far as regionOf has needed
	recent       heap.Range // the extent that regionOf last found
	recentRegion *Region
}

const pageGranules = 8 << 10 / heap.Granule

// extent is a run of objects. Its region is nil if they were freed and are now a filler.
type extent struct {
	start  heap.Ref
	region *Region
	// copied is what evacuations and compactions have put in it. If that is all of it, and all are marked, none need be read to know its charge.
	copied tally
}

type tally struct {
	objects, granules heap.Ref
	charge            int64
}

// assign gives a region the objects that are stored from now on.
func (l *ledger) assign(r *Region) {
	if l.current != r {
		l.cut(l.space.Stored().End(), r)
	}
}

// note tallies some objects that have just been copied or slid to the last extent.
func (l *ledger) note(objects int64, host uint64, charge int64) {
	t := &l.extents[len(l.extents)-1].copied
	t.objects, t.granules, t.charge = t.objects+heap.Ref(objects), t.granules+heap.Ref(host/heap.Granule), t.charge+charge
}

// whole is the tally of an extent whose objects are all marked, if it has one.
func (l *ledger) whole(i int, marks heap.Bitmap) (tally, bool) {
	t, objects := l.extents[i].copied, l.objects(i)
	return t, t.granules == objects.Count && marks.Count(objects.First, objects.End()) == int(t.objects)
}

func (l *ledger) cut(start heap.Ref, r *Region) {
	if last := len(l.extents) - 1; last >= 0 && l.extents[last].start == start {
		l.extents = l.extents[:last]
	}
	l.extents, l.current = append(l.extents, extent{start: start, region: r}), r
}

// replace forgets all extents, and keeps the given memory for the next ones.
func (l *ledger) replace(extents []extent) {
	*l = ledger{space: l.space, extents: extents[:0], pages: l.pages[:0]}
}

// follow keeps up with objects that have moved on the host alone.
func (l *ledger) follow(forward func(heap.Ref) heap.Ref) {
	for i := range l.extents {
		l.extents[i].start = forward(l.extents[i].start)
	}
	l.pages, l.recent = l.pages[:0], heap.Range{}
}

// empty forgets the space's objects.
func (l *ledger) empty() {
	l.space.Reset()
	l.replace(l.extents)
}

func (l *ledger) objects(i int) heap.Range {
	end := l.space.Stored().End()
	if i+1 < len(l.extents) {
		end = l.extents[i+1].start
	}
	return heap.Range{First: l.extents[i].start, Count: end - l.extents[i].start}
}

// each visits the extents that were not freed.
func (l *ledger) each(visit func(r *Region, objects heap.Range)) {
	for i, e := range l.extents {
		if e.region != nil {
			visit(e.region, l.objects(i))
		}
	}
}

// regionOf is the region of a stored object, or of a granule within it.
func (l *ledger) regionOf(ref heap.Ref) *Region {
	if !l.recent.Contains(ref) {
		l.find(ref)
	}
	return l.recentRegion
}

func (l *ledger) find(ref heap.Ref) {
	first := l.extents[0].start
	page := int((ref - first) / pageGranules)
	for last := 0; len(l.pages) <= page; l.pages = append(l.pages, int32(last)) {
		if len(l.pages) > 0 {
			last = l.covering(first+heap.Ref(len(l.pages))*pageGranules, int(l.pages[len(l.pages)-1]))
		}
	}
	i := l.covering(ref, int(l.pages[page]))
	l.recent, l.recentRegion = l.objects(i), l.extents[i].region
}

// covering is the index of the extent that holds a granule, searched upwards from another.
func (l *ledger) covering(ref heap.Ref, i int) int {
	for i+1 < len(l.extents) && l.extents[i+1].start <= ref {
		i++
	}
	return i
}

// drop turns the chosen extents into fillers, and returns the host bytes of all the fillers.
func (l *ledger) drop(h *heap.Heap, chosen func(extent) bool) (holes uint64) {
	before := *l
	l.replace(l.extents)
	for i, e := range before.extents {
		objects := before.objects(i)
		bytes := uint64(objects.Count) * heap.Granule
		if bytes == 0 {
			continue
		}
		if e.region != nil && chosen(e) {
			e.region, e.copied = nil, tally{}
			h.Unsettle(objects)
			h.Hollow(e.start, bytes, int64(bytes))
		}
		if e.region == nil {
			holes += bytes
		}
		if len(l.extents) == 0 || l.current != e.region {
			l.cut(e.start, e.region)
			l.extents[len(l.extents)-1].copied = e.copied
		}
	}
	return holes
}

// walk visits the objects of an extent with their charges.
func walk(h *heap.Heap, objects heap.Range, visit func(ref heap.Ref, charge int64)) {
	for ref := objects.First; ref < objects.End(); {
		host, charge := h.Sizes(ref)
		visit(ref, charge)
		ref += heap.Ref(host / heap.Granule)
	}
}
