// Package heap stores the simulated objects.
//
// Objects live in one pointer-free mapping that Go's collector never scans, and
// they really move. How an object is stored (its host size and place) is apart
// from what the simulated JVM is charged for it: a Space counts both. So waste,
// scratch objects and the untouched parts of large arrays cost the host nothing.
//
// Host memory follows what is alive. It comes from a backend (host.go) as the
// spaces need it (layout.go), and dead objects give it back without waiting for
// a simulated collection (upkeep.go, thin.go).
package heap

import (
	"cmp"
	"unsafe"

	"heaptest/internal/jdk"
)

// Ref is an object's offset in the mapping, in granules. 0 is null.
type Ref uint32

// Granule is the unit of host sizes and of Ref.
const Granule = 8

// CardShift gives the size of a card: the barrier marks 512 host bytes at a time.
const CardShift = 9

const maxMapping = Granule << 32

// Heap is the storage of one run.
type Heap struct {
	Layout jdk.Layout
	Base   unsafe.Pointer // of the mapping; it may change at any allocation
	Cards  []byte         // one for each card of the mapping; set to 1 by every store of a reference, null too
	Shapes []*Shape
	Window Window
	// Saved is what all the Vanished objects would have been charged.
	Saved int64
	// Holders is the Holder of each shape that has one.
	Holders []*Ref

	// Packings counts the times that old objects have been slid together.
	Packings int

	// The barrier logs each overwritten reference below SnapshotEnd, and each such referent
	// that the program reads, for a marker to drain. It is 0 unless one is at work.
	SnapshotEnd Ref
	Overwritten []Ref

	// SoftClock is what a SoftReference is stamped with when it is used: the
	// time of the last collection, in milliseconds.
	SoftClock int64

	Upkeep

	host      Host
	backend   backend
	hostBytes int64
	unasked   int64 // of them, since the backend was last asked
	crowded   bool  // see medium.go

	mapping area
	tables  []*table
	old     *Space
	young   []*Space // in host order
	nursery nursery
	starts  []Ref    // for each card, the object that covers its first byte
	settled []bool   // for each block
	watched []uint8  // likewise
	hauled  []uint32 // for each page on Offer, 1 more than what has been taken of it is charged
	found   Bitmap   // clear, but during a search

	filler   *Shape
	gap      *Shape // a filler of one granule
	payloads payloads
	touched  uint32 // see Prefetch
}

// New makes an empty heap. It fails with a *Shortage.
func New(layout jdk.Layout, host Host) (_ *Heap, err error) {
	defer Recover(&err)
	host.Limit = min(cmp.Or(host.Limit, DefaultLimit), maxLimit)
	h := &Heap{Layout: layout, Shapes: []*Shape{nil}, host: host, backend: systemBackend()}
	if host.Plain {
		h.backend = newPlain()
	}
	h.layOut()
	NewTable(h, &h.Cards, cardBytes/Granule)
	NewTable(h, &h.starts, cardBytes/Granule)
	NewTable(h, &h.settled, BlockGranules)
	NewTable(h, &h.watched, BlockGranules)
	// With zeros behind null, its length is 0 and its shape is none, so the
	// interpreter's other checks stand in for a null check.
	h.commit(&Space{}, ElemsOffset)
	h.nursery.due, h.payloads.due = h.allowance(0, 0), h.allowance(0, 0)
	h.filler = h.AddShape(Shape{Name: "(filler)", Filler: true, Array: true})
	h.gap = h.AddShape(Shape{Name: "(filler)", Filler: true, Array: true})
	return h, nil
}

// Close gives the memory back. No object may be touched afterwards.
func (h *Heap) Close() {
	if h.mapping.memory == nil {
		return
	}
	h.UpdatePayloads(func(Ref) Ref { return 0 })
	for _, chunk := range h.payloads.arena.chunks {
		h.backend.free(chunk)
	}
	for _, t := range h.tables {
		h.backend.unreserve(t.memory)
	}
	h.backend.unreserve(h.mapping.memory)
	h.mapping = area{}
}

// Prefetch starts to bring an object into the processor's cache, so that the misses
// of several overlap. Go has no portable way to do that but a read that is not optimised away.
func (h *Heap) Prefetch(ref Ref) { h.touched += *h.Header(ref) }

// PrefetchAll is Prefetch for what the slots at some Offsets refer to.
func (h *Heap) PrefetchAll(slots []uint64) {
	var sum uint32
	for _, slot := range slots {
		sum += *h.Header(*h.SlotAt(slot))
	}
	h.touched += sum
}
