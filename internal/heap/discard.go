package heap

import "heaptest/internal/align"

const (
	// discardUnit is a multiple of any system's page, and is a huge page on Linux.
	discardUnit = 2 << 20
	// discardLeast is the least that is worth giving back, since using it again costs page faults.
	discardLeast = 6 << 20
)

// discard gives the system the pages of a long stretch that holds nothing. They stay usable, with any contents.
func (h *Heap) discard(from, to uint64) {
	if to >= from+discardLeast {
		h.backend.forget(h.mapping.memory[align.Up(from, discardUnit) : to&^(discardUnit-1)])
	}
}

// Trim gives back the memory that a space has used before, beyond its objects and
// so many host bytes more. The window must be closed.
func (h *Heap) Trim(s *Space, spare uint64) {
	h.discard(max(s.Top+spare, s.clean), max(s.dirty, s.prepared))
}

// Hollow is Fill, and gives back the memory of a long filler.
func (h *Heap) Hollow(ref Ref, host uint64, charge int64) {
	h.Fill(ref, host, charge)
	at := uint64(ref) * Granule
	h.discard(at+2*Granule, at+host)
}
