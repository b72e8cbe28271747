package parallel

import (
	"heaptest/internal/align"
	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
)

const wordSize = 8

// young is the young generation.
type young struct {
	eden, from, to *heap.Space
	// committed is the size of the whole. There may be gaps between the spaces.
	committed int64

	core      *collector.Core
	scavenger *collector.SlotScavenger
}

func newYoung(core *collector.Core) *young {
	h, sizes := core.Heap, core.Config.Heap
	y := &young{core: core, scavenger: &collector.SlotScavenger{Scavenger: collector.NewScavenger(core)}}
	survivor := max(core.Config.MaxSurvivorSize(sizes.Young.Max), sizes.Survivor)
	y.from, y.eden, y.to = h.NewYoung(survivor)
	y.scavenger.DepthFirst, y.scavenger.WeakTables = true, true
	y.adopt(initialLayout(sizes))
	return y
}

func (y *young) swap() { y.from, y.to = y.to, y.from }

// scavenge copies the live objects, and reports whether small ones found the survivor space full.
func (y *young) scavenge(e *event.Collection, old *old, threshold int) (overflowed bool) {
	config, s, top := y.core.Config, y.scavenger, old.space.Top
	s.SetSources(y.eden, y.from)
	survivors := &labs{heap: y.core.Heap, size: config.YoungPLABSize * wordSize}
	promoted := &labs{heap: y.core.Heap, size: config.OldPLABSize * wordSize, grow: old.grow}
	s.Survivor = collector.Target{Space: y.to, Refill: survivors.refill}
	s.Old = collector.Target{Space: old.space, Refill: promoted.refill}
	s.Threshold = threshold
	s.Begin(false)
	s.FollowSlots(old.space, top)
	s.Finish(e)
	helpers := int64(min(e.Threads, config.Processors) - 1)
	// Another thread needs a buffer too, and finds that there is no room for one.
	crowded := helpers > 0 && e.Scavenge.Overflowed.Objects > 0 && !survivors.hasRoom(&s.Survivor, survivors.size)
	survivors.finish(&s.Survivor, helpers)
	promoted.finish(&s.Old, helpers)
	y.core.Heap.Prepare(old.space, min(old.space.Top-top, uint64(config.Heap.Old.Max-old.space.Used)*3/4))
	if !e.Scavenge.Failed() {
		y.swap()
	}
	return survivors.full || crowded
}

// labs are the buffers (PLABs) in which the copying threads place small objects
// in one space. A buffer that cannot take the next object is given up, and what
// is left of it is wasted. An object over half a buffer's size gets a place of its own.
type labs struct {
	heap *heap.Heap
	size int64
	// grow, if not nil, makes the space larger.
	grow func(bytes int64) bool

	taken int64
	open  bool
	full  bool
}

// labReserve is kept at a buffer's end, for the header of the filler that will cover its waste.
const labReserve = 2 * wordSize

func (l *labs) refill(t *collector.Target, host uint64, charge int64) heap.Ref {
	if l.full {
		t.Refill = nil
		return 0
	}
	if charge > l.size/2 || l.size < 2*labReserve {
		if !l.hasRoom(t, charge) {
			l.full = l.grow != nil // the old generation is not tried again
			return 0
		}
		t.Left += charge
		return t.Take(l.heap, host, charge)
	}
	l.retire(t)
	l.full = !l.hasRoom(t, l.size)
	if l.full {
		return 0
	}
	t.Left, l.open = l.size-labReserve, true
	l.taken++
	return t.Take(l.heap, host, charge)
}

// unused is the part of the open buffer that the space's Used does not count yet.
func (l *labs) unused(t *collector.Target) int64 {
	if !l.open {
		return 0
	}
	return t.Left + labReserve
}

func (l *labs) hasRoom(t *collector.Target, bytes int64) bool {
	fits := func() bool { return bytes <= t.Space.Free()-l.unused(t) }
	return fits() || l.grow != nil && l.grow(bytes) && fits()
}

func (l *labs) retire(t *collector.Target) {
	waste(l.heap, t.Space, l.unused(t))
	t.Left, l.open = 0, false
}

// finish gives up the last buffers. Each helping thread that found work leaves half a buffer, on average.
func (l *labs) finish(t *collector.Target, helpers int64) {
	l.retire(t)
	const buffersPerHelper = 4 // with less to copy, one thread is done before the next has begun
	helpers = min(helpers, l.taken/buffersPerHelper)
	waste(l.heap, t.Space, min(align.Down(helpers*l.size/2, wordSize), t.Space.Free()))
}

// waste covers some bytes at the top of a space with a dead object.
func waste(h *heap.Heap, space *heap.Space, bytes int64) {
	if bytes > 0 {
		collector.AllocateIn(h, space, heap.Request{Charge: bytes})
	}
}

func (y *young) sizes(largest int64) YoungSizes {
	return YoungSizes{Eden: y.eden.Capacity, EdenUsed: y.eden.Used, Used: y.eden.Used + y.from.Used, MaxEden: largest - y.from.Capacity - y.to.Capacity}
}

func (y *young) adopt(l Layout) {
	base := y.core.Config.Heap.YoungBase
	y.committed = l.Committed
	y.eden.Address, y.eden.Capacity = base, l.Eden
	y.from.Address, y.from.Capacity = base+uint64(l.From.Start), l.From.Size
	y.to.Address, y.to.Capacity = base+uint64(l.To.Start), l.To.Size
}

// resize moves the spaces towards the sizes that the policy wants.
func (y *young) resize(e *event.Collection, policy *Policy) {
	base := y.core.Config.Heap.YoungBase
	before := Layout{
		Committed: y.committed, Eden: y.eden.Capacity, EdenUsed: y.eden.Used, FromUsed: y.from.Used, ToUsed: y.to.Used,
		From: Extent{int64(y.from.Address - base), y.from.Capacity},
		To:   Extent{int64(y.to.Address - base), y.to.Capacity},
	}
	after, survivors := before.Resized(policy.Eden, policy.Survivor, y.core.Config.Heap)
	policy.Account.Survivors = survivors
	y.adopt(after)
	if after.Committed != before.Committed {
		reason := policy.EdenReason
		if policy.Eden == before.Eden || reason.Rule.Name == "" {
			reason = policy.SurvivorReason
		}
		e.Resizes = append(e.Resizes, event.Resize{Space: event.Eden, From: before.Committed, To: after.Committed, Reason: reason})
	}
	if after.To.Size != before.To.Size {
		e.Resizes = append(e.Resizes, event.Resize{Space: event.To, From: before.To.Size, To: after.To.Size, Reason: policy.SurvivorReason})
	}
}
