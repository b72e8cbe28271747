package region

import (
	"cmp"
	"math"
	"slices"

	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// Packing is how closely a compaction packs.
type Packing struct {
	// Lanes deals the regions out in turn to so many workers, each of which packs only its own. 0 is as 1.
	Lanes int
	// MovesRuns also slides the live humongous objects down, so that the free regions lie together.
	MovesRuns bool
}

// Compact slides all that MarkAll found alive into the lowest regions, which are
// old from then on, and drops all findings and remembered sets.
//
// It first sets each region's Survived, and asks stays about each one in use. The
// objects of a region that stays do not move; if it was young, stays must make it old.
func (s *Store) Compact(e *event.Collection, m *collector.Marker, stays func(*Region) bool) {
	s.CompactBy(Packing{}, e, m, stays)
}

// CompactBy is Compact with a choice of packing. It returns how many humongous objects it moved.
func (s *Store) CompactBy(packing Packing, e *event.Collection, m *collector.Marker, stays func(*Region) bool) (moved int) {
	c := compaction{s, m}
	live := c.liveExtents(&s.old, s.from, &s.eden)
	s.table.Each(func(r *Region) { r.Forget() })
	for _, x := range live {
		x.region.Survived += x.charge
	}
	s.table.Each(func(r *Region) {
		switch {
		case r.Kind == Free || r.Continues:
		case stays(r):
			r.Reached = true
		default:
			s.table.Release(r)
		}
	})
	live = c.refillRegions(live, max(packing.Lanes, 1))
	if packing.MovesRuns {
		moved = c.slideRuns(live)
	}
	c.pack(e, live, collector.Slide{Space: s.from.space}, collector.Slide{Space: s.eden.space})
	s.from.empty()
	s.eden.empty()
	s.table.Each(func(r *Region) { r.Forget() })
	return moved
}

// Tidy gets back the host memory of freed regions and dead objects, once that is most of
// the old space. Nothing changes for the simulated heap. Eden must be empty, and no snapshot fixed.
func (s *Store) Tidy(m *collector.Marker) {
	if !collector.WorthPacking(s.old.space, max(s.holes, s.hollowed)) {
		return
	}
	m.Begin(false)
	m.MarkStored(s.old.space)
	m.MarkStored(s.from.space)
	c := compaction{s, m}
	c.pack(&event.Collection{}, c.liveExtents(&s.old), collector.Slide{Space: s.from.space, Pinned: true})
	s.RebuildRememberedSets()
}

type compaction struct {
	*Store
	marker *collector.Marker
}

// liveExtent is the marked objects of an extent, and what they take.
type liveExtent struct {
	region   *Region
	objects  heap.Range
	granules heap.Ref
	charge   int64
}

func (c compaction) liveExtents(ledgers ...*ledger) (live []liveExtent) {
	for _, l := range ledgers {
		for i, e := range l.extents {
			x := liveExtent{region: e.region, objects: l.objects(i)}
			if t, whole := l.whole(i, c.marker.Marks); whole && !c.heap.Host().NoShortcuts {
				x.granules, x.charge = t.granules, t.charge
			} else if e.region != nil {
				x = c.measure(e.region, x.objects, math.MaxInt64)
			}
			if x.granules > 0 {
				live = append(live, x)
			}
		}
	}
	return live
}

// measure is the marked objects of a range, from the first, as far as they are charged no more than a limit.
func (c compaction) measure(r *Region, objects heap.Range, limit int64) liveExtent {
	x := liveExtent{region: r, objects: objects}
	for run, charge := range c.marker.LiveRuns(objects) {
		if x.charge+charge <= limit {
			x.granules, x.charge = x.granules+run.Count, x.charge+charge
			continue
		}
		for ref := run.First; ; {
			host, charge := c.heap.Sizes(ref)
			if x.charge+charge > limit {
				x.objects.Count = ref - objects.First
				return x
			}
			granules := heap.Ref(host / heap.Granule)
			ref, x.granules, x.charge = ref+granules, x.granules+granules, x.charge+charge
		}
	}
	return x
}

// lane is the regions that one worker packs.
type lane struct {
	free    []*Region // lowest first
	filling *Region
}

// dealLanes shares out the free regions, and gives the lane of each by its index. Where
// the workers' last regions would leave none free, one worker packs them all.
func (c compaction) dealLanes(live []liveExtent, count int) (lanes []lane, laneOf map[int]int) {
	var moving int64
	for _, x := range live {
		if !x.region.Reached {
			moving += x.charge
		}
	}
	if c.table.RegionsFor(moving)+count > c.table.Count(Free) {
		count = 1
	}
	lanes, laneOf = make([]lane, count), map[int]int{}
	c.table.Each(func(r *Region) {
		if next := len(laneOf) % count; r.Kind == Free {
			lanes[next].free, laneOf[r.Index] = append(lanes[next].free, r), next
		}
	})
	return lanes, laneOf
}

// advance starts a lane's next region, or any free one if it has no more.
func (c compaction) advance(l *lane) {
	for len(l.free) > 0 && l.free[0].Kind != Free {
		l.free = l.free[1:]
	}
	if len(l.free) == 0 {
		l.filling = c.table.Take(Old, false)
		return
	}
	l.filling = l.free[0]
	c.table.Retag(l.filling, Old)
}

// refillRegions puts the extents of the regions that were freed into the lowest
// free ones, and splits those that do not fit. The last region takes all that is left.
func (c compaction) refillRegions(live []liveExtent, workers int) (placed []liveExtent) {
	lanes, laneOf := c.dealLanes(live, workers)
	for _, x := range live {
		if x.region.Reached {
			placed = append(placed, x)
			continue
		}
		l := &lanes[laneOf[x.region.Index]]
		if l.filling == nil && c.table.Count(Free) == 0 {
			l = &lanes[slices.IndexFunc(lanes, func(other lane) bool { return other.filling != nil })]
		} else if l.filling == nil {
			c.advance(l)
		}
		for l.filling.Used+x.charge > c.table.Size && c.table.Count(Free) > 0 {
			part := c.measure(l.filling, x.objects, c.table.Size-l.filling.Used)
			placed = append(placed, part)
			c.table.Charge(l.filling, part.charge)
			x.objects = heap.Range{First: part.objects.End(), Count: x.objects.Count - part.objects.Count}
			x.granules, x.charge = x.granules-part.granules, x.charge-part.charge
			c.advance(l)
		}
		x.region = l.filling
		placed = append(placed, x)
		c.table.Charge(l.filling, x.charge)
	}
	return placed
}

// slideRuns gives each humongous object, from the lowest up, the lowest run that holds it.
func (c compaction) slideRuns(live []liveExtent) (moved int) {
	var runs []*liveExtent
	for i := range live {
		if live[i].region.Kind == Humongous {
			runs = append(runs, &live[i])
		}
	}
	slices.SortFunc(runs, func(a, b *liveExtent) int { return cmp.Compare(a.region.Index, b.region.Index) })
	for _, x := range runs {
		var used []int64
		for _, r := range c.table.Run(x.region) {
			used = append(used, r.Used)
		}
		was := *x.region
		c.table.Release(x.region)
		x.region = c.table.TakeRun(Humongous, len(used))
		x.region.Primitive = was.Primitive
		if x.region.Index != was.Index {
			moved++
		}
		for i, r := range c.table.Run(x.region) {
			c.table.Charge(r, used[i])
		}
	}
	return moved
}

// pack slides the marked objects to the bottom of the old host space, where they make up the given extents.
func (c compaction) pack(e *event.Collection, live []liveExtent, young ...collector.Slide) {
	next, counts := c.old.space.Stored().First, make([]int, len(live))
	for i, x := range live {
		counts[i] = c.marker.Marks.Count(x.objects.First, x.objects.End())
	}
	c.marker.Compact(e, append([]collector.Slide{{Space: c.old.space, DeadWood: -1}}, young...))
	c.old.replace(c.old.extents)
	for i, x := range live {
		if x.region != c.old.current {
			c.old.cut(next, x.region)
		}
		c.old.note(int64(counts[i]), uint64(x.granules)*heap.Granule, x.charge)
		next += x.granules
	}
	c.holes, c.hollowed = 0, 0
}
