package collector

import (
	"iter"

	"heaptest/internal/heap"
)

// blockSize is the granules that one entry of a survey sums up.
const blockSize = 512

// block is what a full marking found out about the live objects that start in
// 4 KB of the host. A heap that is nearly full is collected again and again with
// almost nothing moving; the compaction then passes over whole blocks unread.
type block struct {
	charge        int64
	granules, end heap.Ref
	reach         reach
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

func (b *block) add(ref heap.Ref, host uint64, charge int64, leads reach) {
	granules := heap.Ref(host / heap.Granule)
	b.charge += charge
	b.granules += granules
	b.end, b.reach = max(b.end, ref+granules), b.reach.join(leads)
}

// LiveRuns yields the marked objects of a space in order, with their charges.
// After MarkAll, objects that lie side by side may come as one run.
func (m *Marker) LiveRuns(s *heap.Space) iter.Seq2[heap.Range, int64] {
	return func(yield func(heap.Range, int64) bool) {
		stored := s.Stored()
		for ref, end := m.Marks.Next(stored.First, stored.End()), stored.End(); ref < end; {
			b := &m.blocks[ref/blockSize]
			run, charge := heap.Range{First: ref, Count: b.granules}, b.charge
			if b.end != run.End() || b.end > end || m.Marks.Next(ref&^(blockSize-1), ref) < ref {
				var host uint64
				host, charge = m.heap.Sizes(ref)
				run.Count = heap.Ref(host / heap.Granule)
			}
			if !yield(run, charge) {
				return
			}
			ref = m.Marks.Next(run.End(), end)
		}
	}
}

// reachOf bounds the references in the block where an object starts.
func (m *Marker) reachOf(ref heap.Ref) reach {
	if !m.surveying {
		return anywhere()
	}
	return m.blocks[ref/blockSize].reach
}

func (m *Marker) clearSurvey(stored heap.Range) {
	clear(m.blocks[stored.First/blockSize : (stored.End()+blockSize-1)/blockSize])
}
