package collector

import (
	"math/bits"

	"heaptest/internal/heap"
)

const exitsKept = 16

// blockBits has a bit for each granule of a block.
type blockBits [blockSize / 64]uint64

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
		m.extend(h, block*blockSize, marks)
	}
	*marks = m.reached
	return added != 0
}

// extend adds the marked objects of a block to its memo, with all that they lead to there.
// It goes breadth first, so that the processor can work on several at once.
func (m *memo) extend(h *heap.Heap, first heap.Ref, marks *blockBits) {
	r := blockReader{first: first}
	end, fields := uint(0), 0
	for i, word := range marks {
		entries := word &^ m.reached[i]
		m.entries[i], r.reached[i] = m.entries[i]|entries, m.reached[i]|entries
		for ; entries != 0; entries &= entries - 1 {
			r.queue[end] = uint16(i*64 + bits.TrailingZeros64(entries))
			end++
		}
	}
	for next := uint(0); next < end; next++ {
		at := heap.Ref(r.queue[next])
		ref := first + at
		shape := h.Shape(ref)
		host, charge := uint64(shape.HostSize), shape.Charge
		if shape.Array {
			host, charge = h.LiveArraySizes(ref, shape)
		}
		r.leaves = shape.Strength != heap.Strong || shape.Holder != nil || host > 4*pieceLength
		switch {
		case r.leaves:
		case shape.RefArray:
			fields++
			for _, target := range h.Elements(ref) {
				end = r.follow(target, end)
			}
		default:
			fields += len(shape.Refs)
			for _, offset := range shape.Refs {
				end = r.follow(*h.Slot(ref, offset), end)
			}
		}
		if r.leaves {
			m.leavers[at%blockSize/64] |= 1 << (at % 64)
		} else {
			m.others.add(ref, host, charge)
		}
	}
	m.reached = r.reached
	if fields > 0 {
		m.others.reach = reach{}.with(first).with(first + blockSize - 1)
	}
}

// blockReader follows the references within a block.
type blockReader struct {
	first   heap.Ref
	reached blockBits
	queue   [blockSize + 1]uint16
	leaves  bool // the present object is a leaver
	// exits is some objects outside the block that a leaver refers to. Others that do so need not be scanned too.
	exits [exitsKept]heap.Ref
}

// follow takes a reference and the queue's end, and gives the new end.
func (r *blockReader) follow(target heap.Ref, end uint) uint {
	if at := target - r.first; at < blockSize {
		word := &r.reached[at/64]
		r.queue[end] = uint16(at)
		end += uint(^*word >> (at % 64) & 1)
		*word |= 1 << (at % 64)
	} else if known := &r.exits[target%exitsKept]; target != 0 && *known != target {
		*known, r.leaves = target, true
	}
	return end
}
