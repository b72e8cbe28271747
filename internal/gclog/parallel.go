package gclog

import (
	"heaptest/internal/event"
)

func newParallelWording(l *Log) wording {
	if l.config.Collector.CompactsInParallel {
		return &parallelWording{Log: l, old: "ParOldGen", phases: parallelOldPhases}
	}
	return &parallelWording{Log: l, old: "PSOldGen", phases: markCompactPhases}
}

var parallelOldPhases = phaseWords{
	event.MarkLive: "Marking Phase", event.Summarise: "Summary Phase", event.AdjustRoots: "Adjust Roots",
	event.PlanMoves: "Forward", event.AdjustPointers: "Adjust Pointers",
	event.MoveObjects: "Compaction Phase", event.ClearTables: "Post Compact",
}

// parallelWording is the log of Parallel Scavenge. Each collection has a line of its own.
type parallelWording struct {
	*Log
	old    string
	phases phaseWords
	count  invocations
}

func (w *parallelWording) write(e event.Event) {
	switch e := e.(type) {
	case *event.CollectionStart:
		w.renameStop(e, w.rules.Unified.ParallelStops)
	case *event.Resized:
		w.oldResize(e.Time, noCollection, e.Resize)
	case *event.Collection:
		w.count.total++
		if e.Kind == event.Full {
			w.count.full++
		}
		detail := e.Detail.(*event.ParallelDetail)
		w.heapBefore(e, w.count, event.YoungCommitted(detail.YoungBefore))
		if w.unified() {
			w.writeUnified(e, &detail.Sizing)
		} else {
			w.writePlain(e, &detail.Sizing)
		}
		w.heapAfter(e, w.count, event.YoungCommitted(detail.YoungAfter))
	}
}

func (w *parallelWording) writeUnified(e *event.Collection, sizing *event.Sizing) {
	name := generationalPause(e)
	w.pauseStart(e, name)
	switch {
	case e.Kind == event.Full:
		w.phaseLines(e, func(_ int, name event.PhaseName) { w.say(w.phases[name]) })
	case promotionFailed(e):
		w.promotionFailedLine(e)
	case e.Scavenge.Tenuring != nil: // Parallel keeps no table of ages
		w.threshold(e, e.Scavenge.Tenuring)
	}
	w.unifiedSizing(e, sizing)
	for _, r := range e.Resizes {
		w.oldResize(e.End(), e.ID, r)
	}
	w.generationChanges(e, e.Before, "PSYoungGen", w.old)
	w.pauseEnd(e, name)
}

func (w *parallelWording) writePlain(e *event.Collection, sizing *event.Sizing) {
	if !w.config.PrintGC {
		w.sizing(e, sizing)
		return
	}
	w.title(&e.CollectionStart, collectionName(e.Kind == event.Full))
	w.references(e)
	if promotionFailed(e) {
		w.word(failedPromotion, "--")
	}
	w.sizing(e, sizing)
	if w.config.PrintGCDetails {
		w.details(e)
	} else {
		w.say(" ")
		w.heapChange(e.Before, e.After)
		w.closeWith(pauseLength, e.Duration)
	}
	w.endLine()
}

func (w *parallelWording) details(e *event.Collection) {
	generation := func(name term, before, after event.Space) {
		w.namedChange(name, before.Used, after.Used, after.Capacity)
	}
	if !w.rules.Plain.SpaceAfterTitle {
		w.say(" ")
	}
	generation(term{"PSYoungGen", youngChange}, e.Before.Young(), e.After.Young())
	w.say(" ")
	if e.Kind == event.Full {
		generation(term{w.old, oldChange}, e.Before.Space(event.Old), e.After.Space(event.Old))
		w.say(" ")
	}
	w.heapChange(e.Before, e.After)
	switch {
	case e.Kind != event.Full:
	case w.config.JDK.PermanentGeneration:
		w.say(" ")
		generation(term{"PSPermGen", permanentChange}, event.Find(e.MetadataBefore, event.Permanent), event.Find(e.MetadataAfter, event.Permanent))
	default:
		w.metadataChange(e, "")
	}
	w.closeWith(pauseLength, e.Duration)
	w.times(w.processorTime(e.Duration, e.Threads), e.Duration)
}

func (w *parallelWording) summary(usage event.Usage, detail event.HeapDetail) {
	committed, _ := detail.(event.YoungCommitted)
	w.totalsLine(15, "PSYoungGen", usage.Young(), int64(committed), w.config.Heap.Young.Max)
	for _, role := range []event.Role{event.Eden, event.From, event.To} {
		w.spaceSummary(string(role), usage.Space(role))
	}
	w.oldSummary(w.old, usage.Space(event.Old))
}

func (w *parallelWording) permanentSummary(permanent event.Space) {
	w.oldSummary("PSPermGen", permanent)
}

func (w *parallelWording) oldSummary(name string, s event.Space) {
	w.totalsLine(15, name, s, s.Capacity, s.Max)
	w.spaceSummary("object", s)
}

func (w *parallelWording) spaceSummary(name string, s event.Space) {
	w.say("  ")
	w.field(spaceState, "%-4s space %dK, %d%% used", name, kilobytes(s.Capacity), percentUsed(s))
	w.say(" ")
	w.field(spaceBounds, "[0x%016x,0x%016x,0x%016x)", s.Address, s.Address+uint64(s.Used), s.Address+uint64(s.Capacity))
	w.endLine()
}
