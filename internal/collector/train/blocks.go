package train

import (
	"iter"

	"heaptest/internal/heap"
)

// blockSize is the host memory of a car. JDK 1.3 lays objects out as the host does, but for the padding before a long.
const blockSize = uint64(carSize + carSize/8)

// blocks is the host memory of the cars: the heap's old space, cut into pieces of one size.
type blocks struct {
	space     *heap.Space // its Top is the end of the last block
	owners    []*car      // nil where free
	firstFree int         // no earlier block is free
}

func newBlocks(h *heap.Heap, maxBytes int64, cars iter.Seq[*car]) blocks {
	// The smallest car is half the usual size, and a further share allows for gaps between large ones.
	space := h.NewSpace(4 * (maxBytes + carSize))
	h.OldParts = func(yield func(*heap.Space) bool) {
		cars(func(c *car) bool { return yield(c.Space) })
	}
	// Promotion may leave each car half empty, a full collection adds as many again, and a step may add one to each train.
	h.OldRoom = func(young int64) uint64 { return 5*uint64(young) + space.Top - space.Start + 16*blockSize }
	return blocks{space: space}
}

// carAt is the car that holds a host offset, or nil.
func (b *blocks) carAt(offset uint64) *car {
	if block := (offset - b.space.Start) / blockSize; block < uint64(len(b.owners)) {
		return b.owners[block]
	}
	return nil
}

func (b *blocks) carOf(ref heap.Ref) *car { return b.carAt(uint64(ref) * heap.Granule) }

// house gives a car an empty space for at least so many host bytes.
func (b *blocks) house(h *heap.Heap, c *car, host uint64) {
	count := int(host/blockSize) + 1
	at := b.freeRun(count)
	start := b.space.Start + uint64(at)*blockSize
	c.Space = heap.SpaceAt(start, start+uint64(count)*blockSize)
	if more := at + count - len(b.owners); more > 0 {
		h.Extend(b.space, c.End)
		b.owners, b.space.Top = append(b.owners, make([]*car, more)...), c.End
	}
	c.Top = c.End
	c.Reset() // an earlier car may have written anywhere in it
	for i := range count {
		b.owners[at+i] = c
	}
}

// freeRun is the first run of so many free blocks, which may reach past the last.
func (b *blocks) freeRun(count int) int {
	for b.firstFree < len(b.owners) && b.owners[b.firstFree] != nil {
		b.firstFree++
	}
	first := b.firstFree
	for at := first; at < min(first+count, len(b.owners)); at++ {
		if b.owners[at] != nil {
			first = at + 1
		}
	}
	return first
}

func (b *blocks) vacate(h *heap.Heap, c *car) {
	first, end := (c.Start-b.space.Start)/blockSize, (c.End-b.space.Start)/blockSize
	clear(b.owners[first:end])
	h.CleanCards(&heap.Space{Start: c.Start, Top: c.End})
	b.firstFree = min(b.firstFree, int(first))
}
