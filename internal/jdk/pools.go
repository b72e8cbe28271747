package jdk

import "slices"

// PoolKind is what a memory pool of the management beans shows.
type PoolKind uint8

// The kinds of pool.
const (
	EdenPool PoolKind = iota
	SurvivorPool
	OldPool
	PermanentPool
	MetaspacePool
	ClassSpacePool
	CodePool
)

// InHeap reports whether the pool is part of the heap.
func (k PoolKind) InHeap() bool { return k <= OldPool }

// Pool is a MemoryPoolMXBean.
type Pool struct {
	Name string
	Kind PoolKind
	// Used and Max are those of a code pool. Nothing is compiled here, so
	// they stay as the JDK reports them at the start of main.
	Used, Max int64
}

// CodeCommitted is what each code pool starts with.
const CodeCommitted = 2496 * K

// Pools is the memory pools, in the order in which the JVM lists them.
func (c *Config) Pools() []Pool {
	young, old, permanent := "", "Tenured Gen", ""
	switch {
	case c.Collector.IsParallel():
		young, old, permanent = "PS ", "PS Old Gen", "PS "
	case c.Collector == G1:
		young, old, permanent = "G1 ", "G1 Old Gen", "G1 "
	case c.Collector == CMS:
		old, permanent = "CMS Old Gen", "CMS "
	}
	if c.copiesWithParNew() {
		young = "Par "
	}
	eden, survivor, tenured := Pool{Name: young + "Eden Space"}, Pool{Name: young + "Survivor Space", Kind: SurvivorPool}, Pool{Name: old, Kind: OldPool}
	metaspace, classes := Pool{Name: "Metaspace", Kind: MetaspacePool}, Pool{Name: "Compressed Class Space", Kind: ClassSpacePool}
	if c.Version <= V7 {
		return []Pool{{"Code Cache", CodePool, 387200, 48 * M}, eden, survivor, tenured, {Name: permanent + "Perm Gen", Kind: PermanentPool}}
	}
	pools := []Pool{{"Code Cache", CodePool, 1124096, 240 * M}, metaspace, classes, eden, survivor, tenured}
	if c.Version >= V17 { // which keeps them in a hash map
		stubs, profiled := Pool{"CodeHeap 'non-nmethods'", CodePool, 1117312, 5828608}, Pool{"CodeHeap 'profiled nmethods'", CodePool, 131456, 122912768}
		optimised := Pool{"CodeHeap 'non-profiled nmethods'", CodePool, 72832, 122916864}
		switch {
		case c.Collector == G1:
			pools = []Pool{stubs, metaspace, profiled, classes, eden, tenured, survivor, optimised}
		case c.Collector.IsParallel():
			pools = []Pool{stubs, metaspace, profiled, tenured, classes, survivor, eden, optimised}
		default:
			pools = []Pool{stubs, metaspace, tenured, profiled, eden, survivor, classes, optimised}
		}
	}
	return slices.DeleteFunc(pools, func(p Pool) bool { return p == classes && !c.UseCompressedClassPointers })
}

func (c *Config) copiesWithParNew() bool {
	return c.Collector == ParNew || c.Collector == CMS && c.UseParNewGC
}

// CollectorBean is a GarbageCollectorMXBean.
type CollectorBean struct {
	Name string
	Old  bool
	// Widest is the last kind of pool that it manages.
	Widest PoolKind
}

// CollectorBeans is the two collectors, in the order in which the JVM lists them.
func (c *Config) CollectorBeans() []CollectorBean {
	young, old := CollectorBean{"Copy", false, SurvivorPool}, CollectorBean{"MarkSweepCompact", true, PermanentPool}
	if c.copiesWithParNew() {
		young.Name = "ParNew"
	}
	switch {
	case c.Collector.IsParallel():
		young.Name, old.Name = "PS Scavenge", "PS MarkSweep"
		if c.Version >= V17 {
			return []CollectorBean{old, young}
		}
	case c.Collector == CMS:
		old.Name = "ConcurrentMarkSweep"
	case c.Collector == G1:
		young.Name, old.Name = "G1 Young Generation", "G1 Old Generation"
		if c.Version >= V8 {
			young.Widest = OldPool
		}
	}
	return []CollectorBean{young, old}
}
