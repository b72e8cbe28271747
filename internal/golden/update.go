package golden

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/aymanbagabas/go-udiff"
)

// Updated is the least change to o that matches a command's output. Lines and
// wildcards that still match stay as they are written.
func (o Output) Updated(got Output, ignoreTimes bool) Output {
	want, have := prepare(o.Lines, ignoreTimes), prepare(got.Lines, ignoreTimes)
	same := func(w, g int) bool { return want[w].text != anyLines && want[w].matches(have[g]) }
	shorter := min(len(want), len(have))
	head, tail := 0, 0
	for head < shorter && same(head, head) {
		head++
	}
	for head+tail < shorter && same(len(want)-1-tail, len(have)-1-tail) {
		tail++
	}
	lines := append([]string(nil), o.Lines[:head]...)
	lines = append(lines, align(want[head:len(want)-tail], have[head:len(have)-tail])...)
	lines = append(lines, o.Lines[len(want)-tail:]...)
	if last := len(lines) - 1; last >= 0 && asSeen(lines[last]) != anyLines {
		lines[last] = quote(lines[last]) // a kept "[exit 1]" may have become the last line
	}
	return Output{lines, got.Exit}
}

// Diff shows where a command's output departs from o, as a unified diff.
// Wildcards that match are shown as context.
func (o Output) Diff(got Output, ignoreTimes bool) string {
	join := func(output Output) string { return strings.Join(append(output.text(), ""), "\n") }
	return udiff.Unified("expected", "actual", join(o), join(o.Updated(got, ignoreTimes)))
}

// step is one move of an alignment.
type step uint8

const (
	pair   step = iota // an expected line stands for a printed one, or is rewritten as it
	drop               // an expected line has no printed one; a "..." ends
	insert             // a printed line has no expected one; a "..." takes it
)

// The costs make a changed line be rewritten rather than dropped, which would
// weaken the test, and make it pair with a line that differs only in its numbers.
const (
	renumberCost = 1
	rewriteCost  = 3
	gapCost      = 4
)

// maxAlignment bounds the table of an alignment, at a byte for each cell.
const maxAlignment = 64 << 20

// align finds the cheapest edit of want that matches got.
func align(want, got []line) []string {
	if (len(want)+1)*(len(got)+1) > maxAlignment {
		return alignByPosition(want, got)
	}
	steps := cheapestSteps(want, got)
	var lines []string
	for w, g := 0, 0; w < len(want) || g < len(got); {
		wildcard := w < len(want) && want[w].text == anyLines
		switch steps[w][g] {
		case pair:
			lines = append(lines, rewrite(want[w], got[g]))
			w++
			g++
		case drop:
			if wildcard {
				lines = append(lines, anyLines)
			}
			w++
		case insert:
			if !wildcard {
				lines = append(lines, quote(got[g].written))
			}
			g++
		}
	}
	return lines
}

// cheapestSteps gives the best first move for each pair of suffixes.
func cheapestSteps(want, got []line) [][]step {
	gotWords := make([]string, len(got))
	for g := range got {
		gotWords[g] = withoutDigits(got[g].text)
	}
	steps := make([][]step, len(want)+1)
	cost, below := make([]int, len(got)+1), make([]int, len(got)+1)
	for w := len(want); w >= 0; w-- {
		steps[w] = make([]step, len(got)+1)
		cost, below = below, cost
		gap, words := gapCost, ""
		if w < len(want) {
			words = withoutDigits(want[w].text)
			if want[w].text == anyLines {
				gap = 0
			}
		}
		for g := len(got); g >= 0; g-- {
			best, move := 0, drop
			if w < len(want) {
				best = below[g] + gap
			}
			if g < len(got) && (w == len(want) || cost[g+1]+gap < best) {
				best, move = cost[g+1]+gap, insert
			}
			if g < len(got) && w < len(want) && gap != 0 {
				paired := below[g+1]
				switch {
				case want[w].matches(got[g]):
				case words == gotWords[g], want[w].wild && matchText(words, gotWords[g]):
					paired += renumberCost
				default:
					paired += rewriteCost
				}
				if paired <= best {
					best, move = paired, pair
				}
			}
			cost[g], steps[w][g] = best, move
		}
	}
	return steps
}

// alignByPosition is for two sides of many thousands of lines, which nobody wrote by hand.
func alignByPosition(want, got []line) []string {
	lines := make([]string, len(got))
	for g := range got {
		if g < len(want) && want[g].text != anyLines {
			lines[g] = rewrite(want[g], got[g])
		} else {
			lines[g] = quote(got[g].written)
		}
	}
	return lines
}

// rewrite gives the line to expect for got, keeping want's {*} if only the numbers around them changed.
func rewrite(want, got line) string {
	if want.matches(got) {
		return want.written
	}
	if want.wild {
		if renumbered, ok := renumber(want.text, got.text); ok && quote(renumbered) == renumbered {
			return renumbered
		}
	}
	return quote(got.written)
}

func withoutDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return -1
		}
		return r
	}, text)
}

var digits = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d+`) })

// renumber puts the numbers of a printed line into a pattern that fits it otherwise.
func renumber(pattern, text string) (string, bool) {
	pieces := strings.Split(pattern, anyText)
	for i, piece := range pieces {
		pieces[i] = "(" + digits().ReplaceAllLiteralString(regexp.QuoteMeta(piece), `\d+`) + ")"
	}
	loose, err := regexp.Compile("^" + strings.Join(pieces, ".*?") + "$")
	if err != nil { // the line is not UTF-8
		return "", false
	}
	found := loose.FindStringSubmatch(text)
	if found == nil {
		return "", false
	}
	return strings.Join(found[1:], anyText), true
}
