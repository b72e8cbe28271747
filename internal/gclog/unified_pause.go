package gclog

import (
	"time"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// pauseName is as in "Pause Young (Mixed) (G1 Evacuation Pause)".
type pauseName struct {
	kind    term
	variety term // may be empty
	caused  bool // the cause follows
	outcome term // may follow that
}

var (
	youngPause = term{"Pause Young", youngCollection}
	fullPause  = term{"Pause Full", wholeCollection}
)

func (l *Log) pauseTitle(e *event.Collection, name pauseName) {
	l.word(name.kind.meaning, name.kind.text)
	if name.variety.text != "" {
		l.say(" ")
		l.word(name.variety.meaning, name.variety.text)
	}
	if name.caused {
		l.cause(e.Cause)
	}
	if name.outcome.text != "" {
		l.say(" ")
		l.word(name.outcome.meaning, name.outcome.text)
	}
}

// pauseStart opens a pause.
func (l *Log) pauseStart(e *event.Collection, name pauseName) {
	if l.beginGC(e.Time, jdk.Info, "gc,start", e.ID) {
		l.pauseTitle(e, name)
		l.endLine()
	}
	l.prologue(e.Time)
}

// pauseEnd writes a pause's own line and its processor times.
func (l *Log) pauseEnd(e *event.Collection, name pauseName) {
	l.pauseLine(e, name)
	l.processorLine(e.End(), e.ID, l.processorTime(e.Duration, e.Threads), e.Duration)
}

func (l *Log) pauseLine(e *event.Collection, name pauseName) {
	l.inspection(after, e.End())
	if l.beginGC(e.End(), jdk.Info, "gc", e.ID) {
		l.pauseTitle(e, name)
		l.say(" ")
		l.field(heapChange, "%dM->%dM(%dM)", megabytes(e.Before.Used), megabytes(e.After.Used), megabytes(e.After.Total))
		l.say(" ")
		l.field(pauseLength, "%.3fms", millis(e.Duration))
		l.endLine()
	}
}

func (l *Log) processorLine(at time.Duration, id int, user float64, real time.Duration) {
	if l.beginGC(at, jdk.Info, "gc,cpu", id) {
		l.field(processorTimes, "User=%.2fs Sys=0.00s Real=%.2fs", user, real.Seconds())
		l.endLine()
	}
}

// phaseLines writes the start and the end of each phase, which name words.
func (l *Log) phaseLines(e *event.Collection, name func(index int, name event.PhaseName)) {
	at := e.Time
	for i, phase := range e.Phases {
		if l.beginGC(at, jdk.Info, "gc,phases,start", e.ID) {
			name(i, phase.Name)
			l.means(0, phaseStart)
			l.endLine()
		}
		at += phase.Duration
		if l.beginGC(at, jdk.Info, "gc,phases", e.ID) {
			name(i, phase.Name)
			l.printf(" %.3fms", millis(phase.Duration))
			l.means(0, phaseLength)
			l.endLine()
		}
	}
}

// numberedPhases is phaseLines as in "Phase 1: Mark live objects".
func (l *Log) numberedPhases(e *event.Collection, words phaseWords) {
	l.phaseLines(e, func(i int, name event.PhaseName) { l.printf("Phase %d: %s", i+1, words[name]) })
}

// spaceChange writes "name: used(capacity)->used(capacity)".
func (l *Log) spaceChange(name term, before, after event.Space) {
	l.field(name.meaning, "%s: %dK(%dK)->%dK(%dK)",
		name.text, kilobytes(before.Used), kilobytes(before.Capacity), kilobytes(after.Used), kilobytes(after.Capacity))
}

// briefChange writes a line of "name: used->used(capacity)".
func (l *Log) briefChange(name term, before, after event.Space) {
	l.field(name.meaning, "%s: %dK->%dK(%dK)", name.text, kilobytes(before.Used), kilobytes(after.Used), kilobytes(after.Capacity))
	l.endLine()
}

// metaspaceLine is the gc,metaspace line of a collection. Metaspace's figures include the class space.
func (l *Log) metaspaceLine(e *event.Collection) {
	if !l.beginGC(e.End(), jdk.Info, "gc,metaspace", e.ID) {
		return
	}
	before, after := event.Find(e.MetadataBefore, event.Metaspace), event.Find(e.MetadataAfter, event.Metaspace)
	l.spaceChange(term{"Metaspace", "the classes, outside the heap" + pairs}, before, after)
	if l.config.UseCompressedClassPointers {
		classBefore, classAfter := event.Find(e.MetadataBefore, event.ClassSpace), event.Find(e.MetadataAfter, event.ClassSpace)
		l.say(" ")
		l.spaceChange(term{"NonClass", "of that, the methods and constants"}, without(before, classBefore), without(after, classAfter))
		l.say(" ")
		l.spaceChange(term{"Class", "of that, what objects' headers point to"}, classBefore, classAfter)
	}
	l.endLine()
}

func without(whole, part event.Space) event.Space {
	return event.Space{Used: whole.Used - part.Used, Capacity: whole.Capacity - part.Capacity}
}
