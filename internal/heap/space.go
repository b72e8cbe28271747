package heap

// Space is a run of objects, laid one after another. The collector keeps the
// simulated side (Address, Capacity, Used); the methods keep the host side.
type Space struct {
	Address  uint64 // where the simulated JVM has it
	Capacity int64
	Used     int64 // with waste and scratch objects, which are not stored

	Start, Top, End uint64 // host offsets, in bytes

	ready uint64 // host memory below this is committed
	clean uint64 // host memory in [Top, clean) is zero
	dirty uint64 // host memory from here on was never written
}

// NewSpace reserves host memory for a space that may be charged maxBytes.
func (h *Heap) NewSpace(maxBytes int64) *Space {
	// A window reaches beyond the last object, and ballast is stored larger than it may be charged.
	return SpaceAt(h.Reserve(maxBytes + 2*windowBytes))
}

// SpaceAt makes a space of a reserved range that was never written.
func SpaceAt(start, end uint64) *Space {
	return &Space{Start: start, Top: start, End: end, ready: start, clean: start, dirty: start}
}

// Free is the charged bytes that still fit.
func (s *Space) Free() int64 { return s.Capacity - s.Used }

// Contains reports whether an object is stored in the space's range.
func (s *Space) Contains(ref Ref) bool { return uint64(ref)*Granule-s.Start < s.End-s.Start }

// Truncate forgets the objects from a host offset on. It does not change Used.
func (s *Space) Truncate(top uint64) {
	s.dirty = max(s.dirty, s.Top)
	s.Top, s.clean = top, top
}

// Reset empties the space.
func (s *Space) Reset() {
	s.Truncate(s.Start)
	s.Used = 0
}

// Place takes host bytes at the top of a space, for a caller that writes them all.
func (h *Heap) Place(s *Space, hostSize uint64) Ref {
	at := s.Top
	if at+hostSize > s.ready {
		h.extend(s, at+hostSize)
	}
	s.Top += hostSize
	return Ref(at / Granule)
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

func (h *Heap) extend(s *Space, to uint64) {
	if to > s.End {
		panic(ErrHostLimit)
	}
	h.Commit(s.ready, to)
	s.ready = min(alignUp(to, commitUnit), s.End)
}

// zero clears the host memory from the top of a space up to an offset.
func (h *Heap) zero(s *Space, to uint64) {
	if to > s.ready {
		h.extend(s, to)
	}
	if from, until := max(s.clean, s.Top), min(to, s.dirty); from < until {
		clear(h.mapping[from:until])
	}
	s.clean = max(s.clean, to)
}

// Objects visits the objects of a space in order, dead ones too. The window must be closed.
func (h *Heap) Objects(s *Space, visit func(Ref)) {
	for at := s.Start; at < s.Top; {
		ref := Ref(at / Granule)
		size, _ := h.Sizes(ref)
		visit(ref)
		at += size
	}
}
