package types

import (
	"slices"

	"heaptest/internal/java/syntax"
)

// Class is a class or an interface. There is one value for each, so pointers can
// be compared. Its fields cost nothing; its methods may parse its file.
type Class struct {
	Name       string // the binary name: "a.Outer$Inner", "Outer$1", "Outer$1Local"
	SimpleName string // empty for an anonymous class
	Package    string
	Outer      *Class // the class that lexically encloses it, or nil
	Local      bool   // declared in code: a local or an anonymous class
	Library    bool

	checker *Checker
	raw     ClassType
	unboxed Basic
	used    bool // by the program

	// Set when the declaration is entered.
	decl        *syntax.ClassDecl
	env         *env // of its members
	modifiers   syntax.Modifiers
	inner       bool
	typeParams  []*TypeVar
	nested      []*Class
	nestedNamed map[string]*Class

	// Set when the supertypes are resolved.
	header     progress
	super      *ClassType
	interfaces []*ClassType
	broken     bool // one of them is a mistake, so it may lack members

	// Set when the members are entered.
	fields     []*Var
	methods    []*Method
	byName     map[string][]*Method
	fieldNamed map[string]*Var
	unread     []syntax.UnreadMethod // not yet in methods

	this        *ClassType
	ancestors   []*Class
	visible     map[string][]*Method
	functional  *functionalMethod
	localCounts map[string]int     // how many local classes of each name its code has declared
	captures    bool               // its code uses a local variable from around it
	refusal     *syntax.Diagnostic // why it cannot be initialised, or nil
	misdeclared bool               // one of its methods has been reported, which may be why an abstract one is left
}

// Enclosing is the method or constructor in whose code a local class is declared, if any.
func (k *Class) Enclosing() (m *Method, inLambda bool) {
	if !k.Local {
		return nil, false
	}
	return k.env.outer.method, k.env.outer.lambda != nil
}

// Decl is the class's declaration.
func (k *Class) Decl() *syntax.ClassDecl {
	if k.decl == nil {
		k.checker.load(k)
	}
	return k.decl
}

// File is the compilation unit that declares the class.
func (k *Class) File() *syntax.File {
	k.Decl()
	return k.env.unit.File
}

// Modifiers are the class's modifiers, with the implicit static, final, abstract and public.
func (k *Class) Modifiers() syntax.Modifiers {
	k.Decl()
	return k.modifiers
}

// IsInterface reports whether k is an interface or an annotation type.
func (k *Class) IsInterface() bool {
	kind := k.Decl().Kind
	return kind == syntax.ClassKindInterface || kind == syntax.ClassKindAnnotation
}

// IsEnum reports whether k is declared as an enum. The body of a constant is not.
func (k *Class) IsEnum() bool { return k.Decl().Kind == syntax.ClassKindEnum }

// IsRecord reports whether k is declared as a record.
func (k *Class) IsRecord() bool { return k.Decl().Kind == syntax.ClassKindRecord }

// HasOuterInstance reports whether instances have an enclosing instance of Outer
// (javac's this$0). A class declared in the arguments of this(...) or super(...) has none.
func (k *Class) HasOuterInstance() bool { return k.inner }

// RawType is the class's erased type.
func (k *Class) RawType() *ClassType { return &k.raw }

// Super is the superclass; nil for Object and for interfaces.
func (k *Class) Super() *ClassType {
	k.checker.resolveHeader(k)
	return k.super
}

// Interfaces are the direct superinterfaces.
func (k *Class) Interfaces() []*ClassType {
	k.checker.resolveHeader(k)
	return k.interfaces
}

// Fields are the declared fields in order: enum constants or record components first.
func (k *Class) Fields() []*Var {
	k.checker.enterMembers(k)
	return k.fields
}

// AllMethods are the declared methods and constructors in order, then the implicit ones.
func (k *Class) AllMethods() []*Method {
	k.readMethods(func(syntax.UnreadMethod) bool { return true })
	return k.methods
}

// abstractMethods are those of AllMethods that are abstract.
func (k *Class) abstractMethods() []*Method {
	k.readMethods(func(m syntax.UnreadMethod) bool { return !m.HasBody })
	return slices.DeleteFunc(slices.Clone(k.methods), func(m *Method) bool { return !m.IsAbstract() })
}

// HasDefaults reports whether an interface has an instance method with a body.
func (k *Class) HasDefaults() bool {
	k.checker.enterMembers(k)
	return slices.ContainsFunc(k.unread, func(m syntax.UnreadMethod) bool { return !m.Static && m.HasBody }) ||
		slices.ContainsFunc(k.methods, func(m *Method) bool { return !m.IsStatic() && !m.IsAbstract() })
}

// Methods are those of AllMethods that have this name.
func (k *Class) Methods(name string) []*Method {
	k.checker.enterMembers(k)
	written := name
	if name == ConstructorName {
		written = k.decl.Name
	}
	for i := range k.unread {
		if k.unread[i].Name == written {
			k.readMethods(func(m syntax.UnreadMethod) bool { return m.Name == written })
			break
		}
	}
	return k.byName[name]
}

// Nested are the member classes that k declares.
func (k *Class) Nested() []*Class {
	k.Decl()
	return k.nested
}

// IsSubclassOf reports whether k is other, or extends or implements it at any distance.
func (k *Class) IsSubclassOf(other *Class) bool {
	return k == other || other == k.checker.object.Class || slices.Contains(k.lineage(), other)
}

// lineage lists k and its superclasses, nearest first, and then all their interfaces.
func (k *Class) lineage() []*Class {
	if k.ancestors != nil {
		return k.ancestors
	}
	list := []*Class{k}
	for super := k.Super(); super != nil; super = super.Class.Super() {
		list = append(list, super.Class)
	}
	complete := true
	for i := 0; i < len(list); i++ {
		for _, face := range list[i].Interfaces() {
			if !slices.Contains(list, face.Class) {
				list = append(list, face.Class)
			}
		}
		complete = complete && list[i].header == done
	}
	if complete {
		k.ancestors = list
	}
	return list
}

// supertypes are the direct supertypes as declared.
func (k *Class) supertypes() []*ClassType {
	if k.Super() == nil {
		return k.interfaces
	}
	return append([]*ClassType{k.super}, k.interfaces...)
}

func (k *Class) typeVars() []*TypeVar {
	k.Decl()
	return k.typeParams
}

// thisType is the type of "this": the class with its own type variables as arguments.
func (k *Class) thisType() *ClassType {
	if k.this != nil {
		return k.this
	}
	k.this = &k.raw
	var outer *ClassType
	if k.inner && k.Outer.thisType().isParameterized() {
		outer = k.Outer.thisType()
	}
	if outer != nil || len(k.typeVars()) > 0 {
		k.this = &ClassType{Class: k, Args: asTypes(k.typeParams), Outer: outer}
	}
	return k.this
}

func (k *Class) outermost() *Class {
	for k.Outer != nil {
		k = k.Outer
	}
	return k
}

func (k *Class) has(modifier syntax.Modifiers) bool { return k.Modifiers()&modifier != 0 }

// String is the name that messages use.
func (k *Class) String() string {
	if k.SimpleName == "" {
		return "<anonymous " + k.Name + ">"
	}
	return k.SimpleName
}

func (t *ClassType) isParameterized() bool { return len(t.Args) > 0 || t.Outer != nil }

func (t *ClassType) isRaw() bool {
	return len(t.Args) == 0 && (len(t.Class.typeVars()) > 0 || t.Outer == nil && t.Class.thisType().isParameterized())
}

func asTypes[T Type](list []T) []Type {
	out := make([]Type, len(list))
	for i, t := range list {
		out[i] = t
	}
	return out
}
