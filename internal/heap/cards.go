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
func (h *Heap) DirtyAll(s *Space) { h.DirtyRange(s.Stored()) }

// DirtyRange marks the cards of some objects.
func (h *Heap) DirtyRange(objects Range) {
	cards := h.Cards[objects.First.Card() : align.Up(uint64(objects.End())*Granule, cardBytes)>>CardShift]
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
	var batch [16]uint32
	var slots [cardSlots + 1]uint64
	for next, end := s.Start>>CardShift, align.Up(top, cardBytes)>>CardShift; next < end; {
		cards := batch[:0]
		for next = h.nextDirty(next, end); next < end && len(cards) < len(batch); next = h.nextDirty(next+1, end) {
			cards = append(cards, uint32(next))
		}
		h.touched += h.fetchCards(cards, top)
		for _, card := range cards {
			h.clean(uint64(card))
			for _, slot := range h.appendSlotsOf(slots[:0], uint64(card), top, &Sieve{Into: into}) {
				visit(h.SlotAt(slot))
			}
		}
		dirty += int64(len(cards))
	}
	return dirty
}

// TakeDirtyCards cleans the dirty cards of a space below a host offset, and adds their numbers to a list.
func (h *Heap) TakeDirtyCards(cards []uint32, s *Space, top uint64) []uint32 {
	end := align.Up(top, cardBytes) >> CardShift
	for card := h.nextDirty(s.Start>>CardShift, end); card < end; card = h.nextDirty(card+1, end) {
		h.clean(card)
		cards = Appended(cards, uint32(card))
	}
	return cards
}

func (h *Heap) clean(card uint64) {
	if h.Cards[card]&written != 0 {
		h.noticeStore(card * cardBytes / blockBytes)
	}
	h.Cards[card] = 0
}

// peekCards is ScanCards for a whole space, but leaves the cards dirty.
func (h *Heap) peekCards(s *Space, into Range, visit func(*Ref)) (dirty int) {
	var slots [cardSlots + 1]uint64
	end := align.Up(s.Top, cardBytes) >> CardShift
	for card := h.nextDirty(s.Start>>CardShift, end); card < end; card = h.nextDirty(card+1, end) {
		for _, slot := range h.appendSlotsOf(slots[:0], card, s.Top, &Sieve{Into: into}) {
			visit(h.SlotAt(slot))
		}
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
