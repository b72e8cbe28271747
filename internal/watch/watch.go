// Package watch is all that a view may see of a run. Nothing here can change it.
package watch

import (
	"time"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/jdk"
)

// Func hears of an event. It may look into the run, but only until it returns.
// Its error ends the run.
type Func func(e event.Event, run Run) error

// Run is a run that stands still for a watcher.
type Run interface {
	// Config is shared with the run, and is only to be read.
	Config() *jdk.Config
	Now() time.Duration
	Usage() event.Usage
	Divisions() event.Divisions
	Outside() event.Outside
	Compiling() Compiling

	// Threads is the live threads, and Current the one that is running or ran last.
	Threads() []Thread
	Current() Thread
	// ProgramLine is where Current stands in the program's own code.
	ProgramLine() (file string, line int)

	Heap() Heap
	// Objects visits every stored object, dead ones too, with its space and simulated address.
	Objects(visit func(ref heap.Ref, space event.Role, address uint64))
	// Roots visits every strong root.
	Roots(visit func(Root))

	// Borrow counts a view's own memory against the host's limit, until Repay.
	// Past the limit it does not return: the run ends with an error that says so.
	Borrow(bytes int64)
	Repay(bytes int64)

	// Classes is the loaded classes, by their IDs.
	Classes() []*Class
	// ClassOf is nil for what only stands for the JDK's own objects.
	ClassOf(shape *heap.Shape) *Class
	// Mirrored is the class that a java.lang.Class object stands for.
	Mirrored(mirror heap.Ref) *Class
	// Defined is the name and the loader of a Shared class's Class object.
	Defined(mirror heap.Ref) (name string, loader heap.Ref)
	// Unloaded describes a class of the library, whether or not the program has used it. It has no ID and no Statics, and its fields no Offset.
	Unloaded(name string) *Class
	// Field reads a field of an object, or with no object a static one.
	Field(object heap.Ref, field Field) Value
	// Thrown is the trace that a java.lang.Throwable records.
	Thrown(throwable heap.Ref) Trace
	// Text reads a java.lang.String, unless it is longer than so many characters.
	Text(s heap.Ref, longest int) (text string, ok bool)
}

// Value is a primitive's bits, or a heap.Ref.
type Value = uint64

// Class is a loaded class. It stays valid when the run goes on.
type Class struct {
	ID      int
	Name    string // as Class.getName gives it
	Kind    bytecode.Kind
	Parent  *Class
	Element *Class // of an array
	// Fields is the instance fields, the superclasses' first, and Statics the class's own.
	Fields, Statics []Field
	// Library is false for the program's classes, and for arrays of them.
	Library bool
	// Shared says that it stands for classes that the program has defined. The last field of an instance is its Class object.
	Shared bool
}

// Field is a field of a Class.
type Field struct {
	Name   string
	Kind   bytecode.Kind
	Offset uint32
}
