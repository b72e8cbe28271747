package vm

import (
	"math/bits"

	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// stringBuckets follows the size that HotSpot's table of interned strings would have.
type stringBuckets struct{ doublings int }

func (b *stringBuckets) count(vm *VM) int64 {
	size := max(vm.Config.StringTableSize, 1)
	if !vm.Config.JDK.StringTableGrows() {
		return size
	}
	return 1 << bits.Len64(uint64(size-1)) << b.doublings
}

// note doubles a crowded table after a collection, and reports the table as the JVM ends.
func (b *stringBuckets) note(vm *VM, e event.Event) {
	const crowded, most = 2, 1 << 24
	switch e := e.(type) {
	case *event.Collection:
		size, sweeps := b.count(vm), !e.Kind.IsCyclePause() || e.Kind == event.MarkEnd
		if sweeps && size < most && int64(vm.strings.count-vm.strings.dead) > crowded*size {
			b.doublings++
		}
	case *event.Exit:
		vm.Emit(vm.measureStringTable(b.count(vm)))
	}
}

func (vm *VM) measureStringTable(buckets int64) *event.StringTable {
	table, lengths := &event.StringTable{At: vm.at(), Buckets: buckets}, map[int64]int64{}
	for i := range vm.strings.count {
		s := *vm.strings.ref(i)
		if s == 0 {
			continue
		}
		var hash uint32 // as String.hashCode
		for text, at := vm.Text(s), 0; at < text.Len(); at++ {
			hash = 31*hash + uint32(text.At(at))
		}
		lengths[int64(hash)%buckets]++
		table.Strings.Add(vm.chargeOf(s) + vm.chargeOf(*vm.Heap.Slot(s, vm.textLayout().value.Offset)))
	}
	var squares int64
	for _, length := range lengths {
		squares, table.Longest = squares+length*length, max(table.Longest, length)
	}
	mean := float64(table.Strings.Objects) / float64(buckets)
	table.Variance = float64(squares)/float64(buckets) - float64(mean*mean)
	return table
}

func (vm *VM) chargeOf(ref heap.Ref) int64 {
	_, charge := vm.Heap.Sizes(ref)
	return charge
}
