package heap

import (
	"slices"
	"unsafe"
)

// Offset is the host offset of a slot in the heap, in bytes. Unlike its address, it lasts as long as an old object stays in place.
func (h *Heap) Offset(slot *Ref) uint64 {
	return uint64(uintptr(unsafe.Pointer(slot)) - uintptr(h.Base))
}

// SlotAt is the slot at an Offset.
func (h *Heap) SlotAt(offset uint64) *Ref { return (*Ref)(unsafe.Add(h.Base, offset)) }

// SlotsAt is so many slots in a row, from an Offset.
func (h *Heap) SlotsAt(offset uint64, count int) []Ref { return unsafe.Slice(h.SlotAt(offset), count) }

// AppendOffsets adds the Offsets of those of some slots in the heap that refer into a range.
func (h *Heap) AppendOffsets(offsets []uint64, slots []Ref, into Range) []uint64 {
	count, offset := len(offsets), h.Offset(unsafe.SliceData(slots))
	offsets = slices.Grow(offsets, len(slots))
	first := unsafe.SliceData(offsets)
	for _, target := range slots {
		if into.Contains(target) {
			*element(first, count) = offset
			count++
		}
		offset += 4
	}
	return offsets[:count]
}

// Locate is the granule of the mapping that holds a slot, for a collector that
// asks which space or region the slot's object lies in.
func (h *Heap) Locate(slot *Ref) Ref {
	return Ref(h.Offset(slot) / Granule)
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
