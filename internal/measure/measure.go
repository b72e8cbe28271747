// Package measure takes a JDK's footprint from a real JVM: the data in internal/jdk/data.
//
// A figure on the heap is what the real JVM does beyond what heaptest does by
// itself. So each starts at zero, a probe runs on both, and the difference is
// the figure. The probes are in such an order that each has one unknown left.
package measure

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"heaptest/internal/java/platform"
	"heaptest/internal/jdk"
	"heaptest/internal/run"
)

// Setup says what to measure.
type Setup struct {
	JDK      *jdk.Profile
	Home     string // of the real JDK
	Testdata string // the project's directory, which has the probes
	// Only, if not nil, keeps the figures whose names it does not match. These groups have one name each:
	// "start" (with the counts and the strings), "call sites" and "metadata".
	Only *regexp.Regexp
}

// Result is a JDK's data.
type Result struct {
	Figures jdk.Figures
	// Interned are the words in the string table at start-up, and Archived those that G1 adds.
	Interned, Archived []string
	// Pregenerated are the lambda forms and species that come with the JDK.
	Pregenerated []string
}

// session is a measurement in progress. After its first error it does nothing more.
type session struct {
	Setup
	ctx     context.Context
	classes string // a temporary directory
	figures jdk.Figures
	err     error
}

// All measures everything. What is fitted or left to chance keeps the profile's figure:
// the service threads' buffers, the rooted part of start-up, and the pieces of a proxy's garbage.
func All(ctx context.Context, setup Setup) (Result, error) {
	classes, err := os.MkdirTemp("", "measure")
	if err != nil {
		return Result{}, err
	}
	defer os.RemoveAll(classes)
	s := &session{Setup: setup, ctx: ctx, classes: classes, figures: jdk.Figures{}}
	s.keepUnwanted()
	s.checkRelease()
	s.compile()
	result := Result{Figures: s.figures, Pregenerated: s.listPregenerated()}
	s.JDK = s.JDK.WithPregenerated(result.Pregenerated)
	s.measureHeap()
	s.measureMetadata()
	if s.wants("start") {
		result.Interned, result.Archived = s.measureStrings()
	}
	return result, s.err
}

func (s *session) wants(name string) bool { return s.Only == nil || s.Only.MatchString(name) }

// keepUnwanted starts from the standing figures that are not to be measured.
func (s *session) keepUnwanted() {
	for key, row := range s.JDK.Figures() {
		name := key.Name
		switch {
		case key.Kind == "start" || key.Kind == "count":
			name = "start"
		case key.Kind == "metadata" && name != "proxy garbage":
			name = "metadata"
		case key.Kind != "metadata" && !slices.ContainsFunc(firstUses, func(use [2]string) bool { return use[0] == name }):
			name = "call sites"
		}
		if !s.wants(name) {
			s.figures[key] = row
		}
	}
}

func (s *session) fail(err error) { s.err = cmp.Or(s.err, err) }

// tool runs a program of the real JDK, and gives what it prints.
func (s *session) tool(name, input string, args ...string) string {
	if s.err != nil {
		return ""
	}
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(s.ctx, filepath.Join(s.Home, "bin", name), args...)
	cmd.Dir, cmd.Env = s.classes, []string{"LANG=C.UTF-8"}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &stdout, &stderr
	if err := cmd.Run(); err != nil {
		s.fail(fmt.Errorf("%s %s: %w\n%s%s", name, strings.Join(args, " "), err, &stdout, &stderr))
	}
	return stdout.String()
}

func (s *session) java(input string, flags []string, command ...string) string {
	return s.tool("java", input, slices.Concat([]string{"-XX:MaxRAM=8g", "-cp", "."}, flags, command)...)
}

// checkRelease keeps one JDK's figures from being filed under another's name.
func (s *session) checkRelease() {
	banner := strings.TrimSpace(s.java("", nil, "-Xinternalversion"))
	if s.err == nil && !strings.Contains(banner, " ("+s.JDK.Build.Specification+".") {
		s.fail(fmt.Errorf("%s is not JDK %s, but %s", s.Home, s.JDK, banner))
	}
}

func (s *session) source(class string) string {
	return filepath.Join(s.Testdata, "footprint", class+".java")
}

// probeClasses are the programs in testdata/footprint that this JDK can compile.
func (s *session) probeClasses() []string {
	classes := []string{"Footprint", "Start", "Counts", "Interned"}
	if s.JDK.Javac.Lambdas {
		classes = append(classes, "ModernFootprint", "Everyday", "Pregenerated")
	}
	if s.JDK.Virtual.Exists {
		classes = append(classes, "Virtual")
	}
	if s.JDK.Meets(jdk.Need{In: platform.Class("java.util.stream", "Gatherers").Has}) {
		classes = append(classes, "Latest")
	}
	if s.JDK.Javac.PatternSwitches {
		classes = append(classes, "Switches")
	}
	return classes
}

func (s *session) compile() {
	sources := []string{filepath.Join(s.Testdata, "metadata", "Metadata.java")}
	for _, class := range s.probeClasses() {
		sources = append(sources, s.source(class))
	}
	for name, text := range s.generatedClasses() {
		path := filepath.Join(s.classes, name+".java")
		s.fail(os.WriteFile(path, []byte(text), 0o644))
		sources = append(sources, path)
	}
	s.tool("javac", "", append([]string{"-d", "."}, sources...)...)
}

// configure starts the simulated JVM with the figures that are known so far.
func (s *session) configure(flags []string) *jdk.Config {
	config, err := jdk.Configure(s.JDK.WithFigures(s.figures), flags)
	if err != nil {
		panic(err) // the flags are ours
	}
	return config
}

// simulate runs a probe on heaptest, with the figures that are known so far.
func (s *session) simulate(flags []string, command ...string) string {
	source, err := os.ReadFile(s.source(command[0]))
	s.fail(err)
	config := s.configure(flags)
	if s.err != nil {
		return ""
	}
	var stdout, stderr bytes.Buffer
	result := run.Run(s.ctx, run.Options{
		Name: command[0] + ".java", Source: string(source), Args: command[1:], Config: config, Stdout: &stdout, Stderr: &stderr,
	})
	s.fail(result.Err)
	if result.Exit != 0 {
		s.fail(fmt.Errorf("heaptest %s: exit %d\n%s", strings.Join(command, " "), result.Exit, &stderr))
	}
	return stdout.String()
}

// lastNumbers reads the one or two numbers with which a probe ends.
func (s *session) lastNumbers(output string) (numbers [2]int64) {
	output = strings.TrimSpace(output)
	for i, field := range strings.SplitN(output[strings.LastIndexByte(output, '\n')+1:], "\t", len(numbers)) {
		numbers[i] = s.number(field)
	}
	return numbers
}

func (s *session) number(text string) int64 {
	n, err := strconv.ParseInt(text, 10, 64)
	s.fail(err)
	return n
}

// set records a row. Noise can make a small figure negative, which counts as none.
func (s *session) set(kind, name string, numbers ...int64) {
	var row [4]int64
	for i, n := range numbers {
		row[i] = max(n, 0)
	}
	key := jdk.FigureKey{Kind: kind, Name: name}
	s.figures[key] = row
	if row == [4]int64{} {
		delete(s.figures, key)
	}
}

// standing is a row as the profile has it now.
func (s *session) standing(kind, name string) [4]int64 {
	return s.JDK.Figures()[jdk.FigureKey{Kind: kind, Name: name}]
}
