package narrate

import (
	"fmt"

	"heaptest/internal/event"
	"heaptest/internal/report/words"
)

// shenandoah speaks for a heap of regions that are emptied while the program runs.
type shenandoah struct{ g1 }

func (shenandoah) whyNoCollection(n Narrator, usage event.Usage) string {
	return fmt.Sprintf("Shenandoah starts a cycle once free memory runs low, and only %s of %s came into use.", n.size(usage.Used), n.size(usage.Max))
}

func (shenandoah) cause(_ Narrator, c *event.Collection, _ words.Place, _ string) string {
	switch c.Kind {
	case event.MarkStart:
		return "It takes the snapshot that the marking goes by. All that is allocated from now on survives this cycle."
	case event.MarkEnd:
		return "The marking ends, and the regions with the most garbage are chosen to be emptied."
	case event.UpdateStart:
		return "All threads agree that every live object of the chosen regions has been copied."
	case event.UpdateEnd:
		return "No reference leads into the chosen regions any more, so they can be freed."
	case event.FinalRoots:
		return "No region was worth emptying, so the cycle ends early."
	}
	if c.Request == nil && c.Cause == event.AllocationFailure {
		return "The cycle ran out of regions to copy to."
	}
	return ""
}

func (shenandoah) stageWork(e *event.StageEnd) string {
	switch e.Stage {
	case event.Mark:
		return fmt.Sprintf("Followed references from the roots, and found %s alive.", words.Size(e.Marked.Bytes))
	case event.ScanCards:
		return "Went over the dirty cards of the old generation. What they refer to in the young one counts as alive."
	case event.FillOld:
		return "Covered the dead objects of the old regions, so that no later scan of a card follows their references."
	case event.Relocate:
		return "Copied the live objects out of the chosen regions. Each old copy now points to the new one."
	case event.UpdateReferences:
		return "Went through all live objects, and pointed each reference at the new copy."
	}
	return ""
}

func (shenandoah) addRoom(n Narrator, x *Explanation, bytes int64, usage event.Usage) {
	g1{}.addRoom(n, x, bytes, usage)
	x.add("Room", "%d%% of the %s is kept for the collector to copy to.", n.Config.ShenandoahEvacReserve,
		map[bool]string{false: "heap", true: "young generation"}[n.Config.Collector.Generations])
}

// noteGenerations gathers what a cycle of the generational mode decides.
func (x *Explainer) noteGenerations(e *event.Reckoning) {
	told, f := &x.cycle, e.Figures
	size := func(i int) string { return x.size(int64(f[i])) }
	switch {
	case e.Topic == event.ThresholdChosen:
		told.add("Ages", "The tenuring threshold is %.0f: by the census of this marking and the last, hardly any object dies from that age on.", f[0])
	case e.Topic == event.PromotionPlanned && f[2] > 0:
		told.add("Promoted", "%s of that age, with little garbage, became old in place: %s.", words.Counted(int64(f[0]+f[1]), "region"), size(2))
	case e.Topic == event.CopyingPlanned && f[1] > 0:
		told.add("Promoted", "%s of live objects were copied out of emptier regions of that age, into old ones.", size(1))
	case e.Topic == event.MixedChoice:
		told.add("Mixed", "It also emptied %s that the last old marking had picked, with %s alive and %s of garbage.", words.Counted(int64(f[0]), "old region"), size(1), size(2))
	case e.Topic == event.OldChoice:
		told.add("Old", "Its marking freed %s with nothing alive, and picked %s for the next young cycles to empty.",
			words.Counted(int64(f[4]), "old region"), words.Counted(int64(f[2]), "other"))
	}
}
