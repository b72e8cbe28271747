package java_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"heaptest/internal/jdk"
	"heaptest/internal/run"
)

// transcript is a run's stdout, then its stderr, then its exit code unless that is 0.
func transcript(stdout, stderr *bytes.Buffer, exit int) string {
	text := stdout.String()
	if stderr.Len() > 0 {
		text += "[stderr]\n" + stderr.String()
	}
	if exit != 0 {
		text += fmt.Sprintf("[exit %d]\n", exit)
	}
	return text
}

// machine is a JVM to simulate.
type machine struct {
	version *jdk.Profile
	options string
	stress  bool
}

const smallHeap = "-Xmx32m"

var jdk17 = machine{version: jdk.V17, options: "-XX:+UseSerialGC"}

func (m machine) String() string {
	name := strings.TrimSpace(m.version.String() + " " + m.options)
	if m.stress {
		name += " stress"
	}
	return name
}

func (m machine) try(name, source string, budget int64) (string, error) {
	config, err := jdk.Configure(m.version, append(strings.Fields(m.options), smallHeap))
	if err != nil {
		return "", err
	}
	var stdout, stderr bytes.Buffer
	result := run.Run(context.Background(), run.Options{
		Name: name + ".java", Source: source, Config: config, Stdout: &stdout, Stderr: &stderr, Stress: m.stress, Budget: budget,
	})
	return transcript(&stdout, &stderr, result.Exit), result.Err
}

func (m machine) run(t testing.TB, name, source string) string {
	t.Helper()
	output, err := m.try(name, source, 50_000_000)
	if err != nil {
		t.Fatalf("%s on %v: %v\nafter:\n%s", name, m, err, output)
	}
	return output
}

// realJDK compiles files with a JDK, and returns a function that runs one of their classes there.
func realJDK(t *testing.T, version *jdk.Profile, files ...string) func(t *testing.T, class string) string {
	variable := "JDK" + version.String() + "_HOME"
	home := os.Getenv(variable)
	if home == "" || testing.Short() {
		t.Skip("needs " + variable + ", and no -short")
	}
	classes := t.TempDir()
	javac := exec.Command(filepath.Join(home, "bin", "javac"), append([]string{"-encoding", "UTF-8", "-nowarn", "-d", classes}, files...)...)
	if messages, err := javac.CombinedOutput(); err != nil {
		t.Fatalf("javac: %v\n%s", err, messages)
	}
	return func(t *testing.T, class string) string {
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
		defer cancel()
		java := exec.CommandContext(ctx, filepath.Join(home, "bin", "java"),
			"-Xint", jdk17.options, smallHeap, "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US", "-cp", classes, class)
		var stdout, stderr bytes.Buffer
		java.Stdout, java.Stderr = &stdout, &stderr
		var failed *exec.ExitError
		if err := java.Run(); err != nil && !errors.As(err, &failed) {
			t.Fatal(err)
		}
		return transcript(&stdout, &stderr, java.ProcessState.ExitCode())
	}
}

// compareLines reports the first few lines that differ.
func compareLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	if len(gotLines) != len(wantLines) {
		t.Errorf("%d lines, want %d", len(gotLines), len(wantLines))
	}
	for i, reported := 0, 0; i < min(len(gotLines), len(wantLines)) && reported < 5; i++ {
		if gotLines[i] != wantLines[i] {
			t.Errorf("line %d:\n got %s\nwant %s", i+1, gotLines[i], wantLines[i])
			reported++
		}
	}
}
