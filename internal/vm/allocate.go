package vm

import (
	"errors"
	"math"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/indy"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/jdk"
)

// New allocates a blank instance. It runs no constructor.
func (t *Thread) New(c *Class) heap.Ref { return t.newHere(c, 0) }

// NewArray allocates a blank array of class c, which is the array's and not its elements'.
func (t *Thread) NewArray(c *Class, length int32) heap.Ref {
	if length < 0 {
		t.throwNegativeSize(length)
	}
	if length > maxArrayLength(t.Config) {
		t.ThrowOutOfMemory(event.OfLength, arrayTooLarge)
	}
	return t.newHere(c, length)
}

// NewPrepaid makes an instance or an array that a real JVM has before main, and so charges nothing for it.
func (t *Thread) NewPrepaid(c *Class, length int32) heap.Ref {
	return t.allocate(t.Heap.Request(t.prepaidShape(c), length))
}

func (t *Thread) newHere(c *Class, length int32) heap.Ref {
	shape := t.shapeHere(c)
	if !shape.Vanished && !t.options.Stress {
		if ref := t.Heap.AtOnce(shape, length); ref != 0 {
			t.bulkSteps += driverSteps
			return ref
		}
	}
	return t.allocate(t.Heap.Request(shape, length))
}

// maxArrayLength is HotSpot's: the header's words come off the largest int.
func maxArrayLength(config *jdk.Config) int32 {
	if !config.JDK.Objects.HeaderLimitsLength {
		return math.MaxInt32
	}
	return math.MaxInt32 - int32(config.Layout.ArrayHeader+7)/8
}

// PrimitiveArray is the class of arrays of a primitive kind.
func (vm *VM) PrimitiveArray(kind bytecode.Kind) *Class {
	if vm.known.arrays[kind] == nil {
		vm.known.arrays[kind] = vm.ArrayOf(vm.Class(kind.String()))
	}
	return vm.known.arrays[kind]
}

// shapeHere is the shape for an object of class c that the current instruction makes.
func (t *Thread) shapeHere(c *Class) *heap.Shape {
	// An instruction makes few kinds of object, and may make many of each.
	const remembered = 8
	where := &t.origins[t.pc]
	for _, shape := range where.shapes() {
		if shape.Class == any(c) {
			return shape
		}
	}
	var shape *heap.Shape
	if t.vanishes(*where, c) {
		shape = t.vanishedShapeAt(*where, c)
	} else {
		shape = t.shape(c, where.method.site(where.pc))
	}
	if known := where.shapes(); len(known) < remembered {
		where.method.shapes[where.pc] = append(known, shape)
		t.outdateShortcut(where.method)
	}
	return shape
}

// shapes is those that the driver or a native has made at an instruction.
func (o *origin) shapes() []*heap.Shape {
	if m := o.method; m.shapes == nil {
		m.shapes = make([][]*heap.Shape, max(2, len(m.starts)))
	}
	return o.method.shapes[o.pc]
}

func (t *Thread) allocate(request heap.Request) heap.Ref {
	t.CountSteps(driverSteps)
	if request.Shape != nil && request.Shape.Vanished {
		return t.allocateVanished(request)
	}
	ref, err := t.tryAllocate(request)
	if err != nil {
		t.failAllocation(request, err)
	}
	return ref
}

// allocateVanished stores an object at no charge. A thread that has no buffer to store it in must get one, and pays for this one object.
func (t *Thread) allocateVanished(request heap.Request) heap.Ref {
	h, c := t.Heap, request.Shape.Class.(*Class)
	if !h.Window.IsOpen() {
		where := t.origins[t.pc]
		return t.allocate(h.Request(t.shape(c, where.method.site(where.pc)), request.Length))
	}
	switch {
	case request.Shape.Prepaid != nil: // which is no saving of the JIT's
	case c.template.Array:
		h.Saved += t.arrayCharge(int64(request.Length), c.template.ElemCharge)
	default:
		h.Saved += c.template.Charge
	}
	ref, _ := h.InWindow(request)
	return ref
}

func (t *Thread) tryAllocate(request heap.Request) (ref heap.Ref, err error) {
	if t.options.Stress && request.Shape != nil {
		t.Collect(event.SystemGC)
	}
	if ref, ok := t.Heap.InWindow(request); ok {
		return ref, nil
	}
	for {
		ref, err = t.askCollector(request)
		if !errors.Is(err, errStalled) {
			return ref, err
		}
		t.awaitRelease()
	}
}

func (t *Thread) askCollector(request heap.Request) (ref heap.Ref, err error) {
	left := t.Heap.Window.Left
	held := t.Hold(0) // concurrent work may follow, and move it
	t.withCollector(func() {
		ref, err = t.collector.Allocate(request)
		if err == nil {
			held.Set(ref)
			t.allocated += request.Charge
			t.spendBudget(refillSteps + int64(request.HostSize)/bytesPerStep)
			t.now += t.allocationTime(request.Charge)
		}
	})
	if err == nil {
		t.Grow(request.Charge+t.Heap.Window.Left, 0)
		t.sampleAllocation(request, request.Charge+max(0, t.Heap.Window.Left-left))
	}
	return held.Drop(), err
}

// LitterBytes is the size of the pieces in which the JDK's small garbage is charged.
const LitterBytes = 128

// Scratch charges one object of so many bytes that the JDK would allocate and drop.
func (t *Thread) Scratch(bytes int64) {
	if w := &t.Heap.Window; bytes <= w.Left {
		w.Left -= bytes
		w.Scratch++
		return
	}
	t.allocate(heap.Request{Charge: bytes})
}

// ScratchArray charges an array that the JDK would allocate and drop.
func (t *Thread) ScratchArray(kind bytecode.Kind, length int) {
	size := hostSize[kind]
	if kind == bytecode.Ref {
		size = t.Config.Layout.RefSize
	}
	t.Scratch(t.arrayCharge(int64(length), int64(size)))
}

func (vm *VM) arrayCharge(length, elementCharge int64) int64 {
	return vm.Config.Layout.Align(int64(vm.Config.Layout.ArrayHeader) + length*elementCharge)
}

// Clone copies an object or an array.
func (t *Thread) Clone(original Handle) heap.Ref {
	h := t.Heap
	c := t.ClassOf(original.Get())
	if c.Component == nil {
		t.CountSteps(int64(len(c.Layout)))
		clone := t.New(c)
		for _, f := range c.Layout {
			t.Set(clone, f, t.Get(original.Get(), f))
		}
		return clone
	}
	length := h.Length(original.Get())
	clone := t.NewArray(c, length)
	t.CopyElements(clone, 0, original.Get(), 0, length)
	return clone
}

// CopyElements copies between arrays of one kind. The ranges must be within them.
func (vm *VM) CopyElements(to heap.Ref, toIndex int32, from heap.Ref, fromIndex, count int32) {
	h := vm.Heap
	shape := h.Shape(from)
	size := int64(shape.ElemSize)
	if shape.RefArray || !h.Blank(from) || !h.Blank(to) {
		vm.Toil(int64(count) * size / 2) // nothing has to be cleared first
	}
	if shape.RefArray {
		h.StoreAll(h.Elements(to)[toIndex:toIndex+count], h.Elements(from)[fromIndex:fromIndex+count])
		return
	}
	h.CopyBytes(to, int64(toIndex)*size, from, int64(fromIndex)*size, int64(count)*size)
}

// newArrays allocates nested arrays, outermost first.
func (t *Thread) newArrays(c *Class, lengths []Value) heap.Ref {
	array := t.Hold(t.NewArray(c, int32(lengths[0])))
	for i := int32(0); len(lengths) > 1 && i < int32(lengths[0]); i++ {
		inner := t.newArrays(c.Component, lengths[1:])
		t.SetElement(array.Get(), i, Ref(inner))
	}
	return array.Drop()
}

// known caches what the VM itself needs of the library.
type known struct {
	arrays        [bytecode.Ref]*Class
	text          textLayout
	classID       *Field
	ballast       *heap.Shape
	charged       map[string]bool
	firstUseBytes int64
	linker        *indy.Linker
	register      *method // Finalizer.register
}
