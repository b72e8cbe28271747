package watch

import (
	"iter"

	"heaptest/internal/heap"
)

// Heap reads objects. It is not an interface, since a view may read a hundred million.
type Heap struct{ h *heap.Heap }

// ReadOnly hides all of a heap that could change it.
func ReadOnly(h *heap.Heap) Heap { return Heap{h} }

// Shape is an object's shape.
func (r Heap) Shape(ref heap.Ref) *heap.Shape { return r.h.Shape(ref) }

// Age is the number of young collections that an object has survived.
func (r Heap) Age(ref heap.Ref) int { return r.h.Age(ref) }

// Length is an array's length, and 0 for any other object.
func (r Heap) Length(ref heap.Ref) int32 {
	if !r.h.Shape(ref).Array {
		return 0
	}
	return r.h.Length(ref)
}

// Bytes is an object's size on the JVM.
func (r Heap) Bytes(ref heap.Ref) int64 { return r.h.Weight(ref) }

// Reference reads the reference field at an offset.
func (r Heap) Reference(ref heap.Ref, offset uint32) heap.Ref { return *r.h.Slot(ref, offset) }

// Element reads an element of an array of references.
func (r Heap) Element(array heap.Ref, index int32) heap.Ref { return r.h.Elements(array)[index] }

// Elements yields the elements of an array of references that are not null.
func (r Heap) Elements(array heap.Ref) iter.Seq2[int, heap.Ref] {
	return func(yield func(int, heap.Ref) bool) {
		for index, ref := range r.h.Elements(array) {
			if ref != 0 && !yield(index, ref) {
				return
			}
		}
	}
}

// Referent is what a java.lang.ref.Reference refers to, and how strongly it holds that by now.
func (r Heap) Referent(ref heap.Ref) (heap.Ref, heap.Strength) {
	strength := r.h.Shape(ref).Strength
	if *r.h.Header(ref)&heap.Notified != 0 && strength != heap.Final {
		strength = heap.Strong
	}
	return *r.h.Slot(ref, heap.ReferentOffset), strength
}

// ReadBytes copies from an array of primitives.
func (r Heap) ReadBytes(array heap.Ref, offset int64, out []byte) { r.h.ReadBytes(array, offset, out) }

// Forgotten visits, by shape, the dead objects that are not yet collected but whose
// memory the host has taken back. Run.Objects leaves them out.
func (r Heap) Forgotten(visit func(shape *heap.Shape, dead heap.Tally)) {
	for id, dead := range r.h.Forgotten() {
		if dead.Objects > 0 && !r.h.Shapes[id].Unseen() {
			visit(r.h.Shapes[id], dead)
		}
	}
}
