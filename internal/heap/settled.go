package heap

import "heaptest/internal/align"

// BlockGranules is the size of a block: the 16 KB of the host whose objects a marking sums up together.
const BlockGranules = 2048

const (
	blockBytes = BlockGranules * Granule
	blockWords = blockBytes / cardBytes / 8 // of cards
)

// The bits of a card. With either, it is dirty.
const (
	written  = 1 // the barrier's
	presumed = 2 // it is to be scanned, though its objects have not been written to since NoticeStores
)

// Block is the number of the block in which an object starts.
func (r Ref) Block() Ref { return r / BlockGranules }

// Settle notes that a marking has summed up the objects that start in a block. None may reach past the next block.
func (h *Heap) Settle(block Ref) { h.settled[block] = true }

// Settled reports whether those objects are still where they were, and the program has stored no reference
// in them. A collector may have kept their references up with objects that moved. NoticeStores must come first.
func (h *Heap) Settled(block Ref) bool { return h.settled[block] }

// Unsettle says that the objects in a range have moved, or that others have taken their place.
func (h *Heap) Unsettle(r Range) {
	if r.Count > 0 {
		first, end := r.First.Block(), (r.End()-1).Block()+1
		clear(h.settled[first:end])
		clear(h.watched[first:end])
	}
}

func (h *Heap) unsettleBlock(block uint64) { h.settled[block], h.watched[block] = false, 0 }

// noticeStore unsettles a block, and the one whose last object may reach into it.
func (h *Heap) noticeStore(block uint64) {
	h.settled[block-1], h.settled[block] = false, false
	h.watched[block-1] &^= unwritten
	h.watched[block] &^= unwritten
}

// NoticeStores unsettles the blocks that the program has stored references in. Their cards stay dirty.
func (h *Heap) NoticeStores() {
	for _, s := range h.Spaces() {
		h.noticeStoresIn(s)
	}
}

func (h *Heap) noticeStoresIn(s *Space) {
	const allWritten = written * 0x0101010101010101
	cards := As[[blockWords]uint64](h.Cards)
	for block := s.Start / blockBytes; block < align.Up(s.Top, blockBytes)/blockBytes; block++ {
		words := &cards[block]
		if (words[0]|words[1]|words[2]|words[3])&allWritten == 0 {
			continue
		}
		h.noticeStore(block)
		for i, word := range words {
			words[i] = word&^allWritten | word&allWritten*presumed
		}
	}
}

// Spaces is the old space and the young ones.
func (h *Heap) Spaces() []*Space { return append([]*Space{h.old}, h.young...) }
