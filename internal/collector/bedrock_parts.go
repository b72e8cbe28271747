package collector

import (
	"sync/atomic"

	"heaptest/internal/heap"
)

// part is the members of a bedrock that start in a block, but for the elements of large arrays; or such elements in one block.
type part struct {
	block    heap.Ref
	sum      block
	array    heap.Ref
	from, to int
	// direct sums up the references to members, and digest also the exits that lead back to one.
	direct, digest uint64
	exits          []exit
}

// exit is a slot of a member that refers to some other object. One stands for those that refer to the same.
type exit struct {
	slot   uint64
	member heap.Ref
}

// digestAll reads the parts in some blocks again, and reports whether all digests are as they were.
func (r *bedrock) digestAll(h *heap.Heap, written func(block heap.Ref) bool) bool {
	var changed atomic.Bool
	split(len(r.parts), func(from, to int) {
		for i := from; i < to; i++ {
			p := &r.parts[i]
			if written(p.block) {
				p.read(h, r.members)
			}
			digest := p.direct
			for _, exit := range p.exits {
				digest += link(exit.member, r.behind(h, *h.SlotAt(exit.slot)))
			}
			if digest != p.digest {
				p.digest = digest
				changed.Store(true)
			}
		}
	})
	for i := range r.parts {
		h.NoteRead(r.parts[i].block)
	}
	return !changed.Load()
}

// behind is the member that a short chain of objects of one class leads to, or 0. So a
// digest stays the same when a new link is put before a member, as in a hash table's bucket.
func (r *bedrock) behind(h *heap.Heap, ref heap.Ref) heap.Ref {
	const longestChain = 8
	for range longestChain {
		if ref == 0 || r.members.Has(ref) {
			return ref
		}
		shape, next := h.Shape(ref), heap.Ref(0)
		for _, offset := range shape.Refs {
			if field := *h.Slot(ref, offset); field != 0 && h.Shape(field).Class == shape.Class {
				next = field
			}
		}
		ref = next
	}
	return 0
}

func (p *part) read(h *heap.Heap, members heap.Bitmap) {
	p.sum, p.direct, p.exits = block{}, 0, p.exits[:0]
	var known [64][2]heap.Ref // a shared constant would else have millions of exits
	take := func(member heap.Ref, slot *heap.Ref) {
		if members.Has(*slot) {
			p.direct += link(member, *slot)
		} else if pair := &known[link(0, *slot)%uint64(len(known))]; *slot != 0 && *slot != pair[0] && *slot != pair[1] {
			*pair, p.exits = [2]heap.Ref{*slot, pair[0]}, append(p.exits, exit{h.Offset(slot), member})
		}
	}
	takeAll := func(array heap.Ref, elements []heap.Ref) {
		for i := range elements {
			take(array, &elements[i])
		}
	}
	if p.array != 0 {
		takeAll(p.array, h.Elements(p.array)[p.from:p.to])
		return
	}
	for ref := range members.Between(p.block*blockSize, (p.block+1)*blockSize) {
		shape := h.Shape(ref)
		host, charge := uint64(shape.HostSize), shape.Charge
		if shape.Array {
			host, charge = h.LiveArraySizes(ref, shape)
		}
		p.sum.add(ref, host, charge)
		for _, offset := range shape.Refs {
			take(ref, h.Slot(ref, offset))
		}
		if shape.RefArray && h.Length(ref) <= pieceLength {
			takeAll(ref, h.Elements(ref))
		}
	}
}

// link is what a reference adds to a digest. It is scrambled as by SplitMix64, so two digests agree by chance once in 2^64.
func link(from, to heap.Ref) uint64 {
	if to == 0 {
		return 0
	}
	x := uint64(from)<<32 | uint64(to)
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
