package heap

import "unsafe"

// Locate is the granule of the mapping that holds a slot, for a collector that
// asks which space or region the slot's object lies in.
func (h *Heap) Locate(slot *Ref) Ref {
	return Ref((uintptr(unsafe.Pointer(slot)) - uintptr(h.Base)) / Granule)
}

// Card is the index in Cards of the card that covers a granule.
func (r Ref) Card() uint32 { return uint32(r) / (cardBytes / Granule) }

// Stored is the range of the objects that a space holds now.
func (s *Space) Stored() Range {
	return Range{First: Ref(s.Start / Granule), Count: Ref((s.Top - s.Start) / Granule)}
}

// End is the first granule past a range.
func (r Range) End() Ref { return r.First + r.Count }

// Owner is the object that holds a slot, in a space whose cards can be scanned, and the granules that it covers.
func (h *Heap) Owner(slot *Ref) Range {
	at := h.Locate(slot)
	for ref := h.starts[at.Card()]; ; {
		host, _ := h.Sizes(ref)
		object := Range{First: ref, Count: Ref(host / Granule)}
		if object.Contains(at) {
			return object
		}
		ref = object.End()
	}
}
