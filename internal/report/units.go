// Package report says why a run went as it did: in explanations, a summary,
// JSON Lines and a page to step through. It reads events and snapshots, and
// never changes the run that it watches.
package report

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/inspect"
	"heaptest/internal/jdk"
)

// size words bytes as the logs do, in whole K, unless that is too coarse or too long.
func size(bytes int64) string {
	switch {
	case bytes < 10*jdk.K:
		return exactSize(bytes)
	case bytes < 1000*jdk.M:
		return strconv.FormatInt(bytes/jdk.K, 10) + "K"
	}
	return strconv.FormatInt(bytes/jdk.M, 10) + "M"
}

func exactSize(bytes int64) string { return Counted(bytes, "byte") }

func duration(d time.Duration) string {
	switch {
	case d >= time.Second:
		return fmt.Sprintf("%.2f s", d.Seconds())
	case d >= 100*time.Millisecond:
		return fmt.Sprintf("%.0f ms", milliseconds(d))
	}
	return fmt.Sprintf("%.2f ms", milliseconds(d))
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// uptime is a moment as the logs stamp it.
func uptime(d time.Duration) string { return fmt.Sprintf("%.3f s", d.Seconds()) }

// Counted is a number with its noun: "1 line", "2 lines".
func Counted[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// listed joins phrases: "a, b and c".
func listed(phrases []string) string {
	last := len(phrases) - 1
	if last < 1 {
		return strings.Join(phrases, "")
	}
	return strings.Join(phrases[:last], ", ") + " and " + phrases[last]
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// clipped cuts text that is longer than a page should hold.
func clipped(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}

// spaceName is a space as a sentence names it.
func spaceName(role event.Role) string {
	switch role {
	case event.Eden:
		return "eden"
	case event.From, event.To:
		return "the survivor space"
	case event.Old:
		return "the old generation"
	case event.Humongous:
		return "humongous regions"
	case event.Objects:
		return "the object space"
	case event.Handles:
		return "the handle space"
	case event.Metaspace:
		return "Metaspace"
	case event.Permanent:
		return "the permanent generation"
	}
	return "the " + string(role)
}

// spaceLabel is a space as a table or a bar names it.
func spaceLabel(role event.Role) string {
	if role == event.From || role == event.To {
		return "survivor"
	}
	return string(role)
}

// occupied is the spaces of a heap without the survivor space that is kept empty.
func occupied(usage event.Usage) []event.Space {
	spaces := make([]event.Space, 0, len(usage.Spaces))
	for _, space := range usage.Spaces {
		if space.Role != event.To {
			spaces = append(spaces, space)
		}
	}
	return spaces
}

// newExpression writes a request as source code would: "new byte[1024]".
func newExpression(class string, length int32) string {
	return "new " + inspect.Title(class, length)
}
