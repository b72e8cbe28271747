package scenarios

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestEachOpensWithWhatItShows(t *testing.T) {
	for _, scenario := range All() {
		summary := scenario.Summary()
		if !strings.HasPrefix(scenario.Source, "// ") || !strings.HasSuffix(summary, ".") || len(summary) > 68 {
			t.Errorf("%s must open with a sentence that fits beside its name in 80 columns, not %q", scenario.File, summary)
		}
	}
}

func TestEachCompilesOnARealJDK(t *testing.T) {
	home := os.Getenv("JDK8_HOME")
	if home == "" {
		t.Skip("JDK8_HOME is not set")
	}
	args := []string{"-d", t.TempDir()}
	for _, scenario := range All() {
		args = append(args, scenario.File)
	}
	if output, err := exec.Command(filepath.Join(home, "bin", "javac"), args...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}
