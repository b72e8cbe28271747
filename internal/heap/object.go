package heap

import "unsafe"

// The host layout of an object. It is the same for every JDK.
const (
	HashOffset     = 4  // the identity hash, 0 until asked for; a collector may borrow the word
	FieldsOffset   = 8  // an instance's first field
	ReferentOffset = 8  // a Reference's referent
	LengthOffset   = 8  // an array's length; 0 if its elements are external
	ElemsOffset    = 12 // an array's first element
)

// The bits of the header, an object's first word.
const (
	ShapeMask = 1<<22 - 1
	AgeShift  = 22
	AgeMask   = 31 << AgeShift
	Forwarded = 1 << 27 // the collector's
	Spare     = 1 << 28 // the collector's
	Notified  = 1 << 29 // a Reference that was handed to the VM; its referent is now a strong field
	Locked    = 1 << 30 // some thread holds the monitor
	Contended = 1 << 31 // some thread may be blocked on the monitor, or wait on it
)

// Pointer is the host address of a byte of an object.
func (h *Heap) Pointer(ref Ref, offset uint32) unsafe.Pointer {
	return unsafe.Add(h.Base, uintptr(ref)*Granule+uintptr(offset))
}

// Header is an object's first word.
func (h *Heap) Header(ref Ref) *uint32 { return (*uint32)(h.Pointer(ref, 0)) }

// Hash is an object's second word.
func (h *Heap) Hash(ref Ref) *uint32 { return (*uint32)(h.Pointer(ref, HashOffset)) }

// Shape is an object's shape.
func (h *Heap) Shape(ref Ref) *Shape { return h.Shapes[*h.Header(ref)&ShapeMask] }

// Age is the number of young collections that an object has survived.
func (h *Heap) Age(ref Ref) int { return int(*h.Header(ref) & AgeMask >> AgeShift) }

// Slot is the reference field at an offset. Writing through it skips the barrier.
func (h *Heap) Slot(ref Ref, offset uint32) *Ref { return (*Ref)(h.Pointer(ref, offset)) }

// Length is an array's length.
func (h *Heap) Length(ref Ref) int32 {
	if length := *(*int32)(h.Pointer(ref, LengthOffset)); length != 0 {
		return length
	}
	return *(*int32)(h.Pointer(ref, ExternalLengthOffset)) // in an empty array, this is padding
}

// Elements is the slots of an array of references. Writing through it skips the barrier.
func (h *Heap) Elements(ref Ref) []Ref { return unsafe.Slice(h.Slot(ref, ElemsOffset), h.Length(ref)) }

// Sizes is the host bytes that an object takes, and the bytes that it is charged.
func (h *Heap) Sizes(ref Ref) (host uint64, charge int64) {
	shape := h.Shape(ref)
	if !shape.Array {
		return uint64(shape.HostSize), shape.Charge
	}
	return h.ArraySizes(ref, shape)
}

// Weight is an object's size as a program or a view is told it: its charge, or what was paid for it before main.
func (h *Heap) Weight(ref Ref) int64 {
	switch paid := h.Shape(ref).Prepaid; {
	case paid == nil:
		_, charge := h.Sizes(ref)
		return charge
	case paid.Array:
		return paid.arrayCharge(h.Length(ref))
	default:
		return paid.Charge
	}
}

// ArraySizes is Sizes, for a caller that knows the shape to be an array's.
func (h *Heap) ArraySizes(ref Ref, shape *Shape) (host uint64, charge int64) {
	if shape.Filler {
		if shape == h.gap {
			return Granule, int64(*h.Hash(ref))
		}
		return uint64(*h.Hash(ref)) * Granule, *(*int64)(h.Pointer(ref, LengthOffset))
	}
	return h.LiveArraySizes(ref, shape)
}

// LiveArraySizes is ArraySizes for what is no filler.
func (h *Heap) LiveArraySizes(ref Ref, shape *Shape) (host uint64, charge int64) {
	return shape.liveArraySizes(unsafe.Add(h.Base, uintptr(ref)*Granule))
}

// liveArraySizes is written out so that Go inlines it.
func (s *Shape) liveArraySizes(array unsafe.Pointer) (host uint64, charge int64) {
	lengths := (*[2]uint32)(unsafe.Add(array, LengthOffset))
	length := uint64(lengths[0])
	host = (ElemsOffset + Granule - 1 + length*uint64(s.ElemSize)) &^ (Granule - 1)
	if length == 0 && lengths[1] != 0 {
		host, length = ExternalSize, uint64(lengths[1])
	}
	return host, (s.chargeBase + int64(length)*s.ElemCharge) & s.chargeMask
}

// fillerGranules is the least that a filler of any charge takes.
const fillerGranules = 2

// Fill turns the dead objects in some host bytes into one filler, which holds
// no references and is charged as given.
func (h *Heap) Fill(ref Ref, host uint64, charge int64) {
	if host > Granule {
		*h.Header(ref), *h.Hash(ref) = h.filler.ID, uint32(host/Granule)
		*(*int64)(h.Pointer(ref, LengthOffset)) = charge
	} else {
		*h.Header(ref), *h.Hash(ref) = h.gap.ID, uint32(charge)
	}
	h.NoteStart(ref, host)
}

// Slots visits the address of each reference in an object, null or not, and a Reference's referent too.
func (h *Heap) Slots(ref Ref, visit func(*Ref)) {
	shape := h.Shape(ref)
	if shape.RefArray {
		elements := h.Elements(ref)
		for i := range elements {
			visit(&elements[i])
		}
		return
	}
	if shape.Strength != Strong {
		visit(h.Slot(ref, ReferentOffset))
	}
	for _, offset := range shape.Refs {
		visit(h.Slot(ref, offset))
	}
}

// Move copies an object's host bytes to a lower or a separate place.
func (h *Heap) Move(to, from Ref, host uint64) {
	source, target := h.Pointer(from, 0), h.Pointer(to, 0)
	if host > 8*Granule {
		copy(unsafe.Slice((*byte)(target), host), unsafe.Slice((*byte)(source), host))
		return
	}
	for at := uint64(0); at < host; at += Granule {
		*(*uint64)(unsafe.Add(target, at)) = *(*uint64)(unsafe.Add(source, at))
	}
}

// MoveRun is Move for objects that lie side by side and are set in a bitmap, and notes their starts.
func (h *Heap) MoveRun(to Ref, run Range, objects Bitmap) {
	const cardGranules = cardBytes / Granule
	h.Move(to, run.First, uint64(run.Count)*Granule)
	shift, covering, next := run.First-to, run.First, run.First
	for card := (to + cardGranules - 1) / cardGranules; card*cardGranules < to+run.Count; card++ {
		if at := card*cardGranules + shift; at >= next {
			covering = objects.previous(at)
			next = objects.Next(at+1, run.End())
		}
		h.starts[card] = covering - shift
	}
}

// Init turns zeroed host memory at ref into the requested object.
func (h *Heap) Init(ref Ref, request Request) {
	*h.Header(ref) = request.Shape.ID
	switch {
	case !request.Shape.Array:
	case request.external:
		*(*int32)(h.Pointer(ref, ExternalLengthOffset)) = request.Length
	default:
		*(*int32)(h.Pointer(ref, LengthOffset)) = request.Length
	}
}

// Store writes a reference into a slot of an object, through the barrier.
func (h *Heap) Store(slot *Ref, value Ref) {
	h.KeepAlive(*slot)
	*slot = value
	h.Dirty(slot)
}

// StoreAll copies references into the slots of an array, through the barrier.
func (h *Heap) StoreAll(slots, values []Ref) {
	if len(slots) == 0 {
		return
	}
	if h.Snapshotting() {
		for _, old := range slots {
			h.KeepAlive(old)
		}
	}
	copy(slots, values)
	for card, last := h.card(&slots[0]), h.card(&slots[len(slots)-1]); card <= last; card++ {
		h.Cards[card] = written
	}
}

// Snapshotting reports whether a marker of a snapshot is at work.
func (h *Heap) Snapshotting() bool { return h.SnapshotEnd != 0 }

// KeepAlive tells a running snapshot marker of an object that it might miss.
func (h *Heap) KeepAlive(ref Ref) {
	if ref != 0 && ref < h.SnapshotEnd {
		h.Overwritten = append(h.Overwritten, ref)
	}
}

func (h *Heap) card(slot *Ref) uintptr {
	return (uintptr(unsafe.Pointer(slot)) - uintptr(h.Base)) >> CardShift
}
