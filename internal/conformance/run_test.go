package conformance

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"heaptest/internal/cli"
)

const testdata = "../../testdata"

var recording = flag.Bool("record", false, "record from the real JVMs instead of testing heaptest")
var judgingReal = flag.Bool("real", false, "judge a new run of the real JVM, which shows how far a case repeats")

// command is a program to run on a JDK.
type command struct {
	jdk         string
	flags, args []string
	program     string // the path of its source
}

// outcome is how a run went.
type outcome struct {
	exit           int
	stdout, stderr string
}

// exception is the first line of the uncaught exception.
func (o outcome) exception() string {
	for line := range strings.Lines(o.stderr) {
		if strings.HasPrefix(line, "Exception") {
			return strings.TrimSuffix(line, "\n")
		}
	}
	return "(no exception)"
}

func simulate(t *testing.T, c command) outcome {
	var stdout, stderr bytes.Buffer
	env := cli.Env{Stdin: strings.NewReader(""), Stdout: cli.Stream{Writer: &stdout}, Stderr: cli.Stream{Writer: &stderr}}
	exit := cli.Main(t.Context(), env, slices.Concat([]string{"--jdk", c.jdk}, c.flags, []string{c.program}, c.args))
	return outcome{exit, stdout.String(), stderr.String()}
}

// compileForReal returns a function that runs a command on the real JVM.
func compileForReal(t *testing.T, c command) func() outcome {
	home := os.Getenv("JDK" + c.jdk + "_HOME")
	if home == "" {
		t.Skipf("JDK%s_HOME is not set", c.jdk)
	}
	classes := t.TempDir()
	if output, err := exec.Command(filepath.Join(home, "bin/javac"), "-d", classes, c.program).CombinedOutput(); err != nil {
		t.Fatalf("javac: %v\n%s", err, output)
	}
	class := strings.TrimSuffix(filepath.Base(c.program), ".java")
	args := slices.Concat([]string{"-XX:MaxRAM=8g"}, c.flags, []string{"-cp", ".", class}, c.args)
	return func() outcome {
		var stdout, stderr bytes.Buffer
		java := exec.CommandContext(t.Context(), filepath.Join(home, "bin/java"), args...)
		java.Dir, java.Env, java.Stdout, java.Stderr = classes, []string{"LANG=C.UTF-8"}, &stdout, &stderr
		if err := java.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
			t.Fatal(err)
		}
		return outcome{java.ProcessState.ExitCode(), stdout.String(), stderr.String()}
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// table reads a file of tab-separated values, without its first line.
func table(t *testing.T, path string) [][]string {
	t.Helper()
	var rows [][]string
	for _, line := range lines(read(t, path))[1:] {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows
}

func lines(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// words splits a column in which "-" stands for none.
func words(column string) []string {
	if column == "-" {
		return nil
	}
	return strings.Fields(column)
}
