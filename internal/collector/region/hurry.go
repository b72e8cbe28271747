package region

import "heaptest/internal/heap"

// eachSource visits the extents of young objects that are being evacuated.
func (e *Evacuator) eachSource(visit func(*Region, heap.Range)) {
	for _, l := range [...]*ledger{e.store.from, &e.store.eden} {
		l.each(func(r *Region, objects heap.Range) {
			if r.Kind != Old {
				visit(r, objects)
			}
		})
	}
}

func (e *Evacuator) beginHauls() {
	e.hauls.Begin(heap.Haul{ObjectWork: objectWork, Wanted: e.wanted, Young: e.young.First}, e.threshold, len(e.Ages)-1)
	e.eachSource(func(_ *Region, objects heap.Range) { e.heap.Offer(objects) })
}

// hurry takes slots off the stack as Drain does, and reports false if the next needs a decision.
func (e *Evacuator) hurry() bool {
	b, into := &e.Survivors.buffers[e.worker], e.store.to
	haul, promotes := e.hauls.Next(b.left == 0 && e.Survivors.exhausted())
	if promotes {
		b, into = &e.Tenured.buffers[e.worker], e.old
	}
	haul.Into, haul.Left, haul.Work = into.space, b.left, e.turn
	if b.region != into.current || b.region == nil {
		return false
	}
	top := into.space.Top
	more := e.stack.Haul(e.heap, haul, 0)
	charge := b.left - haul.Left
	into.note((e.turn-haul.Work-charge)/objectWork, into.space.Top-top, charge)
	b.left, e.turn = haul.Left, haul.Work
	return more
}

func (e *Evacuator) endHauls() {
	if e.hauls.Offered {
		e.hauls.End(&e.done, &e.Ages)
		e.eachSource(func(r *Region, objects heap.Range) { r.Survived += e.heap.Withdraw(objects) })
	}
}
