package jdk

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// contained keeps a real JVM to its working directory, and off the attach socket.
var contained = []string{"-XX:MaxRAM=8g", "-XX:+PerfDisableSharedMem", "-XX:+DisableAttachMechanism"}

var unlocked = slices.Concat(contained, []string{"-XX:+UnlockDiagnosticVMOptions", "-XX:+UnlockExperimentalVMOptions"})

// untried are the flags that are never given to a real JVM: they open a port, wait, run a command, raise its priority,
// write outside its directory, undo contained or unlocked, or end it before the program.
var untried = regexp.MustCompile(`^(ManagementServer|StartAttachListener|PauseAt|ShowMessageBox|OnError|OnOutOf|TransmitError|UseOSErrorReporting|` +
	`DumpSharedSpaces|AutoCreateShared|DynamicDump|RecordDynamic|DumpPerfMap|FlightRecorder|EnableTracing|UseSHM|LogCompilation|UseOprofile|AOTRecord|` +
	`ThreadPriorityPolicy|UseCritical|PerfDisableSharedMem|DisableAttach|Unlock|IgnoreUnrecognized|PrintFlags|PrintSharedArchiveAndExit|JVMCIPrintProperties)`)

// ofHost is what a JVM says of the machine that it happens to run on, or what the log says and not the launcher.
var ofHost = regexp.MustCompile(`(?m)^.*(this CPU|this platform|Core dumps have|requires SSE|MaxVectorSize must|AVX3Threshold must be a|Consider (setting|enabling)).*\n`)

// sameLines lets the lines of a stream come in another order, as the JVM writes some through a buffer.
func sameLines(a, b outcome) bool {
	lines := func(text string) []string {
		return slices.Sorted(strings.Lines(ofHost.ReplaceAllString(text, "")))
	}
	return a.exit == b.exit && slices.Equal(lines(a.stdout), lines(b.stdout)) && slices.Equal(lines(a.stderr), lines(b.stderr))
}

// realFlag is a flag, with the value that a real JVM ends up with.
type realFlag struct {
	declaration
	final string
}

// realFlags lists those that are tried. Strings are not, as most name files.
func realFlags(v *Profile, java launcher) (flags []realFlag) {
	row := regexp.MustCompile(`(?m)^ *\w+ (\w+) +:?= (\S+?) *\{`)
	for _, r := range row.FindAllStringSubmatch(java(append(slices.Clone(unlocked), "-XX:+PrintFlagsFinal")...).stdout, -1) {
		if d, ok := v.declared(r[1]); ok && !d.isString() && !untried.MatchString(d.name) {
			flags = append(flags, realFlag{d, r[2]})
		}
	}
	return flags
}

// collectorOption selects the collector that reads a flag, or is empty for the JDK's default.
func (f realFlag) collectorOption(v *Profile) string {
	for _, owner := range [][2]string{
		{`^(G1|StringDedup)|g1$`, "UseG1GC"}, {`^(CMS|ParGC|FLS)|cms$`, "UseConcMarkSweepGC"}, {`parallel$`, "UseParallelGC"},
		{`^Z[A-Z]`, "UseZGC"}, {`^Shenandoah`, "UseShenandoahGC"}, {`^Epsilon`, "UseEpsilonGC"},
	} {
		if owns, _ := regexp.MatchString(owner[0], f.name+" "+string(f.effect)); owns && v.hasFlag(owner[1]) {
			return "-XX:+" + owner[1]
		}
	}
	return ""
}

func (f realFlag) flipped() string {
	return f.spell(flagOption{value: strconv.FormatBool(f.final != "true")})
}

// values is the options that give a flag its usual value, the ends of its range, and what lies just outside. An
// end that is only that of the type, or that is a number of threads, is left out: the host could not stand it.
func (f realFlag) values(v *Profile) map[string]string {
	options := map[string]string{"usual": f.spell(flagOption{value: f.final})}
	if f.isBool() {
		options["flipped"] = f.flipped()
		return options
	}
	low, high := f.low, f.high
	for line := range strings.Lines(v.ownFile("intervals.txt")) {
		if fields := strings.Fields(line); fields[1] == f.name {
			low, high = fields[2], strings.TrimPrefix(fields[3], "-")
		}
	}
	add := func(which, bound string, step int64) {
		value := fmt.Sprintf("%f", number(bound)+float64(step))
		if n, ok := new(big.Int).SetString(bound, 10); ok && f.typ != "double" {
			value = n.Add(n, big.NewInt(step)).String()
		}
		if bound != "" && math.Abs(number(bound)) < 1<<27 && (which != "high" || !strings.Contains(f.name, "Threads")) {
			options[which] = f.spell(flagOption{value: value})
		}
	}
	add("low", low, 0)
	add("high", high, 0)
	add("above", high, 1)
	if low != "0" || strings.HasPrefix(f.typ, "int") { // a negative number for a type without them is tried apart
		add("below", low, -1)
	}
	return options
}

// unmatched is the options, each with its reason, at which a real JVM does what we do not follow.
func unmatched(t *testing.T) *regexp.Regexp {
	var patterns []string
	for _, row := range readTable(t, "../../testdata/launcher/unmatched.tsv") {
		patterns = append(patterns, row[0])
	}
	return regexp.MustCompile(`^-XX:(` + strings.Join(patterns, "|") + `)$`)
}

// trial puts options to a real JVM, many in one launch where we expect each to be taken.
type trial struct {
	t       *testing.T
	v       *Profile
	java    launcher
	batches map[[3]string][]string // by collector, kind of value, and whether they print
}

func (tr *trial) launch(collector string, options []string) []string {
	return slices.Concat(unlocked, strings.Fields(collector), options)
}

// agrees halves a batch until it has found each option that differs on its own.
func (tr *trial) agrees(collector string, options []string, prints bool) {
	got, err := simulate(tr.v, tr.launch(collector, options))
	var want outcome
	if alone := len(options) == 1; alone || err == nil && got.exit == 0 {
		want = tr.java(tr.launch(collector, options)...)
		if sameLines(got, want) || prints && got.exit == 0 && want.exit == 0 {
			return
		}
		if alone {
			tr.t.Errorf("%s %s\nwant %.600q\ngot  %.600q", collector, options[0], fmt.Sprint(want), fmt.Sprint(got))
			return
		}
	}
	tr.agrees(collector, options[:len(options)/2], prints)
	tr.agrees(collector, options[len(options)/2:], prints)
}

func TestEveryFlagOnRealJDKs(t *testing.T) {
	const batch = 64
	excused := unmatched(t)
	onRealJDKs(t, func(t *testing.T, v *Profile, java launcher) {
		t.Parallel()
		tr := &trial{t, v, java, map[[3]string][]string{}}
		flags, counts := realFlags(v, java), map[string]int{}
		for _, f := range flags {
			collector := f.collectorOption(v)
			plain, _ := simulate(v, tr.launch(collector, nil))
			for which, option := range f.values(v) {
				got, err := simulate(v, tr.launch(collector, []string{option}))
				prints := f.effect == printsOutput || ofLogs.MatchString(f.name)
				key := [3]string{collector, which, strconv.FormatBool(prints)}
				switch {
				case errors.As(err, new(*NotSimulated)):
					counts["not simulated"]++
				case excused.MatchString(option):
					counts["unmatched"]++
				case got.exit != 0 || got.stdout != plain.stdout:
					counts["compared"]++
					tr.agrees(collector, []string{option}, prints)
				default:
					counts["compared"]++
					tr.batches[key] = append(tr.batches[key], option)
				}
			}
		}
		for _, key := range slices.SortedFunc(maps.Keys(tr.batches), func(a, b [3]string) int { return slices.Compare(a[:], b[:]) }) {
			for options := range slices.Chunk(tr.batches[key], batch) {
				tr.agrees(key[0], options, key[2] == "true")
			}
		}
		t.Logf("%d flags: %v", len(flags), counts)
		if len(flags) < 700 {
			t.Errorf("read only %d flags", len(flags))
		}
	})
}
