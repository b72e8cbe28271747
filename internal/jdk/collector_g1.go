package jdk

import (
	"fmt"

	"heaptest/internal/event"
)

// G1 is the Garbage-First collector.
var G1 = register(&Collector{
	Name: "G1", Title: "the G1 collector", LogName: "G1",
	Method: func(c *Config, size func(int64) string) string {
		return fmt.Sprintf("The heap is regions of %s, each of them free, eden, survivor, old or humongous. A young pause copies the live "+
			"objects out of the eden and survivor regions. Marking, beside the program, finds the emptiest old regions, "+
			"and mixed pauses then empty those too.", size(c.Heap.RegionSize))
	},
	initLines: g1InitLines,
	tables:    g1Tables,
	Spaces:    Spaces{Nursery: event.Eden, Generations: true, Regions: true},
	Habits:    Habits{FirstThreads: 5, BarrierCode: 130, ChargesPageFaults: true, Workers: true, Concurrent: true, IgnoresPretenuring: true},
	Beans: Beans{
		permanentPrefix: "G1 ",
		heapPools:       func(*Config) []Pool { return generationPools("G1 ", "G1 Old Gen") },
		collectors:      g1Beans,
		figures:         g1PoolFigures,
	},
	launching: launching{
		flags: []string{"UseG1GC"}, ownFlags: "g1",
		largestAlignment: maxRegionSize, mapsArchive: true, deduplicates: true,
		tune:  (*launch).tuneG1,
		size:  (*launch).sizeRegions,
		place: func(l *launch) { l.Heap.OldBase = l.Heap.Base },
		printedFlags: func(l *launch) map[string]any {
			return map[string]any{"G1ConcRefinementThreads": l.ParallelGCThreads, "GCDrainStackTargetSize": 64, "MarkStackSize": 4 * M}
		},
		totalMemory: func(c *Config) int64 { return min(c.Heap.Initial+c.Heap.ArchiveRegions*c.Heap.RegionSize, c.Heap.Max) },
		maxMemory:   wholeHeap,
	},
})

func g1Tables(c *Config) Tables {
	rules, workers := &c.JDK.Process, c.ParallelGCThreads
	return Tables{
		Fixed:       markStack + 2*workers*workQueue,
		PerMegabyte: rules.G1Bitmaps*markBitmap + rules.G1ByteMaps*byteMap + rules.G1Region*M/c.Heap.RegionSize,
		Threads:     2*workers + c.ConcGCThreads + 3,
	}
}

func g1InitLines(c *Config, size func(int64) string) (shape, threads []string) {
	shape = []string{"Heap Region Size: " + size(c.Heap.RegionSize)}
	threads = []string{fmt.Sprintf("Concurrent Workers: %d", c.ConcGCThreads), fmt.Sprintf("Concurrent Refinement Workers: %d", c.ParallelGCThreads)}
	if c.G1PeriodicGCInterval == 0 {
		return shape, append(threads, "Periodic GC: Disabled")
	}
	return shape, append(threads, "Periodic GC: Enabled", fmt.Sprintf("Periodic GC Interval: %dms", c.G1PeriodicGCInterval))
}

func g1Beans(c *Config) []CollectorBean {
	beans := generationBeans("G1 Young Generation", "G1 Old Generation")
	if c.JDK.G1.YoungBeanManagesOld {
		beans[0].Widest = OldPool
	}
	if c.JDK.G1.ConcurrentBean {
		beans = append(beans, CollectorBean{Name: "G1 Concurrent GC", Widest: OldPool, OfCyclePauses: true})
	}
	return beans
}

// g1PoolFigures gives the young pools no maximum, and the old one the heap's.
func g1PoolFigures(c *Config, usage event.Usage, space event.Space) event.Space {
	space = usage.Reported().Space(space.Role)
	space.Max = -1
	if space.Role == event.Old {
		space.Max = c.Heap.Max
	}
	return space
}

func (l *launch) tuneG1() error {
	if !l.chooseWorkers() {
		return l.failToStart(zeroWorkersHint, "The flag -XX:+UseG1GC can not be combined with -XX:ParallelGCThreads=0")
	}
	if l.isDefault("GCTimeRatio") || l.GCTimeRatio == 0 {
		l.GCTimeRatio = l.JDK.Sizing.G1TimeRatio
	}
	if l.isDefault("MaxGCPauseMillis") {
		l.MaxGCPauseMillis = 200
	}
	if l.isDefault("GCPauseIntervalMillis") {
		l.GCPauseIntervalMillis = l.MaxGCPauseMillis + 1
	}
	if l.ConcGCThreads == 0 && l.JDK.Sizing.ChoosesConcThreads {
		l.choose("ConcGCThreads", max((l.ParallelGCThreads+2)/4, 1))
	}
	return nil
}
