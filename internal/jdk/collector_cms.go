package jdk

import (
	"cmp"

	"heaptest/internal/align"
	"heaptest/internal/event"
)

// ParNew is Serial with several threads copying the young generation.
var ParNew = register(&Collector{
	Name: "ParNew", Title: "the ParNew collector", LogName: "ParNew", Method: worded(compactingMethod),
	tables:    parNewTables,
	Spaces:    twoGenerations,
	Habits:    Habits{Workers: true, SerialCosts: true},
	Beans:     besideParNew("", "Tenured Gen", "MarkSweepCompact"),
	launching: bySurvivorRatio(launching{tune: (*launch).tuneParNewAlone}),
})

// CMS is the concurrent mark-sweep collector with ParNew, or with DefNew if UseParNewGC is off.
var CMS = register(&Collector{
	Name: "CMS", Title: "the CMS collector", LogName: "Concurrent Mark Sweep",
	Method: worded(copyingMethod + "CMS marks and sweeps the old generation beside the program, and compacts it only when it must."),
	tables: cmsTables,
	Spaces: Spaces{Nursery: event.Eden, Generations: true, Scattered: event.Old},
	Habits: Habits{Workers: true, Concurrent: true, CyclesCountAsOld: true, Precleans: true},
	Beans:  besideParNew("CMS ", "CMS Old Gen", "ConcurrentMarkSweep"),
	launching: bySurvivorRatio(launching{
		flags: []string{"UseConcMarkSweepGC", "UseParNewGC"}, ownFlags: "cms",
		instead: func(l *launch) *Collector {
			if !l.UseConcMarkSweepGC {
				return ParNew
			}
			return nil
		},
		tune: (*launch).tuneCMS,
	}),
})

func parNewTables(c *Config) Tables {
	tables := cardTables(c)
	tables.Fixed, tables.Threads = c.ParallelGCThreads*workQueue, c.ParallelGCThreads
	return tables
}

// cmsTables adds a second queue for each worker, and marks for the largest old generation.
func cmsTables(c *Config) Tables {
	tables := parNewTables(c)
	tables.Fixed += c.ParallelGCThreads*workQueue + markStack + c.Heap.Old.Max/M*markBitmap
	tables.Threads += 2
	return tables
}

// besideParNew is the beans of an old generation whose young one depends on UseParNewGC.
func besideParNew(permanentPrefix, oldPool, oldBean string) Beans {
	return Beans{
		permanentPrefix: permanentPrefix,
		heapPools: func(c *Config) []Pool {
			if c.UseParNewGC {
				return generationPools("Par ", oldPool)
			}
			return generationPools("", oldPool)
		},
		collectors: func(c *Config) []CollectorBean {
			if c.UseParNewGC {
				return generationBeans("ParNew", oldBean)
			}
			return generationBeans("Copy", oldBean)
		},
	}
}

// chooseParNewWorkers takes 0 for the default, on a JDK that does not refuse it.
func (l *launch) chooseParNewWorkers() error {
	if !l.chooseWorkers() {
		return l.refuseZeroWorkers("ParNew")
	}
	l.ParallelGCThreads = cmp.Or(l.ParallelGCThreads, l.workers())
	return nil
}

func (l *launch) tuneParNewAlone() error {
	if err := l.chooseParNewWorkers(); err != nil {
		return err
	}
	l.tuneParNew("UseParNewGC")
	if l.JDK.Launcher.DeprecatesCombinations {
		l.warn("Using the ParNew young collector with the Serial old collector " + deprecatedNotice)
	}
	return nil
}

func (l *launch) tuneParNew(collectorFlag string) {
	if l.UseAdaptiveSizePolicy && l.IsSet("UseAdaptiveSizePolicy") {
		l.warn(l.JDK.Launcher.NoAdaptiveSizing, collectorFlag)
	}
	l.UseAdaptiveSizePolicy = false
	if !l.UseParNewGC {
		return
	}
	if l.isDefault("YoungPLABSize") {
		l.YoungPLABSize = 1024
	}
	if l.AlwaysTenure {
		l.set("MaxTenuringThreshold", 0, l.spelling["AlwaysTenure"])
	}
}

func (l *launch) tuneCMS() error {
	if l.isDefault("UseParNewGC") {
		l.choose("UseParNewGC", true)
	}
	if l.UseParNewGC {
		if err := l.chooseParNewWorkers(); err != nil {
			return err
		}
	}
	l.tuneParNew("UseConcMarkSweepGC")

	// To keep its pauses short, CMS limits the young generation by the threads that copy it.
	if l.isDefault("MaxNewSize") && l.isDefault("NewRatio") {
		heap := align.Down(min(l.MaxHeapSize, largestValue), cardPageSpan)
		perThreads := min(float64(l.CMSYoungGenPerWorker)*float64(max(l.ParallelGCThreads, 1)), largestValue)
		young := align.Up(min(heap/(l.NewRatio+1), align.Down(int64(perThreads)*13/10, 8)), pageSize)
		if l.IsSet("NewSize") {
			l.choose("MaxNewSize", max(l.NewSize, young))
			young = l.NewSize
		} else {
			l.choose("MaxNewSize", young)
		}
		if min(heap, l.MinHeapSize) > young {
			if l.isDefault("NewSize") {
				l.choose("NewSize", young)
			}
			if l.isDefault("OldSize") {
				l.choose("OldSize", min(l.NewRatio*l.NewSize, heap-l.NewSize))
			}
		}
	}
	if l.isDefault("MaxTenuringThreshold") && l.isDefault("SurvivorRatio") {
		l.choose("MaxTenuringThreshold", int64(6))
	}
	if l.isDefault("SurvivorRatio") && l.MaxTenuringThreshold == 0 { // nothing will stay in the survivor spaces
		l.choose("SurvivorRatio", int64(1024))
	}
	if l.isDefault("OldPLABSize") { // counted in blocks of each size, for the free lists
		l.chooseAsJDKDoes("OldPLABSize", int64(16))
	}
	if l.JDK.Launcher.DeprecatesCombinations && !l.UseParNewGC {
		l.warn("Using the DefNew young collector with the CMS collector " + deprecatedNotice)
	}
	return nil
}
