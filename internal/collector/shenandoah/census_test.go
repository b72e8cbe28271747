package shenandoah

import (
	"testing"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

func TestThresholdIsTheFirstAgeThatLasts(t *testing.T) {
	const m = jdk.M
	config, err := jdk.Configure(jdk.V25, []string{"-XX:+UseShenandoahGC", "-XX:ShenandoahGCMode=generational"})
	if err != nil {
		t.Fatal(err)
	}
	c := newCensus(config)
	for i, step := range []struct {
		ages event.Ages
		want int
	}{
		{event.Ages{8 * m}, 1},                      // nothing is known to die
		{event.Ages{8 * m, 4 * m}, 2},               // half of the new objects did
		{event.Ages{8 * m, 4 * m, 2 * m}, 3},        // and half of the next age
		{event.Ages{8 * m, 4 * m, 2 * m, 2 * m}, 3}, // but none of the third
		{event.Ages{jdk.K, 8 * m, 4 * m, 2 * m}, 1}, // all last
		{event.Ages{0, 0, 8 * m}, 1},                // too few died to tell
	} {
		c.take(step.ages)
		if c.threshold != step.want {
			t.Errorf("census %d: threshold %d, want %d", i, c.threshold, step.want)
		}
	}
}
