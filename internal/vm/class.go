package vm

import (
	"slices"
	"time"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/layout"
	"heaptest/internal/watch"
)

// Class is a class that the VM has loaded.
type Class struct {
	// answers holds, for each selector asked of an instance so far, a method's
	// target from the start of the image, or the outcome of a type test; 0 where none is known yet.
	answers []int32
	// storeTest is the selector that an array's new elements must pass; 0 if all do.
	storeTest uint16

	*bytecode.Class
	ID     int
	Parent *Class
	// Component is the element type of an array.
	Component *Class
	// Layout is the instance fields, the superclasses' first, and Statics the class's own.
	Layout, Statics []*Field

	host               layout.Packing
	charged            layout.Instance
	template           heap.Shape
	shapes             map[heap.Site]*heap.Shape
	vanished, revealed *heap.Shape
	prepaid            *heap.Shape
	finalizer          *bytecode.Method // nil if instances need no finalizing
	test               uint16           // the selector of `instanceof` this class
	array              *Class
	mirror             int // the global that holds its Class object; 0 until asked for

	status      initStatus
	initialiser *Thread
	failure     string // what its initialiser threw
}

// Field is a field of a loaded class.
type Field struct {
	*bytecode.Field
	// Offset is the host offset of an instance field, or the global of a static one.
	Offset uint32
	// ChargedOffset is where a 64-bit HotSpot would put an instance field.
	ChargedOffset int
}

type classes struct {
	loaded    map[*bytecode.Class]*Class
	byName    map[string]*Class
	byID      []*Class
	byShape   []*Class
	biases    biases
	firstMade []time.Duration // by shape
	fields    map[*bytecode.Field]*Field
	selectors int
	answers   int // in all classes
}

func (vm *VM) initClasses() {
	vm.loaded = map[*bytecode.Class]*Class{}
	vm.fields = map[*bytecode.Field]*Field{}
	vm.byName = map[string]*Class{}
	vm.firstMade = []time.Duration{0}
	vm.byShape = []*Class{{}} // null has no shape, and so no answers
}

// Class loads a class of the library by its name, which may be an array's.
func (vm *VM) Class(name string) *Class {
	c := vm.byName[name]
	if c == nil {
		found := vm.Program.Class(name)
		if found == nil {
			libraryFault("there is no class %s", name)
		}
		c = vm.Load(found)
		vm.byName[name] = c
	}
	return c
}

// Load lays a class out, the first time that it is asked for. It allocates nothing.
func (vm *VM) Load(source *bytecode.Class) *Class {
	if c := vm.loaded[source]; c != nil {
		return c
	}
	c := &Class{Class: source}
	if source.Super != nil {
		c.Parent = vm.Load(source.Super)
	}
	if source.Elem != nil {
		c.Component = vm.Load(source.Elem)
		c.Component.array = c
		vm.layOutArray(c)
	} else {
		vm.layOutInstance(c)
	}
	c.ID = len(vm.byID)
	vm.byID = append(vm.byID, c)
	vm.loaded[source] = c
	return c
}

// Classes is the loaded classes, by ID.
func (vm *VM) Classes() []*Class { return vm.byID }

// ArrayOf is the class of arrays of c.
func (vm *VM) ArrayOf(c *Class) *Class {
	if c.array == nil {
		vm.Load(vm.Program.ArrayOf(c.Class))
	}
	return c.array
}

// ClassOf is the class of an object.
func (vm *VM) ClassOf(ref heap.Ref) *Class { return vm.byShape[*vm.Heap.Header(ref)&heap.ShapeMask] }

// Field finds an instance or static field that our own library declares.
func (c *Class) Field(name string) *Field {
	for _, fields := range [][]*Field{c.Layout, c.Statics} {
		if i := slices.IndexFunc(fields, func(f *Field) bool { return f.Name == name }); i >= 0 {
			return fields[i]
		}
	}
	libraryFault("%s has no field %s", c.Name, name)
	return nil
}

// ownField is the instance field that a class of our library declares, which may hide a superclass's.
func (c *Class) ownField(name string) *Field {
	return c.Layout[slices.IndexFunc(c.Layout, func(f *Field) bool { return f.Name == name && f.Owner == c.Class })]
}

func (vm *VM) field(source *bytecode.Field) *Field {
	vm.Load(source.Owner)
	return vm.fields[source]
}

// shape is the shape of the instances of c that a site makes.
func (vm *VM) shape(c *Class, site heap.Site) *heap.Shape {
	shape := c.shapes[site]
	if shape == nil {
		if c.shapes == nil {
			c.shapes = map[heap.Site]*heap.Shape{}
		}
		c.template.Site = site
		shape = vm.addShape(c, c.template)
		c.shapes[site] = shape
	}
	return shape
}

// vanishedShape is the shape of the instances of c that the JIT has optimised away.
func (vm *VM) vanishedShape(c *Class) *heap.Shape {
	if c.vanished == nil {
		template := c.template
		template.Vanished, template.Charge, template.Site = true, 0, heap.Site{}
		c.vanished = vm.addShape(c, template)
		template.Revealed = true
		c.revealed = vm.addShape(c, template)
	}
	return c.vanished
}

// prepaidShape is the shape of the instances of c that a real JVM has before main.
func (vm *VM) prepaidShape(c *Class) *heap.Shape {
	if c.prepaid == nil {
		template := *vm.vanishedShape(c)
		template.Revealed, template.Prepaid = true, vm.shape(c, heap.Site{})
		c.prepaid = vm.addShape(c, template)
	}
	return c.prepaid
}

func (vm *VM) addShape(c *Class, template heap.Shape) *heap.Shape {
	shape := vm.Heap.AddShape(template)
	for len(vm.byShape) <= int(shape.ID) {
		vm.byShape = append(vm.byShape, c) // a collector's own shapes in between are never asked for
		vm.firstMade = append(vm.firstMade, vm.now)
	}
	return shape
}

// newSelector numbers a question that is asked of classes. Past the numbers
// that an instruction can hold it gives 0, which no class ever answers.
func (vm *VM) newSelector() uint16 {
	vm.selectors++
	if vm.selectors >= 1<<16-1 {
		return 0
	}
	return uint16(vm.selectors)
}

// maxAnswers bounds the tables of a program with many thousands of classes and
// methods. What they cannot learn is asked of the driver each time.
const maxAnswers = 8 << 20

func (vm *VM) learn(c *Class, selector uint16, answer int32) {
	missing := max(0, int(selector)+1-len(c.answers))
	if selector == 0 || vm.answers+missing > maxAnswers {
		return
	}
	vm.answers += missing
	c.answers = append(c.answers, make([]int32, missing)...)
	c.answers[selector] = answer
}

// The answers to a type test.
const (
	failsTest  = 2
	passesTest = 3 // the low bit is the value of instanceof
)

func (vm *VM) testOf(c *Class) uint16 {
	if c.test == 0 {
		c.test = vm.newSelector()
	}
	return c.test
}

// Assignable reports whether an instance of from is a to.
func (vm *VM) Assignable(from, to *Class) bool {
	selector := vm.testOf(to)
	if int(selector) < len(from.answers) && from.answers[selector] != 0 {
		return from.answers[selector] == passesTest
	}
	answer := int32(failsTest)
	if from.IsSubtypeOf(to.Class) {
		answer = passesTest
	}
	vm.learn(from, selector, answer)
	return answer == passesTest
}

const objectName = "java.lang.Object"

// Mirror is a class's Class object.
func (t *Thread) Mirror(c *Class) heap.Ref { return heap.Ref(t.globals[t.mirrorGlobal(c)]) }

func (t *Thread) mirrorGlobal(c *Class) int {
	if c.mirror == 0 {
		mirrors := t.Class("java.lang.Class")
		t.Indivisibly(func() {
			ref := t.New(mirrors)
			t.Set(ref, mirrors.Field("id"), Int(int32(c.ID)))
			c.mirror = t.newGlobal(global{kind: watch.ClassRoot, name: c.Name}, ref)
		})
	}
	return c.mirror
}

// Mirrored is the class that a Class object stands for.
func (vm *VM) Mirrored(mirror heap.Ref) *Class {
	if vm.known.classID == nil {
		vm.known.classID = vm.ClassOf(mirror).Field("id")
	}
	return vm.byID[vm.Get(mirror, vm.known.classID)]
}
