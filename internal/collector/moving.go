package collector

import (
	"time"

	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// This file is what the collectors that move objects beside the program add to Core and Cycle.

// Unhurried is a collector that keeps only the calling thread waiting for System.gc().
type Unhurried interface {
	// CollectBeside is Collect, but returns at once. It stalls the thread until the collection has ended.
	CollectBeside(cause event.Cause)
}

// Open is Start for a cycle that is a collection of its own. It fills in the time and the ID.
func (c *Cycle) Open(start event.CycleStart) {
	c.ID, c.running, c.began = c.core.NextID(), true, c.core.Runtime.Now()
	c.due = c.began
	start.At, start.ID = c.core.Now(), c.ID
	c.core.Runtime.Emit(&start)
}

// Close is End for such a cycle. It fills in the time, the ID and the duration.
func (c *Cycle) Close(end event.CycleEnd) {
	c.running, c.next, c.Stage = false, nil, ""
	end.At, end.ID, end.Duration = c.core.Now(), c.ID, c.core.Runtime.Now()-c.began
	c.core.Runtime.Emit(&end)
}

// Due is when the next step is.
func (c *Cycle) Due() time.Duration {
	if c.next == nil {
		return Never
	}
	return c.due
}

// BriefPause stops the program between two stages, for some work that says how long it takes.
// Unlike a collection, it does not age soft references.
func (c *Cycle) BriefPause(kind event.Kind, cause event.Cause, usage event.Usage, work func() time.Duration) {
	const stopping = 20 * time.Microsecond
	e, runtime := c.BeginPause(kind, cause, usage), c.core.Runtime
	length := work()
	runtime.Pause(length)
	e.Duration, e.Collected, e.After, e.MetadataAfter = length, usage, usage, e.MetadataBefore
	runtime.Emit(e)
	runtime.Pause(stopping)
	runtime.Emit(&event.Stopped{At: e.At, Duration: length + stopping})
}

// AgeSoftReferences follows a cycle that has processed references, and left the heap as given.
func (c *Core) AgeSoftReferences(usage event.Usage) {
	c.Heap.SoftClock = c.Runtime.Now().Milliseconds()
	c.setSoftAge(usage)
}

// StallSince is the event for the running thread, which has waited since a time.
func (c *Core) StallSince(since time.Duration, request heap.Request, reason event.Reason) *event.Stall {
	return &event.Stall{At: c.Now(), Duration: c.Runtime.Now() - since, Request: describe(request), Reason: reason}
}

// Offset is a place in the running thread's buffer, as its nursery counts, if it has one.
func (b *Buffers) Offset() (offset int64, ok bool) { return b.current.end - 1, b.current.space != nil }

// Thread is the number of the running thread.
func (b *Buffers) Thread() int { return b.current.thread }

// Tracing is how long one thread takes to go over some live objects. Besides so much for each, those
// that lie far apart cost a miss in the processor's cache, which the size of the average one stands for.
func Tracing(live event.Amount, each time.Duration) time.Duration {
	const apart, kilobyteCost = 512, 200 * time.Nanosecond
	return time.Duration(live.Objects)*each + time.Duration(min(live.Bytes, live.Objects*apart)>>10)*kilobyteCost
}
