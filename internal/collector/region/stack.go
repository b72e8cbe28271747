package region

import "heaptest/internal/heap"

const (
	// lookAhead is how many stacked slots have their objects fetched into the processor's cache together.
	lookAhead = 16
	// arrayChunk is how many elements of an array are stacked at a time (about ParGCArrayScanChunk).
	arrayChunk = 64
)

// slotStack is the slots that one worker has yet to follow. It takes from the top, and others steal from the bottom.
// A nil slot stands for the rest of an array.
type slotStack struct {
	slots   []*heap.Ref
	rests   [][]heap.Ref // of the arrays, in the order of their slots
	bottom  int          // the slots below it have been stolen
	fetched int          // the objects of a few slots from here up have been asked for
}

func (s *slotStack) size() int { return len(s.slots) - s.bottom }

func (s *slotStack) push(slot *heap.Ref) { s.slots = append(s.slots, slot) }

func (s *slotStack) pushRest(elements []heap.Ref) {
	s.slots, s.rests = append(s.slots, nil), append(s.rests, elements)
}

func (s *slotStack) pop() *heap.Ref {
	last := len(s.slots) - 1
	slot := s.slots[last]
	s.slots = s.slots[:last]
	return slot
}

// popRest is the elements that the nil slot just popped stood for.
func (s *slotStack) popRest() []heap.Ref {
	last := len(s.rests) - 1
	rest := s.rests[last]
	s.rests = s.rests[:last]
	return rest
}

// stealFrom fills an empty stack with another's oldest slot, or with a few if that has many.
func (s *slotStack) stealFrom(victim *slotStack) {
	s.slots, s.bottom, s.fetched = s.slots[:0], 0, 0
	for range min(1+victim.size()/arrayChunk/2, lookAhead) {
		if slot := victim.slots[victim.bottom]; slot != nil {
			s.push(slot)
		} else {
			s.pushRest(victim.rests[0])
			victim.rests = victim.rests[1:]
		}
		victim.bottom++
	}
}

// cold reports whether the next objects have not been asked for.
func (s *slotStack) cold() bool {
	return len(s.slots) <= s.fetched || len(s.slots) > s.fetched+2*lookAhead
}

// fetch asks for several headers at once, since most of a copy's time goes to waiting for them.
func (s *slotStack) fetch(h *heap.Heap) {
	s.fetched = max(s.bottom, len(s.slots)-lookAhead)
	for _, slot := range s.slots[s.fetched:] {
		if slot != nil {
			h.Prefetch(*slot)
		}
	}
}
