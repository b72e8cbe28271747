// Package vm runs bytecode on a simulated heap: it links classes, interprets
// methods on green threads, and keeps the virtual clock.
//
// The interpreter (interpret.go) does only what needs no call into Go. Anything
// else, from resolving a name to collecting garbage, returns to the driver
// (slow.go), with every thread's state in memory where a collector can find it.
package vm

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/jdk"
	"heaptest/internal/vm/traces"
)

// Options are the parts and the limits of one run.
type Options struct {
	Program      bytecode.Program
	Config       *jdk.Config
	NewCollector func(*heap.Heap, *jdk.Config, collector.Runtime) collector.Collector
	// Natives binds a native method, once, by "a.Class.name(LI)" or else by "a.Class.name".
	Natives func(vm *VM, name string) Native
	// Emit receives each event. It may look into the VM, and may call Stop.
	Emit func(event.Event)

	Args           []string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Seed           int64

	MaxTime time.Duration // of the virtual clock; 0 for none
	Budget  int64         // of steps; 0 for none
	// Realtime paces the run by the virtual clock.
	Realtime bool
	// Interactive lets other threads run, in real time, while one waits for input.
	Interactive bool
	// SampleEvery emits an event.Sample at each such interval; 0 for never.
	SampleEvery time.Duration
	// WatchLine emits an event.LineReached at each visit of this line of WatchFile, which is
	// named below its package's directory, as in a/b/C.java. Empty is the main file.
	WatchLine int
	WatchFile string
	// Gauged emits an event.Growing every so often.
	Gauged bool
	// Progress is told the virtual time every few milliseconds of work. It may be nil.
	Progress func(now time.Duration)

	// ShowsFrames keeps a frame for each call of the program's that could be in progress at a collection, for a view of the stacks.
	ShowsFrames bool
	// SamplesAllocations fills in watch.Compiling.Busiest.
	SamplesAllocations bool
	// Unoptimised, for tests, leaves out the optimiser that is only for speed.
	Unoptimised bool
	// Interpreted, for tests, makes no machine code, and Eager makes it of all code as soon as that runs.
	Interpreted, Eager bool

	// Host limits the memory that the run really uses.
	Host heap.Host

	// Stress collects before every allocation, to expose a reference that is not
	// rooted, and optimises methods that are hardly warm.
	Stress bool
}

// The reasons for which a run ends before its program does.
var (
	ErrMaxTime = errors.New("the virtual time is up")
	ErrBudget  = errors.New("the budget of instructions is used up")
)

// NotSimulated ends a run that needs something which is not modelled.
type NotSimulated string

func (n NotSimulated) Error() string { return "not simulated: " + string(n) }

// BootError is the collector's reason why the JVM could not start.
type BootError struct{ error }

// VM is one simulated JVM.
type VM struct {
	Heap    *heap.Heap
	Config  *jdk.Config
	Program bytecode.Program
	Tally   Tally
	Sensor  Sensor // nil until the program sets a threshold or listens to a bean

	options   Options
	ctx       context.Context
	cancelled atomic.Bool // as ctx is; cheap enough to read after every native
	collector collector.Collector

	image
	classes
	clock
	scheduler
	tiers
	machine  machineCode
	stalls   stalls
	strings  stringTable
	metadata metadata
	errors   reserve
	frames   *traces.Table // nil until a trace is first shown
	known    known
	ungauged ungauged
	input    input
	state    map[any]any

	hashes  hashes
	written bool

	ended    bool
	endError error
	exitCode int
}

// New makes a JVM that is ready to Run.
func New(options Options) (*VM, error) {
	h, err := heap.New(options.Config.Layout, options.Host)
	if err != nil {
		return nil, err
	}
	vm := &VM{Heap: h, Config: options.Config, Program: options.Program, options: options, state: map[any]any{}}
	vm.known.charged = map[string]bool{}
	vm.hashes.source.Seed(uint64(options.Seed), 0)
	vm.machine.off = options.Interpreted
	vm.initImage()
	vm.initClasses()
	vm.initClock()
	vm.initTiers()
	vm.initMetadata()
	return vm, nil
}

// Close frees the heap and the machine code.
func (vm *VM) Close() {
	vm.Heap.Close()
	vm.machine.Close()
}

// Run runs the program, and gives its exit code. The error is why the run was
// cut short: a stop, a limit, something not simulated, a *Deadlock or a BootError.
func (vm *VM) Run(ctx context.Context) (exitCode int, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case runEnded: // while booting
			err = vm.endError
		case abort:
			err = cause.error
		case *heap.Shortage:
			err = cause
		default:
			panic(cause)
		}
	}()
	vm.ctx = ctx
	defer context.AfterFunc(ctx, func() { vm.cancelled.Store(true) })()
	vm.collector = vm.options.NewCollector(vm.Heap, vm.Config, (*runtime)(vm))
	main := vm.newThread(0, false)
	vm.current = main
	if err := vm.boot(main); err != nil {
		return 1, BootError{err}
	}
	main.startMain()
	vm.schedule()
	if vm.endError != nil {
		vm.Emit(&event.CutShort{At: vm.at(), Usage: vm.Usage()})
		return 0, vm.endError
	}
	vm.Emit(&event.Exiting{At: vm.at(), Code: vm.exitCode, Usage: vm.Usage()})
	vm.withCollector(vm.collector.Exit)
	return vm.exitCode, nil
}

func (vm *VM) boot(main *Thread) (err error) {
	vm.withCollector(func() { err = vm.collector.Boot() })
	if err != nil {
		return err
	}
	vm.now = max(vm.now, vm.Config.JDK.Timing.Startup)
	main.Indivisibly(func() { err = main.reserveErrors() })
	return err
}

// Stop ends the run for the given reason as soon as the current step is done.
func (vm *VM) Stop(reason error) {
	if !vm.ended {
		vm.ended, vm.endError = true, reason
		vm.endSlice()
	}
}

// Halt ends the JVM with an exit code.
func (vm *VM) Halt(code int) {
	if !vm.ended {
		vm.exitCode = code
		vm.Stop(nil)
	}
}

// abort is the panic that leaves a run at once, from any depth.
type abort struct{ error }

// Refuse ends the run because it needs something that is not simulated.
func (vm *VM) Refuse(what string) { panic(abort{NotSimulated(what)}) }

// libraryFault ends the run on a fault in our own class library.
func libraryFault(format string, args ...any) {
	panic(abort{fmt.Errorf("a fault in heaptest's class library: "+format, args...)})
}

// Emit reports an event, with the program's site if it has a place for one.
func (vm *VM) Emit(e event.Event) {
	if located, ok := e.(event.Located); ok {
		located.Locate(vm.current.programSite())
	}
	vm.Tally.add(e)
	if vm.Config.Collector.MovesConcurrently {
		vm.noteMoving(e)
	}
	c, collected := e.(*event.Collection)
	if collected && vm.Sensor != nil {
		vm.Sensor.Collected(c)
	}
	vm.options.Emit(e)
	if collected && (c.After.Used >= heap.CrowdedBytes || vm.options.Stress) {
		vm.Heap.Crowd()
	}
	if collected && !vm.options.Stress {
		vm.budgetCollection(c)
	}
}

func (vm *VM) at() event.At { return event.At{Time: vm.Now()} }

// Seed is what identity hashes and unseeded random numbers follow.
func (vm *VM) Seed() int64 { return vm.options.Seed }

// Write sends the program's bytes to a standard stream.
func (vm *VM) Write(stream jdk.Stream, text []byte) {
	if vm.ended {
		return
	}
	out := vm.options.Stdout
	if stream == jdk.Stderr {
		out = vm.options.Stderr
	}
	vm.spendBudget(writeSteps + int64(len(text))/elementsPerStep)
	written, err := out.Write(text)
	vm.Emit(&event.Printed{At: vm.at(), Text: text[:written], Stderr: stream == jdk.Stderr})
	if err != nil {
		vm.Stop(err)
	}
	if !vm.written {
		vm.written = true
		vm.Spend(firstWriteCost)
	}
	vm.Spend(vm.writeTime())
}

// State is the value of type T that natives keep for the length of a run. It starts as zero.
func State[T any](vm *VM) *T {
	key := (*T)(nil)
	value, ok := vm.state[key].(*T)
	if !ok {
		value = new(T)
		vm.state[key] = value
	}
	return value
}
