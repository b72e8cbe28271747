package region

import (
	"slices"

	"heaptest/internal/collector"
)

// Work is counted in bytes copied, and each object counts for this many more.
const (
	objectWork = 32
	turnWork   = 32 << 10
)

// headStarts is the kilobytes of work that the first worker does before the others are running, in one pause after
// another. On two processors that is mostly a millisecond or more, so a small pause has only one worker, and wastes only
// one's buffers. They are the spread of "Copied Bytes" under -Xlog:gc+phases=debug, on JDKs 17 to 25.
var headStarts = [...]int64{2500, 4000, 1500, 3000, 400, 5000, 2000}

// crew is the workers of an evacuation. They take turns, so that all keep about the same time, and
// one that runs out of slots steals. So two of them fill a region from different parts of the object graph.
type crew struct {
	stack  collector.SlotStack // of the worker whose turn it is
	worker int
	turn   int64 // the work that is left of it

	workers []worker
	pauses  int
	total   int64 // the work of all
	span    int64 // and the clock of the last to finish
}

type worker struct {
	stack collector.SlotStack
	clock int64 // in work, at the end of its turn
}

func (c *crew) begin(count int) {
	c.workers = slices.Grow(c.workers[:0], count)[:count] // with the memory of their empty stacks
	late := headStarts[c.pauses%len(headStarts)] << 10
	for i := range c.workers {
		c.workers[i].clock = late
	}
	c.pauses++
	c.stack, c.worker, c.turn, c.total, c.span = c.workers[0].stack, 0, late, late, 0
}

// next finds more slots for the worker, or gives the turn to another. It reports false once there are none.
func (c *crew) next() bool {
	c.workers[c.worker].stack = c.stack
	if c.turn > 0 && c.steal(c.worker) {
		c.stack = c.workers[c.worker].stack
		return true
	}
	c.endTurn()
	now, chosen := c.workers[c.worker].clock, -1
	for i := range c.workers {
		if w := &c.workers[i]; (chosen < 0 || w.clock < c.workers[chosen].clock) && (w.stack.Size() > 0 || c.victim() != nil) {
			chosen = i
		}
	}
	if chosen < 0 {
		return false
	}
	w := &c.workers[chosen]
	if w.stack.Size() == 0 {
		c.steal(chosen)
		w.clock = max(w.clock, now-turnWork) // it has been idle
	}
	w.clock, c.total = w.clock+turnWork, c.total+turnWork
	c.stack, c.worker, c.turn = w.stack, chosen, turnWork
	return true
}

func (c *crew) endTurn() {
	c.workers[c.worker].clock -= c.turn
	c.total, c.turn, c.span = c.total-c.turn, 0, max(c.span, c.workers[c.worker].clock)
}

func (c *crew) steal(thief int) bool {
	victim := c.victim()
	if victim != nil {
		c.workers[thief].stack.StealFrom(victim)
	}
	return victim != nil
}

// victim is a stack with a slot to spare, or nil. A linked list leaves none.
func (c *crew) victim() *collector.SlotStack {
	for i := range c.workers {
		if s := &c.workers[i].stack; s.Size() > 1 {
			return s
		}
	}
	return nil
}

// Unshared is the time that the last evacuation's copying took, as a part of what it would take one worker.
func (c *crew) Unshared() float64 { return min(1, float64(c.span+1)/float64(c.total+1)) }
