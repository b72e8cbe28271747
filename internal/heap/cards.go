package heap

import (
	"bytes"

	"heaptest/internal/align"
)

const cardBytes = 1 << CardShift

// Dirty marks the card of a slot in the heap.
func (h *Heap) Dirty(slot *Ref) { h.Cards[h.card(slot)] = 1 }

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
		cards[i] = 1
	}
}

// ScanCards cleans each dirty card of a space below a host offset, and visits
// its slots that refer into a range, referents too. The visitor may dirty the
// card again, and add objects to the space. It returns the number of cards.
func (h *Heap) ScanCards(s *Space, top uint64, into Range, visit func(*Ref)) (dirty int64) {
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
			h.Cards[card] = 0
			h.scanCard(card, min((card+1)<<CardShift, top), into, visit)
		}
		dirty += int64(len(cards))
	}
	return dirty
}

// peekCards is ScanCards for a whole space, but leaves the cards dirty.
func (h *Heap) peekCards(s *Space, into Range, visit func(*Ref)) (dirty int) {
	end := align.Up(s.Top, cardBytes) >> CardShift
	for card := h.nextDirty(s.Start>>CardShift, end); card < end; card = h.nextDirty(card+1, end) {
		h.scanCard(card, min((card+1)<<CardShift, s.Top), into, visit)
		dirty++
	}
	return dirty
}

// nextDirty is the first dirty card from one on, or end.
func (h *Heap) nextDirty(card, end uint64) uint64 {
	if card >= end || h.Cards[card] != 0 {
		return card
	}
	if clean := bytes.IndexByte(h.Cards[card:end], 1); clean >= 0 {
		return card + uint64(clean)
	}
	return end
}

func (h *Heap) scanCard(card, to uint64, into Range, visit func(*Ref)) {
	from := card << CardShift
	for at := uint64(h.starts[card]) * Granule; at < to; {
		ref := Ref(at / Granule)
		shape := h.Shape(ref)
		if shape.Array {
			size, _ := h.ArraySizes(ref, shape)
			if first := at + ElemsOffset; shape.RefArray && first < to {
				elements := h.Elements(ref)
				for i, end := (max(from, first)-first)/4, min((to-first)/4, uint64(len(elements))); i < end; i++ {
					if into.Contains(elements[i]) {
						visit(&elements[i])
					}
				}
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
