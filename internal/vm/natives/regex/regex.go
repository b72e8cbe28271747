// Package regex is Java's regular expressions: a parser, a compiler, and a
// backtracking matcher that counts its steps. It is our own because a run must be
// able to stop in the middle of a search, and at the same step on every host,
// which the backtracking libraries for Go can do only by the wall clock.
package regex

import (
	"fmt"
	"slices"
)

// Flags are those of java.util.regex.Pattern.
type Flags int

// The flags.
const (
	UnixLines Flags = 1 << iota
	CaseInsensitive
	Comments
	Multiline
	Literal
	DotAll
	UnicodeCase
	_ // CANON_EQ
	UnicodeClasses
)

// These are no flags of Java's. They tell the JDKs apart.
const (
	NoGraphemes   Flags = 1 << (16 + iota) // \X is an error
	ASCIIBoundary                          // \b agrees with \w
	EmojiProperties
	Unicode16
)

// Anchoring is where a match must lie.
type Anchoring int

// The anchorings, as for Matcher's find, lookingAt and matches.
const (
	Anywhere Anchoring = iota
	AtStart
	Whole
	Onwards // as Anywhere, but not at the start, where the last match was empty; \G still means the start
)

// SyntaxError is a PatternSyntaxException, without the lines that quote the pattern.
type SyntaxError struct {
	Description string
	Index       int
}

func (e *SyntaxError) Error() string {
	if e.Index < 0 {
		return e.Description
	}
	return fmt.Sprintf("%s near index %d", e.Description, e.Index)
}

// Pattern is a compiled regular expression. It does one search at a time.
type Pattern struct {
	program
	source string
	names  []string // of the groups, from 0; most have none
	tree   *node
	weight *Weight

	registers []int32
	trail     []choice
}

// Compile fails with a *SyntaxError for the usual mistakes. Any other error names what is not simulated.
func Compile(source string, flags Flags) (*Pattern, error) {
	if flags&UnicodeClasses != 0 {
		flags |= UnicodeCase
	}
	p := &parser{source: []rune(source), flags: flags, names: []string{""}}
	tree := p.pattern()
	if p.err != nil {
		return nil, p.err
	}
	program := compile(tree, len(p.names), p.refers)
	return &Pattern{program: program, source: source, names: p.names, tree: tree, registers: make([]int32, program.registers)}, nil
}

// Groups is the number of capturing groups.
func (p *Pattern) Groups() int { return len(p.names) - 1 }

// Group is the number of a named group, or -1.
func (p *Pattern) Group(name string) int {
	if name == "" {
		return -1
	}
	return slices.Index(p.names, name)
}

// Names lists the names of the groups that have one.
func (p *Pattern) Names() []string {
	return slices.DeleteFunc(slices.Clone(p.names), func(name string) bool { return name == "" })
}

// Unit is a character of a Latin-1 or a UTF-16 text.
type Unit interface{ byte | uint16 }

// Search looks for a match from a place on. It writes where each group starts and ends,
// or -1, to groups, which must have room for them. It tells count of its steps as it
// goes, and count may panic to end it. The error names what is not simulated.
func Search[U Unit](p *Pattern, text []U, from int, anchoring Anchoring, groups []int32, count func(steps int64)) (found bool, err error) {
	m := matcher[U]{Pattern: p, text: text, origin: from, whole: anchoring == Whole, count: count}
	found = m.search(anchoring)
	count(m.steps)
	if m.overflowed {
		p.trail = nil
		return false, fmt.Errorf("as much backtracking as the regular expression %q needs", p.source)
	}
	if found {
		copy(groups, p.registers[:2*len(p.names)])
	}
	const mostKept = 1 << 12
	if cap(p.trail) > mostKept {
		p.trail = nil
	}
	return found, nil
}
