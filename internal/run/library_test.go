package run_test

import (
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"heaptest/internal/jdk"
	"heaptest/internal/run"
	"heaptest/internal/run/runtest"
)

var recordLibrary = flag.Bool("record-library", false, "rewrite testdata/library/*.out from the JDKs at JDK7_HOME, JDK8_HOME and so on")

const libraryData = "../../testdata/library"

// libraryCase is a program whose output depends on the JDK. Its recordings are NAME.JDK.out.
type libraryCase struct{ name, program, options string }

func libraryCases() []libraryCase {
	return []libraryCase{
		{"Orders", "Orders", ""},
		{"Refusals", "Refusals", ""},
		{"Definitions", "Definitions", "-XX:+UseSerialGC"},
		{"Monitoring", "Monitoring", "-Xms32m -Xmx64m -XX:+UseSerialGC"},
		{"Sizes", "Sizes", "-XX:+UseSerialGC -XX:-UseTLAB -XX:MarkSweepDeadRatio=0"},
		{"PoolsSerial", "Pools", "-Xms32m -Xmx64m -XX:+UseSerialGC"},
		{"PoolsParallel", "Pools", "-Xms32m -Xmx64m -XX:+UseParallelGC"},
	}
}

func eachLibraryCase(t *testing.T, test func(t *testing.T, c libraryCase, version *jdk.Profile, recording string)) {
	for _, version := range []*jdk.Profile{jdk.V7, jdk.V8, jdk.V11, jdk.V17, jdk.V21, jdk.V25} {
		for _, c := range libraryCases() {
			name := fmt.Sprintf("%s.%s", c.name, version)
			t.Run(name, func(t *testing.T) {
				if testing.Short() && c.program != "Monitoring" && c.program != "Refusals" {
					t.Skip("slow")
				}
				t.Parallel()
				test(t, c, version, filepath.Join(libraryData, name+".out"))
			})
		}
	}
	// These name their one JDK and its options in their first lines.
	leaks, _ := filepath.Glob(filepath.Join(libraryData, "leaks", "*.java"))
	for _, path := range leaks {
		name := "leaks/" + strings.TrimSuffix(filepath.Base(path), ".java")
		t.Run(name, func(t *testing.T) {
			if testing.Short() {
				t.Skip("slow")
			}
			t.Parallel()
			header := leakHeader.FindStringSubmatch(readLibraryFile(t, path))
			version, err := jdk.Named(header[1])
			if err != nil {
				t.Fatal(err)
			}
			test(t, libraryCase{name, name, header[2]}, version, filepath.Join(libraryData, name+".out"))
		})
	}
}

var leakHeader = regexp.MustCompile(`^//JAVA (\d+)\n(?://JAVA_OPTIONS (.*))?`)

func readLibraryFile(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestLibrary(t *testing.T) {
	eachLibraryCase(t, func(t *testing.T, c libraryCase, version *jdk.Profile, recording string) {
		file := c.program + ".java"
		got, result := runtest.Java(t, version, c.options, readLibraryFile(t, filepath.Join(libraryData, file)), func(o *run.Options) {
			o.Name, o.Stderr = filepath.Base(file), io.Discard
		})
		if want := readLibraryFile(t, recording); got != want || result.Err != nil {
			t.Errorf("got %v and:\n%s\nwant:\n%s", result.Err, got, want)
		}
	})
}

func TestLibraryRecordingsOnRealJDK(t *testing.T) {
	eachLibraryCase(t, func(t *testing.T, c libraryCase, version *jdk.Profile, recording string) {
		variable := fmt.Sprintf("JDK%s_HOME", version)
		home, classes := os.Getenv(variable), t.TempDir()
		if home == "" || testing.Short() {
			t.Skip("needs " + variable + ", and is slow")
		}
		if output, err := exec.Command(filepath.Join(home, "bin", "javac"), "-XDignore.symbol.file", "-d", classes, filepath.Join(libraryData, c.program+".java")).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		got, err := exec.Command(filepath.Join(home, "bin", "java"), append(strings.Fields(c.options), "-XX:MaxRAM=8g", "-cp", classes, filepath.Base(c.program))...).Output()
		if err == nil && *recordLibrary {
			err = os.WriteFile(recording, got, 0o644)
		}
		if want := readLibraryFile(t, recording); err != nil || string(got) != want {
			t.Errorf("the JDK gave %v and:\n%s\nbut the recording is:\n%s", err, got, want)
		}
	})
}
