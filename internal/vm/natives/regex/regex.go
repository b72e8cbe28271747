// Package regex runs Java's regular expressions on regexp2, whose dialect is .NET's.
package regex

import (
	"fmt"
	"slices"
	"sort"
	"time"
	"unicode/utf16"

	"github.com/dlclark/regexp2/v2"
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

// patience is how long one search may backtrack, since nothing can interrupt it.
const patience = 30 * time.Second

// Pattern is a compiled regular expression.
type Pattern struct {
	source, translated string
	engines            [Onwards + 1]*regexp2.Regexp
}

// Compile fails with a *SyntaxError for the usual mistakes. Any other error names what is not simulated.
func Compile(source string, flags Flags) (*Pattern, error) {
	translated, err := translate(source, flags)
	if err != nil {
		return nil, err
	}
	p := &Pattern{source: source, translated: translated}
	_, err = p.engine(Anywhere)
	return p, err
}

func (p *Pattern) engine(anchoring Anchoring) (*regexp2.Regexp, error) {
	if p.engines[anchoring] == nil {
		wrapped := fmt.Sprintf([...]string{"%s", `\A(?:%s)`, `\A(?:%s)\z`, `(?!\G)(?:%s)`}[anchoring], p.translated)
		engine, err := regexp2.Compile(wrapped, regexp2.RE2, regexp2.OptionMaintainCaptureOrder())
		if err != nil {
			return nil, fmt.Errorf("the regular expression %q", p.source)
		}
		engine.MatchTimeout = patience
		p.engines[anchoring] = engine
	}
	return p.engines[anchoring], nil
}

// Groups is the number of capturing groups.
func (p *Pattern) Groups() int { return len(p.engines[Anywhere].GetGroupNumbers()) - 1 }

// Group is the number of a named group, or -1.
func (p *Pattern) Group(name string) int { return p.engines[Anywhere].GroupNumberFromName(name) }

// Input is a text to search.
type Input struct {
	runes []rune
	pairs []int // which runes take two code units
}

// NewInput decodes UTF-16. Half a surrogate pair stands for itself.
func NewInput(units []uint16) *Input {
	in := &Input{runes: make([]rune, 0, len(units))}
	for i := 0; i < len(units); i++ {
		r := rune(units[i])
		if i+1 < len(units) && utf16.DecodeRune(r, rune(units[i+1])) > 0xffff {
			in.pairs = append(in.pairs, len(in.runes))
			r = utf16.DecodeRune(r, rune(units[i+1]))
			i++
		}
		in.runes = append(in.runes, r)
	}
	return in
}

func (in *Input) unitsBefore(at int) int {
	pairs, _ := slices.BinarySearch(in.pairs, at)
	return at + pairs
}

// Search looks for a match from a code unit on. It writes where each group starts
// and ends, or -1, to groups, which must have room for them.
func (p *Pattern) Search(in *Input, from int, anchoring Anchoring, groups []int32) (found bool, err error) {
	engine, err := p.engine(anchoring)
	if err != nil {
		return false, err
	}
	start := sort.Search(len(in.runes), func(at int) bool { return in.unitsBefore(at) >= from })
	err = engine.FindRunesMatches(in.runes, start, func(match regexp2.MatchView) bool {
		for group := range match.GroupCount() {
			groups[2*group], groups[2*group+1] = -1, -1
			if at, length, ok := match.GroupRange(group); ok {
				groups[2*group], groups[2*group+1] = int32(in.unitsBefore(at)), int32(in.unitsBefore(at+length))
			}
		}
		found = true
		return false
	})
	if err != nil {
		return false, fmt.Errorf("as much backtracking as the regular expression %q needs", p.source)
	}
	return found, nil
}
