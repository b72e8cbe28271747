package gclog

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// shenandoahStats is the figures of gc+stats: how long each stage and pause took, and how the collections ended.
type shenandoahStats struct {
	// times has each row's time in every collection so far that had it, and cycle in this one.
	times map[string][]time.Duration
	cycle map[string]time.Duration
	// paced is how long the pacer has held each thread back since pacedSince.
	paced      map[string]time.Duration
	pacedSince time.Duration

	causes                              map[event.Cause]int
	explicit, implicit                  [2]int // cycles, and full collections
	concurrent, abbreviated, old, mixed int
	interruptions                       int
	degenerated                         [len(degeneratedPoints)]int
	upgraded, full, failed              int

	kind   event.Kind // that the pause under way began as
	pass   event.Pass
	copies bool
}

// statRows is the rows in their order, each a stage or a pause.
var statRows = []struct{ of, name string }{
	{string(event.Reset), "Concurrent Reset"}, {string(event.ResetAfter), "Concurrent Reset After Collect"},
	{string(event.MarkStart), "Pause Init Mark"}, {string(event.ScanCards), "Concurrent Scan Remembered Set"},
	{string(event.MarkRoots), "Concurrent Mark Roots"}, {string(event.Mark), "Concurrent Marking"}, {string(event.MarkEnd), "Pause Final Mark"},
	{string(event.ThreadRoots), "Concurrent Thread Roots"}, {string(event.ClearReferences), "Concurrent Weak References"},
	{string(event.WeakRoots), "Concurrent Weak Roots"}, {string(event.FreeRegions), "Concurrent Cleanup"},
	{string(event.Unload), "Concurrent Class Unloading"}, {string(event.StrongRoots), "Concurrent Strong Roots"},
	{string(event.Relocate), "Concurrent Evacuation"}, {string(event.SettleRoots), "Concurrent Final Roots"}, {string(event.FinalRoots), "Pause Final Roots"},
	{string(event.UpdateStart), "Pause Init Update Refs"}, {string(event.PrepareUpdate), "Concurrent Update Refs Prepare"},
	{string(event.UpdateReferences), "Concurrent Update Refs"}, {string(event.UpdateThreads), "Concurrent Update Thread Roots"},
	{string(event.UpdateEnd), "Pause Final Update Refs"}, {secondCleanup, "Concurrent Cleanup"}, {string(event.FillOld), "Concurrent Coalesce and Fill"},
	{string(event.Degenerated), "Pause Degenerated GC"}, {string(event.Full), "Pause Full GC"}, {pacingRow, "Pacing"},
}

const (
	secondCleanup, pacingRow = "second cleanup", "pacing"
	// stopping is what a pause's gross time adds to its net time.
	stopping = 20 * time.Microsecond
)

func (s *shenandoahStats) count(e event.Event, point event.DegeneratedPoint) {
	if s.times == nil {
		s.times, s.cycle, s.paced, s.causes = map[string][]time.Duration{}, map[string]time.Duration{}, map[string]time.Duration{}, map[event.Cause]int{}
	}
	switch e := e.(type) {
	case *event.CycleStart:
		s.copies, s.pass = false, event.WholePass
		s.causes[e.Cause]++
	case *event.PassStart:
		if e.Pass == event.OldPass && s.pass == event.YoungPass {
			s.succeed(event.Heuristics)
		}
		s.pass = e.Pass
	case *event.CycleEnd:
		if !e.Aborted && s.pass != event.OldPass {
			s.succeed(e.Cause)
		}
	case *event.StageEnd:
		row := string(e.Stage)
		if e.Stage == event.FreeRegions && s.copies {
			row = secondCleanup
		}
		s.cycle[row] += e.Duration
		s.copies = s.copies || e.Stage == event.Relocate
	case *event.CollectionStart:
		s.kind = e.Kind
	case *event.Collection:
		s.cycle[string(s.kind)] += e.Duration
		s.countPause(e, point)
	case *event.Stall:
		s.cycle[pacingRow] += e.Duration
		s.paced[e.Thread] += e.Duration
	}
}

func (s *shenandoahStats) succeed(cause event.Cause) {
	s.concurrent++
	if !s.copies {
		s.abbreviated++
	}
	s.copies = false
	s.countRequest(cause, 0)
}

func (s *shenandoahStats) countRequest(cause event.Cause, way int) {
	switch cause {
	case event.Heuristics, event.AllocationFailure:
	case event.SystemGC:
		s.explicit[way]++
	default:
		s.implicit[way]++
	}
}

func (s *shenandoahStats) countPause(e *event.Collection, point event.DegeneratedPoint) {
	if e.Kind.IsCyclePause() {
		if e.Kind == event.MarkEnd && s.pass == event.OldPass {
			s.old++
		}
		return
	}
	s.causes[e.Cause]++
	switch {
	case s.kind == event.Degenerated:
		s.degenerated[point]++
		if e.Kind == event.Full {
			s.upgraded++
		}
	case e.Cause == event.AllocationFailure:
		s.full, s.failed = s.full+1, s.failed+1
	default:
		s.full++
		s.countRequest(e.Cause, 1)
	}
}

// eachRow visits the rows that have times. A pause has two: gross and net.
func eachRow(times func(of string) []time.Duration, visit func(name string, times []time.Duration)) {
	for _, row := range statRows {
		net := times(row.of)
		switch {
		case len(net) == 0:
		case strings.HasPrefix(row.name, "Pause"):
			gross := slices.Clone(net)
			for i := range gross {
				gross[i] += stopping
			}
			visit(row.name+" (G)", gross)
			visit(row.name+" (N)", net)
		default:
			visit(row.name, net)
		}
	}
}

func micros(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }

func (w *shenandoahWording) stat(at time.Duration, meaning Meaning, format string, args ...any) {
	w.line(at, jdk.Info, "gc,stats", meaning, format, args...)
}

const statsGap Meaning = "a gap between the tables of statistics"

// cycleStatistics follows each collection.
func (w *shenandoahWording) cycleStatistics(at time.Duration) {
	s := &w.stats
	w.stat(at, statsGap, "")
	eachRow(func(of string) []time.Duration {
		took, ran := s.cycle[of]
		if !ran {
			return nil
		}
		s.times[of] = append(s.times[of], took)
		return []time.Duration{took}
	}, func(name string, times []time.Duration) {
		w.stat(at, "how long a stage took, or a pause: with stopping the threads (G) and without (N)", "%-30s %8.0f us", name, micros(times[0]))
	})
	if w.config.ShenandoahPacing {
		w.pacingStatistics(at)
	}
	w.stat(at, statsGap, "")
	clear(s.cycle)
}

func (w *shenandoahWording) pacingStatistics(at time.Duration) {
	const meaning Meaning = "how long the pacer has held threads back since the last collection"
	const ownThreads = 10 // the JVM's
	s := &w.stats
	line := func(held time.Duration, name string) {
		w.stat(at, meaning, "  %5.0f of %5.0f ms (%5.1f%%): %s", millis(held), millis(at-s.pacedSince), float64(100*held)/float64(max(at-s.pacedSince, 1)), name)
	}
	w.stat(at, statsGap, "")
	w.stat(at, meaning, "Allocation pacing accrued:")
	for _, thread := range slices.Sorted(maps.Keys(s.paced)) {
		line(s.paced[thread], thread)
	}
	total, held := s.cycle[pacingRow], time.Duration(len(s.paced))
	line(total, "<total>")
	line(total/(ownThreads+held), "<average total>")
	if held > 0 {
		line(total/held, "<average non-zero>")
	}
	clear(s.paced)
	s.pacedSince = at
}

func (w *shenandoahWording) finalStatistics(at time.Duration) {
	const meaning Meaning = "a stage or a pause over the whole run: in all, on average, how often, and from the shortest to the longest by quarters"
	w.stat(at, statsGap, "")
	w.stat(at, meaning, "GC STATISTICS:")
	w.stat(at, statsGap, "")
	eachRow(func(of string) []time.Duration { return w.stats.times[of] }, func(name string, times []time.Duration) {
		var total time.Duration
		for _, took := range times {
			total += took
		}
		slices.Sort(times)
		level := func(quarters int) float64 { return micros(times[(len(times)-1)*quarters/4]) }
		w.stat(at, meaning, "%-30s = %8.3f s (a = %8.0f us) (n = %5d) (lvls, us = %8.0f, %8.0f, %8.0f, %8.0f, %8.0f)",
			name, total.Seconds(), micros(total)/float64(len(times)), len(times), level(0), level(1), level(2), level(3), level(4))
	})
	outcomes := w.stats.plainOutcomes
	if w.regrouped {
		outcomes = func() []string {
			return w.stats.outcomesWithShares(w.config.Collector.Generations, w.config.ExplicitGCInvokesConcurrent)
		}
	}
	for _, line := range slices.Concat([]string{""}, outcomes(), []string{""}) {
		w.stat(at, "how many collections ended in each way", "%s", line)
	}
}

// tallyLine is a count and what it counts, at a depth of indentation.
func tallyLine(depth, count int, what string) string {
	return fmt.Sprintf("%*d %s", 5+2*depth, count, what)
}

func (s *shenandoahStats) degenerations() (count int, points []string) {
	for point, times := range s.degenerated {
		count += times
		if times > 0 {
			points = append(points, tallyLine(2, times, "happened at "+strings.Replace(degeneratedPoints[point], "Refs", "References", 1)))
		}
	}
	return count, points
}

func (s *shenandoahStats) plainOutcomes() []string {
	degenerated, points := s.degenerations()
	return slices.Concat([]string{
		tallyLine(0, s.concurrent, "successful concurrent GCs"), tallyLine(1, s.explicit[0], "invoked explicitly"), tallyLine(1, s.implicit[0], "invoked implicitly"), "",
		tallyLine(0, degenerated, "Degenerated GCs"), tallyLine(1, degenerated, "caused by allocation failure"),
	}, points, []string{
		tallyLine(1, s.upgraded, "upgraded to Full GC"), "",
		tallyLine(0, s.full+s.upgraded, "Full GCs"), tallyLine(1, s.explicit[1], "invoked explicitly"), tallyLine(1, s.implicit[1], "invoked implicitly"),
		tallyLine(1, s.failed, "caused by allocation failure"), tallyLine(1, s.upgraded, "upgraded from Degenerated GC"),
	})
}

func (s *shenandoahStats) outcomesWithShares(generations, requestsConcurrent bool) []string {
	share := func(depth, count int, what string, of int) string {
		return tallyLine(depth, count, fmt.Sprintf("%s (%.2f%%)", what, float64(100*count)/float64(max(of, 1))))
	}
	degenerated, points := s.degenerations()
	full := s.full + s.upgraded
	all := s.concurrent + s.old + degenerated + full
	lines := []string{tallyLine(0, all, "Completed GCs")}
	for _, cause := range slices.Sorted(maps.Keys(s.causes)) {
		lines = append(lines, share(1, s.causes[cause], "caused by "+string(cause), all))
	}
	requests := func(way, of int) []string {
		if requestsConcurrent != (way == 0) {
			return nil
		}
		return []string{share(1, s.explicit[way], "invoked explicitly", of), share(1, s.implicit[way], "invoked implicitly", of)}
	}
	lines = slices.Concat(lines, []string{"", share(0, s.concurrent, "Successful Concurrent GCs", all)}, requests(0, s.concurrent),
		[]string{share(1, s.abbreviated, "abbreviated", s.concurrent), ""})
	if generations {
		lines = append(lines, share(0, s.old, "Completed Old GCs", all), tallyLine(1, s.mixed, "mixed"), tallyLine(1, s.interruptions, "interruptions"), "")
	}
	return slices.Concat(lines, []string{
		share(0, degenerated, "Degenerated GCs", all), share(1, s.upgraded, "upgraded to Full GC", degenerated), share(1, degenerated, "caused by allocation failure", degenerated),
	}, points, []string{"", share(0, full, "Full GCs", all)}, requests(1, full), []string{
		share(1, s.failed, "caused by allocation failure", full), share(1, s.upgraded, "upgraded from Degenerated GC", full),
	})
}
