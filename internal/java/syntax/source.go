// Package syntax reads Java 25 source into a tree, and describes mistakes in it.
package syntax

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Pos is a byte offset in a Source.
type Pos int32

// Span is the place of a node or a mistake: the bytes in [Start, End). At is
// the one position that javac blames, such as an operator, a dot or a declared
// name; it gives a message its line and column.
type Span struct {
	Start, At, End Pos
}

// Where returns s. It makes whatever embeds a Span a Node.
func (s Span) Where() Span { return s }

// Source is the text of one file, in UTF-8.
type Source struct {
	Name string // as messages give it
	Text string

	lineStarts []Pos // built on first use
}

// Line is the line of p, from 1. Lines end with LF, CR or CR LF.
func (s *Source) Line(p Pos) int {
	if s.lineStarts == nil {
		s.lineStarts = lineStarts(s.Text)
	}
	index, found := slices.BinarySearch(s.lineStarts, p)
	if found {
		return index + 1
	}
	return index
}

// Column is the column of p in characters, from 1.
func (s *Source) Column(p Pos) int {
	line := s.Line(p)
	return utf8.RuneCountInString(s.Text[s.lineStarts[line-1]:p]) + 1
}

// lineAround is the line that holds p, without its line end.
func (s *Source) lineAround(p Pos) (start, end Pos) {
	line := s.Line(p)
	start, end = s.lineStarts[line-1], p
	if p > start && s.Text[p-1] == '\r' {
		end--
	}
	for int(end) < len(s.Text) && s.Text[end] != '\n' && s.Text[end] != '\r' {
		end++
	}
	return start, end
}

func lineStarts(text string) []Pos {
	starts := make([]Pos, 1, len(text)/32+1)
	if strings.Contains(text, "\r") {
		text = strings.NewReplacer("\r\n", " \n", "\r", "\n").Replace(text)
	}
	var end Pos
	for line := range strings.Lines(text) {
		if end += Pos(len(line)); line[len(line)-1] == '\n' {
			starts = append(starts, end)
		}
	}
	return starts
}
