package gclog

import (
	"fmt"
	"io"
	"strings"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// Inspection is what the JVM has done with its heap on one side of a full collection, because an option asks for it.
// The heap must be looked at then, and the log tells of it when it words that collection.
type Inspection struct {
	// Dump is what the JVM has said of writing a heap dump, if it has written one, and DumpTime how long that took.
	Dump     string
	DumpTime time.Duration
	// Classes is nil unless there is a histogram.
	Classes []ClassCount
}

// ClassCount is a row of a histogram.
type ClassCount struct {
	Class          string
	Objects, Bytes int64
}

// ThrownByJVM reports an OutOfMemoryError that the JVM's options about those apply to. The class library throws the others itself.
func ThrownByJVM(e *event.OutOfMemory) bool {
	return e.Shortage != event.OfNativeMemory && e.Shortage != event.OfDirectMemory && e.Shortage != event.OfThreads
}

// countTime is how long a histogram takes for each object; a round figure from JDK 17.
const countTime = 50 * time.Nanosecond

// The sides of a collection.
const (
	before = iota
	after
)

// Inspected comes just before Write, with the start of a full collection or with the collection itself.
func (l *Log) Inspected(e event.Event, found Inspection) {
	side := before
	if _, done := e.(*event.Collection); done {
		side = after
	}
	l.inspected[side] = found
}

// inspection tells of one side of the collection that is being worded, once.
func (l *Log) inspection(side int, at time.Duration) {
	found := l.inspected[side]
	if found.Dump == "" && found.Classes == nil {
		return
	}
	l.inspected[side] = Inspection{}
	when := [...]string{before: " (before full gc)", after: " (after full gc)"}[side]
	if found.Dump != "" {
		l.step(at, jdk.Info, "gc", term{"Heap Dump" + when, "the heap is written to a file"}, found.DumpTime, func() {
			l.flush()
			_, _ = io.WriteString(l.stdout, found.Dump) // the writer keeps its error
		})
	}
	if found.Classes == nil {
		return
	}
	total := ClassCount{}
	for _, row := range found.Classes {
		total.Objects, total.Bytes = total.Objects+row.Objects, total.Bytes+row.Bytes
	}
	l.step(at, jdk.Trace, "gc,classhisto", term{"Class Histogram" + when, classCounts}, time.Duration(total.Objects)*countTime, func() {
		if !l.unified() || l.beginGC(at, jdk.Trace, "gc,classhisto", l.number) {
			l.histogram(found.Classes, total)
		}
	})
	if !l.unified() && l.config.PrintGCDetails {
		l.endLine()
	}
}

const classCounts Meaning = "the objects of each class, and their bytes"

// step encloses what inside writes in a bracket, or between two lines.
func (l *Log) step(at time.Duration, level jdk.LogLevel, tags string, name term, took time.Duration, inside func()) {
	switch {
	case l.unified():
		id := l.number
		if level == jdk.Trace { // the JVM leaves the number off a start with three tags
			id = noCollection
		}
		l.gcLine(at, level, tags+",start", id, name.meaning, "%s", name.text)
		inside()
		l.gcLine(at, level, tags, l.number, name.meaning, "%s %.3fms", name.text, millis(took))
	case l.config.PrintGCDetails:
		l.bracket(at, term{name.text + ": ", name.meaning})
		inside()
		l.closeWith(name.meaning, took)
	default:
		inside()
	}
}

func (l *Log) histogram(rows []ClassCount, total ClassCount) {
	heading, rule := " num     #instances         #bytes  class name", 46
	if l.config.JDK.Modules {
		heading, rule = heading+" (module)", 55
	} else {
		l.endLine()
	}
	line := func(format string, args ...any) {
		l.field(classCounts, format, args...)
		l.endLine()
	}
	line("%s", heading)
	line("%s", strings.Repeat("-", rule))
	for i, row := range rows {
		line("%4d: %13d %14d  %s%s", i+1, row.Objects, row.Bytes, row.Class, l.moduleOf(row.Class))
	}
	line("Total %13d %14d", total.Objects, total.Bytes)
}

// moduleOf follows the name of a class of the library, or of an array of those or of primitives.
func (l *Log) moduleOf(class string) string {
	element := strings.TrimLeft(class, "[")
	if element != class {
		element = strings.TrimPrefix(element, "L")
	}
	packageRoot, _, _ := strings.Cut(element, ".")
	ofLibrary := element != class && len(element) == 1 || packageRoot != element && (packageRoot == "java" || packageRoot == "jdk" || packageRoot == "sun")
	if !ofLibrary || !l.config.JDK.Modules {
		return ""
	}
	return fmt.Sprintf(" (java.base@%s)", l.config.JDK.Build.Version)
}

// prologue is what comes first within a collection's own lines.
func (l *Log) prologue(at time.Duration) {
	l.inspection(before, at)
	l.retiredBuffers(at)
}

// beforeWording writes the part of the prologue that lies outside a collection's own lines.
func (l *Log) beforeWording(e *event.Collection) {
	c := l.config
	switch inside := c.Collector.Regions || c.PrintGCDetails && !c.Collector.Adaptive; {
	case c.Collector.MovesConcurrently:
	case l.unified() && !c.Collector.Regions:
		l.retiredBuffers(e.Time)
	case !l.unified() && !inside:
		l.prologue(e.Time)
	}
}

// afterWording writes whatever a collection's own lines have had no place for.
func (l *Log) afterWording(e *event.Collection) {
	l.prologue(e.End())
	l.inspection(after, e.End())
}
