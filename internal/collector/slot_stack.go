package collector

import (
	"slices"

	"heaptest/internal/heap"
)

const (
	// lookAhead is how many stacked slots have their objects fetched into the processor's cache together.
	lookAhead = 32
	// ArrayChunk is how many elements of an array are stacked at a time (about ParGCArrayScanChunk).
	ArrayChunk = heap.MostStacked
	// mostStolen is how many slots a worker takes from another at a time.
	mostStolen = 16
)

// SlotStack is the slots that one worker has yet to follow. It takes from the top, and others steal from the bottom.
type SlotStack struct {
	slots   []uint64     // their Offsets; 0 stands for the rest of an array
	rests   [][]heap.Ref // of the arrays, in the order of their slots
	bottom  int          // the slots below it have been stolen
	fetched int          // the objects of a few slots from here up have been asked for
}

// Size is the number of slots and rests.
func (s *SlotStack) Size() int { return len(s.slots) - s.bottom }

// Clear empties the stack, and keeps its memory.
func (s *SlotStack) Clear() { s.slots, s.rests, s.bottom, s.fetched = s.slots[:0], s.rests[:0], 0, 0 }

// Push stacks the slots at some Offsets, the last on top.
func (s *SlotStack) Push(slots ...uint64) { s.slots = append(s.slots, slots...) }

// PushElements stacks those of some elements that refer into a range, the last on top.
func (s *SlotStack) PushElements(h *heap.Heap, elements []heap.Ref, wanted heap.Range) {
	s.slots = h.AppendOffsets(s.slots, elements, wanted)
}

// PushFields stacks those of an object's fields that refer into a range, the first on top.
func (s *SlotStack) PushFields(h *heap.Heap, ref heap.Ref, shape *heap.Shape, wanted heap.Range) {
	for _, offset := range slices.Backward(shape.Refs) {
		if slot := h.Slot(ref, offset); wanted.Contains(*slot) {
			s.slots = append(s.slots, h.Offset(slot))
		}
	}
}

// PushRest stacks some elements as one.
func (s *SlotStack) PushRest(elements []heap.Ref) {
	s.slots, s.rests = append(s.slots, 0), append(s.rests, elements)
}

// Pop is the top slot, or else the elements that were on top.
func (s *SlotStack) Pop(h *heap.Heap) (slot *heap.Ref, rest []heap.Ref) {
	top := s.slots[len(s.slots)-1]
	s.slots = s.slots[:len(s.slots)-1]
	if top != 0 {
		return h.SlotAt(top), nil
	}
	rest = s.rests[len(s.rests)-1]
	s.rests = s.rests[:len(s.rests)-1]
	return nil, rest
}

// StealFrom fills an empty stack with another's oldest slot, or with a few if that has many.
func (s *SlotStack) StealFrom(victim *SlotStack) {
	s.Clear()
	stolen := victim.slots[victim.bottom:][:min(1+victim.Size()/ArrayChunk/2, mostStolen)]
	s.slots, victim.bottom = append(s.slots, stolen...), victim.bottom+len(stolen)
	for i := 0; i < len(stolen) && len(victim.rests) > 0; i++ {
		if stolen[i] == 0 {
			s.rests, victim.rests = append(s.rests, victim.rests[0]), victim.rests[1:]
		}
	}
}

// Fetch asks for the next several headers at once, if it has not yet, since much of a copy's time goes to waiting for them.
func (s *SlotStack) Fetch(h *heap.Heap) {
	if len(s.slots) <= s.fetched || len(s.slots) > s.fetched+2*lookAhead {
		s.fetched = max(s.bottom, len(s.slots)-lookAhead)
		h.PrefetchAll(s.slots[s.fetched:])
	}
}

// OnOffer reports whether a haul might take the top slot.
func (s *SlotStack) OnOffer(h *heap.Heap) bool { return h.OnOffer(s.slots[len(s.slots)-1]) }

// Haul has a haul take slots, down to a Size at most. It reports false if that stopped at a slot that needs a decision.
func (s *SlotStack) Haul(h *heap.Heap, haul *heap.Haul, size int) bool {
	if cap(s.slots)-len(s.slots) <= 2*heap.MostStacked {
		s.slots = slices.Grow(s.slots, len(s.slots)+4*heap.MostStacked)
	}
	floor := max(s.bottom+size, s.fetched)
	s.slots = haul.Run(h, s.slots, floor)
	return len(s.slots) <= floor || haul.Work <= 0
}
