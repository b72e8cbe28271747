package vm

import (
	"math/rand/v2"
	"slices"
	"testing"

	"heaptest/internal/heap"
)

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
		table.visit(first, young, collect)
		for i := range want {
			collect(&want[i].ref)
		}
		want = slices.DeleteFunc(want, func(e internedString) bool { return e.ref == 0 })

		at := 0
		table.visit(0, young, func(slot *heap.Ref) {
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
