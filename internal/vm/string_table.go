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
	chunks      []*[tableChunk]internedString
	count, dead int
	old         int // no entry before this one is young

	// index is open addressing over the entries. A slot has an entry's number from 1, and above that as much of its hash as fits.
	index []uint32

	// atStart has the hashes of the strings that the JDK may have interned itself, once the table is large.
	atStart map[uint32]bool
}

const tableChunk = 512

type internedString struct {
	hash uint32
	ref  heap.Ref
}

func (table *stringTable) entry(i int) *internedString {
	return &table.chunks[uint(i)/tableChunk][uint(i)%tableChunk]
}

// withHash yields the live strings that have a hash.
func (table *stringTable) withHash(hash uint32) iter.Seq[heap.Ref] {
	return func(yield func(heap.Ref) bool) {
		mask := uint32(len(table.index) - 1)
		for at := hash; len(table.index) > 0 && table.index[at&mask] != 0; at++ {
			slot := table.index[at&mask]
			if slot&^mask != hash&^mask {
				continue
			}
			if e := table.entry(int(slot&mask) - 1); e.hash == hash && e.ref != 0 && !yield(e.ref) {
				return
			}
		}
	}
}

func (table *stringTable) add(hash uint32, s heap.Ref) {
	if table.count == len(table.chunks)*tableChunk {
		table.chunks = append(table.chunks, new([tableChunk]internedString))
	}
	*table.entry(table.count) = internedString{hash, s}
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
		at++
	}
	table.index[at&mask] = hash&^mask | uint32(i+1)
}

// rebuild drops the dead entries, and indexes the others with room to grow.
func (table *stringTable) rebuild() {
	live, old := table.count-table.dead, 0
	table.index = make([]uint32, 1<<bits.Len(uint(2*live+tableChunk/2)))
	live = 0
	for i := range table.count {
		if e := *table.entry(i); e.ref != 0 {
			*table.entry(live) = e
			table.insert(live, e.hash)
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
}

// visit lets a visitor move or clear the entries from one on. The old objects lie below the young ones.
func (table *stringTable) visit(first int, young heap.Range, visit func(*heap.Ref)) {
	for i := first; i < table.count; i++ {
		if slot := &table.entry(i).ref; *slot != 0 {
			visit(slot)
			if *slot == 0 {
				table.dead++
			}
		}
	}
	for table.old < table.count && table.entry(table.old).ref < young.First {
		table.old++
	}
	if 2*table.dead > table.count {
		table.rebuild()
	}
}
