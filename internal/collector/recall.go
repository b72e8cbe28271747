package collector

import (
	"math/bits"
	"slices"

	"heaptest/internal/heap"
)

// A heap that fills up is marked again and again, and nearly all of it is as it was. So a
// marking of a large heap goes block by block, and remembers for each what it found: from these
// objects, which were reached from outside, those follow. While a block is settled and the
// same objects are reached again, a few words of bitmap take the place of reading it.
//
// That changes the order in which objects are met, which only a java.lang.ref.Reference can tell.
// So the marking starts in the usual order, which decides on the few that any program has near
// its roots. If it then meets another, it starts again and keeps to that order throughout.

const (
	// inOrder is how many objects a marking follows before it goes by blocks.
	inOrder = 32 << 10
	// longestBatch is how many neighbouring blocks are read at once.
	longestBatch = 1024
	exitsKept    = 16
)

// blockBits has a bit for each granule of a block.
type blockBits [blockSize / 64]uint64

// memo is what the first visit to a block found, in the last marking that came to it.
type memo struct {
	// reached is all that entries leads to within the block, and entries itself.
	entries, reached blockBits
	// leavers is those of them that a marking must scan, mostly since they refer out of the block.
	leavers blockBits
	others  block // sums up the rest
	// runs is the first few that LiveRuns has measured, in a block with gaps.
	runs [4]measuredRun
}

// memos is what the markers of a heap remember.
type memos struct {
	blocks []memo
	arrays arrayMemos
	// metReference says that a marking cannot go by blocks from its start.
	metReference bool
}

// blockMarking is a marking by blocks. An object that is marked before its block's visit waits in the bitmap.
type blockMarking struct {
	*Marker
	recalled        *memos
	queued, visited heap.Bitmap // of blocks
	lowest, end     heap.Ref    // the queued ones lie between these
	late            []heap.Ref  // marked objects of visited blocks, yet to be scanned
}

// Complete is Drain for a marking that has only been given its roots. Within must be whole
// spaces, and the window closed. It also takes a survey, which EndSurvey or Compact must drop.
func (m *Marker) Complete() {
	host := m.heap.Host()
	if host.NoShortcuts {
		m.Drain()
		return
	}
	roots := slices.Clone(m.stack)
	m.surveying = true
	if memos := m.core.memos; memos != nil && !memos.metReference {
		if m.markByBlocks() {
			return
		}
		memos.metReference = true
		m.startAgain(roots)
	}
	start := int64(inOrder)
	if host.Stress {
		start = batchSize
	}
	m.decided = map[heap.Ref]bool{}
	done := m.Step(start)
	if !done {
		m.startAgain(roots)
		done = m.markByBlocks()
	}
	m.decided = nil
	if !done {
		m.References.forget()
		m.startAgain(roots)
		m.Drain()
	}
}

func (m *Marker) startAgain(roots []heap.Ref) {
	for _, space := range m.heap.Spaces() {
		m.Marks.Clear(space)
		m.clearSurvey(space.Stored())
	}
	m.forgetTrace()
	for _, root := range roots {
		m.Mark(root)
	}
}

// follows decides whether a marking goes on to the referent of a Reference.
func (m *Marker) follows(reference, referent heap.Ref, shape *heap.Shape) bool {
	if !m.byBlocks {
		follows := m.Alive(referent) || !m.References.Discover(reference, shape)
		if m.decided != nil {
			m.decided[reference] = follows
		}
		return follows
	}
	if !m.Within.Contains(referent) || *m.heap.Header(reference)&heap.Notified != 0 {
		return true
	}
	follows, decided := m.decided[reference]
	m.byBlocks = decided
	return follows
}

// markByBlocks drains the marking, or reports that the order has come to matter.
func (m *Marker) markByBlocks() bool {
	if m.core.memos == nil {
		m.core.memos = &memos{}
		heap.NewTable(m.heap, &m.core.memos.blocks, blockSize)
	}
	m.core.memos.arrays.begin(m.heap)
	m.heap.NoticeStores()
	blocks := len(m.core.memos.blocks)
	b := blockMarking{Marker: m, recalled: m.core.memos, queued: make(heap.Bitmap, blocks/64+1), visited: make(heap.Bitmap, blocks/64+1)}
	b.lowest = heap.Ref(blocks)
	for m.byBlocks = true; m.byBlocks; {
		// A block comes last, so that its visit finds as many entries as can be.
		switch {
		case len(m.stack) > 0:
			for _, ref := range m.stack {
				b.arrive(ref/64, 1<<(ref%64))
			}
			m.stack = m.stack[:0]
		case len(b.late) > 0:
			b.scanLate()
		case len(m.arrays) > 0:
			b.scanArray()
		case !b.visitLowest():
			m.byBlocks = false
			return true
		}
	}
	return false
}

// arrive takes the objects that have just been marked in a word of the bitmap.
func (b *blockMarking) arrive(word heap.Ref, objects uint64) {
	block := (word * 64).Block()
	if b.visited.Has(block) {
		b.late = appendObjects(b.late, word, objects)
	} else if b.queued.Add(block) {
		b.lowest, b.end = min(b.lowest, block), max(b.end, block+1)
	}
}

func appendObjects(refs []heap.Ref, word heap.Ref, objects uint64) []heap.Ref {
	for ; objects != 0; objects &= objects - 1 {
		refs = append(refs, word*64+heap.Ref(bits.TrailingZeros64(objects)))
	}
	return refs
}

func (b *blockMarking) scanLate() {
	left := max(len(b.late)-batchSize, 0)
	for _, ref := range b.late[left:] {
		b.heap.Prefetch(ref)
	}
	b.scan(b.late[left:])
	b.late = b.late[:left]
}

// visitLowest visits the lowest queued block and those that directly follow it, if there is one.
// Most references lead upwards, since a collection copies an object before those that it holds.
func (b *blockMarking) visitLowest() bool {
	first := b.queued.Next(b.lowest, b.end)
	if first >= b.end {
		return false
	}
	for b.lowest = first; b.lowest-first < longestBatch && b.queued.Has(b.lowest); b.lowest++ {
		b.queued.Remove(b.lowest)
		b.visited.Set(b.lowest)
	}
	if count := int(b.lowest - first); count <= share {
		b.recall(first, b.lowest)
	} else {
		split(count, func(from, to int) { b.recall(first+heap.Ref(from), first+heap.Ref(to)) })
	}
	for block := first; block < b.lowest; block++ {
		found := &b.recalled.blocks[block]
		b.blocks[block] = found.others
		b.Live.Objects += int64(found.others.objects)
		b.Live.Bytes += found.others.charge
		for i, leavers := range &found.leavers {
			if leavers != 0 {
				b.late = appendObjects(b.late, block*blockSize/64+heap.Ref(i), leavers)
			}
		}
	}
	return true
}

// recall marks all that the marked objects of some blocks lead to within their own, and brings the memos up to date.
func (b *blockMarking) recall(first, end heap.Ref) {
	for block := first; block < end; block++ {
		marks, found := (*blockBits)(b.Marks[block*blockSize/64:]), &b.recalled.blocks[block]
		var missing, added uint64
		for i, word := range marks {
			missing |= found.entries[i] &^ word
			added |= word &^ found.reached[i]
		}
		if missing != 0 || !b.heap.Settled(block) {
			*found, added = memo{}, 1
			b.heap.Settle(block)
		}
		if added != 0 {
			found.extend(b.heap, block*blockSize, marks)
		}
		*marks = found.reached
	}
}

// extend adds the marked objects of a block to its memo, with all that they lead to there.
// It goes breadth first, so that the processor can work on several at once.
func (m *memo) extend(h *heap.Heap, first heap.Ref, marks *blockBits) {
	r := blockReader{first: first}
	end, fields := uint(0), 0
	for i, word := range marks {
		entries := word &^ m.reached[i]
		m.entries[i], r.reached[i] = m.entries[i]|entries, m.reached[i]|entries
		for ; entries != 0; entries &= entries - 1 {
			r.queue[end] = uint16(i*64 + bits.TrailingZeros64(entries))
			end++
		}
	}
	for next := uint(0); next < end; next++ {
		at := heap.Ref(r.queue[next])
		ref := first + at
		shape := h.Shape(ref)
		host, charge := uint64(shape.HostSize), shape.Charge
		if shape.Array {
			host, charge = h.LiveArraySizes(ref, shape)
		}
		r.leaves = shape.Strength != heap.Strong || shape.Holder != nil || host > 4*pieceLength
		switch {
		case r.leaves:
		case shape.RefArray:
			fields++
			for _, target := range h.Elements(ref) {
				end = r.follow(target, end)
			}
		default:
			fields += len(shape.Refs)
			for _, offset := range shape.Refs {
				end = r.follow(*h.Slot(ref, offset), end)
			}
		}
		if r.leaves {
			m.leavers[at%blockSize/64] |= 1 << (at % 64)
		} else {
			m.others.add(ref, host, charge)
		}
	}
	m.reached = r.reached
	if fields > 0 {
		m.others.reach = reach{}.with(first).with(first + blockSize - 1)
	}
}

// blockReader follows the references within a block.
type blockReader struct {
	first   heap.Ref
	reached blockBits
	queue   [blockSize + 1]uint16
	leaves  bool // the present object is a leaver
	// exits is some objects outside the block that a leaver refers to. Others that do so need not be scanned too.
	exits [exitsKept]heap.Ref
}

// follow takes a reference and the queue's end, and gives the new end.
func (r *blockReader) follow(target heap.Ref, end uint) uint {
	if at := target - r.first; at < blockSize {
		word := &r.reached[at/64]
		r.queue[end] = uint16(at)
		end += uint(^*word >> (at % 64) & 1)
		*word |= 1 << (at % 64)
	} else if known := &r.exits[target%exitsKept]; target != 0 && *known != target {
		*known, r.leaves = target, true
	}
	return end
}
