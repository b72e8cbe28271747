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
	footprintFlags = "-Xms100m -Xmx100m -XX:+UseSerialGC -XX:-UseTLAB -XX:MarkSweepAlwaysCompactCount=1 -Xint"
)

// TestFootprint holds the constants in internal/jdk/footprint*.go to what they were measured from.
func TestFootprint(t *testing.T) {
	rows := table(t, footprints+"measured.tsv")
	recorded := "jdk\tprogram\targuments\tallocated\tretained\n"
	for _, row := range rows {
		c := command{jdk: row[0], flags: strings.Fields(footprintFlags), program: footprints + row[1], args: words(row[2])}
		if *recording {
			recorded += strings.Join(append(row[:3], lastLine(compileForReal(t, c)())), "\t") + "\n"
			continue
		}
		t.Run(row[0]+" "+row[2], func(t *testing.T) {
			t.Parallel()
			run := simulate(t, c)
			if run.exit != 0 {
				t.Fatal(run.stderr)
			}
			for i, got := range strings.Split(lastLine(run), "\t") {
				if want := inBytes(row[3+i], ""); math.Abs(inBytes(got, "")-want) > 4096+want/10 {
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
