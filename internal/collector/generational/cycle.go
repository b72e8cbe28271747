package generational

import (
	"time"

	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// skipCost is the time that it takes to decide against a young collection.
const skipCost = 12 * time.Microsecond

// Cycle is one turn of the collector: a young collection, a full one, or the one and then the other.
type Cycle struct {
	Cause   event.Cause
	Request *heap.Request // nil unless an allocation failed
	Full    bool
	// Thorough clears all soft references, and leaves no dead wood.
	Thorough bool
	// OldCapacity is that of the old generation when the cycle began. Run sets it.
	OldCapacity int64
}

// Run runs a cycle. The window must be closed, as it is inside Stop.
func (c *Collector) Run(cycle Cycle) {
	c.Buffers.Retire()
	c.overflowing = false
	cycle.OldCapacity = c.Old.Space().Capacity
	if c.Config.JDK.Generations.YoungOrFull {
		c.runOne(cycle)
	} else {
		c.runInTurn(cycle)
	}
	c.Buffers.Resize()
}

// runInTurn collects the young generation, and then the whole heap if that was not enough.
func (c *Collector) runInTurn(cycle Cycle) {
	reasons, full := c.reasonsFor(cycle), true
	young := !cycle.Full && (cycle.Request == nil || !c.pretenures(*cycle.Request))
	// Serial turns this flag off unless it is given.
	young = young || cycle.Full && c.Config.JDK.Generations.HeedsScavengeBeforeFull && c.Config.ScavengeBeforeFullGC && c.Config.IsSet("ScavengeBeforeFullGC")
	if young {
		reasons, full = c.collectYoung(cycle, reasons)
	}
	if full {
		c.collectOld(cycle, reasons, young)
	}
}

// reasonsFor says why a request has come to a collection, and to this kind.
func (c *Collector) reasonsFor(cycle Cycle) []event.Reason {
	if cycle.Request == nil {
		return nil
	}
	need, free := cycle.Request.Charge, c.Young.Eden.Free()
	switch {
	case cycle.Thorough:
		return []event.Reason{{Rule: event.LastResort, Value: need, Limit: max(free, c.Old.Space().Free())}}
	case cycle.Full:
		return []event.Reason{{Rule: event.EdenFull, Value: need, Limit: free}, c.unsafety()}
	case c.pretenures(*cycle.Request):
		return []event.Reason{{Rule: event.Pretenured, Value: need, Limit: c.Config.PretenureSizeThreshold}}
	}
	return []event.Reason{{Rule: event.EdenFull, Value: need, Limit: free}}
}

// unsafety compares what a young collection is expected to promote with the room for it.
func (c *Collector) unsafety() event.Reason {
	expected, room := c.Old.Promotion(c.Young.Used())
	return event.Reason{Rule: event.PromotionUnsafe, Value: expected, Limit: room}
}

func (c *Collector) failedPromotion(e *event.Collection) event.Reason {
	return event.Reason{Rule: event.PromotionFailed, Value: e.Scavenge.Stranded.Bytes, Limit: c.Old.Space().Free()}
}

// YoungIsSafe reports whether a young collection is expected to succeed.
func (c *Collector) YoungIsSafe() bool {
	expected, room := c.Old.Promotion(c.Young.Used())
	return c.Young.To.Used == 0 && expected <= room
}

// collectYoung reports whether a full collection must follow, and why.
func (c *Collector) collectYoung(cycle Cycle, reasons []event.Reason) ([]event.Reason, bool) {
	e := c.Begin(event.Young, cycle.Cause, cycle.Request, c.Usage())
	e.Reasons, reasons = reasons, nil
	if c.YoungIsSafe() {
		c.scavenge(e, cycle)
		if e.Scavenge.Failed() {
			c.Strained = true
			reasons = append(reasons, c.failedPromotion(e))
		}
	} else {
		c.Strained = true
		c.Runtime.Pause(skipCost)
		e.Reasons, reasons = append(e.Reasons, c.unsafety()), append(reasons, c.unsafety())
	}
	if request := cycle.Request; request != nil && request.Charge > c.Young.Eden.Free() && !c.Strained {
		reasons = append(reasons, event.Reason{Rule: event.StillNoRoom, Value: request.Charge, Limit: c.Young.Eden.Free()})
	}
	reasons = append(reasons, c.Old.AfterYoung(e, cycle)...)
	e.Continues = cycle.Full || len(reasons) > 0
	e.Collected = c.Usage()
	if !e.Continues && c.Config.JDK.Generations.ResizesAfterYoung {
		c.Young.resize(e, c.Old.Space().Capacity)
	}
	c.End(e, c.Usage())
	if survivors := e.Collected.Space(event.From); e.Scavenge != nil {
		c.Finalizer.Collected(c.Core, e, e.Scavenge.Threshold == 0 || survivors.Capacity-survivors.Used < 4*jdk.K)
	}
	return reasons, e.Continues
}

func (c *Collector) scavenge(e *event.Collection, cycle Cycle) {
	s, top := c.Young.scavenger, c.Old.Space().Top
	c.Young.prepare()
	c.Old.BeforeScavenge(e, s)
	s.Begin(cycle.Thorough)
	s.Roots()
	c.Old.ScanCards(s, top)
	c.Young.finish(e, c.Old.Space().Capacity)
	c.Spend(e, c.ScavengeCost(e))
}

func (c *Collector) collectOld(cycle Cycle, reasons []event.Reason, continued bool) {
	e := c.Begin(event.Full, cycle.Cause, cycle.Request, c.Usage())
	e.Reasons, e.Continued = reasons, continued
	c.Old.Collect(e, cycle)
	c.Runtime.UnloadClasses()
	e.Collected = c.Usage()
	c.Old.Resize(e, cycle)
	c.Young.resize(e, c.Old.Space().Capacity)
	c.TrimAfterFull(c.Old.Space(), c.Young.Eden, c.Young.From, c.Young.To)
	c.Strained = c.Young.Eden.Used > 0
	if !c.Config.JDK.Generations.YoungOrFull {
		c.Strained = c.Strained && !c.YoungIsSafe()
		c.Young.spill = c.Strained
	}
	c.End(e, c.Usage())
	c.Finalizer.Collected(c.Core, e, true)
}

// MarkCompact collects the whole heap. What does not fit the old generation
// stays young. deadWood is the dead bytes that may stay at the bottom.
func (c *Collector) MarkCompact(e *event.Collection, marker *collector.Marker, clearSoft bool, deadWood int64) {
	old := c.Old.Space()
	slides := []collector.Slide{{Space: old, DeadWood: deadWood}}
	for _, space := range c.Young.Spaces() {
		slides = append(slides, collector.Slide{Space: space})
	}
	marker.MarkAll(e, clearSoft)
	marker.Compact(e, slides)
	if c.Young.Used()+c.Young.To.Used > 0 {
		c.Heap.DirtyAll(old)
	}
	c.Spend(e, c.CompactionCost(e)...)
}
