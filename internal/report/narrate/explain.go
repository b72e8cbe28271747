package narrate

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/fatih/color"
	"github.com/mitchellh/go-wordwrap"

	"heaptest/internal/event"
	"heaptest/internal/gclog"
	"heaptest/internal/inspect"
	"heaptest/internal/jdk"
	"heaptest/internal/report/words"
	"heaptest/internal/watch"
)

// Gutter opens each line of an explanation, and so tells it from the JVM's lines.
const Gutter = "│"

// The columns of an explanation.
const (
	textWidth  = 80 - 2
	labelWidth = 10
	fieldWidth = 30
	barWidth   = 16
)

// tracedErrors is how many OutOfMemoryErrors get their holders traced, and how many
// StackOverflowErrors are explained, as a program may catch any number.
const tracedErrors = 3

// Paint decorates text for a terminal, or returns it as it is.
type Paint func(text string, attributes ...color.Attribute) string

// Explainer prints an explanation under each collection's log line.
type Explainer struct {
	Narrator
	cycle Explanation // what there is to say of the one under way, once it ends
	out   io.Writer
	paint Paint
	log   *gclog.Annotated

	pending     bytes.Buffer    // waits for the log to finish its line
	kinds       string          // of the pending pauses
	midLine     bool            // of the output
	midError    bool            // the program is in the middle of a line of stderr, which may share the terminal
	early       bool            // CMS logs an aborted stage within the line of the collection that follows
	seen        map[string]bool // the kinds of log line that have been decoded
	told        map[string]bool
	placements  Placements
	vanishings  Vanishings
	collections int
	errors      int
	overflows   int
}

// NewExplainer makes an Explainer. The run's own output must go through its Write.
func NewExplainer(config *jdk.Config, out io.Writer, paint Paint) *Explainer {
	return &Explainer{Narrator: Narrator{Config: config}, out: out, paint: paint, log: gclog.NewAnnotated(config), seen: map[string]bool{}, told: map[string]bool{}}
}

// Write passes on the run's output, and notes where its lines end.
func (x *Explainer) Write(text []byte) (int, error) {
	if len(text) > 0 {
		x.midLine, x.midError = text[len(text)-1] != '\n', false
	}
	return x.out.Write(text)
}

// Watch is the run's watcher.
func (x *Explainer) Watch(e event.Event, machine watch.Run) error {
	x.log.Write(e)
	if !x.Config.Collector.MovesConcurrently || !x.explainMoving(e, machine) {
		x.explain(e, machine)
	}
	if x.pending.Len() == 0 || x.log.MidLine() || x.midError || x.early {
		return nil
	}
	return x.flush()
}

// first reports whether something is being told for the first time.
func (x *Explainer) first(topic string) bool {
	told := x.told[topic]
	x.told[topic] = true
	return !told
}

func (x *Explainer) explain(e event.Event, machine watch.Run) {
	switch e := e.(type) {
	case *event.Declined:
		if x.first(string(e.Cause)) {
			x.print(x.Declined(e))
		}
	case *event.Started:
		x.print(x.Start(e.Usage))
	case *event.Printed:
		if e.Stderr && len(e.Text) > 0 {
			x.midError = e.Text[len(e.Text)-1] != '\n'
		}
	case *event.Collection:
		x.collections++
		x.early = false
		x.kinds += lineKind(e)
		x.print(x.Collection(e, LibraryCaller(e, machine)))
		if e.Scavenge != nil || e.Compaction != nil || e.Before.Used != e.After.Used && e.Cause != event.CMSFinalRemark {
			x.printBars(e.Before, e.After)
		}
	case *event.Deduplicated:
		if e.Shared.Objects > 0 {
			x.print(x.Deduplicated(e))
		}
	case *event.Placed:
		if x.placements.First(e) {
			x.print(x.Placed(e))
		}
	case *event.Resized:
		x.print(x.Resized(e))
	case *event.CycleStart:
		x.print(x.CycleStart(e))
	case *event.StageEnd:
		x.kinds += "stage"
		x.print(x.Stage(e))
		x.early = e.Aborted && x.Config.Collector.Precleans
	case *event.StackOverflow:
		x.overflows++
		if x.overflows <= tracedErrors {
			x.print(StackOverflow(e, machine))
		}
	case *event.OutOfMemory:
		var holders []inspect.Holding
		x.errors++
		if x.errors <= tracedErrors && e.Bytes > 0 {
			holders = inspect.Holders(machine)
		}
		x.print(x.OutOfMemory(e, machine.Usage(), holders))
	case *event.Compiled, *event.Deoptimised:
		if text, news := x.vanishings.News(e); news {
			x.print(text)
		}
	case *event.CutShort:
		x.midError = false
		x.printCompiling(machine)
	case *event.Exiting:
		x.midError = false
		if x.collections == 0 {
			x.print(x.NoCollection(machine.Usage()))
		}
		x.printCompiling(machine)
	}
}

func (x *Explainer) printCompiling(machine watch.Run) {
	if text, hot := x.Compiling(machine.Compiling()); hot {
		x.print(text)
	}
}

// lineKind is the same for pauses whose log lines have the same fields.
func lineKind(c *event.Collection) string {
	if pause, ok := c.Detail.(*event.RegionPause); ok && pause.StartsMarking {
		return "marking"
	}
	return string(c.Kind)
}

func (x *Explainer) flush() error {
	if x.kinds != "" && !x.seen[x.kinds] {
		x.seen[x.kinds] = x.printFields(x.log.Take().Legend())
	}
	x.log.Skip()
	if x.midLine { // the program's own line
		_, _ = x.Write([]byte{'\n'}) // the next write reports a failure
	}
	x.kinds = ""
	_, err := x.pending.WriteTo(x.out)
	return err
}

func (x *Explainer) line(text string) {
	x.pending.WriteString(x.paint(Gutter, color.FgCyan))
	x.pending.WriteByte(' ')
	x.pending.WriteString(text)
	x.pending.WriteByte('\n')
}

// paragraph prints text in a column, with a label to its left.
func (x *Explainer) paragraph(label string, column int, text string, attribute color.Attribute) {
	if len(label) >= column {
		x.line(x.paint(label, attribute))
		label = ""
	}
	margin := x.paint(label, attribute) + strings.Repeat(" ", column-len(label))
	for line := range strings.SplitSeq(wordwrap.WrapString(text, uint(textWidth-column)), "\n") {
		x.line(margin + line)
		margin = strings.Repeat(" ", column)
	}
}

func (x *Explainer) print(text Explanation) {
	for line := range strings.SplitSeq(wordwrap.WrapString(text.Title, textWidth), "\n") {
		x.line(x.paint(line, color.Bold))
	}
	for _, p := range text.Points {
		x.paragraph(p.Label, labelWidth, p.Text, color.FgCyan)
	}
}

// printFields prints a legend, and reports whether it had any field.
func (x *Explainer) printFields(fields []gclog.Field) bool {
	if len(fields) == 0 {
		return false
	}
	if x.log.Asked() {
		x.line(x.paint("How to read that in the log", color.Bold))
	} else {
		x.line(x.paint("What -verbose:gc would log, and how to read it", color.Bold))
	}
	for _, f := range fields {
		lines := strings.Split(wordwrap.WrapString(f.Text, textWidth-2), "\n")
		for _, line := range lines[:len(lines)-1] {
			x.line(x.paint("  "+line, color.FgYellow))
		}
		x.paragraph("  "+lines[len(lines)-1], fieldWidth, string(f.Meaning), color.FgYellow)
	}
	return true
}

// printBars draws each space before and after. Both bars of a space have one scale, so a resize shows.
func (x *Explainer) printBars(before, after event.Usage) {
	const half = (textWidth - labelWidth) / 2
	x.line(fmt.Sprintf("%*s%-*s%s", labelWidth, "", half+1, "before", "after"))
	for _, was := range words.Occupied(before) {
		now := after.Space(was.Role)
		if scale := max(was.Capacity, now.Capacity); scale > 0 {
			x.line(fmt.Sprintf("%-*s%s %-*s %s %s", labelWidth, words.SpaceLabel(was.Role),
				x.bar(was, scale), half-barWidth-1, fraction(was), x.bar(now, scale), fraction(now)))
		}
	}
}

// bar is solid for what is in use and dotted for what is free. Only an empty space looks empty.
func (x *Explainer) bar(space event.Space, scale int64) string {
	cells := func(bytes int64) int { return int(min(max((bytes*barWidth+scale/2)/scale, min(bytes, 1)), barWidth)) }
	used := cells(space.Used)
	all := max(cells(space.Capacity), used)
	return x.paint(strings.Repeat("█", used), spaceColor(space.Role)) + x.paint(strings.Repeat("·", all-used), color.Faint) + strings.Repeat(" ", barWidth-all)
}

func fraction(space event.Space) string {
	if space.Capacity >= 1000*jdk.M {
		return fmt.Sprintf("%dM/%dM", space.Used/jdk.M, space.Capacity/jdk.M)
	}
	return fmt.Sprintf("%dK/%dK", space.Used/jdk.K, space.Capacity/jdk.K)
}

func spaceColor(role event.Role) color.Attribute {
	switch role {
	case event.Eden, event.Handles:
		return color.FgGreen
	case event.From:
		return color.FgYellow
	case event.Humongous:
		return color.FgMagenta
	}
	return color.FgBlue
}
