package gclog

import (
	"fmt"
	"math"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

const triggered Meaning = "why a collection starts"

func (w *shenandoahWording) triggerLine(at time.Duration, format string, args ...any) {
	prefix := "Trigger: "
	if w.generation != "" {
		prefix = "Trigger (" + w.generation + "): "
	}
	w.line(at, jdk.Info, "gc", triggered, prefix+format, args...)
}

func (w *shenandoahWording) requested(at time.Duration, cause event.Cause) {
	switch {
	case cause == event.MetadataThreshold:
		w.triggerLine(at, "%s", cause)
	case w.regrouped:
		w.triggerLine(at, "GC request (%s)", cause)
	case cause == event.SystemGC:
		w.triggerLine(at, "Explicit GC request (%s)", cause)
	default:
		w.triggerLine(at, "Implicit GC request (%s)", cause)
	}
}

func sizeOf(bytes float64) string { return properSize(int64(bytes)) }

func (w *shenandoahWording) trigger(e *event.CycleStart) {
	say := func(format string, args ...any) { w.triggerLine(e.Time, format, args...) }
	f, value, limit := w.forecast, properSize(e.Reason.Value), properSize(e.Reason.Limit)
	const outlasts = "Average GC time (%.2f ms) is above the time for %s allocation rate (%s %sB/s) to deplete free headroom (%s) (%s = %.2f)"
	switch e.Reason.Rule {
	case event.Requested:
		w.requested(e.Time, e.Cause)
	case event.BelowMinimum:
		say("Free (%s) is below minimum threshold (%s)", value, limit)
	case event.Learning:
		say("Learning %.0f of %d. Free (%s) is below initial threshold (%s)", f[0], w.config.ShenandoahLearningSteps, value, limit)
	case event.AllocatedEnough:
		say("Allocated since last cycle (%s) is larger than allocation threshold (%s)", value, limit)
	case event.OldOvergrown:
		say("Old has overgrown, live at end of previous OLD marking: %s, current usage: %s, percent growth: %.1f%%",
			limit, value, float64(100*(e.Reason.Value-e.Reason.Limit))/float64(max(e.Reason.Limit, 1)))
	case event.MarkingUnfinished:
		say("Resume marking old")
	case event.FillingUnfinished:
		say("Resume preparing to mark old")
	case event.OldRegionsWait:
		say("Expedite mixed evacuation of %d regions", e.Reason.Value)
	case event.CycleGuaranteed, event.OldGuaranteed:
		say("Time since last GC (%.0f ms) is larger than guaranteed interval (%.0f ms)", millis(time.Duration(e.Reason.Value)), millis(time.Duration(e.Reason.Limit)))
	case event.SuddenPace:
		rate := sizeOf(f[1])
		say(outlasts, 1000*f[0], "instantaneous", rate[:len(rate)-1], rate[len(rate)-1:], sizeOf(f[6]), "spike threshold", f[2])
	case event.UsualPace:
		rate := sizeOf(f[1])
		say(outlasts, 1000*f[0], "average", rate[:len(rate)-1], rate[len(rate)-1:], sizeOf(f[6]), "margin of error", f[2])
		w.line(e.Time, jdk.Info, "gc,ergo", "the free memory that the trigger counts on",
			"Free headroom: %s (free) - %s (spike) - %s (penalties) = %s", sizeOf(f[3]), sizeOf(f[4]), sizeOf(f[5]), sizeOf(f[6]))
	}
	if w.heldBack {
		say("GC start is already pending")
	}
	w.heldBack = false
}

func (w *shenandoahWording) reckoning(e *event.Reckoning) {
	if w.generationReckoning(e) {
		return
	}
	f, id := e.Figures, e.ID
	if !w.running && (!w.regrouped || e.Topic != event.PaceIdle) {
		id = noCollection
	}
	ergo := func(meaning Meaning, format string, args ...any) {
		w.gcLine(e.Time, jdk.Info, "gc,ergo", id, meaning, format, args...)
	}
	const pacing Meaning = "how much work the collector must do for each byte that the program may allocate"
	const progress Meaning = "whether the collection freed enough"
	switch e.Topic {
	case event.Forecast:
		w.forecast = f
	case event.FreeSet:
		w.freeSet(e.Time, id, f)
	case event.SoftMaxHeeded:
		if w.generation != "" {
			id = e.ID
		}
		w.gcLine(e.Time, jdk.Info, "gc", id, aSetting, "Soft Max Heap Size: %s -> %s", properSize(w.config.Heap.Max), sizeOf(f[0]))
	case event.PaceIdle:
		ergo(pacing, "Pacer for Idle. Initial: %s, Alloc Tax Rate: 1.0x", sizeOf(f[0]))
	case event.PaceReset:
		ergo(pacing, "Pacer for Reset. Non-Taxable: %s", sizeOf(f[0]))
	case event.PaceMarking, event.PaceEvacuation, event.PaceUpdate:
		tax := fmt.Sprintf("%.1f", f[3])
		if math.IsInf(f[3], 0) {
			tax = "inf"
		}
		work := [...]string{"Mark. Expected Live", "Evacuation. Used CSet", "Update Refs. Used"}[e.Topic-event.PaceMarking]
		ergo(pacing, "Pacer for %s: %s, Free: %s, Non-Taxable: %s, Alloc Tax Rate: %sx", work, sizeOf(f[0]), sizeOf(f[1]), sizeOf(f[2]), tax)
	case event.AdaptiveChoice:
		ergo(choiceLimits, "Adaptive CSet Selection. Target Free: %s, Actual Free: %s, Max %s: %s, Min Garbage: %s",
			sizeOf(f[0]), sizeOf(f[1]), map[bool]string{false: "CSet", true: "Evacuation"}[w.regrouped], sizeOf(f[2]), sizeOf(f[3]))
	case event.CompactChoice:
		ergo(choiceLimits, "CSet Selection. Actual Free: %s, Max CSet: %s", sizeOf(f[0]), sizeOf(f[1]))
	case event.ReserveReleased:
		ergo("the room that copying did not need goes to the program",
			"At start of update refs, moving %s to Mutator free set from Collector Reserve (%[1]s) and from Old Collector Reserve (0B)", sizeOf(f[0]))
	case event.Collectable:
		ergo("the garbage that this cycle frees: at once, and by copying", "%s", w.collectable(f))
		w.targets(e)
	case event.ReferencesFound:
		for i, verb := range [...]string{"Encountered", "Discovered", "Enqueued"} {
			w.gcLine(e.Time, jdk.Info, "gc,ref", id, "the Reference objects that the marking met, had to decide on, and cleared",
				"%-11s references: Soft: %.0f, Weak: %.0f, Final: %.0f, Phantom: %.0f", verb, f[4*i], f[4*i+1], f[4*i+2], f[4*i+3])
		}
	case event.FreeProgress, event.UsedProgress:
		ergo(progress, "%s progress for %s space: %s, need %s", map[bool]string{true: "Good", false: "Bad"}[f[0] >= f[1]],
			[...]string{"free", "used"}[e.Topic-event.FreeProgress], sizeOf(f[0]), sizeOf(f[1]))
		if e.Topic == event.UsedProgress && f[0] < f[1] { // the last two hopes, neither of which is modelled
			ergo(progress, "Bad progress for internal fragmentation: 0.0%%, need 1.0%%")
			ergo(progress, "Bad progress for external fragmentation: 0.0%%, need 1.0%%")
		}
	default:
		w.failure(e)
	}
}

const choiceLimits Meaning = "the limits within which the regions to empty are chosen"

func (w *shenandoahWording) failure(e *event.Reckoning) {
	const failed Meaning = "memory has run out before a cycle could free any"
	switch f := e.Figures; e.Topic {
	case event.Upgraded:
		if w.regrouped {
			w.gcLine(e.Time, jdk.Info, "gc", e.ID, "that freed too little", "Degenerated GC upgrading to Full GC")
		}
		w.cancelling(e.Time, e.ID, "Upgrade To Full GC")
		return
	case event.RequestFailed:
		w.point = event.DegeneratedPoint(f[2])
		w.line(e.Time, jdk.Info, "gc", failed, "Failed to allocate %s, %s", [...]string{"Shared", "TLAB"}[int(f[1])], sizeOf(f[0]))
		if w.regrouped && f[0] > float64(w.config.Heap.RegionSize) {
			w.cancelling(e.Time, noCollection, "Humongous Allocation Failure")
		} else {
			w.cancelling(e.Time, noCollection, "Allocation Failure")
		}
	case event.EvacuationFailed:
		w.point = event.InEvacuation
		w.gcLine(e.Time, jdk.Info, "gc", e.ID, failed, "Failed to allocate %s for evacuation", sizeOf(f[0]))
		w.cancelling(e.Time, e.ID, "Allocation Failure During Evacuation")
	}
	w.failed = true
	if !w.running {
		w.handlingFailure(e.Time)
	}
}

// handlingFailure comes once the cycle that was under way has ended.
func (w *shenandoahWording) handlingFailure(at time.Duration) {
	if w.failed && w.point == event.OutsideCycle {
		w.collecting(event.Young)
	}
	if w.failed {
		w.triggerLine(at, "Handle Allocation Failure")
	}
	w.failed = false
}

func (w *shenandoahWording) collectable(f []float64) string {
	part := func(bytes float64) string {
		return fmt.Sprintf("%s (%d%%)", sizeOf(bytes), int(100*bytes/max(f[0], 1)))
	}
	if w.regrouped {
		return fmt.Sprintf("Collectable Garbage: %s, Immediate: %s, %.0f regions, CSet: %s, %.0f regions", part(f[1]+f[3]), part(f[1]), f[2], part(f[3]), f[4])
	}
	return fmt.Sprintf("Collectable Garbage: %s, Immediate: %s, CSet: %s", part(f[1]+f[3]), part(f[1]), part(f[3]))
}

func (w *shenandoahWording) freeSet(at time.Duration, id int, f []float64) {
	const meaning Meaning = "what the program has free, in one piece at most, and what is kept for copying to"
	size := float64(w.config.Heap.RegionSize)
	w.free = f
	scattered := 0
	if f[2] > 0 {
		scattered = int(100 - 100*f[1]/(f[2]*size))
	}
	free := fmt.Sprintf("Free: %s, Max: %s regular, %s humongous, Frag: %d%% external, 0%% internal; ", sizeOf(f[0]), sizeOf(min(f[0], size)), sizeOf(f[1]), scattered)
	reserve := fmt.Sprintf("Reserve: %s, Max: %s", sizeOf(f[3]), sizeOf(min(f[3], size)))
	if w.regrouped {
		if w.config.Collector.Generations {
			reserve += fmt.Sprintf("; Used: 0B Old Collector Reserve: %s, Max: %s", sizeOf(f[4]), sizeOf(min(f[4], size)))
		}
		w.line(at, jdk.Info, "gc,free", meaning, "%sUsed: 0B, Mutator Free: %.0f Collector %s; Used: 0B", free, f[2], reserve)
	} else {
		w.gcLine(at, jdk.Info, "gc,ergo", id, meaning, "%s%s", free, reserve)
	}
}
