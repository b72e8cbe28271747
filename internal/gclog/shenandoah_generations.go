package gclog

import (
	"fmt"
	"math"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// generationLog is what the wording of Shenandoah's generational mode remembers.
type generationLog struct {
	// generation is the one being collected; empty without generations.
	generation string
	// bootstraps is set during the young pass of an old cycle, and mixes during one that empties old regions.
	bootstraps, mixes bool
	heldBack          bool
	planned, sizes    []float64
	// worked is how long the collector has, since it last reported that at reportedAt.
	worked, reportedAt time.Duration
}

var generationNames = map[event.Kind]string{event.Young: "Young", event.OldCycle: "Old", event.Full: "Global"}

// collecting names the generation, if there are any.
func (w *shenandoahWording) collecting(kind event.Kind) {
	if w.config.Collector.Generations {
		w.generation = generationNames[kind]
	}
}

func (w *shenandoahWording) passStarts(e *event.PassStart) {
	w.mixes, w.bootstraps = false, e.Pass == event.YoungPass && w.generation == generationNames[event.OldCycle]
	switch {
	case e.Pass == event.OldPass:
		w.generationsAfter(e.Time, e.ID, "Concurrent Bootstrap GC", true)
		w.collecting(event.OldCycle)
	case w.bootstraps:
		w.collecting(event.Young)
	default:
		w.gcLine(e.Time, jdk.Info, "gc,ergo", e.ID, "which generation this cycle takes on", "Start GC cycle (%s)", w.generation)
	}
}

// cycleTitle is what a concurrent cycle is called at its end.
func (w *shenandoahWording) cycleTitle(interrupted bool) string {
	name := w.generation
	switch {
	case w.bootstraps:
		name = "Bootstrap"
	case interrupted && name == generationNames[event.Full]:
		name = "GLOBAL"
	}
	if interrupted {
		return "Interrupted Concurrent " + name + " GC"
	}
	return "Concurrent " + name + " GC"
}

// generationsAfter gives the sizes that the collector has just reported, if any. Before them come, for a collection that was
// completed, its share of the processors and the program's, which is not modelled.
func (w *shenandoahWording) generationsAfter(at time.Duration, id int, title string, completed bool) {
	if w.sizes == nil {
		return
	}
	ergo := func(meaning Meaning, format string, args ...any) {
		w.gcLine(at, jdk.Info, "gc,ergo", id, meaning, format, args...)
	}
	if period, name := at-w.reportedAt, title; completed {
		if w.mixes {
			name = "Mixed Concurrent GC"
		}
		ergo("the share of the processors that the collector took", "At end of %s: GCU: %.1f%%, MU: 0.0%% during period of %.3fs",
			name, float64(100*w.worked)/float64(max(period, 1))/float64(w.config.Processors), period.Seconds())
		w.worked, w.reportedAt = 0, at
	}
	soft := [...]int64{w.config.Heap.Young.Max, w.config.Heap.Max - w.config.Heap.Young.Max}
	for i, name := range [...]string{"Young", "Old"} {
		f := w.sizes[4*i:]
		ergo("a generation after the collection", "At end of %s: %s generation used: %s, used regions: %s, humongous waste: 0B, soft capacity: %s, max capacity: %s, available: %s",
			title, name, sizeOf(f[0]), sizeOf(f[1]), properSize(soft[i]), sizeOf(f[2]), sizeOf(f[3]))
	}
	w.sizes, w.mixes = nil, false
}

func (w *shenandoahWording) balanced(at time.Duration, id int, after string, regions float64, met bool, old, young float64) {
	verb, to := "failed to transfer", "none"
	if met {
		verb = "successfully transferred"
	}
	if regions != 0 {
		to = map[bool]string{true: "old", false: "young"}[regions > 0]
	}
	w.gcLine(at, jdk.Info, "gc,ergo", id, traded, "After %s, %s %.0f regions to %s to prepare for next gc, old available: %s, young_available: %s",
		after, verb, math.Abs(regions), to, sizeOf(old), sizeOf(young))
}

const traded Meaning = "regions pass from one generation to the other"

// generationReckoning words a sum of the generational mode, and reports whether it was one.
func (w *shenandoahWording) generationReckoning(e *event.Reckoning) bool {
	f, c := e.Figures, w.config
	ergo := func(meaning Meaning, format string, args ...any) {
		w.gcLine(e.Time, jdk.Info, "gc,ergo", e.ID, meaning, format, args...)
	}
	const mixing Meaning = "the old regions that this young cycle takes along"
	switch e.Topic {
	case event.ThresholdChosen:
		w.gcLine(e.Time, jdk.Info, "gc,age", e.ID, "the age from which objects become old", "New tenuring threshold %.0f (min %d, max %d)",
			f[0], c.ShenandoahGenerationalMinTenuringAge, c.ShenandoahGenerationalMaxTenuringAge)
	case event.PromotionPlanned:
		ergo("the regions that become old where they lie",
			"Planning to promote in place %.0f humongous regions and %.0f regular regions, spanning a total of %.0f used bytes", f[0], f[1], f[2])
	case event.YoungChoice:
		ergo(choiceLimits, "Adaptive CSet Selection for YOUNG. Max Evacuation: %s, Actual Free: %s.", sizeOf(f[0]), sizeOf(f[1]))
	case event.GlobalChoice:
		ergo(choiceLimits, "Adaptive CSet Selection for GLOBAL. Max Young Evacuation: %s, Max Old Evacuation: %s, Actual Free: %s.", sizeOf(f[0]), sizeOf(f[1]), sizeOf(f[2]))
	case event.MixedChoice:
		w.mixes = true
		w.stats.mixed++
		ergo(mixing, "Old-gen piggyback evac (%.0f regions, evacuating %s, reclaiming: %s)", f[0], sizeOf(f[1]), sizeOf(f[2]))
	case event.NoneMixed:
		ergo(mixing, "No regions selected for mixed collection. Old evacuation budget: %s, Remaining evacuation budget: %s, Lost capacity: 0B, Next candidate: 0, Last candidate: %.0f",
			sizeOf(f[0]), sizeOf(f[1]), f[2])
	case event.CopyingPlanned:
		w.planned = f
		ergo(toCopy, "Chosen CSet evacuates young: %s (of which at least: %s are to be promoted), old: %s", sizeOf(f[0]), sizeOf(f[1]), sizeOf(f[2]))
	case event.OldChoice:
		w.oldChoice(e)
	case event.Transferred:
		ergo(traded, "Transfer %.0f region(s) from %s, yielding increased size: %s", math.Abs(f[0]), map[bool]string{true: "Young to Old", false: "Old to Young"}[f[0] > 0], sizeOf(f[1]))
	case event.PromotedInPlace:
		ergo(traded, "Forcing transfer of %.0f region(s) from Young to Old, yielding increased size: %s", f[0], sizeOf(f[1]))
	case event.PromotionRefused:
		ergo("an object that is old enough stays young, for want of room", "Promotion failed, size %.0f, has plab? yes, PLAB remaining: 0, plab promotions %s, "+
			"promotion reserve: %.0f, promotion expended: %.0f, old capacity: %.0f, old_used: %.0f, old unaffiliated regions: %.0f",
			f[0], map[bool]string{true: "enabled", false: "disabled"}[f[0] > largestBuffered], f[1], f[2], f[3], f[4], f[5])
	case event.Balanced:
		w.balanced(e.Time, e.ID, "Old Mark", f[0], f[1] > 0, f[2], f[3])
	case event.GenerationSizes:
		w.sizes = f
	case event.TriggerHeldBack:
		w.heldBack = true
	case event.Preempted:
		w.stats.interruptions++
		w.line(e.Time, jdk.Info, "gc", cancelled, "Preempting old generation mark to allow Young GC")
		w.cancelling(e.Time, noCollection, string(event.Heuristics))
	case event.OldAbandoned:
		w.gcLine(e.Time, jdk.Info, "gc", e.ID, cancelled, "Terminating old gc cycle.")
		w.gcLine(e.Time, jdk.Info, "gc", e.ID, cancelled, "Cancel marking: Old")
	default:
		return false
	}
	return true
}

// largestBuffered is the size of a worker's first promotion buffer. A larger object fails without asking for one.
const largestBuffered = 2560

const toCopy Meaning = "the live bytes that this cycle copies: within the young generation, out of it, and within the old one"

// targets follows the line on the garbage, if the cycle copies anything.
func (w *shenandoahWording) targets(e *event.Reckoning) {
	if f := w.planned; f != nil && e.Figures[4] > 0 {
		w.gcLine(e.Time, jdk.Info, "gc,ergo", e.ID, toCopy, "Evacuation Targets: YOUNG: %s, PROMOTE: %s, OLD: %s, TOTAL: %s",
			sizeOf(f[0]), sizeOf(f[1]), sizeOf(f[2]), sizeOf(f[0]+f[1]+f[2]))
	}
	w.planned = nil
}

func (w *shenandoahWording) oldChoice(e *event.Reckoning) {
	f := e.Figures
	lines := []string{
		fmt.Sprintf("Old-Gen Collectable Garbage: %s consolidated with free: %s, over %.0f regions", sizeOf(f[0]), sizeOf(f[1]), f[2]),
		fmt.Sprintf("Old-Gen Immediate Garbage: %s over %.0f regions", sizeOf(f[3]), f[4]),
		fmt.Sprintf("Old regions selected for defragmentation: %.0f", f[5]),
		fmt.Sprintf("Old regions not selected: %.0f", f[6]),
	}
	if w.generation == generationNames[event.Full] {
		lines = append(lines, fmt.Sprintf("After choosing global collection set, mixed candidates: %.0f, coalescing candidates: %.0f", f[2], f[2]+f[6]))
	}
	for _, line := range lines {
		w.gcLine(e.Time, jdk.Info, "gc,ergo", e.ID, "the old regions that are freed now, and those that the next young cycles will empty", "%s", line)
	}
}
