package cms

import (
	"strings"
	"testing"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

func TestWhatStartsACycle(t *testing.T) {
	// timed has seen a cycle of a second, and young collections a second apart.
	timed := func(promoted int64) func(*trigger) {
		return func(tr *trigger) {
			tr.noteYoung(time.Second, promoted, 0)
			tr.noteYoung(2*time.Second, promoted, 0)
			tr.cycleLength.Sample(1)
		}
	}
	grew := func(tr *trigger) { tr.grewForRequest = true }
	const only = "-XX:+UseCMSInitiatingOccupancyOnly "
	for _, c := range []struct {
		flags   string
		history func(*trigger)
		percent int64
		want    event.Rule
	}{
		{"", nil, 49, event.Rule{}},
		{"", nil, 50, event.FirstCycle},
		{"", timed(jdk.M), 92, event.Rule{}},
		{"", timed(jdk.M), 93, event.OldOccupancy},
		{"", timed(10 * jdk.M), 60, event.Rule{}},
		{"", timed(10 * jdk.M), 70, event.FillingFast},
		{"", grew, 10, event.GrewForRequest},
		{"-XX:CMSInitiatingOccupancyFraction=80", nil, 60, event.FirstCycle},
		{only + "-XX:CMSInitiatingOccupancyFraction=80", timed(10 * jdk.M), 80, event.Rule{}},
		{only + "-XX:CMSInitiatingOccupancyFraction=80", nil, 81, event.OldOccupancy},
		{only, grew, 10, event.Rule{}},
		{only + "-XX:CMSTriggerInterval=3000", nil, 0, event.CycleOverdue},
	} {
		config, err := jdk.Configure(jdk.V8, strings.Fields("-XX:+UseConcMarkSweepGC "+c.flags))
		if err != nil {
			t.Fatal(err)
		}
		tr := newTrigger(config)
		if c.history != nil {
			c.history(tr)
		}
		reason, due := tr.due(oldCensus{used: c.percent * jdk.M, capacity: 100 * jdk.M, youngCapacity: 20 * jdk.M, now: 3 * time.Second})
		if reason.Rule != c.want || due != (c.want != event.Rule{}) {
			t.Errorf("%q at %d%%: rule %q, want %q", c.flags, c.percent, reason.Rule.Name, c.want.Name)
		}
	}
}
