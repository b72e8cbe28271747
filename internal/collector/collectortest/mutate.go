package collectortest

import (
	"testing"
	"time"

	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
)

type shapes struct {
	instances, references []*heap.Shape
	refArray, byteArray   *heap.Shape
}

func newShapes(h *heap.Heap) shapes {
	instance := func(strength heap.Strength, first, refs uint32) *heap.Shape {
		shape := heap.Shape{Name: "Instance", Class: true, Strength: strength, StampOffset: 16}
		for i := range refs {
			shape.Refs = append(shape.Refs, first+4*i)
		}
		shape.HostSize = (first + 4*refs + 4 + heap.Granule - 1) &^ (heap.Granule - 1)
		shape.Charge = h.Layout.Align(int64(shape.HostSize) + int64(refs)*int64(h.Layout.RefSize-4))
		return h.AddShape(shape)
	}
	s := shapes{
		refArray:  h.AddShape(heap.Shape{Name: "[LInstance;", Class: true, Array: true, RefArray: true, ElemSize: 4, ElemCharge: int64(h.Layout.RefSize)}),
		byteArray: h.AddShape(heap.Shape{Name: "[B", Class: true, Array: true, ElemSize: 1, ElemCharge: 1}),
		instances: []*heap.Shape{h.AddShape(heap.Shape{Name: "Empty", Class: true, HostSize: heap.Granule, Charge: h.Layout.Align(int64(h.Layout.Header))})},
	}
	for _, refs := range []uint32{1, 2, 2, 3, 5, 40} {
		s.instances = append(s.instances, instance(heap.Strong, heap.FieldsOffset, refs))
	}
	for strength := heap.Soft; strength <= heap.Phantom; strength++ {
		s.references = append(s.references, instance(strength, 24, 1))
	}
	return s
}

func (w *world) boot() {
	w.call(func() {
		if err := w.collector.Boot(); err != nil {
			w.t.Fatal(err)
		}
	})
}

func (w *world) run(steps int) {
	w.boot()
	for step := range steps {
		// The heap fills for a while and empties for a while, to reach both its limits.
		w.step(step*6/steps%2 == 0)
		w.now += 20 * time.Microsecond
		if w.now >= w.workAt {
			w.call(func() {})
		}
		if step%2000 == 0 { // between collections too, when eden holds something
			w.verify()
		}
	}
	w.exit()
}

func (w *world) exit() {
	w.call(func() { w.collector.EndThread(collector.MainThread) })
	w.call(w.collector.Exit)
	w.verify()
	if w.collections == 0 && !testing.Short() && !w.config.Collector.NeverCollects {
		w.t.Fatal("nothing was collected: the heap is too large for the test")
	}
}

func (w *world) step(growing bool) {
	switch n := w.random.IntN(10_000); {
	case n < 5000:
		w.create(growing)
	case n < 7000:
		if !growing || n < 5300 {
			w.link(w.reach(), w.reach())
		}
	case n < 7100:
		w.copyElements(w.reach(), w.reach())
	case n < 7300:
		if !growing {
			*w.anyRoot() = w.reach()
		}
	case n < 7400:
		w.table[w.random.IntN(len(w.table))] = w.reach()
	case n < 7600:
		w.hash(w.reach())
	case n < 7700:
		id := 1 + w.random.IntN(3)
		w.call(func() { w.collector.SwitchThread(id) })
	case n < 7702:
		w.call(func() { w.collector.Collect(event.SystemGC) })
	case n < 7710:
		w.now += 50 * time.Millisecond
	default:
		w.allocate(heap.Request{Charge: w.heap.Layout.Align(16 + w.random.Int64N(1500))})
	}
}

func (w *world) hash(r root) {
	if r.ref != 0 && r.model.hash == 0 {
		r.model.hash = w.random.Uint32()
		*w.heap.Hash(r.ref) = r.model.hash
	}
}

func (w *world) anyRoot() *root { return &w.roots[w.random.IntN(len(w.roots))] }

// reach follows a random path from a root. It may read a referent, as Reference.get does.
func (w *world) reach() root {
	at := *w.anyRoot()
	for at.ref != 0 && w.random.IntN(6) != 0 {
		model := at.model
		next := root{}
		if strength := model.shape.Strength; (strength == heap.Soft || strength == heap.Weak) && w.random.IntN(2) == 0 {
			next = root{*w.heap.Slot(at.ref, heap.ReferentOffset), model.referent}
			w.heap.KeepAlive(next.ref)
		} else if len(model.fields) > 0 {
			i := w.random.IntN(len(model.fields))
			next = root{*w.slot(at, i), model.fields[i]}
		}
		if next.ref == 0 {
			break
		}
		at = next
	}
	return at
}

func (w *world) slot(r root, i int) *heap.Ref {
	if r.model.shape.RefArray {
		return &w.heap.Elements(r.ref)[i]
	}
	return w.heap.Slot(r.ref, r.model.shape.Refs[i])
}

// link stores a reference in a random field, and returns what it held.
func (w *world) link(from, to root) (old root, ok bool) {
	if from.ref == 0 || len(from.model.fields) == 0 {
		return root{}, false
	}
	i := w.random.IntN(len(from.model.fields))
	old = root{*w.slot(from, i), from.model.fields[i]}
	w.store(from, i, to)
	return old, true
}

func (w *world) store(from root, field int, to root) {
	w.heap.Store(w.slot(from, field), to.ref)
	from.model.fields[field] = to.model
}

func (w *world) copyElements(to, from root) {
	if to.ref != 0 && from.ref != 0 && to.model.shape.RefArray && from.model.shape.RefArray {
		n := copy(to.model.fields, from.model.fields)
		w.heap.StoreAll(w.heap.Elements(to.ref)[:n], w.heap.Elements(from.ref)[:n])
	}
}

// allocate lets go of some of the graph when memory runs out, and then fails.
func (w *world) allocate(request heap.Request) heap.Ref {
	ref, ok := w.heap.InWindow(request)
	if ok {
		return ref
	}
	ref, err := w.allocateOrWait(request)
	if err != nil {
		for i := range w.roots {
			if w.random.IntN(4) != 0 {
				w.roots[i] = root{}
			}
		}
	}
	// The new object is a root while the collector works, as it is in the VM.
	held := &w.roots[0]
	if ref != 0 {
		*held = root{ref, w.model(ref, request)}
	}
	w.call(func() {})
	if ref == 0 {
		return 0
	}
	return held.ref
}

// model checks that a new object is blank, and models it.
func (w *world) model(ref heap.Ref, request heap.Request) *object {
	model := &object{shape: request.Shape, length: request.Length, fields: make([]*object, len(request.Shape.Refs))}
	if request.Shape.RefArray {
		model.fields = make([]*object, request.Length)
	}
	w.compare(root{ref, model})
	return model
}

func (w *world) request() heap.Request {
	h, random := w.heap, w.random
	switch n := random.IntN(1000); {
	case n < 650:
		return h.Request(w.shapes.instances[random.IntN(len(w.shapes.instances))], 0)
	case n < 700:
		return h.Request(w.shapes.references[random.IntN(len(w.shapes.references))], 0)
	case n < 800:
		return h.Request(w.shapes.refArray, random.Int32N(12))
	case n < 804:
		return h.Request(w.shapes.refArray, random.Int32N(3000))
	case n < 960:
		return h.Request(w.shapes.byteArray, random.Int32N(1200))
	case n < 998:
		return h.Request(w.shapes.byteArray, random.Int32N(40_000))
	}
	return h.Request(w.shapes.byteArray, random.Int32N(int32(min(w.config.Heap.Max/5, 2<<20))))
}

// create makes an object and hangs it into the graph: while the heap is growing, without displacing another.
func (w *world) create(growing bool) {
	request := w.request()
	ref := w.allocate(request)
	if ref == 0 {
		return
	}
	made := root{ref, w.model(ref, request)}
	if w.roots[0].ref == ref {
		w.roots[0] = made
	}
	if stamp := w.stampOf(made, true); stamp != nil {
		made.model.stamp = w.random.Uint32()
		*stamp = made.model.stamp
	}
	if made.model.stamp%2 == 1 {
		w.hash(made)
	}
	if request.Shape.Strength != heap.Strong {
		referent := w.reach()
		made.model.referent = referent.model
		w.heap.Store(w.heap.Slot(ref, heap.ReferentOffset), referent.ref)
		*(*int64)(w.heap.Pointer(ref, request.Shape.StampOffset)) = w.heap.SoftClock
	}
	if w.random.IntN(3) == 0 {
		return
	}
	if old, ok := w.link(w.reach(), made); ok && growing {
		w.link(made, old)
	} else if !ok && len(made.model.fields) > 0 {
		slot := w.anyRoot()
		w.link(made, *slot)
		*slot = made
	}
}

// stampOf is the word of data that an object is recognised by, if it has one.
func (w *world) stampOf(r root, write bool) *uint32 {
	switch shape := r.model.shape; {
	case !shape.Array && shape.HostSize > heap.Granule:
		return (*uint32)(w.heap.Pointer(r.ref, shape.HostSize-4))
	case shape.Array && !shape.RefArray && r.model.length >= 4:
		return (*uint32)(w.heap.Element(r.ref, int64(r.model.length/4-1)*4, write))
	}
	return nil
}
