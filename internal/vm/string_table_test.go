package vm

import (
	"math/rand/v2"
	"slices"
	"testing"

	"heaptest/internal/heap"
)

type internedString struct {
	hash uint32
	ref  heap.Ref
}

func TestTheStringTableKeepsItsOrderThroughDeathsAndGrowth(t *testing.T) {
	young := heap.Range{First: 1 << 20, Count: 1 << 20}
	random := rand.New(rand.NewPCG(1, 1))
	var table stringTable
	var want []internedString
	next := young.First
	for round := range 40 {
		for range random.IntN(400) {
			next++
			added := internedString{random.Uint32N(4000) * 0x9E3779B1, next}
			table.add(added.hash, added.ref)
			want = append(want, added)
		}
		// A young collection promotes most strings, and now and then a full one frees most.
		first, dying := table.old, uint32(10)
		if round%9 == 8 {
			first, dying = 0, 70
		}
		collect := func(slot *heap.Ref) {
			switch luck := (uint32(*slot) + uint32(round)) * 0x9E3779B1 >> 8 % 100; {
			case round%9 != 8 && !young.Contains(*slot):
			case luck < dying:
				*slot = 0
			case luck < 98 && young.Contains(*slot):
				*slot -= young.First
			}
		}
		table.visit(first, young, nil, collect)
		for i := range want {
			collect(&want[i].ref)
		}
		want = slices.DeleteFunc(want, func(e internedString) bool { return e.ref == 0 })

		at := 0
		table.visit(0, young, nil, func(slot *heap.Ref) {
			if at == len(want) || *slot != want[at].ref || !slices.Contains(slices.Collect(table.withHash(want[at].hash)), *slot) {
				t.Fatalf("round %d: entry %d holds %d, or is not found by its hash", round, at, *slot)
			}
			at++
		})
		if at != len(want) {
			t.Fatalf("round %d: %d strings of %d", round, at, len(want))
		}
	}
}

func TestTheStringTablePassesOverChunksByWhatTheyHoldNow(t *testing.T) {
	const strings, first, shift = 3*tableChunk + 7, 1 << 10, 1 << 16
	var table stringTable
	for i := range heap.Ref(strings) {
		table.add(uint32(i)*0x9E3779B1, first+2*i)
	}
	// moveUp moves the strings from one on, and returns how many were visited.
	moveUp := func(lowest heap.Ref) (visited int) {
		unchanged := func(words []heap.BitmapWord) bool { return words[len(words)-1].Index < lowest/64 }
		table.visit(0, heap.Range{}, unchanged, func(slot *heap.Ref) {
			if visited++; *slot >= lowest {
				*slot += shift
			}
		})
		return visited
	}
	if visited := moveUp(first + 4*tableChunk); visited != tableChunk+7 {
		t.Errorf("%d strings were visited, though two chunks lie below those that move", visited)
	}
	moveUp(shift)
	if moved := *table.ref(2 * tableChunk); moved != first+4*tableChunk+2*shift {
		t.Errorf("a string that has moved twice is at %d", moved)
	}
}
