package inspect

import (
	"strconv"

	"heaptest/internal/watch"
)

// Root is a root and the object that it holds.
type Root struct {
	watch.Root
	To         ID // in a Snapshot
	ThreadName string
}

const ranks = 4

// rankOf orders roots by how much they mean to the program's author.
func rankOf(r *watch.Root) int {
	switch {
	case r.Library || r.Kind > watch.ThreadRoot:
		return 3
	case r.Kind == watch.ThreadRoot:
		return 2
	case r.Name == "":
		return 1
	}
	return 0
}

// OfProgram reports whether the root is a variable or a temporary of the program's own code.
func (r Root) OfProgram() bool { return rankOf(&r.Root) <= 1 }

// String says what kind of root it is, and where.
func (r Root) String() string {
	switch r.Kind {
	case watch.LocalRoot:
		what := "local variable " + r.Name
		if r.Name == "" {
			what = "a temporary"
		} else if r.OutOfScope {
			what += " (out of scope, but its slot has not been reused)"
		}
		return what + " in " + PlaceText(r.Place) + ", thread " + strconv.Quote(r.ThreadName)
	case watch.StaticRoot:
		return "static field " + MemberName(r.Name)
	case watch.ThreadRoot:
		return "the live thread " + strconv.Quote(r.ThreadName)
	case watch.MonitorRoot:
		return "a monitor that thread " + strconv.Quote(r.ThreadName) + " holds or waits on"
	case watch.ClassRoot:
		return "the loaded class " + r.Name
	case watch.LiteralRoot:
		return "a string literal"
	case watch.HandleRoot:
		return "a native handle"
	}
	return "the JVM itself"
}
