package vm

import (
	"slices"
	"time"
	"unicode/utf16"

	"heaptest/internal/heap"
	"heaptest/internal/watch"
)

// hashText is FNV-1a, with its high bits mixed into the low ones, which pick a slot. The last character is only added
// to that, and to its top, so that numbered strings share the processor's cache lines in a table of millions.
func hashText(text Text) uint32 {
	const prime = 16777619
	hash, last := uint32(2166136261), uint32(0)
	for _, unit := range text.Latin1() {
		hash, last = (hash^last)*prime, uint32(unit)
	}
	for _, unit := range text.UTF16() {
		hash, last = (hash^last)*prime, uint32(unit)
	}
	hash = (hash ^ hash>>15) * prime
	return (hash ^ hash>>13) + last + last<<28
}

// findInterned is the interned String with this text, or null.
func (vm *VM) findInterned(text Text, hash uint32) heap.Ref {
	for s := range vm.strings.withHash(hash) {
		vm.bulkSteps++
		if vm.Text(s).Equal(text) {
			vm.Heap.KeepAlive(s)
			return s
		}
	}
	return 0
}

// Intern is String.intern.
func (t *Thread) Intern(s heap.Ref) heap.Ref {
	const lookUpCost = 100 * time.Nanosecond // an estimate of HotSpot's call into its runtime
	t.Spend(lookUpCost)
	text := t.Text(s)
	t.CountSteps(10 + int64(text.Len()))
	hash := hashText(text)
	if found := t.findInterned(text, hash); found != 0 {
		return found
	}
	if t.mayBeInternedAtStart(text, hash) && t.Config.InternedAtStart(t.GoString(s)) {
		return heap.Ref(t.globals[t.literal(text.AppendTo(nil))])
	}
	t.strings.add(hash, s)
	return s
}

// mayBeInternedAtStart spares a program that interns many strings a search of the JDK's for each.
func (vm *VM) mayBeInternedAtStart(text Text, hash uint32) bool {
	const longest, many, bits = 64, 2000, 1 << 22
	table := &vm.strings
	if table.atStart == nil && table.count >= many {
		table.atStart = make(heap.Bitmap, bits/64)
		for _, word := range slices.Concat(vm.Config.JDK.StartupStrings()) {
			table.atStart.Set(heap.Ref(hashText(UTF16Text(utf16.Encode([]rune(word)))) % bits))
		}
	}
	return text.Len() <= longest && (table.atStart == nil || table.atStart.Has(heap.Ref(hash%bits)))
}

// literal is a global that holds the interned String with this text for good.
func (t *Thread) literal(units []uint16) int {
	return t.newGlobal(global{kind: watch.LiteralRoot}, t.internUnits(units))
}

// InternText is the interned String with this text.
func (t *Thread) InternText(text string) heap.Ref { return t.internUnits(utf16.Encode([]rune(text))) }

func (t *Thread) internUnits(units []uint16) heap.Ref {
	hash := hashText(UTF16Text(units))
	s := t.findInterned(UTF16Text(units), hash)
	if s != 0 {
		return s
	}
	t.Indivisibly(func() { s = t.NewStringUTF16(units) })
	t.strings.add(hash, s)
	return s
}
