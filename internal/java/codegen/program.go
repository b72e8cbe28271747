// Package codegen translates checked Java into bytecode, a method at a time and
// only when the VM asks for it.
//
// What a program allocates, and how long it stays alive, depend on how javac
// lowers the language, so the translation follows javac wherever that shows:
// locals take its slots, hidden ones included (frame.go), inner classes and
// lambdas capture what its classes capture (capture.go), and strings are joined
// as the target JDK joins them (concat.go). Elsewhere it emits the shortest code.
//
// A construct that is defined by other Java, such as a method reference or a
// record's equals, is built as a small checked tree and translated like any other
// (synthetic.go). The VM trusts the types of registers, so every value passes
// through one function that converts it and adds erasure's casts (convert.go).
package codegen

import (
	"strings"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

// Concat is a way to translate string concatenation.
type Concat uint8

// The translations.
const (
	ConcatBuilder Concat = iota // a chain of StringBuilder.append
	ConcatBuffer                // a chain of StringBuffer.append
	ConcatDirect                // one call that allocates only the result, as invokedynamic does
)

// Target holds what differs between the compilers and VMs of the JDKs.
type Target struct {
	Concat          Concat
	KeepLocals      bool // a local stays a root until it is overwritten, as on the Classic VM
	Accessors       bool // nested classes call each other's private methods through generated ones
	NullLambdaNames bool // a lambda inside another is named lambda$null$0
	BiasedLocks     bool // the VM hears of each lock, if the program can see mark words
	ResourceSlot    bool // try-with-resources keeps the block's exception in a local

	DropsUnusedOuter  bool // an inner class that does not use its enclosing instance has no this$0
	LambdasByMember   bool // lambdas are numbered apart for each name of a member, and before those inside them
	UnnumberedLambdas bool // a lambda's class is named after its address alone
	InterfaceCalls    bool // a method of Object that is called on an interface is named after the interface
}

// program implements bytecode.Program.
type program struct {
	checker        *types.Checker
	options        Target
	main, launcher *bc.Method
	object         types.Type

	primitives  [bc.Ref]*bc.Class
	arrays      map[*bc.Class]*bc.Class
	classes     map[*types.Class]*class
	origins     map[*bc.Class]*class
	fields      map[*types.Var]*bc.Field
	methods     map[*types.Method]*bc.Method
	symbols     map[*bc.Method]*types.Method
	synthetics  map[*bc.Method]synthetic
	bridges     map[[2]*bc.Method]*bc.Method // by the method called and the one that runs
	accessors   map[*types.Method]*bc.Method
	lambdas     map[syntax.Expr]*lambda
	lambdaOf    map[*bc.Class]*lambda
	switchSites map[syntax.Expr]*bc.Field // by selector
	known       map[knownMethod]*types.Method

	draft       draft
	lambdaCount [2]int // the classes made so far for the program and for the library
}

// synthetic is the body of a method that has no symbol.
type synthetic struct {
	in       *types.Class // whose source its lines refer to
	generate func(*generator)
}

// usualCount is room for the classes, fields or methods of a short demo, so that their tables need not grow.
const usualCount = 200

// NewProgram finds the main method of a checked file. Its error is syntax.Diagnostics.
func NewProgram(checker *types.Checker, file *syntax.File, mainClass string, target Target) (bc.Program, error) {
	entry, err := checker.FindEntry(file, checker.Class(mainClass))
	if err != nil {
		return nil, err
	}
	p := &program{
		checker:     checker,
		options:     target,
		object:      checker.Class("java.lang.Object").RawType(),
		arrays:      map[*bc.Class]*bc.Class{},
		classes:     make(map[*types.Class]*class, usualCount),
		origins:     make(map[*bc.Class]*class, usualCount),
		fields:      make(map[*types.Var]*bc.Field, usualCount),
		methods:     make(map[*types.Method]*bc.Method, usualCount),
		symbols:     make(map[*bc.Method]*types.Method, usualCount),
		synthetics:  map[*bc.Method]synthetic{},
		bridges:     map[[2]*bc.Method]*bc.Method{},
		accessors:   map[*types.Method]*bc.Method{},
		lambdas:     map[syntax.Expr]*lambda{},
		lambdaOf:    map[*bc.Class]*lambda{},
		switchSites: map[syntax.Expr]*bc.Field{},
		known:       map[knownMethod]*types.Method{},
	}
	for kind := range bc.Ref {
		p.primitives[kind] = &bc.Class{Name: kind.String(), SimpleName: kind.String(), Flags: bc.Public | bc.Final | bc.Abstract | bc.Library, Kind: kind}
	}
	p.main = p.method(entry.Main)
	p.launcher = p.newLauncher(entry)
	return p, nil
}

func (p *program) Main() *bc.Method { return p.main }

func (p *program) Launcher() *bc.Method { return p.launcher }

// newLauncher makes a method that does what java does to call a main of any form. Like it, it holds on to the instance.
func (p *program) newLauncher(entry types.Entry) *bc.Method {
	if entry.Main.IsStatic() && len(p.main.Params) == 1 && entry.Main.Owner == entry.Class {
		return p.main
	}
	launcher := &bc.Method{Owner: p.class(entry.Class).Class, Name: "main", Params: []bc.Kind{bc.Ref}, Flags: bc.Static | bc.Synthetic | bc.Hidden}
	p.synthetics[launcher] = synthetic{entry.Class, func(g *generator) {
		args := g.parameters([]types.Type{&types.ArrayType{Elem: p.knownType(stringClass)}})
		var instance syntax.Expr
		if entry.Constructor != nil {
			instance = g.hidden(creationOf(asDeclared(entry.Constructor)), entry.Class.RawType())
		}
		g.discard(callOf(instance, asDeclared(entry.Main), args[:len(p.main.Params)]...))
	}}
	return launcher
}

func (p *program) Class(name string) *bc.Class {
	if descriptor, ok := strings.CutPrefix(name, "["); ok {
		if elem := p.described(descriptor); elem != nil {
			return p.ArrayOf(elem)
		}
		return nil
	}
	for _, primitive := range p.primitives {
		if primitive.Name == name {
			return primitive
		}
	}
	if k := p.checker.Class(name); k != nil {
		return p.class(k).Class
	}
	return nil
}

// described finds the element type of an array by its descriptor.
func (p *program) described(descriptor string) *bc.Class {
	for _, primitive := range p.primitives[bc.Boolean:] {
		if descriptor == string(primitive.Kind.Letter()) {
			return primitive
		}
	}
	if strings.HasPrefix(descriptor, "L") && strings.HasSuffix(descriptor, ";") {
		if k := p.checker.Class(descriptor[1 : len(descriptor)-1]); k != nil {
			return p.class(k).Class
		}
	}
	if strings.HasPrefix(descriptor, "[") && strings.Count(descriptor, "[") < syntax.MaxDimensions {
		return p.Class(descriptor)
	}
	return nil
}

func (p *program) ArrayOf(elem *bc.Class) *bc.Class {
	if array := p.arrays[elem]; array != nil {
		return array
	}
	descriptor := "L" + elem.Name + ";"
	if elem.Elem != nil {
		descriptor = elem.Name
	} else if elem.Kind != bc.Ref {
		descriptor = string(elem.Kind.Letter())
	}
	array := &bc.Class{
		Name: "[" + descriptor, SimpleName: elem.SimpleName + "[]", Kind: bc.Ref, Elem: elem,
		Flags:      elem.Flags&(bc.Public|bc.Private|bc.Protected|bc.Library) | bc.Final | bc.Abstract,
		Super:      p.runtimeClass(p.object),
		Interfaces: []*bc.Class{p.Class(cloneable), p.Class(serializable)},
	}
	p.arrays[elem] = array
	return array
}

func (p *program) Methods(c *bc.Class, name string) []*bc.Method {
	var methods []*bc.Method
	if origin := p.origins[c]; origin != nil {
		for _, m := range origin.symbol.Methods(name) {
			methods = append(methods, p.method(m))
		}
	}
	return methods
}

// failure carries an error out of a translation, up to Compile.
type failure struct{ error }

func must(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func (p *program) Compile(m *bc.Method) (code *bc.Code, err error) {
	defer func() {
		switch caught := recover().(type) {
		case nil:
		case failure:
			code, err = nil, caught.error
		default:
			panic(caught)
		}
	}()
	body, ok := p.synthetics[m]
	if !ok {
		symbol := p.symbols[m]
		body = synthetic{symbol.Owner, func(g *generator) { g.declaredMethod(symbol) }}
	}
	g := p.newGenerator(m, body.in)
	body.generate(g)
	return g.finish(), nil
}
