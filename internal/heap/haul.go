package heap

import (
	"unsafe"

	"heaptest/internal/align"
)

// A heap that fills up has a hundred million objects copied in a row, and hardly one of them needs a
// decision. A Haul is the loop that copies those. It leaves every other to the collector, and so changes no result.

const (
	// haulPage is the granules that a collector lets a Haul take from, or not, together.
	haulPage = 256
	// MostStacked is the most slots that a Haul stacks for one object.
	MostStacked = 64
)

// Haul copies plain objects to one space, depth first.
type Haul struct {
	Into *Space
	// Left is the charge that still fits. Work goes down by each charge, and by ObjectWork.
	Left, Work, ObjectWork int64
	// Wanted is where a field must refer to be stacked. Young is the lowest young place.
	Wanted Range
	Young  Ref
	// Ages has a bit for each age that it takes. If it is Ageing, the copies are a year older.
	Ages   uint32
	Ageing bool
	// Copied adds up the objects, by the age that they had.
	Copied [AgeMask>>AgeShift + 1]Tally

	// For the loop, which has too few registers for them.
	floor, ceiling     uintptr
	limit, youngOffset uint64
	year               uint32
	pages              *uint32
	shapes             **Shape
	starts             *Ref
	cards              *byte
}

// Offer lets hauls take nearly all of some young objects, until Withdraw.
func (h *Heap) Offer(objects Range) {
	if h.hauled == nil {
		NewTable(h, &h.hauled, haulPage)
	}
	for i, pages := 0, h.pagesWithin(objects); i < len(pages); i++ {
		pages[i] = 1
	}
}

// Withdraw undoes Offer, and returns what the objects that were taken are charged.
func (h *Heap) Withdraw(objects Range) (charge int64) {
	pages := h.pagesWithin(objects)
	for _, taken := range pages {
		charge += int64(taken) - 1
	}
	clear(pages)
	return charge
}

func (h *Heap) pagesWithin(objects Range) []uint32 {
	if objects.Count < 2*haulPage {
		return nil
	}
	return h.hauled[(objects.First+haulPage-1)/haulPage : objects.End()/haulPage]
}

// OnOffer reports whether a haul may take the object that the slot at an Offset refers to. There must have been an Offer.
func (h *Heap) OnOffer(slot uint64) bool { return h.hauled[*h.SlotAt(slot)/haulPage] != 0 }

// Run takes the Offsets of slots off a stack, down to a floor at most, and gives the rest. It points each slot at its object's copy,
// and stacks a new copy's slots so that its first field, or its last element, comes off first. Offset 0 stops it.
func (l *Haul) Run(h *Heap, stack []uint64, floor int) []uint64 {
	space := l.Into
	// The collector enters each new block itself, with Place.
	l.limit = min(align.Up(space.Top, blockBytes), space.ready)
	if space.Top >= l.limit {
		return stack
	}
	l.youngOffset, l.year = uint64(l.Young)*Granule, 0
	if l.Ageing {
		l.year = 1 << AgeShift
	}
	l.pages, l.shapes, l.starts, l.cards = &h.hauled[0], &h.Shapes[0], &h.starts[0], &h.Cards[0]
	h.unsettleBlock(space.Top / blockBytes)
	bottom := unsafe.Pointer(unsafe.SliceData(stack))
	l.floor, l.ceiling = uintptr(bottom)+uintptr(floor)*8, uintptr(bottom)+uintptr(cap(stack)-MostStacked-1)*8
	end := l.copy(h.Base, unsafe.Add(bottom, len(stack)*8), space.Top)
	return stack[:(uintptr(end)-uintptr(bottom))/8]
}

// element is list[i], unchecked.
func element[T any, I int | uint32 | uint64 | Ref](list *T, i I) *T {
	return (*T)(unsafe.Add(unsafe.Pointer(list), uintptr(i)*unsafe.Sizeof(*list)))
}

// word is the four bytes at an offset.
func word(from unsafe.Pointer, offset uint64) *uint32 { return (*uint32)(unsafe.Add(from, offset)) }

// copy takes the end of the stack, and gives the new one. It makes no call and has few variables, so that Go keeps them all in registers.
func (l *Haul) copy(base, end unsafe.Pointer, top uint64) unsafe.Pointer {
	for uintptr(end) > l.floor && l.Work > 0 {
		ref := *word(base, *(*uint64)(unsafe.Add(end, -8)))
		if *element(l.pages, ref/haulPage) == 0 {
			break
		}
		object := unsafe.Add(base, uintptr(ref)*Granule)
		if *word(object, 0)&Forwarded != 0 {
			end = unsafe.Add(end, -8)
			l.redirect(base, *(*uint64)(end), Ref(*word(object, HashOffset)))
			continue
		}
		shape := *element(l.shapes, *word(object, 0)&ShapeMask)
		host, charge := uint64(shape.HostSize), shape.Charge
		if !shape.plainInstance {
			length := *word(object, LengthOffset)
			if length-1 >= shape.plainLength {
				break
			}
			host, charge = inlineSize(shape, int32(length)), shape.arrayCharge(int32(length))
		}
		age := *word(object, 0) & AgeMask >> AgeShift
		if l.Ages>>age&1 == 0 || uint64(charge-1) >= uint64(l.Left) || top+host > l.limit {
			break
		}
		l.Copied[age].Objects++
		l.Copied[age].Bytes += charge
		*element(l.pages, ref/haulPage) += uint32(charge)
		l.Left -= charge
		l.Work -= charge + l.ObjectWork

		to := unsafe.Add(base, top)
		for at := host - Granule; at > 0; at -= Granule {
			*(*uint64)(unsafe.Add(to, at)) = *(*uint64)(unsafe.Add(object, at))
		}
		*word(to, 0), *word(to, HashOffset) = *word(object, 0)+l.year, *word(object, HashOffset)
		*word(object, 0) |= Forwarded
		*word(object, HashOffset) = uint32(top / Granule)
		// If it does not cover that card's first byte, a later object does.
		*element(l.starts, (top+cardBytes-1)>>CardShift) = Ref(top / Granule)
		end = unsafe.Add(end, -8)
		l.redirect(base, *(*uint64)(end), Ref(top/Granule))

		for i := len(shape.Refs) - 1; i >= 0; i-- {
			end = l.stack(end, base, top+uint64(*element(unsafe.SliceData(shape.Refs), i)))
		}
		if shape.RefArray {
			for slot := top + ElemsOffset; slot < top+ElemsOffset+4*uint64(*word(base, top+LengthOffset)); slot += 4 {
				end = l.stack(end, base, slot)
			}
		}
		if top += host; uintptr(end) >= l.ceiling {
			break
		}
	}
	l.Into.Top = top
	return end
}

func (l *Haul) stack(end, base unsafe.Pointer, slot uint64) unsafe.Pointer {
	if !l.Wanted.Contains(Ref(*word(base, slot))) {
		return end
	}
	*(*uint64)(end) = slot
	return unsafe.Add(end, 8)
}

func (l *Haul) redirect(base unsafe.Pointer, slot uint64, to Ref) {
	*word(base, slot) = uint32(to)
	if to >= l.Young && slot < l.youngOffset {
		*element(l.cards, slot>>CardShift) = written
	}
}
