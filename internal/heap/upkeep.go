package heap

import (
	"iter"
	"sort"
)

// Upkeep is what the heap needs to know to look after its host memory. It does
// so as the program allocates, when every reference is where a collection would find it.
type Upkeep struct {
	// Roots visits, once each, all the slots outside the heap that hold objects, the weak ones too.
	Roots func(visit func(*Ref))
	// OldParts, if not nil, is the spaces that the old space is divided into.
	OldParts iter.Seq[*Space]
	// OldRoom, if not nil, is the room that the old space needs beyond that for its objects and the young
	// ones, which are charged as given.
	OldRoom func(charge int64) uint64
	// DeadYoungAreRoots says that a marking of the old space starts from all young objects, dead or alive.
	DeadYoungAreRoots bool
	// BeforeMove, if not nil, is called before objects may move or be dropped.
	BeforeMove func()

	onMove []func(forward func(Ref) Ref)
}

// OnMove has a function called whenever young objects have moved on the host alone. They
// keep their order. forward gives the new place of any position among them, and leaves others as they are.
func (u *Upkeep) OnMove(moved func(forward func(Ref) Ref)) { u.onMove = append(u.onMove, moved) }

// keepUp gives back the memory of dead objects if that is due, and makes room for a request.
func (h *Heap) keepUp(request Request) {
	if h.Roots == nil {
		return
	}
	if h.payloads.bytes >= h.payloads.due {
		h.dropDeadElements()
	}
	thin := h.thinningDue()
	if !thin && h.backend.sparse() {
		return
	}
	w := &h.Window
	if w.space != nil {
		w.space.Top = w.Next
	}
	if thin {
		h.thin()
	}
	if !h.backend.sparse() {
		h.makeRoom(request)
	}
}

// allowance is how many bytes may pile up before dead objects are looked for
// again, after a search that took so many steps and kept so many bytes.
func (h *Heap) allowance(steps int, kept uint64) uint64 {
	const (
		first        = 64 << 20 // so that a small heap is never searched
		least        = 2 << 20
		bytesPerStep = 1 << 10 // the program takes far longer to allocate this than a step takes
	)
	most := uint64(h.host.Limit / 4)
	if !h.backend.sparse() {
		most /= 4 // every space must have room for all of them
	}
	switch {
	case h.host.Stress:
		return kept + kept/4 + 16*uint64(steps) + 4<<10
	case h.host.KeepDead:
		return max(most, 2*kept)
	case steps == 0:
		return min(first, most)
	}
	return max(min(least+2*kept+uint64(steps)*bytesPerStep, most), 2*kept)
}

// keptRun is objects that move together.
type keptRun struct {
	Range
	to Ref
}

// forward is the new place of a position. One between two runs goes to the start of the second.
func forward(runs []keptRun, ref Ref) Ref {
	i := sort.Search(len(runs), func(i int) bool { return runs[i].End() > ref })
	if i == len(runs) || ref < runs[0].First {
		return ref
	}
	return runs[i].to + max(ref, runs[i].First) - runs[i].First
}

// eachWayIn visits the slots that refer into a range of young objects: the roots,
// those on dirty cards, and those of all the objects in some spaces.
func (h *Heap) eachWayIn(into Range, spaces []*Space, visit func(*Ref)) (steps int) {
	offer := func(slot *Ref) {
		steps++
		if into.Contains(*slot) {
			visit(slot)
		}
	}
	h.Roots(offer)
	switch {
	case h.young == nil:
	case h.OldParts == nil:
		steps += h.peekCards(h.old, into, offer)
	default:
		for part := range h.OldParts {
			steps += h.peekCards(part, into, offer)
		}
	}
	for _, s := range spaces {
		h.Objects(s, func(ref Ref) {
			steps++
			h.Slots(ref, offer)
		})
	}
	return steps
}

// redirect rewrites the references into a range, ahead of the move of its objects.
func (h *Heap) redirect(moving Range, runs []keptRun, spaces []*Space) {
	if moving.Count == 0 {
		return
	}
	h.eachWayIn(moving, spaces, func(slot *Ref) { *slot = forward(runs, *slot) })
	for i := range h.payloads.all {
		p := &h.payloads.all[i]
		p.owner = forward(runs, p.owner)
	}
}

// moved brings the window and the collector up to date.
func (h *Heap) moved(runs []keptRun) {
	if w := &h.Window; w.space != nil {
		w.Next, w.Limit = w.space.Top, w.space.Top
		w.first = uint64(forward(runs, Ref(w.first/Granule))) * Granule
	}
	for _, moved := range h.onMove {
		moved(func(ref Ref) Ref { return forward(runs, ref) })
	}
}

// search finds the objects in a range that the program could still get at, by any
// kind of reference. It has no policy: nothing is cleared, finalized or unloaded.
type search struct {
	heap   *Heap
	within Range
	stack  []Ref
	steps  int
	bytes  uint64 // on the host
}

func (h *Heap) newSearch(within Range) *search {
	if h.found == nil {
		h.NewBitmap(&h.found)
	}
	return &search{heap: h, within: within}
}

func (s *search) reach(slot *Ref) {
	if s.within.Contains(*slot) && s.heap.found.Add(*slot) {
		s.stack = append(s.stack, *slot)
	}
}

// finish follows what has been reached, and reports whether that came to no more than some bytes.
func (s *search) finish(most uint64) bool {
	for reach := s.reach; len(s.stack) > 0 && s.bytes <= most; s.steps++ {
		ref := s.stack[len(s.stack)-1]
		s.stack = s.stack[:len(s.stack)-1]
		host, _ := s.heap.Sizes(ref)
		s.bytes += host
		s.heap.Slots(ref, reach)
	}
	return s.bytes <= most
}

// dropDeadElements frees the elements of the large arrays that are dead, in any space. The arrays stay, as zeros.
func (h *Heap) dropDeadElements() {
	s, ps := h.newSearch(Everywhere), &h.payloads
	h.Roots(s.reach)
	s.finish(maxMapping)
	for i := range ps.all {
		if p := &ps.all[i]; !p.blank() && !h.found.Has(p.owner) {
			h.freeElements(p)
			*(*uintptr)(h.Pointer(p.owner, ExternalDataOffset)) = 0
		}
	}
	for _, space := range h.Spaces() {
		h.found.Clear(&Space{Start: space.Start, Top: h.top(space)})
	}
	ps.due = h.allowance(s.steps+len(ps.all)/16, ps.bytes)
}
