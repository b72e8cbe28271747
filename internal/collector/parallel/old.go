package parallel

import (
	"heaptest/internal/align"
	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
)

const (
	// Parallel Old compacts completely the third time, and then at least every 21st.
	firstCompleteCompaction = 3
	completeCompactionGap   = 20
)

// old is the old generation.
type old struct {
	space *heap.Space

	core         *collector.Core
	marker       *collector.Marker
	collections  int64
	lastComplete int64
}

func newOld(core *collector.Core) *old {
	sizes := core.Config.Heap
	space := core.Heap.NewSpace(sizes.Old.Max)
	space.Address, space.Capacity = sizes.OldBase, sizes.Old.Initial
	return &old{space: space, core: core, marker: collector.NewMarker(core)}
}

// grow adds the whole of a request to the capacity, or what it can, and reports whether that is anything.
func (o *old) grow(bytes int64) bool {
	config, before := o.core.Config, o.space.Capacity
	step := align.Up(max(bytes, config.MinHeapDeltaBytes), config.Heap.GenAlignment)
	if before+step > config.Heap.Old.Max {
		step = align.Up(bytes, config.Heap.GenAlignment)
	}
	o.space.Capacity = min(before+step, config.Heap.Old.Max)
	return o.space.Capacity > before
}

// resize gives the generation so much free space, within its bounds.
func (o *old) resize(e *event.Collection, free int64) {
	sizes, before := o.core.Config.Heap, o.space.Capacity
	wanted := align.Up(max(min(o.space.Used+free, sizes.Old.Max), sizes.Old.Min), sizes.GenAlignment)
	if wanted > before {
		o.grow(wanted - before)
	} else {
		o.space.Capacity = wanted
	}
	if o.space.Capacity != before {
		reason := event.Reason{Rule: event.RoomToPromote, Value: o.space.Used, Limit: free}
		e.Resizes = append(e.Resizes, event.Resize{Space: event.Old, From: before, To: o.space.Capacity, Reason: reason})
	}
}

// collect marks and compacts the whole heap. What does not fit the old generation stays young.
func (o *old) collect(e *event.Collection, y *young, p pause) {
	config, capacity := o.core.Config, o.space.Capacity
	o.collections++
	o.marker.MarkAll(e, p.thorough)
	// Parallel Old slides what is left over within the first space that it cannot empty, so an emptied eden stays empty.
	own := config.Collector.CompactsInParallel
	slides := []collector.Slide{{Space: o.space}, {Space: y.eden, Reserved: own}, {Space: y.from, Reserved: own}, {Space: y.to}}
	var cutOff int64 // of a dead run, the part that lies in the dense prefix
	switch {
	case config.Collector.CompactsInParallel:
		slides[0].DeadWood, cutOff, o.space.Capacity = o.plan(slides[1:], p)
	case !p.thorough && o.collections%config.MarkSweepAlwaysCompactCount != 0:
		slides[0].DeadWood = capacity * config.MarkSweepDeadRatio / 100
	}
	o.marker.Compact(e, slides)
	o.space.Capacity = capacity
	waste(o.core.Heap, o.space, cutOff)
	e.Compaction.DeadWood += cutOff
	o.core.TrimAfterFull(o.space, y.eden, y.from, y.to)
	if y.eden.Used+y.from.Used+y.to.Used > 0 {
		o.core.Heap.DirtyAll(o.space)
	}
}

// plan is Parallel Old's summary phase. It gives the dead bytes that stay, as whole
// runs and as a part of one, and how far compaction may fill the generation.
func (o *old) plan(young []collector.Slide, p pause) (deadWood, cutOff, limit int64) {
	config, capacity, live := o.core.Config, o.space.Capacity, o.marker.Live.Bytes
	byRatio := config.JDK.Parallel.PrefixByDeadRatio
	complete := p.thorough || p.cause == event.SystemGC && config.UseMaximumCompactionOnSystemGC || live > capacity ||
		o.collections == firstCompleteCompaction && !byRatio || o.collections-o.lastComplete > completeCompactionGap
	if complete && live <= capacity {
		o.lastComplete = o.collections
		return 0, 0, capacity
	}

	limit = live
	for _, slide := range young {
		limit -= o.liveIn(slide.Space)
	}
	choose, dense := DensePrefix, limit == o.space.Used && limit%regionSize == 0
	if byRatio {
		choose, dense = PrefixWithin, o.firstHole() >= align.Down(o.space.Used, regionSize)
	}
	if complete || dense {
		o.lastComplete = o.collections
	} else {
		prefix := choose(Occupancy{limit, o.space.Used, capacity}, config.MarkSweepDeadRatio, o.liveObjects)
		deadWood, cutOff = prefix.Dead-prefix.CutOff, prefix.CutOff
		limit += deadWood
	}
	if live+deadWood+cutOff <= capacity || config.JDK.Parallel.FillsOldByObjects {
		return deadWood, cutOff, capacity - cutOff
	}
	return deadWood, cutOff, limit + o.regionsThatFit(young, capacity-limit-cutOff)
}

// firstHole is the offset of the first dead byte.
func (o *old) firstHole() (end int64) {
	for offset, bytes := range o.liveObjects {
		if offset > end {
			break
		}
		end += bytes
	}
	return end
}

func (o *old) liveIn(space *heap.Space) (bytes int64) {
	for _, charge := range o.marker.LiveRuns(space.Stored()) {
		bytes += charge
	}
	return bytes
}

// regionsThatFit is the live young bytes that move into so much room. They move
// a region at a time, so the first region that does not fit stays whole.
func (o *old) regionsThatFit(young []collector.Slide, room int64) (moved int64) {
	var live int64
	for _, slide := range young {
		region := int64(-1)
		o.core.Heap.AddressesWhile(slide.Space, func(ref heap.Ref, address uint64) bool {
			if !o.marker.Marks.Has(ref) {
				return true
			}
			if here := int64(address-slide.Space.Address) / regionSize; here != region {
				region, moved = here, live
			}
			_, charge := o.core.Heap.Sizes(ref)
			live += charge
			return live <= room
		})
		if live > room {
			return moved
		}
	}
	return live
}

// liveObjects yields the offset and size of each run of marked old objects. Waste in this generation is always stored.
func (o *old) liveObjects(yield func(offset, bytes int64) bool) {
	var offset int64
	next := o.space.Stored().First
	for run, charge := range o.marker.LiveRuns(o.space.Stored()) {
		for next < run.First {
			host, dead := o.core.Heap.Sizes(next)
			next, offset = next+heap.Ref(host/heap.Granule), offset+dead
		}
		if !yield(offset, charge) {
			return
		}
		next, offset = run.End(), offset+charge
	}
}
