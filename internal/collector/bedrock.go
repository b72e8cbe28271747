package collector

import (
	"slices"

	"heaptest/internal/heap"
)

// Memos of blocks do little for a hash table or a tree of random keys, where most references lead far away.
// So when a full heap is marked many times and nothing moves, a marking lays a bedrock. It leaves out the
// objects near the roots, which programs keep changing. Those just below them are the holders, and all that
// they lead to among the objects that lie still are its members. None can have died while the holders are
// reachable and the references between members are as they were. A marking then takes them as one,
// reads only the parts that were written to, and follows the references that lead out.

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
	seen    heap.Bitmap // clear between searches
	// spent is the effort since blocks were last watched, or it was laid. It is laid once
	// that would have paid, and each time that it then gives way before it has, the price doubles.
	spent, setbacks, uses int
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
	return !moved && r.reachable(h, roots) && r.digestAll(h, h.Written)
}

// reachable reports whether the roots lead to all the holders through no member, and through far fewer others.
func (r *bedrock) reachable(h *heap.Heap, roots []heap.Ref) bool {
	s, most := search{seen: r.seen}, len(roots)+nearRoots+len(r.parts)*layingEffort/4
	s.add(roots...)
	for i := 0; i < len(s.found) && len(s.found) < most; i++ {
		if !r.members.Has(s.found[i]) {
			s.expand(h, s.found[i])
		}
	}
	missed := slices.ContainsFunc(r.holders, func(holder heap.Ref) bool { return !s.seen.Has(holder) })
	s.seen.RemoveAll(s.found)
	return !missed
}

// search goes breadth first along strong references.
type search struct {
	seen  heap.Bitmap
	found []heap.Ref
}

func (s *search) add(refs ...heap.Ref) {
	for _, ref := range refs {
		if ref != 0 && s.seen.Add(ref) {
			s.found = append(s.found, ref)
		}
	}
}

func (s *search) expand(h *heap.Heap, ref heap.Ref) {
	shape := h.Shape(ref)
	for _, offset := range shape.Refs {
		s.add(*h.Slot(ref, offset))
	}
	if shape.RefArray {
		s.add(h.Elements(ref)...)
	}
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
			leads = leads.with(*h.SlotAt(exit.slot))
			b.Mark(*h.SlotAt(exit.slot))
		}
		if p.array == 0 {
			b.blocks[p.block].reach = leads
		} else if len(p.exits) > 0 {
			b.pieces = append(b.pieces, piece{h.Elements(p.array)[p.from:p.to], leads})
		}
	}
}
