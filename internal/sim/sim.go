// Package sim is the one entry point below the command line. A Request (a program, its
// options and its views) goes in, and a Result comes out. It knows no terminal and no
// file system: the commands and the browser each lend it a Host.
//
// A run goes through program.go (decode it, read its header), choose.go (settle the JDK),
// plan.go (and its options), claims.go (keep its files apart), views.go and simulate.go. Nothing
// here is global, so any number of requests can run side by side.
package sim

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"heaptest/internal/options"
	"heaptest/internal/report/narrate"
	"heaptest/internal/report/page"
)

// Request is a program to run.
type Request struct {
	Program Program
	Options options.Options

	// Budget ends the run after so many instructions; 0 is no limit.
	Budget int64
	// MemoryLimit is the bytes of this machine that a run may use; 0 is the default.
	MemoryLimit int64
	// Measure asks for Result.Totals.
	Measure bool
	// Unpaced ignores Options.Realtime. The bytes are the same without the wait.
	Unpaced bool
	// Sketch, unless nil, makes the report of a single run a quick one.
	Sketch *page.Sketch
	// Version is heaptest's own, for the files that record it.
	Version string
}

// Host is all that a run may use of its surroundings. Any part may be left out.
type Host struct {
	Stdin          io.Reader
	Interactive    bool // a person types the input
	Stdout, Stderr io.Writer
	// Files takes what the options ask to be written. Without it, that is thrown away.
	Files Files

	// Getenv reads the environment, only so as to say which of its java options are not applied.
	Getenv func(name string) string

	// Remark shows something that heaptest itself says. Without it, that goes to Stderr.
	Remark func(Remark)
	// Tone is told how to speak, once the header has had its say and before any remark.
	Tone func(options.Tone)
	// Paint decorates text for Stdout.
	Paint narrate.Paint
	// Progress is called a few times a second, by each row of a comparison. Its error ends the run.
	Progress func(Progress) error
	// ProgressEvery, unless 0, is how often instead.
	ProgressEvery time.Duration
	// ReaderLeft reports whether a write failed only because nobody reads any longer.
	ReaderLeft func(error) bool
}

// Progress is how far a run has come.
type Progress struct {
	Time        time.Duration // virtual
	Collections int
	// Doing says which run of a search this is.
	Doing string
}

// Run runs a program. All that there is to say, its failures included, has been said to the host when it returns.
func Run(ctx context.Context, request Request, host Host) Result {
	j := newJob(request, host)
	result := j.run(ctx)
	result.Remarks = j.remarks
	return result
}

// Fail ends a request that could not be made, as Run would have: it says why, and gives the Result.
func Fail(err error, host Host) Result {
	j := newJob(Request{}, host)
	result := j.conclude(Result{}, misuse{err})
	result.Remarks = j.remarks
	return result
}

// job is a request under way.
type job struct {
	Request
	*voice
	source  string
	header  options.Header
	project *project                    // nil for a program that is not a file
	main    string                      // the class to start, if one was named
	trial   *atomic.Pointer[simulation] // compiled to choose the JDK, and shared by the job's copies
	// jsonOut is stdout, if that is kept for the JSON.
	jsonOut io.Writer
}

func newJob(request Request, host Host) *job {
	if host.Stdout == nil {
		host.Stdout = io.Discard
	}
	if host.Stderr == nil {
		host.Stderr = io.Discard
	}
	if host.Files == nil {
		host.Files = &MemoryFiles{}
	}
	if host.Paint == nil {
		host.Paint = unpainted
	}
	if host.ReaderLeft == nil {
		host.ReaderLeft = func(error) bool { return false }
	}
	j := &job{Request: request, trial: new(atomic.Pointer[simulation]), voice: &voice{host: host, quiet: request.Options.Quiet}}
	j.reserveStdout()
	return j
}

func (j *job) run(ctx context.Context) Result {
	if err := j.load(); err != nil {
		return j.conclude(Result{}, misuse{err})
	}
	s, err := j.configure(j.chooseJDK(j.Options.Java))
	if err != nil {
		return s.endEarly(misuse{err})
	}
	if s.Config.ExitAtStart {
		j.printMessages(s.Config.Startup)
		return s.endEarly(nil)
	}
	j.noteMentionedOptions()

	s.Stdin, s.Interactive = j.host.Stdin, j.host.Interactive
	s.Stdout, s.Stderr = j.host.Stdout, j.host.Stderr
	s.Realtime = j.Options.Realtime && !j.Unpaced
	s.compile()
	finishers, err := s.startViews()
	if err == nil && s.unfit == nil {
		err = s.archiveLogs()
	}
	if err != nil {
		return j.conclude(s.result, misuse{err})
	}
	j.printMessages(s.Config.Startup)

	s.simulate(ctx)
	if s.result.Outcome == Stopped {
		j.note(j.stop(s.result.Err))
	}
	if s.missedFile != "" {
		j.note(fmt.Sprintf("the program did not find %q; it sees only the files that it makes, so give it yours on standard input", s.missedFile))
	}
	// One view's failure must not cost another its file.
	var failures []error
	for _, finish := range finishers {
		if err := finish(); err != nil && !j.host.ReaderLeft(err) {
			failures = append(failures, err)
		}
	}
	j.tell(s.result)
	return s.close(failures)
}

// endEarly ends a simulation whose JVM runs no program.
func (s *simulation) endEarly(err error) Result {
	s.result = s.conclude(s.result, err)
	if err := cmp.Or(s.checkJSON(), s.keepApart(s.inputs(), s.jsonOutput())); err != nil {
		return s.conclude(s.result, misuse{err})
	}
	return s.close(nil)
}

// close writes the results of a run that has been told, and adds what has failed since.
func (s *simulation) close(failures []error) Result {
	if err := s.writeJSON(recordOf(s.result)); err != nil && !s.host.ReaderLeft(err) {
		failures = append(failures, err)
	}
	if s.tellUnmet("", s.result) {
		s.result.ExitCode = ExitFailed
	}
	for _, err := range failures {
		s.result = s.conclude(s.result, err)
	}
	return s.result
}
