package shenandoah

import (
	"slices"
	"time"

	"heaptest/internal/collector/region"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

func (s *shenandoah) copyingTime(chosenBytes int64) time.Duration {
	c := s.cycle
	live := liveIn(c.chosen)
	objects := float64(live) * float64(c.live.Objects) / float64(max(c.live.Bytes, live, 1))
	return s.toil(chosenBytes, rootsCost+time.Duration(objects)*copyObjectCost+time.Duration(live/jdk.K)*copyKilobyteCost)
}

// change does some work that empties regions or promotes them, and reports it if the program is running.
func (s *shenandoah) change(emptied []*region.Region, work func(*event.Relocation)) {
	done := &event.Relocation{At: s.Now(), ID: s.lastID, Before: s.Usage()}
	if !s.cycle.concurrent {
		work(done)
		return
	}
	for _, first := range emptied {
		for _, r := range s.table.Run(first) {
			done.Emptied = append(done.Emptied, r.Index)
		}
	}
	s.Runtime.Emit(&event.RelocationStart{At: s.Now(), ID: s.lastID})
	work(done)
	done.After = s.Usage()
	s.Runtime.Emit(done)
}

// evacuate copies the chosen regions' live objects into the reserve, and then into any free region.
func (s *shenandoah) evacuate() {
	c := s.cycle
	s.change(c.chosen, func(done *event.Relocation) {
		s.store.Relocate(c.chosen, func(from *region.Region, ref heap.Ref, charge int64) *region.Region {
			target := s.place(from, ref, charge)
			if target == nil {
				c.stranded = max(charge, 1)
				return from
			}
			s.table.Charge(target, charge)
			done.Moved.Add(charge)
			return target
		}, func(r *region.Region) { r.Garbage = r.Used })
		done.Promoted = c.promotedByCopy
		s.promoteInPlace(done)
	})
}

// place is the region for an object's copy, or nil if there is none.
func (s *shenandoah) place(from *region.Region, ref heap.Ref, charge int64) *region.Region {
	c, g, kind := s.cycle, s.generations, region.Old
	if g != nil {
		if isOld(from) {
			return s.placeInOld(charge)
		}
		if c.kind != event.Full && s.Heap.Age(ref) > g.census.threshold { // the header counts this marking too
			if target := s.promote(charge); target != nil {
				return target
			}
		}
		kind = region.Survivor
	}
	if c.target == nil || s.table.Left(c.target) < charge {
		if s.unassigned() <= 0 {
			return nil
		}
		c.target, s.reserve = s.takeRegion(kind, true), max(s.reserve-1, 0)
	}
	return c.target
}

// releaseReserve lets the program have what evacuation has not used.
func (s *shenandoah) releaseReserve() time.Duration {
	if s.cycle.concurrent {
		s.reckon(event.ReserveReleased, float64(int64(s.reserve)*s.table.Size))
		s.reserve = 0
	}
	return smallCost / 2
}

// freeRegions frees regions in which nothing is alive.
func (s *shenandoah) freeRegions(regions []*region.Region) {
	if len(regions) == 0 {
		return
	}
	s.change(regions, func(*event.Relocation) {
		for _, r := range regions {
			r.Evacuating = true
		}
		if slices.ContainsFunc(regions, isOld) {
			s.store.DropOld(func(r *region.Region) bool { return r.Evacuating })
		}
		for _, r := range regions {
			s.cycle.freed.Add(s.usedBy(r))
			s.release(r)
		}
	})
}

func (s *shenandoah) freeDead() {
	s.freeRegions(s.cycle.dead)
	if s.generations == nil || len(s.cycle.chosen) == 0 {
		s.setReserve()
	}
	if s.cycle.concurrent {
		s.reportFree()
	}
}

func (s *shenandoah) freeChosen() {
	s.freeRegions(s.cycle.chosen)
	if s.generations == nil {
		s.setReserve()
		return
	}
	s.age()
	s.rebalance()
}
