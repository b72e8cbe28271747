package shenandoah

import (
	"heaptest/internal/collector/region"
	"heaptest/internal/event"
)

// Copies take more room than their originals, by these factors.
const (
	copyWaste    = 1.2
	oldCopyWaste = 1.4
)

// generations is what the generational mode adds. A generation is not a place but a share of the
// regions: the old one has those that hold its objects and a few free ones, and the young one all others.
type generations struct {
	// oldRoom is the free regions that belong to the old generation, and oldFilling the one that it copies to.
	oldRoom    int
	oldFilling *region.Region

	ages   []int // of the young regions, by index
	census census
	// ripening is the live bytes that the next cycle is expected to promote by copying.
	ripening int64
	// youngCycles have run since the old generation was last marked, and setbacks is the degenerated ones in a row that freed too little.
	youngCycles, setbacks int64

	old oldGeneration
}

func (s *shenandoah) newGenerations() *generations {
	g := &generations{ages: make([]int, s.table.Reserved()), census: newCensus(s.Config)}
	g.oldRoom = s.table.Reserved() - int(s.Config.Heap.Young.Max/s.table.Size)
	g.old.learn(0, s.Config)
	return g
}

// isOld holds for every region where there are no generations.
func isOld(r *region.Region) bool { return r.Kind == region.Old || r.Kind == region.Humongous }

func isHumongous(r *region.Region) bool { return r.Span > 0 || r.Continues }

func (s *shenandoah) youngUsed() int64 {
	return s.table.Used(region.Eden) + s.table.Used(region.Survivor)
}

func (s *shenandoah) oldCapacity() int64 {
	return s.table.Bytes(region.Old, region.Humongous) + int64(s.generations.oldRoom)*s.table.Size
}

func (s *shenandoah) youngCapacity() int64 {
	if s.generations == nil {
		return s.Config.Heap.Max
	}
	return s.Config.Heap.Max - s.oldCapacity()
}

// oldFree is what the old generation can copy to without taking regions from the young one.
func (s *shenandoah) oldFree() int64 {
	g := s.generations
	if g.oldFilling == nil {
		return int64(g.oldRoom) * s.table.Size
	}
	return int64(g.oldRoom)*s.table.Size + s.table.Left(g.oldFilling)
}

// oldLimit is the most that one cycle may copy into the old generation.
func (s *shenandoah) oldLimit() int64 {
	ratio := s.Config.ShenandoahOldEvacRatioPercent
	if ratio == 100 {
		return s.Config.Heap.Max
	}
	return s.youngCapacity() * s.Config.ShenandoahEvacReserve / 100 * ratio / (100 - ratio)
}

// transfer gives the old generation so many of the young one's free regions, or takes them back if that is negative.
func (s *shenandoah) transfer(regions int) {
	s.generations.oldRoom += regions
	switch {
	case regions > 0:
		s.reckon(event.Transferred, float64(regions), float64(s.oldCapacity()))
	case regions < 0:
		s.reckon(event.Transferred, float64(regions), float64(s.youngCapacity()))
	}
}

// imbalance is the regions that the old generation lacks for what the next cycle will copy into it, or has too many.
// It gets none that would bring that cycle on at once.
func (s *shenandoah) imbalance() int {
	g, size := s.generations, s.table.Size
	needed := int64(float64(g.ripening) * copyWaste)
	if len(g.old.candidates) > 0 {
		needed += int64(float64(liveIn(g.old.candidates))*oldCopyWaste) + s.oldFree() - int64(g.oldRoom)*size
	}
	lacking := min(needed, s.oldLimit()) - s.oldFree()
	if lacking <= 0 {
		return max(int(lacking/size), -g.oldRoom)
	}
	runway := s.heuristics.runway(s.youngCapacity()-s.youngUsed(), s.youngCapacity())
	return min(s.table.RegionsFor(lacking), int(runway/size), s.table.Available()-g.oldRoom)
}

// rebalance follows a cycle that has copied objects.
func (s *shenandoah) rebalance() {
	s.transfer(s.imbalance())
	s.setReserve()
	s.generations.old.grown = s.generations.old.grown || s.oldUsed() > s.generations.old.limit()
}

// oldUsed counts the ends of humongous regions too.
func (s *shenandoah) oldUsed() int64 {
	return s.table.Used(region.Old) + s.table.Bytes(region.Humongous)
}

func liveIn(regions []*region.Region) (live int64) {
	for _, r := range regions {
		live += r.Live()
	}
	return live
}

func (s *shenandoah) tenured(r *region.Region) bool {
	return !isOld(r) && s.generations.ages[r.Index] >= s.generations.census.threshold
}

// age makes the young regions that a cycle has left alone a year older.
func (s *shenandoah) age() {
	for _, r := range s.cycle.kept {
		if !isOld(r) {
			s.generations.ages[r.Index]++
			s.table.Retag(r, region.Survivor)
		}
	}
}

// promoteInPlace hands regions to the old generation as they are.
func (s *shenandoah) promoteInPlace(done *event.Relocation) {
	for _, r := range s.cycle.promoted {
		done.Promoted += r.Survived
		if isHumongous(r) {
			s.table.Retag(r, region.Humongous)
		} else {
			s.table.Retag(r, region.Old)
		}
		s.reckon(event.PromotedInPlace, float64(max(r.Span, 1)), float64(s.oldCapacity()))
	}
	s.cycle.promoted = nil
}

// placeInOld finds the region for a copy in the old generation, or nil.
func (s *shenandoah) placeInOld(charge int64) *region.Region {
	g := s.generations
	if g.oldFilling == nil || s.table.Left(g.oldFilling) < charge {
		if s.table.Available() == 0 {
			return nil
		}
		if g.oldRoom == 0 {
			s.transfer(1)
		}
		g.oldFilling, g.oldRoom = s.takeRegion(region.Old, true), g.oldRoom-1
	}
	return g.oldFilling
}

// promote finds the region for a young object that is old enough, or nil if the cycle's allowance is spent.
func (s *shenandoah) promote(charge int64) *region.Region {
	const reported = 4 // in each cycle
	c := s.cycle
	if c.promotedByCopy+charge <= c.allowance {
		if target := s.placeInOld(charge); target != nil {
			c.promotedByCopy += charge
			return target
		}
	}
	c.refusals++
	if c.refusals <= reported {
		s.reckon(event.PromotionRefused, float64(charge), float64(c.allowance), float64(c.promotedByCopy),
			float64(s.oldCapacity()), float64(s.oldUsed()), float64(s.generations.oldRoom))
	}
	return nil
}

func (s *shenandoah) reportGenerations() {
	t := s.table
	s.reckon(event.GenerationSizes,
		float64(s.youngUsed()), float64(t.Bytes(region.Eden, region.Survivor)), float64(s.youngCapacity()), float64(s.free()),
		float64(t.Used(region.Old)+t.Used(region.Humongous)), float64(t.Bytes(region.Old, region.Humongous)), float64(s.oldCapacity()), float64(s.oldFree()))
}

// lookAtGenerations is look's choice between an old cycle and a young one.
func (s *shenandoah) lookAtGenerations() {
	g := s.generations
	if reason, due := s.oldIsDue(); due {
		g.old.heldBack = event.Reason{}
		s.startOldCycle(reason)
		return
	}
	reason, due := g.old.heldBack, g.old.heldBack != event.Reason{}
	g.old.heldBack = event.Reason{}
	if due {
		s.reckon(event.TriggerHeldBack)
	} else {
		reason, due = s.youngIsDue()
	}
	if due {
		s.startCycle(s.newCycle(event.Young, event.Heuristics), reason)
		return
	}
	s.lookAt = min(s.heuristics.nextLook(s.Runtime.Now()), s.oldGuaranteed()+controlInterval)
}

// youngIsDue adds to the usual triggers one that hurries the emptying of old regions along.
func (s *shenandoah) youngIsDue() (event.Reason, bool) {
	g := s.generations
	if reason, due := s.isDue(); due {
		return reason, true
	}
	waiting := int64(len(g.old.candidates))
	return because(event.OldRegionsWait, waiting, s.Config.ShenandoahExpediteMixedThreshold), waiting > s.Config.ShenandoahExpediteMixedThreshold
}
