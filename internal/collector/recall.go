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
	// A block with room for more is visited again, so many times, for as long as each visit finds so many objects.
	mostRevisits, worthRevisit = 3, 32
	// longestRest is how many markings may pass between two tries to go by blocks.
	longestRest = 16
)

// memos is what the markers of a heap remember.
type memos struct {
	blocks  []memo // of each one's first visit
	later   map[heap.Ref][]*memo
	scratch memo
	arrays  arrayMemos
	bedrock bedrock
	bitmaps heap.Bitmap // memory for a blockMarking's
	// metReference says that a marking cannot go by blocks from its start.
	metReference bool
	// After each failure in a row, more markings keep to the usual order without a try.
	failures, resting int
}

// blockMarking is a marking by blocks. An object that is marked before its block's visit waits in the bitmap.
type blockMarking struct {
	*Marker
	recalled        *memos
	queued, visited heap.Bitmap // of blocks
	lowest, end     heap.Ref    // the queued ones lie between these
	open            heap.Bitmap // the visited blocks that may have another visit
	again           []heap.Ref  // those that wait for it
	late            []heap.Ref  // marked objects of the other visited blocks, yet to be scanned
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
	if memos := m.core.memos; memos != nil && memos.resting > 0 {
		memos.resting--
		m.Drain()
		return
	}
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
		m.core.memos.noteTry(done)
	}
	m.decided = nil
	if !done {
		m.References.forget()
		m.startAgain(roots)
		m.Drain()
	}
}

func (m *memos) noteTry(succeeded bool) {
	if m.failures++; succeeded {
		m.failures = 0
	}
	m.resting = min(m.failures, longestRest)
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
		m.core.memos = &memos{later: map[heap.Ref][]*memo{}, arrays: arrayMemos{byBlock: map[heap.Ref]arrayMemo{}}}
		heap.NewTable(m.heap, &m.core.memos.blocks, blockSize)
	}
	m.heap.NoticeStores()
	recalled := m.core.memos
	words := len(recalled.blocks)/64 + 1
	recalled.bitmaps = append(recalled.bitmaps[:0], make(heap.Bitmap, 3*words)...)
	b := blockMarking{Marker: m, recalled: recalled, queued: recalled.bitmaps[:words], visited: recalled.bitmaps[words : 2*words], open: recalled.bitmaps[2*words:]}
	b.lowest = heap.Ref(len(recalled.blocks))
	b.standOnBedrock()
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
		case len(b.again) > 0:
			b.revisit()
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
	switch visited := b.visited.Has(block); {
	case visited && !b.open.Has(block):
		b.late = appendObjects(b.late, word, objects)
	case !b.queued.Add(block):
	case visited:
		b.again = append(b.again, block)
	default:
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
	b.recalled.bedrock.spend(len(b.late) - left)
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
		b.count(block, &b.recalled.blocks[block], true)
	}
	return true
}

// recall is the part of some blocks' first visits that touches no other block.
func (b *blockMarking) recall(first, end heap.Ref) {
	for block := first; block < end; block++ {
		found := &b.recalled.blocks[block]
		if found.recall(b.heap, block, b.marksOf(block), &blockBits{}, b.heap.Settled(block)) {
			found.changed = true
			b.heap.Settle(block)
		}
		found.revisits = 0
	}
}

func (b *blockMarking) marksOf(block heap.Ref) *blockBits {
	return (*blockBits)(b.Marks[block*blockSize/64:])
}

// count ends a visit.
func (b *blockMarking) count(block heap.Ref, found *memo, mayReturn bool) {
	b.recalled.bedrock.spend(visitEffort)
	b.blocks[block].join(found.others)
	b.Live.Objects += int64(found.others.objects)
	b.Live.Bytes += found.others.charge
	for i, leavers := range &found.leavers {
		if leavers != 0 {
			b.late = appendObjects(b.late, block*blockSize/64+heap.Ref(i), leavers)
		}
	}
	b.open.Remove(block)
	if mayReturn && b.blocks[block].granules < blockSize*7/8 {
		b.open.Set(block)
	}
}

// revisit is for a block that a list or a tree enters more than once, as when two workers have copied it.
func (b *blockMarking) revisit() {
	block := b.again[len(b.again)-1]
	b.again = b.again[:len(b.again)-1]
	b.queued.Remove(block)
	first, later := &b.recalled.blocks[block], b.recalled.later[block]
	if first.changed {
		first.changed, later = false, nil
	}
	visit, before, found := first.revisits, first, &b.recalled.scratch
	if visit > 0 {
		before = later[visit-1]
	}
	if visit < len(later) {
		found = later[visit]
	}
	changed := found.recall(b.heap, block, b.marksOf(block), &before.reached, visit < len(later))
	worthwhile := found.others.objects >= worthRevisit
	if changed && worthwhile {
		b.recalled.later[block] = append(later[:visit], new(*found))
	} else if changed && visit > 0 {
		b.recalled.later[block] = later[:visit]
	} else if changed {
		delete(b.recalled.later, block)
	}
	first.revisits++
	b.count(block, found, worthwhile && first.revisits < mostRevisits)
}
