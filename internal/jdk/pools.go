package jdk

import (
	"slices"

	"heaptest/internal/event"
)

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

// CollectorBean is a GarbageCollectorMXBean.
type CollectorBean struct {
	Name string
	Old  bool
	// Widest is the last kind of pool that it manages.
	Widest PoolKind
	// Counts is set for a collector that moves objects concurrently. Old then stands for its major cycles.
	Counts Counted
	// OfCyclePauses makes it count the short pauses of concurrent cycles, and manage that kind of pool alone.
	OfCyclePauses bool
}

// Manages reports whether the bean lists a kind of pool.
func (b CollectorBean) Manages(kind PoolKind) bool {
	return kind == b.Widest || kind < b.Widest && !b.OfCyclePauses
}

// Action is what its notifications call a collection.
func (b CollectorBean) Action() string {
	switch {
	case b.Counts == WholeCycles:
		return "end of GC cycle"
	case b.Counts == TheirPauses:
		return "end of GC pause"
	case b.OfCyclePauses:
		return "end of concurrent GC pause"
	case b.Old:
		return "end of major GC"
	}
	return "end of minor GC"
}

// Beans is how a collector appears in java.lang.management. Config's methods give the results.
type Beans struct {
	permanentPrefix string
	// heapPools and collectors are in the order in which the JVM makes them.
	heapPools  func(*Config) []Pool
	collectors func(*Config) []CollectorBean
	// figures, if not nil, turns a space into what its pool reports.
	figures func(*Config, event.Usage, event.Space) event.Space
}

func generationPools(youngPrefix, old string) []Pool {
	return []Pool{{Name: youngPrefix + "Eden Space", Kind: EdenPool}, {Name: youngPrefix + "Survivor Space", Kind: SurvivorPool}, {Name: old, Kind: OldPool}}
}

func generationBeans(young, old string) []CollectorBean {
	return []CollectorBean{{Name: young, Widest: SurvivorPool}, {Name: old, Old: true, Widest: PermanentPool}}
}

// Pools is the memory pools, in the order in which the JVM lists them.
func (c *Config) Pools() []Pool {
	pools, inHeap := slices.Clone(c.codePools), c.Collector.heapPools(c)
	if c.JDK.PermanentGeneration {
		return append(append(pools, inHeap...), Pool{Name: c.Collector.permanentPrefix + "Perm Gen", Kind: PermanentPool})
	}
	pools = append(pools, Pool{Name: "Metaspace", Kind: MetaspacePool})
	if c.UseCompressedClassPointers {
		pools = append(pools, Pool{Name: "Compressed Class Space", Kind: ClassSpacePool})
	}
	return asListed(c, append(pools, inHeap...), "MemoryPool", func(p Pool) string { return p.Name })
}

// PoolFigures is what the heap pool for a space reports. A Max of -1 is none.
func (c *Config) PoolFigures(usage event.Usage, role event.Role) event.Space {
	if c.Collector.figures == nil {
		return usage.Space(role)
	}
	return c.Collector.figures(c, usage, usage.Space(role))
}

// CollectorBeans is the collectors, in the order in which the JVM lists them.
func (c *Config) CollectorBeans() []CollectorBean {
	return asListed(c, c.Collector.collectors(c), "GarbageCollector", func(b CollectorBean) string { return b.Name })
}

// asListed sorts beans as a HashMap made for so many would by their object names, if the JDK keeps them in one.
func asListed[Bean any](c *Config, beans []Bean, kind string, name func(Bean) string) []Bean {
	if !c.JDK.Beans.InHashOrder {
		return beans
	}
	buckets := 1
	for len(beans)*4 > buckets*3 {
		buckets *= 2
	}
	bucket := func(b Bean) int {
		var hash uint32
		for _, char := range "java.lang:name=" + name(b) + ",type=" + kind {
			hash = 31*hash + uint32(char)
		}
		return int(hash^hash>>16) & (buckets - 1)
	}
	slices.SortStableFunc(beans, func(a, b Bean) int { return bucket(a) - bucket(b) })
	return beans
}
