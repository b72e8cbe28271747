package shenandoah

import (
	"slices"
	"time"

	"heaptest/internal/collector"
	"heaptest/internal/collector/region"
	"heaptest/internal/event"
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
	copyKilobyteCost = 300 * time.Nanosecond
	fillObjectCost   = 8 * time.Nanosecond
	cardCost         = 80 * time.Nanosecond
	// cardSpan is the bytes of the old generation that cost as much to pass over as one dirty card.
	cardSpan = 4 * jdk.K
	// jdkObjects is how many more the JDK's objects are than the pieces that stand for them.
	jdkObjects = 36_000
)

// cycle is the state of a cycle. It is a list of steps, so that a degenerated collection can run the rest of them at once.
type cycle struct {
	// kind is Full, or with generations Young or OldCycle too. pass is what it is at: an old cycle starts with a young pass.
	kind       event.Kind
	pass       event.Pass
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
	cards      int64
	// surveyed is the regions that the marking covers, which are then found dead, or chosen, or kept. Some that are kept are promoted.
	surveyed, dead, chosen, kept, promoted []*region.Region

	target   *region.Region // that is being copied to
	stranded int64          // the size of an object that found no region to move to
	freed    event.Amount
	// allowance is the bytes that may be promoted by copying, and refusals the objects that came too late for it.
	allowance, promotedByCopy, refusals int64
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

func (s *shenandoah) newCycle(kind event.Kind, cause event.Cause) *cycle {
	c := &cycle{kind: kind, pass: event.WholePass, cause: cause, began: s.Runtime.Now(), before: s.Usage()}
	c.clearSoft = cause == event.SystemGC || cause == event.AllocationFailure || s.Config.ShenandoahAlwaysClearSoftRefs
	c.steps = []step{{stage: event.Reset, begin: s.reset}, {pause: event.MarkStart, begin: s.startMarking, end: s.snapshot}}
	if kind != event.Full {
		c.pass = event.YoungPass
		c.steps = append(c.steps, step{stage: event.ScanCards, begin: func() time.Duration { return s.toil(0, 3*trivialCost+time.Duration(c.cards)*cardCost) }})
	}
	c.steps = append(c.steps,
		step{stage: event.MarkRoots, begin: func() time.Duration { return rootsCost }, end: func() { c.point = event.InMarking }},
		step{stage: event.Mark, begin: func() time.Duration {
			return s.toil(c.live.Bytes, collector.Tracing(c.live, markObjectCost)+s.jdkObjects()*markObjectCost)
		}},
		step{pause: event.MarkEnd, begin: s.choose})
	return c
}

// jdkObjects is how many of those the cycle goes over. They are among the first to be promoted.
func (s *shenandoah) jdkObjects() time.Duration {
	if s.cycle.pass == event.YoungPass && s.table.Count(region.Old) > 0 {
		return jdkObjects / 4
	}
	return jdkObjects
}

func (s *shenandoah) startCycle(c *cycle, reason event.Reason) {
	s.cycle, c.concurrent = c, true
	s.pacer.stop()
	if s.steers(c) {
		s.heuristics.noteStart(s.Runtime.Now())
	}
	s.thread.Open(event.CycleStart{Kind: c.kind, Cause: c.cause, Reason: reason, Threads: int(s.Config.ConcGCThreads)})
	s.lastID = s.thread.ID
	s.reportFree()
	s.announcePass()
	s.advance()
}

// steers reports a cycle of the kind that the heuristics start, and so learn from.
func (s *shenandoah) steers(c *cycle) bool { return s.generations == nil || c.pass == event.YoungPass }

func (s *shenandoah) announcePass() {
	if s.generations != nil {
		s.Runtime.Emit(&event.PassStart{At: s.Now(), ID: s.lastID, Pass: s.cycle.pass})
	}
}

// advance starts the next step.
func (s *shenandoah) advance() {
	c := s.cycle
	if len(c.steps) == 0 {
		s.finishPass()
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
	s.survey()
	s.heuristics.live = c.live.Bytes
	if s.rules.Regrouped {
		c.point = event.InRoots
	}
	s.table.Each(func(r *region.Region) {
		if r.Kind != region.Free && !r.Continues && r != s.filling && (c.pass == event.WholePass || !isOld(r)) {
			c.surveyed = append(c.surveyed, r)
			if !isOld(r) {
				r.Garbage = max(r.Used-r.Survived, 0)
			}
		}
	})
	s.store.Expect(s.free(), s.youngUsed())
}

func (s *shenandoah) survey() {
	c := s.cycle
	whole := region.Marking{ClearSoft: c.clearSoft, UnloadClasses: s.Config.ClassUnloading}
	switch {
	case s.generations == nil:
		s.surveyor.Young()
		c.live = s.surveyor.BeginOld(whole)
	case c.pass == event.WholePass:
		s.abandonOld()
		s.generations.oldFilling = nil
		s.surveyor.Young()
		c.live, c.references = s.surveyor.Whole(whole)
		s.generations.old.live = c.live
	default:
		c.live, c.references = s.surveyor.YoungClearing()
		c.cards = s.surveyor.Dirty + s.table.Bytes(region.Old)/cardSpan
		if s.generations.old.state == bootstrapping {
			s.bootstrap()
		}
	}
}

func (s *shenandoah) afterMarking() (steps []step) {
	c := s.cycle
	if len(c.chosen) > 0 {
		steps = append(steps, brief(event.ThreadRoots, smallCost))
	}
	steps = append(steps, step{stage: event.ClearReferences, begin: s.reportReferences}, brief(event.WeakRoots, smallCost))
	free, unload := step{stage: event.FreeRegions, begin: func() time.Duration { return trivialCost }, end: s.freeDead}, brief(event.Unload, rootsCost)
	switch {
	case !s.Config.ClassUnloading || c.pass != event.WholePass:
		return append(steps, free)
	case s.rules.Regrouped:
		return append(steps, unload, free)
	}
	return append(steps, free, unload)
}

func (s *shenandoah) afterChoice(chosenBytes int64) (steps []step) {
	c, regrouped := s.cycle, s.rules.Regrouped
	pause := func() time.Duration { return pauseCost }
	switch {
	case len(c.chosen) > 0:
		steps = []step{brief(event.StrongRoots, smallCost), {stage: event.Relocate, begin: func() time.Duration { return s.copyingTime(chosenBytes) }, end: s.evacuate}}
		if regrouped {
			steps = append(steps, step{stage: event.PrepareUpdate, begin: s.releaseReserve, end: func() { c.point = event.InUpdate }})
		}
		if s.Config.ShenandoahPacing || !regrouped {
			steps = append(steps, step{pause: event.UpdateStart, begin: s.startUpdating})
		}
		steps = append(steps,
			step{stage: event.UpdateReferences, begin: s.updatingTime},
			brief(event.UpdateThreads, smallCost), step{pause: event.UpdateEnd, begin: pause},
			step{stage: event.FreeRegions, begin: func() time.Duration { return trivialCost }, end: s.freeChosen})
	case regrouped:
		steps = []step{{stage: event.SettleRoots, begin: func() time.Duration { return smallCost / 2 }, end: s.settle}}
	default:
		steps = []step{{pause: event.FinalRoots, begin: pause}}
	}
	if s.generations != nil && c.pass == event.WholePass {
		steps = append(steps, step{stage: event.FillOld, begin: s.fillingTime})
	}
	if regrouped {
		steps = append(steps, brief(event.ResetAfter, 3*trivialCost))
	}
	return steps
}

// settle ends a cycle that copies nothing.
func (s *shenandoah) settle() {
	if len(s.cycle.promoted) > 0 {
		s.change(nil, s.promoteInPlace)
	}
	if s.generations != nil {
		s.age()
	}
}

// updatingTime takes in all old objects only if old regions were emptied. Otherwise the cards lead to those that matter.
func (s *shenandoah) updatingTime() time.Duration {
	c, objects := s.cycle, time.Duration(s.cycle.live.Objects)+s.jdkObjects()
	if c.pass == event.YoungPass && slices.ContainsFunc(c.chosen, isOld) {
		objects += time.Duration(s.generations.old.live.Objects + jdkObjects)
	}
	return s.toil(s.table.AllUsed(), objects*updateObjectCost+collector.Tracing(c.live, 0)/4+time.Duration(c.cards)*cardCost)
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

func (s *shenandoah) startUpdating() time.Duration {
	s.cycle.point = event.InUpdate
	if s.cycle.concurrent {
		s.restartPacer(event.PaceUpdate, s.table.AllUsed(), 1)
	}
	return pauseCost
}

// finishPass ends the cycle, but for the young pass of an old one, which the marking of the old generation follows.
func (s *shenandoah) finishPass() {
	c, g := s.cycle, s.generations
	s.progressing = true
	s.pacer.stop()
	if s.steers(c) {
		s.heuristics.noteSuccess(s.Runtime.Now()-c.began, s.free())
		s.heuristics.endedAt = s.Runtime.Now()
	}
	if g != nil && c.pass != event.OldPass {
		g.youngCycles, g.setbacks = g.youngCycles+1, 0
		s.reportGenerations()
		if c.kind == event.OldCycle {
			c.pass, c.steps, c.dead, c.point = event.OldPass, s.oldMarking(), nil, event.OutsideCycle
			s.announcePass()
			s.advance()
			return
		}
	}
	s.cycle = nil
	s.thread.Close(event.CycleEnd{Kind: c.kind, Cause: c.cause, Before: c.before, After: s.Usage()})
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
	s.lookAt = s.backoff.After(now, controlInterval, s.allocated)
	s.heedSoftMax()
	s.planShrinking()
}

// cancelCycle ends the cycle beside the program, if there is one, and returns what is left of it.
func (s *shenandoah) cancelCycle() *cycle {
	c := s.cycle
	if c == nil {
		return nil
	}
	s.pacer.stop()
	if s.markingOld() {
		old := &s.generations.old
		old.work = time.Duration(float64(old.work) * float64(max(c.ends-s.Runtime.Now(), 0)) / float64(max(s.pacer.long, 1)))
	}
	if s.thread.Stage != "" {
		s.thread.Leave(event.StageEnd{Aborted: true, Usage: s.Usage()})
	}
	if s.generations != nil && c.pass != event.OldPass {
		s.reportGenerations()
	}
	s.thread.Close(event.CycleEnd{Aborted: true, Kind: c.kind, Cause: c.cause, Before: c.before, After: s.Usage()})
	s.cycle, s.requests = nil, append(c.served, s.requests...)
	return c
}
