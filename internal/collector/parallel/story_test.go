package parallel_test

import (
	"io"
	"testing"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
	"heaptest/internal/run"
	"heaptest/internal/vm"
	"heaptest/scenarios"
)

// The figures are those of the article "Adaptive Heap Sizing".
func TestAdaptiveScenarioTellsTheArticlesStory(t *testing.T) {
	scenario, _ := scenarios.Find("adaptive")
	config, err := jdk.Configure(jdk.V7, []string{"-Xmx30m"})
	if err != nil {
		t.Fatal(err)
	}
	var seen []*event.Collection
	result := run.Run(t.Context(), run.Options{
		Name: scenario.File, Source: scenario.Source, Config: config, Stdout: io.Discard, Stderr: io.Discard,
		Watchers: []run.Watcher{func(e event.Event, _ *vm.VM) error {
			if c, ok := e.(*event.Collection); ok {
				seen = append(seen, c)
			}
			return nil
		}},
	})
	if result.Err != nil || len(seen) != 10 {
		t.Fatalf("%d collections, %v", len(seen), result.Err)
	}
	for i, c := range seen {
		if c.Kind != event.Young || (c.Scavenge.Promoted() > jdk.M) != (i < 6) || i > 6 && c.Scavenge.Promoted() > 0 {
			t.Errorf("collection %d is %s, with %+v", i+1, c.Kind, c.Scavenge)
		}
	}
	if sixth := seen[5].Time; (sixth - 95*time.Second).Abs() > 2*time.Second {
		t.Errorf("the 6th collection is at %s", sixth)
	}
	if old := seen[9].After.Space(event.Old).Used / jdk.K; old < 10270*85/100 || old > 10270*115/100 {
		t.Errorf("the old generation ends with %dK", old)
	}
}
