package classic

import (
	"time"

	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// collect is one collection and the resizing after it. The request is nil for
// System.gc(). If an earlier try kept some soft references, this one clears them.
func (c *classic) collect(cause event.Cause, request *heap.Request, softKept int64) *event.Collection {
	detail := &event.ClassicCollection{ClearsSoft: softKept > 0}
	if c.lastEnd >= 0 {
		detail.Idle = c.Runtime.Now() - c.lastEnd
	}
	e := c.Begin(event.Full, cause, request, c.Usage())
	e.Detail = detail
	if request != nil {
		detail.Short = c.short(*request)
		switch {
		case detail.ClearsSoft:
			e.Because(event.SoftGoToo, request.Charge, softKept)
		case detail.Short == event.Handles:
			e.Because(event.NoFreeHandle, c.objects, c.handleSpace.size/handleSize)
		default:
			e.Because(event.NoFreeBlock, request.Charge, max(c.hole(), c.lastBlock()))
		}
	}

	objects, bytes := c.objects, c.space.Used
	marked := map[heap.Ref]bool{} // a handle is marked once, however many registers hold it
	mark := func(slot *heap.Ref) { marked[*slot] = true }
	c.startup.Roots(mark)
	c.startup.Runtime.Statics(mark)
	detail.Roots = int64(len(marked))
	c.marker.MarkAll(e, detail.ClearsSoft)
	c.marker.Compact(e, []collector.Slide{{Space: c.space}})
	c.fillHole()
	c.objects, c.counted = e.Compaction.Live.Objects, c.space.Top
	e.References.Final += c.startup.finalize()
	c.Runtime.UnloadClasses()
	detail.Freed = event.Amount{Objects: objects - c.objects, Bytes: bytes - c.space.Used}
	detail.LastBlock = event.Space{Address: c.objectBase + uint64(c.objectSpace.size-c.lastBlock()), Capacity: c.lastBlock()}
	e.Collected = c.Usage()
	c.Spend(e, c.cost(e.Compaction, detail.Roots)...)

	if resize, ok := c.shrink(c.space.Used, c.lastBlock()); ok {
		e.Resizes = append(e.Resizes, resize)
	}
	if request != nil {
		c.expandFor(*request, e, detail)
	}
	c.End(e, c.Usage())
	c.lastEnd = c.Runtime.Now()
	return e
}

// fillHole decides which of the live objects lie below the pin: those that did,
// and then each other one that fits what is left there.
func (c *classic) fillHole() {
	h, end := c.Heap, min(c.lowEnd, c.space.Top) // compaction moves no object up
	c.low, c.lowEnd = 0, 0
	for at := c.space.Start; at < end; {
		ref := heap.Ref(at / heap.Granule)
		host, charge := h.Sizes(ref)
		at += host
		if *h.Header(ref)&belowPin != 0 {
			c.low, c.lowEnd = c.low+charge, at
		}
	}
	for at := c.space.Start; at < c.space.Top && c.hole() > 0; {
		ref := heap.Ref(at / heap.Granule)
		host, charge := h.Sizes(ref)
		if *h.Header(ref)&belowPin == 0 && charge <= c.hole() {
			c.putBelowPin(ref)
			c.low += charge
		}
		at += host
	}
	c.inHole = true
}

// expandFor grows the space that was short, if the rules ask for it.
func (c *classic) expandFor(request heap.Request, e *event.Collection, detail *event.ClassicCollection) {
	space, need := &c.objectSpace, demand{used: c.space.Used, request: request.Charge, hole: c.hole()}
	if detail.Short == event.Handles {
		space, need = &c.handleSpace, demand{used: c.objects * handleSize, request: handleSize}
	}
	step, reason, wanted := c.expansion(*space, need)
	detail.AtLimit = wanted && step == 0
	if step > 0 {
		e.Resizes = append(e.Resizes, event.Resize{Space: detail.Short, From: space.size, To: space.size + step, Reason: reason})
		space.size += step
	}
}

// cost fits the two collections that the article times, of 7 and 6 ms on its author's PC.
func (c *classic) cost(done *event.Compaction, roots int64) []event.Phase {
	const (
		fixed                    = time.Millisecond
		root, liveObject, handle = 1000, 1150, 40 // nanoseconds each
		movedObject, movedK      = 900, 1000
	)
	return []event.Phase{
		{Name: event.ScanRoots, Duration: fixed + time.Duration(roots*root)},
		{Name: event.MarkLive, Duration: time.Duration(done.Live.Objects * liveObject)},
		{Name: event.SweepDead, Duration: time.Duration(c.handleSpace.size / handleSize * handle)},
		{Name: event.MoveObjects, Duration: fixed + time.Duration(done.Moved.Objects*movedObject+done.Moved.Bytes*movedK/jdk.K)},
	}
}
