package shenandoah

import (
	"time"

	"heaptest/internal/collector/region"
	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// handleFailure stops the program to make room for a request. It reports whether that took a full collection.
func (s *shenandoah) handleFailure(request heap.Request, forBuffer bool) (full bool) {
	bytes, buffer, point := request.Charge, 0.0, event.OutsideCycle
	if forBuffer {
		bytes, buffer = s.table.Size, 1
	}
	if s.cycle != nil && s.cycle.pass == event.OldPass && s.generations.old.state != marking {
		for s.cycle != nil { // what is left of it is brief, and cannot be cancelled
			s.Step()
		}
		return false
	}
	if s.cycle != nil {
		point = s.cycle.point
	}
	s.reckon(event.RequestFailed, float64(bytes), buffer, float64(point))
	c, h := s.cancelCycle(), &s.heuristics
	if !s.Config.ShenandoahDegeneratedGC || h.degenerated > s.Config.ShenandoahFullGCThreshold || s.generations != nil && bytes > s.table.Size {
		var reasons []event.Reason
		if h.degenerated > s.Config.ShenandoahFullGCThreshold {
			reasons = append(reasons, because(event.DegeneratedOften, h.degenerated, s.Config.ShenandoahFullGCThreshold))
		}
		s.collectFull(event.AllocationFailure, &request, reasons...)
		return true
	}
	if point == event.OutsideCycle && s.generations != nil {
		c = s.newCycle(event.Young, event.AllocationFailure)
	} else if point == event.OutsideCycle {
		s.surveyor.Abandon()
		c = s.newCycle(event.Full, event.AllocationFailure)
	}
	return s.degenerate(c, &request, because(event.Outrun, bytes, s.free()))
}

func (s *shenandoah) failEvacuation() {
	s.CloseWindow()
	s.reckon(event.EvacuationFailed, float64(s.cycle.stranded))
	s.degenerate(s.cancelCycle(), nil)
	s.OpenWindow()
}

func (s *shenandoah) stop(kind event.Kind, cause event.Cause, request *heap.Request, reasons []event.Reason) *event.Collection {
	s.heuristics.noteStart(s.Runtime.Now())
	s.reportFree()
	e := s.Begin(kind, cause, request, s.Usage())
	e.Reasons, e.Threads, s.lastID = reasons, int(s.Config.ParallelGCThreads), e.ID
	return e
}

func (s *shenandoah) resume(e *event.Collection) {
	if s.generations != nil {
		s.reportGenerations()
	}
	s.End(e, s.Usage())
	s.Resume(e.Time)
	s.heuristics.endedAt = s.Runtime.Now()
	s.rest()
}

// degenerate runs what is left of a cycle with the program stopped, and goes on to a full collection if that does not do.
func (s *shenandoah) degenerate(c *cycle, request *heap.Request, reasons ...event.Reason) (full bool) {
	e := s.stop(event.Degenerated, event.AllocationFailure, request, reasons)
	s.cycle, c.concurrent = c, false
	for len(c.steps) > 0 && c.stranded == 0 {
		next, long := c.steps[0], max(c.ends-e.Time, 0)
		if c.ends == 0 {
			long = next.begin()
		}
		if phase, counts := phases[next.stage]; counts {
			s.Spend(e, event.Phase{Name: phase, Duration: long})
		}
		s.endStep()
	}
	s.cycle, e.References = nil, c.references
	s.Spend(e, event.Phase{Name: event.OtherWork, Duration: 2 * rootsCost})
	switch {
	case c.stranded > 0:
		e.Because(event.NowhereToCopy, c.stranded, s.free())
	case s.madeProgress(e) || s.getsAnotherTry():
		s.heuristics.noteDegenerated()
		s.resume(e)
		return false
	default:
		e.Because(event.NoProgress, s.free(), s.youngCapacity()/100)
	}
	s.reckon(event.Upgraded)
	e.Kind = event.Full
	s.compact(e)
	s.heuristics.noteDegenerated()
	s.resume(e)
	return true
}

// getsAnotherTry spares a young generation the full collection once, since the next cycle may promote what this one could not.
func (s *shenandoah) getsAnotherTry() bool {
	if s.generations == nil {
		return false
	}
	s.generations.setbacks++
	return s.generations.setbacks < 2
}

// phases is the stages that take time in a degenerated collection.
var phases = map[event.Stage]event.PhaseName{event.Mark: event.FinishMarking, event.Relocate: event.Evacuate, event.UpdateReferences: event.FinishEvacuation}

// madeProgress reports whether a collection has left the program 1% of the heap, and freed a region's worth.
func (s *shenandoah) madeProgress(e *event.Collection) bool {
	s.resumeFilling()
	free, least := s.free(), s.youngCapacity()/100
	s.reckon(event.FreeProgress, float64(free), float64(least))
	s.progressing = free >= least
	if s.progressing {
		freed := max(e.Before.Used-s.table.AllUsed(), 0)
		s.reckon(event.UsedProgress, float64(freed), float64(s.table.Size))
		s.progressing = freed >= s.table.Size
	}
	s.cramped = s.cramped && !s.progressing
	if s.progressing && s.generations != nil {
		s.generations.setbacks = 0
	}
	return s.progressing
}

func (s *shenandoah) collectFull(cause event.Cause, request *heap.Request, reasons ...event.Reason) {
	e := s.stop(event.Full, cause, request, reasons)
	s.compact(e)
	if s.generations == nil {
		s.heuristics.noteFull()
	}
	s.heuristics.degenerated = 0
	s.resume(e)
}

// compact marks the whole heap, and slides all that is alive to its bottom, humongous objects too. All of it is old then.
func (s *shenandoah) compact(e *event.Collection) {
	s.buffers.Retire()
	s.filling, s.heuristics.allocatedAtStart = nil, s.allocated
	if s.generations != nil {
		s.abandonOld()
	}
	s.surveyor.Abandon()
	s.marker.MarkAll(e, true)
	s.store.CompactBy(region.Packing{MovesRuns: true}, e, s.marker, func(r *region.Region) bool {
		s.emptiedAt[r.Index] = e.Time
		stays := isHumongous(r) && r.Survived > 0
		if stays {
			s.table.Retag(r, region.Humongous)
		}
		return stays
	})
	s.Runtime.UnloadClasses()
	if s.generations != nil {
		s.startOver()
	}
	s.setReserve()
	s.cramped = s.generations == nil && e.Before.Used-s.table.AllUsed() < s.table.Size
	objects := time.Duration(e.Compaction.Live.Objects + jdkObjects)
	share := func(work time.Duration) time.Duration {
		return work * 10 / time.Duration(2+8*min(e.Threads, s.Config.Processors))
	}
	s.Spend(e,
		event.Phase{Name: event.MarkLive, Duration: share(objects * markObjectCost)},
		event.Phase{Name: event.PlanMoves, Duration: share(objects * markObjectCost / 2)},
		event.Phase{Name: event.AdjustPointers, Duration: share(objects * updateObjectCost * 3 / 2)},
		event.Phase{Name: event.MoveObjects, Duration: share(time.Duration(e.Compaction.Moved.Bytes>>10)*copyKilobyteCost) + s.table.PageFaults()})
	s.madeProgress(e)
}

// startOver follows a full collection, which has left the young generation empty.
func (s *shenandoah) startOver() {
	g := s.generations
	clear(g.ages)
	s.transfer(-g.oldRoom)
	g.oldFilling, g.ripening, g.youngCycles, g.setbacks, g.old.endedAt = nil, 0, 0, 0, s.Runtime.Now()
	s.table.Each(func(r *region.Region) {
		if r.Kind == region.Old {
			g.oldFilling = r
		}
	})
	g.old.learn(s.oldUsed(), s.Config)
}
