package gclog

import (
	"time"

	"heaptest/internal/event"
)

const (
	dateLayout = "2006-01-02T15:04:05.000-0700"
	processID  = 4242
)

// flush sends what has been written to the free-form log.
func (l *Log) flush() {
	if l.here() > 0 {
		l.deliver(&l.pen, l.plain)
	}
}

// stamp writes the date and the uptime, as far as they were asked for.
func (l *Log) stamp(at time.Duration) {
	if l.config.PrintGCDateStamps {
		l.word(dateAndTime, event.Date(at).Format(dateLayout))
		l.say(": ")
	}
	if l.config.PrintGCTimeStamps {
		l.field(uptime, "%.3f", at.Seconds())
		l.say(": ")
	}
}

// bracket opens a stamped "[name".
func (l *Log) bracket(at time.Duration, name term) {
	l.stamp(at)
	if l.config.PrintGCID {
		l.field(collectionNumber, "#%d", l.number)
		l.say(": ")
	}
	l.say("[")
	l.word(name.meaning, name.text)
}

// closeWith ends a bracket with its duration: ", 0.0012345 secs]".
func (l *Log) closeWith(meaning Meaning, d time.Duration) {
	l.say(", ")
	from := l.here()
	l.seconds(d)
	l.means(from, meaning)
	l.say("]")
}

// timed writes a stamped "[name, 0.0012345 secs]". What inside writes, unless it is nil, follows the name.
func (l *Log) timed(at time.Duration, name term, d time.Duration, inside func()) {
	l.bracket(at, name)
	if inside != nil {
		inside()
	}
	from := l.here()
	l.say(", ")
	l.seconds(d)
	l.stillMeans(from, name.meaning)
	l.say("]")
}

// title opens a collection's line, with its cause if the options show causes.
func (l *Log) title(e *event.CollectionStart, name term) {
	l.bracket(e.Time, name)
	if l.config.PrintGCCause {
		l.cause(e.Cause)
	}
	l.endTitle()
	l.prologue(e.Time)
}

func (l *Log) endTitle() {
	if l.rules.Plain.SpaceAfterTitle {
		l.say(" ")
	}
}

func collectionName(full bool) term {
	if full {
		return term{"Full GC", wholeCollection}
	}
	return term{"GC", lesserPause}
}

// change writes "before->after(capacity)".
func (l *Log) change(before, after, capacity int64) {
	l.printf("%dK->%dK(%dK)", kilobytes(before), kilobytes(after), kilobytes(capacity))
}

func (l *Log) heapChange(before, after event.Usage) {
	from := l.here()
	l.change(before.Used, after.Used, after.Total)
	l.means(from, heapChange)
}

// namedChange writes "[name: before->after(capacity)]".
func (l *Log) namedChange(name term, before, after, capacity int64) {
	l.say("[")
	from := l.here()
	l.say(name.text)
	l.say(": ")
	l.change(before, after, capacity)
	l.means(from, name.meaning)
	l.say("]")
}

// seconds writes a duration as "0.0012345 secs".
func (l *Log) seconds(d time.Duration) {
	l.decimal(l.resolved(d), 7)
	l.say(" secs")
}

// resolved is a duration in seconds, as finely as the log's clock tells it.
func (l *Log) resolved(d time.Duration) float64 { return d.Round(l.rules.Plain.Resolution).Seconds() }

// times ends a detailed line.
func (l *Log) times(user float64, d time.Duration) {
	l.say(" [Times: ")
	l.field(processorTimes, "user=%.2f sys=0.00, real=%.2f secs", user, d.Seconds())
	l.say("] ")
}

// metadataChange writes the ", [Metaspace: ...]" of a full collection. permanent is
// what the collector calls the permanent generation, such as "Perm ".
func (l *Log) metadataChange(e *event.Collection, permanent string) {
	l.say(", ")
	if l.config.JDK.PermanentGeneration {
		before, after := event.Find(e.MetadataBefore, event.Permanent), event.Find(e.MetadataAfter, event.Permanent)
		l.namedChange(term{permanent, permanentChange}, before.Used, after.Used, before.Capacity)
		return
	}
	before, after := event.Find(e.MetadataBefore, event.Metaspace), event.Find(e.MetadataAfter, event.Metaspace)
	l.namedChange(term{"Metaspace", "the classes, outside the heap: in use before -> after (reserved)"}, before.Used, after.Used, after.Reserved)
}
