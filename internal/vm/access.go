package vm

import (
	"math/rand/v2"
	"slices"
	"unsafe"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
)

// Get reads an instance field.
func (vm *VM) Get(object heap.Ref, f *Field) Value {
	return load(vm.Heap.Pointer(object, f.Offset), f.Kind)
}

// Set writes an instance field.
func (vm *VM) Set(object heap.Ref, f *Field, value Value) {
	if f.Kind == bytecode.Ref {
		vm.Heap.Store(vm.Heap.Slot(object, f.Offset), heap.Ref(value))
		return
	}
	store(vm.Heap.Pointer(object, f.Offset), hostSize[f.Kind], value)
}

// GetStatic reads a static field.
func (vm *VM) GetStatic(f *Field) Value { return vm.globals[f.Offset] }

// SetStatic writes a static field.
func (vm *VM) SetStatic(f *Field, value Value) { vm.globals[f.Offset] = value }

// Element reads an element of an array. The index must be within it.
func (vm *VM) Element(array heap.Ref, index int32) Value {
	kind := vm.ClassOf(array).Elem.Kind
	if kind == bytecode.Ref {
		return Ref(vm.Heap.Elements(array)[index])
	}
	return load(vm.Heap.Element(array, int64(index)*int64(hostSize[kind]), false), kind)
}

// SetElement writes an element of an array. The index and the value must suit it.
func (vm *VM) SetElement(array heap.Ref, index int32, value Value) {
	kind := vm.ClassOf(array).Elem.Kind
	if kind == bytecode.Ref {
		vm.Heap.Store(&vm.Heap.Elements(array)[index], heap.Ref(value))
		return
	}
	if value != 0 || !vm.Heap.Blank(array) {
		store(vm.Heap.Element(array, int64(index)*int64(hostSize[kind]), true), hostSize[kind], value)
	}
}

func load(p unsafe.Pointer, kind bytecode.Kind) Value {
	switch kind {
	case bytecode.Boolean, bytecode.Byte:
		return Value(*(*int8)(p))
	case bytecode.Char:
		return Value(*(*uint16)(p))
	case bytecode.Short:
		return Value(*(*int16)(p))
	case bytecode.Int, bytecode.Float:
		return Value(*(*int32)(p))
	case bytecode.Ref:
		return Value(*(*uint32)(p))
	default:
		return *(*Value)(p)
	}
}

func store(p unsafe.Pointer, size int, value Value) {
	switch size {
	case 1:
		*(*uint8)(p) = uint8(value)
	case 2:
		*(*uint16)(p) = uint16(value)
	case 4:
		*(*uint32)(p) = uint32(value)
	default:
		*(*Value)(p) = value
	}
}

// IdentityHash is an object's identity hash code. Like HotSpot's, it is drawn
// at random when first asked for.
func (vm *VM) IdentityHash(ref heap.Ref) int32 {
	hash := vm.Heap.Hash(ref)
	if *hash&biasNoted != 0 {
		*hash = 0
	}
	for *hash == 0 {
		*hash = vm.hashes.next()
	}
	return int32(*hash)
}

// hashes are drawn many at a time, so that machine code can take them too.
type hashes struct {
	source rand.PCG
	drawn  [64]uint32 // the next one last
	left   int64
}

func (h *hashes) next() uint32 {
	if h.left == 0 {
		for i := range slices.Backward(h.drawn[:]) {
			h.drawn[i] = uint32(h.source.Uint64() >> 33)
		}
		h.left = int64(len(h.drawn))
	}
	h.left--
	return h.drawn[h.left]
}
