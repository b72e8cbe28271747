package codegen

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"heaptest/internal/jdk"
)

func TestClassFilesAreAboutAsLongAsJavacs(t *testing.T) {
	home := os.Getenv("JDK21_HOME")
	if home == "" {
		t.Skip("JDK21_HOME is not set")
	}
	sources, _ := filepath.Glob("../../../testdata/conformance/programs/[A-E]*.java")
	classes := t.TempDir()
	if output, err := exec.Command(filepath.Join(home, "bin/javac"), append([]string{"-nowarn", "-d", classes}, sources...)...).CombinedOutput(); err != nil {
		t.Fatalf("javac: %v\n%s", err, output)
	}
	for _, source := range sources {
		name := strings.TrimSuffix(filepath.Base(source), ".java")
		text, err := os.ReadFile(source)
		if err != nil {
			t.Fatal(err)
		}
		file, err := os.Stat(filepath.Join(classes, name+".class"))
		if err != nil {
			t.Fatal(err)
		}
		p := load(t, string(text), jdk.V21, Target{})
		got, want := float64(p.ClassFile(p.Class(name)).Bytes), float64(file.Size())
		t.Logf("%s %.0f %+.0f", name, want, got-want)
		if math.Abs(got-want) > 0.15*want {
			t.Errorf("%s takes %.0f bytes, where javac wrote %.0f", name, got, want)
		}
	}
}
