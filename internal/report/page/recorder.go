package page

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/gclog"
	"heaptest/internal/inspect"
	"heaptest/internal/jdk"
	"heaptest/internal/report/figures"
	"heaptest/internal/report/narrate"
	"heaptest/internal/report/words"
	"heaptest/internal/watch"
)

// What the runs of a page share. With the source, that keeps it under 20 MB.
const (
	wordsBudget = 5 << 20
	sceneBudget = 9 << 20
)

const (
	// lastPauses is how many of a run's last pauses are kept, however it is thinned.
	lastPauses = 8
	mostAsides = 4
	longestLog = 6000
)

// The kinds of step besides the kinds of pause.
const (
	startStep     = "start"
	outputStep    = "output"
	stageStep     = "concurrent"
	milestoneStep = "milestone"
	errorStep     = "error"
	overflowStep  = "stack overflow"
	compilerStep  = "compiler"
	endStep       = "end"
)

// step is a stop of the page's player.
type step struct {
	Kind     string  `json:"kind"`
	Time     float64 `json:"time"` // seconds
	Duration float64 `json:"duration"`
	// Since is when a stall or a marking began, which ends at Time.
	Since float64 `json:"since,omitempty"`
	narrate.Explanation
	// Moves is how a pause moves objects: "copy", "compact", "relocate" or "".
	Moves string `json:"moves,omitempty"`

	Before fullness      `json:"before"`
	After  *fullness     `json:"after,omitempty"`
	Log    string        `json:"log,omitempty"`
	Fields []gclog.Field `json:"fields,omitempty"`
	Output string        `json:"output,omitempty"` // the last that the program has printed
	// Place is where the program stands, and Culprit the line that has filled the heap.
	Place       *place        `json:"place,omitempty"`
	Culprit     *place        `json:"culprit,omitempty"`
	Threads     []threadState `json:"threads,omitempty"`
	MoreThreads int           `json:"moreThreads,omitempty"`
}

type place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// draft is a step that is not worded yet: most are thinned out, and never are.
type draft struct {
	ticket
	step
	log    gclog.Passage
	word   func() narrate.Explanation
	asides []func() narrate.Explanation
	before *look // while its pause is under way
	scene  json.RawMessage
}

// Recorder watches a run for a page.
type Recorder struct {
	figures.Totals
	narrate.Narrator
	// Sketch may be set before the run.
	Sketch *Sketch

	log       *gclog.Annotated
	sites     *sites
	thinning  thinning
	allowance inspect.Allowance

	started bool
	pauses  []*draft // those under way: a young collection may fall inside CMS's remark
	unlined []*draft
	last    []*draft // the latest pauses that were thinned out
	asides  []func() narrate.Explanation
	output  printout
	told    int // the lines of output that have had their step

	placements narrate.Placements
	vanishings narrate.Vanishings
}

// NewRecorder makes the Recorder of one of so many runs that share a page.
func NewRecorder(config *jdk.Config, file string, runs int) *Recorder {
	return &Recorder{
		Narrator: narrate.Narrator{Config: config}, log: gclog.NewAnnotated(config), sites: newSites(filepath.Base(file)),
		thinning: thinning{budget: [parts]int{wordsPart: wordsBudget / runs, scenePart: sceneBudget / runs}},
	}
}

// Started reports whether there is anything to show.
func (r *Recorder) Started() bool { return r.started }

// Watch is the run's watcher.
func (r *Recorder) Watch(e event.Event, machine watch.Run) error {
	if loaded, ok := e.(*event.ClassLoaded); ok && (r.started || loaded.Origin != event.ProgramClass) {
		return nil
	}
	if _, booting := e.(*event.Started); !booting && !r.started {
		r.started = true
		usage := machine.Usage()
		r.moment(startStep, e, machine, func() narrate.Explanation { return r.Start(usage) })
	}
	r.log.Write(e)
	if !r.Config.Collector.MovesConcurrently || !r.recordMoving(e, machine) {
		r.record(e, machine)
	}
	if !r.log.MidLine() && len(r.unlined) > 0 {
		r.seal()
	}
	return r.Totals.Watch(e, machine)
}

func (r *Recorder) record(e event.Event, machine watch.Run) {
	switch e := e.(type) {
	case *event.CollectionStart:
		d := r.draft(string(e.Kind), e.Time, machine)
		d.before, r.pauses = r.look(d, machine, true), append(r.pauses, d)
	case *event.Collection:
		r.endPause(e, machine)
	case *event.Placed:
		if r.placements.First(e) {
			r.aside(func() narrate.Explanation { return r.Placed(e) })
		}
	case *event.Resized:
		r.aside(func() narrate.Explanation { return r.Resized(e) })
	case *event.Declined:
		r.aside(func() narrate.Explanation { return r.Declined(e) })
	case *event.Milestone:
		r.moment(milestoneStep, e, machine, titled(words.Size(e.Usage.Used)+" is in use, at "+words.Uptime(e.Time)))
	case *event.CycleStart:
		r.aside(func() narrate.Explanation { return r.CycleStart(e) })
	case *event.StageEnd:
		if e.Aborted || len(r.pauses) > 0 {
			r.aside(func() narrate.Explanation { return r.Stage(e) })
		} else {
			r.moment(stageStep, e, machine, func() narrate.Explanation { return r.Stage(e) })
		}
	case *event.Printed:
		r.printed(e, machine)
	case *event.OutOfMemory:
		r.outOfMemory(e, machine)
	case *event.StackOverflow:
		r.moment(overflowStep, e, machine, func() narrate.Explanation { return narrate.StackOverflow(e, machine) })
	case *event.Compiled, *event.Deoptimised:
		if x, news := r.vanishings.News(e); news {
			r.moment(compilerStep, e, machine, func() narrate.Explanation { return x })
		}
	case *event.MainReturning:
		r.moment(endStep, e, machine, titled("main is about to return, at "+words.Uptime(e.Time)))
	case *event.CutShort:
		r.sumUpCompiling(e, machine)
		r.moment(endStep, e, machine, titled("The run was stopped, at "+words.Uptime(e.Time)))
	case *event.Exiting:
		r.sumUpCompiling(e, machine)
		r.moment(endStep, e, machine, func() narrate.Explanation {
			x := narrate.Explanation{Title: fmt.Sprintf("The JVM exits with %d, at %s", e.Code, words.Uptime(e.Time))}
			if r.Pauses() == 0 {
				x.Points = r.NoCollection(machine.Usage()).Points
			}
			return x
		})
	}
}

func (r *Recorder) sumUpCompiling(e event.Event, machine watch.Run) {
	if x, hot := r.Compiling(machine.Compiling()); hot {
		r.moment(compilerStep, e, machine, func() narrate.Explanation { return x })
	}
}

func titled(title string) func() narrate.Explanation {
	return func() narrate.Explanation { return narrate.Explanation{Title: title} }
}

// aside keeps what has no step of its own for the next step to tell.
func (r *Recorder) aside(word func() narrate.Explanation) {
	if len(r.asides) < mostAsides {
		r.asides = append(r.asides, word)
	}
}

func (r *Recorder) printed(e *event.Printed, machine watch.Run) {
	r.output.add(e.Text)
	if !bytes.HasSuffix(e.Text, []byte{'\n'}) {
		return
	}
	if !e.Stderr { // the lines of a stack trace would each be a step
		r.moment(outputStep, e, machine, func() narrate.Explanation {
			what, lines := r.output.describe(r.told)
			return narrate.Explanation{Title: "The program prints " + what + ", at " + words.Uptime(e.Time), Points: []words.Point{lines}}
		})
	}
	r.told = r.output.ended
}

// outOfMemory always draws the heap and names its holders. That costs no more than the collections that have just failed.
func (r *Recorder) outOfMemory(e *event.OutOfMemory, machine watch.Run) {
	ofHeap := e.Shortage == event.OfHeap || e.Shortage == event.OfTime
	d := r.moment(errorStep, e, machine, func() narrate.Explanation {
		var holders []inspect.Holding
		if ofHeap {
			holders = inspect.Holders(machine)
		}
		return r.OutOfMemory(e, machine.Usage(), holders)
	})
	if !d.wants(wordsPart) || d.scene != nil && !ofHeap {
		return
	}
	v := newSurvey(machine, r.sites, false)
	if d.scene == nil {
		d.scene = marshal(v.scene())
	}
	// A request that would not fit an empty heap is its own culprit.
	if at, point, found := v.culprit(); found && ofHeap && e.Bytes <= d.Before.Max {
		d.Culprit, d.Points = &place{at.File, at.Line}, append(d.Points, point)
	}
}

// draft begins a step at the place where the program stands.
func (r *Recorder) draft(kind string, at time.Duration, machine watch.Run) *draft {
	d := &draft{ticket: r.thinning.next(kind), step: step{Kind: kind, Time: at.Seconds()}, asides: r.asides}
	r.asides = nil
	if d.wants(wordsPart) {
		d.Threads, d.MoreThreads = stacks(machine)
	}
	return d
}

// look takes a snapshot for a step, if that is worth it. Pauses have the first claim.
func (r *Recorder) look(d *draft, machine watch.Run, isPause bool) *look {
	if !r.Sketch.draws(d, isPause, r.Pauses()) {
		return nil
	}
	left := r.allowance.Left(r.Allocated())
	vital := d.lane.seen == 1 && d.Kind != outputStep && d.Kind != stageStep
	if !d.wants(scenePart) || !vital && (left <= 0 || !isPause && left <= inspect.FreeObjects/2) {
		return nil
	}
	spent := r.allowance.Spent
	depth := r.allowance.Admit(machine)
	if isPause && r.Sketch.spares(r.allowance.Spent-spent) {
		return nil
	}
	return r.newLook(depth, machine, isPause)
}

// moment records a step that changes nothing.
func (r *Recorder) moment(kind string, e event.Event, machine watch.Run, word func() narrate.Explanation) *draft {
	d := r.draft(kind, e.When(), machine)
	r.unlined = append(r.unlined, d)
	if !d.wants(wordsPart) {
		return d
	}
	if l := r.look(d, machine, false); l != nil {
		d.scene = marshal(newScene(l, nil, r.sites))
		l.release()
	}
	d.Explanation, d.Before = word(), newFullness(machine.Usage())
	file, line := machine.ProgramLine() // not every kind of moment has a site
	r.locate(d, words.Place{File: file, Line: line})
	return d
}

func (r *Recorder) endPause(c *event.Collection, machine watch.Run) {
	d, caller := r.pauses[len(r.pauses)-1], narrate.LibraryCaller(c, machine)
	if d.before != nil {
		d.before.choose(c)
	}
	r.endChange(d, machine)
	d.Kind, d.Duration, d.Before, d.After = string(c.Kind), c.Duration.Seconds(), newFullness(c.Before), new(newFullness(c.After))
	switch {
	case c.Compaction != nil:
		d.Moves = "compact"
	case c.Scavenge != nil:
		d.Moves = "copy"
	}
	d.word = func() narrate.Explanation { return r.Collection(c, caller) }
	r.locate(d, words.PlaceOf(c.Site))
	r.unlined = append(r.unlined, d)
}

// endChange draws the scene of the step that is under way.
func (r *Recorder) endChange(d *draft, machine watch.Run) {
	if d.before != nil {
		r.allowance.Admit(machine) // a pause adds no objects
		after := r.newLook(d.before.depth(), machine, false)
		d.scene = marshal(newScene(d.before, after, r.sites))
		after.release()
		d.before.release()
	}
	r.pauses, d.before = r.pauses[:len(r.pauses)-1], nil
}

func (r *Recorder) locate(d *draft, at words.Place) {
	d.Output = r.output.since(0)
	if at.Line > 0 {
		d.Place = &place{at.File, at.Line}
	}
}

// seal gives the waiting steps the log's lines, of which two pauses may share one, and files them.
func (r *Recorder) seal() {
	log := r.log.Take()
	for _, d := range r.unlined {
		d.log = log
		if d.wants(wordsPart) {
			r.thinning.keep(d.finish())
		} else if d.word != nil {
			r.last = append(r.last[max(0, len(r.last)+1-lastPauses):], d)
		}
	}
	r.unlined = r.unlined[:0]
}

func (d *draft) finish() keptStep {
	if d.word != nil {
		d.Explanation = d.word()
	}
	points := []words.Point{}
	for _, word := range d.asides {
		var texts []string
		aside := word()
		for _, p := range aside.Points {
			texts = append(texts, p.Text)
		}
		points = append(points, words.Point{Label: "Earlier", Text: aside.Title + ". " + strings.Join(texts, " ")})
	}
	d.Points = slices.Concat(d.Points, points)
	d.Log, d.Fields = words.Clipped(d.log.String(), longestLog), d.log.Legend()
	return keptStep{d.ticket, [parts]json.RawMessage{wordsPart: marshal(d.step), scenePart: d.scene}}
}

// marshal is for this package's own types, which cannot fail. It escapes <, > and &.
func marshal(value any) json.RawMessage {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
