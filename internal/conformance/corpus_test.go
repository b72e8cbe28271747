package conformance

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"heaptest/internal/run/runtest"
)

const (
	corpus       = testdata + "/conformance"
	recordedRuns = 5
)

// testCase is a command with the distinct runs that a real JVM made of it.
type testCase struct {
	command
	name, group string
	recorded    []outcome
}

func (c testCase) recordingFile() string { return filepath.Join(corpus, "recordings", c.name+".txt") }

func loadCases(t *testing.T) []testCase {
	var cases []testCase
	var rows [][]string
	files, _ := filepath.Glob(filepath.Join(corpus, "cases*.tsv"))
	for _, file := range files {
		rows = append(rows, table(t, file)...)
	}
	for _, row := range rows {
		c := testCase{name: row[0], group: row[1],
			command: command{jdk: row[2], flags: words(row[3]), program: filepath.Join(corpus, "programs", row[4]), args: words(row[5])}}
		if !*recording {
			c.recorded = parseRuns(t, read(t, c.recordingFile()))
		}
		cases = append(cases, c)
	}
	return cases
}

func parseRuns(t *testing.T, text string) []outcome {
	var runs []outcome
	for _, part := range strings.Split(text, "=== exit ")[1:] {
		var run outcome
		if _, err := fmt.Sscan(part, &run.exit); err != nil {
			t.Fatal(err)
		}
		_, part, _ = strings.Cut(part, "\n")
		run.stdout, run.stderr, _ = strings.Cut(part, "=== stderr\n")
		runs = append(runs, run)
	}
	return runs
}

// record keeps the runs that differ once they are masked, the most frequent first.
func record(t *testing.T, c testCase) {
	java := compileForReal(t, c.command)
	alike := map[string][]outcome{}
	for range recordedRuns {
		run := java()
		key := fmt.Sprint(run.exit, run.exception(), mask(run.stdout))
		alike[key] = append(alike[key], run)
	}
	var text strings.Builder
	for _, runs := range slices.SortedFunc(maps.Values(alike), func(a, b []outcome) int { return len(b) - len(a) }) {
		fmt.Fprintf(&text, "=== exit %d (%d of %d runs)\n%s=== stderr\n%s", runs[0].exit, len(runs), recordedRuns, runs[0].stdout, runs[0].stderr)
	}
	write(t, c.recordingFile(), text.String())
}

// knownEvents is the shapes of log line that each JDK and group printed anywhere.
func knownEvents(cases []testCase) map[string]bool {
	known := map[string]bool{}
	for _, c := range cases {
		for _, run := range c.recorded {
			for _, line := range mask(run.stdout) {
				known[c.jdk+c.group+eventOf(line)] = true
			}
		}
	}
	return known
}

// knownDifferences is the reason for each case that is listed as differing.
func knownDifferences(t *testing.T, cases []testCase) map[string]string {
	reasons := map[string]string{}
	files, _ := filepath.Glob(filepath.Join(corpus, "differences/*.tsv"))
	for _, file := range files {
		for _, row := range table(t, file) {
			if len(row) != 2 || !slices.ContainsFunc(cases, func(c testCase) bool { return c.name == row[0] }) {
				t.Fatalf("%s: %q is not a case, a tab and a reason", file, row)
			}
			reasons[row[0]] = row[1]
		}
	}
	return reasons
}

func TestCorpus(t *testing.T) {
	cases := loadCases(t)
	known, differences := knownEvents(cases), knownDifferences(t, cases)
	for _, c := range runtest.Some(cases, 80) {
		t.Run(c.name, func(t *testing.T) {
			if *recording {
				record(t, c)
				return
			}
			if *judgingReal {
				if problem := judge(c, compileForReal(t, c.command)(), known); problem != nil {
					t.Error(problem)
				}
				return
			}
			t.Parallel()
			problem := judge(c, simulate(t, c.command), known)
			switch reason, listed := differences[c.name]; {
			case problem != nil && !listed:
				t.Error(problem)
			case problem == nil && listed:
				t.Errorf("passes, so take it out of differences/%s.tsv", c.group)
			case listed:
				t.Logf("known to differ: %s\n%v", reason, problem)
			}
		})
	}
}

// The judge must accept what the real JVM printed, and notice when it is changed.
func TestJudge(t *testing.T) {
	if *recording || testing.Short() {
		t.Skip("slow, and has nothing to record")
	}
	cases := loadCases(t)
	known := knownEvents(cases)
	for _, c := range cases {
		run := c.recorded[0]
		if problem := judge(c, run, known); problem != nil {
			t.Errorf("%s: the real run fails: %v", c.name, problem)
		}
		if steersByClock(c.group) {
			checkCyclesJudge(t, c)
			continue
		}
		if judge(c, outcome{run.exit, run.stdout + "[GC of no known shape]\n", run.stderr}, known) == nil {
			t.Errorf("%s: passes with a line added", c.name)
		}
		if larger := strings.ReplaceAll(run.stdout, "K->", "K->99"); larger != run.stdout && strings.Contains(run.stdout, "K(") && !strings.Contains(run.stdout, "[gc") && c.group != "g1" &&
			judge(c, outcome{run.exit, larger, run.stderr}, known) == nil {
			t.Errorf("%s: passes with far more left after each collection", c.name)
		}
	}
}
