package collector

import "heaptest/internal/heap"

// blockSlots is how many elements of an array a block holds.
const blockSlots = 2 * blockSize

// slotsLeftInBlock counts the elements from one to the end of its block.
func slotsLeftInBlock(h *heap.Heap, element *heap.Ref) int {
	return blockSlots - int(h.Offset(element)/4%blockSlots)
}

// arrayMemo is what the elements in one block of a large array refer to.
type arrayMemo struct {
	words []heap.BitmapWord
	reach reach
}

// arrayMemos has the memos of whole blocks. They hold
// references and not slots, so whatever rewrites an element must unsettle its block or forget it.
type arrayMemos struct {
	byBlock  map[heap.Ref]arrayMemo
	gathered [blockSlots]heap.BitmapWord
}

// of sums up some elements, which lie in one block. It holds until the next call.
func (a *arrayMemos) of(h *heap.Heap, elements []heap.Ref) arrayMemo {
	block := h.Locate(&elements[0]).Block()
	if len(elements) < blockSlots {
		return a.gather(elements)
	}
	kept, known := a.byBlock[block]
	if known && h.Settled(block) {
		return kept
	}
	h.Settle(block)
	found := a.gather(elements)
	if len(found.words) <= blockSlots/4 { // so that it is no larger than the block
		a.byBlock[block] = arrayMemo{append(kept.words[:0], found.words...), found.reach}
	} else {
		delete(a.byBlock, block)
	}
	return found
}

func (a *arrayMemos) gather(elements []heap.Ref) arrayMemo {
	found := arrayMemo{words: heap.AppendWords(a.gathered[:0], elements)}
	for _, w := range found.words {
		found.reach = found.reach.with(w.Index * 64).with(w.Index*64 + 63)
	}
	return found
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
	elements := b.takePiece(rest, slotsLeftInBlock(h, &h.Elements(rest.array)[rest.from]))
	found := b.recalled.arrays.of(h, elements)
	marks, waiting := b.Marks, heap.Ref(0) // a block that is known to be queued
	b.recalled.bedrock.spend(len(found.words) / 2)
	h.PrefetchWords(marks, found.words)
	for _, w := range found.words {
		if block := (w.Index * 64).Block(); block == waiting {
			marks[w.Index] |= w.Objects
		} else if added := w.Objects &^ marks[w.Index]; added != 0 && b.Within.Contains(w.Index*64) {
			marks[w.Index] |= added
			b.arrive(w.Index, added)
			if b.queued.Has(block) {
				waiting = block
			}
		}
	}
	b.pieces = append(b.pieces, piece{elements, found.reach})
}
