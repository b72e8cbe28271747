package region

import (
	"slices"

	"heaptest/internal/heap"
)

// RememberedSet is the cards of the old generation that may refer into a region,
// so that the region can be collected without a look at the rest of the heap.
//
// A set is kept only while it is Tracked: a collector turns that on for a new region, or
// before RebuildRememberedSets. The young regions share one set, which is the cards that stay dirty.
type RememberedSet struct {
	Tracked  bool
	cards    []uint32
	distinct int // how many cards were left by the last tidy
}

func (s *RememberedSet) add(card uint32) {
	if last := len(s.cards) - 1; last >= 0 && s.cards[last] == card {
		return
	}
	s.cards = append(s.cards, card)
	if len(s.cards) > 2*s.distinct+64 {
		s.Tidy()
	}
}

// Tidy drops repeated cards, and returns how many are left.
func (s *RememberedSet) Tidy() int {
	if len(s.cards) > s.distinct {
		slices.Sort(s.cards)
		s.cards = slices.Compact(s.cards)
		s.distinct = len(s.cards)
	}
	return s.distinct
}

// Merge moves the set into the card table, for the next scan of dirty cards to find.
func (s *RememberedSet) Merge(h *heap.Heap) {
	for _, card := range s.cards {
		h.Cards[card] = 1
	}
	s.cards, s.distinct = s.cards[:0], 0
}

// Tracking reports whether any region has a remembered set.
func (t *Table) Tracking() (found bool) {
	t.Each(func(r *Region) { found = found || r.Remembered.Tracked })
	return found
}

// RebuildRememberedSets finds every reference from the old generation into
// a young or a tracked region. The window must be closed.
func (s *Store) RebuildRememberedSets() {
	h, space := s.heap, s.old.space
	s.table.Each(func(r *Region) { r.Remembered = RememberedSet{Tracked: r.Remembered.Tracked} })
	h.DirtyAll(space)
	s.cards.Scan(h, space, space.Top, heap.Sieve{Into: heap.Everywhere, Blocks: s.rememberedBlocks()}, false, func(slots []uint64) {
		for _, offset := range slots {
			if slot := h.SlotAt(offset); s.young.Contains(*slot) {
				h.Dirty(slot)
			} else if target := s.old.regionOf(*slot); target.Remembered.Tracked {
				target.Remembered.add(h.Locate(slot).Card())
			}
		}
	})
}

// rememberedBlocks is the host's blocks that hold young objects, or those of a tracked region.
func (s *Store) rememberedBlocks() heap.Bitmap {
	s.blocks = append(s.blocks[:0], make(heap.Bitmap, s.young.End().Block()/64+1)...)
	add := func(objects heap.Range) {
		for block := objects.First.Block(); objects.Count > 0 && block <= (objects.End()-1).Block(); block++ {
			s.blocks.Set(block)
		}
	}
	for _, l := range [...]*ledger{s.from, s.to, &s.eden} {
		add(l.space.Stored())
	}
	s.old.each(func(r *Region, objects heap.Range) {
		if r.Remembered.Tracked {
			add(objects)
		}
	})
	return s.blocks
}

// CardCensus counts the cards that refer to young objects, which a real collector would have in the young regions' sets.
type CardCensus struct {
	Young int64

	last            uint32
	regions         uint64 // that the last card refers to, as a mask
	sampled, filing int64  // some of the cards, and the regions that each refers to, added up
}

// oneIn is how few of the cards have their regions counted.
const oneIn = 8

// take counts some slots, which are in the order of their cards.
func (c *CardCensus) take(s *Store, slots []uint64, young heap.Range) {
	var counted heap.Range // an extent that the last card is known to refer to
	for _, slot := range slots {
		card := uint32(slot >> heap.CardShift)
		if card == c.last && c.Young%oneIn != 1 && c.Young > 0 {
			continue
		}
		target := *s.heap.SlotAt(slot)
		if card == c.last && counted.Contains(target) || !young.Contains(target) {
			continue
		}
		if card != c.last || c.Young == 0 {
			c.last, c.regions = card, 0
			c.Young++
		}
		if c.Young%oneIn != 1 {
			continue
		}
		if c.regions == 0 {
			c.sampled++
		}
		l := s.ledgerOf(target)
		if bit := uint64(1) << (l.regionOf(target).Index % 64); c.regions&bit == 0 {
			c.regions |= bit
			c.filing++
		}
		counted = l.recent
	}
}

// Entries is about how many entries so many of those cards take, as each is in the set of every region that it refers to.
func (c *CardCensus) Entries(cards int64) int64 { return cards * c.filing / max(c.sampled, 1) }
