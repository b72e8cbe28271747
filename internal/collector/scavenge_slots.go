package collector

import (
	"heaptest/internal/heap"
)

// SlotScavenger is the Scavenger of Parallel Scavenge.
type SlotScavenger struct {
	*Scavenger
	slots slotStack
}

// FollowSlots takes the place of Roots and Cards. It
// keeps a stack of slots and copies an object only when its slot comes off it.
// So a list is copied to its end before its siblings are begun, an object's first
// field comes first, and an array's last element. The order decides which
// objects find room in the survivor space.
func (s *SlotScavenger) FollowSlots(old *heap.Space, top uint64) {
	s.done.DirtyCards += s.heap.ScanCards(old, top, s.sources, s.slots.push)
	if s.core.Config.JDK.Parallel.OwnRootsFirst {
		for i := range s.core.ballast {
			s.Root(&s.core.ballast[i].ref)
		}
		s.followDownTo(len(s.slots))
	}
	s.Roots()
	s.followDownTo(0)
}

// followDownTo copies all that the new copies reach, and what the stack does above a depth.
func (s *SlotScavenger) followDownTo(depth int) {
	h := s.heap
	s.pushCopies()
	for cold := len(s.slots); len(s.slots) > depth; {
		if s.slots.coldAt(cold) {
			cold = s.slots.prefetch(h, s.sources, cold)
		}
		slot := s.slots.pop()
		if !s.sources.Contains(*slot) {
			continue
		}
		s.redirect(slot, s.evacuate(*slot))
		if len(s.queue) > 0 {
			s.pushCopies()
		}
	}
}

func (s *SlotScavenger) redirect(slot *heap.Ref, to heap.Ref) {
	*slot = to
	if to >= s.young.First {
		s.heap.DirtyIfBelow(slot, s.young.First)
	}
}

// deepStack is the depth from which a slot is not stacked if its object has been copied. Each link back in a list would be.
const deepStack = 64 << 10

// pushCopies empties the queue of new copies onto the stack of slots.
func (s *SlotScavenger) pushCopies() {
	h := s.heap
	for next := 0; next < len(s.queue); next++ {
		ref := s.queue[next]
		switch shape := h.Shape(ref); {
		case shape.Strength != heap.Strong:
			s.scan(ref)
		case !shape.RefArray:
			for i := len(shape.Refs) - 1; i >= 0; i-- {
				switch slot := h.Slot(ref, shape.Refs[i]); {
				case !s.sources.Contains(*slot):
				case len(s.slots) > deepStack && h.Forwardee(*slot) != 0:
					s.redirect(slot, h.Forwardee(*slot))
				default:
					s.slots.push(slot)
				}
			}
		case h.Length(ref) > 0:
			s.slots = append(s.slots, h.Elements(ref))
		}
	}
	s.queue = s.queue[:0]
}
