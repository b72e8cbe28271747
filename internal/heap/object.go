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
	AgeMask   = 15 << AgeShift
	Marked    = 1 << 26 // the collector's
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
	request := h.Request(shape, h.Length(ref))
	return request.HostSize, request.Charge
}

// Init turns zeroed host memory at ref into the requested object.
func (h *Heap) Init(ref Ref, request Request) {
	*h.Header(ref) = request.Shape.ID
	switch {
	case !request.Shape.Array:
	case request.Shape.external(request.Length):
		h.addPayload(ref, request)
	default:
		*(*int32)(h.Pointer(ref, LengthOffset)) = request.Length
	}
}

// Store writes a reference into a slot of an object, through the barrier.
func (h *Heap) Store(slot *Ref, value Ref) {
	h.KeepAlive(*slot)
	*slot = value
	h.Cards[h.card(slot)] = 1
}

// StoreAll copies references into the slots of an array, through the barrier.
func (h *Heap) StoreAll(slots, values []Ref) {
	if len(slots) == 0 {
		return
	}
	if h.Snapshotting {
		for _, old := range slots {
			h.KeepAlive(old)
		}
	}
	copy(slots, values)
	for card, last := h.card(&slots[0]), h.card(&slots[len(slots)-1]); card <= last; card++ {
		h.Cards[card] = 1
	}
}

// KeepAlive tells a running snapshot marker of an object that it might miss.
func (h *Heap) KeepAlive(ref Ref) {
	if h.Snapshotting && ref != 0 {
		h.Overwritten = append(h.Overwritten, ref)
	}
}

func (h *Heap) card(slot *Ref) uintptr {
	return (uintptr(unsafe.Pointer(slot)) - uintptr(h.Base)) >> CardShift
}
