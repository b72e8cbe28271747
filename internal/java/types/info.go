package types

import "heaptest/internal/java/syntax"

// Denotation says what sort of thing an Expr stands for.
type Denotation uint8

// The denotations.
const (
	AValue Denotation = iota
	AType
	APackage
)

// Info is what the checker records on every syntax.Expr, types included.
//
// Conversions are not recorded: they follow from the types. A field or a result
// declared with a type variable has its instantiated Type here, so it needs a
// cast where the erasures differ. So does a receiver whose erasure is not a
// subclass of the member's Owner, which happens with intersections.
type Info struct {
	Denotes Denotation

	// Type is the expression's own type, before any conversion to its context.
	// A Lambda or MethodRef has its functional interface (or an *Intersection
	// with marker interfaces). A Conditional or SwitchExpr has the type that each
	// of its results is converted to. A Super has the supertype that is searched.
	// A UnionType has the common supertype. A New with a Body has the anonymous class.
	Type Type

	// Const is the value of a constant expression, else nil. It has the Go types
	// of syntax.Literal's Value; a byte or a short is an int32.
	Const any

	// Var is the variable that an Ident or Select names, enum constants in case
	// labels included. It is nil for the length of an array.
	Var *Var

	// In is the lexically enclosing class that supplies "this": for a This, a
	// Super, and an Ident or a Call without X that names an instance member.
	In *Class

	// Call is set for a Call, a New, a ConstructorCall, and a MethodRef other than
	// an array's constructor. An array's clone() is Object's, with the array as Result.
	Call *Invocation

	// Func is set for a Lambda and a MethodRef.
	Func *Function

	// Match is set for a Pattern, whose Type is the one that it tests for.
	Match *Match

	packageName string
}

// InfoOf is the record of a checked expression or type.
func InfoOf(e syntax.Expr) *Info { return e.Base().Info.(*Info) }

// TypeOf is the type of a checked expression or type.
func TypeOf(e syntax.Expr) Type { return InfoOf(e).Type }

// VarOf is the variable of a checked VarDecl or EnumConstant.
func VarOf(decl *syntax.Decl) *Var { return decl.Info.(*Var) }

// DeclaredClass is the class of a checked declaration.
func DeclaredClass(decl *syntax.ClassDecl) *Class { return decl.Info.(*Class) }

// Iteration is the Info of a syntax.ForEach.
type Iteration struct {
	Elem Type // of the array or the Iterable, before conversion to the variable's type
}

// Signature is the type of a method as seen from one use of it.
type Signature struct {
	Params []Type
	Result Type // Void for a constructor as declared; the class's type in an Invocation
	Thrown []Type
}

// Invocation is a use of a method or a constructor, with its type variables instantiated.
type Invocation struct {
	Method *Method
	Signature

	// Varargs says that the last arguments are to be packed into an array of the
	// erasure of the last of Params.
	Varargs bool

	// Wanted is, for a MethodHandle's invoke or invokeExact, the result that its context asks for. It is nil for any other method.
	Wanted Type

	// Enclosing is, for the constructor of a class that HasOuterInstance, the
	// lexically enclosing class whose "this" becomes that instance. It is nil if the
	// source gives the instance (x.new, x.super), and in this(...).
	Enclosing *Class
}

// Function says what a Lambda or MethodRef implements.
type Function struct {
	Method    *Method // the interface's abstract method, as declared
	Signature         // that method's type in the target type
	Form      RefForm // of a MethodRef
}

// RefForm is the form of a method reference.
type RefForm uint8

// The forms.
const (
	RefStatic      RefForm = iota // Type::staticMethod
	RefBound                      // expression::method
	RefUnbound                    // Type::method, whose first parameter is the receiver
	RefSuper                      // super::method
	RefConstructor                // Type::new
	RefArray                      // Type[]::new
)
