package shenandoah

import (
	"testing"

	"heaptest/internal/collector/collectortest"
	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

func TestNothingLiveIsLost(t *testing.T) {
	covered := collectortest.Coverage{}
	watch := func(e event.Event) {
		switch e := e.(type) {
		case *event.CycleStart:
			covered[e.Reason.Rule.Name] = true
		case *event.Collection:
			covered.Rules(e)
		case *event.Relocation:
			covered.Note("evacuation", e.Moved.Objects > 0)
		case *event.Resized:
			covered.Note("uncommit", e.To < e.From)
		}
	}
	// In a heap that is nearly full, the default threshold would run one cycle after another.
	options := collectortest.Options{Flags: []string{"-XX:+UseShenandoahGC", "-XX:+UnlockExperimentalVMOptions", "-XX:ShenandoahMinFreeThreshold=0"}}
	options.New, options.Watch, options.Seeds, options.Steps = New, watch, 4, 10_000
	collectortest.RunEach(t, options, map[*jdk.Profile][]string{
		jdk.V17: {"-Xmx4m -XX:ShenandoahGCHeuristics=static", "-Xms3m -Xmx16m -XX:-UseTLAB -XX:ShenandoahGCHeuristics=compact"},
		jdk.V25: {"-Xmx6m -XX:ShenandoahAllocSpikeFactor=0 -XX:ShenandoahLearningSteps=1"},
	})
	covered.Require(t, event.Learning, event.AllocatedEnough, event.Outrun, event.NoProgress)
}

func TestGenerationsLoseNothing(t *testing.T) {
	covered := collectortest.Coverage{}
	topics := map[event.Topic]string{event.PromotedInPlace: "promotion in place", event.MixedChoice: "a mixed cycle", event.GlobalChoice: "a global cycle"}
	watch := func(e event.Event) {
		switch e := e.(type) {
		case *event.CycleStart:
			covered[e.Reason.Rule.Name] = true
		case *event.Collection:
			covered.Rules(e)
		case *event.Relocation:
			covered.Note("promotion by copying", e.Promoted > 0 && e.Moved.Objects > 0)
		case *event.Reckoning:
			for topic, name := range topics {
				covered.Note(name, e.Topic == topic)
			}
		}
	}
	options := collectortest.Options{Flags: []string{
		"-XX:+UseShenandoahGC", "-XX:ShenandoahGCMode=generational", "-XX:+UnlockExperimentalVMOptions", "-XX:ShenandoahMinFreeThreshold=0",
	}}
	options.New, options.Watch, options.Seeds, options.Steps = New, watch, 4, 10_000
	collectortest.RunEach(t, options, map[*jdk.Profile][]string{jdk.V25: {
		"-Xmx6m -XX:ShenandoahAllocSpikeFactor=0 -XX:ShenandoahEvacReserve=15 -XX:ShenandoahGenerationalMaxTenuringAge=1",
		"-Xms3m -Xmx16m -XX:-UseTLAB -XX:ShenandoahGuaranteedYoungGCInterval=20 -XX:ShenandoahGuaranteedOldGCInterval=50 -XX:ShenandoahMinimumOldTimeMs=0",
	}})
	covered.Require(t, event.Learning, event.OldGuaranteed, event.FillingUnfinished, event.Outrun)
}
