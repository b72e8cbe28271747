package collector

import (
	"slices"

	"heaptest/internal/heap"
)

// fewestHeld is how many objects a root must lead to, to be a holder. The program may soon let go of a lesser one.
const fewestHeld = 4096

// laying finds the members of a bedrock.
type laying struct {
	*bedrock
	heap   *heap.Heap
	stack  []heap.Ref
	first  []heap.Ref // the members that the present root has added, up to fewestHeld
	arrays []heap.Ref // the large ones
}

// lay makes a bedrock of what some roots lead to in the blocks that are still, and reports whether it found a holder.
func (r *bedrock) lay(h *heap.Heap, roots []heap.Ref) bool {
	if r.members == nil {
		h.NewBitmap(&r.members)
	}
	for _, s := range h.Spaces() {
		r.members.Clear(s)
	}
	l := laying{bedrock: r, heap: h}
	fewest := fewestHeld
	if h.Host().Stress {
		fewest = batchSize
	}
	// The oldest come first, since they last. In a tree, a passing root may lead to as much.
	for _, root := range slices.Sorted(slices.Values(roots)) {
		arrays := len(l.arrays)
		if l.trace(root); len(l.first) >= fewest {
			r.holders = append(r.holders, root)
			continue
		}
		for _, ref := range l.first {
			r.members.Remove(ref)
		}
		l.arrays = l.arrays[:arrays]
	}
	l.divide()
	return r.holders != nil
}

func (l *laying) trace(root heap.Ref) {
	next := len(l.arrays)
	l.first = l.first[:0]
	for l.follow([]heap.Ref{root}); next < len(l.arrays); next++ {
		for elements := range slices.Chunk(l.heap.Elements(l.arrays[next]), pieceLength) {
			l.follow(elements)
		}
	}
}

// follow adds what some references lead to, but not through large arrays.
func (l *laying) follow(refs []heap.Ref) {
	h := l.heap
	var batch [batchSize]heap.Ref
	for l.offer(refs...); len(l.stack) > 0; {
		left := max(len(l.stack)-batchSize, 0)
		taken := batch[:copy(batch[:], l.stack[left:])]
		l.stack = l.stack[:left]
		for _, ref := range taken {
			h.Prefetch(ref)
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

// admit keeps an object that was offered, unless a marking has more to do for it than follow its fields.
func (l *laying) admit(ref heap.Ref) {
	h, shape := l.heap, l.heap.Shape(ref)
	if shape.Strength != heap.Strong || shape.Holder != nil || shape.HostSize > blockSize*heap.Granule {
		l.members.Remove(ref)
		return
	}
	if len(l.first) < fewestHeld {
		l.first = append(l.first, ref)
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
	l.readWritten(h, func(heap.Ref) bool { return true })
}
