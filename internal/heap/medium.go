package heap

import "unsafe"

// A program that fills a heap with new byte[1024] never looks into those arrays. So once the heap holds a lot, medium
// arrays are external like large ones, and take 32 bytes. The first use of such an array's elements ends that for its
// site, since inline elements are quicker to get at. In an emptier heap they are inline, so that their neighbours lie
// on cards as a JVM's do.
const (
	MediumBytes = 1000 // from this size up to ExternalBytes
	// SparingOffset is where a Shape has a byte that is 1 while its medium arrays are external.
	SparingOffset = unsafe.Offsetof(Shape{}.sparing)
	CrowdedBytes  = 64 << 20 // simulated
)

// ChoosesLayout reports whether the shape's arrays are for NewArrayRequest to size, if a new expression makes them.
func (s *Shape) ChoosesLayout() bool {
	return s.Array && !s.RefArray && !s.Vanished && !s.Site.Library
}

// NewArrayRequest is Request for a new expression.
func (h *Heap) NewArrayRequest(shape *Shape, length int32) Request {
	request := h.Request(shape, length)
	if shape.sparing && shape.ChoosesLayout() && int64(length)*int64(shape.ElemSize) >= MediumBytes {
		request.external, request.HostSize = true, ExternalSize
	}
	return request
}

// Crowd says that a collection has left CrowdedBytes or more.
func (h *Heap) Crowd() {
	if h.crowded {
		return
	}
	h.crowded = true
	for _, shape := range h.Shapes {
		if shape != nil {
			shape.sparing = true
		}
	}
}

// noteUse is told of an external array whose elements are used for the first time.
func (s *Shape) noteUse(bytes int64) {
	if bytes < ExternalBytes {
		s.sparing = false
	}
}
