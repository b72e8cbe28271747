package inspect

import (
	"heaptest/internal/heap"
	"heaptest/internal/watch"
)

// traceCost is what any trace costs, in objects.
const traceCost = 1000

// Census counts a run's live bytes again and again. Start another after a full collection.
type Census struct {
	// held is the JDK's objects that the collector itself keeps. Finding them means
	// looking at all that is stored, and only a full collection changes them.
	held    int64
	counted bool
}

// LiveBytes is what an ordinary collection would leave, and about how many objects that took to find.
func (c *Census) LiveBytes(run watch.Run) (live, cost int64) {
	t := newTracer(run)
	defer t.release()
	places := 0
	reached := t.sweep(func(ref heap.Ref, shape *heap.Shape, how Reach) {
		cost++
		places += t.places(ref, shape)
		if how.isLive() {
			live += t.heap.Bytes(ref)
		}
	})
	if !c.counted {
		c.counted = true
		t.objects(func(ref heap.Ref, shape *heap.Shape) {
			if isInternal(shape) && !reached.has(ref) {
				c.held += t.heap.Bytes(ref)
			}
		})
	}
	return live + c.held, traceCost + cost + int64(len(t.roots)+places/8)
}
