// Package bytecode is what the compiler hands to the VM: erased classes, and
// methods as typed instructions over numbered registers. Every name is resolved.
package bytecode

import "slices"

// Kind is an erased type: a primitive, or a reference.
type Kind uint8

// The kinds.
const (
	Void Kind = iota
	Boolean
	Byte
	Char
	Short
	Int
	Long
	Float
	Double
	Ref
)

var kindNames = [...]string{"void", "boolean", "byte", "char", "short", "int", "long", "float", "double", "reference"}

func (k Kind) String() string { return kindNames[k] }

// Letter is the kind's letter in a JVM descriptor.
func (k Kind) Letter() byte { return "VZBCSIJFDL"[k] }

// Flags are modifiers. The low 16 bits are those of java.lang.reflect.Modifier.
type Flags uint32

// The flags.
const (
	Public       Flags = 0x1
	Private      Flags = 0x2
	Protected    Flags = 0x4
	Static       Flags = 0x8
	Final        Flags = 0x10
	Synchronized Flags = 0x20
	Volatile     Flags = 0x40
	Bridge       Flags = 0x40 // the same bit, on a method
	Transient    Flags = 0x80
	Native       Flags = 0x100
	Interface    Flags = 0x200
	Abstract     Flags = 0x400
	Synthetic    Flags = 0x1000
	Annotation   Flags = 0x2000
	Enum         Flags = 0x4000

	Record      Flags = 1 << 16
	Library     Flags = 1 << 17 // a class of the class library, not of the program
	Lambda      Flags = 1 << 18 // the class of a lambda or method reference
	Hidden      Flags = 1 << 19 // a method that stack traces leave out
	HasDefaults Flags = 1 << 20 // an interface that is initialised with its implementors
	SwitchSite  Flags = 1 << 21 // a class that stands for the call site of one pattern switch
	Shared      Flags = 1 << 22 // a class that stands for many that a program defines at run time
)

// Class is a class, an interface, an array type or a primitive type. There is
// one value for each, so pointers can be compared.
type Class struct {
	Name       string // as Class.getName gives it: "a.Outer$Inner", "[I", "[La.B;", "int"
	SimpleName string // as Class.getSimpleName gives it
	File       string // "Outer.java"
	Flags      Flags
	Kind       Kind   // Ref, except for a primitive type
	Super      *Class // nil for Object, interfaces and primitives
	Interfaces []*Class
	Elem       *Class   // the component type of an array
	Fields     []*Field // declared here, in order, with javac's this$0 and val$x
	Init       *Method  // <clinit>, or nil
	// CallSite is that of a lambda's class, as for a Method.
	CallSite string
}

// IsSubtypeOf reports whether an instance of c is one of another type.
func (c *Class) IsSubtypeOf(to *Class) bool {
	switch {
	case c == to:
		return true
	case c.Kind != Ref || to.Kind != Ref:
		return false
	case to.Name == "java.lang.Object":
		return true
	case c.Elem != nil && to.Elem != nil:
		return c.Elem.IsSubtypeOf(to.Elem)
	case c.Elem != nil:
		return to.Name == "java.lang.Cloneable" || to.Name == "java.io.Serializable"
	case c.Super != nil && c.Super.IsSubtypeOf(to):
		return true
	}
	return to.Flags&Interface != 0 && slices.ContainsFunc(c.Interfaces, func(i *Class) bool { return i.IsSubtypeOf(to) })
}

// Field is a static or instance field.
type Field struct {
	Owner *Class
	Name  string
	Kind  Kind
	Flags Flags
}

// Method is a method, a constructor (<init>) or a static initialiser (<clinit>).
type Method struct {
	Owner  *Class
	Name   string
	Params []Kind // without the receiver; each takes one register, long and double too
	Result Kind
	Flags  Flags
	// CallSite describes the invokedynamic instruction that the method stands for, if any, with a letter for each type:
	// "concat kIkL", where k is constant text; "hashCode IL", with a record's method and components;
	// or "lambda I invokeStatic IL_Z", with what is captured, and how the body is called.
	// A lambda may be "serializable" instead, or "boxing" if it is a method reference that boxes or unboxes.
	CallSite string
}

// Args is the number of registers that a call passes, with the receiver.
func (m *Method) Args() int {
	if m.Flags&Static != 0 {
		return len(m.Params)
	}
	return len(m.Params) + 1
}

// Signature is what reflection shows of a method. Params has a type for each of Method.Params.
type Signature struct {
	Varargs        bool
	Params, Throws []*Class
	Result         *Class
}

// ClassFile is what a class loader would find in a class's file.
type ClassFile struct {
	Bytes int
	Named []*Class // the library's classes that its code refers to
}

// Program is a checked program and the class library under it. The library is
// parsed, checked and translated only as far as these calls need. A Program is
// not safe for concurrent use.
type Program interface {
	// Main is the program's main method, of any form.
	Main() *Method
	// Launcher is the static method of a String[] that starts the program: Main, or a hidden one that calls it.
	Launcher() *Method
	// Class finds a class or primitive type by its Name; nil if there is none.
	Class(name string) *Class
	// ArrayOf is the type of arrays of elem.
	ArrayOf(elem *Class) *Class
	// Methods lists the methods and constructors of that name that c itself declares.
	Methods(c *Class, name string) []*Method
	// Declared lists all the methods and constructors that c itself declares, in order.
	Declared(c *Class) []*Method
	// Bridges are the methods that javac adds to a class of the program, where an override has another erasure.
	Bridges(c *Class) []*Method
	// Signature is the erased types of one of Declared's methods.
	Signature(m *Method) Signature
	// FieldType is a field's erased type.
	FieldType(f *Field) *Class
	// GenericSupertypes spells the superclass, if there is one, and then the interfaces, as heaptest.Generics reads them.
	GenericSupertypes(c *Class) []string
	// GenericFieldType spells a field's declared type likewise; "" for a field that the compiler added.
	GenericFieldType(f *Field) string
	// GenericSignature spells a method's result and then the source's parameters; nil for one that the compiler added.
	GenericSignature(m *Method) []string
	// TypeParameters spells the name and then the bounds of each type variable of m or, if that is nil, of c.
	TypeParameters(c *Class, m *Method) []string
	// ClassAnnotations spells those that are written on a class, as heaptest.Annotations reads them.
	ClassAnnotations(c *Class) []string
	// FieldAnnotations spells those of a field.
	FieldAnnotations(f *Field) []string
	// MethodAnnotations spells those of the parameter with an index, or OwnAnnotations, or DefaultValue.
	MethodAnnotations(m *Method, part int) []string
	// Enclosing is the method or constructor whose code declares c; nil if there is none, or if a lambda does.
	Enclosing(c *Class) (m *Method, inLambda bool)
	// Nested is the member classes that c declares.
	Nested(c *Class) []*Class
	// Permitted is the direct subclasses of a sealed class; nil for any other.
	Permitted(c *Class) []*Class
	// ClassFile estimates what javac would write for a class of the program.
	ClassFile(c *Class) ClassFile
	// Dispatch is the method that a virtual or interface call of m runs on an
	// instance of receiver: an override, a default method, a bridge that casts
	// the arguments first, or m itself. It is nil if there is no implementation.
	Dispatch(receiver *Class, m *Method) *Method
	// Compile translates a method that is neither native nor abstract. It fails
	// only on a fault in the class library.
	Compile(m *Method) (*Code, error)
}

// The parts of a method, besides its parameters, that Program.MethodAnnotations spells.
const (
	OwnAnnotations = -1
	DefaultValue   = -2 // of an annotation's element
)
