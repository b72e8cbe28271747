package report

import (
	"fmt"
	"slices"
	"strings"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// kindName is a kind of pause as a title names it.
func kindName(kind event.Kind) string {
	if isCyclePause(kind) {
		return capital(string(kind)) + " pause"
	}
	return capital(string(kind)) + " collection"
}

// isCyclePause reports a short pause of a concurrent cycle, which moves nothing.
func isCyclePause(kind event.Kind) bool {
	return kind == event.InitialMark || kind == event.Remark || kind == event.Cleanup
}

// collection explains a pause that met the program at a line.
func (n narrator) collection(c *event.Collection, at place) explanation {
	x := explanation{Title: fmt.Sprintf("%s %d, at %s, stopped the program for %s", kindName(c.Kind), c.ID, uptime(c.Time), duration(c.Duration))}
	if isCyclePause(c.Kind) {
		x.Title = fmt.Sprintf("%s of cycle %d, at %s, for %s", kindName(c.Kind), c.ID, uptime(c.Time), duration(c.Duration))
	}
	x.add("Why", "%s", n.cause(c, at))
	var later []event.Reason
	for _, reason := range c.Reasons {
		if label := reasonLabel(reason.Rule); label == "Why" {
			n.addReasons(&x, label, reason)
		} else {
			later = append(later, reason)
		}
	}
	if c.Kind == event.Young && c.Scavenge == nil {
		x.add("Skipped", "So it was given up before it copied anything.")
		return x
	}
	n.addFreed(&x, c)
	if c.Scavenge != nil {
		n.addCopying(&x, c)
		n.addAges(&x, c)
	}
	if c.Compaction != nil {
		n.addCompaction(&x, c)
	}
	switch detail := c.Detail.(type) {
	case *event.RegionPause:
		n.addRegions(&x, detail)
	case *event.TrainCollection:
		n.addTrain(&x, detail)
	case *event.ClassicCollection:
		if detail.AtLimit {
			x.add("Resized", "%s should grow, but has reached the limit that -Xmx sets.", capital(spaceName(detail.Short)))
		}
	}
	for _, reason := range later {
		n.addReasons(&x, reasonLabel(reason.Rule), reason)
	}
	addReferences(&x, c.References)
	for _, resize := range c.Resizes {
		n.addResize(&x, resize)
	}
	return x
}

// reasonLabel tells the rules that led to a collection from those that shaped it or the next.
func reasonLabel(rule event.Rule) string {
	switch rule {
	case event.TrainPace, event.TrainUnreferenced, event.CarsEmptied:
		return "Train"
	case event.YoungFitsGoal, event.YoungFitsHeap, event.YoungAtMost, event.YoungAtLeast:
		return "Next"
	}
	return "Why"
}

func (n narrator) cause(c *event.Collection, at place) string {
	switch {
	case c.Kind == event.InitialMark:
		return "The program stands still while the old objects that the roots and the young generation refer to are marked."
	case c.Kind == event.Remark:
		return "The program changed references while marking ran, so marking is finished with it stopped."
	case c.Kind == event.Cleanup:
		return "Marking has ended. G1 counts what is alive in each old region, and ranks the regions by their garbage."
	case c.Request != nil && c.Continued:
		return "The young collection was not enough for " + strings.Replace(n.allocation(*c.Request, at), "An ", "an ", 1) + "."
	case c.Request != nil && c.Cause == event.HumongousAllocation:
		return n.allocation(*c.Request, at) + " is humongous: it needs whole regions of its own."
	case c.Request != nil && c.Cause == event.PreventiveCollection:
		return n.allocation(*c.Request, at) + " would fit, but G1 collects while there is still room to copy to."
	case c.Request != nil:
		return n.allocation(*c.Request, at) + " did not fit."
	}
	switch c.Cause {
	case event.SystemGC:
		if c.Kind == event.Young && n.config.Collector.IsParallel() {
			return "System.gc() was called" + at.phrase() + ". Parallel runs a young collection before the full one."
		}
		return "System.gc() was called" + at.phrase() + "."
	case event.MetadataThreshold, event.PermanentFull:
		return "Loading a class" + at.phrase() + " needed more room for metadata, and unloading dead classes might make some."
	case event.CMSFinalRemark:
		return "CMSScavengeBeforeRemark empties eden first, so that the remark has less to scan."
	case event.PeriodicCollection:
		return "G1 collects an idle program, to give memory back."
	case event.LastDitch, event.MetadataClearSoft:
		return "There is still no room for a class's metadata, so this last try clears all soft references."
	}
	return "The log's name for the cause is " + string(c.Cause) + "."
}

func (n narrator) addFreed(x *explanation, c *event.Collection) {
	freed := c.Before.Used - c.Collected.Used
	switch detail, classic := c.Detail.(*event.ClassicCollection); {
	case classic:
		x.add("Freed", "%s of %s that no root could reach, and their handles.", counted(detail.Freed.Objects, "object"), exactSize(detail.Freed.Bytes))
	case freed > 0:
		x.add("Freed", "%s of the %s in use.", size(freed), size(c.Before.Used))
	case freed < 0 && c.Scavenge != nil:
		x.add("Freed", "Nothing on balance: the copies, with the gaps between them, take %s more than before.", size(-freed))
	case !isCyclePause(c.Kind):
		x.add("Freed", "Nothing.")
	}
}

func (n narrator) addCopying(x *explanation, c *event.Collection) {
	s := c.Scavenge
	if s.Survived.Bytes > 0 {
		to := "the empty survivor space"
		if n.config.Collector == jdk.G1 {
			to = "new survivor regions"
		}
		x.add("Copied", "%s of live objects to %s, each one year older.", size(s.Survived.Bytes), to)
	}
	switch {
	case s.Tenured.Bytes > 0 && s.Threshold == 0:
		x.add("Promoted", "%s to the old generation at once, because the tenuring threshold is 0.", size(s.Tenured.Bytes))
	case s.Tenured.Bytes > 0:
		x.add("Promoted", "%s to the old generation, having reached age %d, the tenuring threshold.", size(s.Tenured.Bytes), s.Threshold)
	}
	if s.Overflowed.Bytes > 0 {
		room := size(c.Before.Space(event.To).Capacity)
		if detail, ok := c.Detail.(*event.RegionPause); ok {
			room = counted(detail.SurvivorLimit, "region")
		}
		x.add("Promoted", "%s went to the old generation early, because it did not fit the survivor space (%s).", size(s.Overflowed.Bytes), room)
	}
	if s.Failed() {
		x.add("Failed", "%s of live objects stayed where they were, because there was no room to copy them to.", size(s.Stranded.Bytes))
	}
}

// addAges lists the survivors by age, and says how the next threshold follows from them.
func (n narrator) addAges(x *explanation, c *event.Collection) {
	t := c.Scavenge.Tenuring
	if t == nil || t.Max == 0 {
		return
	}
	const shownAges = 4
	var ages []string
	var upToThreshold, rest int64
	for age, bytes := range t.Ages {
		if age <= t.Threshold {
			upToThreshold += bytes
		}
		if bytes > 0 && len(ages) < shownAges {
			ages = append(ages, fmt.Sprintf("%s at age %d", size(bytes), age))
		} else {
			rest += bytes
		}
	}
	if rest > 0 {
		ages = append(ages, size(rest)+" older")
	}
	if len(ages) > 0 {
		x.add("Ages", "%s.", listed(ages))
	}
	switch was := c.Scavenge.Threshold; {
	case n.config.Collector.IsParallel() && t.Threshold < was:
		x.add("Ages", "The adaptive policy lowers the threshold from %d to %d, to copy less in young collections.", was, t.Threshold)
	case n.config.Collector.IsParallel() && t.Threshold > was:
		x.add("Ages", "The adaptive policy raises the threshold from %d to %d, to promote less.", was, t.Threshold)
	case n.config.Collector.IsParallel():
	case t.Threshold < t.Max && upToThreshold > t.Desired:
		x.add("Ages", "The next threshold is %d, not MaxTenuringThreshold's %d: the survivors up to that age take %s, "+
			"over the %s that TargetSurvivorRatio (%d%%) allows.", t.Threshold, t.Max, size(upToThreshold), size(t.Desired), n.config.TargetSurvivorRatio)
	case t.Threshold > was:
		x.add("Ages", "The threshold is back at its maximum, %d, because the survivors fit the desired %s.", t.Threshold, size(t.Desired))
	case len(ages) > 0:
		x.add("Ages", "They are promoted once they have reached age %d.", t.Threshold)
	}
}

func (n narrator) addCompaction(x *explanation, c *event.Collection) {
	done := c.Compaction
	x.add("Kept", "%s that the roots reach, slid together to close the gaps.", n.size(done.Live.Bytes))
	if done.DeadWood > 0 {
		x.add("Kept", "%s of garbage stays too, as moving all that lies above it would cost more than it frees.", size(done.DeadWood))
	}
	young, was := c.Collected.Young().Used, c.Before.Young().Used
	if young > 0 {
		x.add("Kept", "%s did not fit the old generation, and stays young.", size(young))
	} else if was > 0 && c.Collected.Space(event.Old).Used > c.Before.Space(event.Old).Used {
		x.add("Kept", "The live young objects are now old, whatever their age.")
	}
}

func (n narrator) addRegions(x *explanation, pause *event.RegionPause) {
	var changes []string
	for _, role := range []event.Role{event.Eden, event.From, event.Old, event.Humongous, event.FreeRegion} {
		if before, after := pause.Before.Count(role), pause.After.Count(role); before != after {
			changes = append(changes, fmt.Sprintf("%s %d -> %d", spaceLabel(role), before, after))
		}
	}
	if len(changes) > 0 {
		x.add("Regions", "%s.", capital(strings.Join(changes, ", ")))
	}
	if count := len(pause.OldEvacuated); count > 0 {
		var used, garbage int64
		for _, region := range pause.Before.Regions {
			if slices.Contains(pause.OldEvacuated, region.Index) {
				used, garbage = used+region.Used, garbage+region.Garbage
			}
		}
		x.add("Regions", "It also emptied %s, chosen because %s of the %s there was garbage, and copied the rest to other old regions.",
			counted(count, "old region"), size(garbage), size(used))
	}
	if pause.EmptiedOld > 0 {
		x.add("Regions", "Marking found nothing alive in %s, which it freed without copying.", counted(pause.EmptiedOld, "old region"))
	}
	if dead := pause.HumongousDead; dead.Objects > 0 {
		x.add("Regions", "It freed %s (%s) that nothing referred to.", counted(dead.Objects, "humongous object"), size(dead.Bytes))
	}
	if len(pause.Failed) > 0 {
		x.add("Regions", "%s could not be emptied, and became old.", counted(len(pause.Failed), "region"))
	}
	if pause.StartsMarking {
		x.add("Next", "This pause also starts a marking of the old regions.")
	}
	if pause.PreparesMixed {
		x.add("Next", "Mixed pauses follow.")
	}
}

func (n narrator) addTrain(x *explanation, train *event.TrainCollection) {
	if len(train.Cars) == 0 {
		return
	}
	trains := slices.CompactFunc(slices.Clone(train.Cars), func(a, b event.Car) bool { return a.Train == b.Train })
	x.add("Train", "The old generation is now %s in %s.", counted(len(train.Cars), "car"), counted(len(trains), "train"))
}

func addReferences(x *explanation, refs event.References) {
	var done []string
	for _, kind := range []struct {
		count      int64
		verb, noun string
	}{
		{refs.Soft, "cleared ", "soft reference"}, {refs.Weak, "cleared ", "weak reference"},
		{refs.Phantom, "queued ", "phantom reference"},
	} {
		if kind.count > 0 {
			done = append(done, kind.verb+counted(kind.count, kind.noun))
		}
	}
	if len(done) > 0 {
		x.add("Refs", "%s.", capital(listed(done)))
	}
	if refs.Final > 0 {
		x.add("Refs", "Kept %s for finalize(), to be freed by a later collection.", counted(refs.Final, "dead object"))
	}
	if refs.SoftKept > 0 && refs.SoftAge >= 0 {
		x.add("Refs", "Kept %s, used within the last %s.", counted(refs.SoftKept, "soft reference"), duration(refs.SoftAge))
	}
}

// cycleStart explains why a concurrent cycle begins.
func (n narrator) cycleStart(e *event.CycleStart) explanation {
	x := explanation{Title: fmt.Sprintf("Concurrent cycle %d starts, at %s", e.ID, uptime(e.Time))}
	n.addReasons(&x, "Why", e.Reason)
	if e.Undone {
		x.add("But", "The pause freed enough, so the cycle only takes back its marks.")
	} else {
		x.add("How", "A background thread looks for the garbage in the old generation, while the program runs on.")
	}
	return x
}

// stage explains a part of a concurrent cycle, once it has ended.
func (n narrator) stage(e *event.StageEnd) explanation {
	name := strings.ReplaceAll(string(e.Stage), "-", " ")
	x := explanation{Title: fmt.Sprintf("Concurrent %s of cycle %d ran beside the program for %s", name, e.ID, duration(e.Duration))}
	if e.Aborted {
		x.add("Aborted", "A full collection could not wait for it, and does the work with the program stopped.")
		return x
	}
	x.add("Did", "%s", stageWork(e))
	n.addReasons(&x, "Ended", e.Reasons...)
	return x
}

func stageWork(e *event.StageEnd) string {
	switch e.Stage {
	case event.ScanRootRegions:
		return "Marked the old objects that the survivor regions refer to."
	case event.Mark:
		return fmt.Sprintf("Followed references from the marked objects, and found %s alive.", size(e.Marked.Bytes))
	case event.Preclean:
		return "Caught up on some of what the program changed meanwhile, to shorten the remark."
	case event.AbortablePreclean:
		return "Went on catching up, while it waited for a good moment for the remark."
	case event.RebuildSets:
		return "Recorded who refers into the emptiest old regions, so that they can be emptied without a search."
	case event.FreeRegions:
		return "Tidied up after the marking, ready for the next one."
	case event.Sweep:
		return fmt.Sprintf("Put %s of unmarked objects on the free lists. Nothing moved, so the free memory is in pieces.", size(e.Freed.Bytes))
	}
	return "Cleared the marks, ready for the next cycle."
}
