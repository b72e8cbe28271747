package natives

import (
	"encoding/binary"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/vm"
)

func sortArray(t *vm.Thread) vm.Value {
	array, from, count := arrayRange(t)
	if t.Heap.Blank(array) {
		return 0
	}
	switch bytes := bytesOf(t, array, from, count); t.ClassOf(array).Elem.Kind {
	case bytecode.Byte:
		sortInPieces(t, heap.As[int8](bytes))
	case bytecode.Char:
		sortInPieces(t, heap.As[uint16](bytes))
	case bytecode.Short:
		sortInPieces(t, heap.As[int16](bytes))
	case bytecode.Int:
		sortInPieces(t, heap.As[int32](bytes))
	case bytecode.Long:
		sortInPieces(t, heap.As[int64](bytes))
	case bytecode.Float:
		sortFloats(t, heap.As[int32](bytes), int32(math.Float32bits(float32(math.Inf(1)))))
	case bytecode.Double:
		sortFloats(t, heap.As[int64](bytes), int64(math.Float64bits(math.Inf(1))))
	}
	return 0
}

type integer interface {
	int8 | uint16 | int16 | int32 | int64
}

// sortFloats sorts them by their bits, which puts -0.0 before 0.0. NaN goes last.
func sortFloats[T int32 | int64](t *vm.Thread, all []T, infinity T) {
	t.Scan(2 * len(all))
	sign := uint(8*binary.Size(infinity) - 1)
	size, count := ^(T(1) << sign), 0
	ordered := func(x T) T { return x ^ x>>sign&size } // and back
	for i, x := range all {
		if x&size <= infinity {
			all[i] = all[count]
			all[count] = ordered(x)
			count++
		}
	}
	defer func() { // even if the run ends, since its heap may be looked at
		for i, x := range all[:count] {
			all[i] = ordered(x)
		}
	}()
	sortInPieces(t, all[:count])
}

// sortInPieces partitions as quicksort does until a piece is small enough to be sorted without a pause.
func sortInPieces[T integer](t *vm.Thread, all []T) {
	const piece = 1 << 18
	var pivots rand.PCG
	for {
		t.Scan(len(all))
		if slices.IsSorted(all) {
			return
		}
		if len(all) <= piece {
			t.CountSteps(int64(len(all) * bits.Len(uint(len(all)))))
			sortByBytes(all)
			return
		}
		t.CountSteps(int64(len(all)))
		pivot := all[pivots.Uint64()%uint64(len(all))]
		below := moveToFront(all, pivot, 0)
		sortInPieces(t, all[:below])
		all = all[below:]
		all = all[moveToFront(all, pivot, 1):]
	}
}

// moveToFront gathers the elements below a pivot, and those equal to it if ties is 1, and gives their number. It has no branch to guess wrong.
func moveToFront[T integer](all []T, pivot T, ties uint64) (count uint64) {
	for i, x := range all {
		all[i], all[count] = all[count], x
		count += vm.Bool(x < pivot) | vm.Bool(x == pivot)&ties
	}
	return count
}

// sortByBytes is a radix sort, from the lowest byte of each element's distance from the least.
func sortByBytes[T integer](all []T) {
	const leastPerByte = 48 // for fewer elements, comparing is faster
	if len(all) < leastPerByte*binary.Size(T(0)) {
		slices.Sort(all)
		return
	}
	least := uint64(slices.Min(all))
	from, to := all, make([]T, len(all))
	for shift, span := 0, uint64(slices.Max(all))-least; span>>shift != 0; shift += 8 {
		var next [256]int
		for _, x := range from {
			next[byte((uint64(x)-least)>>(shift&63))]++
		}
		start := 0
		for digit, count := range &next {
			next[digit], start = start, start+count
		}
		for _, x := range from {
			place := &next[byte((uint64(x)-least)>>(shift&63))]
			to[*place] = x
			*place++
		}
		from, to = to, from
	}
	copy(all, from)
}
