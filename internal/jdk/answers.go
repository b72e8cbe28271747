package jdk

import (
	"slices"
	"strconv"
	"strings"
)

// Most of java's options mean nothing to a simulation, and differ between JDKs only in whether they are
// taken and what is said of them. That is measured, and kept in each JDK's answers.txt; see data/README.md.

// answer is what a JVM makes of one option, whatever the others are.
type answer struct {
	// late is said once all options have been read.
	late, stops bool
	words       [2]string // by Stream
}

// Placeholder stands for the option in the words of an answer.
const Placeholder = "\x00"

// answerTo finds the first row for an option. One that ends in * is for all that start so.
func (p *Profile) answerTo(option string) (a answer, known bool) {
	for line := range strings.Lines(p.data.answers()) {
		pattern, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		if prefix, open := strings.CutSuffix(pattern, "*"); option != pattern && (!open || !strings.HasPrefix(option, prefix)) {
			continue
		}
		outcome, rest, _ := strings.Cut(rest, "\t")
		a.late, a.stops = strings.HasPrefix(outcome, "later"), strings.HasSuffix(outcome, "stops")
		for stream, quoted := range strings.Split(rest, "\t") {
			words, _ := strconv.Unquote(quoted)
			a.words[stream] = strings.ReplaceAll(words, Placeholder, option)
		}
		return a, true
	}
	return a, false
}

// isLaunchers reports a warning that comes before the VM has seen any option.
func (a answer) isLaunchers() bool {
	return !a.stops && strings.HasPrefix(a.words[Stderr], "Warning: ")
}

// answerFirst says what the launcher does before it starts the VM.
func (l *launch) answerFirst(options []string) error {
	for _, option := range options {
		if level, ok := strings.CutPrefix(option, "-XX:NativeMemoryTracking="); ok && l.JDK.Launcher.TrackingComplaintEnd == nil && l.JDK.Sizing.Ergonomics {
			if !slices.Contains([]string{"off", "summary", "detail"}, level) {
				return l.failToStart(trackingHint, trackingComplaint)
			}
		}
		if a, _ := l.JDK.answerTo(option); a.isLaunchers() {
			l.Startup = append(l.Startup, Message{Stream: Stderr, Text: a.words[Stderr]})
		}
	}
	return nil
}

// answer says what the JVM does of an option as it reads it, and reports whether it has an answer.
func (l *launch) answer(option string) (known bool, err error) {
	a, known := l.JDK.answerTo(option)
	if !known || l.IgnoreUnrecognizedVMOptions && strings.Contains(a.words[Stderr], "Unrecognized ") {
		return false, nil
	}
	l.lacked = l.lacked || a.stops && !strings.HasPrefix(option, "-XX:")
	if a.isLaunchers() {
		return true, nil
	}
	if a.late {
		l.unanswered = append(l.unanswered, option)
		return true, nil
	}
	return true, l.say(option, a)
}

func (l *launch) say(option string, a answer) error {
	for stream, text := range a.words {
		if text != "" {
			l.Startup = append(l.Startup, Message{Stream: Stream(stream), Text: text})
		}
	}
	switch {
	case !a.stops:
		return nil
	case strings.HasPrefix(option, "-XX:"):
		return l.exit("leave out " + option)
	}
	return l.exit(l.advise(option))
}

// answerLate says the rest.
func (l *launch) answerLate() error {
	for _, option := range l.unanswered {
		a, _ := l.JDK.answerTo(option)
		if err := l.say(option, a); err != nil {
			return err
		}
	}
	return nil
}
