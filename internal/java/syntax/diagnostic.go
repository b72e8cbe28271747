package syntax

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Category says whose problem a Diagnostic is.
type Category uint8

// The categories.
const (
	NotJava      Category = iota // javac would refuse it too
	NotSimulated                 // it is Java, but beyond what heaptest models
	OverLimit                    // it is past one of heaptest's stated limits
)

var categoryLabels = [...]string{"error", "not simulated", "limit exceeded"}

// Diagnostic is one reason to refuse a program.
type Diagnostic struct {
	Category   Category
	Source     *Source
	Span       Span
	Message    string // without the category's label, a capital or a full stop
	Suggestion string // the way out; may be empty
}

// Line is the line that javac would report.
func (d *Diagnostic) Line() int { return d.Source.Line(d.Span.At) }

// Column is the column that javac would point at.
func (d *Diagnostic) Column() int { return d.Source.Column(d.Span.At) }

// Error gives "File.java:LINE:COLUMN: label: message", then the source line with
// the place underlined, then the suggestion.
func (d *Diagnostic) Error() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s:%d:%d: %s: %s", d.Source.Name, d.Line(), d.Column(), categoryLabels[d.Category], d.Message)
	if text, marks := d.excerpt(); text != "" {
		fmt.Fprintf(&out, "\n    %s\n    %s", text, marks)
	}
	if d.Suggestion != "" {
		out.WriteString("\n    " + d.Suggestion)
	}
	return out.String()
}

// excerptReach is how many bytes of a long line are shown on each side of the place.
const excerptReach = 100

// excerpt is the source line without its indentation, and the marks to print under it.
func (d *Diagnostic) excerpt() (text, marks string) {
	start, end := d.Source.lineAround(d.Span.At)
	var shown, under strings.Builder
	for offset, r := range d.Source.Text[start:end] {
		p := start + Pos(offset)
		blank := unicode.IsSpace(r) || !unicode.IsPrint(r)
		if p < d.Span.At-excerptReach || p > d.Span.At+excerptReach || blank && shown.Len() == 0 && p < d.Span.At {
			continue
		}
		if blank {
			r = ' ' // neither tabs nor a file's control characters reach the terminal
		}
		shown.WriteRune(r)
		mark := " "
		if d.Span.Start <= p && p < d.Span.End {
			mark = "~"
		}
		if p == d.Span.At {
			under.WriteByte('^')
		} else {
			under.WriteString(mark)
		}
		if isWide(r) {
			under.WriteString(mark)
		}
	}
	if d.Span.At >= end {
		under.WriteByte('^')
	}
	return strings.TrimRight(shown.String(), " "), strings.TrimRight(under.String(), " ")
}

// isWide reports whether a terminal gives r two columns.
func isWide(r rune) bool {
	return r >= 0x2E80 && r <= 0xD7A3 || r >= 0xFF01 && r <= 0xFF60 || r >= 0x1F300 && r <= 0x1FAFF
}

// Diagnostics is every reason found to refuse a program.
type Diagnostics []*Diagnostic

// Err is nil if there are no diagnostics, else the list in order of file and position.
func (list Diagnostics) Err() error {
	if len(list) == 0 {
		return nil
	}
	slices.SortStableFunc(list, func(a, b *Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Source.Name, b.Source.Name), cmp.Compare(a.Span.At, b.Span.At))
	})
	return list
}

// maxShown is how many diagnostics are printed before the rest are only counted.
const maxShown = 20

func (list Diagnostics) Error() string {
	var parts []string
	for _, d := range list[:min(len(list), maxShown)] {
		parts = append(parts, d.Error())
	}
	if len(list) > maxShown {
		parts = append(parts, fmt.Sprintf("and %d more", len(list)-maxShown))
	}
	return strings.Join(parts, "\n")
}
