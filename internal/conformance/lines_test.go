package conformance

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/dlclark/regexp2/v2"
)

var (
	date       = regexp.MustCompile(`\d{4}-\d\d-\d\dT[\d:.]+[+-]\d{4}`)
	address    = regexp.MustCompile(`0x[0-9a-f]{16}`)
	hostFact   = regexp.MustCompile(`(gc,init\] (?:Version|Memory)): .*`)
	metadata   = regexp.MustCompile(`(?:Perm ?|PermGen|Metaspace): [^\]\n]*|(?:Metaspace|class space) .*|CDS archive.*|(?:perm gen|PermGen) .*(?:\n.* space .*% used)?`)
	padded     = regexp.MustCompile(` *\d+`)
	reading    = regexp.MustCompile(`\b(total|max|free|used)=\d+`)
	capacity   = regexp.MustCompile(`(?:[BKMG]\(|total[ =]|max=|space |survivor size |region size |Capacity: )$`)
	scaledSize = regexp.MustCompile(`\d+\.\d[BKMG]`)
	paddedHash = regexp.MustCompile(` +#`)
	paddedTags = regexp.MustCompile(` +\]`)

	// These look around, which the standard package cannot.
	duration = regexp2.MustCompile(`\d+\.(\d+)(?![\dBKMG])`)
	figure   = regexp2.MustCompile(`(?<![\d.])(\d+(?:\.\d+)?)([BKMG](?![A-Za-z])|)`)
	digits   = regexp2.MustCompile(`(?<!G)\d+`)
)

// must is for regexp2, whose only error is a timeout, and none is set.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// isOutput tells a program's lines, which start with a lower-case letter, from the log's.
func isOutput(line string) bool { return line != "" && line[0] >= 'a' && line[0] <= 'z' }

// mask splits into lines, hiding dates, times, addresses, host facts and the sizes of class metadata.
func mask(stdout string) []string {
	text := date.ReplaceAllString(stdout, "<date>")
	text = address.ReplaceAllString(text, "<address>")
	text = hostFact.ReplaceAllString(text, "$1: <host>")
	text = metadata.ReplaceAllStringFunc(text, func(found string) string { return padded.ReplaceAllString(found, "~") })
	masked := lines(text)
	for i, line := range masked {
		if !isOutput(line) {
			masked[i] = must(duration.ReplaceFunc(line, func(m regexp2.Match) string {
				return "T." + strings.Repeat("T", m.GroupByNumber(1).RuneLength)
			}, -1, -1))
		}
	}
	return masked
}

// shapeOf is a line without its numbers. A program's line loses only its memory readings.
func shapeOf(line string) string {
	if isOutput(line) {
		return reading.ReplaceAllString(line, "$1=#")
	}
	line = must(digits.Replace(scaledSize.ReplaceAllString(line, "#"), "#", -1, -1))
	return paddedHash.ReplaceAllString(line, " #")
}

// eventOf is a log line's shape without its time stamps and the padding of its tags.
func eventOf(line string) string {
	return paddedTags.ReplaceAllString(shapeOf(strings.ReplaceAll(line, "T.TTT: ", "")), "]")
}

type numberKind string

const (
	plainNumber    numberKind = "number"
	sizeNumber     numberKind = "size"
	capacityNumber numberKind = "capacity"
	percentNumber  numberKind = "percentage"
)

type number struct {
	kind        numberKind
	value, unit float64 // in bytes, for sizes and capacities
}

func inBytes(value, unit string) float64 {
	return must(strconv.ParseFloat(value, 64)) * float64(int64(1)<<(10*strings.Index("BKMG", unit)))
}

func numbersOf(line string) []number {
	var found []number
	for m := must(figure.FindStringMatch(line)); m != nil; m = must(figure.FindNextMatch(m)) {
		start, length := m.ByteRange()
		before, after, unit := line[:start], line[start+length:], m.GroupByNumber(2).String()
		n := number{plainNumber, inBytes(m.GroupByNumber(1).String(), unit), inBytes("1", unit)}
		switch percent := strings.HasPrefix(after, "%"); {
		case isOutput(line) && !reading.MatchString(before[max(0, start-6):]+"0"):
		case capacity.MatchString(before) && !percent:
			n.kind = capacityNumber
		case isOutput(line) || unit != "" || strings.HasPrefix(after, " bytes") || strings.HasPrefix(after, " total"):
			n.kind = sizeNumber
		case percent:
			n.kind = percentNumber
		}
		found = append(found, n)
	}
	return found
}

func capacitiesOf(run []string) []float64 {
	var found []float64
	for _, line := range run {
		for _, n := range numbersOf(line) {
			if n.kind == capacityNumber {
				found = append(found, n.value)
			}
		}
	}
	return found
}
