package collector

import (
	"math"
	"slices"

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

	core   *Core
	heap   *heap.Heap
	stack  []heap.Ref
	arrays []arrayRest

	// The survey: all zero, but from Complete to EndSurvey or Compact.
	surveying bool
	blocks    []block
	pieces    []piece
	onBedrock bool // its reach leaves out the references within the bedrock

	// During Complete.
	byBlocks bool
	decided  map[heap.Ref]bool // whether the referent is followed, for the References that were met in order

	// During Compact.
	shifts []shift
	moving heap.Bitmap // the objects that move one by one
}

// pieceLength is how many elements of an array are followed at a time, which keeps the stack small.
const pieceLength = 1024

// arrayRest is the elements of a large array that are yet to be followed.
type arrayRest struct {
	array heap.Ref
	from  int
}

// NewMarker makes a marker of the whole heap.
func NewMarker(core *Core) *Marker {
	return &Marker{References: NewReferences(core), Within: heap.Everywhere, core: core, heap: core.Heap}
}

// Begin starts a trace.
func (m *Marker) Begin(clearSoft bool) {
	if m.Marks == nil {
		m.heap.NewBitmap(&m.Marks)
		m.heap.NewBitmap(&m.moving)
		heap.NewTable(m.heap, &m.shifts, blockSize)
		heap.NewTable(m.heap, &m.blocks, blockSize)
	}
	m.forgetTrace()
	m.References.Begin(clearSoft)
}

func (m *Marker) forgetTrace() {
	m.stack, m.arrays, m.pieces, m.Live = m.stack[:0], nil, m.pieces[:0], event.Amount{}
	m.onBedrock = false
}

// MarkAll marks all that the roots reach, and processes the references and the
// weak roots. Compact must follow, with no reference written in between.
func (m *Marker) MarkAll(e *event.Collection, clearSoft bool) {
	m.Begin(clearSoft)
	m.core.DropBallast(clearSoft)
	m.MarkRoots(m.core.Config.ClassUnloading)
	m.Complete()
	e.References = m.References.Process(m)
	m.ClearWeakRoots()
}

// ClearWeakRoots forgets the interned strings and class loaders that were not marked.
func (m *Marker) ClearWeakRoots() {
	allMarked := func(words []heap.BitmapWord) bool {
		return !slices.ContainsFunc(words, func(w heap.BitmapWord) bool { return w.Objects&^m.Marks[w.Index] != 0 })
	}
	m.core.Runtime.WeakRootsBut(allMarked, func(slot *heap.Ref) {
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
	if m.Within.Contains(ref) && m.Marks.Add(ref) {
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
		for i := range refs {
			refs[i] = m.stack[len(m.stack)-1-i]
			m.heap.Prefetch(refs[i])
		}
		m.stack = m.stack[:len(m.stack)-len(refs)]
		objects -= int64(len(refs))
		m.scan(refs)
	}
	return m.done()
}

func (m *Marker) done() bool { return len(m.stack) == 0 && len(m.arrays) == 0 }

// takePiece is the next elements of an array. Any others wait their turn.
func (m *Marker) takePiece(rest arrayRest, length int) []heap.Ref {
	elements := m.heap.Elements(rest.array)[rest.from:]
	if len(elements) <= length {
		return elements
	}
	m.arrays = append(m.arrays, arrayRest{rest.array, rest.from + length})
	return elements[:length]
}

// scanElements returns where the elements lead, unless they are a piece of a large array.
func (m *Marker) scanElements(rest arrayRest) (leads reach) {
	elements := m.takePiece(rest, pieceLength)
	marks, within, stack := m.Marks, m.Within, m.stack
	for _, element := range elements {
		leads = leads.with(element)
		if within.Contains(element) && marks.Add(element) {
			stack = append(stack, element)
		}
	}
	m.stack = stack
	if m.surveying && m.heap.Length(rest.array) > pieceLength {
		m.pieces = append(m.pieces, piece{elements, leads})
		return reach{}
	}
	return leads
}

func (m *Marker) scan(refs []heap.Ref) {
	h := m.heap
	m.Live.Objects += int64(len(refs))
	for _, ref := range refs {
		shape := h.Shape(ref)
		host, charge := uint64(shape.HostSize), shape.Charge
		var leads reach
		if shape.Array {
			host, charge = h.LiveArraySizes(ref, shape)
			if shape.RefArray {
				leads = m.scanElements(arrayRest{array: ref})
			}
		}
		m.Live.Bytes += charge
		for _, offset := range shape.Refs {
			field := *h.Slot(ref, offset)
			leads = leads.with(field)
			m.Mark(field)
		}
		if shape.Strength != heap.Strong {
			referent := *h.Slot(ref, heap.ReferentOffset)
			leads = leads.with(referent)
			if m.follows(ref, referent, shape) {
				m.Mark(referent)
			}
		}
		if shape.Holder != nil {
			m.Mark(*shape.Holder)
		}
		if m.surveying {
			b := &m.blocks[ref.Block()]
			b.add(ref, host, charge)
			b.reach = b.reach.join(leads)
		}
	}
}
