package g1

import (
	"slices"
	"time"

	"heaptest/internal/collector/region"

	"heaptest/internal/event"
)

// markingDue reports whether the old generation, with so many more bytes, is full enough to be marked.
// The threshold goes by the size that the policy was last told, which at first leaves out the archive regions.
func (g *Collector) markingDue(occasion string, more int64) (event.Reason, bool) {
	occupied, threshold := g.table.Bytes(region.Old, region.Humongous, region.Archive), g.occupancy.threshold(int64(g.policy.regions)*g.table.Size)
	if occupied+more <= threshold || g.cycle.Running() || g.phase == beforeMixed && g.rules.FinishesMixedPhase {
		return event.Reason{}, false
	}
	step := event.MarkingAsked
	if g.phase != youngOnly {
		step = event.MarkingNotAsked
	}
	g.noteOn(occasion, step, float64(occupied), float64(more), float64(threshold), percentOf(threshold, g.table.Capacity()))
	return because(event.OccupancyReached, occupied+more, threshold), g.phase == youngOnly
}

// askForMarking has the next pause start a marking, if one is due.
func (g *Collector) askForMarking(occasion string) {
	if reason, due := g.markingDue(occasion, 0); due {
		g.markingWanted = &reason
	}
}

// decideOnMarking returns why this pause starts a marking, or nil.
func (g *Collector) decideOnMarking(cause event.Cause) *event.Reason {
	reason := g.markingWanted
	switch cutsIn := g.rules.FinishesMixedPhase && g.phase != youngOnly; {
	case reason == nil:
		return nil
	case g.cycle.Running() || cutsIn && cause != event.SystemGC:
		g.note(event.MarkingPutOff)
		return nil
	case cutsIn:
		g.note(event.MarkingCutsIn)
	default:
		g.note(event.MarkingBegins)
	}
	g.markingWanted, g.phase = nil, youngOnly
	g.candidates.abandon()
	return reason
}

// startCycle follows the pause that emptied eden.
func (g *Collector) startCycle(reason event.Reason, undone bool) {
	g.starting = true
	if undone {
		g.cycle.Wake(wakeCost, reason, true, g.reset)
		return
	}
	if !g.rules.SnapshotBeforeCopying {
		g.store.FixSnapshot()
	}
	g.markingBegan = g.ran()
	cost := rootScanCost + visiting(g.store.BeginMarking(g.marker, g.unloadsConcurrently()), rootObjectCost)
	g.cycle.Wake(wakeCost, reason, false, func() {
		g.cycle.Enter(event.ScanRootRegions)
		g.cycle.Busy(cost, g.startMarking)
	})
}

func (g *Collector) unloadsConcurrently() bool {
	return g.Config.ClassUnloading && g.Config.ClassUnloadingWithConcurrentMark
}

// awaitRootScan holds a pause back until the survivors have been scanned, as it would move them.
func (g *Collector) awaitRootScan() {
	for g.starting {
		g.cycle.Step()
	}
}

func (g *Collector) leaveStage(end event.StageEnd) {
	end.Usage = g.Usage()
	g.cycle.Leave(end)
}

func (g *Collector) startMarking() {
	g.starting = false
	g.leaveStage(event.StageEnd{})
	g.cycle.Enter(event.Mark)
	cost := markStartCost + time.Duration(g.table.Bytes(region.Old)>>20)*bitmapCost
	if len(g.Config.ArchiveRegions()) > 0 {
		cost += archiveCost
	}
	g.cycle.Busy(cost, g.mark)
}

// drainOverwritten marks the objects that the program has let go of since the snapshot.
func (g *Collector) drainOverwritten() {
	for _, ref := range g.Heap.Overwritten {
		g.marker.Mark(ref)
	}
	g.Heap.Overwritten = g.Heap.Overwritten[:0]
}

func (g *Collector) mark() {
	g.drainOverwritten()
	before := g.marker.Live
	_, done := g.marker.Slice()
	marked := event.Amount{Objects: g.marker.Live.Objects - before.Objects, Bytes: g.marker.Live.Bytes - before.Bytes}
	took := visiting(marked, markCost)
	if !g.rules.RebuildsRememberedSets { // it counts the live cards as it goes
		took += visiting(marked, 0) * 3 / 2
	}
	took /= time.Duration(max(1, min(g.Config.ConcGCThreads, int64(g.Config.Processors))))
	if !done {
		g.cycle.Busy(took, g.mark)
		return
	}
	g.cycle.Busy(took, func() {
		g.leaveStage(event.StageEnd{Marked: g.marker.Live})
		if !g.rules.Precleans {
			g.cycle.Idle(wakeCost, g.remark)
			return
		}
		g.stage(event.Preclean, precleanCost, g.later(g.remark))
	})
}

// stage runs a stage that only takes time.
func (g *Collector) stage(stage event.Stage, cost time.Duration, next func()) {
	g.cycle.Enter(stage)
	g.cycle.Busy(cost, func() {
		g.leaveStage(event.StageEnd{})
		next()
	})
}

// later is a step that runs one of the cycle's pauses, once that has been asked for.
func (g *Collector) later(pause func()) func() {
	return func() { g.cycle.Idle(handBackCost, pause) }
}

// cyclePause stops the program for a part of the cycle.
func (g *Collector) cyclePause(kind event.Kind, work func(*event.Collection, *event.RegionPause)) {
	g.closeWindow()
	defer g.openWindow()
	e := g.cycle.BeginPause(kind, "", g.Usage())
	detail := g.begin(e, nil)
	work(e, detail)
	g.end(e, detail, true)
}

// remark ends the marking. The roots need no second look: all that they
// lead to was in the snapshot, or is newer than it.
func (g *Collector) remark() {
	g.cyclePause(event.Remark, func(e *event.Collection, detail *event.RegionPause) {
		m := g.marker
		g.drainOverwritten()
		g.Heap.SnapshotEnd = 0
		m.Drain()
		e.References = m.References.Process(m)
		m.ClearWeakRoots()
		m.References.Deliver()
		g.store.CountGarbage(m)

		dropped := e.References.Soft + e.References.Weak + e.References.Final + e.References.Phantom
		g.Spend(e, event.Phase{Name: event.FinishMarking, Duration: remarkCost / 5},
			event.Phase{Name: event.ProcessReferences, Duration: remarkCost/10 + time.Duration(dropped)*referenceCost})
		if g.unloadsConcurrently() {
			g.Spend(e, event.Phase{Name: event.UnloadClasses, Duration: remarkCost * 7 / 10})
			g.Runtime.UnloadClasses()
		}
		if g.rules.FreesAtRemark {
			g.freeDeadRegions(detail)
		}
		if g.rules.RebuildsRememberedSets {
			g.table.Each(func(r *region.Region) { r.Sparse = r.Kind == region.Old && g.candidates.sparse(r) })
		}
		if g.rules.ResizesAtRemark {
			e.Collected = g.Usage()
			g.resizeAfterMarking(nil)
		}
	})
	if !g.rules.RebuildsRememberedSets {
		g.cycle.Idle(wakeCost, g.cleanup)
		return
	}
	cost := rebuildStartCost + visiting(g.marker.Live, rebuildCost)*3/2
	g.cycle.Idle(handBackCost, func() { g.stage(event.RebuildSets, cost, g.later(g.cleanup)) })
}

// freeDeadRegions frees the old regions and humongous objects in which nothing is alive.
func (g *Collector) freeDeadRegions(detail *event.RegionPause) {
	dead := func(r *region.Region) bool { return r.Garbage > 0 && r.Live() == 0 }
	g.store.DropOld(dead)
	free := g.table.Count(region.Free)
	g.table.Each(func(r *region.Region) {
		if !dead(r) {
			return
		}
		if r.Kind == region.Old {
			detail.EmptiedOld++
		} else {
			detail.HumongousDead.Add(g.table.SizeOf(r))
		}
		g.table.Release(r)
		if r == g.tenured.Filling {
			g.tenured.Filling = nil
		}
	})
	if freed := g.table.Count(region.Free) - free; freed > 0 {
		g.note(event.RegionsReclaimed, float64(freed))
	}
}

// cleanup chooses the regions for the mixed pauses, and builds their remembered sets.
func (g *Collector) cleanup() {
	freed := false
	g.cyclePause(event.Cleanup, func(e *event.Collection, detail *event.RegionPause) {
		cost := time.Duration(g.table.Committed()) * perRegionCost
		if !g.rules.FreesAtRemark {
			cost += countCost
			g.freeDeadRegions(detail)
			freed = detail.EmptiedOld > 0 || detail.HumongousDead.Objects > 0
		}
		if g.chooseCandidates() {
			cost += rankCost
		}
		g.Spend(e, event.Phase{Name: event.ChooseRegions, Duration: cost})
		if !g.rules.SkipsEmptyMixedPhase || g.candidates.decide(g.table.Capacity(), true) {
			g.phase = beforeMixed
		} else {
			g.candidates.abandon()
		}
	})
	if freed {
		g.stage(event.FreeRegions, precleanCost, g.reset)
	} else {
		g.cycle.Idle(handBackCost, g.reset)
	}
}

// chooseCandidates reports whether there were any to rank.
func (g *Collector) chooseCandidates() bool {
	var sparse, arrays []*region.Region
	g.table.Each(func(r *region.Region) {
		if r.Kind == region.Old && r != g.tenured.Filling && g.candidates.sparse(r) && (r.Sparse || !g.rules.RebuildsRememberedSets) {
			sparse = append(sparse, r)
		} else if g.reclaimsEagerly(r) && !r.Remembered.Tracked {
			arrays = append(arrays, r)
		}
	})
	if len(sparse) == 0 && (len(arrays) > 0 || g.tenured.Filling != nil && g.tenured.Filling.Sparse) {
		g.note(event.NoneGrouped) // though some sets were rebuilt
	}
	g.candidates.choose(sparse, g.table.Capacity())
	tracked := slices.Concat(arrays, g.candidates.regions)
	if len(tracked) == 0 {
		return len(sparse) > 0
	}
	for _, r := range tracked {
		r.Remembered.Tracked = true
	}
	g.store.RebuildRememberedSets()
	for _, r := range arrays {
		if r.Remembered.Tidy() > g.eagerReclaimCards() {
			r.Remembered = region.RememberedSet{}
		}
	}
	return true
}

func (g *Collector) reset() {
	g.starting = false
	g.stage(event.Reset, time.Duration(g.table.Capacity()>>20)*resetCost, func() { g.cycle.End(false) })
}

// abortCycle makes way for a full collection. The background thread only learns of it when it next runs.
func (g *Collector) abortCycle() {
	g.store.AbandonMarking(g.marker)
	if !g.cycle.Running() {
		return
	}
	g.cycle.Idle(0, func() {
		if g.cycle.Stage != "" {
			g.leaveStage(event.StageEnd{Aborted: true})
		}
		g.cycle.End(true)
	})
}
