package jdk

import (
	"math"
	"math/bits"

	"heaptest/internal/event"
)

// ZRules are how ZGC differs between JDKs.
type ZRules struct {
	// Production is set from when ZGC was no longer experimental. The earlier one is not simulated.
	Production bool
	// TwoModes is set where both ZGCs exist, and the log tells them apart.
	TwoModes bool
	// MappedCache keeps free memory in ranges and not as pages. A medium page may then be smaller than its full size.
	MappedCache bool
}

// The sizes of ZGC's small pages, in which the others are counted, and of the largest object on one.
const (
	ZSmallPage   = 2 * M
	ZSmallObject = ZSmallPage / 8
)

// ZGC is the Z Garbage Collector with one generation.
var ZGC = register(&Collector{
	Name: "ZGC", Title: "ZGC", LogName: "The Z Garbage Collector",
	Method: worded("The heap is pages. A cycle marks what is alive, frees the pages with nothing alive, and moves the live objects " +
		"out of the emptiest of the others, all while the program runs. It stops the program three times, for microseconds. " +
		zStalls),
	tables: func(c *Config) Tables {
		return Tables{Fixed: c.JDK.Process.ZMarkStacks + 128*K + c.Heap.Max/5000, PerMegabyte: 2 * K}
	},
	Spaces: Spaces{Nursery: event.WholeHeap, Regions: true},
	Habits: Habits{FirstThreads: 8, Concurrent: true, MovesConcurrently: true},
	Beans: Beans{
		heapPools:  func(*Config) []Pool { return []Pool{{Name: "ZHeap", Kind: OldPool}} },
		collectors: func(*Config) []CollectorBean { return cycleBeans("ZGC", true) },
	},
	launching: launching{
		flags: []string{"UseZGC"}, ownFlags: "zgc",
		tune:        (*launch).tuneZ,
		size:        (*launch).sizeZ,
		place:       func(l *launch) { l.Heap.Base, l.Heap.YoungBase, l.Heap.OldBase = zBase, zBase, zBase },
		totalMemory: initialHeap,
		maxMemory:   wholeHeap,
	},
})

// GenerationalZGC is ZGC with a young and an old generation.
var GenerationalZGC = register(ZGC.variant(func(c *Collector) {
	c.Name, c.Title, c.flags = "Generational ZGC", "generational ZGC", nil
	c.Method = worded("The heap is pages, each young or old. A minor cycle marks the young ones and moves their live objects, and a major " +
		"cycle does the same for the old ones too, all while the program runs. It stops only for microseconds. " + zStalls)
	c.Nursery, c.Generations, c.IgnoresPretenuring = event.Eden, true, true
	c.Beans = Beans{
		heapPools: func(*Config) []Pool {
			return []Pool{{Name: "ZGC Young Generation", Kind: EdenPool}, {Name: "ZGC Old Generation", Kind: OldPool}}
		},
		collectors: func(*Config) []CollectorBean {
			minor, major := cycleBeans("ZGC Minor", false), cycleBeans("ZGC Major", true)
			return []CollectorBean{minor[0], major[0], minor[1], major[1]}
		},
		figures: func(c *Config, usage event.Usage, space event.Space) event.Space {
			if space.Role == event.Eden {
				space = usage.Young()
			}
			space.Max = c.Heap.Max
			return space
		},
	}
}))

func init() {
	ZGC.instead = func(l *launch) *Collector {
		if l.ZGenerational {
			return GenerationalZGC
		}
		return nil
	}
}

const (
	zBase   = 0x400_0000_0000
	zStalls = "A thread that finds no free page stalls until a cycle has freed one."
)

// Counted is what a bean counts of a collector whose every collection is a cycle.
type Counted uint8

// The zero value is for the other collectors.
const (
	WholeCycles Counted = iota + 1
	TheirPauses
)

// cycleBeans is a bean that counts some cycles, and one that counts their pauses.
func cycleBeans(prefix string, old bool) []CollectorBean {
	return []CollectorBean{
		{Name: prefix + " Cycles", Old: old, Widest: OldPool, Counts: WholeCycles},
		{Name: prefix + " Pauses", Old: old, Widest: OldPool, Counts: TheirPauses},
	}
}

// ZMediumPage is the size of a medium page: about a 32nd of the heap. A small heap has none, and it is 0.
func (c *Config) ZMediumPage() int64 {
	size := int64(1) << (bits.Len64(uint64(min(max(c.MaxHeapSize/32, ZSmallPage), 16*ZSmallPage))) - 1)
	if size == ZSmallPage {
		return 0
	}
	return size
}

// ZHeadroom is the memory that relocation needs to start with: a small page for each thread, and a medium one.
func (c *Config) ZHeadroom() int64 {
	threads := c.ConcGCThreads
	if !c.UseDynamicNumberOfGCThreads && !c.ZGenerational {
		threads = max(threads, c.ParallelGCThreads)
	}
	return threads*ZSmallPage + c.ZMediumPage()
}

func (l *launch) tuneZ() error {
	if !l.JDK.Z.Production {
		return &NotSimulated{Option: "JDK " + l.JDK.Name + "'s experimental ZGC", Hint: "use --jdk 17 or later"}
	}
	l.UseCompressedOops = false
	l.chooseLayout()
	share := 0.25
	if !l.UseDynamicNumberOfGCThreads && !l.ZGenerational {
		share /= 2
	}
	if l.isDefault("ParallelGCThreads") {
		l.ParallelGCThreads = l.zWorkers(0.6)
	}
	each := l.ConcGCThreads
	if l.isDefault("ConcGCThreads") {
		each = l.zWorkers(share)
		l.ConcGCThreads = max(each, l.ZYoungGCThreads, l.ZOldGCThreads)
	}
	for _, flag := range []string{"ParallelGCThreads", "ConcGCThreads"} {
		if l.field(flag).Int() == 0 {
			return l.failToStart(zeroWorkersHint, "The flag -XX:+UseZGC can not be combined with -XX:%s=0", flag)
		}
	}
	if l.ZGenerational {
		return l.tuneZGenerations(each)
	}
	if l.UseDynamicNumberOfGCThreads && l.isDefault("ZAllocationSpikeTolerance") {
		l.ZAllocationSpikeTolerance = 1
	}
	return nil
}

// zWorkers is a share of the processors, but no more than could fill 2% of the heap with a page each.
func (l *launch) zWorkers(share float64) int64 {
	return max(min(int64(math.Ceil(float64(l.Processors)*share)), l.MaxHeapSize/50/ZSmallPage), 1)
}

func (l *launch) tuneZGenerations(each int64) error {
	if l.isDefault("ZYoungGCThreads") {
		l.choose("ZYoungGCThreads", each)
		if !l.UseDynamicNumberOfGCThreads {
			l.ZYoungGCThreads = max(each*9/10, 1)
		}
	}
	if l.isDefault("ZOldGCThreads") {
		l.choose("ZOldGCThreads", each)
		if !l.UseDynamicNumberOfGCThreads {
			l.ZOldGCThreads = max(l.ConcGCThreads-l.ZYoungGCThreads, 1)
		}
	}
	for _, flag := range []string{"ZYoungGCThreads", "ZOldGCThreads"} {
		if threads := l.field(flag).Int(); threads > l.ConcGCThreads {
			return l.failToStart("", "The flag -XX:%s can't be higher than -XX:ConcGCThreads", flag)
		} else if threads == 0 {
			return l.failToStart("", "The flag -XX:%s can't be lower than 1", flag)
		}
	}
	if l.IsSet("ZCollectionInterval") && l.isDefault("ZCollectionIntervalMajor") {
		l.choose("ZCollectionIntervalMajor", l.ZCollectionInterval)
	}
	if l.isDefault("ZFragmentationLimit") {
		l.ZFragmentationLimit = 5
	}
	if l.isDefault("TLABSize") {
		l.TLABSize = ZSmallObject
	}
	return l.tuneZAges()
}

// tuneZAges allows only as many ages as can each have their pages to relocate into, within ZYoungCompactionLimit.
func (l *launch) tuneZAges() error {
	fixed := l.ZTenuringThreshold >= 0
	switch {
	case l.IsSet("ZTenuringThreshold") && l.NeverTenure:
		return l.failToStart("", "ZTenuringThreshold and NeverTenure are incompatible")
	case !l.isDefault("MaxTenuringThreshold"):
	case fixed:
		l.choose("MaxTenuringThreshold", l.ZTenuringThreshold)
	default:
		allowed := float64(l.MaxHeapSize) * l.ZYoungCompactionLimit / 100
		l.MaxTenuringThreshold = min(l.MaxTenuringThreshold, int64(math.Ceil(allowed/float64(l.ZHeadroom()))))
	}
	if l.ZTenuringThreshold > l.MaxTenuringThreshold {
		return l.failToStart("raise MaxTenuringThreshold", "ZTenuringThreshold must be be within bounds of MaxTenuringThreshold")
	}
	return nil
}

func (l *launch) sizeZ() error {
	h := &l.Heap
	h.RegionSize, h.SpaceAlignment, h.GenAlignment, h.HeapAlignment = ZSmallPage, ZSmallPage, ZSmallPage, ZSmallPage
	if l.isDefault("ZFragmentationLimit") && l.ZFragmentationLimit == 0 { // a JDK with both ZGCs leaves the default to each
		l.ZFragmentationLimit = 25
	}
	unbounded := !l.IsSet("MaxHeapSize") && !l.IsSet("MaxRAMPercentage") && !l.IsSet("MaxRAMFraction")
	if err := l.boundHeap(); err != nil {
		return err
	}
	if l.ZGenerational && unbounded && !l.IsSet("SoftMaxHeapSize") {
		l.choose("SoftMaxHeapSize", h.Max*90/100)
	}
	return l.boundSoftMax()
}

// boundSoftMax is for the collectors that heed SoftMaxHeapSize.
func (l *launch) boundSoftMax() error {
	if l.isDefault("SoftMaxHeapSize") {
		l.choose("SoftMaxHeapSize", l.Heap.Max)
	}
	return nil
}
