package codegen

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

// class is a declared class, with the members that javac would add to it.
type class struct {
	*bc.Class
	symbol *types.Class

	takesOuter    bool      // its constructors are passed an enclosing instance
	outer         *bc.Field // this$0, which keeps that; or nil
	captures      []*types.Var
	captureFields []*bc.Field // val$x, for each of captures
	values        *bc.Field   // an enum's $VALUES

	accessed      accessOrder // of a top-level class
	lambdaNumbers map[syntax.Expr]int
	lambdaCounts  map[string]int // by the member that they are named after
}

const javaModifiers = bc.Public | bc.Private | bc.Protected | bc.Static | bc.Final |
	bc.Synchronized | bc.Volatile | bc.Transient | bc.Native | bc.Abstract

func flagsOf(modifiers syntax.Modifiers) bc.Flags { return bc.Flags(modifiers) & javaModifiers }

func (p *program) class(k *types.Class) *class {
	if c := p.classes[k]; c != nil {
		return c
	}
	c := &class{symbol: k, Class: &bc.Class{Name: k.Name, SimpleName: k.SimpleName, File: filepath.Base(k.File().Source.Name), Flags: classFlags(k), Kind: bc.Ref}}
	p.classes[k], p.origins[c.Class] = c, c
	if super := k.Super(); super != nil {
		c.Super = p.class(super.Class).Class
	}
	for _, face := range k.Interfaces() {
		c.Interfaces = append(c.Interfaces, p.class(face.Class).Class)
	}
	for _, v := range k.Fields() {
		p.fields[v] = addField(c.Class, v.Name, fieldKind(v), flagsOf(v.Modifiers))
		if v.Constant != nil {
			p.fields[v].Flags |= bc.Enum
		}
	}
	if k.IsEnum() {
		c.values = addField(c.Class, "$VALUES", bc.Ref, bc.Private|bc.Static|bc.Final|bc.Synthetic)
	}
	p.addCaptures(c)
	if hasStaticInitializer(k) {
		c.Init = &bc.Method{Owner: c.Class, Name: "<clinit>", Flags: bc.Static}
		p.synthetics[c.Init] = synthetic{k, (*generator).staticInitializer}
	}
	return c
}

func addField(c *bc.Class, name string, kind bc.Kind, flags bc.Flags) *bc.Field {
	field := &bc.Field{Owner: c, Name: name, Kind: kind, Flags: flags}
	c.Fields = append(c.Fields, field)
	return field
}

// fieldKind reads the declaration, so that no class name needs to be resolved.
func fieldKind(v *types.Var) bc.Kind {
	if v.Decl != nil {
		if primitive, ok := v.Decl.Type.(*syntax.PrimitiveType); ok {
			return bc.Kind(primitive.Kind)
		}
	}
	return bc.Ref
}

func classFlags(k *types.Class) bc.Flags {
	flags := flagsOf(k.Modifiers())
	if k.Library {
		flags |= bc.Library
	}
	switch {
	case k.IsInterface():
		flags |= bc.Interface | bc.Abstract
		if k.Decl().Kind == syntax.ClassKindAnnotation {
			flags |= bc.Annotation
		}
		if k.HasDefaults() {
			flags |= bc.HasDefaults
		}
	case k.IsRecord():
		flags |= bc.Record
	case isEnumOrConstant(k):
		flags |= bc.Enum
	}
	return flags
}

func isEnumOrConstant(k *types.Class) bool {
	return k.IsEnum() || k.Super() != nil && k.Super().Class.IsEnum()
}

func hasStaticInitializer(k *types.Class) bool {
	return k.IsEnum() || k.Refusal() != nil ||
		slices.ContainsFunc(k.Fields(), func(v *types.Var) bool { return v.IsStatic() && isInitialized(v) }) ||
		slices.ContainsFunc(k.Decl().Members, func(member syntax.Member) bool {
			block, ok := member.(*syntax.Initializer)
			return ok && block.Static
		})
}

// isInitialized reports whether a field's initialiser needs code. Constants are
// inlined, and only the program's are also stored, for reflection and heap dumps.
func isInitialized(v *types.Var) bool {
	return v.Decl.Init != nil && (!v.IsStatic() || !v.Owner.Library || v.Const() == nil && primitiveClassIn(v) == nil)
}

// primitiveClassIn is the type that Integer.TYPE or one of its kin holds, and nil for any other
// variable. Their uses become class literals, so that the boxes need no initialiser.
func primitiveClassIn(v *types.Var) types.Type {
	if v != nil && v.Name == "TYPE" && v.Kind == types.Field && v.Owner.Library && v.Decl != nil {
		return types.Basic(v.Decl.Init.(*syntax.ClassLit).Type.(*syntax.PrimitiveType).Kind)
	}
	return nil
}

func (p *program) field(v *types.Var) *bc.Field {
	p.class(v.Owner)
	return p.fields[v]
}

// knownField is a field of the library that the translation itself reads.
func (p *program) knownField(k *types.Class, name string) *bc.Field {
	fields := p.class(k).Fields
	index := slices.IndexFunc(fields, func(f *bc.Field) bool { return f.Name == name })
	if index < 0 {
		must(fmt.Errorf("the class library lacks %s.%s", k.Name, name))
	}
	return fields[index]
}

// takesSuperOuter reports whether m is the constructor of "x.new Inner() {...}", which is also passed x.
func takesSuperOuter(m *types.Method) bool {
	return m.Implicit == types.AnonymousConstructor && m.SuperCall != nil &&
		m.SuperCall.Enclosing == nil && m.SuperCall.Method.Owner.HasOuterInstance()
}

// method translates a signature. A constructor takes the enclosing instance or
// an enum's name and ordinal, then its declared parameters, then the captured variables.
func (p *program) method(m *types.Method) *bc.Method {
	if method := p.methods[m]; method != nil {
		return method
	}
	owner, signature := p.class(m.Owner), m.Signature()
	method := &bc.Method{Owner: owner.Class, Name: m.Name, Flags: flagsOf(m.Modifiers), Result: kindOf(signature.Result), CallSite: recordSite(m)}
	if m.IsConstructor() {
		if owner.takesOuter {
			method.Params = append(method.Params, bc.Ref)
		}
		if takesSuperOuter(m) {
			method.Params = append(method.Params, bc.Ref)
		}
		if owner.Flags&bc.Enum != 0 {
			method.Params = append(method.Params, bc.Ref, bc.Int)
		}
	}
	method.Params = append(method.Params, kindsOf(signature.Params)...)
	if m.IsConstructor() {
		for _, field := range owner.captureFields {
			method.Params = append(method.Params, field.Kind)
		}
	}
	p.methods[m], p.symbols[method] = method, m
	return method
}

// knownClass is a class of the library that the translation itself uses.
func (p *program) knownClass(name string) *types.Class {
	k := p.checker.Class(name)
	if k == nil {
		must(fmt.Errorf("the class library lacks %s", name))
	}
	return k
}

type knownMethod struct{ class, name, params string }

// knownMethod finds a method of the library by the simple names of its erased parameters: "Class,String".
func (p *program) knownMethod(class, name, params string) *types.Method {
	key := knownMethod{class, name, params}
	if m := p.known[key]; m != nil {
		return m
	}
	for k := p.knownClass(class); ; k = k.Super().Class {
		for _, m := range k.Methods(name) {
			var names []string
			for _, param := range m.Signature().Params {
				names = append(names, types.Erasure(param).String())
			}
			if strings.Join(names, ",") == params {
				p.known[key] = m
				return m
			}
		}
		if k.Super() == nil {
			must(fmt.Errorf("the class library lacks %s.%s(%s)", class, name, params))
		}
	}
}
