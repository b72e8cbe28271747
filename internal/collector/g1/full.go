package g1

import (
	"time"

	"heaptest/internal/collector/region"

	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// collectFull marks the whole heap and slides what is alive into the lowest
// regions, around the humongous objects. The window must be closed.
func (g *Collector) collectFull(cause event.Cause, request *heap.Request, clearSoft bool, reasons ...event.Reason) {
	if !g.rules.RootScanWithinFull {
		g.awaitRootScan()
	}
	e := g.Begin(event.Full, cause, request, g.Usage())
	g.awaitRootScan()
	g.abortCycle()
	detail := g.begin(e, reasons)
	detail.ClearsSoft, detail.AbortsMarking = clearSoft, g.cycle.Running()
	e.Threads = g.fullWorkers()
	g.buffers.Retire()
	g.candidates.abandon()
	g.candidates.retained = nil
	g.filling, g.leftover, g.tenured.Filling = nil, nil, nil
	g.edenRegions, g.survivorRegions = g.edenRegions[:0], g.survivorRegions[:0]

	g.marker.Within = heap.Everywhere
	g.marker.MarkAll(e, clearSoft)
	var deadWood int64
	lastResort, idle := clearSoft && request != nil, g.table.Count(region.Free) == 0
	packing := region.Packing{MovesRuns: lastResort && g.rules.MovesHumongous}
	if g.rules.DealsRegions && !lastResort {
		packing.Lanes = e.Threads
	}
	detail.HumongousMoved = g.store.CompactBy(packing, e, g.marker, func(r *region.Region) bool {
		stays := g.staysInPlace(r, lastResort)
		idle = idle && stays
		switch {
		case r.Kind == region.Humongous && !stays:
			detail.HumongousDead.Add(g.table.SizeOf(r))
		case r.Kind != region.Humongous && r.Kind != region.Archive && stays:
			deadWood += r.Used - r.Survived
			g.table.Retag(r, region.Old)
		}
		return stays
	})
	e.Compaction.DeadWood = deadWood
	g.table.Each(func(r *region.Region) { r.Remembered.Tracked = g.reclaimsEagerly(r) && !g.rules.RebuildsRememberedSets })
	if g.tracking() {
		g.store.RebuildRememberedSets()
	}
	g.Spend(e, g.fullPhases(e, idle)...)
	g.Runtime.UnloadClasses()
	e.Collected = g.Usage()
	g.resizeAfterMarking(request)

	g.phase, g.markingWanted, g.markingBegan = youngOnly, nil, 0
	if g.rules.MarksAfterFull {
		g.askForMarking(event.AfterFull)
	}
	g.humongousAtCollection, g.policy.survivor = g.table.Bytes(region.Humongous), newSurvival(g.rules)
	g.planYoung(e, false)
	detail.SurvivorLimit = g.survivorLimit
	g.end(e, detail, true)
}

// fullWorkers is the threads of a full collection. Each leaves half a region unused
// on average, so there are no more than G1HeapWastePercent allows (G1FullCollector::calc_active_workers).
func (g *Collector) fullWorkers() int {
	if !g.rules.ParallelFull {
		return 1
	}
	workers := g.workers.Beside(g.Core, 0, g.table.Capacity())
	if g.Config.UseDynamicNumberOfGCThreads {
		workers = min(workers, max(1, g.table.Committed()*int(g.Config.G1HeapWastePercent)/100*2))
		if g.rules.WorkersWithinUsed {
			workers = min(workers, max(1, g.table.Committed()-g.table.Count(region.Free)))
		}
	}
	return workers
}

// fullPhases is what a full collection took. It is idle if every region was to stay as it was.
func (g *Collector) fullPhases(e *event.Collection, idle bool) event.Phases {
	phases := g.CompactionCost(e)
	moved := e.Compaction.Moved
	moving := time.Duration(moved.Objects)*objectCost + time.Duration(moved.Bytes>>10)*kilobyteCost
	phases[len(phases)-1].Duration = otherCost + moving/time.Duration(min(e.Threads, g.Config.Processors)) + g.table.PageFaults()
	if g.Config.ArchivedBytes() > 0 {
		phases[0].Duration += archiveCost / time.Duration(e.Threads)
	}
	if !g.rules.ResetsMetadata {
		return phases
	}
	if idle {
		phases = phases[:2]
	}
	return append(phases, event.Phase{Name: event.ClearTables, Duration: otherCost + time.Duration(g.table.Committed())*youngRegionCost})
}

// staysInPlace reports whether a full collection leaves a region alone: that of a live humongous
// object, and perhaps one so nearly full of live objects that moving them gains little.
func (g *Collector) staysInPlace(r *region.Region, lastResort bool) bool {
	switch r.Kind {
	case region.Archive:
		return true
	case region.Humongous:
		return r.Survived > 0
	}
	ratio := g.Config.MarkSweepDeadRatio
	return g.rules.SkipsDenseRegions && !lastResort && ratio > 0 && r.Survived > g.table.Size*(100-ratio)/100 && r.Survived <= r.Used
}
