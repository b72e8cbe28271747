package heap

import (
	"iter"
	"math/bits"

	"heaptest/internal/align"
)

// Bitmap has a bit for each place where an object may start. It takes host
// memory only where bits are set.
type Bitmap []uint64

// NewBitmap makes *b a clear bitmap; see NewTable.
func (h *Heap) NewBitmap(b *Bitmap) { NewTable(h, b, 64) }

// Has reports whether an object's bit is set.
func (b Bitmap) Has(ref Ref) bool { return b[ref/64]>>(ref%64)&1 != 0 }

// Set sets an object's bit.
func (b Bitmap) Set(ref Ref) { b[ref/64] |= 1 << (ref % 64) }

// Remove clears an object's bit.
func (b Bitmap) Remove(ref Ref) { b[ref/64] &^= 1 << (ref % 64) }

// RemoveAll clears the bits of some objects.
func (b Bitmap) RemoveAll(refs []Ref) {
	for _, ref := range refs {
		b.Remove(ref)
	}
}

// Add sets an object's bit, and reports whether it was clear.
func (b Bitmap) Add(ref Ref) bool {
	word, bit := &b[ref/64], uint64(1)<<(ref%64)
	if *word&bit != 0 {
		return false
	}
	*word |= bit
	return true
}

// Next is the first object in [from, end) whose bit is set, or end.
func (b Bitmap) Next(from, end Ref) Ref {
	for from < end {
		if word := b[from/64] >> (from % 64); word != 0 {
			return min(from+Ref(bits.TrailingZeros64(word)), end)
		}
		from = from&^63 + 64
	}
	return end
}

// Between yields the objects in [from, end) whose bits are set. It reads each word once.
func (b Bitmap) Between(from, end Ref) iter.Seq[Ref] {
	return func(yield func(Ref) bool) {
		for ; from < end; from = from&^63 + 64 {
			word := b[from/64] >> (from % 64)
			if end-from < 64 {
				word &= 1<<(end-from) - 1
			}
			for ; word != 0; word &= word - 1 {
				if !yield(from + Ref(bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// Count is the number of objects in [from, end) whose bits are set.
func (b Bitmap) Count(from, end Ref) int {
	count := -bits.OnesCount64(b[from/64] & (1<<(from%64) - 1))
	for _, word := range b[from/64 : end/64] {
		count += bits.OnesCount64(word)
	}
	return count + bits.OnesCount64(b[end/64]&(1<<(end%64)-1))
}

// previous is the last object up to a place whose bit is set. There must be one.
func (b Bitmap) previous(at Ref) Ref {
	for {
		if word := b[at/64] << (63 - at%64); word != 0 {
			return at - Ref(bits.LeadingZeros64(word))
		}
		at = at&^63 - 1
	}
}

// Clear clears the bits of the objects of a space.
func (b Bitmap) Clear(s *Space) {
	const bytesPerWord = 64 * Granule
	clear(b[s.Start/bytesPerWord : align.Up(s.Top, bytesPerWord)/bytesPerWord])
}

// BitmapWord is some objects whose bits share a word of a Bitmap.
type BitmapWord struct {
	Index   Ref
	Objects uint64
}

// AppendWords sums up what some references lead to. It is short where neighbours among them are neighbours in the heap.
func AppendWords(words []BitmapWord, refs []Ref) []BitmapWord {
	var word BitmapWord
	for _, ref := range refs {
		if ref/64 != word.Index {
			if word.Index != 0 {
				words = append(words, word)
			}
			word = BitmapWord{Index: ref / 64}
		}
		word.Objects |= 1 << (ref % 64)
	}
	if word.Index != 0 {
		words = append(words, word)
	}
	return words
}

// PrefetchWords is Prefetch for words of a bitmap, which a hash table's elements scatter widely.
func (h *Heap) PrefetchWords(b Bitmap, words []BitmapWord) {
	var sum uint64
	for _, w := range words {
		sum += b[w.Index]
	}
	h.touched += uint32(sum)
}
