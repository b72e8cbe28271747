package shenandoah

import (
	"cmp"
	"slices"
	"time"

	"heaptest/internal/collector"
	"heaptest/internal/collector/region"
	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// oldState is how far the collection of the old generation has come. Young cycles go on between its parts.
type oldState uint8

const (
	resting       oldState = iota
	bootstrapping          // the young cycle that starts the marking is yet to take its snapshot
	marking
	emptying // young cycles take the candidates along
	filling  // the dead objects of the other regions are to be covered, so that scanning a card never meets one
)

// oldGeneration is the state of that collection, and what decides when the next one starts.
type oldGeneration struct {
	state oldState
	// began is when the last old cycle did, and endedAt when one last ended.
	began, endedAt time.Duration
	// surveyed is the regions that the marking covers, live what it has found, and work how long it has yet to take.
	surveyed []*region.Region
	live     event.Amount
	work     time.Duration
	// candidates are to be emptied, emptiest first. unfilled is set while the other regions need filling.
	candidates []*region.Region
	unfilled   bool

	// marked is what was alive at the last marking, and growth the share by which it may grow until the next.
	marked int64
	growth float64
	grown  bool
	// heldBack is a trigger for a young cycle that came when the old one could not be interrupted.
	heldBack event.Reason
}

// learn takes what a marking found alive. The allowance for growth starts at a half, and halves each time.
func (o *oldGeneration) learn(live int64, config *jdk.Config) {
	o.marked, o.growth, o.grown = live, max(o.growth/2, config.ShenandoahMinOldGenGrowthPercent/100), false
	if live == 0 {
		o.marked, o.growth = config.Heap.Initial/16, 0.5
	}
}

func (o *oldGeneration) limit() int64 { return o.marked + int64(float64(o.marked)*o.growth) }

// noteProgress moves on once no candidate is left.
func (o *oldGeneration) noteProgress() {
	switch {
	case len(o.candidates) > 0:
		o.state = emptying
	case o.unfilled:
		o.state, o.grown = filling, false
	default:
		o.state, o.grown = resting, false
	}
}

func (s *shenandoah) oldGuaranteed() time.Duration {
	if old := &s.generations.old; old.state == resting && s.Config.ShenandoahGuaranteedOldGCInterval > 0 {
		return old.endedAt + milliseconds(s.Config.ShenandoahGuaranteedOldGCInterval)
	}
	return collector.Never - controlInterval
}

func (s *shenandoah) oldIsDue() (event.Reason, bool) {
	const patience = 50 // young cycles, for which the growth of a small old generation is ignored
	g, now, used := s.generations, s.Runtime.Now(), s.oldUsed()
	switch old := &g.old; {
	case old.state == marking:
		return because(event.MarkingUnfinished, used, s.Config.Heap.Max), true
	case old.state == filling:
		return because(event.FillingUnfinished, used, s.Config.Heap.Max), true
	case old.state != resting:
		return event.Reason{}, false
	case old.grown && used > old.limit() && (used >= s.table.Capacity()*s.Config.ShenandoahIgnoreOldGrowthBelowPercentage/100 || g.youngCycles >= patience):
		return because(event.OldOvergrown, used, old.marked), true
	}
	g.old.grown = false
	return because(event.OldGuaranteed, now-g.old.endedAt, milliseconds(s.Config.ShenandoahGuaranteedOldGCInterval)), now > s.oldGuaranteed()
}

// startOldCycle begins the old generation's collection with a young cycle, or takes it up again.
func (s *shenandoah) startOldCycle(reason event.Reason) {
	old := &s.generations.old
	c := s.newCycle(event.OldCycle, event.Heuristics)
	old.began = s.Runtime.Now()
	switch old.state {
	case marking:
		c.steps, c.pass = s.oldMarking(), event.OldPass
	case filling:
		c.steps, c.pass = []step{{stage: event.FillOld, begin: s.fillingTime, end: func() {
			old.unfilled = false
			old.noteProgress()
		}}}, event.OldPass
	default:
		old.state = bootstrapping
	}
	s.startCycle(c, reason)
}

func (s *shenandoah) fillingTime() time.Duration {
	return s.toil(0, time.Duration(s.generations.old.live.Objects+jdkObjects)*fillObjectCost)
}

// bootstrap starts the marking of the old generation from the roots and from all that is alive in the young one.
func (s *shenandoah) bootstrap() {
	old := &s.generations.old
	old.state, old.surveyed = marking, old.surveyed[:0]
	s.table.Each(func(r *region.Region) {
		if isOld(r) && !r.Continues {
			old.surveyed = append(old.surveyed, r)
		}
	})
	s.generations.oldFilling = nil
	old.live = s.surveyor.BeginOld(region.Marking{ClearSoft: true})
	old.work = collector.Tracing(old.live, markObjectCost) + 2*jdkObjects*markObjectCost
}

// oldMarking is the steps that finish it. They free only the regions with nothing alive.
func (s *shenandoah) oldMarking() []step {
	old := &s.generations.old
	return []step{
		{stage: event.Mark, begin: func() time.Duration {
			s.cycle.live, s.lookAt = old.live, max(old.began+milliseconds(s.Config.ShenandoahMinimumOldTimeMs), s.Runtime.Now()+controlInterval)
			return s.toil(0, old.work)
		}, end: func() { old.work = 0 }},
		{pause: event.MarkEnd, begin: s.finishOldMarking},
		{stage: event.ClearReferences, begin: s.reportReferences},
		brief(event.WeakRoots, rootsCost),
		{stage: event.FreeRegions, begin: func() time.Duration { return trivialCost }, end: s.afterOldMarking},
	}
}

// markingOld reports a cycle that a young one may interrupt.
func (s *shenandoah) markingOld() bool {
	return s.cycle != nil && s.cycle.pass == event.OldPass && s.thread.Stage == event.Mark
}

// lookDuringOldMarking lets a young cycle go first, if one is due.
func (s *shenandoah) lookDuringOldMarking() {
	reason, due := s.youngIsDue()
	if !due {
		s.lookAt = s.heuristics.nextLook(s.Runtime.Now())
		return
	}
	s.reckon(event.Preempted)
	s.cancelCycle()
	s.startCycle(s.newCycle(event.Young, event.Heuristics), reason)
}

func (s *shenandoah) finishOldMarking() time.Duration {
	c, old := s.cycle, &s.generations.old
	old.live, c.references = s.surveyor.FinishOld()
	s.sortOld(s.sort(old.surveyed).regular, false)
	return choiceCost
}

// sortOld follows a marking of the old generation. It picks the candidates among the regular regions that are alive:
// those with enough garbage, and a few more from the bottom up, to bring the generation closer together.
func (s *shenandoah) sortOld(regions []*region.Region, global bool) {
	g, size := s.generations, s.table.Size
	slices.SortStableFunc(regions, byLive)
	count := slices.IndexFunc(regions, func(r *region.Region) bool { return r.Live() > size-size*s.Config.ShenandoahOldGarbageThreshold/100 })
	if count < 0 {
		count = len(regions)
	}
	slices.SortFunc(regions[count:], func(a, b *region.Region) int { return cmp.Compare(a.Index, b.Index) })
	scattered := 0
	for ; scattered < len(regions)/8 && count < len(regions); scattered, count = scattered+1, count+1 {
		if span := regions[len(regions)-1].Index - regions[count].Index + 1; len(regions)-count >= 7*span/8 {
			break
		}
	}
	var dead, deadRegions, garbage, free int64
	humongous := s.table.Used(region.Humongous)
	for _, r := range s.cycle.dead {
		if isOld(r) {
			dead, deadRegions = dead+s.usedBy(r), deadRegions+1
		}
		if r.Kind == region.Humongous {
			humongous -= s.usedBy(r)
		}
	}
	for _, r := range regions[:count] {
		garbage, free = garbage+r.Garbage, free+s.table.Left(r)
	}
	s.reckon(event.OldChoice, float64(dead+garbage), float64(free), float64(count), float64(dead), float64(deadRegions), float64(scattered), float64(len(regions)-count))

	g.old.candidates, g.old.unfilled, g.youngCycles = regions[:count], count < len(regions) && !global, 0
	slices.SortStableFunc(g.old.candidates, byLive)
	g.old.noteProgress()
	g.old.endedAt = s.Runtime.Now()
	g.old.learn(liveIn(regions)+humongous, s.Config)
}

// afterOldMarking frees the dead regions, and makes room for emptying the candidates, if the young generation can spare it.
func (s *shenandoah) afterOldMarking() {
	s.freeRegions(s.cycle.dead)
	regions, met := s.imbalance(), 0.0
	if regions <= 0 || s.youngCapacity()-int64(regions)*s.table.Size >= s.Config.Heap.Young.Min {
		s.transfer(regions)
		met = 1
	}
	s.reckon(event.Balanced, float64(regions), met, float64(s.oldFree()), float64(s.free()))
	if reason, due := s.isDue(); due {
		s.generations.old.heldBack = reason
	}
}

// abandonOld is for a collection of the whole heap, which finds out for itself what is alive in the old generation.
func (s *shenandoah) abandonOld() {
	if old := &s.generations.old; old.state != resting {
		s.reckon(event.OldAbandoned)
		s.surveyor.Abandon()
		old.state, old.candidates = resting, nil
	}
}
