package golden

import (
	"regexp"
	"strings"
	"sync"
)

// timeMark stands for a time, with its unit.
const timeMark = "\x00"

type timePatterns struct{ figures, wildFigures, tableRow, decimals, padding *regexp.Regexp }

var times = sync.OnceValue(func() timePatterns {
	const (
		number = `\d[\d,]*(?:\.\d+)?`
		unit   = ` ?(?:secs|seconds|milliseconds|ms|ns|s|[KMG]?B/s)\b`
	)
	return timePatterns{
		// What a form captures is kept, because a pattern that has {*} for the figure keeps it too.
		figures: regexp.MustCompile(strings.Join([]string{
			`\d{4}-\d\d-\d\dT[\d:.]+[+-]\d{4}`,         // date stamps
			`(user=|sys=)` + number,                    // [Times: ...]
			`(\(ms\):).*`,                              // G1's phases, for each worker
			`\d+\.\d(?:\d\d(: )|(% of it paused))`,     // -XX:+PrintGCTimeStamps, and --summary
			`(?:\b` + number + `/)?\b` + number + unit, // any time or rate
		}, "|")),
		wildFigures: regexp.MustCompile(`[\d.]*` + regexp.QuoteMeta(anyText) + unit),
		tableRow:    regexp.MustCompile(`^( *([\d.-]|\{\*\})+ +){10,}([\d.-]|\{\*\})+$`), // jstat's, where only times have three decimals
		decimals:    regexp.MustCompile(`\d+\.\d{3}\b`),
		padding:     regexp.MustCompile(` +( |\])`),
	}
})

// withoutTimes replaces each estimated time in a line by a mark, and drops the padding, which depends on a time's width.
func withoutTimes(text string) string {
	p := times()
	if p.tableRow.MatchString(text) {
		text = p.decimals.ReplaceAllLiteralString(text, timeMark)
	} else {
		text = p.figures.ReplaceAllString(p.wildFigures.ReplaceAllLiteralString(text, anyText), "${1}${2}"+timeMark+"${3}${4}")
	}
	return p.padding.ReplaceAllString(text, "$1")
}
