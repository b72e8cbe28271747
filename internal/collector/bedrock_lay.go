package collector

import (
	"slices"

	"heaptest/internal/heap"
)

// nearRoots is how many of the still objects that a root leads to are left out.
const nearRoots = 32 << 10

// laying finds the members of a bedrock.
type laying struct {
	*bedrock
	heap   *heap.Heap
	stack  []heap.Ref
	others []heap.Ref // those that are left out, though their bits are set for now
	arrays []heap.Ref // the large ones among the members
}

// lay makes a bedrock of what some roots lead to in the blocks that are still, and reports whether it found a holder.
func (r *bedrock) lay(h *heap.Heap, roots []heap.Ref) bool {
	if r.members == nil {
		h.NewBitmap(&r.members)
		h.NewBitmap(&r.seen)
	}
	for _, s := range h.Spaces() {
		r.members.Clear(s)
	}
	l := laying{bedrock: r, heap: h}
	// The oldest come first, since they last. In a tree, a passing root may lead to as much.
	for _, root := range slices.Sorted(slices.Values(roots)) {
		holders := l.findHolders(root)
		r.holders = append(r.holders, holders...)
		l.trace(holders)
	}
	r.members.RemoveAll(l.others)
	l.divide()
	return r.holders != nil
}

// findHolders goes past the objects near a root, and those that cannot be members.
func (l *laying) findHolders(root heap.Ref) (holders []heap.Ref) {
	h, s, left := l.heap, search{seen: l.members}, nearRoots
	if h.Host().Stress {
		left = batchSize / 2
	}
	s.add(root)
	for i := 0; i < len(s.found); i++ {
		ref, cost := s.found[i], 1
		if h.Shape(ref).RefArray {
			cost += int(h.Length(ref))
		}
		if l.still.Has(ref.Block()) && plain(h.Shape(ref)) {
			if cost > left {
				holders = append(holders, ref)
				continue
			}
			left -= cost
		}
		l.others = append(l.others, ref)
		s.expand(h, ref)
	}
	return holders
}

// plain reports whether a marking has no more to do for an object than to follow its fields.
func plain(shape *heap.Shape) bool {
	return shape.Strength == heap.Strong && shape.Holder == nil && shape.HostSize <= blockSize*heap.Granule
}

func (l *laying) trace(holders []heap.Ref) {
	next := len(l.arrays)
	l.stack = append(l.stack, holders...)
	for l.drain(); next < len(l.arrays); next++ {
		for elements := range slices.Chunk(l.heap.Elements(l.arrays[next]), pieceLength) {
			l.offer(elements...)
			l.drain()
		}
	}
}

// drain adds what the stacked objects lead to, but not through large arrays.
func (l *laying) drain() {
	var batch [batchSize]heap.Ref
	for len(l.stack) > 0 {
		left := max(len(l.stack)-batchSize, 0)
		taken := batch[:copy(batch[:], l.stack[left:])]
		l.stack = l.stack[:left]
		for _, ref := range taken {
			l.heap.Prefetch(ref)
		}
		for _, ref := range taken {
			l.admit(ref)
		}
	}
}

func (l *laying) offer(refs ...heap.Ref) {
	for _, ref := range refs {
		if l.still.Has(ref.Block()) && ref != 0 && l.members.Add(ref) {
			l.stack = append(l.stack, ref)
		}
	}
}

func (l *laying) admit(ref heap.Ref) {
	h, shape := l.heap, l.heap.Shape(ref)
	if !plain(shape) {
		l.members.Remove(ref)
		return
	}
	for _, offset := range shape.Refs {
		l.offer(*h.Slot(ref, offset))
	}
	if shape.RefArray && h.Length(ref) > pieceLength {
		l.arrays = append(l.arrays, ref)
	} else if shape.RefArray {
		l.offer(h.Elements(ref)...)
	}
}

// divide makes the parts, and reads them.
func (l *laying) divide() {
	h, end := l.heap, heap.Ref(len(l.still)*64)
	for block := range l.still.Between(0, end) {
		if first := block * blockSize; l.members.Next(first, first+blockSize) < first+blockSize {
			l.parts = append(l.parts, part{block: block})
		}
	}
	for _, array := range l.arrays {
		for elements, from := h.Elements(array), 0; from < len(elements); {
			to := min(from+slotsLeftInBlock(h, &elements[from]), len(elements))
			l.parts = append(l.parts, part{block: h.Locate(&elements[from]).Block(), array: array, from: from, to: to})
			from = to
		}
	}
	l.digestAll(h, func(heap.Ref) bool { return true })
}
