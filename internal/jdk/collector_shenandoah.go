package jdk

import (
	"fmt"
	"math/bits"
	"strings"

	"heaptest/internal/event"
)

// ShenandoahRules are how Shenandoah differs between JDKs.
type ShenandoahRules struct {
	// Regrouped is set once it was rebuilt to allow for generations. A cycle then has more stages, and the log other words.
	Regrouped bool
	// GivesUpAfterFull fails a request once a full collection has not helped. Otherwise that takes several collections without progress.
	GivesUpAfterFull bool
	// ForgivesLateStarts spares the heuristics their penalty if they could not have started the cycle earlier.
	ForgivesLateStarts bool
}

// Shenandoah has regions, which it empties while the program runs.
var Shenandoah = register(&Collector{
	Name: "Shenandoah", Title: "the Shenandoah collector", LogName: "Shenandoah",
	Method: func(c *Config, size func(int64) string) string {
		return fmt.Sprintf("The heap is regions of %s. A cycle marks what is alive, copies it out of the emptiest regions and then updates the "+
			"references to it, all while the program runs. A program that allocates too fast is slowed down, and if it still "+
			"runs out, it is stopped while the cycle is finished.", size(c.Heap.RegionSize))
	},
	tables: func(c *Config) Tables {
		return Tables{Fixed: M + c.ParallelGCThreads*514*K, PerMegabyte: 2 * markBitmap}
	},
	Spaces: Spaces{Nursery: event.WholeHeap, Regions: true},
	Habits: Habits{Workers: true, Concurrent: true, MovesConcurrently: true, Degenerates: true},
	Beans: Beans{
		heapPools:  func(*Config) []Pool { return []Pool{{Name: "Shenandoah", Kind: OldPool}} },
		collectors: func(*Config) []CollectorBean { return cycleBeans("Shenandoah", true) },
	},
	launching: launching{
		flags: []string{"UseShenandoahGC"}, ownFlags: "shenandoah", logsInPart: true,
		tune:        (*launch).tuneShenandoah,
		size:        (*launch).sizeShenandoah,
		totalMemory: initialHeap,
		maxMemory:   wholeHeap,
	},
})

// ShenandoahChoices is the flags that its heuristics set, as the log words them, unless the user has set them.
func (c *Config) ShenandoahChoices() (choices []string) {
	all := [][2]string{{"ExplicitGCInvokesConcurrent"}, {"ShenandoahImplicitGCInvokesConcurrent"}}
	if c.ShenandoahGCHeuristics == "compact" {
		all = append(all, [][2]string{
			{"ShenandoahUncommit"}, {"ShenandoahAlwaysClearSoftRefs"}, {"ShenandoahAllocationThreshold", "10"}, {"ShenandoahImmediateThreshold", "100"},
			{"ShenandoahUncommitDelay", "1000"}, {"ShenandoahGuaranteedGCInterval", "30000"}, {"ShenandoahGarbageThreshold", "10"},
		}...)
	}
	for _, choice := range all {
		switch name, value := choice[0], choice[1]; {
		case c.IsSet(name) || name == "ShenandoahUncommit" && c.InitialHeapSize != c.MaxHeapSize:
		case value == "":
			choices = append(choices, "+"+name)
		default:
			choices = append(choices, name+"="+value)
		}
	}
	return choices
}

func (l *launch) tuneShenandoah() error {
	if err := l.checkShenandoahMode(); err != nil {
		return err
	}
	for flag, processors := range map[string]int{"ConcGCThreads": 4, "ParallelGCThreads": 2} {
		if l.isDefault(flag) {
			l.field(flag).SetInt(int64(max(l.Processors/processors, 1)))
		}
	}
	for _, flag := range []string{"ConcGCThreads", "ParallelGCThreads"} {
		if l.field(flag).Int() == 0 {
			return l.failToStart(zeroWorkersHint, "Shenandoah expects %s > 0, check -XX:%[1]s=#", flag)
		}
	}
	switch {
	case l.ParallelGCThreads >= l.ConcGCThreads:
	case l.isDefault("ParallelGCThreads"):
		l.ParallelGCThreads = l.ConcGCThreads
	case l.isDefault("ConcGCThreads"):
		l.ConcGCThreads = l.ParallelGCThreads
	default:
		return l.failToStart("", "Shenandoah expects ConcGCThreads <= ParallelGCThreads, check -XX:ParallelGCThreads, -XX:ConcGCThreads")
	}
	if l.isDefault("TLABAllocationWeight") {
		l.TLABAllocationWeight = 90
	}
	l.ShenandoahUncommit = l.ShenandoahUncommit && l.InitialHeapSize != l.MaxHeapSize && !l.AlwaysPreTouch
	for _, choice := range l.ShenandoahChoices() {
		name, value, numeric := strings.Cut(strings.TrimPrefix(choice, "+"), "=")
		if !numeric {
			value = "true"
		}
		store(l.field(name), value)
	}
	return nil
}

func (l *launch) checkShenandoahMode() error {
	switch mode := l.ShenandoahGCMode; {
	case mode == "satb":
	case mode == "passive" || mode == "iu" && !l.JDK.Shenandoah.Regrouped || mode == "generational" && l.JDK.Shenandoah.Regrouped:
		return &NotSimulated{Option: "-XX:ShenandoahGCMode=" + mode, Hint: "leave it out for Shenandoah's default mode"}
	default:
		return l.failToStart("give satb", "Unknown -XX:ShenandoahGCMode option")
	}
	switch l.ShenandoahGCHeuristics {
	case "adaptive", "static", "compact":
		return nil
	case "aggressive":
		return &NotSimulated{Option: "-XX:ShenandoahGCHeuristics=aggressive", Hint: "give adaptive, static or compact"}
	}
	return l.failToStart("give adaptive, static or compact", "Unknown -XX:ShenandoahGCHeuristics option")
}

func (l *launch) sizeShenandoah() error {
	const least, most, regions, fewest = 256 * K, 32 * M, 2048, 10
	size := min(max(l.MaxHeapSize/regions, least), most)
	if l.IsSet("ShenandoahRegionSize") {
		size = l.ShenandoahRegionSize
	}
	if size < least || size > most || size > l.MaxHeapSize/fewest {
		return &NotSimulated{Option: "Shenandoah with fewer than 10 regions, or regions outside 256k to 32m", Hint: "a real JVM does not start; give a larger -Xmx"}
	}
	h := &l.Heap
	h.RegionSize = 1 << (bits.Len64(uint64(size)) - 1)
	h.SpaceAlignment, h.GenAlignment, h.HeapAlignment = h.RegionSize, h.RegionSize, h.RegionSize
	if err := l.boundHeap(); err != nil {
		return err
	}
	return l.boundSoftMax()
}
