package conformance

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var headerOptions = regexp.MustCompile(`(?m)^//JAVA_OPTIONS (.*)`)

func TestPuzzles(t *testing.T) {
	programs, _ := filepath.Glob(testdata + "/puzzles/*.java")
	if len(programs) == 0 {
		t.Fatal("no puzzles")
	}
	for _, program := range programs {
		name := strings.TrimSuffix(program, ".java")
		t.Run(filepath.Base(name), func(t *testing.T) {
			c := command{jdk: "8", program: program}
			if *recording {
				c.flags = strings.Fields(headerOptions.FindStringSubmatch(read(t, program))[1])
				write(t, name+".out", compileForReal(t, c)().stdout)
				return
			}
			t.Parallel()
			if got, want := simulate(t, c), read(t, name+".out"); got.stdout != want {
				t.Errorf("printed\n%s%s\nwhere the JVM printed\n%s", got.stdout, got.stderr, want)
			}
		})
	}
}
