package g1

import (
	"time"

	"heaptest/internal/align"
	"heaptest/internal/collector/region"
	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// resize grows the heap by at least so many bytes, or shrinks it by at most so many if they are negative.
func (g *Collector) resize(bytes int64, reason event.Reason) {
	before := g.table.Capacity()
	if bytes > 0 {
		regions := g.table.RegionsFor(bytes)
		step := event.Grows
		if g.running != nil && reason.Rule == event.FitRequest {
			step = event.GrowsInCopying
		}
		g.note(step, float64(bytes), float64(int64(regions)*g.table.Size))
		if g.table.Committed() == g.table.Reserved() {
			g.note(event.FullyGrown)
		}
		g.table.Grow(regions)
	} else if bytes < 0 {
		regions := -bytes / g.table.Size
		if touched := g.table.Shrink(int(regions), g.rules.ShrinksAroundUsed); g.rules.UncommitsInPause {
			g.Runtime.Pause(time.Duration(touched>>10) * uncommitCost)
		}
		g.note(event.Shrinks, float64(-bytes), float64(regions*g.table.Size), float64(before-g.table.Capacity()))
	}
	g.resized(before, reason)
}

func (g *Collector) growToFit(bytes int64) { g.resize(bytes, g.mustFit(bytes)) }

func (g *Collector) mustFit(bytes int64) event.Reason {
	return because(event.FitRequest, bytes, g.table.Bytes(region.Free))
}

// resizeAfterMarking follows a look at the whole heap, which a request may have caused.
func (g *Collector) resizeAfterMarking(request *heap.Request) {
	used := g.table.AllUsed()
	if g.rules.ResizesByWholeRegions {
		used = g.table.Capacity() - g.table.Bytes(region.Free)
	}
	if g.rules.ResizesWithoutEden {
		used -= g.table.Bytes(region.Eden)
	}
	switch {
	case request == nil || !g.rules.ResizesForRequest:
	case g.isHumongous(g.needed):
		used += align.Up(g.needed, g.table.Size)
	default:
		used += g.needed
	}
	capacity := g.table.Capacity()
	bytes, reason := g.growth.afterMarking(used, capacity)
	step := event.GrowsForRatio
	if bytes < 0 {
		step = event.ShrinksForRatio
	}
	if bytes != 0 {
		g.note(step, float64(capacity), float64(used), float64(g.table.AllUsed()), float64(capacity+bytes), float64(reason.Limit))
	}
	g.resize(bytes, reason)
}

// resized tells the policy of a new capacity, and reports it with the running pause or alone.
func (g *Collector) resized(before int64, reason event.Reason) {
	change := event.Resize{Space: event.WholeHeap, From: before, To: g.table.Capacity(), Reason: reason}
	if change.To == before {
		return
	}
	g.policy.heapResized(g.table.Committed())
	if g.running == nil {
		g.Runtime.Emit(&event.Resized{At: g.Now(), Resize: change})
		return
	}
	if last := len(g.running.Resizes) - 1; last >= 0 && g.running.Resizes[last].Reason.Rule == reason.Rule {
		g.running.Resizes[last].To = change.To
		return
	}
	g.running.Resizes = append(g.running.Resizes, change)
}
