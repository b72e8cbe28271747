package collector

import (
	"time"

	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// Tracer is a trace of the heap that has found all that is strongly reachable.
type Tracer interface {
	// Alive reports whether an object was reached, or lies outside the collection.
	Alive(ref heap.Ref) bool
	// KeepAlive traces a slot in the heap, and updates it if its object moves.
	KeepAlive(slot *heap.Ref)
	// Drain follows all that KeepAlive reached.
	Drain()
}

// References handles java.lang.ref.Reference for one trace at a time.
//
// The trace does not follow the referent of a Reference that Discover takes.
// When it is done, Process goes through the strengths in turn. Soft and weak
// references to what was not reached are cleared. Objects with finalizers are
// then brought back to life with all that they hold, which is why a weak
// reference is cleared before finalize runs and a phantom one only after.
type References struct {
	core        *Core
	discovering bool
	softAge     int64
	discovered  [heap.Phantom + 1][]heap.Ref // after Process, only those whose referents died
	counts      event.References
}

// NewReferences makes a processor. Traces that overlap need one each.
func NewReferences(core *Core) *References { return &References{core: core} }

// Begin starts a trace, and forgets one that was abandoned.
func (r *References) Begin(clearSoft bool) {
	r.discovering, r.softAge = true, r.core.softAge
	if clearSoft {
		r.softAge = -1
	}
	r.forget()
}

// forget drops what the trace has discovered so far.
func (r *References) forget() {
	r.counts = event.References{SoftAge: time.Duration(min(r.softAge, int64(Never/time.Millisecond))) * time.Millisecond}
	for strength := range r.discovered {
		r.discovered[strength] = r.discovered[strength][:0]
	}
}

// Discover is offered a Reference whose referent has not been reached so far.
// If it returns false, the trace must follow the referent like any field.
func (r *References) Discover(reference heap.Ref, shape *heap.Shape) bool {
	h := r.core.Heap
	if !r.discovering || *h.Header(reference)&heap.Notified != 0 {
		return false
	}
	if shape.Strength == heap.Soft && r.softAge >= 0 &&
		h.SoftClock-*(*int64)(h.Pointer(reference, shape.StampOffset)) <= r.softAge {
		r.counts.SoftKept++
		return false
	}
	r.discovered[shape.Strength] = heap.Appended(r.discovered[shape.Strength], reference)
	return true
}

// Process decides the fate of the discovered references. Deliver must follow.
func (r *References) Process(t Tracer) event.References {
	r.discovering = false
	for i, list := range r.discovered[heap.Soft:] {
		r.counts.Discovered[i] = int64(len(list))
	}
	r.counts.Soft = r.process(t, heap.Soft, true)
	r.counts.Weak = r.process(t, heap.Weak, true)
	r.counts.Final = r.process(t, heap.Final, false)
	r.counts.Phantom = r.process(t, heap.Phantom, r.core.Config.JDK.Collecting.ClearsPhantoms)
	return r.counts
}

func (r *References) process(t Tracer, strength heap.Strength, clearing bool) int64 {
	h, pending := r.core.Heap, r.discovered[strength][:0]
	for _, reference := range r.discovered[strength] {
		switch referent := h.Slot(reference, heap.ReferentOffset); {
		case *referent == 0: // cleared while a concurrent trace ran
		case t.Alive(*referent) || *h.Header(reference)&heap.Notified != 0:
			t.KeepAlive(referent)
		default:
			*h.Header(reference) |= heap.Notified
			pending = append(pending, reference)
		}
	}
	r.discovered[strength] = pending
	// Only now, or the first reference to a dead object would save it from the second.
	for _, reference := range pending {
		if referent := h.Slot(reference, heap.ReferentOffset); clearing {
			*referent = 0
		} else {
			t.KeepAlive(referent)
		}
	}
	t.Drain()
	return int64(len(pending))
}

// Held visits the references that the processor holds, for a collection that moves them.
func (r *References) Held(visit func(*heap.Ref)) {
	for _, list := range r.discovered {
		for i := range list {
			visit(&list[i])
		}
	}
}

// Deliver hands the references whose referents died to the VM. They must be at their final places.
func (r *References) Deliver() {
	for strength, pending := range r.discovered {
		for _, reference := range pending {
			r.core.Runtime.Notify(reference)
		}
		r.discovered[strength] = pending[:0]
	}
}
