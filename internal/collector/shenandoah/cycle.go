package shenandoah

import (
	"slices"
	"time"

	"heaptest/internal/collector/region"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// What Shenandoah's work takes, fitted to the logs of JDKs 17 and 25 on an idle host with two processors.
const (
	controlInterval = 1080 * time.Microsecond // between two looks of the control thread
	wakeCost        = 60 * time.Microsecond   // until a pause that it asks for begins
	pauseCost       = 12 * time.Microsecond
	choiceCost      = 60 * time.Microsecond
	rootsCost       = 150 * time.Microsecond
	smallCost       = 70 * time.Microsecond
	trivialCost     = 12 * time.Microsecond

	markObjectCost   = 30 * time.Nanosecond
	updateObjectCost = 15 * time.Nanosecond
	copyObjectCost   = 22 * time.Nanosecond
	copyKilobyteCost = 110 * time.Nanosecond
	// jdkObjects is how many more the JDK's objects are than the pieces that stand for them.
	jdkObjects = 16_000
)

// cycle is the state of a cycle. It is a list of steps, so that a degenerated collection can run the rest of them at once.
type cycle struct {
	cause      event.Cause
	served     []request
	began      time.Duration
	before     event.Usage
	concurrent bool
	clearSoft  bool

	steps []step // the first is under way
	ends  time.Duration
	point event.DegeneratedPoint

	live       event.Amount
	references event.References
	// surveyed is the regions that the marking covers, until they are found dead, or chosen, or left alone.
	surveyed, dead, chosen []*region.Region
	stranded               int64 // the size of an object that found no region to move to
	freed                  event.Amount
}

// step is a stage or a pause. begin runs as it starts, and gives its length; end runs after it.
type step struct {
	stage event.Stage
	pause event.Kind
	begin func() time.Duration
	end   func()
}

func brief(stage event.Stage, length time.Duration) step {
	return step{stage: stage, begin: func() time.Duration { return length }}
}

func (s *shenandoah) newCycle(cause event.Cause, concurrent bool) *cycle {
	c := &cycle{cause: cause, began: s.Runtime.Now(), before: s.Usage(), concurrent: concurrent}
	c.clearSoft = cause == event.SystemGC || cause == event.AllocationFailure || s.Config.ShenandoahAlwaysClearSoftRefs
	c.steps = []step{
		{stage: event.Reset, begin: s.reset},
		{pause: event.MarkStart, begin: s.startMarking, end: s.snapshot},
		brief(event.MarkRoots, rootsCost),
		{stage: event.Mark, begin: func() time.Duration {
			return s.toil(c.live.Bytes, time.Duration(c.live.Objects+jdkObjects)*markObjectCost)
		}},
		{pause: event.MarkEnd, begin: s.choose},
	}
	return c
}

func (s *shenandoah) startCycle(cause event.Cause, reason event.Reason, served []request) {
	s.cycle = s.newCycle(cause, true)
	s.cycle.served = served
	s.pacer.stop()
	s.heuristics.noteStart(s.Runtime.Now())
	s.thread.Open(event.CycleStart{Kind: event.Full, Cause: cause, Reason: reason, Threads: int(s.Config.ConcGCThreads)})
	s.lastID = s.thread.ID
	s.reportFree()
	s.advance()
}

// advance starts the next step.
func (s *shenandoah) advance() {
	c := s.cycle
	if len(c.steps) == 0 {
		s.finishCycle()
		return
	}
	next := c.steps[0]
	if next.pause != "" {
		s.thread.Idle(wakeCost, func() {
			s.CloseWindow()
			s.thread.BriefPause(next.pause, c.cause, s.Usage(), next.begin)
			s.endStep()
			s.OpenWindow()
			s.advance()
		})
		return
	}
	s.thread.Enter(next.stage)
	length := next.begin()
	c.ends = s.Runtime.Now() + length
	s.thread.Busy(length, func() {
		s.endStep()
		end := event.StageEnd{Usage: s.Usage(), Freed: c.freed}
		c.freed = event.Amount{}
		if next.stage == event.Mark {
			end.Marked = c.live
		}
		s.thread.Leave(end)
		if c.stranded > 0 {
			s.failEvacuation()
		} else {
			s.advance()
		}
	})
}

func (s *shenandoah) endStep() {
	c := s.cycle
	done := c.steps[0]
	c.steps, c.ends = c.steps[1:], 0
	if done.end != nil {
		done.end()
	}
}

// toil is how long some work takes the cycle's threads. Meanwhile it pays so many bytes to the pacer.
func (s *shenandoah) toil(bytes int64, work time.Duration) time.Duration {
	threads := s.Config.ParallelGCThreads
	if s.cycle.concurrent {
		threads = s.Config.ConcGCThreads
	}
	long := work * 10 / time.Duration(2+8*min(threads, int64(s.Config.Processors)))
	s.pacer.work, s.pacer.start, s.pacer.long = float64(bytes), s.Runtime.Now(), long
	return long
}

func (s *shenandoah) reset() time.Duration {
	if s.Config.ShenandoahPacing && s.cycle.concurrent {
		s.reckon(event.PaceReset, float64(s.Config.Heap.Max))
	}
	return trivialCost + time.Duration(s.table.Capacity()/jdk.M)*300*time.Nanosecond
}

func (s *shenandoah) startMarking() time.Duration {
	if s.cycle.concurrent {
		s.restartPacer(event.PaceMarking, s.heuristics.expectedLive(), 1)
	}
	return pauseCost
}

// snapshot finds out what is alive in each region. The one being filled goes on, and is left alone.
func (s *shenandoah) snapshot() {
	c := s.cycle
	s.buffers.Retire()
	s.buffers.Resize()
	s.heuristics.allocatedAtStart = s.allocated
	if s.filling != nil && (s.table.Left(s.filling) < s.Config.MinTLABSize || !c.concurrent) {
		s.filling = nil
	}
	s.surveyor.Young()
	c.live, c.references = s.surveyor.Old(c.clearSoft)
	c.point, s.heuristics.live = event.InMarking, c.live.Bytes
	s.table.Each(func(r *region.Region) {
		if r.Kind != region.Free && !r.Continues && r != s.filling {
			c.surveyed = append(c.surveyed, r)
		}
	})
	s.store.Expect(s.free(), 0)
}

// choose ends the marking: it sorts the regions, and plans the rest of the cycle.
func (s *shenandoah) choose() time.Duration {
	c, t := s.cycle, s.table
	var candidates []*region.Region
	var garbage, dead int64
	for _, r := range c.surveyed {
		switch {
		case r.Survived == 0:
			c.dead, dead = append(c.dead, r), dead+s.usedBy(r)
		case r.Kind != region.Humongous:
			candidates, garbage = append(candidates, r), garbage+r.Garbage
		}
	}
	garbage += dead
	if 100*dead/max(garbage, 1) <= s.Config.ShenandoahImmediateThreshold {
		var topic event.Topic
		var figures []float64
		c.chosen, topic, figures = s.heuristics.choose(candidates, dead+int64(t.Available())*t.Size)
		if topic != 0 {
			s.reckon(topic, figures...)
		}
	}
	var used, collectable int64
	for _, r := range c.chosen {
		used, collectable = used+r.Used, collectable+r.Garbage
	}
	s.reckon(event.Collectable, float64(garbage), float64(dead), float64(len(c.dead)), float64(collectable), float64(len(c.chosen)))
	s.setReserve()
	s.pacer.stop()
	if len(c.chosen) > 0 && c.concurrent {
		s.restartPacerAfterFreeing(dead, used)
	}
	c.point, c.steps = event.InEvacuation, slices.Concat(c.steps[:1], s.afterMarking(), s.afterChoice(used))
	return choiceCost
}

// restartPacerAfterFreeing counts the dead regions as free, which they are about to be.
func (s *shenandoah) restartPacerAfterFreeing(dead, chosen int64) {
	regions := int(dead / s.table.Size)
	s.reserve -= regions
	s.restartPacer(event.PaceEvacuation, chosen, 2)
	s.reserve += regions
}

func (s *shenandoah) usedBy(first *region.Region) (used int64) {
	for _, r := range s.table.Run(first) {
		used += r.Used
	}
	return used
}

func (s *shenandoah) afterMarking() []step {
	c := s.cycle
	steps := []step{
		brief(event.ThreadRoots, smallCost), {stage: event.ClearReferences, begin: s.reportReferences}, brief(event.WeakRoots, smallCost),
		{stage: event.FreeRegions, begin: func() time.Duration { return trivialCost }, end: func() { s.freeRegions(c.dead) }},
	}
	if s.Config.ClassUnloading {
		steps = append(steps, brief(event.Unload, rootsCost))
		if s.rules.Regrouped {
			steps[3], steps[4] = steps[4], steps[3]
		}
	}
	return steps
}

func (s *shenandoah) afterChoice(chosenBytes int64) (steps []step) {
	c, regrouped := s.cycle, s.rules.Regrouped
	pause := func() time.Duration { return pauseCost }
	switch {
	case len(c.chosen) > 0:
		steps = []step{brief(event.StrongRoots, smallCost), {stage: event.Relocate, begin: s.copyingTime(chosenBytes), end: s.evacuate}}
		if regrouped {
			steps = append(steps, step{stage: event.PrepareUpdate, begin: s.releaseReserve})
		}
		steps = append(steps,
			step{pause: event.UpdateStart, begin: s.startUpdating},
			step{stage: event.UpdateReferences, begin: func() time.Duration {
				return s.toil(s.table.AllUsed(), time.Duration(c.live.Objects+jdkObjects)*updateObjectCost)
			}},
			brief(event.UpdateThreads, smallCost), step{pause: event.UpdateEnd, begin: pause},
			step{stage: event.FreeRegions, begin: func() time.Duration { return trivialCost }, end: func() { s.freeRegions(c.chosen) }})
	case regrouped:
		steps = []step{brief(event.SettleRoots, smallCost/2)}
	default:
		steps = []step{{pause: event.FinalRoots, begin: pause}}
	}
	if regrouped {
		steps = append(steps, brief(event.ResetAfter, 3*trivialCost))
	}
	return steps
}

func (s *shenandoah) reportReferences() time.Duration {
	r, figures := s.cycle.references, make([]float64, 12)
	for i, cleared := range [...]int64{r.Soft, r.Weak, r.Final, r.Phantom} {
		figures[i], figures[4+i], figures[8+i] = float64(r.Discovered[i]), float64(r.Discovered[i]), float64(cleared)
	}
	figures[0] += float64(r.SoftKept)
	s.reckon(event.ReferencesFound, figures...)
	return 2 * trivialCost
}

func (s *shenandoah) copyingTime(chosenBytes int64) func() time.Duration {
	return func() time.Duration {
		c := s.cycle
		var live int64
		for _, r := range c.chosen {
			live += r.Survived
		}
		objects := float64(live) * float64(c.live.Objects) / float64(max(c.live.Bytes, 1))
		return s.toil(chosenBytes, time.Duration(objects)*copyObjectCost+time.Duration(live/jdk.K)*copyKilobyteCost)
	}
}

// releaseReserve lets the program have what evacuation has not used.
func (s *shenandoah) releaseReserve() time.Duration {
	if s.cycle.concurrent {
		s.reckon(event.ReserveReleased, float64(int64(s.reserve)*s.table.Size))
		s.reserve = 0
	}
	return smallCost / 2
}

func (s *shenandoah) startUpdating() time.Duration {
	s.cycle.point = event.InUpdate
	if s.cycle.concurrent {
		s.restartPacer(event.PaceUpdate, s.table.AllUsed(), 1)
	}
	return pauseCost
}

// change does some work on regions, and reports it if the program is running.
func (s *shenandoah) change(regions []*region.Region, work func(*event.Relocation)) {
	done := &event.Relocation{At: s.Now(), ID: s.lastID, Before: s.Usage()}
	if !s.cycle.concurrent || len(regions) == 0 {
		work(done)
		return
	}
	for _, first := range regions {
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
	c, t := s.cycle, s.table
	var target *region.Region
	s.change(c.chosen, func(done *event.Relocation) {
		s.store.Relocate(c.chosen, func(from *region.Region, _ heap.Ref, charge int64) *region.Region {
			if target == nil || t.Left(target) < charge {
				if t.Available() == 0 {
					c.stranded = max(charge, 1)
					return from
				}
				target, s.reserve = s.takeRegion(true), max(s.reserve-1, 0)
			}
			t.Charge(target, charge)
			done.Moved.Add(charge)
			return target
		}, func(r *region.Region) { r.Garbage = r.Used })
	})
}

// freeRegions frees regions in which nothing is alive.
func (s *shenandoah) freeRegions(regions []*region.Region) {
	s.change(regions, func(*event.Relocation) {
		for _, r := range regions {
			r.Evacuating = true
		}
		s.store.DropOld(func(r *region.Region) bool { return r.Evacuating })
		for _, r := range regions {
			s.cycle.freed.Add(s.usedBy(r))
			s.release(r)
		}
	})
	s.setReserve()
	if s.cycle.concurrent && s.cycle.point == event.InEvacuation {
		s.reportFree()
	}
}

func (s *shenandoah) finishCycle() {
	c := s.cycle
	s.cycle, s.progressing = nil, true
	s.pacer.stop()
	s.heuristics.noteSuccess(s.Runtime.Now()-c.began, s.free())
	s.thread.Close(event.CycleEnd{Kind: event.Full, Cause: c.cause, Before: c.before, After: s.Usage()})
	s.AgeSoftReferences(s.Usage())
	s.rest()
	for _, r := range c.served {
		r.served()
	}
	if c.cause == event.SystemGC {
		s.shrink(s.Runtime.Now())
	}
}

// rest follows any collection.
func (s *shenandoah) rest() {
	now := s.Runtime.Now()
	s.reportFree()
	if s.Config.ShenandoahPacing {
		s.reckon(event.PaceIdle, float64(s.Config.Heap.Max/100*2))
	}
	s.paceIdle()
	s.backoff.Repeat()
	s.heuristics.endedAt, s.lookAt = now, s.backoff.After(now, controlInterval, s.allocated)
	s.planShrinking()
}

// cancelCycle ends the cycle beside the program, if there is one, and returns what is left of it.
func (s *shenandoah) cancelCycle() *cycle {
	c := s.cycle
	if c == nil {
		return nil
	}
	s.pacer.stop()
	if s.thread.Stage != "" {
		s.thread.Leave(event.StageEnd{Aborted: true, Usage: s.Usage()})
	}
	s.thread.Close(event.CycleEnd{Aborted: true, Kind: event.Full, Cause: c.cause, Before: c.before, After: s.Usage()})
	s.cycle, s.requests = nil, append(c.served, s.requests...)
	return c
}
