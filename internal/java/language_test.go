package java_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"heaptest/internal/jdk"
	"heaptest/internal/run/runtest"
)

var record = flag.Bool("record", false, "rewrite the recordings in testdata/language from the JDKs at JDK17_HOME, JDK8_HOME and so on")

var everyCollector = flag.Bool("every-collector", false, "stress each program under all of a JDK's collectors, not one of them")

// stressed gives the collectors under which to stress the program with this index. They take turns, since stress is slow.
func stressed(collectors []string, index int) []string {
	if *everyCollector {
		return collectors
	}
	return []string{collectors[index%len(collectors)]}
}

// sample is a program of testdata/language. Its .out file is what JDK 17 printed, or in jdkN, what JDK N did.
type sample struct{ name, path string }

func samples(t testing.TB) []sample { return runtest.Some(samplesIn(t, "."), 20) }

func samplesIn(t testing.TB, dir string) []sample {
	paths, _ := filepath.Glob(filepath.Join("../../testdata/language", dir, "*.java")) // the pattern is well formed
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

func TestRecordingsOnRealJDK17(t *testing.T) { checkRecordings(t, jdk.V17, samples(t)) }
func TestRecordingsOnRealJDK8(t *testing.T)  { checkRecordings(t, jdk.V8, samplesIn(t, "jdk8")) }
func TestRecordingsOnRealJDK21(t *testing.T) { checkRecordings(t, jdk.V21, samplesIn(t, "jdk21")) }
func TestRecordingsOnRealJDK25(t *testing.T) { checkRecordings(t, jdk.V25, samplesIn(t, "jdk25")) }

func checkRecordings(t *testing.T, version *jdk.Profile, programs []sample) {
	var files []string
	for _, s := range programs {
		files = append(files, s.path)
	}
	java := realJDK(t, version, files...)
	for _, s := range programs {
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
	collectors := []string{"-XX:+UseSerialGC", "-XX:+UseParallelGC", "-XX:+UseG1GC", "-XX:+UseZGC", "-XX:+UseShenandoahGC"}
	for i, s := range samples(t) {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			source, want := read(t, s.path), read(t, s.recording())
			for _, options := range collectors {
				compareLines(t, machine{jdk.V17, options, false}.run(t, s.name, source), want)
			}
			for _, options := range stressed(collectors, i) {
				compareLines(t, machine{jdk.V17, options, true}.run(t, s.name, source), want)
			}
		})
	}
}

func TestJavac8(t *testing.T) {
	for _, s := range samplesIn(t, "jdk8") {
		t.Run(s.name, func(t *testing.T) {
			compareLines(t, machine{version: jdk.V8, stress: true}.run(t, s.name, read(t, s.path)), read(t, s.recording()))
		})
	}
}

func TestTodaysJava(t *testing.T) {
	for _, version := range []*jdk.Profile{jdk.V21, jdk.V25} {
		for _, s := range samplesIn(t, "jdk"+version.Name) {
			t.Run(version.Name+"/"+s.name, func(t *testing.T) {
				t.Parallel()
				m := machine{version, "-XX:+UseSerialGC", !testing.Short()}
				compareLines(t, m.run(t, s.name, read(t, s.path)), read(t, s.recording()))
			})
		}
	}
}

// The collectors that only JDK 25 has must change nothing either.
func TestLanguageUnderGenerationsThatMove(t *testing.T) {
	collectors := []string{"-XX:+UseShenandoahGC -XX:ShenandoahGCMode=generational", "-XX:+UseZGC"}
	for i, s := range samples(t) {
		if testing.Short() || i%4 > 0 {
			continue
		}
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			source := read(t, s.path)
			want := machine{jdk.V25, "-XX:+UseSerialGC", false}.run(t, s.name, source)
			compareLines(t, machine{jdk.V25, collectors[i/4%3/2], true}.run(t, s.name, source), want)
		})
	}
}

// Earlier JDKs word some messages and order some collections differently. There,
// collecting at every allocation must change nothing, whichever collector does it.
func TestLanguageOnEarlierJDKs(t *testing.T) {
	for version, collectors := range map[*jdk.Profile][]string{
		jdk.V122: {""},
		jdk.V13:  {"", "-Xincgc"},
		jdk.V7:   {"-XX:+UseParallelGC -XX:-UseParallelOldGC", "-XX:+UseParNewGC"},
		jdk.V8:   {"", "-XX:+UseSerialGC", "-XX:+UseConcMarkSweepGC", "-XX:+UseG1GC"},
	} {
		t.Run(version.String(), func(t *testing.T) {
			t.Parallel()
			for i, s := range samples(t) {
				t.Run(s.name, func(t *testing.T) {
					source := read(t, s.path)
					want := machine{version: version}.run(t, s.name, source)
					if recorded := read(t, s.recording()); strings.Contains(want, "[exit") != strings.Contains(recorded, "[exit") {
						t.Fatalf("it ends unlike on JDK 17:\n%s", want)
					}
					for _, options := range stressed(collectors, i) {
						compareLines(t, machine{version, options, true}.run(t, s.name, source), want)
					}
				})
			}
		})
	}
}
