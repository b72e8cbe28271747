package vm

import (
	"iter"
	"slices"
	"strings"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/watch"
)

// A Throwable's backtrace is an int[]: the number of frames, then each frame's
// position. It is as large as the arrays in which HotSpot keeps
// frames, 32 at a time.
const framesPerChunk = 32

// A position names a frame of a stack trace: an instruction of the image, and how
// many inlined calls lie between it and the frame.
const levelBits = 3

// positions yields the frames of the thread's stack trace from the top down, with their methods.
func (t *Thread) positions() iter.Seq2[int32, *bytecode.Method] {
	return func(yield func(int32, *bytecode.Method) bool) {
		for frame := range t.activations() {
			position := frame.at << levelBits
			if optimised := frame.method.optimised; optimised != nil {
				for from := &optimised.Origins[frame.pc]; from.Caller != nil; from, position = from.Caller, position+1 {
					if from.Code.Method.Flags&bytecode.Hidden == 0 && !yield(position, from.Code.Method) {
						return
					}
				}
			}
			if frame.method.Flags&bytecode.Hidden == 0 && !yield(position, frame.method.Method) {
				return
			}
		}
	}
}

// hidden reports whether stack traces leave a method out.
func hidden(m *bytecode.Method) bool {
	return m.Flags&bytecode.Hidden != 0 || strings.HasPrefix(m.Owner.Name, "heaptest.")
}

// trace is the thread's positions. With a class, it leaves out the frames that
// are constructing an exception of that class.
func (t *Thread) trace(constructing *Class) []int32 {
	trace := t.traceBuffer[:0]
	for position, m := range t.positions() {
		if constructing != nil && (m.Name == "<init>" || m.Name == "recordFrames" || m.Name == "fillInStackTrace") &&
			constructing.extends(m.Owner) {
			continue
		}
		constructing = nil
		trace = append(trace, position)
		if int64(len(trace)) == t.Config.MaxJavaStackTraceDepth {
			break
		}
	}
	t.traceBuffer = trace
	return trace
}

func (c *Class) extends(other *bytecode.Class) bool {
	return c != nil && (c.Class == other || c.Parent.extends(other))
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
	trace := t.trace(constructing)
	t.CountSteps(throwSteps/4 + 2*frameSteps*int64(len(trace)))
	backtrace := t.newBacktrace(trace)
	if t.metadata.hasProxies {
		backtrace = t.withProxyClasses(backtrace)
	}
	t.Set(throwable.Get(), class.Field("backtrace"), Ref(backtrace))
}

// withProxyClasses makes a backtrace keep the classes of its frames alive, of which only a proxy's can die.
// If there are any, it becomes the first element of an Object[], and they the others.
func (t *Thread) withProxyClasses(backtrace heap.Ref) heap.Ref {
	var frames []int
	for frame := range t.activations() {
		if frame.method.Owner.Name == "heaptest.Reflection" && strings.HasPrefix(frame.method.Name, "answerWith") {
			frames = append(frames, frame.fp)
		}
	}
	if len(frames) == 0 {
		return backtrace
	}
	positions := t.Hold(backtrace)
	holder := t.NewArray(t.Class("[Ljava.lang.Object;"), int32(1+len(frames)))
	t.SetElement(holder, 0, Ref(positions.Drop()))
	for i, fp := range frames {
		t.SetElement(holder, int32(i+1), Ref(t.MirrorOf(heap.Ref(t.regs[fp]))))
	}
	return holder
}

func (t *Thread) newBacktrace(places []int32) heap.Ref {
	chunks := max(1, (len(places)+framesPerChunk-1)/framesPerChunk)
	array := t.NewArray(t.PrimitiveArray(bytecode.Int), int32(chunks*t.Config.JDK.Traces.ChunkInts))
	t.SetElement(array, 0, Value(len(places)))
	for i, place := range places {
		t.SetElement(array, int32(i+1), Int(place))
	}
	return array
}

// Place is a line of a stack trace.
type Place = watch.Place

// place is the frame at a position.
func (vm *VM) place(position int32) Place {
	where := vm.origins[position>>levelBits]
	from := where.method.origin(where.pc)
	for range position & (1<<levelBits - 1) {
		from = *from.Caller
	}
	return placeOf(where.method.Method, from)
}

// placeOf describes an instruction. m counts only if it is native, and so has none.
func placeOf(m *bytecode.Method, from bytecode.Origin) Place {
	line, calls := 0, ""
	if from.Code != nil {
		code, pc := from.Code, from.PC
		line = int(code.Lines[pc])
		if code.Source != nil {
			code, pc = code.Source, code.SourcePC[pc]
		}
		m = code.Method
		if call := code.Instrs[pc]; call.Op == bytecode.CallVirtual {
			calls = code.Methods[call.K].Name
		}
	}
	return Place{
		Class: m.Owner.Name, Method: m.Name, File: m.Owner.File, Line: line,
		Native: from.Code == nil, Library: m.Owner.Flags&bytecode.Library != 0, Member: m, Calls: calls,
	}
}

// place is where a frame stands in its own method, whatever was inlined there.
func (a activation) place() Place {
	from := a.method.origin(int32(a.pc))
	for from.Caller != nil {
		from = *from.Caller
	}
	return placeOf(a.method.Method, from)
}

func (vm *VM) places(trace []int32) []Place {
	places := make([]Place, len(trace))
	for i, at := range trace {
		places[i] = vm.place(at)
	}
	return places
}

// Trace is the thread's stack trace now, in our own library's terms.
func (t *Thread) Trace() []Place {
	return slices.DeleteFunc(t.places(t.trace(nil)), func(p Place) bool { return hidden(p.Member) })
}

// CallerAsserts reports whether assertions are enabled in the class that called the running native.
func (t *Thread) CallerAsserts() bool {
	if len(t.Config.Assertions) == 0 {
		return false
	}
	call := t.origins[int32(t.calls[t.depth-1])/instrSize]
	caller := call.method.Owner
	if call.method.code != nil {
		caller = call.method.origin(call.pc).Code.Method.Owner
	}
	outermost, _, _ := strings.Cut(caller.Name, "$")
	return caller.Flags&bytecode.Library == 0 && t.Config.AssertionsEnabled(outermost)
}
