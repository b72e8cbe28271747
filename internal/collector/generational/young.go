package generational

import (
	"heaptest/internal/align"
	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// Young is the young generation: DefNew, or ParNew when several threads copy.
type Young struct {
	Eden, From, To *heap.Space
	// Range holds all three spaces.
	Range heap.Range

	core      *collector.Core
	scavenger *collector.Scavenger
	workers   collector.Workers
	threshold int
	spill     bool // new objects may go to the survivor space, since the heap is nearly full
}

func newYoung(core *collector.Core) *Young {
	h, config := core.Heap, core.Config
	y := &Young{core: core, scavenger: collector.NewScavenger(core), threshold: int(config.MaxTenuringThreshold)}
	survivor := config.SurvivorSize(config.Heap.Young.Max)
	y.From, y.Eden, y.To = h.NewYoung(survivor)
	y.Range = h.Young()
	h.OnMove(func(func(heap.Ref) heap.Ref) { y.Range = h.Young() })
	y.divide(config.Heap.Young.Initial)
	y.scavenger.DepthFirst = config.UseParNewGC
	y.scavenger.Serial = !config.UseParNewGC && config.JDK.Generations.SurvivesFailedPromotion
	y.scavenger.WeakTables = config.JDK.Collecting.YoungDropsStrings
	return y
}

// Spaces is eden and the survivor spaces, the one in use first.
func (y *Young) Spaces() []*heap.Space { return []*heap.Space{y.Eden, y.From, y.To} }

// Used is the bytes in eden and the survivor space in use.
func (y *Young) Used() int64 { return y.Eden.Used + y.From.Used }

func (y *Young) allocate(request heap.Request) (heap.Ref, bool) {
	if ref, ok := collector.AllocateIn(y.core.Heap, y.Eden, request); ok || !y.spill {
		return ref, ok
	}
	return collector.AllocateIn(y.core.Heap, y.From, request)
}

func (y *Young) prepare() {
	s := y.scavenger
	s.SetSources(y.Eden, y.From)
	s.Survivor = collector.Target{Space: y.To, Left: y.To.Capacity}
	s.Threshold = y.threshold
}

func (y *Young) finish(e *event.Collection, oldCapacity int64) {
	ages := y.scavenger.Finish(e)
	config := y.core.Config
	if !e.Scavenge.Failed() || !config.JDK.Generations.YoungOrFull {
		y.From, y.To = y.To, y.From
	}
	if config.UseParNewGC {
		e.Threads = y.workers.Next(y.core, y.Eden.Capacity+y.From.Capacity+oldCapacity)
	}
	if !e.Scavenge.Failed() {
		e.Scavenge.Tenuring = y.core.NextThreshold(ages, y.To.Capacity)
		y.threshold = e.Scavenge.Tenuring.Threshold
	}
}

// resize keeps the young generation in step with the old. It can only while
// both survivor spaces are empty, and can shrink only if eden is too.
func (y *Young) resize(e *event.Collection, oldCapacity int64) {
	config, size := y.core.Config, y.Eden.Capacity+2*y.From.Capacity
	frozen := config.JDK.Generations.ResizesOnlyForThreads && config.NewSizeThreadIncrease == 0
	if y.From.Used > 0 || y.To.Used > 0 || frozen {
		return
	}
	desired := desiredYoung(config, oldCapacity, y.core.Runtime.Threads())
	if desired > size || desired < size && y.Eden.Used == 0 {
		y.divide(desired)
		reason := event.Reason{Rule: event.FollowsOld, Value: oldCapacity, Limit: config.NewRatio}
		e.Resizes = append(e.Resizes, event.Resize{Space: event.Eden, From: size, To: desired, Reason: reason})
	}
}

func desiredYoung(config *jdk.Config, oldCapacity int64, threads int) int64 {
	desired := oldCapacity/config.NewRatio + config.NewSizeThreadIncrease*int64(threads)
	return max(min(align.Up(desired, 64*jdk.K), config.Heap.Young.Max), config.Heap.Young.Initial)
}

// divide lays the three spaces out, leaving eden room for what it holds.
func (y *Young) divide(size int64) {
	config := y.core.Config
	survivor, unit := config.SurvivorSize(size), config.Heap.SpaceAlignment
	if size-2*survivor < y.Eden.Used {
		survivor = max(align.Down((size-align.Up(y.Eden.Used, unit))/2, unit), unit)
	}
	y.Eden.Capacity, y.From.Capacity, y.To.Capacity = size-2*survivor, survivor, survivor
	address := config.Heap.YoungBase
	for _, space := range y.Spaces() {
		space.Address = address
		address += uint64(space.Capacity)
	}
}

func (y *Young) usage() []event.Space {
	largest := y.core.Config.Heap.Young.Max
	survivor := y.core.Config.SurvivorSize(largest)
	return append(make([]event.Space, 0, 4),
		collector.SpaceUsage(event.Eden, y.Eden, largest-2*survivor),
		collector.SpaceUsage(event.From, y.From, survivor),
		collector.SpaceUsage(event.To, y.To, survivor))
}
