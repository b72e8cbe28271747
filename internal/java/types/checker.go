// Package types resolves the names in a Java program and checks its types.
//
// A program is checked whole. The class library is checked only as far as it is
// asked for: a file is parsed when its members or supertypes are needed, a
// signature is resolved when its name is looked up, and a body when it is to run.
//
// Every expression is visited once. One whose type depends on its context (a
// lambda, a generic call, a conditional) becomes an operand, which can be tried
// against any number of target types before it is finished with one: see operand.go.
package types

import (
	"errors"
	"strings"

	"heaptest/internal/java/syntax"
)

// Library is the source of the class library.
type Library interface {
	// HasClass reports whether there is a top-level class of this qualified name.
	HasClass(name string) bool
	// Classes lists the simple names of a package's top-level classes.
	Classes(pkg string) []string
	// Source is the text of a top-level class.
	Source(name string) (string, bool)
}

// Neighbour finds the file beside the program that should declare a class, given
// its qualified name. It returns nil if there is none.
type Neighbour func(name string) (*syntax.Source, error)

// Checker holds the classes of one program and of the library under it. It is not
// safe for concurrent use.
type Checker struct {
	// FewestDigits says how a float or a double joins a constant string, as in decimal.Digits.
	FewestDigits bool

	library   Library
	neighbour Neighbour
	classes   map[string]*Class // by binary name; nil for one that was looked for in vain
	program   []*Class
	object    *ClassType
	boxes     [len(boxNames)]*ClassType

	diagnostics syntax.Diagnostics
	reported    map[string]bool // the places and the missing things that have a diagnostic
	mistakes    int             // counts those that were not repeated too
	failure     error           // of reading a neighbour
	later       []func()        // checks that need every class's supertypes
	hasPatterns bool
	hasBroken   bool // some class has a supertype that is a mistake or is missing
	needs       []Need
	postponed   syntax.Diagnostics // of what the program names and the library lacks

	spareInfos []Info // made in batches, since every expression has one

	trail     []savedVar
	trials    int
	comparing [][2]Type // the subtype tests that are under way
	steps     int       // comparisons spent on the current statement
}

// NewChecker makes a checker. neighbour may be nil.
func NewChecker(library Library, neighbour Neighbour) *Checker {
	c := &Checker{library: library, neighbour: neighbour, classes: make(map[string]*Class, 256), reported: map[string]bool{}}
	c.object = c.libraryType("java.lang.Object")
	return c
}

// CheckProgram checks a file parsed with syntax.Whole, and the neighbours that it
// uses. Its error is syntax.Diagnostics, unless a neighbour cannot be read.
func (c *Checker) CheckProgram(file *syntax.File, also ...string) error {
	if !c.enterProgramFile(file) {
		return c.takeDiagnostics()
	}
	for _, name := range also {
		pkg, simple := splitName(name)
		c.topLevelClass(pkg, simple, &unit{File: file})
	}
	for i := 0; i < len(c.program); i++ {
		c.checkClass(c.program[i])
		for ; len(c.later) > 0; c.later = c.later[1:] {
			c.steps = 0
			c.later[0]()
		}
	}
	if c.failure != nil {
		return c.failure
	}
	if len(c.diagnostics) == 0 {
		c.placeRefusals()
		return nil
	}
	for _, d := range c.postponed { // the mistakes may follow from these
		c.keep(d.Message, (*mistake)(d))
	}
	return c.takeDiagnostics()
}

func (c *Checker) takeDiagnostics() error {
	list := c.diagnostics
	c.diagnostics = nil
	return list.Err()
}

// adopt takes over the diagnostics of the parser.
func (c *Checker) adopt(err error) {
	if list, ok := errors.AsType[syntax.Diagnostics](err); ok {
		c.diagnostics = append(c.diagnostics, list...)
		c.mistakes++
	}
}

// ProgramClasses are the program's top-level classes, those of the main file first.
func (c *Checker) ProgramClasses() []*Class { return c.program }

// Class finds a class by its binary name; nil if there is none. A local class is
// known once the code around it is checked.
func (c *Checker) Class(name string) *Class {
	if k := c.classes[name]; k != nil {
		return k
	}
	if k := c.libraryClass(name); k != nil {
		return k
	}
	outermost, _, _ := strings.Cut(name, "$")
	if k := c.libraryClass(outermost); k != nil && outermost != name {
		k.Decl()
	}
	return c.classes[name]
}

// Boxed is the box of a primitive type, or java.lang.Void.
func (c *Checker) Boxed(b Basic) *ClassType {
	if c.boxes[b] == nil {
		c.boxes[b] = c.libraryType(boxNames[b])
	}
	return c.boxes[b]
}

func (c *Checker) stringType() *ClassType { return c.libraryType("java.lang.String") }

func (c *Checker) throwableType() *ClassType { return c.libraryType("java.lang.Throwable") }

// CheckBody parses and checks the body of a library method, with the classes that
// it declares, and sets ParamVars and SuperCall. It does nothing the second time.
func (c *Checker) CheckBody(m *Method) error {
	c.checkBody(m)
	return c.takeDiagnostics()
}

// CheckInitializers does the same for a class's static or instance initialisers:
// those of its fields, its blocks and its enum constants.
func (c *Checker) CheckInitializers(k *Class, static bool) error {
	if static {
		c.checkEnumConstants(k)
	}
	for _, member := range k.Decl().Members {
		if IsInitializer(k, member, static) {
			c.checkInitializer(k, member)
		}
	}
	return c.takeDiagnostics()
}

// IsInitializer reports whether a member of k is a field or a block that is part
// of its static initialisation, or of that of an instance.
func IsInitializer(k *Class, member syntax.Member, static bool) bool {
	k.checker.enterMembers(k)
	switch member := member.(type) {
	case *syntax.VarDecl:
		return VarOf(&member.Decl).IsStatic() == static
	case *syntax.Initializer:
		return member.Static == static
	}
	return false
}

// maxSteps is how many comparisons of types one statement may take.
const maxSteps = 2_000_000

// spend counts a comparison, and reports whether the statement may go on.
func (c *Checker) spend() bool {
	c.steps++
	return c.steps < maxSteps
}
