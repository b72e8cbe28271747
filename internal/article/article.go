// Package article sets heaptest's output beside the listings that the HeapTest
// article published, and counts the numbers that agree.
package article

import (
	"embed"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// The listings are the article's own. They are never regenerated.
//
//go:embed listings
var published embed.FS

// Listing is one output that the article shows.
type Listing struct {
	Name  string
	Title string
	Args  []string // the heaptest command that reruns it
	Skip  int      // the lines of the run that come before the listing
	Note  string

	tail, table bool
}

// Listings gives the listings in the article's order.
func Listings() []Listing {
	return []Listing{
		{Name: "heaptest-1.2.2-Xmx5m", Title: "JDK 1.2.2: HeapTest in 5 MB", Args: []string{"-Xmx5mb", "heaptest"}},
		{Name: "heaptest-1.2.2-Xmx0m", Title: "JDK 1.2.2: no heap at all", Args: []string{"-Xmx0m", "heaptest"}},
		{Name: "novector-1.2.2-head", Title: "JDK 1.2.2: without the Vector, lines 1 to 5", Args: []string{"novector"}},
		{Name: "novector-1.2.2-tail", Title: "JDK 1.2.2: without the Vector, lines 37 to 40", Args: []string{"novector"}, Skip: 36, tail: true,
			Note: "The real JVM grew by 1296 bytes during this run, for no known cause, so only\n" +
				"the final total can be derived. The article's last line repeats the one before,\n" +
				"which no heap of this size could do."},
		{Name: "novector-1.2.2-verbosegc", Title: "JDK 1.2.2: without the Vector, with its GC log", Args: []string{"novector", "-verbosegc"}},
		{Name: "novector-1.3", Title: "JDK 1.3: without the Vector", Args: []string{"novector", "--jdk", "1.3"}},
		{Name: "novector-1.3-verbosegc", Title: "JDK 1.3: without the Vector, with its GC log", Args: []string{"novector", "--jdk", "1.3", "-verbosegc"}},
		adaptiveListing(),
	}
}

// Published is the listing's lines. The article shows a stack frame's tab as eight spaces.
func (l Listing) Published() []string {
	text, _ := published.ReadFile("listings/" + l.Name + ".txt") // embedded, so it cannot fail
	return strings.Split(strings.TrimSuffix(strings.ReplaceAll(string(text), "        at ", "\tat "), "\n"), "\n")
}

// Kind says how much a number of a listing can be held to.
type Kind uint8

// The kinds of number.
const (
	Derivable Kind = iota // the rules of the JVM give it exactly
	Estimate              // it depends on the author's machine
	Tail                  // it carries the drift of the long run
)

// Number is one number of a line, on both sides.
type Number struct {
	Kind            Kind
	Published, Ours string
}

// Line is a line of a listing beside ours.
type Line struct {
	Published, Ours string
	SameWords       bool
	Numbers         []Number
}

// Agrees reports whether the line has the article's words and derivable numbers.
func (l Line) Agrees() bool {
	return l.SameWords && !slices.ContainsFunc(l.Numbers, func(n Number) bool { return n.Kind == Derivable && n.Ours != n.Published })
}

type linePatterns struct{ number, estimatedLine, timeUnit *regexp.Regexp }

var patterns = sync.OnceValue(func() linePatterns {
	return linePatterns{
		number:        regexp.MustCompile(`0x[0-9A-F]+|\d+(\.\d+)?`),
		estimatedLine: regexp.MustCompile(`-marked|refs:|blocks_moved|pinned`),
		timeUnit:      regexp.MustCompile(`^ (secs|ms|milliseconds)\b`),
	}
})

// Compare sets the lines that a run printed beside the listing's.
func (l Listing) Compare(output []string) []Line {
	p := patterns()
	texts := l.Published()
	if l.table {
		return compareTable(texts, output)
	}
	finalTotal := p.number.FindString(texts[len(texts)-1])
	lines := make([]Line, len(texts))
	for i, text := range texts {
		line := Line{Published: text}
		if l.Skip+i < len(output) {
			line.Ours = output[l.Skip+i]
			line.SameWords = slices.Equal(p.number.Split(text, -1), p.number.Split(line.Ours, -1))
		}
		ours := p.number.FindAllString(line.Ours, -1)
		for n, at := range p.number.FindAllStringIndex(text, -1) {
			number := Number{Published: text[at[0]:at[1]]}
			switch {
			case p.estimatedLine.MatchString(text), p.timeUnit.MatchString(text[at[1]:]):
				number.Kind = Estimate
			case l.tail && number.Published != finalTotal:
				number.Kind = Tail
			}
			if line.SameWords {
				number.Ours = ours[n]
			}
			line.Numbers = append(line.Numbers, number)
		}
		lines[i] = line
	}
	return lines
}

// Count is how many numbers of a kind there are, and how many of them are the article's.
type Count struct{ Matching, All int }

// Score counts numbers by their Kind, and the lines that do not agree.
type Score struct {
	Numbers    [Tail + 1]Count
	WrongLines int
}

// Add counts the lines of one listing.
func (s *Score) Add(lines []Line) {
	for _, line := range lines {
		if !line.Agrees() {
			s.WrongLines++
		}
		for _, number := range line.Numbers {
			s.Numbers[number.Kind].All++
			if number.Ours == number.Published {
				s.Numbers[number.Kind].Matching++
			}
		}
	}
}
