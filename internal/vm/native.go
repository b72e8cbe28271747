package vm

import (
	"math"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
)

// Native is a native method. It reads its arguments from the thread, the
// receiver being number 0, and returns its result, or 0 for void.
//
// Any allocation may move every object. The arguments are roots, so read them
// again afterwards; Hold keeps any other reference. Allocations and Throw do not
// return if they throw.
type Native func(t *Thread) Value

// Value is the content of a register.
type Value = uint64

// Int is an int, or a byte, char or short, as a Value.
func Int(i int32) Value { return Value(int64(i)) }

// Long is a long as a Value.
func Long(l int64) Value { return Value(l) }

// Float is a float as a Value.
func Float(f float32) Value { return Value(math.Float32bits(f)) }

// Double is a double as a Value.
func Double(d float64) Value { return math.Float64bits(d) }

// Ref is a reference as a Value.
func Ref(r heap.Ref) Value { return Value(r) }

// Bool is a boolean as a Value.
func Bool(b bool) Value {
	if b {
		return 1
	}
	return 0
}

// Arg is an argument of any kind.
func (t *Thread) Arg(i int) Value { return t.regs[t.fp+i] }

// Int is an int, byte, char or short argument.
func (t *Thread) Int(i int) int32 { return int32(t.Arg(i)) }

// Long is a long argument.
func (t *Thread) Long(i int) int64 { return int64(t.Arg(i)) }

// Float is a float argument.
func (t *Thread) Float(i int) float32 { return math.Float32frombits(uint32(t.Arg(i))) }

// Double is a double argument.
func (t *Thread) Double(i int) float64 { return math.Float64frombits(t.Arg(i)) }

// Bool is a boolean argument.
func (t *Thread) Bool(i int) bool { return t.Arg(i) != 0 }

// Ref is a reference argument, which may be null.
func (t *Thread) Ref(i int) heap.Ref { return heap.Ref(t.Arg(i)) }

// Object is a reference argument. It throws NullPointerException for null.
func (t *Thread) Object(i int) heap.Ref {
	if t.Arg(i) == 0 {
		t.Throw("java.lang.NullPointerException", t.nullArgumentDetail())
	}
	return t.Ref(i)
}

// Method is the native method that is running.
func (t *Thread) Method() *bytecode.Method { return t.origins[t.pc].method.Method }

// Handle is a reference that follows its object until the native returns.
type Handle struct {
	thread *Thread
	index  int
}

// Hold makes a reference a root until the running native returns.
func (t *Thread) Hold(ref heap.Ref) Handle {
	t.handles = append(t.handles, ref)
	return Handle{t, len(t.handles) - 1}
}

// Get is where the object is now.
func (h Handle) Get() heap.Ref { return h.thread.handles[h.index] }

// Set makes the handle hold another object, or null.
func (h Handle) Set(ref heap.Ref) { h.thread.handles[h.index] = ref }

// Drop ends the handle, and all later ones, and gives its object.
func (h Handle) Drop() heap.Ref {
	ref := h.Get()
	h.thread.handles = h.thread.handles[:h.index]
	return ref
}

// TailCall makes the running native's result that of a Java method, which runs
// once the native returns. The method's class must be initialised.
func (t *Thread) TailCall(m *bytecode.Method, args ...Value) {
	t.inject(t.method(m), args, func(result Value, thrown heap.Ref) {
		if thrown != 0 {
			t.raise(thrown)
			return
		}
		t.regs[t.fp] = result
		t.pc++
	})
}

// Initialise makes sure that a class is initialised. If it reports false, the
// native must return at once, and will be called again.
func (t *Thread) Initialise(c *Class) bool {
	ready := t.initialise(c)
	t.diverted = t.diverted || !ready
	return ready
}

// callNative runs the native whose stub the thread stands at.
func (t *Thread) callNative(native Native) {
	t.diverted = false
	result := native(t)
	t.handles = t.handles[:0]
	if !t.diverted {
		t.regs[t.fp] = result
		t.pc++
	}
}
