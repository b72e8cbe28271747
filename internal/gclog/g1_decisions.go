package gclog

import (
	"math/bits"
	"strings"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

const taskSize Meaning = "a part of the work, and how many threads share it"

// opensPause reports a step that comes before the pause that it belongs to.
func opensPause(d *event.Decision) bool {
	return d.Step == event.MarkingBegins || d.Step == event.MarkingCutsIn || d.Step == event.MarkingPutOff
}

func (w *g1Wording) decided(d *event.Decision) {
	if w.inPause || opensPause(d) {
		w.decisions = append(w.decisions, d)
	} else {
		w.decision(d, noCollection)
	}
}

func (w *g1Wording) openingDecisions(e *event.Collection) {
	for _, d := range w.decisions {
		if opensPause(d) {
			w.decision(d, e.ID)
		}
	}
}

// heldDecisions writes the others of a pause, with an evacuation's tasks after the choice of its regions.
func (w *g1Wording) heldDecisions(e *event.Collection) {
	for _, d := range w.decisions {
		if !opensPause(d) {
			w.decision(d, e.ID)
		}
		if d.Step == event.ChoiceEnds && w.unified() {
			w.evacuationTasks(e)
		}
	}
}

// decision writes a step in the words of the latest revision that has any for it.
func (w *g1Wording) decision(d *event.Decision, id int) {
	var line decisionLine
	for _, revision := range decisionRevisions(w.rules.G1.Decisions) {
		if revised, has := revision[d.Step]; has {
			line = revised
		}
	}
	if line.format == "" {
		return
	}
	args := []any{d.Occasion}
	for _, figure := range d.Figures {
		args = append(args, figure)
	}
	if !strings.Contains(line.format, "%") {
		args = nil
	}
	if w.unified() {
		w.gcLine(d.Time, jdk.Debug, line.topic.tags, id, line.topic.meaning, line.format, args...)
		return
	}
	w.say(" ")
	w.field(uptime, "%.3f", d.Time.Seconds())
	w.printf(": [G1Ergonomics (%s) ", line.topic.title)
	w.field(line.topic.meaning, line.format, args...)
	w.say("]\n")
}

// opening is G1's lines as the JVM starts.
func (w *g1Wording) opening(e *event.Started) {
	config, rules := w.config, &w.rules.G1
	if rules.RegionSizeFirst {
		w.line(e.Time, jdk.Info, "gc,heap", "the size of a region", "Heap region size: %dM", megabytes(config.Heap.RegionSize))
	}
	const threads Meaning = "the collector's threads, and the room for what they have yet to mark"
	w.line(e.Time, jdk.Debug, "gc", threads, "ConcGCThreads: %d offset %d", config.ConcGCThreads, int64(config.Processors)+config.ParallelGCThreads)
	w.line(e.Time, jdk.Debug, "gc", threads, "ParallelGCThreads: %d", config.ParallelGCThreads)
	w.line(e.Time, jdk.Debug, "gc", threads, "Initialize mark stack with 4096 chunks, maximum %d", rules.MarkStackChunks)
	w.firstDecisions(e)
}

// firstDecisions is the growth from nothing to the initial size, and past it for each range of the archive.
func (w *g1Wording) firstDecisions(e *event.Started) {
	if !w.config.LogsDecisions() {
		return
	}
	sizes := w.config.Heap
	w.decision(&event.Decision{At: e.At, Step: event.Grows, Figures: []float64{float64(sizes.Initial), float64(sizes.Initial)}}, noCollection)
	left := min(int64(len(w.config.ArchiveRegions()))*sizes.RegionSize, sizes.Max-sizes.Initial)
	each := sizes.RegionSize
	if w.config.JDK.Footprint.Archive.OneRange {
		each = left
	}
	for ; left > 0; left -= each {
		w.decision(&event.Decision{At: e.At, Step: event.GrowsForArchive, Figures: []float64{float64(each)}}, noCollection)
	}
}

func (w *g1Wording) task(at time.Duration, id int, format string, args ...any) {
	w.gcLine(at, jdk.Debug, "gc,ergo", id, taskSize, "Running G1 "+format, args...)
}

// workersFor is the threads for some units of work, where one is worth starting for each so many.
func workersFor(units, each, most int) int { return max(1, min(most, (units+each-1)/each)) }

func (w *g1Wording) evacuationTasks(e *event.Collection) {
	regions := w.last.Before.Count(event.Eden) + w.last.Before.Count(event.From) + len(w.last.OldEvacuated)
	if !w.rules.G1.MergesRoots {
		units := workersFor(regions*int(w.last.Before.Size/jdk.M), 512, regions) // each is so many megabytes' cards
		w.task(e.Time, e.ID, "Clear Card Table Task using %d workers for %d units of work for %d regions.", min(units, e.Threads), units, regions)
		w.task(e.Time, e.ID, "Free Collection Set using %d workers for collection set length %d", workersFor(regions/32, 1, e.Threads), regions)
		return
	}
	w.task(e.Time, e.ID, "Merge Heap Roots using %d workers for %d regions", e.Threads, regions)
	if e.Scavenge.Failed() && w.rules.G1.Failure != "" {
		w.gcLine(e.Time, jdk.Debug, "gc,ergo", e.ID, taskSize, "Initializing removing self forwards with %d chunks per region",
			1<<(bits.TrailingZeros64(uint64(w.last.Before.Size))/2-4))
	}
	w.task(e.Time, e.ID, "Rebuild Free List Task using %d workers for rebuilding free list of regions", min(e.Threads, w.last.Before.Reserved))
}

func (w *g1Wording) remarkTasks(e *event.Collection, detail *event.RegionPause) {
	name, regions := "Update RemSet Tracking Before Rebuild", len(detail.Before.Regions)
	if w.rules.G1.Decisions == jdk.DecisionsOfGroups {
		name = "Update Region Liveness and Select For Rebuild"
	}
	w.task(e.End(), e.ID, "%s using %d workers for %d regions in heap", name, workersFor(regions, 384, e.Threads), regions)
}

func (w *g1Wording) stageTasks(e *event.StageStart) {
	heap, threads := &w.last.After, int(w.config.ConcGCThreads)
	switch e.Stage {
	case event.ScanRootRegions:
		units := heap.Count(event.From)
		if w.rules.G1.MergesRoots { // what the pause promoted is scanned too
			units += max(0, heap.Count(event.Old)-w.last.Before.Count(event.Old))
		}
		if units > 0 {
			w.task(e.Time, e.ID, "Root Region Scan using %d workers for %d work units.", min(units, threads), units)
		}
	case event.Reset:
		units := workersFor(len(heap.Regions)*int(heap.Size/jdk.M), 64, len(heap.Regions)) // each is a megabyte of the bitmap
		w.task(e.Time, e.ID, "Clear Bitmap with %d workers for %d work units.", min(units, threads), units)
	}
}
