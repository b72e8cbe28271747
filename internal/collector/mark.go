package collector

import (
	"math"

	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// Marker finds the live objects without moving them. An object is marked in a
// bitmap when it is first reached, and waits on a stack to have its fields followed.
//
// A full collection is MarkAll, then Compact. A concurrent one calls Begin, Mark,
// Step and Process itself, and clears Marks before the next.
type Marker struct {
	Marks      heap.Bitmap
	References *References
	// Within is what is being collected. Objects outside it count as alive and are not followed.
	Within heap.Range
	// Live is the objects whose fields have been followed since Begin.
	Live event.Amount

	core    *Core
	heap    *heap.Heap
	stack   []heap.Ref
	arrays  [][]heap.Ref // what is left of the large arrays
	linked  heap.Bitmap  // in a compaction, the live objects that hold references
	touched uint32       // see batchSize
}

// NewMarker makes a marker of the whole heap.
func NewMarker(core *Core) *Marker {
	return &Marker{References: NewReferences(core), Within: heap.Everywhere, core: core, heap: core.Heap}
}

// Begin starts a trace.
func (m *Marker) Begin(clearSoft bool) {
	if m.Marks == nil {
		m.Marks = m.heap.NewBitmap()
	}
	m.stack, m.arrays, m.Live = m.stack[:0], nil, event.Amount{}
	m.References.Begin(clearSoft)
}

// MarkAll marks all that the roots reach, and processes the references and the weak roots.
func (m *Marker) MarkAll(e *event.Collection, clearSoft bool) {
	m.Begin(clearSoft)
	m.core.DropBallast(clearSoft)
	m.MarkRoots(m.core.Config.ClassUnloading)
	m.Drain()
	e.References = m.References.Process(m)
	m.ClearWeakRoots()
}

// ClearWeakRoots forgets the interned strings and class loaders that were not marked.
func (m *Marker) ClearWeakRoots() {
	m.core.Runtime.WeakRoots(func(slot *heap.Ref) {
		if !m.Alive(*slot) {
			*slot = 0
		}
	})
}

// Alive reports whether an object is marked, or is not being collected.
func (m *Marker) Alive(ref heap.Ref) bool { return !m.Within.Contains(ref) || m.Marks.Has(ref) }

// KeepAlive marks what a slot refers to.
func (m *Marker) KeepAlive(slot *heap.Ref) { m.Mark(*slot) }

// Mark marks an object, which may be null.
func (m *Marker) Mark(ref heap.Ref) {
	if !m.Alive(ref) {
		m.Marks.Set(ref)
		m.stack = append(m.stack, ref)
	}
}

// Drain marks all that the marked objects can reach.
func (m *Marker) Drain() { m.Step(math.MaxInt64) }

// Step follows the fields of at most so many objects, and reports whether none are left.
func (m *Marker) Step(objects int64) bool {
	var batch [batchSize]heap.Ref
	for !m.done() && objects > 0 {
		if len(m.stack) == 0 {
			rest := m.arrays[len(m.arrays)-1]
			m.arrays = m.arrays[:len(m.arrays)-1]
			m.scanElements(rest)
			objects -= batchSize // a piece is about that much work
			continue
		}
		refs := batch[:min(int64(len(m.stack)), objects, batchSize)]
		var touched uint32
		for i := range refs {
			refs[i] = m.stack[len(m.stack)-1-i]
			touched += *m.heap.Header(refs[i])
		}
		m.stack, m.touched = m.stack[:len(m.stack)-len(refs)], touched
		objects -= int64(len(refs))
		m.scan(refs)
	}
	return m.done()
}

func (m *Marker) done() bool { return len(m.stack) == 0 && len(m.arrays) == 0 }

// scanElements takes a large array a piece at a time, which keeps the stack small.
func (m *Marker) scanElements(elements []heap.Ref) {
	const piece = 1024
	if len(elements) > piece {
		m.arrays, elements = append(m.arrays, elements[piece:]), elements[:piece]
	}
	for _, element := range elements {
		m.Mark(element)
	}
}

func (m *Marker) scan(refs []heap.Ref) {
	h := m.heap
	for _, ref := range refs {
		shape := h.Shape(ref)
		charge := shape.Charge
		if shape.Array {
			_, charge = h.ArraySizes(ref, shape)
		}
		m.Live.Add(charge)
		if shape.RefArray {
			m.scanElements(h.Elements(ref))
		}
		for _, offset := range shape.Refs {
			m.Mark(*h.Slot(ref, offset))
		}
		if shape.Strength != heap.Strong {
			if referent := *h.Slot(ref, heap.ReferentOffset); !m.Alive(referent) && !m.References.Discover(ref, shape) {
				m.Mark(referent)
			}
		}
		if shape.Holder != nil {
			m.Mark(*shape.Holder)
		}
	}
}
