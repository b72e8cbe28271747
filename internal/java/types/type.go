package types

import "strings"

// Type is a Basic, *ClassType, *ArrayType, *TypeVar or *Intersection, or, as a
// type argument only, a *Wildcard.
type Type interface {
	// String spells the type as messages do, with simple class names.
	String() string
}

// Basic is a primitive type, void, or the type of null.
type Basic uint8

// The basic types. Void to Double have the values of syntax.Primitive and bytecode.Kind.
const (
	Void Basic = iota
	Boolean
	Byte
	Char
	Short
	Int
	Long
	Float
	Double
	Null    // the type of the literal null
	Invalid // of whatever has been reported as a mistake; it fits everywhere
)

var basicNames = [...]string{"void", "boolean", "byte", "char", "short", "int", "long", "float", "double", "null", "?"}

func (b Basic) String() string { return basicNames[b] }

// ClassType is a class or interface type. A generic class without Args is raw.
type ClassType struct {
	Class *Class
	Args  []Type
	Outer *ClassType // the type around an inner class, only if that has type arguments
}

func (t *ClassType) String() string {
	if len(t.Args) == 0 {
		return t.Class.String()
	}
	return t.Class.String() + "<" + joinTypes(t.Args, ",") + ">"
}

// ArrayType is Elem[].
type ArrayType struct{ Elem Type }

func (t *ArrayType) String() string { return t.Elem.String() + "[]" }

// TypeVar is a declared type variable, or the capture of a wildcard.
type TypeVar struct {
	Name string

	upper    Type
	lower    Type        // of a captured "? super"; else nil
	captured *Wildcard   // nil for a declared variable
	complete func() Type // works out upper on first use
}

// Bound is the variable's upper bound.
func (t *TypeVar) Bound() Type {
	if complete := t.complete; complete != nil {
		t.complete = nil
		t.upper = complete()
	}
	if t.captured != nil {
		return resolved(t.upper)
	}
	return t.upper
}

func (t *TypeVar) String() string {
	if t.captured != nil {
		return "capture of " + t.captured.String()
	}
	return t.Name
}

// Wildcard is "?", "? extends Bound" or "? super Bound".
type Wildcard struct {
	Bound Type // or nil
	Super bool
}

func (t *Wildcard) String() string {
	switch {
	case t.Bound == nil:
		return "?"
	case t.Super:
		return "? super " + t.Bound.String()
	}
	return "? extends " + t.Bound.String()
}

// Intersection is "A & B". If one of its Types is not an interface, that one comes first.
type Intersection struct{ Types []Type }

func (t *Intersection) String() string { return joinTypes(t.Types, " & ") }

func joinTypes(list []Type, separator string) string {
	names := make([]string, len(list))
	for i, t := range list {
		names[i] = t.String()
	}
	return strings.Join(names, separator)
}

// Erasure is a Basic, a class's one RawType, or an *ArrayType of either.
func Erasure(t Type) Type {
	switch t := deref(t).(type) {
	case *ClassType:
		return t.Class.RawType()
	case *ArrayType:
		if elem := Erasure(t.Elem); elem != t.Elem {
			return &ArrayType{elem}
		}
		return t
	case *TypeVar:
		return Erasure(t.Bound())
	case *Intersection:
		return Erasure(t.Types[0])
	case *inferenceVar:
		return Erasure(t.param)
	default:
		return t
	}
}

// ClassOf is the class of t's erasure, or nil if that is an array or a Basic.
func ClassOf(t Type) *Class {
	if erased, ok := Erasure(t).(*ClassType); ok {
		return erased.Class
	}
	return nil
}

// IsPrimitive reports whether t is one of the eight primitive types.
func IsPrimitive(t Type) bool {
	b, ok := t.(Basic)
	return ok && Boolean <= b && b <= Double
}

func isReference(t Type) bool {
	b, ok := t.(Basic)
	return !ok || b >= Null
}

func (b Basic) isNumeric() bool  { return Byte <= b && b <= Double }
func (b Basic) isIntegral() bool { return Byte <= b && b <= Long }

var boxNames = [...]string{
	"java.lang.Void", "java.lang.Boolean", "java.lang.Byte", "java.lang.Character", "java.lang.Short",
	"java.lang.Integer", "java.lang.Long", "java.lang.Float", "java.lang.Double",
}

// Unboxed is t if it is primitive, the primitive type inside if it is a box or
// is bounded by one, and otherwise Void.
func Unboxed(t Type) Basic {
	switch t := deref(t).(type) {
	case Basic:
		if IsPrimitive(t) {
			return t
		}
	case *ClassType:
		return t.Class.unboxed
	case *TypeVar:
		return Unboxed(t.Bound())
	case *Intersection:
		return Unboxed(t.Types[0])
	}
	return Void
}

// Promoted is the type in which an operation on two numbers is done.
func Promoted(a, b Basic) Basic { return max(a, b, Int) }

// IsString reports whether t is java.lang.String.
func IsString(t Type) bool {
	class := ClassOf(t)
	return class != nil && class.Name == "java.lang.String"
}
