package sim

import (
	"context"
	"errors"
	"io/fs"
	"time"

	"heaptest/internal/expect"
	"heaptest/internal/heap"
	"heaptest/internal/java/syntax"
	"heaptest/internal/jdk"
	"heaptest/internal/options"
	"heaptest/internal/report/figures"
	"heaptest/internal/run"
	"heaptest/internal/vm"
)

// Outcome is how a request ended.
type Outcome string

// The outcomes. Only HostFailure and Interrupted can differ between two runs of one request.
const (
	Exited       Outcome = "exit"          // the JVM ended, with whatever code
	Stopped      Outcome = "stopped"       // by --max-lines, --max-gcs or --max-time
	Killed       Outcome = "killed"        // by its container, for outgrowing --memory
	Refused      Outcome = "refused"       // by the JVM, for its options
	CompileError Outcome = "compile-error" // javac would refuse the program too
	NotSimulated Outcome = "not-simulated"
	Limit        Outcome = "limit" // one of heaptest's own, or the request's budget
	Deadlock     Outcome = "deadlock"
	Misuse       Outcome = "misuse"
	HostFailure  Outcome = "host-failure" // this machine refused memory, a read or a write, or heaptest is at fault
	Interrupted  Outcome = "interrupted"  // by the context, or by the reader of the output leaving
)

// The exit codes that are not the program's own.
const (
	ExitFailed      = 1 // the JVM refuses its options, or an expectation is not met
	ExitOurs        = 2 // any other outcome that is heaptest's to explain
	ExitInterrupted = 130
	ExitKilled      = 137
)

// ErrBudget is in the Err of a Result that has used up its Request's Budget.
var ErrBudget = run.ErrBudget

// Result is how a request ended.
type Result struct {
	Outcome Outcome `json:"outcome"`
	// ExitCode is the one that a process ends with.
	ExitCode int `json:"exit_code"`
	// Message says why the run did not exit, stop or get interrupted.
	Message string `json:"message,omitempty"`
	// Diagnostics are the places in the sources that are to blame.
	Diagnostics []Diagnostic `json:"diagnostics,omitempty"`
	Remarks     []Remark     `json:"remarks,omitempty"`

	// JDK is the one that was chosen, and Options are java's, with those of the header that it kept.
	JDK       string   `json:"jdk,omitempty"`
	Options   []string `json:"options,omitempty"`
	Collector string   `json:"collector,omitempty"`
	// Config is nil unless the JVM took its options.
	Config *jdk.Config `json:"-"`
	// Time is the virtual time that passed.
	Time time.Duration `json:"time_ns"`
	// Totals is nil unless the request asked to measure, and the JVM took its options.
	Totals *figures.Totals `json:"-"`
	// Measures is nil unless the run was measured. Only --summary, --json and an expectation ask for the peak live size and the footprint.
	Measures     *expect.Measures `json:"measures,omitempty"`
	Expectations []expect.Verdict `json:"expectations,omitempty"`

	// Err is the cause of any outcome but Exited.
	Err error `json:"-"`
}

// Diagnostic is a fault at a place in a source. Lines and columns count from 1.
type Diagnostic struct {
	Outcome Outcome `json:"outcome"` // that this fault alone would give
	File    string  `json:"file"`
	// At is where javac would point, within what goes from Start to just before End.
	At         Position `json:"at"`
	Start      Position `json:"start"`
	End        Position `json:"end"`
	Message    string   `json:"message"`
	Suggestion string   `json:"suggestion,omitempty"`
}

// Position is a place in a source.
type Position struct {
	Line   int `json:"line"`
	Column int `json:"column"`
}

// misuse marks an error as the request's own, unless something within it says otherwise.
type misuse struct{ error }

func (m misuse) Unwrap() error { return m.error }

// overLimit is input past a stated limit.
type overLimit struct{ error }

func (o overLimit) Unwrap() error { return o.error }

// end gives a result the outcome that an error stands for. With no error, it keeps the program's exit code.
func (v *voice) end(r Result, err error) Result {
	r.Outcome, r.Err = v.outcomeOf(err), err
	switch {
	case err == nil:
		r.ExitCode &= 0xFF // all that a Unix process can return
	case r.Outcome == Stopped, v.host.ReaderLeft(err):
		r.ExitCode = 0
	case r.Outcome == Interrupted:
		r.ExitCode = ExitInterrupted
	case r.Outcome == Killed:
		r.ExitCode, r.Message = ExitKilled, err.Error()
	case r.Outcome == Refused:
		r.ExitCode, r.Message = ExitFailed, err.Error()
	default:
		r.ExitCode, r.Message, r.Diagnostics = ExitOurs, err.Error(), diagnosticsOf(err)
	}
	return r
}

func (v *voice) outcomeOf(err error) Outcome {
	var diagnostics syntax.Diagnostics
	switch {
	case err == nil:
		return Exited
	case errors.Is(err, run.ErrMaxLines), errors.Is(err, run.ErrMaxGCs), errors.Is(err, run.ErrMaxTime):
		return Stopped
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded), v.host.ReaderLeft(err):
		return Interrupted
	case errors.As(err, new(*figures.Outgrown)):
		return Killed
	case errors.As(err, new(*jdk.Refusal)):
		return Refused
	case errors.As(err, &diagnostics):
		return outcomeOfAll(diagnostics)
	case errors.As(err, new(vm.NotSimulated)), errors.As(err, new(*jdk.NotSimulated)):
		return NotSimulated
	case errors.Is(err, ErrBudget), errors.Is(err, run.ErrThrashing), errors.Is(err, heap.ErrHostLimit), errors.As(err, new(overLimit)):
		return Limit
	case errors.As(err, new(*vm.Deadlock)):
		return Deadlock
	case errors.As(err, new(*fileError)):
		if errors.Is(err, fs.ErrNotExist) {
			return Misuse
		}
	case errors.As(err, new(misuse)):
		return Misuse
	}
	return HostFailure // so that what we do not recognise is never taken for the program's doing
}

var categoryOutcomes = map[syntax.Category]Outcome{syntax.NotJava: CompileError, syntax.NotSimulated: NotSimulated, syntax.OverLimit: Limit}

// outcomeOfAll blames the program only if nothing is ours: its errors may follow from what we lack.
func outcomeOfAll(diagnostics syntax.Diagnostics) Outcome {
	for _, d := range diagnostics {
		if d.Category != syntax.NotJava {
			return categoryOutcomes[d.Category]
		}
	}
	return CompileError
}

func diagnosticsOf(err error) (plain []Diagnostic) {
	if header, ok := errors.AsType[*options.HeaderError](err); ok {
		start := Position{header.Line, 1}
		return []Diagnostic{{Outcome: Misuse, File: header.File, At: start, Start: start, End: Position{header.Line + 1, 1}, Message: header.Err.Error()}}
	}
	diagnostics, _ := errors.AsType[syntax.Diagnostics](err)
	for _, d := range diagnostics[:min(len(diagnostics), maxDiagnostics)] {
		place := func(p syntax.Pos) Position { return Position{d.Source.Line(p), d.Source.Column(p)} }
		plain = append(plain, Diagnostic{
			Outcome: categoryOutcomes[d.Category], File: d.Source.Name, Message: d.Message, Suggestion: d.Suggestion,
			At: place(d.Span.At), Start: place(d.Span.Start), End: place(d.Span.End),
		})
	}
	return plain
}

// maxDiagnostics is as many as javac reports.
const maxDiagnostics = 100

// ending is a result as the events file and the page record it.
func (r Result) ending() figures.Ending {
	end := figures.Ending{Outcome: figures.Failed, Time: r.Time}
	switch r.Outcome {
	case Exited, Killed:
		end.Outcome, end.ExitCode = figures.Exited, r.ExitCode
	case Stopped:
		end.Outcome = figures.Stopped
	case Interrupted:
		end.Outcome = figures.Interrupted
	case Refused:
		end.Outcome = figures.Refused
	}
	return end
}
