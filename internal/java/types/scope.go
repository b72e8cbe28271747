package types

import (
	"strings"

	"heaptest/internal/java/platform"
	"heaptest/internal/java/syntax"
)

// env is a place in the code of one class. It never changes once it is in use, so
// a lambda can keep the place where it stands until its body is checked.
type env struct {
	unit  *unit
	class *Class
	outer *env     // where the class is declared; nil at the top level
	names *binding // what the current member has declared so far

	static   bool
	header   bool // in an extends or implements clause
	prologue bool // in the arguments of this(...) or super(...), or before it

	method      *Method     // nil in an initialiser
	initializer syntax.Node // the field, enum constant or block, if in one
	lambda      *lambda
	jumps       *jump
	thrown      *[]Type // takes what is thrown here: the list of lambda, or of a try statement in it
}

// binding gives a name to one of a local variable, a local class and a method's type variable.
type binding struct {
	name     string
	variable *Var
	class    *Class
	typeVar  *TypeVar
	previous *binding
}

func (e *env) fork() *env {
	inner := *e
	return &inner
}

func (e *env) with(b binding) *env {
	both := &struct {
		inner env
		last  binding
	}{*e, b}
	both.last.previous, both.inner.names = e.names, &both.last
	return &both.inner
}

func (e *env) local(name string) *Var {
	for b := e.names; b != nil; b = b.previous {
		if b.variable != nil && b.name == name {
			return b.variable
		}
	}
	return nil
}

// shutsOutInstance reports whether the code at e is cut off from the instances, locals and type variables around its class.
func (e *env) shutsOutInstance() bool { return e.static || e.class.has(syntax.Static) }

// newLocal makes the variable of a declaration in code.
func (c *Checker) newLocal(decl *syntax.VarDecl, kind VarKind, t Type, e *env) *Var {
	v := &Var{Name: decl.Name, Kind: kind, Modifiers: decl.Modifiers, Owner: e.class, At: decl.Span, Decl: decl, typ: t}
	decl.Info = v
	c.checkModifiers(&decl.Decl, syntax.Final, e)
	return v
}

// declare brings a local variable into scope.
func (c *Checker) declare(v *Var, e *env) *env {
	if v.Name == syntax.Unnamed {
		return e
	}
	if e.local(v.Name) != nil {
		c.errorf(e, v.At, "variable %s is already defined in %s", v.Name, describePlace(e)).
			Suggestion = "Choose another name, or leave out the type to assign to the existing variable."
	}
	return e.with(binding{name: v.Name, variable: v})
}

func variableNamed(name string) func() string { return func() string { return "variable " + name } }

// requireInstance reports, unless the code at e has a "this" of the enclosing class k.
func (c *Checker) requireInstance(k *Class, what func() string, x syntax.Node, e *env) *mistake {
	for level := e; level != nil; level = level.outer {
		switch {
		case level.static || level.class != k && level.class.has(syntax.Static):
			return c.reportStaticContext(what(), x, e)
		case level.class == k && level.prologue:
			return c.errorf(e, x, "cannot reference %s before supertype constructor has been called", what())
		case level.class == k:
			return nil
		}
	}
	return nil
}

// findVariable looks up a variable's simple name, and gives the class that it was found in if it is a field.
func (c *Checker) findVariable(x *syntax.Ident, e *env) (*Var, *Class) {
	cutOff := false
	for level := e; level != nil; level = level.outer {
		if v := level.local(x.Name); v != nil {
			if cutOff && v.value == nil {
				c.reportStaticContext("variable "+x.Name, x, e)
			}
			for inner := e; inner != level && v.value == nil; inner = inner.outer {
				inner.class.captures = true
			}
			return v, nil
		}
		if v, _ := c.field(level.class, x.Name, level.class, x, e); v != nil {
			return v, level.class
		}
		cutOff = cutOff || level.shutsOutInstance()
	}
	for _, k := range c.staticImports(x.Name, e) {
		if v, _ := c.field(k, x.Name, k, x, e); v != nil && v.IsStatic() {
			return v, k
		}
	}
	return nil, nil
}

// field finds the field of k that e may use, else one that it may not. through is the class that protected access goes by.
func (c *Checker) field(k *Class, name string, through *Class, x syntax.Node, e *env) (found, hidden *Var) {
	for _, v := range findFields(k, name) {
		site := k
		if v.Modifiers&syntax.Protected != 0 {
			site = through
		}
		switch {
		case !e.accessible(v.Modifiers, v.Owner, site):
			hidden = v
		case found != nil:
			c.errorf(e, x, "reference to %s is ambiguous: both %s and %s declare it", name, found.Owner, v.Owner)
		default:
			found = v
		}
	}
	return found, hidden
}

// findType looks up a type's simple name; nil if there is none.
func (c *Checker) findType(name string, x syntax.Node, e *env) Type {
	cutOff := false
	variable := func(v *TypeVar, static bool) Type {
		if static {
			c.errorf(e, x, "non-static type variable %s cannot be referenced from a static context", v).
				Suggestion = "Declare a type variable of its own, as in static <" + v.Name + "> ..."
			return Invalid
		}
		return v
	}
	for level := e; level != nil; level = level.outer {
		for b := level.names; b != nil; b = b.previous {
			switch {
			case b.name != name:
			case b.typeVar != nil:
				return variable(b.typeVar, cutOff)
			case b.class != nil:
				return innerType(b.class, level.class.thisType())
			}
		}
		for _, v := range level.class.typeParams {
			if v.Name == name && (level.header || level.class.nestedNamed[name] == nil) {
				return variable(v, cutOff || level.static)
			}
		}
		if !level.header {
			if k := findNested(level.class, name); k != nil && e.accessible(k.modifiers|syntax.Static, k.Outer, level.class) {
				return innerType(k, level.class.thisType())
			}
		}
		cutOff = cutOff || level.shutsOutInstance()
	}
	k, known := e.unit.names[name]
	if !known {
		if e.unit.names == nil {
			e.unit.names = map[string]*Class{}
		}
		k = c.importedClass(name, x, e)
		e.unit.names[name] = k
	}
	if k == nil {
		return nil
	}
	return k.RawType()
}

// innerType is the type that k's name stands for as a member of site, before any type arguments of its own.
func innerType(k *Class, site Type) *ClassType {
	if k.inner {
		if outer := asSuper(site, k.Outer); outer != nil && outer.isParameterized() {
			return &ClassType{Class: k, Outer: outer}
		}
	}
	return k.RawType()
}

// namedImport is the import that ends in this simple name, or nil.
func (u *unit) namedImport(name string, static bool) *syntax.Import {
	for _, imported := range u.Imports {
		if !strings.HasSuffix(imported.Name, name) {
			continue
		}
		if _, simple := splitName(imported.Name); simple == name && !imported.OnDemand && !imported.Module && imported.Static == static {
			return imported
		}
	}
	return nil
}

// importedClass finds the class that a simple name means throughout a unit; nil if there is none.
func (c *Checker) importedClass(name string, x syntax.Node, e *env) *Class {
	u := e.unit
	if k := c.classes[qualify(u.Package, name)]; k != nil && k.Outer == nil && k.env != nil && k.env.unit == u {
		if k.decl.Implicit {
			return nil
		}
		return k
	}
	if imported := u.namedImport(name, false); imported != nil {
		return c.qualifiedClass(imported.Name, u)
	}
	if imported := u.namedImport(name, true); imported != nil {
		if k := c.qualifiedClass(imported.Name, u); k != nil {
			return k
		}
	}
	if k := c.topLevelClass(u.Package, name, u); k != nil {
		return k
	}
	// The library's own files are trusted, so that naming a class does not parse it.
	visible := func(k *Class) bool {
		return k != nil && (u.library || k.has(syntax.Public) || k.Package == u.Package && !k.has(syntax.Private))
	}
	var found *Class
	if k := c.topLevelClass("java.lang", name, u); visible(k) {
		found = k
	}
	for _, imported := range u.Imports {
		if !imported.OnDemand || u.library && found != nil {
			continue
		}
		switch k := c.qualifiedClass(imported.Name+"."+name, u); {
		case !visible(k) || k == found:
		case k.Outer != nil && !imported.Static && k.Outer != c.qualifiedClass(imported.Name, u): // only a static import brings inherited classes
		case found == nil:
			found = k
		default:
			c.errorf(e, x, "reference to %s is ambiguous: both %s and %s match", name, found.Name, k.Name).Suggestion = "Import one of them by name."
		}
	}
	if found == nil {
		return c.moduleClass(name, x, e)
	}
	return found
}

// moduleClass finds a class in the packages of the modules that a unit imports; nil if there is none.
func (c *Checker) moduleClass(name string, x syntax.Node, e *env) *Class {
	if !startsUpper(name) {
		return nil
	}
	var owners []string
	for _, pkg := range e.unit.modulePackages {
		if platform.Class(pkg, name).Has(platform.Latest) || platform.Class(pkg, name) == platform.Preview {
			owners = append(owners, pkg)
		}
	}
	if len(owners) == 0 {
		return nil
	}
	if len(owners) > 1 {
		c.errorf(e, x, "reference to %s is ambiguous: both %s.%[1]s and %[3]s.%[1]s match", name, owners[0], owners[1]).Suggestion = "Import one of them by name."
	}
	return c.libraryClass(owners[0] + "." + name)
}

// qualifiedClass finds a class by a dotted name that starts with its package; nil if there is none.
func (c *Checker) qualifiedClass(name string, from *unit) *Class {
	qualifier, simple := splitName(name)
	if k := c.topLevelClass(qualifier, simple, from); k != nil || qualifier == "" {
		return k
	}
	if outer := c.qualifiedClass(qualifier, from); outer != nil {
		return findNested(outer, simple)
	}
	return nil
}

// staticImports lists the classes whose static members of this name are imported.
func (c *Checker) staticImports(name string, e *env) []*Class {
	var named, onDemand []*Class
	for _, imported := range e.unit.Imports {
		if !imported.Static {
			continue
		}
		owner, simple := splitName(imported.Name)
		if imported.OnDemand {
			owner, simple = imported.Name, name
		}
		if simple != name {
			continue
		}
		switch k := c.qualifiedClass(owner, e.unit); {
		case k == nil || !e.canName(k):
		case imported.OnDemand:
			onDemand = append(onDemand, k)
		default:
			named = append(named, k)
		}
	}
	return append(named, onDemand...)
}

// canName reports whether k is accessible to the code at e.
func (e *env) canName(k *Class) bool {
	switch {
	case e.unit.library || k.Local:
		return true
	case k.Outer == nil:
		return k.Package == e.class.Package || k.has(syntax.Public)
	}
	return e.accessible(k.modifiers|syntax.Static, k.Outer, k.Outer)
}
