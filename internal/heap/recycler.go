package heap

import "math/bits"

// recycler gives the elements of dead arrays to new ones. Left to Go's
// collector, they would pile up to as much again as the simulated heap.
type recycler struct {
	byCapacity map[int][][]byte
}

func (r *recycler) put(memory []byte) {
	if r.byCapacity == nil {
		r.byCapacity = map[int][][]byte{}
	}
	r.byCapacity[cap(memory)] = append(r.byCapacity[cap(memory)], memory)
}

// take gives zeroed memory of at least ExternalBytes.
func (r *recycler) take(size int) []byte {
	const classBits = 5 // sixteen capacities to each doubling
	capacity := int(alignUp(uint64(size), 1<<(bits.Len(uint(size))-classBits)))
	if len(r.byCapacity[capacity]) > 0 {
		memory := r.pop(capacity)[:size]
		clear(memory)
		return memory
	}
	// Drop as much as is added, so that the total stays within the most that was ever in use.
	dropped := 0
	for other := range r.byCapacity {
		for ; dropped < capacity && len(r.byCapacity[other]) > 0; dropped += other {
			r.pop(other)
		}
		if dropped >= capacity {
			break
		}
	}
	return make([]byte, size, capacity)
}

func (r *recycler) pop(capacity int) []byte {
	spare := r.byCapacity[capacity]
	last := len(spare) - 1
	memory := spare[last]
	spare[last] = nil
	if r.byCapacity[capacity] = spare[:last]; last == 0 {
		delete(r.byCapacity, capacity)
	}
	return memory
}
