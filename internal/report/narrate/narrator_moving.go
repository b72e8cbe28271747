package narrate

import (
	"fmt"

	"heaptest/internal/event"
	"heaptest/internal/report/words"
	"heaptest/internal/watch"
)

// This file words the events of the collectors that move objects while the program runs.

func (n Narrator) cycleName(kind event.Kind) string {
	switch {
	case !n.Config.Collector.Generations:
		return "Cycle"
	case n.Config.Collector.Degenerates:
		return map[event.Kind]string{event.Young: "Young cycle", event.OldCycle: "Old cycle", event.Full: "Global cycle"}[kind]
	case kind == event.Young:
		return "Minor cycle"
	}
	return "Major cycle"
}

// wholeCycleStart is CycleStart for a cycle that is a collection of its own.
func (n Narrator) wholeCycleStart(e *event.CycleStart) Explanation {
	x := Explanation{Title: fmt.Sprintf("%s %d starts, at %s, and the program runs on", n.cycleName(e.Kind), e.ID, words.Uptime(e.Time))}
	switch {
	case e.Cause == event.SystemGC:
		x.add("Why", "System.gc() was called. Only the thread that called it waits.")
	case e.Reason.Rule == event.Requested:
		x.add("Why", "Loading a class needed more room for metadata, and unloading dead classes might make some.")
	default:
		n.addReasons(&x, "Why", e.Reason)
	}
	if e.Reason.Rule == event.OldOvergrown || e.Reason.Rule == event.OldGuaranteed {
		x.add("How", "A young cycle comes first, and finds the old objects that the roots and the young ones refer to. The old generation is marked from those.")
	}
	return x
}

// Relocation explains regions that were emptied beside the program.
func (n Narrator) Relocation(e *event.Relocation) Explanation {
	x := Explanation{Title: fmt.Sprintf("Cycle %d moves objects while the program runs, at %s", e.ID, words.Uptime(e.Time))}
	emptied := n.size(int64(len(e.Emptied)) * n.Config.Heap.RegionSize)
	if e.Moved.Objects > 0 {
		x.add("Moved", "%s of live objects, out of %s of the heap. References to their old places are corrected later.", n.size(e.Moved.Bytes), emptied)
	} else if len(e.Emptied) == 0 {
		x.Title = fmt.Sprintf("Cycle %d promotes regions where they lie, at %s", e.ID, words.Uptime(e.Time))
	} else {
		x.Title = fmt.Sprintf("Cycle %d frees memory while the program runs, at %s", e.ID, words.Uptime(e.Time))
		x.add("Freed", "%s of the heap holds nothing alive, and is free again.", emptied)
	}
	if e.Promoted > 0 {
		x.add("Promoted", "%s became old.", n.size(e.Promoted))
	}
	return x
}

// Stall explains a thread's wait for the collector.
func (n Narrator) Stall(e *event.Stall) Explanation {
	x := Explanation{Title: fmt.Sprintf("Thread %q stalled for %s, until %s", e.Thread, words.Duration(e.Duration), words.Uptime(e.Time))}
	x.add("What", "%s had to wait for the collector. That is no pause: any other threads ran on.", n.allocation(e.Request, words.PlaceOf(e.Site)))
	n.addReasons(&x, "Why", e.Reason)
	return x
}

// Tells reports whether a stage has anything to explain.
func (n Narrator) Tells(e *event.StageEnd) bool { return n.voice().stageWork(e) != "" }

// explainMoving explains an event of such a collector, and reports whether it has dealt with it. Cycles are many, and alike. So
// each kind of pause and stage is explained once, and only the first stall of each cycle.
func (x *Explainer) explainMoving(e event.Event, machine watch.Run) bool {
	x.early = false
	switch e := e.(type) {
	case *event.Collection:
		if !e.Kind.IsCyclePause() {
			x.cycle = Explanation{}
			return false
		}
		x.collections++
		if x.first(string(e.Kind)) {
			x.print(x.Collection(e, LibraryCaller(e, machine)))
		}
	case *event.StageEnd:
		if !e.Aborted && x.Tells(e) && x.first(string(e.Stage)) {
			x.print(x.Stage(e))
		}
	case *event.PassEnd:
		x.print(x.Pass(e))
		x.early = true // the cycle's own line may follow at once
	case *event.CycleEnd:
		delete(x.told, "stall")
		if !e.Aborted {
			x.kinds += "cycle"
			if x.Config.Collector.Degenerates { // which has no passes to tell of
				x.cycle.Title = fmt.Sprintf("%s %d ended after %s, beside the program", x.cycleName(e.Kind), e.ID, words.Duration(e.Duration))
				x.print(x.cycle)
			}
			x.printBars(e.Before, e.After)
		}
		x.cycle = Explanation{}
	case *event.Reckoning:
		if e.Topic == event.ReferencesFound {
			x.explainCleared(e)
		}
		x.noteGenerations(e)
	case *event.Stall:
		if x.first("stall") {
			x.kinds += "stall"
			x.print(x.Stall(e))
		}
	default:
		return false
	}
	return true
}

func (x *Explainer) explainCleared(e *event.Reckoning) {
	cleared := e.Figures[len(e.Figures)-4:]
	told := Explanation{Title: fmt.Sprintf("Cycle %d deals with references while the program runs, at %s", e.ID, words.Uptime(e.Time))}
	refs := event.References{Soft: int64(cleared[0]), Weak: int64(cleared[1]), Final: int64(cleared[2]), Phantom: int64(cleared[3]), SoftAge: -1}
	if refs.Soft+refs.Weak+refs.Final+refs.Phantom > 0 {
		x.addReferences(&told, refs)
		x.print(told)
	}
}
