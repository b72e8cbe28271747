package gclog

import (
	"math"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

var g1RemarkPhases = phaseWords{
	event.FinishMarking: "Finalize Marking", event.ProcessReferences: "GC ref-proc", event.UnloadClasses: "Unloading",
}

func (w *g1Wording) writePlain(e event.Event) {
	switch e := e.(type) {
	case *event.Started:
		w.firstDecisions(e)
	case *event.Collection:
		w.plainPause(e, e.Detail.(*event.RegionPause))
	case *event.StageStart:
		if e.Stage != event.Reset && w.logsPauses() {
			w.bracket(e.Time, term{"GC concurrent-" + string(e.Stage) + "-start", stageStart})
			w.say("]\n")
		}
	case *event.StageEnd:
		if e.Stage != event.Reset && !e.Aborted && w.logsPauses() {
			w.timed(e.Time, term{"GC concurrent-" + string(e.Stage) + "-end", stageLength}, e.Duration, nil)
			w.endLine()
		}
	case *event.CycleStart:
		w.snapshotting = true
	case *event.CycleEnd:
		w.count.full++
		if e.Aborted && w.logsPauses() {
			w.bracket(e.Time, term{"GC concurrent-mark-abort", markingAborted})
			w.say("]\n")
		}
	}
}

func (w *g1Wording) plainPause(e *event.Collection, detail *event.RegionPause) {
	if e.Scavenge == nil {
		w.snapshotting = false
	}
	w.openingDecisions(e)
	moves := e.Kind != event.Remark && e.Kind != event.Cleanup
	if moves {
		w.heapBefore(e, w.count, &detail.Before)
	}
	switch {
	case !w.logsPauses() && e.Scavenge != nil:
		w.lastAges(e, detail)
		w.heldDecisions(e)
	case !w.logsPauses():
		w.heldDecisions(e)
	case e.Kind == event.Remark:
		w.plainRemark(e)
	case e.Kind == event.Cleanup:
		w.bracket(e.Time, term{"GC cleanup", cleanupPause})
		w.transition(e)
	case e.Kind == event.Full:
		w.plainFull(e, detail)
	default:
		w.plainEvacuation(e, detail)
	}
	w.countPause(e)
	if moves {
		w.heapAfter(e, w.count, &detail.After)
	}
	w.inspection(after, e.End())
	if w.config.PrintGCDetails {
		w.times(w.processorTime(e.Duration, e.Threads), e.Duration)
		w.endLine()
	}
}

// lastAges is the choice of a pause's threshold, which G1 makes at its start, from the ages that the one before left.
func (w *g1Wording) lastAges(e *event.Collection, detail *event.RegionPause) {
	w.threshold(e, detail.Tenuring)
	w.ageTable(e, detail.Tenuring)
}

func (w *g1Wording) plainFull(e *event.Collection, detail *event.RegionPause) {
	w.title(&e.CollectionStart, collectionName(true))
	w.references(e)
	w.heldDecisions(e)
	w.transition(e)
	if w.config.PrintGCDetails {
		w.detailedTransition(e, detail)
		w.metadataChange(e, "Perm")
		w.endLine()
	}
}

func (w *g1Wording) plainRemark(e *event.Collection) {
	w.bracket(e.Time, term{"GC remark", remarkPause})
	at := e.Time
	for _, phase := range e.Phases {
		ofReferences := phase.Name == event.ProcessReferences
		if w.config.PrintGCDetails && (w.rules.G1.AllRemarkPhases || ofReferences) {
			w.say(" ")
			w.timed(at, term{g1RemarkPhases[phase.Name], phaseLength}, phase.Duration, func() {
				if ofReferences {
					w.references(e)
				}
			})
		}
		at += phase.Duration
	}
	w.closeWith(pauseLength, e.Duration)
	w.endLine()
}

func (w *g1Wording) plainEvacuation(e *event.Collection, detail *event.RegionPause) {
	w.bracket(e.Time, term{"GC pause", "a pause that copies the live objects out of some regions"})
	if w.config.PrintGCCause {
		w.cause(e.Cause)
	}
	w.say(" ")
	if e.Kind == event.Mixed {
		w.word(someOldRegions, "(mixed)")
	} else {
		w.word(onlyYoungRegions, "(young)")
	}
	if detail.StartsMarking {
		w.say(" ")
		w.word(startsMarking, "(initial-mark)")
	}
	w.prologue(e.Time)
	w.lastAges(e, detail)
	w.heldDecisions(e)
	if !w.config.PrintGCDetails {
		if e.Scavenge.Failed() {
			w.word(failedEvacuation, "--")
		}
		w.transition(e)
		return
	}
	w.references(e)
	if e.Scavenge.Failed() {
		w.say(" (")
		w.word(failedEvacuation, "to-space exhausted")
		w.say(")")
	}
	w.closeWith(pauseLength, e.Duration)
	w.endLine()
	w.workerSteps(e, detail)
	w.otherSteps(e)
	w.detailedTransition(e, detail)
	w.endLine()
}

// step writes a line of the tree of a pause's steps.
func (w *g1Wording) step(depth int, meaning Meaning, format string, args ...any) {
	w.say("         "[:3*depth])
	w.say("[")
	w.field(meaning, format, args...)
	w.say("]\n")
}

// sharedTime is the part of an evacuation that its workers share, in milliseconds.
func sharedTime(e *event.Collection) float64 {
	return millis(e.Phases.Of(event.MergeRoots)) + millis(e.Phases.Of(event.Evacuate))
}

// workerSteps spreads the shared phases over the lines that HotSpot has for them. All workers take equally long.
func (w *g1Wording) workerSteps(e *event.Collection, detail *event.RegionPause) {
	const (
		cardsInBuffer         = 256
		spent         Meaning = "a step that they share, and the milliseconds that each spent on it"
		moment        Meaning = "when the workers did so, in milliseconds since the JVM started"
		tally         Meaning = "a count for each worker in that step"
	)
	perWorker := func(meaning Meaning, name string, each float64) {
		switch {
		case e.Threads == 1:
			w.step(2, meaning, "%s (ms):  %.1f", name, each)
		case meaning == spent:
			w.step(2, meaning, "%s (ms): Min: %.1f, Avg: %.1[2]f, Max: %.1[2]f, Diff: 0.0, Sum: %.1f", name, each, each*float64(e.Threads))
		default:
			w.step(2, meaning, "%s (ms): Min: %.1f, Avg: %.1[2]f, Max: %.1[2]f, Diff: 0.0", name, each)
		}
	}
	counted := func(name string, each int64) {
		if e.Threads == 1 {
			w.step(3, tally, "%s:  %d", name, each)
		} else {
			w.step(3, tally, "%s: Min: %d, Avg: %[2]d.0, Max: %[2]d, Diff: 0, Sum: %d", name, each, each*int64(e.Threads))
		}
	}
	rules, start := &w.rules.G1, millis(e.Time)+millis(e.Phases.Of(event.PrepareEvacuation))
	shared, copying := sharedTime(e), millis(e.Phases.Of(event.Evacuate))
	roots := min(copying/2, 0.1)

	w.step(1, "the part that several threads share", "Parallel Time: %.1f ms, GC Workers: %d", shared, e.Threads)
	perWorker(moment, "GC Worker Start", start)
	perWorker(spent, "Ext Root Scanning", roots)
	if rules.CodeRootMarking && detail.StartsMarking {
		perWorker(spent, "Code Root Marking", 0)
	}
	if rules.SATBFiltering && w.snapshotting {
		perWorker(spent, "SATB Filtering", 0)
	}
	perWorker(spent, "Update RS", millis(e.Phases.Of(event.MergeRoots)))
	counted("Processed Buffers", e.Scavenge.DirtyCards/cardsInBuffer/int64(e.Threads))
	perWorker(spent, "Scan RS", 0)
	perWorker(spent, "Code Root Scanning", 0)
	perWorker(spent, "Object Copy", copying-roots)
	perWorker(spent, "Termination", 0)
	if rules.TerminationAttempts {
		counted("Termination Attempts", 1)
	}
	perWorker(spent, "GC Worker Other", 0)
	perWorker(spent, "GC Worker Total", shared)
	perWorker(moment, "GC Worker End", start+shared)
}

// otherSteps is the rest of an evacuation.
func (w *g1Wording) otherSteps(e *event.Collection) {
	const alone Meaning = "a step outside the shared part, and its length"
	rules := &w.rules.G1
	w.step(1, alone, "Code Root Fixup: 0.0 ms")
	w.step(1, alone, "Code Root %s: 0.0 ms", rules.CodeRootStep)
	w.step(1, alone, "Clear CT: 0.0 ms")
	w.step(1, alone, "Other: %.1f ms", millis(e.Duration)-sharedTime(e))
	if rules.EvacuationFailure && e.Scavenge.Failed() {
		w.step(2, alone, "Evacuation Failure: 0.0 ms")
	}
	for _, name := range rules.OtherSteps {
		w.step(2, alone, "%s: 0.0 ms", name)
	}
	w.step(2, alone, "Free CSet: %.1f ms", millis(e.Phases.Of(event.FinishEvacuation)))
}

// inUnit is a size in the largest unit of which there are enough.
func (w *g1Wording) inUnit(bytes int64) (float64, byte) {
	for i, unit := range []int64{jdk.G, jdk.M, jdk.K} {
		if bytes >= w.rules.G1.LeastInUnit*unit {
			return float64(bytes) / float64(unit), "GMK"[i]
		}
	}
	return float64(bytes), 'B'
}

// sizes writes a field of sizes, each after its text.
func (w *g1Wording) sizes(places int, meaning Meaning, texts []string, sizes ...int64) {
	from := w.here()
	for i, text := range texts {
		w.say(text)
		if i == len(sizes) {
			break
		}
		size, unit := w.inUnit(sizes[i])
		if places == 0 {
			size = math.Trunc(size)
		}
		w.decimal(size, places)
		w.text = append(w.text, unit)
	}
	w.means(from, meaning)
}

// transition ends a pause's line with the heap's change and the time.
func (w *g1Wording) transition(e *event.Collection) {
	w.say(" ")
	w.sizes(0, heapChange, []string{"", "->", "(", ")"}, e.Before.Used, e.After.Used, e.After.Total)
	w.closeWith(pauseLength, e.Duration)
	w.endLine()
}

func (w *g1Wording) detailedTransition(e *event.Collection, detail *event.RegionPause) {
	before, after := &detail.Before, &detail.After
	regions := func(count int) int64 { return int64(count) * before.Size }
	w.say("   [")
	w.sizes(1, edenPairs, []string{"Eden: ", "(", ")->", "(", ")"},
		regions(before.Count(event.Eden)), regions(edenTarget(before)), 0, regions(edenTarget(after)))
	w.say(" ")
	w.sizes(1, "the survivor regions, before -> after", []string{"Survivors: ", "->"}, regions(before.Count(event.From)), regions(after.Count(event.From)))
	w.say(" ")
	w.sizes(1, "the whole heap"+pairs, []string{"Heap: ", "(", ")->", "(", ")"}, e.Before.Used, e.Before.Total, e.After.Used, e.After.Total)
	w.say("]")
}
