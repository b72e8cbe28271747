package g1

import (
	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// sparseHostBytes is the host memory in freed regions that is never worth getting back.
const sparseHostBytes = 256 << 10

// collectFull marks the whole heap and slides what is alive into the lowest
// regions, around the humongous objects. The window must be closed.
func (g *Collector) collectFull(cause event.Cause, request *heap.Request, lastResort bool, reasons ...event.Reason) {
	g.awaitRootScan()
	g.abortCycle()
	e := g.Begin(event.Full, cause, request, g.Usage())
	detail := g.begin(e, reasons)
	if detail.ClearsSoft = lastResort; !g.modern() {
		e.Threads = 1
	}
	g.buffers.Retire()
	g.candidates.abandon()
	g.filling, g.leftover, g.tenured.region = nil, nil, nil
	g.edenRegions, g.survivorRegions = g.edenRegions[:0], g.survivorRegions[:0]

	g.marker.Within = heap.Everywhere
	g.marker.MarkAll(e, lastResort)
	deadWood := g.freeMovingRegions(detail, lastResort)
	var filling *region
	g.pack(e, []*ledger{&g.old, g.from, &g.eden}, func(from *region, charge int64) *region {
		if from.reached {
			return from
		}
		if filling == nil || filling.used+charge > g.table.size && g.table.count[free] > 0 {
			filling = g.table.take(old, false)
		}
		g.table.charge(filling, charge)
		return filling
	})
	e.Compaction.DeadWood = deadWood
	g.from.empty()
	g.eden.empty()
	// JDK 17 drops every remembered set here, and has none until the next marking.
	g.table.each(func(r *region) {
		r.forget()
		r.remembered.tracked = g.reclaimsEagerly(r) && !g.modern()
	})
	if g.tracking() {
		g.rebuildRememberedSets()
	}
	phases := g.CompactionCost(e)
	phases[len(phases)-1].Duration += g.table.pageFaults()
	g.Spend(e, phases...)
	g.Runtime.UnloadClasses()
	e.Collected = g.Usage()
	g.resizeAfterMarking()

	g.phase, g.markingWanted, g.markingBegan = youngOnly, nil, 0
	if reason, due := g.markingDue(0); due && g.modern() {
		g.markingWanted = &reason
	}
	g.humongousAtCollection, g.policy.survivor = g.table.bytes(humongous), newSurvival()
	e.Reasons = append(e.Reasons, g.planYoung())
	detail.SurvivorLimit = g.survivorLimit
	g.end(e, detail, true)
}

// freeMovingRegions frees every region but those whose objects stay, which it sets
// as reached: live humongous objects, and on JDK 17 regions that are so nearly
// full of live objects that moving them gains little. It returns the dead bytes of those.
func (g *Collector) freeMovingRegions(detail *event.RegionPause, lastResort bool) (deadWood int64) {
	g.table.each(func(r *region) { r.survived = 0 })
	for _, l := range []*ledger{&g.old, g.from, &g.eden} {
		g.eachMarked(l, func(r *region, _ uint64, charge int64) { r.survived += charge })
	}
	dense := g.table.size * (100 - g.Config.MarkSweepDeadRatio) / 100
	skipDense := g.Config.Version >= jdk.V17 && !lastResort && g.Config.MarkSweepDeadRatio > 0
	g.table.each(func(r *region) {
		r.reached = false
		switch {
		case r.kind == free || r.kind == archive || r.kind == humongous && r.span == 0:
		case r.kind == humongous && r.survived > 0:
			r.reached = true
		case r.kind == humongous:
			detail.HumongousDead.Add(int64(r.span) * g.table.size)
			g.table.release(r)
		case skipDense && r.survived > dense && r.survived <= r.used:
			r.reached = true
			deadWood += r.used - r.survived
			g.table.retag(r, old)
		default:
			g.table.release(r)
		}
	})
	return deadWood
}

func (g *Collector) eachMarked(l *ledger, visit func(r *region, host uint64, charge int64)) {
	h, marks := g.Heap, g.marker.Marks
	l.each(func(r *region, objects heap.Range) {
		for ref := marks.Next(objects.First, objects.End()); ref < objects.End(); ref = marks.Next(ref+1, objects.End()) {
			host, charge := h.Sizes(ref)
			visit(r, host, charge)
		}
	})
}

// pack slides the marked objects of some ledgers to the bottom of the old host
// space, and gives each the region that place picks. Other survivors stay put.
func (g *Collector) pack(e *event.Collection, ledgers []*ledger, place func(from *region, charge int64) *region, pinned ...collector.Slide) {
	packed, next := ledger{space: g.old.space}, g.old.space.Stored().First
	var slides []collector.Slide
	for _, l := range ledgers {
		g.eachMarked(l, func(from *region, host uint64, charge int64) {
			if to := place(from, charge); to != packed.current {
				packed.cut(next, to)
			}
			next += heap.Ref(host / heap.Granule)
		})
		slides = append(slides, collector.Slide{Space: l.space, DeadWood: -1})
	}
	g.marker.Compact(e, append(slides, pinned...))
	g.old, g.holes = packed, 0
}

// repackIfSparse gets back the host memory of freed regions, once that is most of
// the old space. Nothing changes for the simulated heap. Eden must be empty.
func (g *Collector) repackIfSparse(startsMarking bool) {
	if startsMarking && g.modern() || g.Heap.Snapshotting || g.holes < max(sparseHostBytes, (g.old.space.Top-g.old.space.Start)/2) {
		return
	}
	g.marker.Begin(false)
	g.marker.MarkStored(g.old.space)
	g.marker.MarkStored(g.from.space)
	g.pack(&event.Collection{}, []*ledger{&g.old}, func(from *region, _ int64) *region { return from },
		collector.Slide{Space: g.from.space, Pinned: true})
	g.rebuildRememberedSets()
}
