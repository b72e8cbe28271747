package event

import "strings"

// Shortage is what an OutOfMemoryError ran out of.
type Shortage int

// The shortages.
const (
	OfLength  Shortage = iota // an array or a string would be longer than any heap allows
	OfHeap                    // an object did not fit
	OfTime                    // the GC overhead limit
	OfClasses                 // Metaspace, the class space or the permanent generation
	OfDirectMemory
	OfThreads
	OfNativeMemory // the host refused Unsafe or a direct buffer
)

// Shortage tells the errors apart, as a user does, by their messages.
func (e *OutOfMemory) Shortage() Shortage {
	says := func(word string) bool { return strings.Contains(e.Message, word) }
	switch {
	case e.Native:
		return OfNativeMemory
	case says("overhead"):
		return OfTime
	case e.Bytes > 0:
		return OfHeap
	case says("Metaspace"), says("class space"), says("PermGen"):
		return OfClasses
	case says("buffer memory"):
		return OfDirectMemory
	case says("thread"):
		return OfThreads
	}
	return OfLength
}

// StackOverflow is a StackOverflowError that the JVM is about to throw in the running thread.
type StackOverflow struct {
	At
}
