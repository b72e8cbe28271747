package vm

import (
	"bytes"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// deduplicator makes equal strings share one array, under every collector that can.
//
// Most strings die young, so a collector hands one over only once it has lasted a while, and then never
// again. If a table has an array with its characters, the string gets that; if not, its own goes into the
// table. The strings stay distinct objects, and the array that one gave up is garbage like any other. The
// table holds its arrays weakly. An interned string keeps its array, which the others then share.
//
// A real collector picks the strings as it traces. Here they are looked for once it has finished. See JEP 192.
type deduplicator struct {
	handover jdk.Handover
	arrays   stringTable
	entries  int64

	// due is set after a collection, and thorough after one that hands over strings of any age.
	due, thorough bool
	// markings is those since the last search, where they are what a string's age counts.
	markings int
	// searched is the granules of each old space that need no second look, while the heap has had only so many packings.
	searched map[*heap.Space]heap.Ref
	packings int
}

// handedOver is the bit in a string's header that only a Reference has another use for.
const handedOver = heap.Notified

// note hears of each event.
func (d *deduplicator) note(e event.Event, config *jdk.Config) {
	switch e := e.(type) {
	case *event.Collection:
		if e.Kind != event.Young {
			clear(d.searched) // dead old objects may have been covered
		}
		if !e.Kind.IsCyclePause() {
			d.collected(e.Kind == event.Full, config)
		}
	case *event.CycleEnd:
		if e.Kind != "" && !e.Aborted {
			clear(d.searched)
			d.collected(false, config)
		}
	}
}

func (d *deduplicator) collected(whole bool, config *jdk.Config) {
	d.handover = config.Handover()
	d.due = d.handover != 0
	if d.handover == jdk.AtAge && !config.Collector.Generations {
		d.markings++
	} else {
		d.thorough = d.thorough || whole
	}
}

// visit is WeakRoots for the table, or for the part that may be young.
func (d *deduplicator) visit(onlyYoung bool, young heap.Range, visit func(*heap.Ref)) {
	first := 0
	if onlyYoung {
		first = d.arrays.old
	}
	d.arrays.visit(first, young, nil, visit)
}

// run deals with the strings that the collections since the last call would have handed over.
func (d *deduplicator) run(vm *VM) {
	const stringCost, kilobyteCost = 130 * time.Nanosecond, 300 * time.Nanosecond
	h, layout := vm.Heap, vm.textLayout()
	done := &event.Deduplicated{At: vm.at(), Removed: d.entries - int64(d.arrays.count-d.arrays.dead)}
	if d.searched == nil || d.packings != h.Packings {
		d.searched, d.packings = map[*heap.Space]heap.Ref{}, h.Packings
	}
	var steps int64
	for _, space := range h.Spaces() {
		stored := space.Stored()
		young := h.Young().Contains(stored.First)
		for ref := stored.First + d.searched[space]; ref < stored.End(); steps++ {
			if h.Shape(ref).Class == any(layout.class) && *h.Header(ref)&handedOver == 0 && d.hasLasted(vm, ref, young) {
				d.share(vm, ref, done)
			}
			host, _ := h.Sizes(ref)
			ref += heap.Ref(host / heap.Granule)
		}
		if !young {
			d.searched[space] = stored.Count
		}
	}
	d.due, d.thorough, d.markings, d.entries = false, false, 0, int64(d.arrays.count-d.arrays.dead)
	(*runtime)(vm).budgetTracing(steps + (done.New.Bytes+done.Shared.Bytes)/elementsPerStep)
	if done.Inspected > 0 {
		done.Entries = d.entries
		done.Duration = time.Duration(done.Inspected)*stringCost + time.Duration((done.New.Bytes+done.Shared.Bytes)/jdk.K)*kilobyteCost
		vm.Emit(done)
	} else {
		d.entries += done.Removed
	}
}

// hasLasted reports whether a string is due to be handed over.
func (d *deduplicator) hasLasted(vm *VM, s heap.Ref, young bool) bool {
	h, threshold := vm.Heap, int(vm.Config.StringDeduplicationAgeThreshold)
	switch {
	case d.markings > 0 && !young:
		h.SetAge(s, min(h.Age(s)+d.markings, threshold))
		return h.Age(s) == threshold
	case !young || d.thorough:
		return true
	case d.handover == jdk.WhenMarked:
		return h.Age(s) > 0
	}
	return d.handover == jdk.AtAge && h.Age(s) >= threshold
}

// share gives a string the array that its equals have, or makes its own that one.
func (d *deduplicator) share(vm *VM, s heap.Ref, done *event.Deduplicated) {
	h, offset := vm.Heap, vm.textLayout().value.Offset
	slot := h.Slot(s, offset)
	if *slot == 0 { // its constructor has yet to run
		return
	}
	*h.Header(s) |= handedOver
	done.Inspected++
	_, size := h.Sizes(*slot)
	text := vm.Text(s)
	hash := hashText(text)
	equals := func(array heap.Ref) bool { return bytes.Equal(h.Bytes(array), h.Bytes(*slot)) }
	var common heap.Ref
	for interned := range vm.strings.withHash(hash) {
		if array := *h.Slot(interned, offset); equals(array) {
			common = array
		}
	}
	known := false
	for array := range d.arrays.withHash(hash) {
		if array == common || common == 0 && equals(array) {
			common, known = array, true
			break
		}
	}
	switch {
	case common != 0 && common != *slot:
		done.Shared.Add(size)
		if h.Young().Contains(*slot) {
			done.SharedYoung.Add(size)
		}
		h.KeepAlive(common)
		h.Store(slot, common)
	case !known:
		done.New.Add(size)
		d.arrays.add(hash, *slot)
	}
}
