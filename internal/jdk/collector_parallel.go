package jdk

import (
	"fmt"

	"heaptest/internal/align"
	"heaptest/internal/event"
)

// Parallel is Parallel Scavenge with Parallel Old.
var Parallel = register(ParallelSerialOld.variant(func(c *Collector) {
	c.Name, c.Title, c.CompactsInParallel = "Parallel", "the Parallel collector", true
	c.flags = []string{"UseParallelGC", "UseParallelOldGC"}
	c.instead = func(l *launch) *Collector {
		l.UseParallelGC, l.UseParallelOldGC = true, l.UseParallelOldGC || !l.IsSet("UseParallelOldGC")
		if !l.UseParallelOldGC {
			return ParallelSerialOld
		}
		return nil
	}
}))

// ParallelSerialOld is Parallel Scavenge with an old generation that one thread compacts.
var ParallelSerialOld = register(&Collector{
	Name: "Parallel + Serial Old", Title: "the Parallel + Serial Old collector", LogName: "Parallel",
	Method: func(c *Config, _ func(int64) string) string {
		if c.UseAdaptiveSizePolicy {
			return compactingMethod + " The spaces are resized to suit what the collector measures."
		}
		return compactingMethod
	},
	initLines: func(c *Config, size func(int64) string) (shape, threads []string) {
		h := c.Heap
		return []string{fmt.Sprintf("Alignments: Space %s, Generation %s, Heap %s", size(h.SpaceAlignment), size(h.GenAlignment), size(h.HeapAlignment))}, nil
	},
	tables: parallelTables,
	Spaces: Spaces{Nursery: event.Eden, Generations: true, FromAboveTo: true},
	Habits: Habits{FirstThreads: 1, Workers: true, Adaptive: true, ScavengesBeforeFull: true, IgnoresPretenuring: true, PermanentGrowsFreely: true},
	Beans: Beans{
		permanentPrefix: "PS ",
		heapPools:       func(*Config) []Pool { return generationPools("PS ", "PS Old Gen") },
		collectors:      func(*Config) []CollectorBean { return generationBeans("PS Scavenge", "PS MarkSweep") },
	},
	launching: launching{
		ownFlags:    "parallel",
		tune:        (*launch).tuneParallel,
		size:        (*launch).sizeParallel,
		place:       (*launch).placeOldBelowYoung,
		finish:      func(l *launch) { l.PermSize = align.Up(l.PermSize, parallelAlignment) },
		archiveRoom: func(c *Config) int64 { return c.Heap.Old.Max },
		totalMemory: parallelTotal,
		maxMemory:   parallelMaxMemory,
	},
})

// parallelTables is mostly for a parallel compaction: marks and a summary for the largest heap, and queues.
func parallelTables(c *Config) Tables {
	const summary, compactionQueues = 2 * K, 2176 * K
	tables, queues := parNewTables(c), c.ParallelGCThreads
	if c.JDK.Process.SpareQueue {
		tables.Fixed, queues = tables.Fixed+workQueue, queues+1
	}
	if c.Collector.CompactsInParallel {
		tables.Fixed += queues*compactionQueues + c.Heap.Max/M*(M/c.JDK.Process.ParallelBitmap+summary)
	}
	return tables
}

func (l *launch) tuneParallel() error {
	if !l.chooseWorkers() {
		return l.refuseZeroWorkers("Parallel")
	}
	if l.UseAdaptiveSizePolicy { // the policy's own goals take the place of these
		if l.isDefault("MinHeapFreeRatio") {
			l.MinHeapFreeRatio = 0
		}
		if l.isDefault("MaxHeapFreeRatio") {
			l.MaxHeapFreeRatio = 100
		}
	}
	if l.JDK.Sizing.OrdersSurvivorRatios {
		l.orderSurvivorRatios()
	}
	// Parallel's ratios count the two survivor spaces too.
	if l.IsSet("SurvivorRatio") && l.isDefault("InitialSurvivorRatio") {
		l.InitialSurvivorRatio = l.SurvivorRatio + 2
	}
	if l.IsSet("SurvivorRatio") && l.isDefault("MinSurvivorRatio") {
		l.MinSurvivorRatio = l.SurvivorRatio + 2
	}
	l.InitialSurvivorRatio, l.MinSurvivorRatio = max(l.InitialSurvivorRatio, 3), max(l.MinSurvivorRatio, 3)
	if l.Collector.CompactsInParallel && !l.JDK.Parallel.PrefixByDeadRatio && l.isDefault("MarkSweepDeadRatio") {
		l.MarkSweepDeadRatio = 1
	}
	return nil
}

func (l *launch) orderSurvivorRatios() {
	switch {
	case l.InitialSurvivorRatio >= l.MinSurvivorRatio:
	case l.IsSet("InitialSurvivorRatio"):
		if l.IsSet("MinSurvivorRatio") {
			l.print(Stderr, "Inconsistent MinSurvivorRatio vs InitialSurvivorRatio: %d vs %d", l.MinSurvivorRatio, l.InitialSurvivorRatio)
		}
		l.MinSurvivorRatio = l.InitialSurvivorRatio
	default:
		l.InitialSurvivorRatio = l.MinSurvivorRatio
	}
}

// parallelUnit is what the spaces are multiples of: a large page, if those are asked for and even the least heap has four.
func (l *launch) parallelUnit() int64 {
	asked := l.others["UseLargePages"] == "true" || l.others["UseTransparentHugePages"] == "true" && l.others["UseLargePages"] != "false"
	if asked && (l.MinHeapSize > 3*largePage || l.JDK.Sizing.ParallelRoundsLate && l.MaxHeapSize >= 8*largePage) {
		return largePage
	}
	return parallelAlignment
}

func (l *launch) sizeParallel() error {
	h, late := &l.Heap, l.JDK.Sizing.ParallelRoundsLate
	if !late {
		h.SpaceAlignment, h.GenAlignment = l.parallelUnit(), l.parallelUnit()
	}
	return l.sizeGenerations(func() int64 {
		if late {
			l.realignParallel()
		}
		return alignDownToUnit(h.Young.Initial/l.InitialSurvivorRatio, h.SpaceAlignment)
	})
}

func (l *launch) placeOldBelowYoung() {
	h := &l.Heap
	h.PermBase, h.Base = h.Base, h.Base+uint64(l.MaxPermSize)
	h.OldBase, h.YoungBase = h.Base, h.Base+uint64(h.Old.Max)
}

// parallelTotal counts the growth of an old generation that starts too small for the archive's objects.
func parallelTotal(c *Config) int64 {
	total, old := generationsTotal(c), c.Heap.Old
	if archived := c.ArchivedBytes(); archived > old.Initial {
		total += min(align.Up(archived, c.Heap.GenAlignment), old.Max-old.Initial)
	}
	return total
}

func parallelMaxMemory(c *Config, total int64) int64 {
	survivor := c.Heap.Survivor
	if c.UseAdaptiveSizePolicy {
		survivor = c.MaxSurvivorSize(c.Heap.Young.Max)
	}
	return max(c.Heap.Young.Max+c.Heap.Old.Max-survivor, total)
}
