package vm

import (
	"slices"
	"strings"
	"unicode"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/vm/traces"
	"heaptest/internal/watch"
)

const outOfMemoryError = "java.lang.OutOfMemoryError"

// Thrown is the trace that a Throwable records.
func (vm *VM) Thrown(throwable heap.Ref) watch.Trace {
	class := vm.ClassOf(throwable)
	trace := watch.Trace{Cause: class.Name}
	backtrace := heap.Ref(vm.Get(throwable, class.Field("backtrace")))
	if backtrace == 0 {
		if e := vm.errors.find(vm, throwable); e != nil {
			trace.Places, trace.Detail = vm.places(e.trace), withoutPackage(e.wanted)
		}
		return trace
	}
	if vm.ClassOf(backtrace).Name == "[Ljava.lang.Object;" {
		backtrace = heap.Ref(vm.Element(backtrace, 0))
	}
	for i := range int32(vm.Element(backtrace, 0)) {
		trace.Places = append(trace.Places, vm.place(int32(vm.Element(backtrace, i+1))))
	}
	if message := heap.Ref(vm.Get(throwable, class.Field("detailMessage"))); message != 0 {
		text := vm.GoString(message)
		trace.Detail = strings.TrimSuffix(text, strings.TrimLeftFunc(text, unicode.IsLetter))
	}
	return trace
}

func withoutPackage(class string) string { return class[strings.LastIndexByte(class, '.')+1:] }

// OwnTrace is the thread's frames now.
func (t *Thread) OwnTrace() watch.Trace { return t.traceOf(t.places(t.trace(nil))) }

func (t *Thread) traceOf(places []Place) watch.Trace {
	trace := watch.Trace{Places: places, Cause: "running"}
	switch failure := t.errors.announced; {
	case failure != nil && t == t.current:
		trace.Cause, trace.Detail = outOfMemoryError, withoutPackage(failure.Class)
	case t.Status == Blocked:
		trace.Cause = "blocked"
	case t.Status != Runnable && t.Timed():
		trace.Cause, trace.Detail = "waiting", "timed"
	case t.Status != Runnable:
		trace.Cause = "waiting"
	}
	return trace
}

func (vm *VM) theirFrames(trace watch.Trace) []watch.JDKFrame {
	if vm.frames == nil {
		vm.frames = traces.Open(vm.Config.JDK.TraceFrames(), vm.Program)
	}
	frames := vm.frames.Rewrite(trace)
	for i, frame := range frames {
		if frame.Member != nil && IsProxy(frame.Member.Owner) {
			frames[i].Native, frames[i].Line = false, traces.NoLine
		}
	}
	return frames
}

// AsJDK is the frames that the JDK would give a trace.
func (vm *VM) AsJDK(trace watch.Trace) []watch.JDKFrame {
	frames := vm.theirFrames(trace)
	if depth := vm.Config.MaxJavaStackTraceDepth; depth > 0 && int64(len(frames)) > depth {
		return frames[:depth]
	}
	return frames
}

// jdkFrames is the JDK's frames for the first of the thread's activations, with their descriptors.
func (t *Thread) jdkFrames(limit int) []watch.JDKFrame {
	var places []Place
	var indexes []int
	index := 0
	for a := range t.activations() {
		for from := a.method.origin(int32(a.pc)); ; from = *from.Caller {
			if place := placeOf(a.method.Method, from); place.Member.Flags&bytecode.Hidden == 0 {
				places, indexes = append(places, place), append(indexes, index)
			}
			if from.Caller == nil {
				break
			}
		}
		index++
		if index == limit {
			break
		}
	}
	frames, descriptors := t.theirFrames(t.traceOf(places)), map[*bytecode.Method]string{}
	for i, frame := range frames {
		frames[i].Covers = indexes[frame.Covers]
		if m := frame.Member; m != nil {
			if descriptors[m] == "" {
				descriptors[m] = descriptorOf(t.Program.Signature(m))
			}
			frames[i].Descriptor = descriptors[m]
		} else {
			frames[i].Descriptor = t.frames.Descriptor(frame.Place)
		}
	}
	if failure := t.errors.announced; failure != nil && t == t.current { // HotSpot marks the thread that failed so
		place := Place{Class: outOfMemoryError, Method: "<init>", File: "OutOfMemoryError.java", Line: 48, Library: true}
		frames = slices.Insert(frames, 0, watch.JDKFrame{Place: place, Descriptor: "()V", Covers: -1})
	}
	return frames
}

// descriptorOf spells a signature as class files do.
func descriptorOf(signature bytecode.Signature) string {
	var text strings.Builder
	text.WriteByte('(')
	for i, c := range append(slices.Clip(signature.Params), signature.Result) {
		if i == len(signature.Params) {
			text.WriteByte(')')
		}
		switch name := strings.ReplaceAll(c.Name, ".", "/"); {
		case c.Kind != bytecode.Ref:
			text.WriteByte(c.Kind.Letter())
		case c.Elem != nil:
			text.WriteString(name)
		default:
			text.WriteString("L" + name + ";")
		}
	}
	return text.String()
}
