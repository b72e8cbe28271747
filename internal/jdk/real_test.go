package jdk

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/agnivade/levenshtein"
)

var (
	launches   = flag.Int("launches", 10, "random sets of options to try on each real JDK")
	launchSeed = flag.Uint64("launch-seed", 1, "seed of those sets")
	record     = flag.Bool("record", false, "rewrite transcripts.tsv from the real JDKs")
)

// launcher runs Totals on a real JDK, unless the last option is another class.
type launcher = func(options ...string) outcome

// onRealJDKs runs a test for each JDK that the environment names, with Totals.java compiled.
func onRealJDKs(t *testing.T, test func(t *testing.T, v *Profile, java launcher)) {
	uptime := regexp.MustCompile(`\[\d+\.\d+s *]`)
	for _, v := range []*Profile{V7, V8, V11, V17, V21, V25} {
		t.Run(v.String(), func(t *testing.T) {
			variable := "JDK" + v.String() + "_HOME"
			home := os.Getenv(variable)
			if home == "" || testing.Short() {
				t.Skip("needs " + variable + ", and no -short")
			}
			dir := t.TempDir()
			compile(t, home, dir)
			test(t, v, func(options ...string) outcome {
				var stdout, stderr bytes.Buffer
				ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
				defer cancel()
				cmd := exec.CommandContext(ctx, filepath.Join(home, "bin", "java"), append(options, "Totals")...)
				cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &stdout, &stderr
				if err := cmd.Run(); cmd.ProcessState == nil {
					t.Fatal(err)
				}
				return outcome{cmd.ProcessState.ExitCode(), uptime.ReplaceAllString(stdout.String(), "[0.000s]"), stderr.String()}
			})
		})
	}
}

func compile(t *testing.T, home, dir string) {
	const probes = "../../testdata/launcher/"
	if out, err := exec.Command(filepath.Join(home, "bin", "javac"), "-d", dir, probes+"Totals.java", probes+"Effects.java").CombinedOutput(); err != nil {
		t.Fatalf("javac: %v\n%s", err, out)
	}
}

// randomOptions mixes sizes and ratios freely, so that some sets are in conflict.
func randomOptions(r *rand.Rand, v *Profile) []string {
	options := []string{"-XX:MaxRAM=8g"}
	sometimes := func(percent int, format string, args ...any) {
		if r.IntN(100) < percent {
			options = append(options, strings.Fields(fmt.Sprintf(format, args...))...)
		}
	}
	collectors := []string{"", "-XX:+UseSerialGC", "-XX:+UseParallelGC", "-XX:+UseG1GC"}
	if v.hasFlag("UseConcMarkSweepGC") {
		collectors = append(collectors, "-XX:+UseConcMarkSweepGC", "-XX:-UseParallelOldGC")
	}
	if v.hasFlag("UseParNewGC") {
		collectors = append(collectors, "-XX:+UseParNewGC")
	}
	sometimes(100, "%s", collectors[r.IntN(len(collectors))])
	heap := (10 + r.IntN([]int{30, 200, 5000}[r.IntN(3)])) * 1024
	size := func(low, high int) string { // percentages of the heap
		k := heap * (low + r.IntN(high-low)) / 100
		if r.IntN(4) == 0 {
			return fmt.Sprint(k, "k")
		}
		return fmt.Sprint(k/1024+1, "m")
	}
	sometimes(90, "-Xmx%dk", heap)
	if r.IntN(3) == 0 {
		sometimes(100, "-Xms%dk", heap)
	} else {
		sometimes(60, "-Xms%s", size(60, 103))
	}
	sometimes(30, "-Xmn%s", size(25, 110))
	sometimes(10, "-XX:NewSize=%s", size(25, 60))
	sometimes(10, "-XX:MaxNewSize=%s", size(25, 80))
	sometimes(5, "-XX:OldSize=%s", size(20, 70))
	sometimes(25, "-XX:NewRatio=%d", 1+r.IntN(4))
	sometimes(30, "-XX:SurvivorRatio=%d", 2+r.IntN(15))
	sometimes(10, "-XX:-UseAdaptiveSizePolicy")
	sometimes(5, "-XX:InitialSurvivorRatio=%d", 4+r.IntN(12))
	sometimes(5, "-XX:MaxTenuringThreshold=%d", r.IntN(16))
	sometimes(5, "-XX:ParallelGCThreads=%d", 1+r.IntN(4))
	sometimes(5, "-XX:-UseCompressedOops")
	if heap > 100*1024 {
		sometimes(10, "-XX:G1HeapRegionSize=%dm", 1+r.IntN(9))
	}
	return options
}

func TestRandomLaunchesOnRealJDKs(t *testing.T) {
	onRealJDKs(t, func(t *testing.T, v *Profile, java launcher) {
		r := rand.New(rand.NewPCG(*launchSeed, uint64(v.Feature)))
		for range *launches {
			options := randomOptions(r, v)
			want := java(options...)
			if got, err := simulate(v, options); got != want || err != nil {
				t.Errorf("%s\nwant %+v\ngot  %+v, %v", strings.Join(options, " "), want, got, err)
			}
		}
	})
}

// TestPrintedFlagsOnRealJDKs checks every simulated flag's final value, and the wording of both listings.
func TestPrintedFlagsOnRealJDKs(t *testing.T) {
	onRealJDKs(t, func(t *testing.T, v *Profile, java launcher) {
		r := rand.New(rand.NewPCG(*launchSeed+1, uint64(v.Feature)))
		for range *launches {
			options := append(randomOptions(r, v), "-XX:+PrintCommandLineFlags", "-XX:+PrintFlagsFinal")
			got, _ := simulate(v, options)
			want := strings.Split(java(options...).stdout, "\n")
			for line := range strings.SplitSeq(got.stdout, "\n") {
				if !slices.Contains(want, line) && !strings.HasPrefix(line, "[0.000s]") {
					t.Errorf("%s\nthe JVM does not print\n%s\n%s", strings.Join(options, " "), line, closestLine(want, line))
				}
			}
		}
	})
}

func closestLine(lines []string, line string) string {
	distance := func(other string) int {
		return levenshtein.ComputeDistance(line[:min(len(line), 50)], other[:min(len(other), 50)])
	}
	return slices.MinFunc(lines, func(a, b string) int {
		return distance(a) - distance(b)
	})
}

func TestCatalogOnRealJDKs(t *testing.T) {
	row := regexp.MustCompile(`(?m)^ *(\w+) (\w+) +:?= .*?\{(.*?)}`)
	onRealJDKs(t, func(t *testing.T, v *Profile, java launcher) {
		rows := row.FindAllStringSubmatch(java("-XX:+UnlockDiagnosticVMOptions", "-XX:+UnlockExperimentalVMOptions", "-XX:+PrintFlagsFinal").stdout, -1)
		if len(rows) < 700 {
			t.Fatalf("read only %d flags", len(rows))
		}
		for _, r := range rows {
			d, ok := v.declared(r[2])
			if vendors := strings.HasPrefix(r[2], "Az"); !vendors && (!ok || d.typ != r[1] || !strings.Contains(r[3], d.lock())) {
				t.Errorf("the JVM has %s, the catalog %+v", r[0], d)
			}
		}
	})
}

func TestRecordTranscripts(t *testing.T) {
	if !*record {
		t.Skip("only with -record")
	}
	rows := readTable(t, transcripts)
	onRealJDKs(t, func(_ *testing.T, v *Profile, java launcher) {
		for _, row := range rows {
			if row[0] == v.String() {
				o := java(onSimulatedHost(row[1])...)
				row[2], row[3], row[4] = fmt.Sprint(o.exit), strconv.Quote(o.stdout), strconv.Quote(o.stderr)
			}
		}
	})
	text := "jdk\toptions\texit\tstdout\tstderr\n"
	for _, row := range rows {
		text += strings.Join(row, "\t") + "\n"
	}
	if err := os.WriteFile(transcripts, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}
