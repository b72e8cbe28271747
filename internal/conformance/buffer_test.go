package conformance

import (
	"math"
	"regexp"
	"testing"
)

// TestBufferEnds holds what is left of main's buffer, after start-up or a first use, to what the JVMs print.
func TestBufferEnds(t *testing.T) {
	for _, c := range []struct {
		jdk, heap, step string
		left            float64
	}{
		{"11", "10m", "start", 19968},
		{"11", "14m", "start", 63360},
		{"11", "20m", "start", 78720},
		{"11", "12m", "format", 48768},
		{"11", "14m", "format", 29312},
		{"11", "24m", "format", 50816},
		{"17", "10m", "start", 51712},
		{"17", "14m", "start", 6272},
		{"21", "10m", "start", 51968},
		{"21", "14m", "start", 896},
		{"21", "18m", "format", 16000},
		{"25", "10m", "start", 20224},
		{"25", "14m", "start", 2560},
	} {
		flags := words("-Xmx100m -XX:+UseSerialGC -Xint -Xms" + c.heap)
		run := simulate(t, command{jdk: c.jdk, flags: flags, program: footprints + "BufferEnd.java", args: []string{c.step}})
		if got := inBytes(lastLine(run), ""); math.Abs(got-c.left) > 2048 {
			t.Errorf("%s on %s in %s: %.0f bytes are left, where the JVM had %.0f", c.step, c.jdk, c.heap, got, c.left)
		}
	}
}

var threadsWithBuffers = regexp.MustCompile(`TLAB totals: thrds: (\d+)`)

// The figures are the threads that have a buffer at each collection, in most real runs. One comes before each step, and one at the end.
func TestCompilerTakesABufferAfterLongFirstUses(t *testing.T) {
	for steps, want := range map[string]string{"concat nothing": "411", "format nothing": "411", "date nothing": "421"} {
		flags := words("-Xms64m -XX:+UseSerialGC -Xlog:gc+tlab=debug")
		run, got := simulate(t, command{jdk: "21", flags: flags, program: footprints + "Footprint.java", args: words(steps)}), ""
		for _, found := range threadsWithBuffers.FindAllStringSubmatch(run.stdout, -1) {
			got += found[1]
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", steps, got, want)
		}
	}
}

// A real JVM allocates a few hundred bytes, to resolve the class. A cache would be 2.5K or more.
func TestBoxesOfStartupAreNotChargedAgain(t *testing.T) {
	for _, c := range []struct {
		jdk, box string
		cached   bool
	}{{"11", "integer", true}, {"11", "long", false}, {"17", "integer", true}, {"17", "long", false}, {"21", "integer", true}, {"21", "long", true}, {"25", "long", true}} {
		flags := words(footprintFlags + " -XX:+UseSerialGC")
		run := simulate(t, command{jdk: c.jdk, flags: flags, program: footprints + "BufferEnd.java", args: []string{c.box}})
		if got := inBytes(lastLine(run), ""); got < 1024 != c.cached {
			t.Errorf("the first %s on %s allocates %.0f bytes", c.box, c.jdk, got)
		}
	}
}
