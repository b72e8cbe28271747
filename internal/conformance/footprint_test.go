package conformance

import (
	"math"
	"slices"
	"strings"
	"testing"
)

const (
	footprints = testdata + "/footprint/"
	// Without buffers and dead wood, Runtime's counters are exact.
	footprintFlags = "-Xms100m -Xmx100m -XX:-UseTLAB -XX:MarkSweepAlwaysCompactCount=1 -Xint"
)

// TestFootprint holds the constants in internal/jdk/footprint*.go to what they were measured from.
func TestFootprint(t *testing.T) {
	rows := table(t, footprints+"measured.tsv")
	recorded := "jdk\tcollector\tprogram\targuments\tallocated\tretained\n"
	for _, row := range rows {
		c := command{jdk: row[0], flags: words(footprintFlags + " " + row[1]), program: footprints + row[2], args: words(row[3])}
		if *recording {
			recorded += strings.Join(append(row[:4], lastLine(compileForReal(t, c)())), "\t") + "\n"
			continue
		}
		t.Run(row[0]+" "+row[1]+" "+row[3], func(t *testing.T) {
			t.Parallel()
			run := simulate(t, c)
			if run.exit != 0 {
				t.Fatal(run.stderr)
			}
			share := 0.1
			if last := c.args[max(len(c.args)-1, 0):]; slices.Contains(last, "another-concat") || slices.Contains(last, "capturing-lambda") {
				share = 0.7 // method handles share their parts in ways that are only averaged
			}
			for i, got := range strings.Split(lastLine(run), "\t") {
				if want := inBytes(row[4+i], ""); math.Abs(inBytes(got, "")-want) > 8192+share*want {
					t.Errorf("%s %s bytes, where the JVM did %.0f", []string{"allocated", "retained"}[i], got, want)
				}
			}
		})
	}
	if *recording {
		write(t, footprints+"measured.tsv", recorded)
	}
}

func lastLine(run outcome) string {
	all := slices.Insert(lines(run.stdout), 0, "")
	return all[len(all)-1]
}
