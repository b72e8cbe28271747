package collector

import (
	"iter"

	"heaptest/internal/heap"
)

// blockSize is the granules that one entry of a survey sums up.
const blockSize = heap.BlockGranules

// block is what a full marking found out about the live objects that start in a block of
// the host. The compaction can then pass over it unread, or move it in one piece.
type block struct {
	charge                 int64
	objects, granules, end heap.Ref
	reach                  reach // but for large arrays
}

// piece is some elements of a large array, which a survey sums up by themselves.
type piece struct {
	elements []heap.Ref
	reach    reach
}

// reach bounds where some references lead. Its zero value leads nowhere.
type reach struct {
	negatedLowest, highest heap.Ref
}

func anywhere() reach { return reach{^heap.Ref(0), ^heap.Ref(0)} }

func (r reach) with(ref heap.Ref) reach { return r.join(reach{-ref, ref}) }

func (r reach) join(other reach) reach {
	return reach{max(r.negatedLowest, other.negatedLowest), max(r.highest, other.highest)}
}

func (b *block) add(ref heap.Ref, host uint64, charge int64) {
	granules := heap.Ref(host / heap.Granule)
	b.charge += charge
	b.objects++
	b.granules += granules
	b.end = max(b.end, ref+granules)
}

func (b *block) join(other block) {
	*b = block{b.charge + other.charge, b.objects + other.objects, b.granules + other.granules, max(b.end, other.end), b.reach.join(other.reach)}
}

// solidFrom is the block whose live objects start with this one and lie side by side, up to an end at most; or nil.
func (m *Marker) solidFrom(ref, end heap.Ref) *block {
	b := &m.blocks[ref.Block()]
	if b.end != ref+b.granules || b.end > end || m.Marks.Next(ref&^(blockSize-1), ref) < ref {
		return nil
	}
	return b
}

// LiveRuns yields the marked objects of a range in order, with their charges. Those that lie side by side may come as one run.
func (m *Marker) LiveRuns(objects heap.Range) iter.Seq2[heap.Range, int64] {
	return func(yield func(heap.Range, int64) bool) {
		for ref, end := m.Marks.Next(objects.First, objects.End()), objects.End(); ref < end; {
			run, charge := m.runFrom(ref, end)
			if !yield(run, charge) {
				return
			}
			ref = m.Marks.Next(run.End(), end)
		}
	}
}

// runFrom is a marked object and those that directly follow it in its block.
func (m *Marker) runFrom(first, end heap.Ref) (heap.Range, int64) {
	if b := m.solidFrom(first, end); b != nil {
		return heap.Range{First: first, Count: b.granules}, b.charge
	}
	var unkept [1]measuredRun
	known := unkept[:]
	if m.core.memos != nil && m.heap.Settled(first.Block()) {
		known = m.core.memos.blocks[first.Block()].runs[:]
	}
	for len(known) > 1 && known[0].First != first && known[0].First != 0 {
		known = known[1:]
	}
	run := &known[0]
	if run.First != first || run.End() > end || m.Marks.Count(first, min(run.End(), first|(blockSize-1)+1)) != run.objects {
		*run = m.measure(first, end)
	}
	return run.Range, run.charge
}

// measuredRun is objects that lie side by side. Until their block is unsettled, their marks tell whether all still live.
type measuredRun struct {
	heap.Range
	objects int
	charge  int64
}

// measure steps by the marks and not by the sizes, so that the processor can read ahead.
func (m *Marker) measure(first, end heap.Ref) measuredRun {
	h, next, objects, total := m.heap, first, 0, int64(0)
	for ref := range m.Marks.Between(first, min(end, first|(blockSize-1)+1)) {
		if ref != next {
			break
		}
		shape := h.Shape(ref)
		host, charge := uint64(shape.HostSize), shape.Charge
		if shape.Array {
			host, charge = h.LiveArraySizes(ref, shape)
		}
		next, objects, total = ref+heap.Ref(host/heap.Granule), objects+1, total+charge
	}
	return measuredRun{heap.Range{First: first, Count: next - first}, objects, total}
}

// reachOf bounds the references in a block.
func (m *Marker) reachOf(block heap.Ref) reach {
	if !m.surveying {
		return anywhere()
	}
	return m.blocks[block].reach
}

// EndSurvey clears the marks of a space, and the survey if it has had them all.
func (m *Marker) EndSurvey(s *heap.Space) {
	m.Marks.Clear(s)
	m.clearSurvey(s.Stored())
	m.surveying, m.pieces = false, m.pieces[:0]
}

func (m *Marker) clearSurvey(stored heap.Range) { clear(blocksOf(m.blocks, stored)) }

// blocksOf is the entries of a table for the blocks that a range touches.
func blocksOf[Entry any](table []Entry, r heap.Range) []Entry {
	return table[r.First.Block():(r.End() + blockSize - 1).Block()]
}
