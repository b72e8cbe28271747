package heap

import (
	"math/bits"
	"unsafe"

	"heaptest/internal/align"
)

const cardBytes = 1 << CardShift

// Dirty marks the card of a slot in the heap.
func (h *Heap) Dirty(slot *Ref) { h.Cards[h.card(slot)] = written }

// DirtyIfBelow is Dirty for a slot that lies below a place.
func (h *Heap) DirtyIfBelow(slot *Ref, limit Ref) {
	if offset := uintptr(unsafe.Pointer(slot)) - uintptr(h.Base); offset < uintptr(limit)*Granule {
		h.Cards[offset>>CardShift] = written
	}
}

// CardOf is the number of the card that a slot is on.
func (h *Heap) CardOf(slot *Ref) uint64 { return uint64(h.card(slot)) }

// NoteStart lets ScanCards find an object. Place, Create and Fill call it; the window does not.
func (h *Heap) NoteStart(ref Ref, host uint64) {
	at := uint64(ref) * Granule
	for card := (at + cardBytes - 1) >> CardShift; card<<CardShift < at+host; card++ {
		h.starts[card] = ref
	}
}

// CardsOf is the cards that cover the objects of a space.
func (h *Heap) CardsOf(s *Space) []byte {
	return h.Cards[s.Start>>CardShift : align.Up(s.Top, cardBytes)>>CardShift]
}

// DirtyAll marks every card of a space.
func (h *Heap) DirtyAll(s *Space) {
	cards := h.CardsOf(s)
	for i := range cards {
		cards[i] |= presumed
	}
}

// CleanCards cleans every card of a space.
func (h *Heap) CleanCards(s *Space) {
	h.noticeStoresIn(s)
	clear(h.CardsOf(s))
}

// ScanCards cleans each dirty card of a space below a host offset, and visits
// its slots that refer into a range, referents too. The visitor may dirty the
// card again, and add objects to the space. It returns the number of cards.
func (h *Heap) ScanCards(s *Space, top uint64, into Range, visit func(*Ref)) (dirty int64) {
	return h.ScanCardsBy(s, top, CardVisitor{Into: into, Slot: visit})
}

// CardVisitor takes the slots on dirty cards that refer into a range.
type CardVisitor struct {
	Into Range
	Slot func(*Ref)
	// Elements, if not nil, takes all of a large array's that are on one card instead, wherever they refer.
	Elements func([]Ref)
}

// ScanCardsBy is ScanCards with a CardVisitor.
func (h *Heap) ScanCardsBy(s *Space, top uint64, visitor CardVisitor) (dirty int64) {
	var batch [16]uint64
	for next, end := s.Start>>CardShift, align.Up(top, cardBytes)>>CardShift; next < end; {
		cards := batch[:0]
		for next = h.nextDirty(next, end); next < end && len(cards) < len(batch); next = h.nextDirty(next+1, end) {
			cards = append(cards, next)
		}
		for _, card := range cards {
			h.Prefetch(h.starts[card])
			h.Prefetch(h.starts[min(card+1, end-1)])
		}
		for _, card := range cards {
			if h.Cards[card]&written != 0 {
				h.noticeStore(card * cardBytes / blockBytes)
			}
			h.Cards[card] = 0
			h.scanCard(card, min((card+1)<<CardShift, top), &visitor)
		}
		dirty += int64(len(cards))
	}
	return dirty
}

// peekCards is ScanCards for a whole space, but leaves the cards dirty.
func (h *Heap) peekCards(s *Space, into Range, visit func(*Ref)) (dirty int) {
	end := align.Up(s.Top, cardBytes) >> CardShift
	for card := h.nextDirty(s.Start>>CardShift, end); card < end; card = h.nextDirty(card+1, end) {
		h.scanCard(card, min((card+1)<<CardShift, s.Top), &CardVisitor{Into: into, Slot: visit})
		dirty++
	}
	return dirty
}

// nextDirty is the first dirty card from one on, or end.
func (h *Heap) nextDirty(card, end uint64) uint64 {
	if card >= end || h.Cards[card] != 0 {
		return card
	}
	const lineBytes = 64
	for lines := As[[lineBytes / 8]uint64](h.Cards); card < end; card = card&^(lineBytes-1) + lineBytes {
		w := &lines[card/lineBytes]
		if w[0]|w[1]|w[2]|w[3]|w[4]|w[5]|w[6]|w[7] == 0 {
			continue
		}
		for at := card; at/lineBytes == card/lineBytes; at = at&^7 + 8 {
			if word := w[at%lineBytes/8] >> (at % 8 * 8); word != 0 {
				return min(at+uint64(bits.TrailingZeros64(word))/8, end)
			}
		}
	}
	return end
}

func (h *Heap) scanCard(card, to uint64, visitor *CardVisitor) {
	from, into, visit := card<<CardShift, visitor.Into, visitor.Slot
	for at := uint64(h.starts[card]) * Granule; ; {
		if at = skipQuiet(h.Base, &h.Shapes[0], at, to, into); at >= to {
			return
		}
		ref := Ref(at / Granule)
		shape := h.Shape(ref)
		if shape.Array {
			size, _ := h.ArraySizes(ref, shape)
			if first := at + ElemsOffset; shape.RefArray && first < to {
				elements := h.Elements(ref)
				elements = elements[:min((to-first)/4, uint64(len(elements)))]
				h.scanElements(elements[min((max(from, first)-first)/4, uint64(len(elements))):], size >= blockBytes, visitor)
			}
			at += size
			continue
		}
		if shape.Strength != Strong && at+ReferentOffset-from < cardBytes && into.Contains(*h.Slot(ref, ReferentOffset)) {
			visit(h.Slot(ref, ReferentOffset))
		}
		for _, offset := range shape.Refs {
			if slot := h.Slot(ref, offset); into.Contains(*slot) && at+uint64(offset)-from < cardBytes {
				visit(slot)
			}
		}
		at += uint64(shape.HostSize)
	}
}

// skipQuiet passes over plain objects that refer to nothing in a range, up to a host offset. Like Haul's loop, it makes no call.
func skipQuiet(base unsafe.Pointer, shapes **Shape, at, to uint64, into Range) uint64 {
	for at < to {
		object := unsafe.Add(base, at)
		shape := *element(shapes, *word(object, 0)&ShapeMask)
		if !shape.plainInstance {
			length := *word(object, LengthOffset)
			if shape.RefArray || length-1 >= shape.plainLength {
				break
			}
			at += inlineSize(shape, int32(length))
			continue
		}
		for _, offset := range shape.Refs {
			if into.Contains(Ref(*word(object, uint64(offset)))) {
				return at
			}
		}
		at += uint64(shape.HostSize)
	}
	return at
}

// scanElements takes those of one array on one card. A marking may remember those of a large one.
func (h *Heap) scanElements(elements []Ref, large bool, visitor *CardVisitor) {
	into, visited := visitor.Into, false
	if large && visitor.Elements != nil && len(elements) > 0 {
		visitor.Elements(elements)
		visited = true
	} else {
		for i := range elements {
			if into.Contains(elements[i]) {
				visitor.Slot(&elements[i])
				visited = true
			}
		}
	}
	if large && visited {
		h.settled[h.Locate(&elements[0]).Block()] = false
	}
}
