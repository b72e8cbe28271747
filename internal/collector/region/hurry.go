package region

import "heaptest/internal/heap"

// hurry takes slots off the stack as Drain does, for as long as none needs a decision: its object is young and
// plain, and fits the buffer that the worker is filling. A heap that fills up has a hundred million such in a row.
func (e *Evacuator) hurry() {
	h, s, sources, watched := e.heap, &e.stack, e.sources, e.watched
	survivors, tenured := &e.Survivors.buffers[e.worker], &e.Tenured.buffers[e.worker]
	overflowing := survivors.left == 0 && e.Survivors.exhausted()
	slots, floor, turn := s.slots, max(s.bottom, s.fetched), e.turn
	for len(slots) > floor && turn > 0 {
		slot := slots[len(slots)-1]
		if slot == nil || !e.extent.Contains(*slot) {
			break
		}
		ref := *slot
		header := *h.Header(ref)
		if header&heap.Forwarded != 0 {
			slots = slots[:len(slots)-1]
			e.redirect(slot, h.Forwardee(ref))
			continue
		}
		shape := h.Shapes[header&heap.ShapeMask]
		host, charge := uint64(shape.HostSize), shape.Charge
		if shape.Array {
			host, charge = h.LiveArraySizes(ref, shape)
		}
		age := int(header & heap.AgeMask >> heap.AgeShift)
		b, into, tally := tenured, e.old, &e.done.Tenured
		if age < e.threshold && overflowing {
			tally = &e.done.Overflowed
		} else if age < e.threshold {
			b, into, tally = survivors, e.store.to, &e.done.Survived
		}
		if shape.RefArray || shape.Strength != heap.Strong || uint64(charge-1) >= uint64(b.left) || b.region != into.current {
			break
		}
		if b == survivors {
			e.age(ref, age, charge)
		}
		b.left -= charge
		e.source.Survived += charge
		tally.Add(charge)
		turn -= charge + objectWork
		to, placed := into.space.PlaceWithinCard(host)
		if !placed {
			to = h.Place(into.space, host)
		}
		h.Move(to, ref, host)
		h.Forward(ref, to)
		e.redirect(slot, to)
		slots = slots[:len(slots)-1]
		for i := len(shape.Refs) - 1; i >= 0; i-- {
			if field := h.Slot(to, shape.Refs[i]); sources.Contains(*field) || watched.Contains(*field) {
				slots = append(slots, field)
			}
		}
	}
	s.slots, e.turn = slots, turn
}

// redirect points a slot in the heap at the copy of a young object.
func (e *Evacuator) redirect(slot *heap.Ref, to heap.Ref) {
	*slot = to
	if to >= e.young.First {
		e.heap.DirtyIfBelow(slot, e.young.First)
	}
}
