package vm

import (
	"strings"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/jdk"
)

// A Throwable's backtrace is an int[]: the number of frames, then each frame's
// place in the image. It is as large as the arrays in which HotSpot keeps
// frames, 32 at a time.
const framesPerChunk = 32

func chunkInts(version jdk.Version) int {
	if version >= jdk.V17 {
		return 166
	}
	return 116
}

// trace is the places of the thread's visible frames, from the top down. With a
// class, it leaves out the frames that are constructing an exception of that class.
func (t *Thread) trace(constructing *Class) []int32 {
	places := t.traceBuffer[:0]
	for frame := range t.activations() {
		m := frame.method
		if constructing != nil && (m.Name == "recordFrames" || m.Name == "fillInStackTrace" || m.Name == "<init>") && t.Assignable(constructing, m.class) {
			continue
		}
		if m.hidden() {
			continue
		}
		constructing = nil
		if places = append(places, frame.at); int64(len(places)) == t.Config.MaxJavaStackTraceDepth {
			break
		}
	}
	t.traceBuffer = places
	return places
}

// FillInStackTrace records the thread's frames in a Throwable.
func (t *Thread) FillInStackTrace(throwable Handle, fromConstructor bool) {
	if !t.Config.StackTraceInThrowable {
		return
	}
	class := t.ClassOf(throwable.Get())
	var constructing *Class
	if fromConstructor {
		constructing = class
	}
	backtrace := t.newBacktrace(t.trace(constructing))
	t.Set(throwable.Get(), class.Field("backtrace"), Ref(backtrace))
}

func (t *Thread) newBacktrace(places []int32) heap.Ref {
	chunks := max(1, (len(places)+framesPerChunk-1)/framesPerChunk)
	array := t.NewArray(t.PrimitiveArray(bytecode.Int), int32(chunks*chunkInts(t.Config.Version)))
	t.SetElement(array, 0, Value(len(places)))
	for i, place := range places {
		t.SetElement(array, int32(i+1), Int(place))
	}
	return array
}

// Place is a line of a stack trace.
type Place struct {
	Class, Method, File string
	Line                int
	Native, Library     bool
}

func (vm *VM) place(at int32) Place {
	where := vm.origins[at]
	m := where.method
	return Place{
		Class: m.Owner.Name, Method: m.Name, File: m.Owner.File, Line: m.line(int(where.pc)),
		Native: m.code == nil, Library: m.Owner.Flags&bytecode.Library != 0,
	}
}

func (vm *VM) places(trace []int32) []Place {
	places := make([]Place, len(trace))
	for i, at := range trace {
		places[i] = vm.place(at)
	}
	return places
}

// Trace is the thread's stack trace now.
func (t *Thread) Trace() []Place { return t.places(t.trace(nil)) }

// ThrownPlaces is the frames that a Throwable records.
func (vm *VM) ThrownPlaces(throwable heap.Ref) []Place {
	var trace []int32
	if backtrace := heap.Ref(vm.Get(throwable, vm.ClassOf(throwable).Field("backtrace"))); backtrace != 0 {
		for i := range int32(vm.Element(backtrace, 0)) {
			trace = append(trace, int32(vm.Element(backtrace, i+1)))
		}
	} else if e := vm.errors.find(vm, throwable); e != nil {
		trace = e.trace
	}
	return vm.places(trace)
}

// CallerAsserts reports whether assertions are enabled in the class that called the running native.
func (t *Thread) CallerAsserts() bool {
	if len(t.Config.Assertions) == 0 {
		return false
	}
	caller := t.origins[int32(t.calls[t.depth-1])/instrSize].method.Owner
	outermost, _, _ := strings.Cut(caller.Name, "$")
	return caller.Flags&bytecode.Library == 0 && t.Config.AssertionsEnabled(outermost)
}
