// Package run puts one simulation together: it compiles a program, gives it the
// configured collector and log, and runs it to its end or to a stop.
package run

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"heaptest/internal/java"
	"heaptest/internal/java/bytecode"

	"heaptest/internal/event"
	"heaptest/internal/gclog"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
	"heaptest/internal/vm"
	"heaptest/internal/vm/natives"
	"heaptest/internal/watch"
)

// Options describe one run.
type Options struct {
	Name   string // of the source file, as messages give it
	Source string
	// Neighbour finds the file beside the source that declares a class. It may be nil.
	Neighbour func(class string) (name, source string, found bool)
	// Main is the class to start, if the source's own first will not do. Also names classes that are compiled even if nothing uses them.
	Main string
	Also []string
	// Needs, if not nil, is told by Compile what the program uses that only some JDKs have.
	Needs *[]java.Need
	// Compiled is what Compile gave for these options. If it is nil, Run compiles.
	Compiled bytecode.Program
	Args     []string
	Config   *jdk.Config

	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// OpenFile creates a log file that the options name.
	OpenFile func(name string) (io.Writer, error)

	// The stops; 0 is none. Budget counts calls, turns of loops, and bulk work in proportion.
	MaxLines, MaxGCs int
	MaxTime          time.Duration
	Budget           int64

	Seed     int64
	Realtime bool
	// Interactive says that a person types the input, so other threads run meanwhile.
	Interactive bool
	// Progress is told the virtual time every few milliseconds of work. It may be nil.
	Progress func(now time.Duration)

	// SampleEvery asks for an *event.Sample at each such interval of virtual time.
	SampleEvery time.Duration
	// WatchLine asks for an *event.LineReached at each visit of that line of WatchFile: a/b/C.java, or else the main file.
	WatchLine int
	WatchFile string
	// These are as in vm.Options.
	ShowsFrames, SamplesAllocations, Unoptimised, Interpreted, Eager bool
	// Watchers hear of each event, after the log has.
	Watchers []Watcher
	// Inspect, unless nil, is called on both sides of a full collection, with its start and then with itself, before the log hears of them.
	Inspect func(event.Event, watch.Run) (gclog.Inspection, error)
	// Gauges are watchers that also hear of each *event.Growing.
	Gauges []Watcher

	// Host limits the memory that the run really uses.
	Host heap.Host
	// Stress collects before every allocation, for tests.
	Stress bool
}

// Watcher hears of each event of a run.
type Watcher = watch.Func

// The stops that a user can ask for.
var (
	ErrMaxLines = errors.New("the program has printed its last allowed line")
	ErrMaxGCs   = errors.New("the last allowed collection has run")
	ErrMaxTime  = vm.ErrMaxTime
	ErrBudget   = vm.ErrBudget
)

// Result is how a run ended.
type Result struct {
	// Exit is the JVM's exit code, if Err is nil.
	Exit int
	// Err is a stop, the context's error, a failed write, syntax.Diagnostics,
	// vm.NotSimulated, *vm.Deadlock or *heap.Shortage.
	Err error
	// Time is the virtual time that passed.
	Time time.Duration
	// MissedFile is a path that the program looked for and never made, or "".
	MissedFile string
}

// simulation is a run under way.
type simulation struct {
	Options
	machine     *vm.VM
	watched     watch.Run
	log         *gclog.Log
	lines       int
	collections int
	thrashing   Thrashing
	stopped     bool // by MaxGCs
}

// Run compiles and runs a program. It does not print Config.Startup.
func Run(ctx context.Context, options Options) Result {
	newCollector, err := constructorOf(options.Config.Collector)
	if err != nil {
		return Result{Err: err}
	}
	s := &simulation{Options: options}
	if s.Compiled == nil {
		s.Compiled, err = Compile(options)
		if err != nil {
			return Result{Err: err}
		}
	}
	s.log, err = gclog.New(s.Config, s.Stdout, s.Stderr, s.OpenFile)
	if err != nil {
		return Result{Err: err}
	}
	if s.Stdin == nil {
		s.Stdin = bytes.NewReader(nil)
	}
	s.machine, err = vm.New(vm.Options{
		Program: s.Compiled, Config: s.Config, NewCollector: newCollector, Natives: natives.Find, Emit: s.emit,
		Args: s.Args, Stdin: s.Stdin, Stdout: lineCounter{s, s.Stdout}, Stderr: lineCounter{s, s.Stderr},
		Seed: s.Seed, MaxTime: s.MaxTime, Budget: s.Budget, Realtime: s.Realtime, Interactive: s.Interactive,
		SampleEvery: s.SampleEvery, WatchLine: s.WatchLine, WatchFile: s.WatchFile, Gauged: len(s.Gauges) > 0,
		Progress: s.Progress, Stress: s.Stress, Host: s.Host,
		ShowsFrames: s.ShowsFrames, SamplesAllocations: s.SamplesAllocations, Unoptimised: s.Unoptimised, Interpreted: s.Interpreted, Eager: s.Eager,
	})
	if err != nil {
		return Result{Err: err}
	}
	defer s.machine.Close()
	s.watched = s.machine.Watched()
	exit, err := s.machine.Run(ctx)
	if tooSmall := (vm.BootError{}); errors.As(err, &tooSmall) {
		_, err = io.WriteString(s.Stdout, "Error occurred during initialization of VM\n"+cmp.Or(tooSmall.Error(), "java.lang.OutOfMemoryError")+"\n")
	}
	return Result{Exit: exit, Err: err, Time: s.machine.Now(), MissedFile: natives.MissedFile(s.machine)}
}

func (s *simulation) emit(e event.Event) {
	if _, last := e.(*event.CutShort); !last && s.stopped {
		return // the rest of the pause in which the run was stopped
	}
	switch e.(type) {
	case *event.Growing: // only for gauges
	case *event.StringTable: // only for the log
		s.log.WriteRuntime(e, s.Stdout)
		return
	case *event.BuffersRetired: // only for the log
		s.log.Write(e)
		return
	default:
		s.inspect(e)
		s.log.Write(e)
		s.log.WriteRuntime(e, s.Stdout)
		s.tell(s.Watchers, e)
	}
	s.tell(s.Gauges, e)
	if c, ok := e.(*event.Collection); ok && s.MaxGCs == 0 && s.MaxTime == 0 && s.Budget == 0 {
		if err := s.thrashing.Watch(c); err != nil {
			s.machine.Stop(err)
		}
	} else if ok && s.MaxGCs > 0 {
		// Some logs put the collections of one pause on one line, which must be finished.
		midLine := c.Continues && s.Config.JDK.Log.PauseSharesLine
		s.collections++
		if s.collections >= s.MaxGCs && !midLine {
			s.stopped = true
			s.machine.Stop(ErrMaxGCs)
		}
	}
}

func (s *simulation) inspect(e event.Event) {
	if s.Inspect == nil {
		return
	}
	start, _ := e.(*event.CollectionStart)
	if c, ok := e.(*event.Collection); ok {
		start = &c.CollectionStart
	}
	if start == nil || start.Kind != event.Full {
		return
	}
	found, err := s.Inspect(e, s.watched)
	s.log.Inspected(e, found)
	if err != nil {
		s.machine.Stop(err)
	}
}

func (s *simulation) tell(watchers []Watcher, e event.Event) {
	var err error
	for _, watcher := range watchers {
		err = errors.Join(err, watcher(e, s.watched))
	}
	if err != nil {
		s.machine.Stop(err)
	}
}

// lineCounter passes on the program's own output, up to its last allowed line.
type lineCounter struct {
	*simulation
	out io.Writer
}

func (w lineCounter) Write(text []byte) (int, error) {
	for end := 0; w.MaxLines > 0; {
		next := bytes.IndexByte(text[end:], '\n')
		if next < 0 {
			break
		}
		end += next + 1
		w.lines++
		if w.lines == w.MaxLines {
			if _, err := w.out.Write(text[:end]); err != nil {
				return 0, err
			}
			return end, ErrMaxLines
		}
	}
	return w.out.Write(text)
}
