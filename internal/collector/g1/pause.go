package g1

import (
	"math"
	"slices"
	"time"

	"heaptest/internal/collector/region"

	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// phase is where G1 stands between one marking and the next.
type phase uint8

const (
	youngOnly   phase = iota
	beforeMixed       // marking has ended; one more young pause comes first
	mixed
)

// pause evacuates the young regions, and in the mixed phase some old ones. The window must be closed.
func (g *Collector) pause(cause event.Cause, request *heap.Request, reasons ...event.Reason) {
	g.awaitRootScan()
	marking := g.decideOnMarking(cause)
	kind := event.Young
	if g.phase == mixed {
		kind = event.Mixed
	}
	g.threads = g.workers.Next(g.Core, g.table.Capacity())
	e := g.Begin(kind, cause, request, g.Usage())
	detail := g.begin(e, reasons)
	detail.StartsMarking, detail.PreparesMixed = marking != nil, g.phase == beforeMixed
	g.buffers.Retire()
	g.drainOverwritten()

	chosen := g.chooseOld(e, detail)
	if marking != nil {
		g.candidates.retained = nil // the marking will find what is left of them
		e.Reasons = append(e.Reasons, *marking)
		if g.rules.SnapshotBeforeCopying {
			g.store.FixSnapshot()
		}
	}
	sample := g.evacuate(e, detail, chosen)
	e.Collected = g.Usage()
	g.resize(g.growth.afterPause(g.table.Capacity()))

	undone := false
	if marking != nil && g.rules.UndoesMarking && cause == event.HumongousAllocation {
		_, stillDue := g.markingDue(event.AfterFirstPause, 0)
		undone = !stillDue
	}
	g.advancePhase(marking != nil)
	g.policy.learn(sample)
	g.planYoung(e, marking != nil && !undone)
	e.Scavenge.Tenuring = g.nextTenuring()
	g.learnOccupancy(kind, sample.running, len(detail.Failed))
	if !g.Heap.Snapshotting() && (marking == nil || !g.rules.SnapshotBeforeCopying) {
		g.store.Tidy(g.marker)
	}
	g.end(e, detail, !sample.evacuationFailure)
	if marking != nil {
		g.startCycle(*marking, undone)
	}
}

// begin opens any of G1's pauses.
func (g *Collector) begin(e *event.Collection, reasons []event.Reason) *event.RegionPause {
	detail := &event.RegionPause{Before: g.regionMap()}
	e.Detail, e.Reasons, e.Threads = detail, reasons, g.threads
	g.running = e
	return detail
}

// end reports a pause and lets the program go on. Only a typical pause counts towards growing the heap.
func (g *Collector) end(e *event.Collection, detail *event.RegionPause, typical bool) {
	detail.After, g.running = g.regionMap(), nil
	g.updatePools()
	g.End(e, g.Usage())
	g.Resume(e.Time)
	now := g.Runtime.Now()
	g.paused += now - e.Time
	g.cycle.Suspend(now - e.Time)
	if e.Scavenge != nil || e.Kind == event.Full {
		g.collectedAt, g.ranAtCollection = now, g.ran()
	}
	if e.Kind != event.Full {
		g.pausedAt = now
	}
	switch {
	case !typical:
	case e.Scavenge != nil || g.rules.AllPausesCount:
		g.growth.notePause(now, e.Duration)
	case e.Kind == event.Full:
		g.growth.remember(now, e.Duration)
	}
}

// ran is how long the program has run, without the pauses. It is wrong during one.
func (g *Collector) ran() time.Duration { return g.Runtime.Now() - g.paused }

// chooseOld takes a pause's old regions: a mixed one's share of the candidates, and some that are retained.
func (g *Collector) chooseOld(e *event.Collection, detail *event.RegionPause) (chosen []*region.Region) {
	p, c, capacity := g.policy, &g.candidates, g.table.Capacity()
	eden, survivors := float64(len(g.edenRegions)), float64(len(g.survivorRegions))
	goal, base, young := float64(g.Config.MaxGCPauseMillis), p.baseMillis(), p.filledMillis(len(g.edenRegions), g.survivorsByRank())
	spare := max(0, goal-base-young)
	g.note(event.ChoiceBegins, p.model.cards.pending.last, base, max(0, goal-base), goal)
	g.note(event.YoungChosen, eden, survivors, young)
	switch {
	case g.phase == mixed:
		if g.markingBegan > 0 {
			g.occupancy.learnMarking(g.ran() - g.markingBegan)
			g.markingBegan = 0
		}
		e.Because(event.WorthMixing, c.reclaimable(c.regions), c.waste(capacity))
		chosen = c.next(p, spare, capacity)
	case len(c.regions)+len(c.retained) == 0:
		g.note(event.NoCandidates)
	default:
		g.note(event.CandidatesWait)
	}
	if retried := c.retry(p, max(0, spare-p.oldMillis(chosen))); len(retried) > 0 {
		// Their remembered sets are built only now, as a failure is mostly followed by a full collection.
		for _, r := range retried {
			r.Remembered.Tracked = true
		}
		g.store.RebuildRememberedSets()
		chosen, detail.Retried = append(chosen, retried...), len(retried)
	}
	old := p.oldMillis(chosen)
	g.note(event.ChoiceEnds, eden, survivors, float64(len(chosen)), base+young+old, goal, old, max(0, spare-old))
	return chosen
}

// evacuate empties the young regions and the chosen old ones, frees dead humongous arrays, and spends the time.
func (g *Collector) evacuate(e *event.Collection, detail *event.RegionPause, chosen []*region.Region) pauseSample {
	sample := pauseSample{
		edenRegions:    len(g.edenRegions),
		running:        g.ran() - g.ranAtCollection + resumeCost,
		marking:        g.marking(),
		mixed:          g.phase == mixed,
		representative: g.phase != mixed && !g.Heap.Snapshotting(),
	}
	detail.SurvivorLimit, detail.Tenuring = g.policy.survivorLimit(), g.nextTenuring()
	if g.rules.SurvivorsWithinHeap {
		detail.SurvivorLimit = min(detail.SurvivorLimit, g.table.Available())
	}
	g.survivorLimit = detail.SurvivorLimit
	collected := slices.Concat(g.edenRegions, g.survivorRegions, chosen)
	var collectedBytes int64
	for _, r := range collected {
		r.Evacuating = true
		collectedBytes += r.Used
	}
	for _, r := range chosen {
		r.Remembered.Merge(g.Heap)
		detail.OldEvacuated = append(detail.OldEvacuated, r.Index)
	}
	suspects := g.suspectHumongous()
	g.filling, g.leftover, g.survivors.Filling = nil, nil, nil
	g.survivors.Room, g.tenured.Room = detail.SurvivorLimit, math.MaxInt
	g.evacuator.Run(e, detail.Tenuring.Threshold, len(chosen) > 0 || g.tracking())
	g.survivors.resizeBuffers(g.Config, e.Threads)
	g.tenured.resizeBuffers(g.Config, e.Threads)

	sample.edenSurvived, sample.survivorsSurvived = g.survivedByRank()
	sample.evacuationFailure, detail.OldCopied = e.Scavenge.Failed(), g.evacuator.OldCopied
	g.dirtyCards = e.Scavenge.DirtyCards
	g.spend(e, &sample, len(collected)-len(chosen), len(chosen))

	dead := slices.DeleteFunc(suspects, func(r *region.Region) bool { return r.Reached })
	for _, r := range dead {
		r.Evacuating = true // with nothing to copy
		detail.HumongousDead.Add(g.table.SizeOf(r))
	}
	g.evacuator.Finish(len(chosen)+len(dead) > 0)
	for _, r := range append(collected, dead...) {
		if r.Failed {
			g.keepFailed(r, detail)
		} else {
			g.table.Release(r)
		}
	}
	emptiestFirst(g.candidates.retained)
	g.listSurvivors()
	if g.rules.InfersCopiedBytes {
		sample.copied = inferredCopy(g.rules, collectedBytes, e.Before.Used-g.table.AllUsed())
	}
	return sample
}

// keepFailed makes an old region of one that could not be emptied.
func (g *Collector) keepFailed(r *region.Region, detail *event.RegionPause) {
	retained := g.candidates.retains(r)
	g.table.Retag(r, region.Old)
	r.Settle(retained || detail.StartsMarking)
	detail.Failed = append(detail.Failed, r.Index)
	if retained {
		g.candidates.retained = append(g.candidates.retained, r)
		detail.Retained++
	}
}

// listSurvivors makes the regions that were copied to the ones that the next pause empties.
func (g *Collector) listSurvivors() {
	g.edenRegions, g.survivorRegions = g.edenRegions[:0], g.survivorRegions[:0]
	g.table.Each(func(r *region.Region) {
		if r.Kind == region.Survivor {
			g.survivorRegions = append(g.survivorRegions, r)
		}
	})
	if g.rules.YoungFromTop {
		slices.Reverse(g.survivorRegions) // they were taken from the top down
	}
}

// survivedByRank is the part of each young region that the pause is taken to have copied.
func (g *Collector) survivedByRank() (eden, survivors []float64) {
	var fractions []float64
	if g.rules.SurvivalOffByOne { // sic: the first gets what came from old regions, and the last is lost
		fractions = append(fractions, float64(g.evacuator.OldCopied.Bytes)/float64(g.table.Size))
	}
	for _, r := range slices.Concat(g.survivorRegions, g.edenRegions) {
		fractions = append(fractions, float64(r.Survived-r.Stranded)/float64(g.table.Size))
	}
	fractions = fractions[:len(g.survivorRegions)+len(g.edenRegions)]
	slices.Reverse(fractions)
	return fractions[:len(g.edenRegions)], fractions[len(g.edenRegions):]
}

func (g *Collector) survivorsByRank() []int64 {
	used := make([]int64, 0, len(g.survivorRegions))
	for _, r := range slices.Backward(g.survivorRegions) {
		used = append(used, r.Used)
	}
	return used
}

func (g *Collector) nextTenuring() *event.Tenuring {
	return g.NextThreshold(g.evacuator.Ages, int64(g.policy.survivorLimit())*g.table.Size)
}

// marking reports whether a cycle is between its first pause and its cleanup.
func (g *Collector) marking() bool {
	return g.Heap.Snapshotting() || g.cycle.Running() && g.cycle.Stage == event.RebuildSets
}

// planYoung sizes the young generation and the threads' buffers for the time until the next pause.
func (g *Collector) planYoung(e *event.Collection, startsMarking bool) {
	survivors := g.survivorsByRank()
	census := youngCensus{
		free: g.table.Count(region.Free), survivors: survivors,
		mixed: g.phase == mixed, marking: g.marking() || startsMarking && g.rules.PlansForStartingMarking,
	}
	if e.Kind == event.Full {
		census.sincePause = g.Runtime.Now() - g.pausedAt
	}
	if retained := g.candidates.retained; g.rules.EatsIntoReserve {
		census.old = slices.Concat(g.candidates.due(), retained[:min(1, len(retained))])
	}
	if reason := g.policy.plan(census); reason != (event.Reason{}) {
		e.Reasons = append(e.Reasons, reason)
	}
	g.expectedFromSurvivors, g.expectedFromOld = g.policy.survivorBytes(survivors), liveIn(g.candidates.due())
	g.buffers.Resize()
	edenBytes, _ := g.EdenSize()
	g.store.Expect(edenBytes, int64(g.policy.survivorLimit())*g.table.Size)
}

// advancePhase decides at the end of a pause whether the next is mixed, and whether it starts a marking.
func (g *Collector) advancePhase(startsMarking bool) {
	if !startsMarking {
		g.askForMarking(event.AfterPause)
	}
	switch {
	case g.phase == youngOnly:
	case g.phase == beforeMixed && g.rules.SkipsEmptyMixedPhase, g.candidates.decide(g.table.Capacity(), g.phase == beforeMixed):
		g.phase = mixed
	default:
		g.phase = youngOnly
		g.candidates.abandon()
		if g.rules.MarksRightAfterMixed {
			g.askForMarking(event.AfterPause)
		}
	}
}

// learnOccupancy counts promotion as JDK 17 does, by whole buffers and failed regions.
// So it overlooks the objects that are too large for a buffer (G1OldGenAllocationTracker).
func (g *Collector) learnOccupancy(kind event.Kind, running time.Duration, failed int) {
	humongousBytes := g.table.Bytes(region.Humongous)
	if kind == event.Young {
		promoted, _, _ := g.tenured.BufferUse()
		grown := promoted + int64(failed)*g.table.Size + max(0, humongousBytes-g.humongousAtCollection)
		g.occupancy.learnPromotion(grown, running, int64(g.policy.wanted)*g.table.Size)
	}
	g.humongousAtCollection = humongousBytes
}
