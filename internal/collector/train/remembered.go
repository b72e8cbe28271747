package train

import (
	"slices"
	"unsafe"

	"heaptest/internal/heap"
)

// rememberedSet lists slots, by their host offsets, that referred into a car when
// they were last looked at. It may hold stale and repeated ones until it is pruned.
type rememberedSet struct {
	slots  []uint64
	pruned int // its length after the last pruning
}

func (y *yard) slot(offset uint64) *heap.Ref { return (*heap.Ref)(unsafe.Add(y.heap.Base, offset)) }

// remember records a slot of an old object, if it refers to an earlier car.
func (y *yard) remember(slot *heap.Ref) {
	offset := uint64(uintptr(unsafe.Pointer(slot)) - uintptr(y.heap.Base))
	from, to := y.carAt(offset), y.carOf(*slot)
	if to == nil || !to.before(from) {
		return
	}
	set := &to.foreign
	if from.train == to.train {
		set = &to.local
	}
	if set.slots = append(set.slots, offset); len(set.slots) > 2*set.pruned+256 {
		y.prune(to, set)
	}
}

// prune leaves each slot that still refers into the car, once.
func (y *yard) prune(c *car, set *rememberedSet) []uint64 {
	set.slots = slices.DeleteFunc(set.slots, func(offset uint64) bool { return !c.Contains(*y.slot(offset)) })
	slices.Sort(set.slots)
	set.slots = slices.Compact(set.slots)
	set.pruned = len(set.slots)
	return set.slots
}
