package jit_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
	"heaptest/internal/run"
	"heaptest/internal/run/runtest"
	"heaptest/internal/watch"
)

const testdata = "../../testdata/jit/"

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(testdata + path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// table is the rows of a file with tabs, without its heading.
func table(t *testing.T, path string) (rows [][]string) {
	t.Helper()
	for _, line := range strings.Split(strings.TrimSpace(read(t, path)), "\n")[1:] {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows
}

func header(source, name string) string {
	if match := regexp.MustCompile(`(?m)^//` + name + ` (.*)`).FindStringSubmatch(source); match != nil {
		return match[1]
	}
	return ""
}

func release(t *testing.T, name string) *jdk.Profile {
	t.Helper()
	for _, profile := range jdk.Releases() {
		if profile.Name == name {
			return profile
		}
	}
	t.Fatalf("no JDK %q", name)
	return nil
}

// outcome is what a program wrote to stdout, and how many collections it had.
type outcome struct {
	stdout      string
	collections int
}

func runProgram(t *testing.T, path, version, options string, adjust ...func(*run.Options)) (o outcome) {
	t.Helper()
	source := read(t, path)
	if version == "" {
		version = header(source, "JAVA")
	}
	adjust = append(adjust, func(r *run.Options) {
		r.Name, r.Stderr = filepath.Base(path), io.Discard
		r.Watchers = append(r.Watchers, func(e event.Event, _ watch.Run) error {
			if c, ok := e.(*event.Collection); ok && c.Kind != event.Remark && c.Kind != event.Cleanup {
				o.collections++
			}
			return nil
		})
	})
	stdout, result := runtest.Java(t, release(t, version), header(source, "JAVA_OPTIONS")+" "+options, source, adjust...)
	if result.Err != nil || result.Exit != 0 {
		t.Fatalf("%s: exit %d, %v", path, result.Exit, result.Err)
	}
	o.stdout = stdout
	return o
}

func TestHotCodePrintsWhatTheJVMDoes(t *testing.T) {
	recorded, _ := filepath.Glob(testdata + "hot-code/*.out")
	if len(recorded) == 0 {
		t.Fatal("no recordings")
	}
	for _, path := range recorded {
		name := "hot-code/" + strings.TrimSuffix(filepath.Base(path), ".out")
		if testing.Short() && !strings.Contains(name, "Iterator") {
			continue
		}
		if got, want := runProgram(t, name+".java", "", "").stdout, read(t, name+".out"); got != want {
			t.Errorf("%s prints\n%s\nand the JVM\n%s", name, got, want)
		}
	}
}

func TestHotCodeCollectsAsOftenAsTheJVM(t *testing.T) {
	if testing.Short() {
		t.Skip("runs for a second")
	}
	for _, c := range []struct {
		name, options string
		least, most   int
	}{{"Escape", "-Xmx32m", 0, 0}, {"Shop", "-Xms64m -Xmx64m", 12, 13}} {
		if got := runProgram(t, "hot-code/"+c.name+".java", "17", "-XX:+UseSerialGC "+c.options).collections; got < c.least || got > c.most {
			t.Errorf("%s has %d collections, and the JVM %d to %d", c.name, got, c.least, c.most)
		}
	}
}

func TestBytesOfACallColdAndHot(t *testing.T) {
	for _, row := range runtest.Some(table(t, "per-call/bytes.tsv"), 20) {
		if got, want := runProgram(t, "per-call/"+row[0]+".java", row[1], "").stdout, fmt.Sprintf("cold %s\nhot %s\n", row[2], row[3]); got != want {
			t.Errorf("%s on %s: %q, and the JVM %q", row[0], row[1], got, want)
		}
	}
}

// The engine's own optimiser is only for speed: every event, and its time, must be the same without it.
func TestTheOptimiserIsInvisible(t *testing.T) {
	cases := [][3]string{
		{"per-call/ListIterator", "8", ""}, {"per-call/ThreeReceivers", "17", "-XX:-TieredCompilation"}, {"per-call/SometimesEscapes", "25", "-Xcomp"},
		{"hot-code/Shop", "17", "-Xmx64m"}, {"hot-code/FastThrowNoTrace", "", ""}, {"hot-code/CompiledFrameDepth", "", ""},
		{"hot-code/FinalizedWhileRunning", "", ""}, {"per-call/InnerEscapes", "11", "-XX:TieredStopAtLevel=1"},
	}
	for _, c := range runtest.Some(cases, 8) {
		story := func(unoptimised bool) (lines []string) {
			o := runProgram(t, c[0]+".java", c[1], c[2], func(r *run.Options) {
				r.Unoptimised = unoptimised
				r.Watchers = append(r.Watchers, func(e event.Event, machine watch.Run) error {
					line := fmt.Sprintf("%T at %v, %d used, %d saved", e, e.When(), machine.Usage().Used, machine.Compiling().Saved)
					if compiled, ok := e.(*event.Compiled); ok {
						line += fmt.Sprint(*compiled)
					}
					lines = append(lines, line)
					return nil
				})
			})
			return append(lines, o.stdout)
		}
		with, without := story(false), story(true)
		for i := range min(len(with), len(without)) {
			if with[i] != without[i] {
				t.Errorf("%v, event %d:\nwith    %s\nwithout %s", c, i, with[i], without[i])
				break
			}
		}
	}
}

func TestBytesOfHotKernels(t *testing.T) {
	if testing.Short() {
		t.Skip("makes 30 million calls")
	}
	printed := map[[2]string]string{}
	for _, row := range table(t, "kernels/bytes.tsv") {
		key := [2]string{row[0], row[1]}
		if printed[key] == "" {
			printed[key] = "\n" + runProgram(t, "kernels/"+row[0]+".java", row[1], "").stdout
		}
		if want := "\n" + row[2] + " " + row[3] + "\n"; !strings.HasSuffix(row[3], "!") && !strings.Contains(printed[key], want) {
			t.Errorf("%s on %s: the JVM allocates %s bytes, and heaptest prints%s", row[2], row[1], row[3], printed[key])
		}
	}
}

// Every third row is run, so that each program and each JDK has its turn.
func TestOrdinaryProgramsCollectAboutAsOften(t *testing.T) {
	if testing.Short() {
		t.Skip("runs for some seconds")
	}
	for i, row := range table(t, "programs/collections.tsv") {
		if i%3 != i/3%3 || strings.HasSuffix(row[3], "!") {
			continue
		}
		least, _ := strconv.Atoi(row[2])
		most, _ := strconv.Atoi(row[3])
		got := runProgram(t, "programs/"+row[0]+".java", row[1], "-XX:+UseSerialGC -Xms32m -Xmx32m").collections
		if got < least-max(2, least/5) || got > most+max(2, most/5) {
			t.Errorf("%s on %s has %d collections, and the JVM %d to %d", row[0], row[1], got, least, most)
		}
	}
}

// Whatever the compilers bet on, and however often they lose, a program computes the same.
func TestCompilingChangesNoResult(t *testing.T) {
	watchesLocals := []string{"Captures", "Slots", "UtilReflection", "WeakMaps"}
	modes := []string{"-Xcomp", "-Xbatch -XX:CompileThresholdScaling=0.002", "-XX:-TieredCompilation -XX:CompileThreshold=20"}
	programs, _ := filepath.Glob(testdata + "../language/*.java")
	for i, path := range runtest.Some(programs, 30) {
		name := filepath.Base(path)
		if slices.Contains(watchesLocals, strings.TrimSuffix(name, ".java")) {
			continue
		}
		source, named := read(t, "../language/"+name), func(r *run.Options) { r.Name = name }
		want, _ := runtest.Java(t, jdk.V17, "-Xmx64m -XX:+UseSerialGC -Xint", source, named)
		if got, _ := runtest.Java(t, jdk.V17, "-Xmx64m -XX:+UseSerialGC "+modes[i%len(modes)], source, named); got != want {
			t.Errorf("%s with %s prints\n%s\nand with -Xint\n%s", name, modes[i%len(modes)], got, want)
		}
	}
}
