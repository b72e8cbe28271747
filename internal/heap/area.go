package heap

import (
	"unsafe"

	"heaptest/internal/align"
)

const (
	commitUnit = 256 << 10
	// A run that has outgrown a demo takes huge pages, which spare it most faults and TLB misses.
	hugePage = 2 << 20
	hugeFrom = 2 << 20
	// A space that has grown to aheadFrom has its next pages prepared.
	aheadFrom = 48 << 20
	ahead     = 2 * hugePage
)

// area is reserved memory that is committed a unit at a time.
type area struct {
	memory    []byte
	committed []bool
}

// table is an area with an entry for each so many bytes of the mapping, and is committed along with it.
type table struct {
	area
	entry, covers uint64 // in bytes
	// point tells the table's user where it is now.
	point func(memory []byte)
}

func (h *Heap) newArea(size uint64) area {
	size = align.Up(size, commitUnit)
	memory, err := h.backend.reserve(size)
	h.granted(err)
	return area{memory, make([]bool, size/commitUnit)}
}

// missing yields the runs of units in [from, to) that are not yet committed, and takes them to be from then on.
func (a *area) missing(from, to uint64, yield func(part []byte)) {
	for unit, end := from/commitUnit, align.Up(to, commitUnit)/commitUnit; unit < end; unit++ {
		first := unit
		for ; unit < end && !a.committed[unit]; unit++ {
			a.committed[unit] = true
		}
		if unit > first {
			yield(a.memory[first*commitUnit : unit*commitUnit])
		}
	}
}

// commit makes the bytes of a space usable up to an offset, and their entries in the tables.
func (h *Heap) commit(s *Space, to uint64) {
	h.commitRange(s.ready, to, false)
	if to-s.Start >= aheadFrom {
		h.prepare(s, to+ahead)
	}
}

// Prepare says that a space will soon take so many host bytes more. It changes nothing but when they are supplied.
func (h *Heap) Prepare(s *Space, bytes uint64) {
	if bytes >= ahead {
		h.prepare(s, s.Top+bytes)
	}
}

// prepare has another processor wait for a space's pages up to an offset, since the system must first clear them.
func (h *Heap) prepare(s *Space, to uint64) {
	from := max(s.ready, s.prepared)
	to = min(align.Up(to, hugePage), s.End)
	if h.backend.sparse() && from < to && h.hostBytes+int64(to-from) < h.host.Limit*3/4 && h.backend.afford(to-from) == nil {
		h.commitRange(from, to, true)
		s.prepared = to
	}
}

func (h *Heap) commitRange(from, to uint64, early bool) {
	huge := h.hostBytes >= hugeFrom && h.backend.sparse()
	if huge {
		from, to = align.Down(from, hugePage), align.Up(to, hugePage)
	}
	h.mapping.missing(from, to, func(part []byte) {
		h.useHost(int64(len(part)))
		h.granted(h.backend.commit(part))
		if huge {
			preferHugePages(part)
		}
		if early {
			go populate(part)
		}
	})
	for _, t := range h.tables {
		h.commitEntries(t, from, align.Up(to, commitUnit))
	}
}

// commitEntries includes the entry at the end, which a search may look at.
func (h *Heap) commitEntries(t *table, from, to uint64) {
	t.missing(from/t.covers*t.entry, (to/t.covers+1)*t.entry, func(part []byte) { h.granted(h.backend.commit(part)) })
}

// NewTable makes a zeroed table with an entry for each so many granules, a power of
// two, and keeps *entries pointing at it until the heap is closed. An entry may hold
// no Go pointer. Those of young objects must be zero whenever the program runs.
func NewTable[Entries ~[]Entry, Entry any](h *Heap, entries *Entries, granules uint64) {
	var entry Entry
	t := &table{entry: uint64(unsafe.Sizeof(entry)), covers: granules * Granule}
	t.point = func(memory []byte) {
		*entries = unsafe.Slice((*Entry)(unsafe.Pointer(&memory[0])), uint64(len(memory))/t.entry)
	}
	h.placeTable(t)
	h.tables = append(h.tables, t)
	for unit, committed := range h.mapping.committed {
		if committed {
			h.commitEntries(t, uint64(unit)*commitUnit, uint64(unit+1)*commitUnit)
		}
	}
}

// placeTable gives a table new memory, of the size that the mapping needs.
func (h *Heap) placeTable(t *table) {
	t.area = h.newArea((uint64(len(h.mapping.memory))/t.covers + 1) * t.entry)
	t.point(t.memory)
}
