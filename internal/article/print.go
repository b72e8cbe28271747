package article

import (
	"fmt"
	"io"
	"strings"

	"github.com/mitchellh/go-wordwrap"
)

// Printer writes listings in two columns.
type Printer struct {
	Out   io.Writer
	Width int // of the terminal; 0 never wraps
	// These decorate text, or return it as it is.
	Heading, Good, Fair, Bad func(string) string
}

// signs stand before those of our numbers that are not held to the article's.
var signs = [...]string{Derivable: "", Estimate: "~", Tail: "*"}

// Listing prints a listing beside our lines, and its score.
func (p Printer) Listing(listing Listing, lines []Line) {
	fmt.Fprintf(p.Out, "%s\n$ heaptest %s\n\n", p.Heading(listing.Title), strings.Join(listing.Args, " "))
	if listing.table {
		p.table(lines)
	} else {
		p.sideBySide(lines)
	}
	if listing.Note != "" {
		fmt.Fprintf(p.Out, "\n%s\n", listing.Note)
	}
	var score Score
	score.Add(lines)
	fmt.Fprintf(p.Out, "\n%s\n\n", p.derivable(score))
}

func (p Printer) sideBySide(lines []Line) {
	column := 0
	for _, line := range lines {
		column = max(column, len(untab(line.Published)), len(untab(signed(line))))
	}
	if p.Width > 0 {
		column = min(column, max(20, (p.Width-4)/2))
	}
	p.row(column, "The article", " ", "heaptest")
	for _, line := range lines {
		p.row(column, untab(line.Published), p.verdict(line), untab(signed(line)))
	}
}

// Total prints the score of all the listings, and what the marks mean.
func (p Printer) Total(score Score) {
	fmt.Fprintf(p.Out, "%s  the same line\n", p.Good("="))
	fmt.Fprintf(p.Out, "%s  estimates, which depend on the author's machine: %d numbers\n", p.Fair(signs[Estimate]), score.Numbers[Estimate].All)
	fmt.Fprintf(p.Out, "%s  the tail, which differs for a known reason: %d numbers\n", p.Fair(signs[Tail]), score.Numbers[Tail].All)
	fmt.Fprintf(p.Out, "%s  a line that should agree and does not: %d lines\n\n", p.Bad("!"), score.WrongLines)
	fmt.Fprintf(p.Out, "In all, %s\n", p.derivable(score))
}

func (p Printer) derivable(score Score) string {
	paint := p.Good
	if score.WrongLines > 0 {
		paint = p.Bad
	}
	count := score.Numbers[Derivable]
	return paint(fmt.Sprintf("%d of %d derivable numbers match.", count.Matching, count.All))
}

func (p Printer) verdict(line Line) string {
	if !line.Agrees() {
		return p.Bad("!")
	}
	for _, number := range line.Numbers {
		if number.Ours != number.Published {
			return p.Fair(signs[number.Kind])
		}
	}
	return p.Good("=")
}

func (p Printer) row(column int, left, verdict, right string) {
	left, right = wordwrap.WrapString(left, uint(column)), wordwrap.WrapString(right, uint(column))
	for first := true; first || left != "" || right != ""; first, verdict = false, " " {
		var l, r string
		l, left, _ = strings.Cut(left, "\n")
		r, right, _ = strings.Cut(right, "\n")
		fmt.Fprintln(p.Out, strings.TrimRight(fmt.Sprintf("%-*s %s %s", column, l, verdict, r), " "))
	}
}

// signed is our line with each number's sign.
func signed(line Line) string {
	if !line.SameWords {
		return line.Ours
	}
	next := 0
	return patterns().number.ReplaceAllStringFunc(line.Ours, func(text string) string {
		next++
		return signs[line.Numbers[next-1].Kind] + text
	})
}

func untab(text string) string { return strings.ReplaceAll(text, "\t", "        ") }
