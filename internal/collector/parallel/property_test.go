package parallel_test

import (
	"fmt"
	"strings"
	"testing"

	"heaptest/internal/collector/collectortest"
	"heaptest/internal/collector/parallel"
	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

func TestNothingLiveIsLost(t *testing.T) {
	covered := map[string]bool{}
	watch := func(e event.Event) {
		c, ok := e.(*event.Collection)
		if !ok {
			return
		}
		for _, reason := range c.Reasons {
			covered[reason.Rule.Name] = true
		}
		for _, resize := range c.Resizes {
			covered[resize.Reason.Rule.Name] = true
		}
		if c.Compaction != nil {
			covered["dead wood"] = covered["dead wood"] || c.Compaction.DeadWood > 0
			covered["left young"] = covered["left young"] || c.After.Young().Used > 0
		}
	}
	for _, run := range []struct {
		version jdk.Version
		flags   string
	}{
		{jdk.V7, "-Xms4m -Xmx8m -XX:-UseTLAB"},
		{jdk.V8, "-Xms4m -Xmx4m -Xmn2m"},
		{jdk.V8, "-Xms4m -Xmx4m -Xmn2m -XX:-UseParallelOldGC -XX:-UseAdaptiveSizePolicy -XX:-UseCompressedOops"},
		{jdk.V8, "-Xms2m -Xmx12m -XX:NewRatio=1 -XX:MaxHeapFreeRatio=40 -XX:MinHeapFreeRatio=10 -XX:MaxTenuringThreshold=1"},
		{jdk.V17, "-XX:+UseParallelGC -Xms4m -Xmx6m -XX:NewRatio=1"},
	} {
		t.Run(fmt.Sprint(run.version, " ", run.flags), func(t *testing.T) {
			collectortest.Run(t, collectortest.Options{Version: run.version, Flags: strings.Fields(run.flags), New: parallel.New, Watch: watch})
		})
	}
	for _, name := range []string{
		event.PromotionFailed.Name, event.PromotionUnsafe.Name, event.NextPromotionUnsafe.Name, event.LastResort.Name,
		event.ThroughputGoal.Name, event.SurvivorAverage.Name, event.RoomToPromote.Name, "dead wood", "left young",
	} {
		if !covered[name] {
			t.Errorf("no run reached %q", name)
		}
	}
}
