package vm

import (
	"iter"
	"math/bits"

	"heaptest/internal/heap"
)

// stringTable is the weak table of interned strings. It keeps no copy of their text,
// so a program that interns until the heap is full costs the host about 16 bytes for each.
type stringTable struct {
	// chunks holds the entries in the order in which they came. That of a dead string stays, as null, until there are many.
	chunks      []*stringChunk
	count, dead int
	old         int // no entry before this one is young

	// index is open addressing over the entries. A slot has an entry's number from 1, and above that as much of its hash as fits.
	index []uint32

	// atStart has a bit for the hashes of the strings that the JDK may have interned itself, once the table is large.
	atStart heap.Bitmap
}

const (
	tableChunk = 512
	// probeStep keeps the strings that differ only at their end, whose slots are neighbours, out of each other's way.
	probeStep = 5
)

type stringChunk struct {
	hashes [tableChunk]uint32
	refs   [tableChunk]heap.Ref
	// words sums up the refs, unless it is empty.
	words []heap.BitmapWord
}

func (table *stringTable) hash(i int) *uint32 {
	return &table.chunks[uint(i)/tableChunk].hashes[uint(i)%tableChunk]
}

func (table *stringTable) ref(i int) *heap.Ref {
	return &table.chunks[uint(i)/tableChunk].refs[uint(i)%tableChunk]
}

// withHash yields the live strings that have a hash.
func (table *stringTable) withHash(hash uint32) iter.Seq[heap.Ref] {
	return func(yield func(heap.Ref) bool) {
		mask := uint32(len(table.index) - 1)
		for at := hash; len(table.index) > 0 && table.index[at&mask] != 0; at += probeStep {
			slot := table.index[at&mask]
			if slot&^mask != hash&^mask {
				continue
			}
			if i := int(slot&mask) - 1; *table.hash(i) == hash && *table.ref(i) != 0 && !yield(*table.ref(i)) {
				return
			}
		}
	}
}

func (table *stringTable) add(hash uint32, s heap.Ref) {
	if table.count == len(table.chunks)*tableChunk {
		table.chunks = append(table.chunks, &stringChunk{})
	}
	*table.hash(table.count), *table.ref(table.count) = hash, s
	table.count++
	if 4*table.count > 3*len(table.index) {
		table.rebuild()
	} else {
		table.insert(table.count-1, hash)
	}
}

func (table *stringTable) insert(i int, hash uint32) {
	at, mask := hash, uint32(len(table.index)-1)
	for table.index[at&mask] != 0 {
		at += probeStep
	}
	table.index[at&mask] = hash&^mask | uint32(i+1)
}

// rebuild drops the dead entries, and indexes the others with room to grow.
func (table *stringTable) rebuild() {
	live, old := table.count-table.dead, 0
	table.index = make([]uint32, 1<<bits.Len(uint(2*live+tableChunk/2)))
	live = 0
	for i := range table.count {
		if hash, ref := *table.hash(i), *table.ref(i); ref != 0 {
			*table.hash(live), *table.ref(live) = hash, ref
			table.insert(live, hash)
			live++
		}
		if i < table.old {
			old = live
		}
	}
	table.count, table.dead, table.old = live, 0, old
	used := (live + tableChunk - 1) / tableChunk
	clear(table.chunks[used:])
	table.chunks = table.chunks[:used]
	for _, chunk := range table.chunks {
		chunk.words = chunk.words[:0]
	}
}

// visit lets a visitor move or clear the entries from one on, but for full chunks that it is known
// to leave unchanged, if that is not nil. The old objects lie below the young ones.
func (table *stringTable) visit(first int, young heap.Range, unchanged func([]heap.BitmapWord) bool, visit func(*heap.Ref)) {
	for ; first < table.count; first += tableChunk - first%tableChunk {
		chunk := table.chunks[first/tableChunk]
		refs := chunk.refs[first%tableChunk : min(tableChunk, table.count-first/tableChunk*tableChunk)]
		if unchanged != nil && len(refs) == tableChunk && chunk.summed() && unchanged(chunk.words) {
			continue
		}
		chunk.words = chunk.words[:0]
		for i := range refs {
			if refs[i] != 0 {
				if visit(&refs[i]); refs[i] == 0 {
					table.dead++
				}
			}
		}
	}
	for table.old < table.count && *table.ref(table.old) < young.First {
		table.old++
	}
	if 2*table.dead > table.count {
		table.rebuild()
	}
}

// summed reports whether the chunk's words are known. It works them out, unless its strings lie too far apart.
func (chunk *stringChunk) summed() bool {
	if len(chunk.words) == 0 {
		var room [tableChunk]heap.BitmapWord
		if words := heap.AppendWords(room[:0], chunk.refs[:]); len(words) <= tableChunk/4 {
			chunk.words = append(chunk.words, words...)
		}
	}
	return len(chunk.words) > 0
}
