package vm

import (
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/jdk"
)

// A Throwable's backtrace is an int[]: the number of frames, then each frame's
// place in the image. It is as large as the arrays in which HotSpot keeps
// frames, 32 at a time.
const (
	framesPerChunk = 32
	maxTraceDepth  = 1024
)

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
		if constructing != nil && (m.Name == "fillInStackTrace" || m.Name == "<init>") && t.Assignable(constructing, m.class) {
			continue
		}
		if m.hidden() {
			continue
		}
		constructing = nil
		if places = append(places, frame.at); len(places) == maxTraceDepth {
			break
		}
	}
	t.traceBuffer = places
	return places
}

// FillInStackTrace records the thread's frames in a Throwable.
func (t *Thread) FillInStackTrace(throwable Handle, fromConstructor bool) {
	class := t.ClassOf(throwable.Get())
	var constructing *Class
	if fromConstructor {
		constructing = class
	}
	backtrace := t.newBacktrace(t.trace(constructing))
	t.Set(throwable.Get(), class.Field("backtrace"), Ref(backtrace))
}

// Backtrace allocates a record of a thread's frames.
func (t *Thread) Backtrace(of *Thread) heap.Ref { return t.newBacktrace(of.trace(nil)) }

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

// Places is the frames that a backtrace records.
func (vm *VM) Places(backtrace heap.Ref) []Place {
	places := make([]Place, vm.Element(backtrace, 0))
	for i := range places {
		places[i] = vm.place(int32(vm.Element(backtrace, int32(i+1))))
	}
	return places
}

// ThrownPlaces is the frames that a Throwable records.
func (vm *VM) ThrownPlaces(throwable heap.Ref) []Place {
	if backtrace := heap.Ref(vm.Get(throwable, vm.ClassOf(throwable).Field("backtrace"))); backtrace != 0 {
		return vm.Places(backtrace)
	}
	var places []Place
	if e := vm.errors.find(vm, throwable); e != nil {
		for _, at := range e.trace {
			places = append(places, vm.place(at))
		}
	}
	return places
}
