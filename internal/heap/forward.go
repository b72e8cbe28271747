package heap

// Forward leaves the place of an object's copy in the object, over its hash.
func (h *Heap) Forward(ref, to Ref) {
	*h.Header(ref) |= Forwarded
	*h.Hash(ref) = uint32(to)
}

// Forwardee is the copy of an object, or 0 if none has been made.
func (h *Heap) Forwardee(ref Ref) Ref {
	if *h.Header(ref)&Forwarded == 0 {
		return 0
	}
	return Ref(*h.Hash(ref))
}

// SetAge says how many young collections an object has survived.
func (h *Heap) SetAge(ref Ref, age int) {
	*h.Header(ref) = *h.Header(ref)&^AgeMask | uint32(age)<<AgeShift
}
