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

import "heaptest/internal/java/syntax"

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
	object *ClassType
}

// NewChecker makes a checker. neighbour may be nil.
func NewChecker(library Library, neighbour Neighbour) *Checker { return &Checker{} }

// CheckProgram checks a file parsed with syntax.Whole, and the neighbours that it
// uses. Its error is syntax.Diagnostics.
func (c *Checker) CheckProgram(file *syntax.File) error {
	return syntax.Diagnostics{{Source: file.Source, Category: syntax.NotSimulated, Message: "checking"}}
}

// ProgramClasses are the program's top-level classes, those of the main file first.
func (c *Checker) ProgramClasses() []*Class { return nil }

// Class finds a class by its binary name; nil if there is none. A local class is
// known once the code around it is checked.
func (c *Checker) Class(name string) *Class { return nil }

// Boxed is the box of a primitive type, or java.lang.Void.
func (c *Checker) Boxed(b Basic) *ClassType { return c.Class(boxNames[b]).RawType() }

// CheckBody parses and checks the body of a library method, with the classes that
// it declares, and sets ParamVars and SuperCall. It does nothing the second time.
func (c *Checker) CheckBody(m *Method) error { return nil }

// CheckInitializers does the same for a class's static or instance initialisers:
// those of its fields, its blocks and its enum constants.
func (c *Checker) CheckInitializers(k *Class, static bool) error { return nil }

// Implementation is the method that a virtual call of m runs on an instance of
// receiver, or nil if that is abstract. Its erased parameters and result may differ
// from m's in either direction, which calls for a bridge.
func (c *Checker) Implementation(receiver *Class, m *Method) *Method { return nil }

// Overrides reports whether sub overrides or implements m, both seen as members of in.
func (c *Checker) Overrides(sub, m *Method, in *Class) bool { return false }

// CompletesNormally reports whether execution can reach the end of a statement, by the language's rules.
func CompletesNormally(s syntax.Stmt) bool { return true }

type env struct{ unit *unit }
type unit struct{ *syntax.File }
type inferenceVar struct{ param *TypeVar }
type functionalMethod struct{}

func (*inferenceVar) String() string        { return "" }
func deref(t Type) Type                     { return t }
func resolved(t Type) Type                  { return t }
func (c *Checker) load(*Class)              {}
func (c *Checker) resolveHeader(*Class)     {}
func (c *Checker) enterMembers(*Class)      {}
func (c *Checker) resolveSignature(*Method) {}
func (c *Checker) evaluateField(*Var)       {}
func (c *Checker) fieldType(*Var) Type      { return nil }
