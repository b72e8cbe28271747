package cli

import (
	"fmt"
	"strings"
	"testing"
)

func TestProgressIsOnlyForASilentTerminal(t *testing.T) {
	for _, c := range []struct {
		name            string
		terminal, quiet bool
		printed, want   string
	}{
		{"terminal", true, false, "", "\rheaptest: 1s\r\r            \rend"},
		{"pipe", false, false, "", "end"},
		{"quiet", true, true, "", "end"},
		{"after a prompt", true, false, "Name? ", "Name? end"},
	} {
		var screen strings.Builder
		stream := Stream{Writer: &screen, Terminal: c.terminal}
		console := newConsole(Env{Stdout: stream, Stderr: stream})
		console.quiet = c.quiet
		fmt.Fprint(console.stdout, c.printed)
		console.showProgress("too soon")
		console.lastOutput = console.lastOutput.Add(-progressDelay)
		console.showProgress("1s")
		fmt.Fprint(console.stdout, "end")
		if err := console.close(); err != nil || screen.String() != c.want {
			t.Errorf("%s: got %q, %v", c.name, screen.String(), err)
		}
	}
}

func TestATerminalIsToldTheDefaultJDK(t *testing.T) {
	for noColor, want := range map[bool]string{true: "heaptest: note: running on JDK 8", false: "\x1b[36mheaptest: note:\x1b[0m running on JDK 8"} {
		var screen strings.Builder
		stream := Stream{Writer: &screen, Terminal: true}
		source := strings.NewReader("class A { public static void main(String[] args) {} }")
		code := Main(t.Context(), Env{Stdin: source, Stdout: stream, Stderr: stream, NoColor: noColor}, []string{"-"})
		if code != 0 || !strings.HasPrefix(screen.String(), want) {
			t.Errorf("exit %d, with %q", code, screen.String())
		}
	}
}

func TestListsFitATerminal(t *testing.T) {
	const width = 72
	for _, command := range []string{"list", "flags"} {
		var screen strings.Builder
		terminal := Stream{Writer: &screen, Terminal: true, Width: width}
		if code := Main(t.Context(), Env{Stdout: terminal, Stderr: terminal, NoColor: true}, []string{command}); code != 0 {
			t.Errorf("%s exits with %d", command, code)
		}
		for line := range strings.SplitSeq(screen.String(), "\n") {
			if len(line) > width {
				t.Errorf("%s prints %q", command, line)
			}
		}
	}
}
