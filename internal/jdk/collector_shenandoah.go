package jdk

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"heaptest/internal/align"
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
	Habits: Habits{FirstThreads: 2, Workers: true, Concurrent: true, MovesConcurrently: true, Degenerates: true},
	Beans: Beans{
		heapPools:  func(*Config) []Pool { return []Pool{{Name: "Shenandoah", Kind: OldPool}} },
		collectors: func(*Config) []CollectorBean { return cycleBeans("Shenandoah", true) },
	},
	launching: launching{
		flags: []string{"UseShenandoahGC"}, ownFlags: "shenandoah", deduplicates: true, logsInPart: true,
		tune:        (*launch).tuneShenandoah,
		size:        (*launch).sizeShenandoah,
		totalMemory: initialHeap,
		maxMemory:   wholeHeap,
	},
})

// GenerationalShenandoah is Shenandoah with a young and an old generation.
var GenerationalShenandoah = register(Shenandoah.variant(func(c *Collector) {
	c.Name, c.Title, c.flags = "Generational Shenandoah", "generational Shenandoah", nil
	c.Method = func(c *Config, size func(int64) string) string {
		return fmt.Sprintf("The heap is regions of %s, each young or old. Most cycles mark and empty only young ones, while the program runs. "+
			"Once the old generation has grown, an old cycle marks it, and the next young ones take its emptiest regions along. "+
			"A program that allocates too fast is slowed down, or stopped.", size(c.Heap.RegionSize))
	}
	c.Nursery, c.Generations, c.IgnoresPretenuring = event.Eden, true, true
	c.heapPools = func(*Config) []Pool {
		return []Pool{{Name: "Shenandoah Young Gen", Kind: EdenPool}, {Name: "Shenandoah Old Gen", Kind: OldPool}}
	}
	c.figures = func(c *Config, usage event.Usage, space event.Space) event.Space {
		if space.Role == event.Eden {
			space = usage.Young()
			space.Capacity = align.Up(space.Used, c.Heap.RegionSize)
		}
		space.Max = c.Heap.Max
		return space
	}
	c.mode, c.size = []string{"-XX:+UseShenandoahGC", "-XX:ShenandoahGCMode=generational"}, (*launch).sizeShenandoahGenerations
}))

func init() {
	Shenandoah.instead = func(l *launch) *Collector {
		if l.ShenandoahGCMode == "generational" && l.JDK.Shenandoah.Regrouped {
			return GenerationalShenandoah
		}
		return nil
	}
}

// ShenandoahChoices is the flags that its heuristics set, as the log words them, unless the user has set them.
func (c *Config) ShenandoahChoices() (choices []string) {
	all := [][2]string{{"ExplicitGCInvokesConcurrent"}, {"ShenandoahImplicitGCInvokesConcurrent"}}
	if c.Collector.Generations {
		all = slices.Concat([][2]string{{"GCTimeRatio", "70"}}, all, [][2]string{{"UseCondCardMark"}})
	} else if c.ShenandoahGCHeuristics == "compact" {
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
		if field := l.field(name); field.IsValid() {
			store(field, value)
		}
	}
	return nil
}

func (l *launch) checkShenandoahMode() error {
	switch mode := l.ShenandoahGCMode; {
	case mode == "satb":
	case l.Collector.Generations:
		l.ShenandoahGCHeuristics = "adaptive" // whatever was asked for
		if least, most := l.ShenandoahGenerationalMinTenuringAge, l.ShenandoahGenerationalMaxTenuringAge; least > most {
			return l.failToStart("", "ShenandoahGenerationalMinTenuringAge=%d should be no more than ShenandoahGenerationalMaxTenuringAge=%d", least, most)
		}
	case mode == "passive" || mode == "iu" && !l.JDK.Shenandoah.Regrouped:
		return &NotSimulated{Option: "-XX:ShenandoahGCMode=" + mode, Hint: "leave it out for Shenandoah's default mode"}
	default:
		return l.failToStart("give satb, or on JDK 25 generational", "Unknown -XX:ShenandoahGCMode option")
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
	proper := func(bytes int64) string {
		if bytes >= 100*M {
			return fmt.Sprint(bytes/M, "M")
		}
		if bytes >= 100*K {
			return fmt.Sprint(bytes/K, "K")
		}
		return fmt.Sprint(bytes, "B")
	}
	const few = "option: Max heap size (%s) is too low to afford the minimum number of regions (%d) of %s size (%s)."
	switch heap := proper(l.MaxHeapSize); {
	case !l.IsSet("ShenandoahRegionSize") && size > l.MaxHeapSize/fewest:
		return l.failToStart("give a larger -Xmx", "Invalid -XX:ShenandoahMinRegionSize "+few, heap, fewest, "minimum region", proper(size))
	case size > l.MaxHeapSize/fewest:
		return l.failToStart("give a larger -Xmx", "Invalid -XX:ShenandoahRegionSize "+few, heap, fewest, "requested", proper(size))
	case size < least:
		return l.failToStart("", "Invalid -XX:ShenandoahRegionSize option: Heap region size (%s) should be larger than min region size (%s).", proper(size), proper(least))
	case size > most:
		return l.failToStart("", "Invalid -XX:ShenandoahRegionSize option: Heap region size (%s) should be lower than max region size (%s).", proper(size), proper(most))
	}
	h := &l.Heap
	h.RegionSize = 1 << (bits.Len64(uint64(size)) - 1)
	h.SpaceAlignment, h.GenAlignment, h.HeapAlignment = h.RegionSize, h.RegionSize, h.RegionSize
	if err := l.boundHeap(); err != nil {
		return err
	}
	return l.boundSoftMax()
}

// sizeShenandoahGenerations bounds the young generation. It starts at its largest, and the old one has the rest.
func (l *launch) sizeShenandoahGenerations() error {
	if err := l.sizeShenandoah(); err != nil {
		return err
	}
	h := &l.Heap
	regions := func(bytes int64) int64 { return alignDownToUnit(bytes, h.RegionSize) }
	least, most := regions(h.Max*l.ShenandoahMinYoungPercentage/100), regions(h.Max*l.ShenandoahMaxYoungPercentage/100)
	hasMin, hasMax := l.IsSet("NewSize"), l.IsSet("MaxNewSize")
	if l.IsSet("NewRatio") && (hasMin || hasMax) {
		l.warnAbout("gc,ergo", "-XX:NewSize and -XX:MaxNewSize override -XX:NewRatio")
	}
	l.raiseMaxNewSize()
	switch {
	case hasMin && hasMax:
		least, most = regions(l.NewSize), regions(l.MaxNewSize)
	case hasMin:
		least, most = regions(l.NewSize), max(most, regions(l.NewSize))
	case hasMax:
		least, most = min(least, regions(l.MaxNewSize)), regions(l.MaxNewSize)
	case l.IsSet("NewRatio"):
		most = regions(h.Max / (l.NewRatio + 1))
		least = most
	}
	if most > h.Max {
		return &NotSimulated{Option: "a young generation larger than Shenandoah's heap", Hint: "a real JVM hangs; give a smaller -Xmn"}
	}
	h.Young = Bounds{Min: least, Initial: most, Max: most}
	return nil
}
