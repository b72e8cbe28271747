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

// The figures are how many links of a dead chain the real JVM's full collection leaves in place.
func TestTheJDKsFurthestObjectsHoldDeadWood(t *testing.T) {
	const flags = "-Xms90m -Xmx90m -XX:+UseSerialGC -XX:-UseTLAB -Xint -XX:SurvivorRatio=44 -XX:MarkSweepDeadRatio=10 -XX:MarkSweepAlwaysCompactCount=2"
	for _, test := range []struct {
		jdk  string
		real [3]float64
	}{{"7", [3]float64{3, 3, 10}}, {"8", [3]float64{4, 4, 10}}, {"11", [3]float64{7, 9, 15}}, {"17", [3]float64{7, 8, 14}}, {"21", [3]float64{1, 4, 10}}, {"25", [3]float64{0, 4, 7}}} {
		for i, step := range []string{"start", "concat", "format"} {
			run := simulate(t, command{jdk: test.jdk, flags: words(flags), program: footprints + "Depth.java", args: []string{step}})
			if got := inBytes(lastLine(run), ""); math.Abs(got-test.real[i]) > 1 {
				t.Errorf("after %s on %s, %.0f links are left, where the JVM left %.0f", step, test.jdk, got, test.real[i])
			}
		}
	}
}
