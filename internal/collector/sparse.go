package collector

import "heaptest/internal/heap"

// sparseHostBytes is the host memory in fillers that is never worth getting back.
const sparseHostBytes = 256 << 10

// NewSparseSpace reserves host memory for an old generation that frees objects
// without compacting, so that their fillers pile up until they are worth packing away.
func NewSparseSpace(h *heap.Heap, maxBytes int64) *heap.Space {
	return h.NewSpace(4*maxBytes + 2*sparseHostBytes)
}

// WorthPacking reports whether so many host bytes of fillers are most of such a space.
func WorthPacking(s *heap.Space, fillers uint64) bool {
	return fillers >= max(sparseHostBytes, (s.Top-s.Start)/2)
}

// MarkStored marks every object of a space but its fillers, without following
// them. A Compact after it drops the fillers and changes nothing that a run could show.
func (m *Marker) MarkStored(s *heap.Space) {
	m.heap.Objects(s, func(ref heap.Ref) {
		if !m.heap.Shape(ref).Filler {
			m.Marks.Set(ref)
		}
	})
}
