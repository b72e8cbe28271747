package heap

import (
	"slices"
	"unsafe"
)

// cardSlots is the most slots that a card has.
const cardSlots = cardBytes / 4

// Sieve picks slots by what they refer to: an object in a range, and in one of some blocks unless that is nil.
type Sieve struct {
	Into   Range
	Blocks Bitmap
}

func (s *Sieve) passes(ref Ref) bool {
	return s.Into.Contains(ref) && (s.Blocks == nil || *element(unsafe.SliceData(s.Blocks), ref/BlockGranules/64)>>(ref/BlockGranules%64)&1 != 0)
}

// AppendCardSlots adds the Offsets of those slots of some cards, below a host offset, that pass a sieve; referents too.
// It may run beside itself, and beside a collection that copies only young objects.
func (h *Heap) AppendCardSlots(offsets []uint64, cards []uint32, top uint64, sieve *Sieve) []uint64 {
	const fetched = 16
	for some := range slices.Chunk(cards, fetched) {
		sum := h.fetchCards(some, top)
		for _, card := range some {
			offsets = h.appendSlotsOf(slices.Grow(offsets, cardSlots+1), uint64(card), top, sieve)
		}
		offsets[:len(offsets)+1][len(offsets)] = uint64(sum) // see Prefetch
	}
	return offsets
}

// fetchCards reads both ends of some cards, so that their misses overlap.
func (h *Heap) fetchCards(cards []uint32, top uint64) (sum uint32) {
	for _, card := range cards {
		sum += *h.Header(h.starts[card]) + *word(h.Base, min(uint64(card+1)<<CardShift, top)-Granule)
	}
	return sum
}

// appendSlotsOf needs room for cardSlots more, and one.
func (h *Heap) appendSlotsOf(offsets []uint64, card, top uint64, sieve *Sieve) []uint64 {
	w := cardWalk{Sieve: *sieve, shapes: &h.Shapes[0], from: card << CardShift, to: min((card+1)<<CardShift, top)}
	first := unsafe.Pointer(unsafe.SliceData(offsets))
	end := unsafe.Add(first, len(offsets)*8)
	for at := uint64(h.starts[card]) * Granule; ; {
		if at, end = w.plain(h.Base, at, end); at >= w.to {
			return offsets[:(uintptr(end)-uintptr(first))/8]
		}
		ref := Ref(at / Granule)
		shape := h.Shape(ref)
		size, _ := h.Sizes(ref)
		if shape.Strength != Strong {
			end = w.offer(h.Base, at+ReferentOffset, end)
		}
		for _, offset := range shape.Refs {
			end = w.offer(h.Base, at+uint64(offset), end)
		}
		if before := end; shape.RefArray {
			end = w.elements(h.Base, max(at+ElemsOffset, w.from), min(at+ElemsOffset+4*uint64(h.Length(ref)), w.to), end)
			if size >= blockBytes && end != before {
				h.settled[w.from/blockBytes] = false // a marking remembers what a large array's elements are
			}
		}
		at += size
	}
}

// cardWalk gathers the slots of one card. Its methods take the end of those so far, and give the new end.
type cardWalk struct {
	Sieve
	shapes   **Shape
	from, to uint64
}

// plain goes over plain objects from a host offset, and gives that of the next other one. Like Haul's loop, it makes no call.
func (w *cardWalk) plain(base unsafe.Pointer, at uint64, end unsafe.Pointer) (uint64, unsafe.Pointer) {
	for at < w.to {
		shape := *element(w.shapes, *word(base, at)&ShapeMask)
		if !shape.plainInstance {
			length := *word(base, at+LengthOffset)
			if shape.RefArray || length-1 >= shape.plainLength {
				break
			}
			at += inlineSize(shape, int32(length))
			continue
		}
		for _, offset := range shape.Refs {
			if slot := at + uint64(offset); w.passes(Ref(*word(base, slot))) && slot-w.from < cardBytes {
				*(*uint64)(end), end = slot, unsafe.Add(end, 8)
			}
		}
		at += uint64(shape.HostSize)
	}
	return at, end
}

func (w *cardWalk) offer(base unsafe.Pointer, slot uint64, end unsafe.Pointer) unsafe.Pointer {
	if slot-w.from >= cardBytes {
		return end
	}
	return w.elements(base, slot, slot+4, end)
}

func (w *cardWalk) elements(base unsafe.Pointer, slot, limit uint64, end unsafe.Pointer) unsafe.Pointer {
	for ; slot < limit; slot += 4 {
		if w.passes(Ref(*word(base, slot))) {
			*(*uint64)(end), end = slot, unsafe.Add(end, 8)
		}
	}
	return end
}
