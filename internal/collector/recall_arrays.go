package collector

import (
	"slices"

	"heaptest/internal/heap"
)

// blockSlots is how many elements of an array a block holds.
const blockSlots = 2 * blockSize

// markWord is some objects whose bits share a word of the bitmap.
type markWord struct {
	word    heap.Ref
	objects uint64
}

// arrayMemo is what the elements in one block of a large array refer to.
type arrayMemo struct {
	words []markWord
	reach reach
}

// arrayMemos has the memos of the blocks that two markings have found settled. They hold
// references and not slots, so whatever rewrites an element must unsettle its block or forget it.
type arrayMemos struct {
	byBlock  map[heap.Ref]arrayMemo
	gathered [blockSlots]markWord
}

// of sums up some elements, which lie in one block. It holds until the next call.
func (a *arrayMemos) of(h *heap.Heap, elements []heap.Ref) arrayMemo {
	block := h.Locate(&elements[0]).Block()
	if len(elements) < blockSlots {
		return a.gather(elements)
	}
	if !h.Settled(block) {
		delete(a.byBlock, block)
		h.Settle(block)
		return a.gather(elements)
	}
	found, known := a.byBlock[block]
	if !known {
		found = a.gather(elements)
		if len(found.words) <= blockSlots/4 { // so that it is no larger than the block
			a.byBlock[block] = arrayMemo{slices.Clone(found.words), found.reach}
		}
	}
	return found
}

// gather relies for its speed on neighbours in an array being neighbours in the heap.
func (a *arrayMemos) gather(elements []heap.Ref) arrayMemo {
	var leads reach
	words := a.gathered[:0]
	for at := 0; at < len(elements); {
		first, objects := elements[at], uint64(0)
		for ; at < len(elements) && elements[at]^first < 64; at++ {
			objects |= 1 << (elements[at] % 64)
		}
		if first != 0 {
			words, leads = append(words, markWord{first / 64, objects}), leads.with(first&^63).with(first|63)
		}
	}
	return arrayMemo{words, leads}
}

// forgetPieces drops the memos of elements that are to be rewritten.
func (c *Core) forgetPieces(pieces []piece) {
	for i := 0; c.memos != nil && i < len(pieces); i++ {
		elements := pieces[i].elements
		delete(c.memos.arrays.byBlock, c.Heap.Locate(&elements[0]).Block())
		delete(c.memos.arrays.byBlock, c.Heap.Locate(&elements[len(elements)-1]).Block())
	}
}

// forgetArrays is forgetPieces for elements anywhere.
func (c *Core) forgetArrays() {
	if c.memos != nil {
		clear(c.memos.arrays.byBlock)
	}
}

// scanArray marks the next piece of a large array: as much as lies in one block.
func (b *blockMarking) scanArray() {
	h, rest := b.heap, b.arrays[len(b.arrays)-1]
	b.arrays = b.arrays[:len(b.arrays)-1]
	before := int(h.Offset(&h.Elements(rest.array)[rest.from]) / 4 % blockSlots)
	elements := b.takePiece(rest, blockSlots-before)
	found := b.recalled.arrays.of(h, elements)
	marks, waiting := b.Marks, heap.Ref(0) // a block that is known to be queued
	for _, w := range found.words {
		if block := (w.word * 64).Block(); block == waiting {
			marks[w.word] |= w.objects
		} else if added := w.objects &^ marks[w.word]; added != 0 && b.Within.Contains(w.word*64) {
			marks[w.word] |= added
			b.arrive(w.word, added)
			if b.queued.Has(block) {
				waiting = block
			}
		}
	}
	b.pieces = append(b.pieces, piece{elements, found.reach})
}
