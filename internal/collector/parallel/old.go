package parallel

import (
	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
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
	step := collector.AlignUp(max(bytes, config.MinHeapDeltaBytes), config.Heap.GenAlignment)
	if before+step > config.Heap.Old.Max {
		step = collector.AlignUp(bytes, config.Heap.GenAlignment)
	}
	o.space.Capacity = min(before+step, config.Heap.Old.Max)
	return o.space.Capacity > before
}

// resize gives the generation so much free space, within its bounds.
func (o *old) resize(e *event.Collection, free int64) {
	sizes, before := o.core.Config.Heap, o.space.Capacity
	wanted := collector.AlignUp(max(min(o.space.Used+free, sizes.Old.Max), sizes.Old.Min), sizes.GenAlignment)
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
	slides := []collector.Slide{{Space: o.space}, {Space: y.eden}, {Space: y.from}, {Space: y.to}}
	var cutOff int64 // of a dead run, the part that lies in the dense prefix
	switch {
	case config.Collector == jdk.Parallel:
		slides[0].DeadWood, cutOff, o.space.Capacity = o.plan(slides[1:], p)
	case !p.thorough && o.collections%config.MarkSweepAlwaysCompactCount != 0:
		slides[0].DeadWood = capacity * config.MarkSweepDeadRatio / 100
	}
	o.marker.Compact(e, slides)
	o.space.Capacity = capacity
	waste(o.core.Heap, o.space, cutOff)
	e.Compaction.DeadWood += cutOff
	if y.eden.Used+y.from.Used+y.to.Used > 0 {
		o.core.Heap.DirtyAll(o.space)
	}
}

// plan is Parallel Old's summary phase. It gives the dead bytes that stay, as whole
// runs and as a part of one, and how far compaction may fill the generation.
func (o *old) plan(young []collector.Slide, p pause) (deadWood, cutOff, limit int64) {
	config, capacity, live := o.core.Config, o.space.Capacity, o.marker.Live.Bytes
	complete := p.thorough || p.cause == event.SystemGC && config.UseMaximumCompactionOnSystemGC || live > capacity ||
		o.collections == firstCompleteCompaction || o.collections-o.lastComplete > completeCompactionGap
	if complete && live <= capacity {
		o.lastComplete = o.collections
		return 0, 0, capacity
	}

	regions := o.summarize(o.space)
	limit = regions.Live()
	if complete || limit == regions.Used && limit%regionSize == 0 {
		o.lastComplete = o.collections
	} else {
		prefix := regions.DensePrefix(capacity, config.MarkSweepDeadRatio)
		deadWood, cutOff = regions.deadBelow(prefix)-regions.List[prefix].DeadRun, regions.List[prefix].DeadRun
		limit += deadWood
	}
	if live+deadWood+cutOff <= capacity {
		return deadWood, cutOff, capacity - cutOff
	}
	// Young objects move a region at a time, so the last one that would half fit stays whole.
	for _, slide := range young {
		for _, region := range o.summarize(slide.Space).List {
			if limit+cutOff+region.Starting > capacity {
				return deadWood, cutOff, limit
			}
			limit += region.Starting
		}
	}
	return deadWood, cutOff, limit
}

// summarize counts the marked bytes of a space by region.
func (o *old) summarize(space *heap.Space) Regions {
	h, regions := o.core.Heap, NewRegions(space.Used)
	h.Addresses(space, func(ref heap.Ref, address uint64) {
		if o.marker.Marks.Has(ref) {
			_, charge := h.Sizes(ref)
			regions.AddLive(int64(address-space.Address), charge)
		}
	})
	return regions
}
