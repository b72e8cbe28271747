package heap

import "heaptest/internal/align"

// Space is a run of objects, laid one after another. The collector keeps the
// simulated side (Address, Capacity, Used); the methods keep the host side.
type Space struct {
	Address  uint64 // where the simulated JVM has it
	Capacity int64
	Used     int64 // with waste and scratch objects, which are not stored

	Start, Top, End uint64 // host offsets, in bytes

	anchors  []anchor // in host order
	appended anchor   // the end of the object that Append stored last

	forgotten []Tally // see Heap.Forgotten

	most     uint64 // the room that it could ever need
	ready    uint64 // host memory below this is committed
	prepared uint64 // and below this too, ahead of its use
	clean    uint64 // host memory in [Top, clean) is zero
	dirty    uint64 // host memory from here on was never written
}

// anchor ties a host offset to a simulated one. Between anchors, objects follow each other.
type anchor struct {
	host   uint64
	offset int64
}

// Range is a range of host memory, as the objects that may lie in it.
type Range struct {
	First, Count Ref
}

// Everywhere holds every object, but not null.
var Everywhere = Range{First: 1, Count: 1<<32 - 1}

// Span is the range from the start of one space to the end of another.
func Span(first, last *Space) Range {
	return Range{First: Ref(first.Start / Granule), Count: Ref((last.End - first.Start) / Granule)}
}

// Contains reports whether an object lies in the range. Null lies in none.
func (r Range) Contains(ref Ref) bool { return ref-r.First < r.Count }

// SpaceAt makes a space of a part of the old space that was never written, and starts on a card.
func SpaceAt(start, end uint64) *Space {
	return &Space{Start: start, Top: start, End: end, ready: start, clean: start, dirty: start}
}

// Free is the charged bytes that still fit.
func (s *Space) Free() int64 { return s.Capacity - s.Used }

// Contains reports whether an object is stored in the space's range.
func (s *Space) Contains(ref Ref) bool { return uint64(ref)*Granule-s.Start < s.End-s.Start }

// Truncate forgets the objects from a host offset on. It does not change Used.
func (s *Space) Truncate(top uint64) {
	s.dirty = max(s.dirty, s.Top, top)
	s.Top, s.clean = top, top
	s.forgotten = nil
	s.DropAnchors()
}

// DropAnchors has Addresses take the objects to follow each other.
func (s *Space) DropAnchors() { s.anchors, s.appended = s.anchors[:0], anchor{} }

// Anchor says how far into the simulated space the next object lies, after
// waste or scratch objects. It only makes Addresses more exact.
func (s *Space) Anchor(offset int64) {
	s.appended = anchor{}
	if last := len(s.anchors) - 1; last >= 0 && s.anchors[last].host == s.Top {
		s.anchors = s.anchors[:last]
	}
	s.anchors = append(s.anchors, anchor{s.Top, offset})
}

// Reset empties the space.
func (s *Space) Reset() {
	s.Truncate(s.Start)
	s.Used = 0
}

// Place takes host bytes at the top of a space, for a caller that writes them all.
func (h *Heap) Place(s *Space, hostSize uint64) Ref {
	at := s.Top
	s.Top += hostSize
	if (at-1)^(s.Top-1) >= cardBytes {
		h.enterCard(s, at)
	}
	return Ref(at / Granule)
}

// enterCard is the slow part of Place, for an object that covers the first byte of a card.
func (h *Heap) enterCard(s *Space, at uint64) {
	h.Extend(s, s.Top)
	for block := at / blockBytes; block*blockBytes < s.Top; block++ {
		h.unsettleBlock(block)
	}
	h.NoteStart(Ref(at/Granule), s.Top-at)
}

// Create stores the requested object at the top of a space. It does not change
// Used, and gives 0 for a scratch object.
func (h *Heap) Create(s *Space, request Request) Ref {
	if request.Shape == nil {
		return 0
	}
	h.zero(s, s.Top+request.HostSize)
	ref := h.Place(s, request.HostSize)
	h.Init(ref, request)
	return ref
}

// Append is Create for an object that lies at the simulated top too, and adds it to Used.
func (h *Heap) Append(s *Space, request Request) Ref {
	if s.appended != (anchor{s.Top, s.Used}) {
		s.Anchor(s.Used)
	}
	ref := h.Create(s, request)
	if ref == 0 {
		// Dead wood is reckoned from what is stored, so even scratch leaves a trace.
		h.Fill(h.Place(s, Granule), Granule, request.Charge)
	}
	s.Used += request.Charge
	s.appended = anchor{s.Top, s.Used}
	return ref
}

// Extend makes the host memory of a space usable up to an offset.
func (h *Heap) Extend(s *Space, to uint64) {
	if to <= s.ready {
		return
	}
	if to > s.End {
		panic(h.overLimit())
	}
	h.commit(s, to)
	s.ready = min(align.Up(to, commitUnit), s.End)
}

// zero clears the host memory from the top of a space up to an offset.
func (h *Heap) zero(s *Space, to uint64) {
	h.Extend(s, to)
	h.Unsettle(Range{Ref(s.Top / Granule), Ref((to - s.Top) / Granule)})
	if from, until := max(s.clean, s.Top), min(to, s.dirty); from < until {
		clear(h.mapping.memory[from:until])
	}
	s.clean = max(s.clean, to)
}

// Objects visits the objects of a space in order: dead ones and fillers too,
// and those in an open window. The visitor may turn the object into a filler.
func (h *Heap) Objects(s *Space, visit func(Ref)) {
	for at, top := s.Start, h.top(s); at < top; {
		ref := Ref(at / Granule)
		size, _ := h.Sizes(ref)
		visit(ref)
		at += size
	}
}

// Addresses visits the objects of a space, without fillers, with their simulated addresses.
func (h *Heap) Addresses(s *Space, visit func(ref Ref, address uint64)) {
	h.AddressesWhile(s, func(ref Ref, address uint64) bool {
		visit(ref, address)
		return true
	})
}

// AddressesWhile is Addresses, until the visitor returns false.
func (h *Heap) AddressesWhile(s *Space, visit func(ref Ref, address uint64) bool) {
	anchors, offset := s.anchors, int64(0)
	for at, top := s.Start, h.top(s); at < top; {
		for ; len(anchors) > 0 && anchors[0].host <= at; anchors = anchors[1:] {
			offset = anchors[0].offset
		}
		ref := Ref(at / Granule)
		shape := h.Shape(ref)
		host, charge := uint64(shape.HostSize), shape.Charge
		if shape.Array {
			host, charge = h.ArraySizes(ref, shape)
		}
		if !shape.Filler && !visit(ref, s.Address+uint64(offset)) {
			return
		}
		at, offset = at+host, offset+charge
	}
}

// stored is the host bytes of the objects of a space.
func (h *Heap) stored(s *Space) uint64 { return h.top(s) - s.Start }

// top is where the objects of a space end, even while the window is open on it.
func (h *Heap) top(s *Space) uint64 {
	if h.Window.space == s {
		return h.Window.Next
	}
	return s.Top
}
