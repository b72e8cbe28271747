package heap

import (
	"slices"
	"unsafe"
)

// A large primitive array keeps its elements outside the mapping, so that moving
// it is free. They start sparse, as the few pages that were written, and become
// flat memory once the program uses them enough to pay for it.
const (
	ExternalBytes        = 8 << 10 // from this size on, elements are external
	ExternalLengthOffset = 12
	ExternalDataOffset   = 16 // the address of flat elements; 0 while they are sparse
	ExternalSize         = 32

	externalIndexOffset = 24 // its payload's, counted from 1; an array has none until its elements are used

	pageSize       = 256
	bytesPerAccess = 512      // flatten after one sparse access for each so many bytes
	mappedBytes    = 32 << 20 // from here on, let the system supply the zeros
)

type page struct {
	number int64
	bytes  [pageSize]byte
}

type payload struct {
	owner    Ref
	size     int64
	accesses int64
	flat     []byte
	first    *page           // most sparse arrays have one page at most
	others   map[int64]*page // by number
}

type payloads struct {
	all    []payload
	old    int    // those before this have left the young generation
	bytes  uint64 // that the elements take on the host
	due    uint64 // the bytes at which dead ones are next looked for
	arena  arena
	unused payload // stands for that of any array that has none
	zero   [pageSize]byte
}

// payload is nil for an array whose elements are inline. It is only to be read, and holds until the next usedPayload.
func (h *Heap) payload(ref Ref) *payload {
	if *(*int32)(h.Pointer(ref, LengthOffset)) != 0 || h.Length(ref) == 0 {
		return nil
	}
	if index := *(*uint32)(h.Pointer(ref, externalIndexOffset)); index != 0 {
		return &h.payloads.all[index-1]
	}
	return &h.payloads.unused
}

// usedPayload is payload for a caller that may change it.
func (h *Heap) usedPayload(ref Ref) *payload {
	ps := &h.payloads
	if p := h.payload(ref); p != &ps.unused {
		return p
	}
	shape := h.Shape(ref)
	size := int64(h.Length(ref)) * int64(shape.ElemSize)
	shape.noteUse(size)
	ps.all = append(ps.all, payload{})
	h.setPayload(len(ps.all)-1, payload{owner: ref, size: size})
	return &ps.all[len(ps.all)-1]
}

// UpdatePayloads follows a collection. It must run once the survivors stand at
// their new places: update gives that place, or 0 for an array that died.
func (h *Heap) UpdatePayloads(update func(Ref) Ref) { h.updatePayloads(0, update) }

// UpdateYoungPayloads is UpdatePayloads for a collection of the young generation
// alone. It does not ask about an array again once it has seen it outside.
func (h *Heap) UpdateYoungPayloads(young Range, update func(Ref) Ref) {
	ps := &h.payloads
	h.updatePayloads(ps.old, update)
	for i := ps.old; i < len(ps.all); i++ {
		if p := ps.all[i]; !young.Contains(p.owner) {
			h.setPayload(i, ps.all[ps.old])
			h.setPayload(ps.old, p)
			ps.old++
		}
	}
}

func (h *Heap) updatePayloads(first int, update func(Ref) Ref) {
	ps, kept, old := &h.payloads, first, h.payloads.old
	for i := first; i < len(ps.all); i++ {
		p := &ps.all[i]
		p.owner = update(p.owner)
		if p.owner != 0 {
			h.setPayload(kept, *p)
			kept++
			continue
		}
		if i < old {
			ps.old--
		}
		h.freeElements(p)
	}
	clear(ps.all[kept:])
	ps.all = ps.all[:kept]
}

// freeElements leaves an array blank.
func (h *Heap) freeElements(p *payload) {
	h.Return(p.hostBytes())
	h.payloads.bytes -= uint64(p.hostBytes())
	if len(p.flat) >= mappedBytes {
		h.backend.free(p.flat)
	} else if p.flat != nil {
		h.payloads.arena.free(p.flat)
	}
	p.flat, p.first, p.others = nil, nil, nil
}

func (h *Heap) useForElements(bytes int64) {
	h.useHost(bytes)
	h.payloads.bytes += uint64(bytes)
}

func (h *Heap) setPayload(index int, p payload) {
	h.payloads.all[index] = p
	*(*uint32)(h.Pointer(p.owner, externalIndexOffset)) = uint32(index + 1)
}

func (p *payload) hostBytes() int64 {
	if p.first == nil {
		return int64(len(p.flat))
	}
	return int64(1+len(p.others)) * pageSize
}

func (p *payload) sparse() bool { return p != nil && p.flat == nil }

func (p *payload) blank() bool { return p.sparse() && p.first == nil }

// page is nil if it was never written.
func (p *payload) page(number int64) *page {
	if p.first != nil && p.first.number == number {
		return p.first
	}
	return p.others[number]
}

// Element is the address of the element at a byte offset of a primitive array.
// It holds until the next call into the heap.
func (h *Heap) Element(ref Ref, offset int64, write bool) unsafe.Pointer {
	p := h.usedPayload(ref)
	if p == nil {
		return unsafe.Add(h.Pointer(ref, ElemsOffset), offset)
	}
	p.accesses++
	if p.flat != nil || p.size < ExternalBytes || p.accesses*bytesPerAccess > p.size {
		return unsafe.Pointer(&h.flatten(p)[offset])
	}
	if !write && p.page(offset/pageSize) == nil {
		return unsafe.Pointer(&h.payloads.zero)
	}
	return unsafe.Pointer(&h.writablePage(p, offset/pageSize).bytes[offset%pageSize])
}

func (h *Heap) writablePage(p *payload, number int64) *page {
	if found := p.page(number); found != nil {
		return found
	}
	h.useForElements(pageSize)
	added := &page{number: number}
	switch {
	case p.first == nil:
		p.first = added
	case p.others == nil:
		p.others = map[int64]*page{number: added}
	default:
		p.others[number] = added
	}
	return added
}

func (h *Heap) flatten(p *payload) []byte {
	if p.flat != nil {
		return p.flat
	}
	h.useForElements(p.size - p.hostBytes())
	if p.size < mappedBytes {
		p.flat = h.newElements(int(p.size))
	} else {
		p.flat = h.allocate(uint64(p.size))
	}
	p.eachPage(func(offset int64, bytes []byte) { copy(p.flat[offset:], bytes) })
	p.first, p.others = nil, nil
	*(*uintptr)(h.Pointer(p.owner, ExternalDataOffset)) = uintptr(unsafe.Pointer(&p.flat[0]))
	return p.flat
}

func (p *payload) eachPage(visit func(offset int64, bytes []byte)) {
	if p.first != nil {
		visit(p.first.number*pageSize, p.first.bytes[:])
	}
	for number, other := range p.others {
		visit(number*pageSize, other.bytes[:])
	}
}

// Bytes is the elements of a primitive array, flat, in the host's byte order.
// The slice holds until the next allocation.
func (h *Heap) Bytes(ref Ref) []byte {
	if p := h.usedPayload(ref); p != nil {
		return h.flatten(p)
	}
	return unsafe.Slice((*byte)(h.Pointer(ref, ElemsOffset)), int64(h.Length(ref))*int64(h.Shape(ref).ElemSize))
}

// ReadBytes fills out from a byte offset of a primitive array, and leaves a
// sparse array sparse.
func (h *Heap) ReadBytes(ref Ref, offset int64, out []byte) {
	p := h.payload(ref)
	if !p.sparse() {
		copy(out, h.Bytes(ref)[offset:])
		return
	}
	clear(out)
	for at := offset - offset%pageSize; p.first != nil && at < offset+int64(len(out)); at += pageSize {
		if found := p.page(at / pageSize); found != nil {
			copy(out[max(0, at-offset):], found.bytes[max(0, offset-at):])
		}
	}
}

// CopyBytes copies between primitive arrays. Zeros that were never written stay unwritten.
func (h *Heap) CopyBytes(to Ref, toOffset int64, from Ref, fromOffset, count int64) {
	if count == 0 {
		return
	}
	target, source := h.usedPayload(to), h.payload(from)
	if target.sparse() && !source.sparse() && target.staysSparse(1+count/pageSize) {
		h.writePages(target, toOffset, h.Bytes(from)[fromOffset:fromOffset+count])
		return
	}
	if !target.sparse() || !source.sparse() || target == source && !source.blank() {
		h.ReadBytes(from, fromOffset, h.Bytes(to)[toOffset:toOffset+count])
		return
	}
	target.eachPart(toOffset, count, func(_ int64, bytes []byte) { clear(bytes) })
	source.eachPart(fromOffset, count, func(offset int64, bytes []byte) {
		if slices.Max(bytes) > 0 {
			h.writePages(target, toOffset+offset, bytes)
		}
	})
}

// staysSparse counts the pages of a copy into a sparse array, and reports whether they are still cheaper than flat memory.
func (p *payload) staysSparse(pages int64) bool {
	const accessesPerPage = 8 // making one costs about as much as clearing 4 KB
	p.accesses += pages * accessesPerPage
	return p.accesses*bytesPerAccess <= p.size
}

func (h *Heap) writePages(p *payload, offset int64, bytes []byte) {
	for len(bytes) > 0 {
		copied := copy(h.writablePage(p, offset/pageSize).bytes[offset%pageSize:], bytes)
		offset, bytes = offset+int64(copied), bytes[copied:]
	}
}

// eachPart visits the written parts of a range of a sparse array, by their offsets in the range.
func (p *payload) eachPart(start, count int64, visit func(offset int64, bytes []byte)) {
	p.eachPage(func(offset int64, bytes []byte) {
		if from, to := max(offset, start), min(offset+pageSize, start+count); from < to {
			visit(from-start, bytes[from-offset:to-offset])
		}
	})
}

// Blank reports whether an array is external and was never written, so is all zeros.
func (h *Heap) Blank(ref Ref) bool { return h.payload(ref).blank() }
