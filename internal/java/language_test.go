package java_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"heaptest/internal/jdk"
)

var record = flag.Bool("record", false, "rewrite testdata/language/*.out from the JDK at JDK17_HOME")

// sample is a program of testdata/language. Its .out file is what JDK 17 printed.
type sample struct{ name, path string }

func samples(t testing.TB) []sample {
	paths, _ := filepath.Glob("../../testdata/language/*.java") // the pattern is well formed
	if len(paths) == 0 {
		t.Fatal("no programs found")
	}
	var list []sample
	for _, path := range paths {
		list = append(list, sample{strings.TrimSuffix(filepath.Base(path), ".java"), path})
	}
	return list
}

func (s sample) recording() string { return strings.TrimSuffix(s.path, ".java") + ".out" }

func read(t testing.TB, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestRecordingsOnRealJDK(t *testing.T) {
	var files []string
	for _, s := range samples(t) {
		files = append(files, s.path)
	}
	java := realJDK(t, files...)
	for _, s := range samples(t) {
		t.Run(s.name, func(t *testing.T) { checkRecording(t, s.recording(), java(t, s.name)) })
	}
}

// checkRecording compares a file with the real JDK's output, or under -record rewrites it.
func checkRecording(t *testing.T, path, output string) {
	t.Helper()
	if *record {
		write(t, path, output)
	}
	compareLines(t, output, read(t, path))
}

// On JDK 17, every collector must give the recording.
func TestLanguage(t *testing.T) {
	for _, options := range []string{"-XX:+UseSerialGC", "-XX:+UseParallelGC", "-XX:+UseG1GC"} {
		for _, stress := range []bool{false, true} {
			m := machine{jdk.V17, options, stress}
			t.Run(m.String(), func(t *testing.T) {
				t.Parallel()
				for _, s := range samples(t) {
					t.Run(s.name, func(t *testing.T) {
						compareLines(t, m.run(t, s.name, read(t, s.path)), read(t, s.recording()))
					})
				}
			})
		}
	}
}

// Earlier JDKs word some messages and order some collections differently. There,
// collecting at every allocation must change nothing, whichever collector does it.
func TestLanguageOnEarlierJDKs(t *testing.T) {
	for version, collectors := range map[jdk.Version][]string{
		jdk.V122: {""},
		jdk.V13:  {"", "-Xincgc"},
		jdk.V7:   {"-XX:+UseParallelGC -XX:-UseParallelOldGC", "-XX:+UseParNewGC"},
		jdk.V8:   {"", "-XX:+UseSerialGC", "-XX:+UseConcMarkSweepGC", "-XX:+UseG1GC"},
	} {
		t.Run(version.String(), func(t *testing.T) {
			t.Parallel()
			for _, s := range samples(t) {
				t.Run(s.name, func(t *testing.T) {
					source := read(t, s.path)
					want := machine{version: version}.run(t, s.name, source)
					if recorded := read(t, s.recording()); strings.Contains(want, "[exit") != strings.Contains(recorded, "[exit") {
						t.Fatalf("it ends unlike on JDK 17:\n%s", want)
					}
					for _, options := range collectors {
						compareLines(t, machine{version, options, true}.run(t, s.name, source), want)
					}
				})
			}
		})
	}
}
