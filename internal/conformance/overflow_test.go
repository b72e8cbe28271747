package conformance

import (
	"math"
	"regexp"
	"strings"
	"testing"
)

var leftYoung = regexp.MustCompile(`GC\(1\) DefNew: \S+?->(\d+)K`)

// The figures are the K that the real JVM's second collection leaves young, for each distance from 0.
func TestTheJDKsObjectsAreMetAtTheirDistances(t *testing.T) {
	const flags = "-Xms40m -Xmx40m -Xmn10m -XX:+UseSerialGC -XX:-UseTLAB -Xint -XX:TargetSurvivorRatio=100 -Xlog:gc+heap"
	for _, test := range []struct {
		jdk, root string
		real      []float64
	}{
		{"11", "", []float64{136, 243, 351, 397, 441}},
		{"21", "", []float64{14, 20, 56, 62, 65}},
		{"21", "static", []float64{20, 56, 62, 65, 65}},
		{"25", "", []float64{12, 18, 54, 75, 78}},
		{"25", "static", []float64{18, 54, 75, 78, 79}},
	} {
		for distance, want := range test.real {
			args := strings.Fields(strings.Repeat("x", distance+1) + " " + test.root)
			run := simulate(t, command{jdk: test.jdk, flags: words(flags), program: footprints + "Overflow.java", args: args})
			if found := leftYoung.FindStringSubmatch(run.stdout); found == nil || math.Abs(inBytes(found[1], "")-want) > 6 {
				t.Errorf("JDK %s with %q leaves %v, where the JVM left %.0fK", test.jdk, args, found, want)
			}
		}
	}
}
