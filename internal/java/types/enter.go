package types

import (
	"slices"
	"strconv"
	"strings"

	"heaptest/internal/java/platform"
	"heaptest/internal/java/syntax"
)

// internalPackage holds the library's own classes, which programs cannot name.
const internalPackage = "heaptest"

// unit is a compilation unit, with the simple class names that have been looked up in it.
type unit struct {
	*syntax.File
	library bool
	names   map[string]*Class

	modulePackages []string // those of the modules that it imports
}

func qualify(pkg, name string) string {
	if pkg == "" {
		return name
	}
	return pkg + "." + name
}

// splitName splits a dotted name at its last dot.
func splitName(name string) (qualifier, simple string) {
	dot := strings.LastIndexByte(name, '.')
	return name[:max(dot, 0)], name[dot+1:]
}

func (c *Checker) newClass(name, simple, pkg string, library bool) *Class {
	k := &Class{Name: name, SimpleName: simple, Package: pkg, Library: library, checker: c}
	k.raw.Class = k
	c.classes[name] = k
	return k
}

// libraryType is the raw type of a top-level class that the library is known to have.
func (c *Checker) libraryType(name string) *ClassType {
	k := c.classes[name]
	if k == nil {
		pkg, simple := splitName(name)
		k = c.newClass(name, simple, pkg, true)
		k.unboxed = Basic(max(slices.Index(boxNames[:], name), 0))
	}
	return k.RawType()
}

// libraryClass finds a top-level class in the library without reading it; nil if there is none.
func (c *Checker) libraryClass(name string) *Class {
	if k := c.classes[name]; k != nil && k.Library && k.Outer == nil || k == nil && c.library.HasClass(name) {
		return c.libraryType(name).Class
	}
	return nil
}

// topLevelClass finds a class of a package, as the code of a unit may see it; nil if there is none.
func (c *Checker) topLevelClass(pkg, simple string, from *unit) *Class {
	name := qualify(pkg, simple)
	k, tried := c.classes[name]
	if !tried {
		k = c.libraryClass(name)
		if k == nil && !from.library && !isReserved(pkg) {
			k = c.enterNeighbour(name)
		}
		c.classes[name] = k
	}
	if k == nil || k.Outer != nil || from.library && !k.Library || !from.library && pkg == internalPackage {
		return nil
	}
	return k
}

func (c *Checker) enterNeighbour(name string) *Class {
	if c.neighbour == nil {
		return nil
	}
	source, err := c.neighbour(name)
	if err != nil {
		c.failure = err
	}
	if source == nil {
		return nil
	}
	file, err := syntax.Parse(source, syntax.Whole)
	if err != nil {
		c.failure = err
	} else if slices.ContainsFunc(file.Classes, func(decl *syntax.ClassDecl) bool { return qualify(file.Package, decl.Name) == name }) {
		c.enterProgramFile(file)
	}
	return c.classes[name]
}

// isReserved reports whether only the library may declare classes in a package.
func isReserved(pkg string) bool {
	return pkg == internalPackage || pkg == "java" || strings.HasPrefix(pkg, "java.")
}

func (c *Checker) enterProgramFile(file *syntax.File) bool {
	e := &env{unit: &unit{File: file}}
	if len(file.Classes) > 0 && (isReserved(file.Package) || file.Package != "" && len(c.library.Classes(file.Package)) > 0) {
		c.notSimulated(e, file.Classes[0], "a class in the package %s, which belongs to the class library", file.Package).
			Suggestion = "Rename the package, or remove the package line."
		return false
	}
	c.usesSyntax(file.Newest.Release, file.Newest.What, e)
	c.importModules(e)
	for _, decl := range file.Classes {
		name := qualify(file.Package, decl.Name)
		if c.classes[name] != nil {
			c.errorf(e, decl, "duplicate class: %s", name)
			continue
		}
		if imported := e.unit.namedImport(decl.Name, false); imported != nil && imported.Name != name && !decl.Implicit {
			c.errorf(e, imported, "%s is already defined in this compilation unit", decl.Name).Suggestion = "Rename the class, or remove the import."
		}
		k := c.newClass(name, decl.Name, file.Package, false)
		c.program = append(c.program, k)
		c.enterClass(k, decl, e)
	}
	return true
}

func (c *Checker) importModules(e *env) {
	for _, imported := range e.unit.Imports {
		if !imported.Module {
			continue
		}
		packages := platform.Exports(imported.Name)
		if packages == nil {
			c.errorf(e, imported, "imported module not found: %s", imported.Name).Suggestion = "Most programs need only java.base."
		}
		for _, pkg := range packages {
			if !slices.Contains(e.unit.modulePackages, pkg) {
				e.unit.modulePackages = append(e.unit.modulePackages, pkg)
			}
		}
	}
}

// load parses the file of a top-level library class.
func (c *Checker) load(k *Class) {
	text, _ := c.library.Source(k.Name)
	outer, _, _ := strings.Cut(k.SimpleName, "$") // a nested class with a file of its own is in its outer class's, to a stack trace
	source := &syntax.Source{Name: outer + ".java", Text: text}
	file, err := syntax.Parse(source, syntax.Outline)
	if err != nil {
		c.adopt(err)
		file = &syntax.File{Source: source, Package: k.Package}
	}
	e := &env{unit: &unit{File: file, library: true}}
	for _, decl := range file.Classes {
		c.enterClass(c.libraryType(qualify(k.Package, decl.Name)).Class, decl, e)
	}
	if k.decl == nil {
		if err == nil {
			c.notSimulated(e, syntax.Span{}, "class %s", k.Name)
		}
		c.enterClass(k, &syntax.ClassDecl{}, e)
	}
}

// declareLocalClass enters a local or anonymous class under the name that javac gives it.
func (c *Checker) declareLocalClass(decl *syntax.ClassDecl, e *env) *Class {
	outer, name := e.class, ""
	if outer.localCounts == nil {
		outer.localCounts = map[string]int{}
	}
	for name == "" || c.classes[name] != nil {
		outer.localCounts[decl.Name]++
		name = outer.Name + "$" + strconv.Itoa(outer.localCounts[decl.Name]) + decl.Name
	}
	k := c.newClass(name, decl.Name, outer.Package, outer.Library)
	k.Outer, k.Local = outer, true
	if decl.Name != "" {
		e = e.with(binding{name: decl.Name, class: k})
	}
	c.enterClass(k, decl, e)
	return k
}

// enterClass attaches a declaration to its class, and enters its member classes.
func (c *Checker) enterClass(k *Class, decl *syntax.ClassDecl, around *env) {
	k.decl, decl.Info = decl, k
	k.env = &env{unit: around.unit, class: k}
	if k.Outer != nil {
		k.env.outer = around
	}
	k.modifiers = decl.Modifiers | implicitModifiers(k)
	k.inner = k.Outer != nil && !k.has(syntax.Static) && !around.static && !around.prologue
	k.typeParams = c.declareTypeVars(decl.TypeParams, k.env)
	for _, member := range decl.Members {
		nested, ok := member.(*syntax.ClassDecl)
		if !ok {
			continue
		}
		name := k.Name + "$" + nested.Name
		if c.classes[name] != nil {
			c.errorf(k.env, nested, "class %s is already defined in %s", nested.Name, describeClass(k))
			continue
		}
		child := c.newClass(name, nested.Name, k.Package, k.Library)
		child.Outer = k
		if k.nestedNamed == nil {
			k.nestedNamed = map[string]*Class{}
		}
		k.nested, k.nestedNamed[nested.Name] = append(k.nested, child), child
		c.enterClass(child, nested, k.env)
	}
}

func implicitModifiers(k *Class) (modifiers syntax.Modifiers) {
	if k.Outer != nil && k.decl.Kind != syntax.ClassKindClass {
		modifiers |= syntax.Static
	}
	if k.Outer != nil && !k.Local && k.Outer.IsInterface() {
		modifiers |= syntax.Static | syntax.Public
	}
	switch {
	case k.IsInterface():
		modifiers |= syntax.Abstract
	case k.IsEnum() && slices.ContainsFunc(k.decl.Constants, func(constant *syntax.EnumConstant) bool { return constant.Body != nil }):
	case k.IsEnum() || k.IsRecord():
		modifiers |= syntax.Final
	}
	return modifiers
}

// declareTypeVars makes type variables whose bounds are resolved in e on first use.
func (c *Checker) declareTypeVars(params []*syntax.TypeParam, e *env) []*TypeVar {
	var vars []*TypeVar
	for _, param := range params {
		v := &TypeVar{Name: param.Name, upper: c.object}
		if len(param.Bounds) > 0 {
			v.complete = func() Type { return c.resolveBounds(v, param, e) }
		}
		if slices.ContainsFunc(vars, func(other *TypeVar) bool { return other.Name == v.Name }) {
			c.errorf(e, param, "type variable %s is already defined", v)
		}
		if !e.unit.library {
			c.later = append(c.later, func() { v.Bound() })
		}
		param.Info, vars = v, append(vars, v)
	}
	return vars
}

func (c *Checker) resolveBounds(v *TypeVar, param *syntax.TypeParam, e *env) Type {
	bound := c.intersectionOf(param.Bounds, e)
	switch {
	case bound == Invalid:
	case is[*ArrayType](bound):
		c.errorf(e, param.Bounds[0], "unexpected type: a bound must be a class or a type variable")
	case boundedBy(bound, v):
		c.errorf(e, param, "cyclic inheritance involving %s", v)
	default:
		return bound
	}
	return c.object
}

// resolveHeader resolves a class's supertypes.
func (c *Checker) resolveHeader(k *Class) {
	if k.header != notStarted {
		return
	}
	decl := k.Decl()
	k.header = underWay
	e := k.env.fork()
	e.header = true
	switch {
	case k.IsEnum():
		k.super = &ClassType{Class: c.libraryType("java.lang.Enum").Class, Args: []Type{k.RawType()}}
	case k.IsRecord():
		k.super = c.libraryType("java.lang.Record")
	case decl.Kind == syntax.ClassKindAnnotation:
		k.interfaces = []*ClassType{c.libraryType("java.lang.annotation.Annotation")}
	case decl.Extends != nil:
		k.super = c.supertype(k, decl.Extends, false, e)
	}
	if k.super == nil && k != c.object.Class && !k.IsInterface() {
		k.super = c.object
	}
	for _, x := range decl.Interfaces {
		if face := c.supertype(k, x, true, e); face != nil {
			k.interfaces = append(k.interfaces, face)
		}
	}
	k.header = done
}

// supertype resolves one type of an extends or implements clause; nil after a mistake.
func (c *Checker) supertype(k *Class, x syntax.Expr, wantInterface bool, e *env) *ClassType {
	t := c.typeOf(x, e)
	super, ok := t.(*ClassType)
	switch {
	case t == Invalid:
	case !ok || hasWildcards(super):
		c.errorf(e, x, "unexpected type: %s cannot be a supertype", t)
	case k.Library:
		return super
	case super.Class.IsSubclassOf(k) || k.Outer == nil && super.Class.outermost() == k:
		c.errorf(e, k.decl, "cyclic inheritance involving %s", k)
	case wantInterface && c.postponesSubtype(super.Class, x, e):
	case wantInterface && !super.Class.IsInterface():
		c.errorf(e, x, "interface expected here").Suggestion = super.Class.SimpleName + " is a class: a class can extend it, but not implement it."
	case !wantInterface && super.Class.IsInterface():
		c.errorf(e, x, "no interface expected here").Suggestion = "Write implements " + super.Class.SimpleName + "."
	case slices.ContainsFunc(k.interfaces, func(other *ClassType) bool { return other.Class == super.Class }):
		c.errorf(e, x, "repeated interface")
	default:
		return super
	}
	k.broken, c.hasBroken = true, true
	return nil
}

// postponesSubtype refuses to implement what is an interface in the JDK and a class in our library, and reports whether k is that.
func (c *Checker) postponesSubtype(k *Class, x syntax.Expr, e *env) bool {
	standsIn := k.Library && !e.unit.library && !k.IsInterface() && platform.IsInterface(k.Name)
	if standsIn {
		c.postpone(e, x, "implementing or extending "+k.Name).Suggestion = seeManual
	}
	return standsIn
}

// permitted lists the direct subclasses that a sealed class allows.
func (c *Checker) permitted(k *Class) []*Class {
	var list []*Class
	for _, x := range k.Decl().Permits {
		if sub := ClassOf(c.typeOf(x, k.env)); sub != nil {
			list = append(list, sub)
		}
	}
	var search func(*Class)
	search = func(sub *Class) {
		if slices.ContainsFunc(sub.supertypes(), func(super *ClassType) bool { return super.Class == k }) {
			list = append(list, sub)
		}
		for _, nested := range sub.nested {
			search(nested)
		}
	}
	for _, decl := range k.File().Classes {
		if top, ok := decl.Info.(*Class); ok && len(k.decl.Permits) == 0 {
			search(top)
		}
	}
	return list
}
