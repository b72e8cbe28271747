package types

import (
	"strings"

	"heaptest/internal/java/syntax"
)

// VarKind says where a variable is declared.
type VarKind uint8

// The kinds of variable.
const (
	Field VarKind = iota // enum constants and the fields of record components too
	Local
	Parameter      // of a method or a lambda
	CatchParameter // final if it catches several types
	Resource
	Binding // of a pattern
)

// Var is a field or a local variable of any kind.
type Var struct {
	Name      string
	Kind      VarKind
	Modifiers syntax.Modifiers // with the implicit ones
	Owner     *Class           // that declares the field, or whose code declares the local
	At        syntax.Span

	Decl     *syntax.VarDecl      // for a record's field, its component; nil for an enum constant
	Constant *syntax.EnumConstant // nil unless it is an enum constant
	Creation *Invocation          // of an enum constant, once the static initialisers are checked

	typ      Type
	value    any
	progress progress // of checking a field's initialiser
	rethrown []Type   // what a catch parameter in a lambda can really hold
}

// progress is how far a lazy step has got. It also detects cycles.
type progress uint8

const (
	notStarted progress = iota
	underWay
	done
)

// Type is the variable's declared or inferred type.
func (v *Var) Type() Type {
	if v.typ == nil {
		v.typ = v.Owner.checker.fieldType(v)
	}
	return v.typ
}

// Const is the value of a constant variable, in the form of Info.Const; else nil.
func (v *Var) Const() any {
	if v.Kind == Field && v.progress == notStarted {
		v.Owner.checker.evaluateField(v)
	}
	return v.value
}

// IsStatic reports whether v is a static field.
func (v *Var) IsStatic() bool { return v.Modifiers&syntax.Static != 0 }

// IsFinal reports whether v is final, explicitly or not.
func (v *Var) IsFinal() bool { return v.Modifiers&syntax.Final != 0 }

// Implicit says which member the language declares on a class's behalf.
type Implicit uint8

// The implicit members.
const (
	Explicit             Implicit = iota
	DefaultConstructor            // runs SuperCall with no arguments
	AnonymousConstructor          // has the parameters of SuperCall's method, and passes them on
	CanonicalConstructor          // of a record that declares none
	RecordAccessor                // of the field with the same name
	RecordToString
	RecordHashCode
	RecordEquals
	EnumValues
	EnumValueOf
)

// ConstructorName is the Name of every constructor.
const ConstructorName = "<init>"

// Method is a method or a constructor. Its parameters are those of the source:
// they leave out an enclosing instance, captures, and an enum's name and ordinal.
type Method struct {
	Name      string
	Modifiers syntax.Modifiers // with the implicit ones, such as an interface method's public and abstract
	Owner     *Class
	Decl      *syntax.MethodDecl // nil unless Implicit is Explicit
	Implicit  Implicit
	Varargs   bool

	// ParamVars are the parameters of a method with a Decl, once its body is
	// checked. A compact constructor has one for each component.
	ParamVars []*Var

	// SuperCall is what a checked constructor calls first, if its body does not
	// have a ConstructorCall. It is nil for Object, and for an enum, whose
	// superclass takes only the name and the ordinal.
	SuperCall *Invocation

	typeParams []*TypeVar
	signature  *Signature
	env        *env // of the signature: the class's, with the method's type variables
	checked    bool

	predatesLibrary bool // it clashes with a method that the library gained later, and does not override that
}

// Signature is the method's type as declared.
func (m *Method) Signature() *Signature {
	if m.signature == nil {
		m.Owner.checker.resolveSignature(m)
	}
	return m.signature
}

// IsStatic reports whether m is a static method.
func (m *Method) IsStatic() bool { return m.Modifiers&syntax.Static != 0 }

// IsAbstract reports whether m is abstract, explicitly or not.
func (m *Method) IsAbstract() bool { return m.Modifiers&syntax.Abstract != 0 }

// IsConstructor reports whether m is a constructor.
func (m *Method) IsConstructor() bool { return m.Name == ConstructorName }

// String spells the method as messages do: "put(K,V)".
func (m *Method) String() string {
	name, params := m.Name, joinTypes(m.Signature().Params, ",")
	if m.IsConstructor() {
		name = m.Owner.SimpleName
	}
	if m.Varargs {
		params = strings.TrimSuffix(params, "[]") + "..."
	}
	return name + "(" + params + ")"
}

func (m *Method) typeVars() []*TypeVar {
	if m.Decl != nil && len(m.Decl.TypeParams) > 0 {
		m.Signature()
	}
	return m.typeParams
}

// arity is the number of parameters, found without resolving their types where possible.
func (m *Method) arity() int {
	if m.Decl != nil {
		return len(m.paramDecls())
	}
	return len(m.Signature().Params)
}
