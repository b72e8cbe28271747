package classlib_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/jdk"
	"heaptest/internal/run"
	"heaptest/internal/run/runtest"
	"heaptest/internal/vm/traces"
	"heaptest/internal/watch"
)

// The same calls throw, call back and wait on real JDKs and in heaptest. testdata/frames/README.md describes the cases.

var learn = flag.Bool("learn", false, "rewrite internal/jdk/data/*/frames.txt from the recordings in testdata/frames")

const framesData = "testdata/frames"

type frameCase struct{ kind, code string }

// names are those of the traces that a case gives.
func (c frameCase) names() []string {
	if c.kind == "waits" {
		return []string{c.code, c.code + " // interrupted"}
	}
	return []string{c.code}
}

// alternatives expands each "{a,b}" in a text. "\," is a comma, and braces that hold no other are Java's.
func alternatives(text string) (all []string) {
	var open []int
	commas := map[int][]int{}
	for i, c := range text {
		switch {
		case c == '{':
			open = append(open, i)
		case c == ',' && len(open) > 0 && text[i-1] != '\\':
			commas[open[len(open)-1]] = append(commas[open[len(open)-1]], i)
		case c == '}':
			start := open[len(open)-1]
			open = open[:len(open)-1]
			if len(commas[start]) == 0 || text[start+1] == ' ' {
				continue
			}
			from := start
			for _, to := range append(commas[start], i) {
				all = append(all, alternatives(text[:start]+text[from+1:to]+text[i+1:])...)
				from = to
			}
			return all
		}
	}
	return []string{strings.ReplaceAll(text, `\,`, ",")}
}

func frameCases(t *testing.T, feature int) (cases []frameCase) {
	files, _ := filepath.Glob(filepath.Join(framesData, "*.cases"))
	for _, file := range files {
		for _, row := range rows(t, file, " | ", 2) {
			for _, code := range alternatives(row[1]) {
				if covers(row[0], feature) {
					cases = append(cases, frameCase{strings.TrimSuffix(filepath.Base(file), ".cases"), code})
				}
			}
		}
	}
	return cases
}

// launches groups the cases by the JVM that runs them. One gives only its first few OutOfMemoryErrors a trace.
func launches(cases []frameCase) (groups [][]frameCase) {
	memory := slices.DeleteFunc(slices.Clone(cases), func(c frameCase) bool { return c.kind != "memory" })
	others := slices.DeleteFunc(slices.Clone(cases), func(c frameCase) bool { return c.kind == "memory" })
	return slices.AppendSeq([][]frameCase{others}, slices.Chunk(memory, 2))
}

func framesOptions(group []frameCase) string {
	if group[0].kind == "memory" {
		return "-Xint -Xmx4m -XX:+UseSerialGC -XX:-UseTLAB"
	}
	return "-Xint -Xmx32m -XX:+UseSerialGC"
}

func framesSource(t *testing.T, feature int, cases []frameCase) string {
	var methods, calls strings.Builder
	for i, c := range cases {
		fmt.Fprintf(&methods, "static void case%d() throws Throwable { %s; } ", i+1, c.code)
		fmt.Fprintf(&calls, "case %d: case%[1]d(); break; ", i+1)
	}
	imports := "import java.util.function.*; import java.util.stream.*;"
	if covers("7", feature) {
		imports = ""
	}
	return strings.NewReplacer("/*methods*/", methods.String(), "/*calls*/", calls.String(), "/*imports*/", imports).
		Replace(read(t, filepath.Join(framesData, "Frames.java")))
}

// framesArguments runs a group among the cases of a source.
func framesArguments(group, cases []frameCase) (args []string) {
	for _, c := range group {
		number := slices.Index(cases, c) + 1
		if c.kind == "waits" {
			number = -number
		}
		args = append(args, strconv.Itoa(number))
	}
	return args
}

// readTraces names the lines that a group printed.
func readTraces(t *testing.T, group []frameCase, printed string, into map[string]string) {
	lines := strings.Split(printed, "\n")
	for _, c := range group {
		for _, name := range c.names() {
			if len(lines) < 2 {
				t.Fatalf("the run ended before %s:\n%s", name, printed[max(0, len(printed)-1000):])
			}
			into[name], lines = traces.Abbreviate(strings.Fields(lines[0])), lines[1:]
		}
	}
}

// subjectOf is the trace of what Frames.report has been given.
func subjectOf(machine watch.Run) watch.Trace {
	frames, _ := machine.Current().Frames(1)
	subject := heap.Ref(frames[0].Slots[0].Value)
	if subject == 0 {
		return watch.Trace{}
	}
	for _, thread := range machine.Threads() {
		if thread.Object() == subject {
			return thread.OwnTrace()
		}
	}
	return machine.Thrown(subject)
}

// ownTrace is a trace of heaptest's, and the program whose methods it names.
type ownTrace struct {
	watch.Trace
	program bytecode.Program
}

func framesSimulated(t *testing.T, profile *jdk.Profile, feature int, cases []frameCase) (printed map[string]string, own []ownTrace) {
	printed = map[string]string{}
	for _, group := range launches(cases) {
		source := framesSource(t, feature, group)
		output, result := runtest.Java(t, profile, framesOptions(group), source, func(o *run.Options) {
			o.Name, o.Args = "Frames.java", framesArguments(group, group)
			o.WatchLine = strings.Count(source[:strings.Index(source, "the test looks")], "\n") + 1
			program, err := run.Compile(*o)
			if err != nil {
				t.Fatal(err)
			}
			o.Compiled = program
			o.Watchers = append(o.Watchers, func(e event.Event, machine watch.Run) error {
				if _, reached := e.(*event.LineReached); reached {
					own = append(own, ownTrace{subjectOf(machine), program})
				}
				return nil
			})
		})
		if result.Err != nil {
			t.Error(result.Err)
		}
		readTraces(t, group, output, printed)
	}
	return printed, own
}

// recordedFrames is a JDK's traces by their names, and the lines that give its descriptors.
func recordedFrames(t *testing.T, feature int) (found map[string]string, descriptors string) {
	found = map[string]string{}
	for line := range strings.Lines(read(t, filepath.Join(framesData, fmt.Sprint(feature, ".tsv")))) {
		if name, frames, ok := strings.Cut(strings.TrimSuffix(line, "\n"), "\t"); ok {
			found[name] = frames
		} else if line[0] == '=' {
			descriptors += line
		}
	}
	return found, descriptors
}

func learnFrames(t *testing.T, profile *jdk.Profile, cases []frameCase, own []ownTrace, theirs map[string]string, descriptors string) {
	var names []string
	for _, c := range slices.Concat(launches(cases)...) {
		names = append(names, c.names()...)
	}
	table := traces.Open("", nil)
	example := func(i int) traces.Example {
		return traces.Example{Program: own[i].program, Ours: own[i].Trace, Theirs: traces.Expand(theirs[names[i]])}
	}
	for i := range own {
		if err := table.Learn(example(i)); err != nil {
			t.Errorf("%s: %v", names[i], err)
		}
	}
	for i := range own {
		table.Correct(example(i))
	}
	text := "# Derived by TestFrames -learn in internal/classlib. Package traces describes the lines.\n" + table.Steps() + descriptors
	if err := os.WriteFile(filepath.Join("../jdk/data", profile.Name, "frames.txt"), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestFrames(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	for _, profile := range jdk.Releases() {
		feature, _ := strconv.Atoi(profile.Name)
		if !slices.Contains(auditedJDKs, feature) {
			continue
		}
		t.Run(profile.Name, func(t *testing.T) {
			t.Parallel()
			cases := frameCases(t, feature)
			theirs, descriptors := recordedFrames(t, feature)
			ours, own := framesSimulated(t, profile, feature, cases)
			if *learn {
				learnFrames(t, profile, cases, own, theirs, descriptors)
				return
			}
			known := map[string]bool{}
			for _, row := range rows(t, filepath.Join(framesData, "differences.tsv"), "\t", 3) {
				known[row[1]] = known[row[1]] || covers(row[0], feature)
			}
			agreed := 0
			for _, name := range slices.Sorted(maps.Keys(ours)) {
				switch same := ours[name] == theirs[name]; {
				case same && known[name]:
					t.Errorf("%s\tis listed in differences.tsv, but does not differ", name)
				case same:
					agreed++
				case !known[name]:
					t.Errorf("%s\nthe JDK: %s\nours:    %s", name, theirs[name], ours[name])
				}
			}
			t.Logf("%d of %d traces agree", agreed, len(ours))
		})
	}
}
