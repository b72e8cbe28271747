package collector

import (
	"math/bits"

	"heaptest/internal/heap"
)

type blockBits = heap.BlockBits

// memo is what a visit to a block found, in the last marking that came to it.
type memo struct {
	// reached is all that entries leads to within the block, with entries itself and what earlier visits reached.
	entries, reached blockBits
	// leavers is those of them that a marking must scan, mostly since they refer out of the block.
	leavers blockBits
	others  block // sums up the rest
	// runs is the first few that LiveRuns has measured, in a block with gaps.
	runs [4]measuredRun

	// Only in that of a first visit.
	revisits int  // in the present marking
	changed  bool // since the memos of later visits were made
}

// recall marks all that the marked objects of a block lead to within it, and reports whether the memo had to
// change for that. done is what earlier visits have reached, and intact says that the memo is of these objects.
func (m *memo) recall(h *heap.Heap, block heap.Ref, marks, done *blockBits, intact bool) (changed bool) {
	var missing, added uint64
	for i, word := range marks {
		missing |= m.entries[i] &^ word
		added |= word &^ m.reached[i]
	}
	if missing != 0 || !intact {
		*m, added = memo{reached: *done}, 1
	}
	if added != 0 {
		m.extend(h, block, marks)
	}
	*marks = m.reached
	return added != 0
}

// extend adds the marked objects of a block to its memo, with all that they lead to there.
func (m *memo) extend(h *heap.Heap, number heap.Ref, marks *blockBits) {
	var entries blockBits
	for i, word := range marks {
		entries[i] = word &^ m.reached[i]
		m.entries[i] |= entries[i]
	}
	r := heap.BlockReader{Reached: m.reached, Leavers: m.leavers}
	r.Read(h, number, &entries)
	first, added := number*blockSize, block{charge: r.Charge, objects: r.Objects, granules: r.Granules}
	for i := len(entries) - 1; i >= 0 && added.end == 0; i-- {
		if others := r.Reached[i] &^ m.reached[i] &^ r.Leavers[i]; others != 0 {
			last := first + heap.Ref(i*64+bits.Len64(others)-1)
			host, _ := h.Sizes(last)
			added.end = last + heap.Ref(host/heap.Granule)
		}
	}
	if r.Linked {
		added.reach = reach{}.with(first).with(first + blockSize - 1)
	}
	m.others.join(added)
	m.reached, m.leavers = r.Reached, r.Leavers
}
