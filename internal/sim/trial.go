package sim

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/expect"
	"heaptest/internal/inspect"
	"heaptest/internal/jdk"
	"heaptest/internal/report/narrate"
	"heaptest/internal/report/words"
	"heaptest/internal/run"
	"heaptest/internal/watch"
)

// purpose is what a trial is run for.
type purpose int

const (
	// toJudge finds out whether a heap works.
	toJudge purpose = iota
	// toScout looks for any heap that does, so it gives up on one that is nearly full.
	toScout
	// toReport takes every measure, and finds who holds the memory that ran out.
	toReport
)

// trial is a run with one -Xmx.
type trial struct {
	megabytes int64
	patience  time.Duration
	done      chan struct{}
	cancel    context.CancelFunc

	*simulation
	shortage *event.OutOfMemory
	crowded  bool // a scout gave up
	thrashed bool
	overdue  bool   // it ran out of patience
	endless  bool   // the program could not have come to an end
	objects  int64  // the most that were found alive
	live     int64  // bytes, where an endless one was cut short
	account  string // of the shortage
	stderr   opening
}

// errShort ends a trial that has shown its heap to be too small.
var errShort = errors.New("out of memory")

// finishes reports whether the program came to a good end. One that survives an OutOfMemoryError has lost some work.
func (t *trial) finishes() bool {
	return (t.result.Outcome == Exited || t.result.Outcome == Stopped) && t.result.ExitCode == 0 && t.shortage == nil && !t.overdue && t.result.Time > 0
}

func (t *trial) works() bool { return t.finishes() && len(expect.Unmet(t.result.Expectations)) == 0 }

// needsHeap reports whether a failure is one that more heap may cure.
func (t *trial) needsHeap() bool {
	return t.crowded || t.thrashed || t.shortage != nil && slices.Contains([]event.Shortage{event.OfHeap, event.OfTime, event.OfDirectMemory}, t.shortage.Shortage)
}

// broken reports a run that heaptest could not bring to any end.
func (t *trial) broken() bool { return !t.result.ranToItsEnd() && t.result.Outcome != Refused }

// fault words why a trial does not work.
func (t *trial) fault() string {
	switch {
	case t.shortage != nil:
		return strings.TrimSuffix("OutOfMemoryError: "+t.shortage.Message, ": ")
	case t.thrashed:
		return run.ErrThrashing.Error()
	case t.overdue:
		return fmt.Sprintf("it takes over %d times as long as in a roomy heap", mostSlowdown)
	case t.result.Outcome == Killed:
		return "it outgrows --memory"
	case t.result.Outcome == Refused:
		return "the JVM does not start"
	case t.broken():
		return t.result.Message
	case t.finishes():
		return expect.Unmet(t.result.Expectations)[0].String()
	}
	first, _, _ := strings.Cut(t.stderr.String(), "\n")
	return strings.TrimSuffix(fmt.Sprintf("exit %d: %s", t.result.ExitCode, first), ": ")
}

// story is fault, with all that is known of it.
func (t *trial) story() string {
	switch {
	case t.result.Outcome == Killed:
		return t.result.Message
	case t.account != "":
		return t.fault() + "\n" + t.account
	}
	return t.fault()
}

// opening keeps the start of an output.
type opening struct{ bytes.Buffer }

func (o *opening) Write(data []byte) (int, error) {
	const kept = 200
	o.Buffer.Write(data[:min(len(data), kept-o.Len())])
	return len(data), nil
}

func (o *opening) WriteString(text string) (int, error) { return o.Write([]byte(text)) }

// crowdedPercent of the heap in use after a full collection makes a scout give up.
const crowdedPercent = 70

func (t *trial) watch(why purpose) watch.Func {
	var thrashing run.Thrashing
	return func(e event.Event, machine watch.Run) error {
		switch e := e.(type) {
		case *event.Collection:
			if e.Compaction != nil {
				t.objects = max(t.objects, e.Compaction.Live.Objects)
			}
			if why == toScout && e.Kind == event.Full && e.After.Used > e.After.Max/100*crowdedPercent {
				t.crowded, t.endless = true, t.cannotEnd(machine)
				return errShort
			}
			if thrashing.Watch(e) != nil {
				t.thrashed = true
				return errShort
			}
		case *event.CutShort:
			if !t.crowded && t.shortage == nil && t.patience == 0 && t.cannotEnd(machine) { // a scout's steps are up
				t.endless = true
				t.live, _ = new(inspect.Census).LiveBytes(machine)
			}
		case *event.OutOfMemory:
			if t.shortage != nil {
				return nil
			}
			t.shortage, t.endless = e, t.cannotEnd(machine)
			if why != toReport {
				return errShort
			}
			t.account = account(narrate.Narrator{Config: t.Config}.OutOfMemory(e, machine.Usage(), inspect.Holders(machine)))
			return errShort
		}
		return nil
	}
}

// cannotEnd reports whether a run has no stop, a thread that keeps it alive for ever, and no sign of an exit.
func (t *trial) cannotEnd(machine watch.Run) bool {
	if t.hasStop() || t.mentions("exit") || t.mentions("halt") {
		return false
	}
	return slices.ContainsFunc(machine.Threads(), func(thread watch.Thread) bool { return !thread.IsDaemon() && thread.Endless() })
}

func (s *simulation) hasStop() bool { return s.MaxLines > 0 || s.MaxGCs > 0 || s.MaxTime > 0 }

func (t *trial) mentions(word string) bool {
	return slices.ContainsFunc(t.sources(), func(s source) bool { return strings.Contains(s.text, word) })
}

// account is the points of an explanation that say what failed, and who holds the memory.
func account(x narrate.Explanation) string {
	var lines []string
	for _, point := range x.Points {
		switch point.Label {
		case "Why":
			lines = append(lines, point.Text)
		case "Held":
			lines = append(lines, "Held: "+point.Text)
		}
	}
	return strings.Join(lines, "\n")
}

// trials runs a row's program with one heap after another, and remembers how each fared.
type trials struct {
	*row
	ctx   context.Context
	slots chan struct{} // one for each processor, shared by all rows
	input func() []byte

	scouted func() finding
	// knownLeak is a heap that the program has filled under another collector, as it did all before.
	knownLeak int64
	// tellSlow says, once for all rows, that the program may never end.
	tellSlow func()
	// patience is the virtual time that a trial may take, once some run has finished.
	patience time.Duration

	trouble *trial // one that says nothing of its heap, since the host or the budget failed it
	byHeap  map[heapKey]*trial
	running sync.WaitGroup
}

// heapKey is all that -Xmx decides. The JVM rounds it, so neighbouring sizes are often one trial.
type heapKey struct {
	jdk.Geometry
	refused int64
}

func heapOption(megabytes int64) string { return fmt.Sprintf("-Xmx%dm", megabytes) }

// prepare configures a trial that says nothing and writes nothing.
func (ts *trials) prepare(megabytes int64, why purpose) (*trial, heapKey) {
	quiet := *ts.job
	quiet.Options.Java = append(slices.Clone(quiet.Options.Java), heapOption(megabytes))
	quiet.Options.Report = ""
	if why != toReport {
		quiet.Options.JSON = ""
	}
	host := Host{Stdout: io.Discard, Stderr: io.Discard, Files: noFiles{}, ReaderLeft: ts.host.ReaderLeft, Remark: func(Remark) {}}
	if tell := ts.host.Progress; tell != nil {
		host.Progress = func(p Progress) error {
			p.Doing = fmt.Sprintf("trying %s with %s: ", heapOption(megabytes), ts.label)
			return tell(p)
		}
	}
	quiet.voice = &voice{host: host}
	t := &trial{megabytes: megabytes, patience: ts.patience, done: make(chan struct{})}
	var err error
	t.simulation, err = quiet.configure(ts.version)
	if err != nil {
		t.result = t.end(t.result, misuse{err})
		return t, heapKey{refused: megabytes}
	}
	return t, heapKey{Geometry: t.Config.Heap}
}

func (ts *trials) perform(ctx context.Context, t *trial, why purpose) {
	defer close(t.done)
	if t.Config == nil {
		return
	}
	t.Stdin, t.Stdout, t.Stderr = &replay{input: ts.input}, io.Discard, &t.stderr
	t.Watchers = append(t.Watchers, t.watch(why))
	hurried := t.patience > 0 && (t.MaxTime == 0 || t.patience < t.MaxTime)
	if hurried {
		t.MaxTime = t.patience
	}
	t.compile()
	t.simulate(ctx)
	t.overdue = hurried && errors.Is(t.result.Err, run.ErrMaxTime)
	if errors.Is(t.result.Err, errShort) { // as if nobody had caught it
		t.result.Outcome, t.result.ExitCode, t.result.Message, t.result.Err = Exited, 1, t.fault(), nil
	}
	t.Compiled, t.Watchers, t.Gauges = nil, nil, nil
	if t.host.Progress != nil {
		_ = t.host.Progress(Progress{Time: t.result.Time, Collections: t.result.Totals.Pauses()}) // a failure that lasts ends the next run
	}
}

// once runs a trial that no other can stand for.
func (ts *trials) once(megabytes int64, why purpose) *trial {
	return ts.within(ts.job.Budget, megabytes, why)
}

// within is once, for at most so many steps.
func (ts *trials) within(budget, megabytes int64, why purpose) *trial {
	t, key := ts.prepare(megabytes, why)
	t.Budget = budget
	ts.slots <- struct{}{}
	ts.perform(ts.ctx, t, why)
	<-ts.slots
	if !t.crowded && why != toReport {
		ts.byHeap[key] = t
	}
	return t
}

// start begins a trial unless it is known. One that is only a guess is not begun while every processor is busy.
func (ts *trials) start(megabytes int64, guess bool) *trial {
	t, key := ts.prepare(megabytes, toJudge)
	if known := ts.byHeap[key]; known != nil {
		return known
	}
	if !guess {
		ts.slots <- struct{}{}
	} else {
		select {
		case ts.slots <- struct{}{}:
		default:
			return nil
		}
	}
	ctx, cancel := context.WithCancel(ts.ctx)
	t.cancel, ts.byHeap[key] = cancel, t
	ts.running.Go(func() {
		defer cancel()
		ts.perform(ctx, t, toJudge)
		<-ts.slots
	})
	return t
}

// try gives the trial of a heap, and meanwhile lets idle processors guess at the next.
// The guesses save time, and never change which heaps are asked about.
func (ts *trials) try(megabytes int64, guesses ...int64) *trial {
	t := ts.start(megabytes, false)
	for _, guess := range guesses {
		ts.start(guess, true)
	}
	return ts.await(t)
}

func (ts *trials) await(t *trial) *trial {
	<-t.done
	if t.result.Outcome == HostFailure || t.result.Outcome == Interrupted || isBudget(t.result) {
		ts.trouble = cmp.Or(ts.trouble, t)
	}
	return t
}

// tryAll gives the trials of some heaps, run side by side.
func (ts *trials) tryAll(heaps []int64) []*trial {
	all := make([]*trial, len(heaps))
	for i, megabytes := range heaps {
		all[i] = ts.start(megabytes, false)
	}
	for _, t := range all {
		ts.await(t)
	}
	return all
}

// abandon ends the guesses that are still running outside a range.
func (ts *trials) abandon(low, high int64) {
	for key, t := range ts.byHeap {
		select {
		case <-t.done:
		default:
			if t.megabytes <= low || t.megabytes >= high {
				t.cancel()
				delete(ts.byHeap, key)
			}
		}
	}
}

// replay gives each trial the same standard input. That is read only if the program asks for it.
type replay struct {
	input func() []byte
	rest  *bytes.Reader
}

func (r *replay) Read(data []byte) (int, error) {
	r.rest = cmp.Or(r.rest, bytes.NewReader(r.input()))
	return r.rest.Read(data)
}

// noFiles throws away the logs of a trial.
type noFiles struct{ Files }

type noFile struct{ io.Writer }

func (noFile) Close() error { return nil }

func (noFiles) Create(string) (io.WriteCloser, error) { return noFile{io.Discard}, nil }
func (noFiles) Rename(_, _ string) error              { return nil }
func (noFiles) Remove(string) error                   { return nil }

func megabytesText(megabytes int64) string { return words.Megabytes(megabytes * jdk.M) }
