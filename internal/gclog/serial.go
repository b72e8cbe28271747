package gclog

import (
	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

func newSerialWording(l *Log) wording {
	return &serialWording{Log: l, old: "Tenured", permanent: "Perm "}
}

var markCompactPhases = phaseWords{
	event.MarkLive: "Mark live objects", event.PlanMoves: "Compute new object addresses",
	event.AdjustPointers: "Adjust pointers", event.MoveObjects: "Move objects",
}

// serialWording is the log of DefNew or ParNew over Tenured. In the free-form
// log, a young collection and the full one that continues it share a line.
type serialWording struct {
	*Log
	old, permanent string // the names of those generations
	// afterOldName writes what follows the old generation's name in a detailed line. It may be nil.
	afterOldName func(e *event.Collection)

	count invocations
	first *event.Collection // of the line being written
}

// skipped reports a young collection that was given up before it began.
func skipped(e *event.Collection) bool { return e.Kind == event.Young && e.Scavenge == nil }

func promotionFailed(e *event.Collection) bool { return e.Scavenge != nil && e.Scavenge.Failed() }

// demandedFull reports a collection that was full from the outset, which the log calls so.
func demandedFull(e *event.Collection) bool {
	return e.Kind == event.Full && !e.Continued && !e.Follows(event.Pretenured)
}

func (w *serialWording) write(e event.Event) {
	if start, ok := e.(*event.CollectionStart); ok {
		w.renameStop(start, w.rules.Unified.SerialStops)
	}
	switch c, ok := e.(*event.Collection); {
	case !ok:
	case w.rules.Unified.NestsFullInYoung:
		w.writeNested(c)
	case w.unified():
		w.writeUnified(c)
	default:
		w.writePlain(c)
	}
}

func (w *serialWording) counts(e *event.Collection) {
	if !e.Continued || w.config.JDK.Generations.YoungOrFull {
		w.count.total++
	}
	if e.Kind == event.Full {
		w.count.full++
	}
}

func (w *serialWording) writeUnified(e *event.Collection) {
	name := generationalPause(e)
	w.pauseStart(e, name)
	w.heapBefore(e, w.count, nil)
	w.counts(e)
	if e.Kind == event.Full {
		w.numberedPhases(e, markCompactPhases)
	} else if promotionFailed(e) {
		w.promotionFailedLine(e)
	}
	w.tenuring(e)
	w.youngResize(e)
	apart := w.config.JDK.Generations.YoungOrFull
	if !e.Continued || apart {
		w.first = e
	}
	if !e.Continues || apart {
		w.generationChanges(e, w.first.Before, "DefNew", w.old)
	}
	w.heapAfter(e, w.count, nil)
	w.pauseEnd(e, name)
}

// writeNested is the unified log in which a full collection lies inside the young one that led to it,
// and the young one's figures are those of the two together.
func (w *serialWording) writeNested(e *event.Collection) {
	if !e.Continued {
		w.first = e
		w.heapBefore(e, w.count, nil)
	}
	w.counts(e)
	w.pauseStart(e, generationalPause(e))
	if e.Kind == event.Full {
		if w.afterOldName != nil {
			w.afterOldName(e)
		}
		w.numberedPhases(e, markCompactPhases)
	} else if w.config.UseParNewGC {
		w.gcLine(e.Time, jdk.Info, "gc,task", e.ID, "the threads that work in the pause",
			"Using %d workers of %d for evacuation", max(e.Threads, min(2, int(w.config.ParallelGCThreads))), w.config.ParallelGCThreads)
	}
	if promotionFailed(e) {
		w.promotionFailedLine(e)
	}
	w.tenuring(e)
	w.youngResize(e)
	if e.Continues {
		return
	}
	whole := *e
	if e.Continued {
		inner := *e
		inner.After = e.Collected
		w.pauseLine(&inner, generationalPause(e))
		whole.CollectionStart, whole.Duration = w.first.CollectionStart, e.End()-w.first.Time
	}
	collected := whole
	collected.After = e.Collected
	w.generationChanges(&collected, whole.Before, w.youngName("DefNew", "ParNew"), w.old)
	w.pauseEnd(&whole, generationalPause(&whole))
	w.heapAfter(&whole, w.count, nil)
}

func (w *serialWording) writePlain(e *event.Collection) {
	if !e.Continued {
		w.first = e
		w.heapBefore(e, w.count, nil)
	}
	w.counts(e)
	if w.config.PrintGCDetails {
		w.writeDetails(e)
	} else {
		w.writeBrief(e)
	}
	if !e.Continues {
		w.heapAfter(e, w.count, nil)
	}
}

func (w *serialWording) writeBrief(e *event.Collection) {
	if !w.config.PrintGC || skipped(e) {
		w.strandedSize(e)
		w.tenuring(e)
		return
	}
	w.title(&e.CollectionStart, collectionName(e.Kind == event.Full))
	w.strandedSize(e)
	w.tenuring(e)
	if e.Kind == event.Full || !e.Scavenge.Failed() || w.config.UseParNewGC {
		w.say(" ")
		w.heapChange(e.Before, e.Collected)
	}
	w.closeWith(pauseLength, e.Duration)
	w.endLine()
}

func (w *serialWording) writeDetails(e *event.Collection) {
	if !e.Continued {
		w.title(&e.CollectionStart, collectionName(demandedFull(e)))
	}
	w.prologue(e.Time)
	w.generation(e)
	w.inspection(after, e.End())
	if e.Continues {
		return
	}
	w.say(" ")
	w.heapChange(w.first.Before, e.Collected)
	if e.Kind == event.Full {
		w.metadataChange(e, w.permanent)
	}
	whole := e.End() - w.first.Time + timeToStop
	w.closeWith(pauseLength, whole)
	w.times(w.processorTime(whole, w.first.Threads), whole)
	w.endLine()
}

// generation writes the bracket of the generation that was collected.
func (w *serialWording) generation(e *event.Collection) {
	name, before, after := term{w.old, oldChange}, e.Before.Space(event.Old), e.Collected.Space(event.Old)
	if e.Kind == event.Young {
		name, before, after = term{w.youngName("DefNew", "ParNew"), youngChange}, e.Before.Young(), e.Collected.Young()
	}
	w.bracket(e.Time, name)
	switch {
	case e.Kind == event.Young && promotionFailed(e):
		w.strandedSize(e)
		w.say(" (")
		w.word(failedPromotion, "promotion failed")
		w.say(w.youngName(") ", ")"))
	case e.Kind != event.Young && w.afterOldName != nil:
		w.afterOldName(e)
	}
	w.references(e)
	w.tenuring(e)
	from := w.here()
	w.say(": ")
	w.change(before.Used, after.Used, after.Capacity)
	w.stillMeans(from, name.meaning)
	w.closeWith("the time spent on that generation", e.Duration)
}

// strandedSize writes what PrintPromotionFailure adds, in words. ParNew numbers the worker that failed.
func (w *serialWording) strandedSize(e *event.Collection) {
	if w.config.PrintPromotionFailure && promotionFailed(e) {
		w.say(" (")
		w.field("the first object that could not be promoted, in words of 8 bytes",
			"%spromotion failure size = %d", w.youngName("", "0: "), e.Scavenge.FirstStranded/8)
		w.say(") ")
	}
}

func (w *serialWording) youngName(serial, parallel string) string {
	if w.config.UseParNewGC {
		return parallel
	}
	return serial
}

func (w *serialWording) summary(usage event.Usage, _ event.HeapDetail) {
	old := usage.Space(event.Old)
	w.youngSummary(usage)
	if !w.rules.Unified.ShortSummary {
		w.compactingSummary("tenured generation", old)
		return
	}
	w.totalsLine(10, "Tenured", old, old.Capacity, old.Max)
	w.spaceLine("the", old, old.Used, old.Capacity)
}

// youngSummary describes DefNew or ParNew.
func (w *serialWording) youngSummary(usage event.Usage) {
	young := usage.Young()
	committed, reserved := young.Capacity+usage.Space(event.To).Capacity, w.config.Heap.Young.Max
	if w.rules.Unified.ShortSummary {
		w.totalsLine(10, "DefNew", young, committed, reserved)
	} else {
		w.generationLine(w.youngName("def new generation", "par new generation"), young, committed, reserved)
	}
	for _, role := range []event.Role{event.Eden, event.From, event.To} {
		s := usage.Space(role)
		w.spaceLine(string(role), s, s.Used, s.Capacity)
	}
}

// generationalPause names a pause of a collector with only young and full ones.
func generationalPause(e *event.Collection) pauseName {
	if e.Kind == event.Full {
		return pauseName{kind: fullPause, caused: true}
	}
	return pauseName{kind: youngPause, caused: true}
}

func (l *Log) promotionFailedLine(e *event.Collection) {
	id := e.ID
	if l.rules.Unified.UnnumberedFailure {
		id = noCollection
	}
	l.gcLine(e.End(), jdk.Info, "gc,promotion", id, failedPromotion, "Promotion failed")
}

// generationChanges writes the gc,heap lines of a collector with two generations, and the Metaspace line.
func (l *Log) generationChanges(e *event.Collection, before event.Usage, young, old string) {
	switch {
	case !l.beginGC(e.End(), jdk.Info, "gc,heap", e.ID):
	case !l.rules.Unified.SpaceCapacities:
		l.briefChange(term{young, youngChange}, before.Young(), e.After.Young())
		l.briefChange(term{old, oldChange}, before.Space(event.Old), e.After.Space(event.Old))
	default:
		l.spaceChange(term{young, "the young generation" + pairs}, before.Young(), e.After.Young())
		l.say(" ")
		l.spaceChange(term{"Eden", edenPairs}, before.Space(event.Eden), e.After.Space(event.Eden))
		l.say(" ")
		l.spaceChange(term{"From", "the survivor space" + pairs}, before.Space(event.From), e.After.Space(event.From))
		l.endLine()
		l.spaceChange(term{old, "the old generation" + pairs}, before.Space(event.Old), e.After.Space(event.Old))
		l.endLine()
	}
	l.metaspaceLine(e)
}
