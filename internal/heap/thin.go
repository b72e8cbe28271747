package heap

import (
	"slices"
)

// nursery is the space that the program allocates in. A simulated eden may take
// gigabytes to fill, so the host thins it out meanwhile: what the program could still
// get at slides down, in order, and each run of dead objects becomes a small filler
// with the same charge. Ages, hashes, simulated addresses and all of the old space
// stay as they are, so no collector can tell.
type nursery struct {
	space   *Space
	saved   int64  // Heap.Saved when it was last thinned or empty
	thinned bool   // ever
	due     uint64 // the stored bytes at which it is next thinned
}

// Tally is some objects, and what they are charged.
type Tally struct{ Objects, Bytes int64 }

// Forgotten counts, by the IDs of their shapes, the dead objects that were dropped since
// eden was last collected. Objects and Addresses no longer visit them. It is only to be read.
func (h *Heap) Forgotten() []Tally {
	if h.nursery.space == nil {
		return nil
	}
	return h.nursery.space.forgotten
}

// ThinOld has dead objects dropped from the old space, in a heap that has no other.
func (h *Heap) ThinOld() { h.nursery.space = h.NewSpace(h.host.Limit) }

func (h *Heap) thinningDue() bool {
	n := &h.nursery
	if n.space == nil {
		return false
	}
	stored := h.stored(n.space)
	if stored < windowBytes {
		n.saved = h.Saved
	}
	// Vanished objects fill no eden and show in no view, so neither a small heap nor KeepDead is a reason to let them pile up.
	const vanishedAllowed = 4 << 20
	mostlyVanished := stored >= vanishedAllowed && uint64(h.Saved-n.saved) >= stored-stored/8
	return stored >= n.due || mostlyVanished && (h.host.KeepDead || !n.thinned)
}

func (h *Heap) thin() {
	if h.BeforeMove != nil {
		h.BeforeMove()
	}
	space := h.nursery.space
	h.nursery.saved, h.nursery.thinned = h.Saved, true
	others := slices.DeleteFunc(slices.Clone(h.young), func(s *Space) bool { return s == space })
	objects, size := space.Stored(), h.stored(space)
	s := h.newSearch(objects)
	s.steps = h.eachWayIn(objects, others, s.reach)
	worthwhile := s.finish(size / 2)
	if !worthwhile && h.host.Stress {
		worthwhile = s.finish(size)
	}
	if !worthwhile {
		h.found.Clear(space)
		h.nursery.due = h.allowance(s.steps, size)
		return
	}
	h.UpdatePayloads(func(owner Ref) Ref {
		if objects.Contains(owner) && !h.found.Has(owner) {
			return 0
		}
		return owner
	})
	t := thinning{Heap: h, space: space, top: objects.First}
	t.plan()
	for _, ref := range t.cited {
		h.found[ref/64] = 0
	}
	h.redirect(objects, t.runs, others)
	t.slide()
	h.nursery.due = h.allowance(s.steps, space.Top-space.Start)
	h.moved(t.runs)
	h.Trim(space, h.nursery.due)
}

// thinning is one pass over the nursery, whose live objects are set in found.
type thinning struct {
	*Heap
	space   *Space
	runs    []keptRun // the first and the last are empty, at either end
	gaps    []gap
	anchors []anchor
	top     Ref   // where the next object or filler goes
	cited   []Ref // see citesAnew
}

// gap is the filler for some dead objects.
type gap struct {
	at, granules Ref
	charge       int64
	spare        uint32 // the header bit, which they all share
}

// plan picks the new places, and works out the anchors that keep the simulated addresses.
func (t *thinning) plan() {
	h, space := t.Heap, t.space
	space.forgotten = append(space.forgotten, make([]Tally, len(h.Shapes)-len(space.forgotten))...)
	objects, anchors := space.Stored(), space.anchors
	t.runs = append(t.runs, keptRun{Range{First: objects.First}, t.top})
	var offset, expected int64 // as Addresses finds it now, and would afterwards
	anchorAt := func(ref Ref) (next Ref) {
		for ; len(anchors) > 0 && anchors[0].host <= uint64(ref)*Granule; anchors = anchors[1:] {
			offset = anchors[0].offset
		}
		if len(anchors) == 0 {
			return objects.End()
		}
		return min(Ref(anchors[0].host/Granule), objects.End())
	}
	keepAddress := func() {
		if offset != expected {
			t.anchors, expected = append(t.anchors, anchor{uint64(t.top) * Granule, offset}), offset
		}
	}
	for ref := objects.First; ref < objects.End(); {
		end := h.found.Next(ref, anchorAt(ref))
		dead := t.forget(ref, end)
		if dead.granules > 0 {
			t.addGap(dead)
			ref, offset, expected = ref+dead.granules, offset+dead.charge, expected+dead.charge
			continue
		}
		keepAddress()
		host, charge := h.Sizes(ref)
		t.keep(ref, Ref(host/Granule))
		ref, offset, expected = ref+Ref(host/Granule), offset+charge, expected+charge
	}
	anchorAt(objects.End())
	keepAddress()
	t.runs = append(t.runs, keptRun{Range{First: objects.End(), Count: 1}, t.top})
	space.forgotten[h.filler.ID], space.forgotten[h.gap.ID] = Tally{}, Tally{}
}

func (t *thinning) addGap(dead gap) {
	if last := len(t.gaps) - 1; last >= 0 && t.gaps[last].at+t.gaps[last].granules == t.top && t.gaps[last].spare == dead.spare {
		dead.granules, dead.charge = dead.granules+t.gaps[last].granules, dead.charge+t.gaps[last].charge
		t.top, t.gaps = t.gaps[last].at, t.gaps[:last]
	}
	dead.at, dead.granules = t.top, min(dead.granules, fillerGranules)
	t.gaps, t.top = append(t.gaps, dead), t.top+dead.granules
}

func (t *thinning) keep(ref, granules Ref) {
	if last := &t.runs[len(t.runs)-1]; last.End() == ref {
		last.Count += granules
	} else {
		t.runs = append(t.runs, keptRun{Range{ref, granules}, t.top})
	}
	t.top += granules
}

// slide moves the kept objects, and puts the fillers between them.
func (t *thinning) slide() {
	h, space, objects := t.Heap, t.space, t.space.Stored()
	redirect := func(slot *Ref) {
		if objects.Contains(*slot) {
			*slot = forward(t.runs, *slot)
		}
	}
	for ref := h.found.Next(objects.First, objects.End()); ref < objects.End(); ref = h.found.Next(ref+1, objects.End()) {
		h.Slots(ref, redirect)
	}
	h.found.Clear(space)
	h.Unsettle(objects)
	for _, run := range t.runs[:len(t.runs)-1] {
		h.Move(run.to, run.First, uint64(run.Count)*Granule)
	}
	for _, dead := range t.gaps {
		h.Fill(dead.at, uint64(dead.granules)*Granule, dead.charge)
		*h.Header(dead.at) |= dead.spare
	}
	appended, lost, top := anchor{}, space.forgotten, uint64(t.top)*Granule
	if space.appended.host == space.Top {
		appended = anchor{top, space.appended.offset}
	}
	space.Truncate(top)
	space.anchors, space.appended, space.forgotten = t.anchors, appended, lost
}
