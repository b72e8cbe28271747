package gclog

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"heaptest/internal/align"
	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

func newShenandoahWording(l *Log) wording {
	return &shenandoahWording{Log: l, regrouped: l.config.JDK.Shenandoah.Regrouped}
}

// shenandoahWording is the log of Shenandoah. The files named after it have its triggers and sums, its generations and its statistics.
type shenandoahWording struct {
	*Log
	generationLog
	stats     shenandoahStats
	regrouped bool
	// forecast is the figures of the trigger that comes next, free those of the free memory, and point where the last request failed.
	forecast, free          []float64
	point                   event.DegeneratedPoint
	title                   term // of the pause under way
	running                 bool // a collection is
	clearsSoft              bool // this cycle does
	failed                  bool // an allocation has, and the trigger is yet to be said
	degenerates             bool // the pause began as a degenerated collection
	used                    int64
	metadata, metadataAfter []event.Space
}

// shenandoahStep is a stage or a pause: its name, and what its threads are said to be for, if that is said.
type shenandoahStep struct {
	name, task string
	// unloads adds the generation and "(unload classes)" to the name: always, or only once Shenandoah was regrouped.
	unloads, unloadsLater bool
}

var (
	shenandoahStages = map[event.Stage]shenandoahStep{
		event.Reset:            {name: "Concurrent reset", task: "concurrent reset", unloadsLater: true},
		event.ScanCards:        {name: "Concurrent remembered set scanning", task: "Concurrent remembered set scanning"},
		event.FillOld:          {name: "Coalescing and filling old regions", task: "concurrent coalesce and fill"},
		event.MarkRoots:        {name: "Concurrent marking roots", task: "concurrent marking roots"},
		event.Mark:             {name: "Concurrent marking", task: "concurrent marking", unloads: true},
		event.ThreadRoots:      {name: "Concurrent thread roots", task: "Concurrent thread roots"},
		event.ClearReferences:  {name: "Concurrent weak references", task: "concurrent weak references", unloadsLater: true},
		event.WeakRoots:        {name: "Concurrent weak roots", task: "concurrent weak root", unloadsLater: true},
		event.FreeRegions:      {name: "Concurrent cleanup", unloadsLater: true},
		event.Unload:           {name: "Concurrent class unloading", task: "concurrent class unloading"},
		event.StrongRoots:      {name: "Concurrent strong roots", task: "concurrent strong root"},
		event.Relocate:         {name: "Concurrent evacuation", task: "concurrent evacuation"},
		event.PrepareUpdate:    {name: "Concurrent Init Update Refs", unloads: true},
		event.UpdateReferences: {name: "Concurrent update references", task: "concurrent reference update"},
		event.UpdateThreads:    {name: "Concurrent update thread roots"},
		event.SettleRoots:      {name: "Concurrent Final Roots", unloads: true},
		event.ResetAfter:       {name: "Concurrent reset after collect", task: "reset after collection.", unloads: true},
	}
	shenandoahPauses = map[event.Kind]struct {
		shenandoahStep
		operation string
		meaning   Meaning
	}{
		event.MarkStart:   {shenandoahStep{name: "Pause Init Mark", task: "init marking", unloads: true}, "InitMark", "the pause that starts the marking"},
		event.MarkEnd:     {shenandoahStep{name: "Pause Final Mark", task: "final marking", unloads: true}, "FinalMarkStartEvac", "the pause that ends it, and chooses regions"},
		event.UpdateStart: {shenandoahStep{name: "Pause Init Update Refs"}, "InitUpdateRefs", "the pause between the copying and the update of references"},
		event.UpdateEnd:   {shenandoahStep{name: "Pause Final Update Refs", task: "final reference update"}, "FinalUpdateRefs", "the pause that ends the update"},
		event.FinalRoots:  {shenandoahStep{name: "Pause Final Roots"}, "FinalRoots", "the pause that ends a cycle with nothing to copy"},
		event.Degenerated: {shenandoahStep{name: "Pause Degenerated GC", task: "stw degenerated gc"}, "DegeneratedGC", "a cycle is finished with the program stopped, from that point on"},
		event.Full:        {shenandoahStep{name: "Pause Full", task: "full gc"}, "FullGC", wholeCollection},
	}
	shenandoahFullPhases = phaseWords{
		event.MarkLive: "Mark live objects", event.PlanMoves: "Compute new object addresses", event.AdjustPointers: "Adjust pointers", event.MoveObjects: "Move objects",
	}
)

var degeneratedPoints = [...]string{"Outside of Cycle", "Roots", "Mark", "Evacuation", "Update Refs"}

func (w *shenandoahWording) nameOf(step shenandoahStep) string {
	name := step.name
	if !step.unloads && (!step.unloadsLater || !w.regrouped) {
		return name
	}
	if w.generation != "" {
		name += " (" + w.generation + ")"
	}
	if w.config.ClassUnloading && w.collectsAll() {
		name += " (unload classes)"
	}
	return name
}

func (w *shenandoahWording) collectsAll() bool {
	return w.generation == "" || w.generation == generationNames[event.Full]
}

func (w *shenandoahWording) stageOf(stage event.Stage) shenandoahStep {
	if stage == event.FillOld && !w.collectsAll() {
		const name = "Coalescing and filling (Old)"
		return shenandoahStep{name: name, task: name}
	}
	return shenandoahStages[stage]
}

func (w *shenandoahWording) write(e event.Event) {
	if len(w.outputs) == 0 {
		return
	}
	w.stats.count(e, w.point)
	switch e := e.(type) {
	case *event.CycleStart:
		w.collecting(e.Kind)
		w.trigger(e)
		w.clearsSoft = e.Cause == event.SystemGC || w.config.ShenandoahAlwaysClearSoftRefs && w.collectsAll()
	case *event.PassStart:
		w.passStarts(e)
	case *event.CycleEnd:
		w.generationsAfter(e.Time, e.ID, w.cycleTitle(e.Aborted), !e.Aborted)
		w.ended(e.Time, e.ID, e.After, e.Aborted)
		w.handlingFailure(e.Time)
	case *event.StageStart:
		w.stageStart(e)
	case *event.StageEnd:
		w.stageEnd(e)
	case *event.CollectionStart:
		w.pauseStarts(e)
	case *event.Collection:
		w.pauseEnds(e)
	case *event.Reckoning:
		w.reckoning(e)
	case *event.Resized:
		w.uncommitted(e)
	}
}

func (w *shenandoahWording) uncommitted(e *event.Resized) {
	const megabyteTakes = 30 * time.Microsecond
	took := millis(time.Duration(megabytes(e.From-e.To)) * megabyteTakes)
	w.line(e.Time, jdk.Info, "gc,start", stageStart, "Concurrent uncommit")
	if w.regrouped {
		w.line(e.Time, jdk.Info, "gc", "memory is given back to the system: how much, and (what is left)", "Concurrent uncommit %s (%s) %.3fms", properSize(e.From-e.To), properSize(e.To), took)
		return
	}
	w.line(e.Time, jdk.Info, "gc", "memory is given back to the system: in use, and (what is left)", "Concurrent uncommit %dM->%[1]dM(%dM) %.3fms", megabytes(w.used), megabytes(e.To), took)
}

func (w *shenandoahWording) starts(at time.Duration, id int, name term, task string, threads int64) {
	w.running = true
	w.gcLine(at, jdk.Info, "gc,start", id, name.meaning, "%s", name.text)
	if task != "" {
		w.gcLine(at, jdk.Info, "gc,task", id, workersUsed, "Using %d of %d workers for %s", threads, w.config.ParallelGCThreads, task)
	}
}

func (w *shenandoahWording) stageStart(e *event.StageStart) {
	step := w.stageOf(e.Stage)
	name := w.nameOf(step)
	switch {
	case e.Stage == event.ResetAfter && w.generation != "":
		w.balanced(e.Time, e.ID, "Concurrent GC", 0, true, w.free[4], w.free[0])
	case !w.regrouped:
	case e.Stage == event.Reset || e.Stage == event.SettleRoots:
		step.task = name
	case e.Stage == event.FreeRegions && w.title.text == shenandoahPauses[event.UpdateEnd].name:
		step.task = "cleanup complete."
	case e.Stage == event.FreeRegions:
		step.task = "cleanup early."
	}
	w.starts(e.Time, e.ID, term{name, stageStart}, step.task, w.config.ConcGCThreads)
}

func (w *shenandoahWording) stageEnd(e *event.StageEnd) {
	w.used, w.worked = e.Usage.Used, w.worked+e.Duration
	if !w.beginGC(e.Time, jdk.Info, "gc", e.ID) {
		return
	}
	w.word(stageLength, w.nameOf(w.stageOf(e.Stage))+" ")
	if e.Stage == event.FreeRegions {
		w.field(heapChange, "%dM->%dM(%dM)", megabytes(e.Usage.Used+e.Freed.Bytes), megabytes(e.Usage.Used), megabytes(e.Usage.Total))
		w.say(" ")
	}
	w.field(stageLength, "%.3fms", millis(e.Duration))
	w.endLine()
}

func (w *shenandoahWording) pauseStarts(e *event.CollectionStart) {
	pause := shenandoahPauses[e.Kind]
	w.operation, w.title = "Shenandoah"+pause.operation, term{w.nameOf(pause.shenandoahStep), pause.meaning}
	if e.Kind == event.MarkStart || !e.Kind.IsCyclePause() {
		w.metadata = e.MetadataBefore
	}
	w.degenerates = e.Kind == event.Degenerated
	if w.degenerates {
		if w.generation != "" {
			w.title.text += " (" + w.generation + ")"
		}
		w.title.text += " (" + degeneratedPoints[w.point] + ")"
	}
	if !e.Kind.IsCyclePause() && e.Cause != event.AllocationFailure {
		w.collecting(event.Full)
		w.requested(e.Time, e.Cause)
	}
	w.starts(e.Time, e.ID, w.title, pause.task, w.config.ParallelGCThreads)
	if e.Kind == event.Degenerated && w.point == event.InRoots && w.generation != "" {
		w.gcLine(e.Time, jdk.Info, "gc", e.ID, cancelled, "Cancel marking: %s", w.generation)
	}
	if e.Kind == event.Full || e.Kind == event.Degenerated && w.point == event.OutsideCycle && w.collectsAll() || e.Kind == event.MarkStart && w.clearsSoft {
		w.gcLine(e.Time, jdk.Info, "gc,ref", e.ID, clearingSoft.meaning, "%s", clearingSoft.text)
	}
}

func (w *shenandoahWording) pauseEnds(e *event.Collection) {
	w.used, w.metadataAfter, w.worked = e.After.Used, e.MetadataAfter, w.worked+e.Duration
	if e.Compaction != nil {
		w.fullPhases(e)
	}
	if f := w.sizes; f != nil && e.Compaction != nil {
		w.gcLine(e.End(), jdk.Info, "gc,ergo", e.ID, "the generations after the collection", "FullGC done: young usage: %s, old usage: %s", sizeOf(f[0]), sizeOf(f[4]))
		w.balanced(e.End(), e.ID, "Full GC", 0, true, f[7], f[3])
		w.generationsAfter(e.End(), e.ID, "Full GC", true)
		if w.degenerates {
			w.sizes = f
		}
	} else if f != nil {
		w.balanced(e.End(), e.ID, "Degenerated GC", 0, true, f[7], f[3])
	}
	if w.beginGC(e.End(), jdk.Info, "gc", e.ID) {
		w.word(w.title.meaning, w.title.text)
		if !e.Kind.IsCyclePause() {
			w.say(" ")
			w.field(heapChange, "%dM->%dM(%dM)", megabytes(e.Before.Used), megabytes(e.After.Used), megabytes(e.After.Total))
		}
		w.say(" ")
		w.field(pauseLength, "%.3fms", millis(e.Duration))
		w.endLine()
	}
	if !e.Kind.IsCyclePause() {
		w.generationsAfter(e.End(), e.ID, "Degenerated Young GC", e.Compaction == nil)
		w.ended(e.End(), e.ID, e.After, false)
	}
}

// fullPhases writes the last phases of a pause, which are those of a full collection.
func (w *shenandoahWording) fullPhases(e *event.Collection) {
	full, first := *e, len(e.Phases)-len(shenandoahFullPhases)
	for _, phase := range e.Phases[:first] {
		full.Time += phase.Duration
	}
	full.Phases = e.Phases[first:]
	w.numberedPhases(&full, shenandoahFullPhases)
	if w.regrouped {
		w.gcLine(e.End(), jdk.Info, "gc,phases,start", e.ID, phaseStart, "Phase 5: Full GC epilog")
		w.gcLine(e.End(), jdk.Info, "gc,phases", e.ID, phaseLength, "Phase 5: Full GC epilog 0.000ms")
	}
}

// ended follows any collection.
func (w *shenandoahWording) ended(at time.Duration, id int, usage event.Usage, cancelled bool) {
	w.running = false
	if !w.regrouped {
		id = noCollection
	} else if w.generation == "" {
		w.gcLine(at, jdk.Info, "gc,ergo", id, "the heap after the collection",
			"At end of %sGC: used: %s, used regions: %s, humongous waste: 0B, soft capacity: %s, max capacity: %[3]s, available: %[5]s",
			map[bool]string{true: "cancelled "}[cancelled], properSize(usage.Used), properSize(usage.Max), properSize(w.config.SoftMaxHeapSize), properSize(usage.Max-usage.Used))
	}
	w.cycleStatistics(at)
	w.metaspaceLine(&event.Collection{
		CollectionStart: event.CollectionStart{At: event.At{Time: at}, ID: id, MetadataBefore: w.metadata}, MetadataAfter: w.metadataAfter,
	})
}

func (w *shenandoahWording) cancelling(at time.Duration, id int, why string) {
	if w.regrouped {
		w.line(at, jdk.Info, "gc,thread", cancelled, "Cancelling GC: %s", why)
	} else {
		w.gcLine(at, jdk.Info, "gc", id, cancelled, "Cancelling GC: %s", why)
	}
}

const cancelled Meaning = "any work beside the program stops, and why"

func (w *shenandoahWording) closing(at time.Duration) {
	w.cancelling(at, noCollection, "Stopping VM")
	w.finalStatistics(at)
}

func (w *shenandoahWording) introduce(at time.Duration) {
	c := w.config
	if c.InitialHeapSize == c.MaxHeapSize {
		w.line(at, jdk.Info, "gc", aSetting, "Min heap equals to max heap, disabling ShenandoahUncommit")
	}
	if w.regrouped {
		w.line(at, jdk.Info, "gc,init", aSetting, "CardTable entry size: 512")
	}
	for _, choice := range c.ShenandoahChoices() {
		w.line(at, jdk.Info, "gc", aSetting, "Heuristics ergonomically sets -XX:%s", choice)
	}
	w.using(at)
	young := c.Heap.Max
	if c.Collector.Generations {
		young = c.Heap.Young.Max
		w.line(at, jdk.Info, "gc,ref", clearingSoft.meaning, "%s", clearingSoft.text)
	}
	if size := c.Heap.RegionSize; w.regrouped {
		reserve := align.Up(young/100*c.ShenandoahEvacReserve, size)
		free := float64(young - reserve)
		w.freeSet(at, noCollection, []float64{free, free, free / float64(size), float64(reserve), float64(c.Heap.Max - young)})
	}
	if c.ShenandoahPacing {
		w.reckoning(&event.Reckoning{At: event.At{Time: at}, ID: noCollection, Topic: event.PaceIdle, Figures: []float64{float64(c.Heap.Max / 50)}})
	}
	for _, line := range w.settings() {
		w.line(at, jdk.Info, "gc,init", aSetting, "%s", line)
	}
}

func (w *shenandoahWording) settings() []string {
	c, lines := w.config, w.initLines()
	size, last := exactSize(c.Heap.RegionSize), len(lines)-1
	mode := []string{"Mode: Snapshot-At-The-Beginning (SATB)", "Heuristics: " + strings.ToUpper(c.ShenandoahGCHeuristics[:1]) + c.ShenandoahGCHeuristics[1:]}
	regions := []string{fmt.Sprint("Heap Region Count: ", c.Heap.Max/c.Heap.RegionSize), "Heap Region Size: " + size, "TLAB Size Max: " + size}
	workers := []string{lines[last], fmt.Sprint("Concurrent Workers: ", c.ConcGCThreads)}
	if c.Collector.Generations {
		young, old := exactSize(c.Heap.Young.Max), exactSize(c.Heap.Max-c.Heap.Young.Max)
		regions = append(regions, "Young Generation Soft Size: "+young, "Young Generation Max: "+young, "Old Generation Soft Size: "+old, "Old Generation Max: "+old)
		mode = []string{"Mode: Generational", "Heuristics: Adaptive", "Young Heuristics: Adaptive", "Old Heuristics: Old"}
	}
	if w.regrouped {
		return slices.Concat(lines[:last], regions, workers, mode)
	}
	return slices.Concat(lines[:last], mode, regions, []string{"Humongous Object Threshold: " + size}, workers)
}

func (w *shenandoahWording) summary(usage event.Usage, _ event.HeapDetail) {
	sizes, indent, gap, table := w.config.Heap, "", "", uint64(0x10000)
	if w.regrouped {
		indent, gap, table = " ", " ", 0x1000
	}
	size := properSize(sizes.RegionSize)
	for _, line := range []string{
		"Shenandoah Heap",
		fmt.Sprintf(" %s max, %s soft max, %s committed, %s used", properSize(usage.Max), properSize(w.config.SoftMaxHeapSize), properSize(usage.Total), properSize(usage.Used)),
		fmt.Sprintf(" %d x %s%s%s regions", sizes.Max/sizes.RegionSize, size[:len(size)-1], gap, size[len(size)-1:]),
		"Status: cancelled", "Reserved region:", fmt.Sprintf(" - [0x%016x, 0x%016x) ", sizes.Base, sizes.Base+uint64(sizes.Max)),
		"Collection set:", fmt.Sprintf(" - map (vanilla): 0x%016x", table+sizes.Base/uint64(sizes.RegionSize)), fmt.Sprintf(" - map (biased):  0x%016x", table),
	} {
		w.word("the heap, and where it and its table of chosen regions lie", indent+line)
		w.endLine()
	}
	w.endLine()
}
