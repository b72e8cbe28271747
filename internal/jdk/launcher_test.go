package jdk

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

// outcome is what a JVM prints for testdata/launcher/Totals.java, and its exit code.
type outcome struct {
	exit           int
	stdout, stderr string
}

func simulate(v Version, options []string) (outcome, error) {
	var o outcome
	var refusal *Refusal
	var printed []Message
	switch c, err := Configure(v, options); {
	case errors.As(err, &refusal):
		o.exit, printed = 1, refusal.Output
	case err != nil:
		return o, err
	default:
		printed = append(c.Startup, Message{Text: fmt.Sprintln(c.TotalMemory(), c.MaxMemory(c.TotalMemory()))})
	}
	for _, m := range printed {
		if m.Stream == Stdout {
			o.stdout += m.Text
		} else {
			o.stderr += m.Text
		}
	}
	return o, nil
}

func TestRecordedLaunches(t *testing.T) {
	table, err := os.ReadFile("../../testdata/launcher/cases.tsv")
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(string(table)), "\n")[1:]
	if len(rows) != 308 {
		t.Fatalf("%d cases, want 308", len(rows))
	}
	for _, row := range rows {
		f := strings.Split(row, "\t")
		v, _ := ParseVersion(f[0])
		got, err := simulate(v, strings.Fields(f[1]))
		if err != nil || fmt.Sprint(got.exit) != f[2] || !slices.Contains(strings.Split(got.stdout+got.stderr, "\n"), f[3]) {
			t.Errorf("--jdk %s %s\nwant exit %s and %q\ngot  %+v, %v", f[0], f[1], f[2], f[3], got, err)
		}
	}
}
