package jdk

import (
	"fmt"
	"slices"
	"strings"
)

// A log changes nothing, so any selection is taken. One that asks for more than we print gets a note.

// finestLevel is the level down to which the lines of a set of tags are printed here.
func (l *launch) finestLevel(set string) LogLevel {
	switch tags := strings.Split(set, "+"); {
	case set == "gc+age", strings.HasPrefix(set, "gc+classhisto"):
		return Trace
	case set == "gc+heap" && !l.Collector.MovesConcurrently, set == "gc+tlab", set == "stringdedup", set == "gc+stringdedup":
		return Debug
	case set == "gc" || strings.HasPrefix(set, "gc+ergo") && set != "gc+ergo+refine":
		if !l.Collector.logsInPart {
			return Debug
		}
		return Info
	case slices.Contains(tags, "gc"), set == "safepoint", set == "class+load", set == "class+unload":
		return Info
	}
	return Warning
}

// noteUnlogged names, for each selection, the first few sets of tags that lack lines.
func (l *launch) noteUnlogged() {
	const named = 3
	outputs := l.LogOutputs()
	for _, s := range l.Selections {
		if s.Level >= Warning || s.Level == Info && slices.Contains(s.Tags, "gc") { // most runs, which need not pay for the search
			continue
		}
		var lacking []string
		for set := range strings.FieldsSeq(l.JDK.data.logTagSets()) {
			tags, finest := strings.Split(set, "+"), l.finestLevel(set)
			stands := func(o LogOutput) bool { return o.Shows(s.Level, tags...) }
			if s.matches(tags) && s.Level < finest && slices.ContainsFunc(outputs, stands) {
				lacking = append(lacking, set+"="+(finest-1).String())
			}
		}
		if len(lacking) > named+1 {
			lacking = append(lacking[:named], fmt.Sprintf("%d more sets of tags", len(lacking)-named))
		}
		if len(lacking) > 0 {
			l.note(fmt.Sprintf("-Xlog:%s=%s is printed without the lines of %s", s.pattern(), s.Level, listed(lacking, "and")))
		}
	}
}
