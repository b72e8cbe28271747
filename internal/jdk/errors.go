package jdk

import "strings"

// Refusal is the JVM declining to start. The process exits with 1.
type Refusal struct {
	// Output is the JVM's own words, with any warnings that came before them.
	Output []Message
	// Hint is ours: what to write instead. It may be empty.
	Hint string
}

func (r *Refusal) Error() string {
	var text strings.Builder
	for _, m := range r.Output {
		text.WriteString(m.Text)
	}
	return strings.TrimSpace(text.String())
}

// NotSimulated is an option that the JVM has and that would change the result,
// but that we do not model. The process exits with 2.
type NotSimulated struct {
	Option string
	// Hint is the way out. It may be empty.
	Hint string
}

func (n *NotSimulated) Error() string {
	if n.Hint == "" {
		return n.Option + " is not simulated"
	}
	return n.Option + " is not simulated: " + n.Hint
}
