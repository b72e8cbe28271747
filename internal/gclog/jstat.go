package gclog

import (
	"io"
	"strconv"
	"strings"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// Jstat writes the table of "jstat -gc -t": a row for each *event.Sample, with
// the collections so far. JDK 1.3 had no jstat, and gets the columns of JDK 7.
type Jstat struct {
	config *jdk.Config
	out    io.Writer
	line   jstatRow // the latest, whose room the next takes

	young, full, concurrent tally
	headed                  bool
	minorCycle              int // one more than the ID of the last, whose pauses count as young
}

type tally struct {
	count int
	time  time.Duration
}

// NewJstat makes the table of a run. It fails for a heap that has no generations.
func NewJstat(config *jdk.Config, out io.Writer) (*Jstat, error) {
	if config.Collector.Handles {
		return nil, &jdk.NotSimulated{Option: "--jstat on JDK 1.2.2", Hint: "its heap has no generations to show; use -verbosegc, or --jdk 1.3 or later"}
	}
	return &Jstat{config: config, out: out}, nil
}

// Write counts a collection, or prints a sample.
func (j *Jstat) Write(e event.Event) error {
	if j.config.Collector.Degenerates && j.countAllAsFull(e) {
		return nil
	}
	switch e := e.(type) {
	case *event.CycleStart:
		if e.Kind == event.Young {
			j.minorCycle = e.ID + 1
		}
	case *event.Collection:
		t := j.tallyOf(e.Kind)
		if e.ID == j.minorCycle-1 && e.Kind.IsCyclePause() {
			t = &j.young
		}
		if t != nil {
			t.count++
			t.time += e.Duration
		}
	case *event.Sample:
		j.line = j.row(e)
		j.line[len(j.line)-1] = '\n'
		if !j.headed {
			j.line, j.headed = append(jstatRow(j.header()+"\n"), j.line...), true
		}
		_, err := j.out.Write(j.line)
		return err
	}
	return nil
}

// countAllAsFull is Shenandoah's one counter: of its cycles, their pauses and nearly all their stages. It reports whether it took the event.
func (j *Jstat) countAllAsFull(e event.Event) bool {
	switch e := e.(type) {
	case *event.CycleEnd:
		j.full.time += e.Duration
	case *event.Collection:
		j.full.time += e.Duration
	case *event.StageEnd:
		if e.Stage == event.Unload || e.Stage == event.UpdateThreads {
			return true
		}
		j.full.time += e.Duration
	default:
		return false
	}
	j.full.count++
	return true
}

// tallyOf is where a pause counts. Where the short pauses of a concurrent cycle have
// no columns of their own, they are full collections to CMS, and G1 does not count them.
func (j *Jstat) tallyOf(kind event.Kind) *tally {
	switch {
	case kind == event.Young || kind == event.Mixed || kind == event.Incremental:
		return &j.young
	case kind == event.Full:
		return &j.full
	case j.config.JDK.Jstat.ConcurrentPauses:
		return &j.concurrent
	case j.config.Collector.CyclesCountAsOld:
		return &j.full
	}
	return nil
}

func (j *Jstat) header() string {
	const spaces = "Timestamp        S0C    S1C    S0U    S1U      EC       EU        OC         OU       "
	const counts = "YGC     YGCT    FGC    FGCT     GCT   "
	switch {
	case j.config.JDK.Jstat.Wide:
		return "Timestamp           S0C         S1C         S0U         S1U          EC           EU           OC           OU          " +
			"MC         MU       CCSC      CCSU     YGC     YGCT     FGC    FGCT     CGC    CGCT       GCT   "
	case j.config.JDK.Jstat.ConcurrentPauses:
		return spaces + "MC     MU    CCSC   CCSU   YGC     YGCT    FGC    FGCT    CGC    CGCT     GCT   "
	case !j.config.JDK.PermanentGeneration:
		return spaces + "MC     MU    CCSC   CCSU   " + counts
	}
	return spaces + "PC     PU    " + counts
}

// survivors gives the survivor spaces their numbers. Number 0 is the one that
// starts as "from": the lower, but for Parallel. G1 puts all its survivors in number 1.
func (j *Jstat) survivors(usage event.Usage) (s0, s1 event.Space) {
	from, to := usage.Space(event.From), usage.Space(event.To)
	switch {
	case j.config.Collector.Regions:
		return event.Space{}, from
	case (from.Address > to.Address) == j.config.Collector.FromAboveTo:
		return from, to
	}
	return to, from
}

func (j *Jstat) row(e *event.Sample) jstatRow {
	usage := e.Usage.Reported()
	s0, s1 := j.survivors(usage)
	eden, old := usage.Space(event.Eden), usage.Space(event.Old)
	if j.config.Collector.Degenerates {
		old = event.Space{Used: e.Usage.Used, Capacity: e.Usage.Max}
	} else if !j.config.Collector.Generations {
		old = e.Usage.Space(event.WholeHeap)
	} else if j.config.Collector.MovesConcurrently {
		eden = e.Usage.Young()
	}
	sizes := append(make([]int64, 0, 12), s0.Capacity, s1.Capacity, s0.Used, s1.Used, eden.Capacity, eden.Used, old.Capacity, old.Used)
	metadata := []event.Role{event.Metaspace, event.ClassSpace}
	if j.config.JDK.PermanentGeneration {
		metadata = []event.Role{event.Permanent}
	}
	for _, role := range metadata {
		space := event.Find(e.Metadata, role)
		sizes = append(sizes, space.Capacity, space.Used)
	}

	modern := j.config.JDK.Jstat.Wide
	r := j.line[:0].right(decimals(e.Time.Seconds(), 1), 15)
	for i, size := range sizes {
		text := "-"
		if !j.lacks(i) {
			text = decimals(float64(size)/float64(jdk.K), 1)
		}
		if modern {
			r = r.right(text, [...]int{11, 11, 12, 12, 10, 9}[i/2])
		} else {
			r = r.centred(text, [...]int{6, 6, 8, 10, 6, 6}[i/2])
		}
	}
	collector, all := j.config.Collector, decimals((j.young.time+j.full.time+j.concurrent.time).Seconds(), 3)
	young, youngTime := j.young.cells(collector.Generations || collector.Degenerates)
	full, fullTime := j.full.cells(collector.Degenerates || !collector.MovesConcurrently && !collector.NeverCollects)
	pauses, paused := j.concurrent.cells(collector.Concurrent && !collector.Degenerates)
	if modern {
		return r.right(young, 6).right(youngTime, 9).right(full, 5).right(fullTime, 9).right(pauses, 5).right(paused, 9).right(all, 9)
	}
	r = r.right(young, 6).right(youngTime, 8).centred(full, 5).right(fullTime, 8)
	if j.config.JDK.Jstat.ConcurrentPauses {
		r = r.centred(pauses, 5).right(paused, 8)
	}
	return r.right(all, 8)
}

// cells is a count and its seconds, or dashes if the collector keeps no such counter.
func (t tally) cells(kept bool) (count, seconds string) {
	if !kept {
		return "-", "-"
	}
	return strconv.Itoa(t.count), decimals(t.time.Seconds(), 3)
}

// lacks reports that the collector has no counter for a column of sizes.
func (j *Jstat) lacks(column int) bool {
	const edenColumn, oldColumn = 4, 6
	if !j.config.Collector.Generations || j.config.Collector.Degenerates {
		return column < oldColumn
	}
	return j.config.Collector.MovesConcurrently && column < edenColumn
}

// jstatRow is cells with a space after each. A long run has millions, so fmt does not make them.
type jstatRow []byte

func (r jstatRow) right(text string, width int) jstatRow {
	return r.padded(text, width-len(text), 0)
}

func (r jstatRow) centred(text string, width int) jstatRow {
	spare := width - len(text)
	return r.padded(text, spare/2, spare-spare/2)
}

func (r jstatRow) padded(text string, before, after int) jstatRow {
	r = append(r, strings.Repeat(" ", max(before, 0))...)
	return append(append(r, text...), strings.Repeat(" ", max(after, 0)+1)...)
}

func decimals(x float64, places int) string { return strconv.FormatFloat(x, 'f', places, 64) }

func centred(text string, width int) string {
	cell := jstatRow{}.centred(text, width)
	return string(cell[:len(cell)-1])
}
