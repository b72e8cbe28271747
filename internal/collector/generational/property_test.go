package generational_test

import (
	"fmt"
	"strings"
	"testing"

	"heaptest/internal/collector/collectortest"
	"heaptest/internal/collector/generational"
	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

func TestNothingLiveIsLost(t *testing.T) {
	covered := map[string]bool{}
	watch := func(e event.Event) {
		if c, ok := e.(*event.Collection); ok {
			for _, reason := range c.Reasons {
				covered[reason.Rule.Name] = true
			}
			if c.Compaction != nil && c.Compaction.DeadWood > 0 {
				covered["dead wood"] = true
			}
			if r := c.References; r.Soft > 0 && r.Weak > 0 && r.Final > 0 && r.Phantom > 0 {
				covered["references"] = true
			}
		}
	}
	for _, run := range []struct {
		version jdk.Version
		flags   string
	}{
		{jdk.V13, "-Xmx4m"},
		{jdk.V7, "-XX:+UseSerialGC -Xms2m -Xmx6m -XX:-UseTLAB -XX:PretenureSizeThreshold=4k"},
		{jdk.V8, "-XX:+UseSerialGC -Xms4m -Xmx4m -Xmn2m"},
		{jdk.V8, "-XX:+UseParNewGC -Xmx4m -XX:MaxTenuringThreshold=1 -XX:-UseCompressedOops"},
		{jdk.V17, "-XX:+UseSerialGC -Xms2m -Xmx6m -XX:SurvivorRatio=2"},
	} {
		t.Run(fmt.Sprint(run.version, " ", run.flags), func(t *testing.T) {
			collectortest.Run(t, collectortest.Options{Version: run.version, Flags: strings.Fields(run.flags), New: generational.New, Watch: watch})
		})
	}
	for _, name := range []string{
		event.Pretenured.Name, event.PromotionFailed.Name, event.PromotionUnsafe.Name, event.OldGrew.Name, event.LastResort.Name,
		"dead wood", "references",
	} {
		if !covered[name] {
			t.Errorf("no run reached %q", name)
		}
	}
}
