package watch

import (
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
)

// Thread is a live thread. Two are equal if they are the same thread.
type Thread interface {
	ID() int
	Name() string
	// Object is its java.lang.Thread, which one of the JVM's own may not have yet.
	Object() heap.Ref
	IsDaemon() bool
	// IsSystem reports whether the JVM started it for itself.
	IsSystem() bool
	// Doing words its state.
	Doing() string
	// Frames is its frames from the top down, at most limit of them, and how many it has.
	Frames(limit int) (frames []Frame, depth int)
	// Endless reports whether it stands in a loop, or below one, that only an uncaught exception or an exit can end.
	Endless() bool
	// Trace is its stack trace.
	Trace() []Place
	// OwnTrace is that with all the library's frames, and JDKFrames what the JDK has in their place, at most limit of them.
	OwnTrace() Trace
	JDKFrames(limit int) []JDKFrame
}

// Place is a line of a stack trace.
type Place struct {
	Class, Method, File string
	Line                int
	Native, Library     bool
	// Member is nil in a frame that only the JDK's library has.
	Member *bytecode.Method
	// Calls names the method that the frame calls, if that call is virtual.
	Calls string
}

// Trace is our own frames, from the top down, with the library's helpers, and why they were taken.
type Trace struct {
	Places []Place
	// Cause is the class of an exception, or a thread's state. Detail is what could not be allocated, or the first word of a message.
	Cause, Detail string
}

// JDKFrame is a frame as the JDK would show it.
type JDKFrame struct {
	Place
	Descriptor string
	// Covers is the first index in Thread.Frames that it stands for.
	Covers int
}

// Frame is one frame of a thread.
type Frame struct {
	Place
	Hidden bool // stack traces leave it out
	Slots  []Slot
}

// Slot is a variable in scope, or a register that still holds a root.
type Slot struct {
	Index      int    // javac's number, or -1 for what lies on the operand stack or in a lambda's frame
	Name       string // "" for a temporary
	Kind       bytecode.Kind
	Value      Value
	OutOfScope bool
}
