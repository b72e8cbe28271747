package collector

import (
	"slices"
	"sync/atomic"

	"heaptest/internal/heap"
)

// Memos of blocks do little for a hash table or a tree of random keys, where most references lead far away.
// So when a full heap is marked many times and nothing moves, a marking lays a bedrock: a few holders near
// the roots, and all that they lead to among the objects that lie still. None of those can have died while
// the holders are reachable and the references between them are as they were. A marking then takes
// them as one, reads only the parts that were written to, and follows the references that lead out.

// Effort is counted in objects that are traced one by one.
const (
	visitEffort  = 8   // of recalling a block
	adjustEffort = 128 // of rewriting its references
	// layingEffort is about what it takes to lay a bedrock, for each block.
	layingEffort = 512
	// fewestBlocks is the heap below which that is not worth it.
	fewestBlocks = 256
	// At most one block in so many may have moved since the effort began to count.
	oneMovedIn = 32
)

// bedrock is some objects that are alive as long as its holders are.
type bedrock struct {
	holders []heap.Ref  // none, if it has not been laid
	members heap.Bitmap // in the blocks of the parts; others may have bits left over
	parts   []part
	still   heap.Bitmap // of blocks
	// spent is the effort since blocks were last watched, or it was laid. It is laid once
	// that would have paid, and each time that it then gives way before it has, the price doubles.
	spent, setbacks, uses int
}

// part is the members that start in a block, but for the elements of large arrays; or such elements in one block.
type part struct {
	block    heap.Ref
	sum      block
	array    heap.Ref
	from, to int
	// digest sums up the references to members, and exits is the Offsets of the slots with any other.
	digest uint64
	exits  []uint64
}

func (r *bedrock) spend(effort int) { r.spent += effort }

// moves reports whether a compaction may move a member.
func (r *bedrock) moves(shifts []shift) bool {
	return slices.ContainsFunc(r.parts, func(p part) bool { return p.array == 0 && shifts[p.block] != shift{} })
}

// standOnBedrock marks the bedrock, if there is one or it is time for one. Only the roots must have been marked.
func (b *blockMarking) standOnBedrock() {
	h, r := b.heap, &b.recalled.bedrock
	if b.Within != heap.Everywhere {
		return
	}
	r.still = append(r.still[:0], make(heap.Bitmap, len(b.visited))...)
	still, moved := h.BlocksInPlace(r.still)
	calm := moved*oneMovedIn <= still
	due := calm && still >= fewestBlocks && r.spent > still*layingEffort<<r.setbacks || h.Host().Stress && r.spent > 0
	switch {
	case r.holders != nil && r.holds(h, b.stack), r.holders == nil && due && r.lay(h, b.stack):
		r.uses++
		b.markBedrock(r)
		return
	case r.holders != nil || due:
		r.giveWay()
	}
	if !calm {
		h.WatchBlocks()
		r.spent = 0
	}
}

func (r *bedrock) giveWay() {
	const usesThatPay, mostSetbacks = 8, 16
	if r.uses < usesThatPay {
		r.setbacks = min(r.setbacks+1, mostSetbacks)
	}
	r.holders, r.parts, r.spent, r.uses = nil, nil, 0, 0
}

// holds reports whether all members must still be alive, and brings the exits up to date if so.
func (r *bedrock) holds(h *heap.Heap, roots []heap.Ref) bool {
	moved := slices.ContainsFunc(r.parts, func(p part) bool { return p.array == 0 && !r.still.Has(p.block) })
	return !moved && nearRoots(h, roots, r.holders) && r.readWritten(h, h.Written)
}

// nearRoots reports whether a short search from the roots finds all of some objects.
func nearRoots(h *heap.Heap, roots, wanted []heap.Ref) bool {
	const mostSearched = 4096
	queue, missing := slices.Clone(roots), slices.Clone(wanted)
	for i := 0; i < len(queue) && len(missing) > 0; i++ {
		ref := queue[i]
		missing = slices.DeleteFunc(missing, func(holder heap.Ref) bool { return holder == ref })
		for _, offset := range h.Shape(ref).Refs {
			if field := *h.Slot(ref, offset); field != 0 && len(queue) < 4*len(roots)+mostSearched {
				queue = append(queue, field)
			}
		}
	}
	return len(missing) == 0
}

// readWritten works out the sums, digests and exits of the parts in some blocks, and reports whether the digests are as they were.
func (r *bedrock) readWritten(h *heap.Heap, written func(block heap.Ref) bool) bool {
	var parts []*part
	for i := range r.parts {
		if written(r.parts[i].block) {
			parts = append(parts, &r.parts[i])
		}
	}
	var changed atomic.Bool
	split(len(parts), func(from, to int) {
		for _, p := range parts[from:to] {
			before := p.digest
			if p.read(h, r.members); p.digest != before {
				changed.Store(true)
			}
		}
	})
	for _, p := range parts {
		h.NoteRead(p.block)
	}
	return !changed.Load()
}

func (p *part) read(h *heap.Heap, members heap.Bitmap) {
	p.sum, p.digest, p.exits = block{}, 0, p.exits[:0]
	take := func(holder heap.Ref, slot *heap.Ref) {
		if members.Has(*slot) {
			p.digest += scramble(uint64(holder)<<32 | uint64(*slot))
		} else if *slot != 0 {
			p.exits = append(p.exits, h.Offset(slot))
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

// scramble is the finish of SplitMix64, so two sums of its results agree by chance once in 2^64.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// markBedrock marks and surveys the members as if they had been traced, and stacks what their exits lead to.
func (b *blockMarking) markBedrock(r *bedrock) {
	h := b.heap
	b.onBedrock = true
	for i := range r.parts {
		if p := &r.parts[i]; p.array == 0 {
			marks := b.marksOf(p.block)
			for i, word := range (*blockBits)(r.members[p.block*blockSize/64:]) {
				marks[i] |= word
			}
			b.visited.Set(p.block)
			b.blocks[p.block].join(p.sum)
			b.Live.Objects += int64(p.sum.objects)
			b.Live.Bytes += p.sum.charge
		}
	}
	b.stack = slices.DeleteFunc(b.stack, func(root heap.Ref) bool { return b.visited.Has(root.Block()) && r.members.Has(root) })
	for i := range r.parts {
		p, leads := &r.parts[i], reach{}
		for _, exit := range p.exits {
			leads = leads.with(*h.SlotAt(exit))
			b.Mark(*h.SlotAt(exit))
		}
		if p.array == 0 {
			b.blocks[p.block].reach = leads
		} else if len(p.exits) > 0 {
			b.pieces = append(b.pieces, piece{h.Elements(p.array)[p.from:p.to], leads})
		}
	}
}
