package heap

import "unsafe"

// forget sums up the dead objects in [first, end), as far as one filler can stand for them.
//
// It meets nearly every object that a large eden ever holds. Where the next one
// starts is a branch and not a sum, so that the processor can guess it and run ahead.
func (t *thinning) forget(first, end Ref) gap {
	h, tallies := t.Heap, t.space.forgotten
	base, shapes, spare, asRoots := h.Base, h.Shapes, *h.Header(first)&Spare, h.DeadYoungAreRoots
	ref, total := first, int64(0)
	for ref < end {
		object := unsafe.Add(base, uintptr(ref)*Granule)
		header := *(*uint32)(object)
		shape, tally := shapes[header&ShapeMask], &tallies[header&ShapeMask]
		if header&Spare != spare || asRoots && t.citesAnew(ref, shape) {
			break
		}
		host, charge := uint64(shape.HostSize), shape.Charge
		if shape.Array {
			if shape.Filler || *(*int32)(unsafe.Add(object, LengthOffset)) == 0 {
				host, charge = h.ArraySizes(ref, shape)
			} else {
				length := *(*int32)(unsafe.Add(object, LengthOffset))
				host, charge = inlineSize(shape, length), shape.arrayCharge(length)
			}
		}
		tally.Objects++
		tally.Bytes += charge
		total += charge
		switch host {
		case 2 * Granule:
			ref += 2
		case 3 * Granule:
			ref += 3
		case 4 * Granule:
			ref += 4
		case 6 * Granule:
			ref += 6
		default:
			ref += Ref(host / Granule)
		}
	}
	return gap{granules: ref - first, charge: total, spare: spare}
}

// citesAnew reports whether a dead object is the first to refer to some old one. It
// is then kept for a marking to find, though without the dead objects that it holds.
// The old objects cited so far are set in found.
func (t *thinning) citesAnew(ref Ref, shape *Shape) bool {
	before := len(t.cited)
	if shape.RefArray || shape.Strength != Strong {
		t.Slots(ref, t.cite)
	} else {
		for _, offset := range shape.Refs {
			t.cite(t.Slot(ref, offset))
		}
	}
	if shape.Holder != nil {
		t.cite(shape.Holder)
	}
	if len(t.cited) == before {
		return false
	}
	t.Slots(ref, func(slot *Ref) {
		if t.space.Contains(*slot) && !t.found.Has(*slot) {
			*slot = 0
		}
	})
	t.found.Set(ref)
	return true
}

func (t *thinning) cite(slot *Ref) {
	if t.old.Contains(*slot) && t.found.Add(*slot) {
		t.cited = append(t.cited, *slot)
	}
}
