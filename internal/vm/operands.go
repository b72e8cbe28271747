package vm

import (
	"math"
	"unsafe"

	"heaptest/internal/heap"
)

// What the interpreter reads and writes its operands with. All of it is inlined.

// frame is the address of a frame's first register.
type frame struct{ p unsafe.Pointer }

func (f frame) reg(r uint16) *Value    { return (*Value)(unsafe.Add(f.p, uintptr(r)*8)) }
func (f frame) get(r uint16) Value     { return *f.reg(r) }
func (f frame) long(r uint16) int64    { return int64(*f.reg(r)) }
func (f frame) int(r uint16) int32     { return *(*int32)(unsafe.Pointer(f.reg(r))) }
func (f frame) float(r uint16) float32 { return *(*float32)(unsafe.Pointer(f.reg(r))) }
func (f frame) double(r uint16) float64 {
	return *(*float64)(unsafe.Pointer(f.reg(r)))
}

// The setters give an instruction its result, and return the next instruction.
// They do not call one another, as Go pads each level of inlining with a no-op.

func (f frame) set(in *instr, v Value) *instr {
	*(*Value)(unsafe.Add(f.p, uintptr(in.a)*8)) = v
	return (*instr)(unsafe.Add(unsafe.Pointer(in), instrSize))
}

func (f frame) setInt(in *instr, v int32) *instr {
	*(*Value)(unsafe.Add(f.p, uintptr(in.a)*8)) = Value(v)
	return (*instr)(unsafe.Add(unsafe.Pointer(in), instrSize))
}

func (f frame) setDouble(in *instr, v float64) *instr {
	*(*float64)(unsafe.Add(f.p, uintptr(in.a)*8)) = v
	return (*instr)(unsafe.Add(unsafe.Pointer(in), instrSize))
}

func (f frame) setLong(in *instr, v int64) *instr    { return f.set(in, Value(v)) }
func (f frame) setFloat(in *instr, v float32) *instr { return f.set(in, Value(math.Float32bits(v))) }

// memory is the address of the heap's mapping.
type memory struct{ p unsafe.Pointer }

func (m memory) at(ref Value, offset int32) unsafe.Pointer {
	return unsafe.Add(m.p, uintptr(ref)*heap.Granule+uintptr(offset))
}

func (m memory) shape(ref Value) uint32 { return *(*uint32)(m.at(ref, 0)) & heap.ShapeMask }

// inline is an array's length if its elements are inline, and else 0.
func (m memory) inline(ref Value) Value { return Value(*(*uint32)(m.at(ref, heap.LengthOffset))) }

// element is the address of an inline element.
func (m memory) element(ref, index Value, size uintptr) unsafe.Pointer {
	return unsafe.Add(m.at(ref, heap.ElemsOffset), uintptr(index)*size)
}

// flat is the address of an element of a large array that is flat, and else nil.
func (m memory) flat(ref, index Value, size uintptr) unsafe.Pointer {
	if m.inline(ref) != 0 || index >= Value(*(*uint32)(m.at(ref, heap.ExternalLengthOffset))) {
		return nil
	}
	data := *(*unsafe.Pointer)(m.at(ref, heap.ExternalDataOffset))
	if data == nil {
		return nil
	}
	return unsafe.Add(data, uintptr(index)*size)
}

// nth indexes a slice without a check.
func nth[T any](s []T, i uintptr) *T {
	var element T
	return (*T)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(s)), i*unsafe.Sizeof(element)))
}

// answer is what the class with this shape has learnt for a selector, or 0.
func (vm *VM) answer(shape uint32, selector uint16) int32 {
	if answers := (*nth(vm.byShape, uintptr(shape))).answers; int(selector) < len(answers) {
		return answers[selector]
	}
	return 0
}

func (in *instr) next() *instr { return (*instr)(unsafe.Add(unsafe.Pointer(in), instrSize)) }

func (in *instr) plus(bytes int32) *instr { return (*instr)(unsafe.Add(unsafe.Pointer(in), bytes)) }

func compare(x, y float64, unordered int32) int32 {
	switch {
	case x < y:
		return -1
	case x > y:
		return 1
	case x == y:
		return 0
	}
	return unordered
}

// saturate converts as Java does, where Go leaves the extremes to the processor.
func saturate(x float64, most int64) int64 {
	switch {
	case x >= float64(most):
		return most
	case x > float64(-most-1):
		return int64(x)
	case x < 0:
		return -most - 1
	}
	return 0 // NaN
}
