package java_test

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"runtime/pprof"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
	"heaptest/internal/run"
	"heaptest/internal/run/runtest"
	"heaptest/internal/watch"
)

var thorough = flag.Bool("thorough", false, "compare machine code with the interpreter on every JVM, for every program")

// Between them, these have every kind of linked code and every barrier.
var engineMachines = []machine{
	{version: jdk.V17, options: "-XX:+UseSerialGC -Xint"},
	{version: jdk.V17, options: "-XX:+UseG1GC -XX:InitiatingHeapOccupancyPercent=0 -Xbatch -XX:CompileThresholdScaling=0.002"},
	{version: jdk.V17, options: "-XX:+UseParallelGC -XX:-TieredCompilation -XX:CompileThreshold=20"},
	{version: jdk.V17, options: "-XX:+UseSerialGC -Xcomp"},
	{version: jdk.V17, options: "-XX:+UseSerialGC -Xint", stress: true},
}

// story is all that a run shows: its events with their times and the bytes in use, its output and its end.
func (m machine) story(t *testing.T, name, source string, budget int64, adjust func(*run.Options)) string {
	var story strings.Builder
	output, result := runtest.Java(t, m.version, m.options+" "+smallHeap, source, adjust, func(o *run.Options) {
		o.Name, o.Stress, o.Budget = name+".java", m.stress, budget
		o.Watchers = append(o.Watchers, func(e event.Event, vm watch.Run) error {
			fmt.Fprintf(&story, "%T at %d, %d used, %d saved\n", e, e.When(), vm.Usage().Used, vm.Compiling().Saved)
			return nil
		})
	})
	if result.Err != nil && !errors.Is(result.Err, run.ErrBudget) {
		t.Errorf("%v\n%s", result.Err, output)
	}
	return fmt.Sprint(story.String(), output, "\n", result.Exit, result.Err)
}

func compareEngines(t *testing.T, name, source string, budget int64, eager bool, machines ...machine) {
	for _, m := range machines {
		t.Run(name+" on "+m.String(), func(t *testing.T) {
			t.Parallel()
			want := m.story(t, name, source, budget, func(o *run.Options) { o.Interpreted = true })
			compareLines(t, m.story(t, name, source, budget, func(o *run.Options) { o.Eager = eager }), want)
		})
	}
}

// inTurn is one of the machines, or with -thorough all.
func inTurn(machines []machine, i int) []machine {
	if *thorough {
		return machines
	}
	return machines[i%len(machines):][:1]
}

// Machine code is only for speed. Here every method has it from its first instruction.
func TestMachineCodeIsInvisible(t *testing.T) {
	if testing.Short() {
		t.Skip("runs the language suite twice")
	}
	for i, s := range samples(t) {
		compareEngines(t, s.name, read(t, s.path), 1_000_000*int64(programCount(2)), true, inTurn(engineMachines, i)...)
	}
}

func programCount(usual int) int {
	switch {
	case *thorough:
		return 20 * usual
	case testing.Short():
		return 0
	}
	return usual
}

func TestMachineCodeOfGeneratedPrograms(t *testing.T) {
	for i := range programCount(6) {
		// Machine code leaves an instruction to the interpreter until that has run once.
		name := fmt.Sprint("Generated", i)
		source := strings.Replace(generate(name, *firstSeed+uint64(i), 8), "main(String[] args) {",
			"main(String[] args) { for (int i = 0; i < 25; i++) round(); } static void round() {", 1)
		compareEngines(t, name, source, 50_000_000, true, engineMachines[i%4])
	}
}

// Programs that run long enough to be compiled in the usual way, and to change tiers. The budget ends them, at the same step.
func TestMachineCodeOfHotPrograms(t *testing.T) {
	if testing.Short() {
		t.Skip("runs for some seconds")
	}
	machines := []machine{
		{version: jdk.V17, options: "-XX:+UseSerialGC"}, {version: jdk.V21, options: "-XX:InitiatingHeapOccupancyPercent=0"},
		{version: jdk.V8}, {version: jdk.V17, options: "-Xint"}, {version: jdk.V25, options: "-XX:+UseShenandoahGC"},
	}
	hot, _ := filepath.Glob("../../testdata/jit/[hp]*/*.java")
	timed, _ := filepath.Glob("../../bench/[ht]*/*.java")
	for i, path := range append(hot, timed...) {
		compareEngines(t, strings.TrimSuffix(filepath.Base(path), ".java"), read(t, path), 1_500_000, i%3 == 0, inTurn(machines, i)...)
	}
}

// Go's runtime interrupts machine code with signals, to profile it and to stop it for a collection.
func TestMachineCodeBesideGosRuntime(t *testing.T) {
	if testing.Short() {
		t.Skip("runs for a while")
	}
	if pprof.StartCPUProfile(io.Discard) == nil { // else a profile is being taken already
		defer pprof.StopCPUProfile()
	}
	source := runtest.Main("static long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }", "System.out.print(fib(35));")
	var runs sync.WaitGroup
	var finished atomic.Int32
	for range 4 {
		runs.Go(func() {
			defer finished.Add(1)
			if output, result := runtest.Java(t, jdk.V17, "", source); output != "9227465" {
				t.Errorf("printed %q: %v", output, result.Err)
			}
		})
	}
	for finished.Load() < 4 {
		runtime.GC()
	}
	runs.Wait()
}

// A run that ends while code is being compiled on another processor leaves no goroutine, or the bubble would find it blocked.
func TestMachineCodeLeavesNoCompiler(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	source := runtest.Main("", "Map<String, Integer> seen = new TreeMap<>(); for (int i = 0; ; i++) seen.merge(\"k\" + i % 999, 1, Integer::sum);")
	for budget := int64(100_000); budget < 2_000_000; budget *= 2 {
		synctest.Test(t, func(t *testing.T) {
			if _, result := runtest.Java(t, jdk.V17, "", source, func(o *run.Options) { o.Budget = budget }); !errors.Is(result.Err, run.ErrBudget) {
				t.Errorf("ended with %v", result.Err)
			}
		})
	}
}

// The interpreter runs the natives themselves. The budget ends the program, so each shortcut must count its native's steps too.
func TestMachineCodeShortcutsMatchTheirNatives(t *testing.T) {
	machines := []machine{
		{version: jdk.V17, options: "-XX:+UseSerialGC -Xint"}, {version: jdk.V8, options: "-XX:CompileThreshold=50 -XX:-TieredCompilation"},
		{version: jdk.V17, options: "-XX:InitiatingHeapOccupancyPercent=0 -Xbatch -XX:CompileThresholdScaling=0.01"},
		{version: jdk.V25, options: "-XX:+UseCompactObjectHeaders -XX:ObjectAlignmentInBytes=32"},
	}
	for i := range max(programCount(4), 2) {
		m := machines[i%len(machines)]
		m.options += fmt.Sprint(" -Dseed=", *firstSeed+uint64(i))
		compareEngines(t, "Main", read(t, "testdata/shortcuts.java"), 12_000_000, true, m)
	}
}

// A routine that trusted itself a little too far would round wrongly about once in some thousands.
func TestMachineCodeRoundsFunctionsAsTheirNatives(t *testing.T) {
	members := `static final double[] odd = {0, -0.0, 1, -1, 1e-300, Double.MIN_VALUE, Double.MIN_NORMAL, Double.MAX_VALUE, 1 / 0.0, Double.NaN, 699.9, -699.9, -745, 16383.9};
		static long exp, log, sin, cos;
		static long mix(long sum, double x) { return sum * 31 + Double.doubleToLongBits(x); }
		static void all(double x) {
			exp = mix(exp, Math.exp(x)); log = mix(log, Math.log(x)); sin = mix(sin, Math.sin(x)); cos = mix(cos, Math.cos(x));
		}`
	body := fmt.Sprintf(`Random random = new Random(%d);
		for (int i = 0; i < %d; i++) {
			double x = random.nextDouble() * 2 - 1;
			all(x); all(Math.scalb(x, random.nextInt(40) - 24)); all(1 + Math.scalb(x, -random.nextInt(30)));
			all(random.nextInt(2000) * Math.PI / 256 + x / 1e6); all(x * 800);
			log = mix(log, Math.log(Double.longBitsToDouble(random.nextLong())));
		}
		for (double x : odd) all(x);
		System.out.println(exp + " " + log + " " + sin + " " + cos);`, *firstSeed, 1000+10_000*programCount(5))
	compareEngines(t, "Main", runtest.Main(members, body), 0, true, engineMachines[0])
}

// An object's bias is noted where its hash will go, and must not be taken for one.
func TestMachineCodeHashesBiasedObjects(t *testing.T) {
	body := `org.openjdk.jol.info.ClassLayout.parseInstance("");
		for (int i = 0; i < 200; i++) { Object o = new Object(); synchronized (o) {} System.out.println(o.hashCode()); }`
	compareEngines(t, "Main", runtest.Main("", body), 0, true, machine{version: jdk.V11, options: "-XX:+UseSerialGC"})
}
