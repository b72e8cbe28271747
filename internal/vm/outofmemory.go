package vm

import (
	"errors"
	"slices"

	"heaptest/internal/collector"
	"heaptest/internal/watch"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

const arrayTooLarge = "Requested array size exceeds VM limit"

// aborted is what a shell makes of a process that SIGABRT has ended.
const aborted = 134

// reserve is the OutOfMemoryErrors that the JVM makes at start-up, while it still
// can. Like HotSpot's, the first few carry a stack trace, and the next is thrown
// without one ever after. Their messages and traces wait outside the heap until
// the program asks for them.
type reserve struct {
	errors [5]reservedError
	used   int
	// announced is the error of which the watchers are hearing.
	announced *event.OutOfMemory
}

type reservedError struct {
	global  int
	message string
	trace   []int32
	wanted  string // the class that could not be allocated
}

func (t *Thread) reserveErrors() error {
	shape := t.shapeHere(t.Class("java.lang.OutOfMemoryError"))
	for i := range t.errors.errors {
		ref, err := t.tryAllocate(t.Heap.Request(shape, 0))
		if err != nil {
			return err
		}
		t.errors.errors[i].global = t.newGlobal(global{kind: watch.JVMRoot}, ref)
	}
	return nil
}

func (r *reserve) find(vm *VM, throwable heap.Ref) *reservedError {
	for i := range r.errors {
		if heap.Ref(vm.globals[r.errors[i].global]) == throwable {
			return &r.errors[i]
		}
	}
	return nil
}

// ReservedMessage is the message of an OutOfMemoryError that the JVM threw; else "".
func (vm *VM) ReservedMessage(throwable heap.Ref) string {
	if e := vm.errors.find(vm, throwable); e != nil {
		return e.message
	}
	return ""
}

// ThrowOutOfMemory throws the JVM's OutOfMemoryError, which takes no memory.
func (t *Thread) ThrowOutOfMemory(shortage event.Shortage, message string) {
	t.throwOutOfMemory(shortage, message, heap.Request{})
}

// AnnounceOutOfMemory tells the watchers of an OutOfMemoryError that the library is about to throw.
func (t *Thread) AnnounceOutOfMemory(shortage event.Shortage, message string) {
	t.announceOutOfMemory(shortage, message, heap.Request{})
}

func (t *Thread) announceOutOfMemory(shortage event.Shortage, message string, request heap.Request) {
	failure := &event.OutOfMemory{At: t.at(), Shortage: shortage, Message: message, Thread: t.Name(), Bytes: request.Charge}
	if request.Shape != nil {
		failure.Class, failure.Length = request.Shape.Name, request.Length
		made := request.Shape.Site
		failure.MadeIn = event.Site{File: made.File, Line: made.Line, Method: made.Method}
	}
	t.errors.announced = failure
	t.Emit(failure)
	t.errors.announced = nil
}

// failAllocation throws the error of a request that the collector could not meet.
func (t *Thread) failAllocation(request heap.Request, problem error) {
	shortage := event.OfHeap
	if errors.Is(problem, collector.OverheadLimit) {
		shortage = event.OfTime
	}
	t.throwOutOfMemory(shortage, problem.Error(), request)
}

func (t *Thread) throwOutOfMemory(shortage event.Shortage, message string, request heap.Request) {
	rules := &t.Config.JDK.OutOfMemory
	if !rules.Worded {
		message = ""
	}
	t.announceOutOfMemory(shortage, message, request)
	if t.Config.CrashOnOutOfMemoryError {
		t.Write(jdk.Stdout, []byte(t.Config.CrashReport(message)))
		t.Halt(aborted)
	} else if t.Config.ExitOnOutOfMemoryError {
		t.Write(jdk.Stdout, []byte("Terminating due to java.lang.OutOfMemoryError: "+message+"\n"))
		t.Halt(3)
	}

	r := &t.errors
	e, traced := &r.errors[rules.Spare], rules.SharedTraced
	if r.used < rules.Spare {
		e, traced = &r.errors[r.used], rules.SpareTraced
	}
	e.message = message
	if traced {
		e.trace, e.wanted = slices.Clone(t.trace(nil)), ""
		if request.Shape != nil {
			e.wanted = request.Shape.Name
		}
		t.spendBudget(frameSteps * int64(len(e.trace)))
	}
	r.used++
	ref := heap.Ref(t.globals[e.global])
	t.Set(ref, t.ClassOf(ref).Field("detailMessage"), 0)
	t.Set(ref, t.ClassOf(ref).Field("stackTrace"), 0)
	t.ThrowObject(ref)
}

// programSite is where the thread's nearest frame of the program's own code stands.
func (t *Thread) programSite() event.Site {
	for position := range t.positions() {
		if place := t.place(position); !place.Library {
			return event.Site{File: place.File, Line: place.Line, Method: place.Class + "." + place.Method}
		}
	}
	return event.Site{}
}

// ProgramLine is the line of the program that the running thread is at, or called the library from.
func (vm *VM) ProgramLine() (file string, line int) {
	site := vm.current.programSite()
	return site.File, site.Line
}
