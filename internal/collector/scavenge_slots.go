package collector

import (
	"math"
	"slices"

	"heaptest/internal/heap"
)

// SlotScavenger is the Scavenger of Parallel Scavenge.
type SlotScavenger struct {
	*Scavenger
	stack SlotStack
	// deep is the size at which the slots whose objects have been copied are taken out of the stack. Each link back in a list is one.
	deep int

	hauls Hauls
	cards CardReader
}

const deepStack = 2 << 10

// FollowSlots takes the place of Roots and Cards. It
// keeps a stack of slots and copies an object only when its slot comes off it.
// So a list is copied to its end before its siblings are begun, an object's first
// field comes first, and an array's last element. The order decides which
// objects find room in the survivor space.
func (s *SlotScavenger) FollowSlots(old *heap.Space, top uint64) {
	h := s.heap
	s.deep = deepStack
	if h.Host().NoShortcuts {
		s.deep = math.MaxInt
	}
	s.hauls.Expect(h)
	s.done.DirtyCards += s.cards.Scan(h, old, top, heap.Sieve{Into: s.sources}, false, s.pushCarded)
	if s.core.Config.JDK.Parallel.OwnRootsFirst {
		for i := range s.core.ballast {
			s.Root(&s.core.ballast[i].ref)
		}
		s.followDownTo(s.stack.Size())
	}
	s.Roots()
	s.followDownTo(0)
	s.endHauls()
}

// pushCarded stacks many slots in a row as one, or a large array would fill the stack.
func (s *SlotScavenger) pushCarded(slots []uint64) {
	for some := range slices.Chunk(slots, 4*ArrayChunk) {
		inRow := len(some) > ArrayChunk
		for i := 1; i < len(some) && inRow; i++ {
			inRow = some[i] == some[i-1]+4
		}
		if inRow {
			s.stack.PushRest(s.heap.SlotsAt(some[0], len(some)))
		} else {
			s.stack.Push(some...)
		}
	}
}

// followDownTo copies all that the new copies reach, and what the stack does above a size.
func (s *SlotScavenger) followDownTo(size int) {
	h := s.heap
	for s.pushCopies(); s.stack.Size() > size; {
		if s.stack.Size() > s.deep {
			s.dropCopied(size)
			continue
		}
		s.stack.Fetch(h)
		if s.hauls.Offered && s.stack.OnOffer(h) && s.hurry(size) {
			continue
		}
		switch slot, rest := s.stack.Pop(h); {
		case slot == nil:
			s.pushElements(rest)
		case s.sources.Contains(*slot):
			s.redirect(slot, s.evacuate(*slot))
			s.hauls.Promoting = !s.young.Contains(*slot)
			s.pushCopies()
			if s.hauls.Due() {
				s.beginHauls()
			}
		}
	}
}

func (s *SlotScavenger) redirect(slot *heap.Ref, to heap.Ref) {
	*slot = to
	if to >= s.young.First {
		s.heap.DirtyIfBelow(slot, s.young.First)
	}
}

func (s *SlotScavenger) dropCopied(size int) {
	h, slots := s.heap, s.stack.slots
	kept := slices.DeleteFunc(slots[size:], func(offset uint64) bool {
		slot := h.SlotAt(offset)
		copied := s.sources.Contains(*slot) && h.Forwardee(*slot) != 0
		if copied {
			s.redirect(slot, h.Forwardee(*slot))
		}
		return copied
	})
	s.stack.slots = slots[:size+len(kept)]
	s.deep = 2*s.stack.Size() + deepStack
}

// pushCopies empties the queue of new copies onto the stack of slots.
func (s *SlotScavenger) pushCopies() {
	h := s.heap
	for next := 0; next < len(s.queue); next++ {
		ref := s.queue[next]
		switch shape := h.Shape(ref); {
		case shape.Strength != heap.Strong:
			s.scan(ref)
		case shape.RefArray:
			s.pushElements(h.Elements(ref))
		default:
			s.stack.PushFields(h, ref, shape, s.sources)
		}
	}
	s.queue = s.queue[:0]
}

// pushElements stacks the last chunk of an array above the rest of it.
func (s *SlotScavenger) pushElements(elements []heap.Ref) {
	if before := len(elements) - 2*ArrayChunk; before > 0 {
		s.stack.PushRest(elements[:before])
		elements = elements[before:]
	}
	s.stack.PushElements(s.heap, elements, s.sources)
}

func (s *SlotScavenger) beginHauls() {
	s.hauls.Begin(heap.Haul{Work: math.MaxInt64, Wanted: s.sources, Young: s.young.First}, s.Threshold, s.oldest)
	for _, source := range s.Sources {
		s.heap.Offer(source.Stored())
	}
}

// hurry takes slots off the stack as followDownTo does, and reports false if the next needs a decision.
func (s *SlotScavenger) hurry(size int) bool {
	target := &s.Survivor
	haul, promotes := s.hauls.Next(target.Left == 0 && target.Refill == nil)
	if promotes {
		target = &s.Old
	}
	haul.Into, haul.Left = target.Space, target.Left
	more := s.stack.Haul(s.heap, haul, size)
	target.Space.Used += target.Left - haul.Left
	target.Left = haul.Left
	return more
}

func (s *SlotScavenger) endHauls() {
	if s.hauls.Offered {
		s.hauls.End(&s.done, &s.ages)
		for _, source := range s.Sources {
			s.heap.Withdraw(source.Stored())
		}
	}
}
