package java_test

import (
	"flag"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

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
		compareEngines(t, s.name, read(t, s.path), 50_000_000, true, inTurn(engineMachines, i)...)
	}
}

func TestMachineCodeOfGeneratedPrograms(t *testing.T) {
	programs := 20
	switch {
	case *thorough:
		programs = 400
	case testing.Short():
		programs = 1
	}
	for i := range programs {
		// Machine code leaves an instruction to the interpreter until that has run once.
		name := fmt.Sprint("Generated", i)
		source := strings.Replace(generate(name, uint64(i), 12), "main(String[] args) {",
			"main(String[] args) { for (int i = 0; i < 25; i++) round(); } static void round() {", 1)
		compareEngines(t, name, source, 50_000_000, true, inTurn(engineMachines[:4], i)...)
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
