// Package shenandoah is the Shenandoah collector of JDKs 17, 21 and 25, with the generational mode of 25.
//
// Like ZGC it moves objects while the program runs, but it keeps plain references, and
// so compressed ones. A moved object's old copy points to the new one. A barrier on each
// load of a reference follows that pointer, or copies the object there and then.
//
// The heap is regions of one size. An object larger than one is humongous, and takes a run of them.
//
//  1. Marking. A pause takes a snapshot, and a background thread marks what was
//     reachable then, as in G1. A second pause ends the marking.
//
//  2. Choice. Regions with nothing alive are freed at once. If they hold nearly all the
//     garbage, the cycle ends here. Otherwise the emptiest of the rest are the collection set.
//
//  3. Evacuation copies the set's live objects into a reserve that the program may not use.
//
//  4. Update. Between two more pauses, the thread walks the whole heap, and points each
//     reference at the new copy. Only then is the set free. ZGC frees a page as soon as
//     it is empty, and leaves the references to the next marking.
//
//  5. The heuristics start a cycle when the free memory is about to last no longer than one
//     takes. If the program is still too fast, three remedies follow each other. The pacer
//     makes a thread wait up to 10 ms for each buffer. If memory runs out, the cycle
//     degenerates: it is finished with the program stopped. If that frees too little,
//     a full collection compacts the whole heap.
//
// With generations, each region is young or old, and most cycles take on only the young ones. A card
// table tells them which old objects may refer to young ones.
//
//  6. Ageing. A young region is a year older for each cycle that leaves it alone, and an object for
//     each that it survives. A census of the ages sets the tenuring threshold. At that age a well filled
//     region becomes old where it lies. The objects of the others are copied to old regions, if the
//     cycle before has set enough aside for them: the generations trade free regions after each cycle.
//
//  7. An old cycle starts when the old generation has grown by enough. A young cycle bootstraps it, by
//     marking the old objects that the roots and the young ones refer to. The rest of the marking gives way to any
//     young cycle that falls due. It copies nothing: the next young cycles are mixed, and take along
//     the old regions with the most garbage.
//
//  8. A global cycle, which System.gc() asks for, marks and empties both generations at once.
//
// Here a cycle finds out what is alive at its first pause and then lets the time pass; see
// region.Surveyor. See Flood, Kennke, Dinn, Haley and Westrelin, "Shenandoah: An open-source
// concurrent compacting garbage collector for OpenJDK" (2016), and JEPs 379 and 521.
package shenandoah

import (
	"time"

	"heaptest/internal/collector"
	"heaptest/internal/collector/region"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

type shenandoah struct {
	*collector.Core
	collector.Background
	rules    *jdk.ShenandoahRules
	table    *region.Table
	store    *region.Store
	surveyor *region.Surveyor
	marker   *collector.Marker // for full collections

	generations *generations // nil without them

	buffers *collector.Buffers
	filling *region.Region
	// reserve is the free regions that only evacuation may take.
	reserve   int
	allocated int64 // by the program, in all
	emptiedAt []time.Duration
	pacer     pacer

	heuristics heuristics
	thread     *collector.Cycle
	cycle      *cycle // under way
	requests   []request
	// lookAt is when the control thread next asks the heuristics, and shrinkAt when it next gives memory back.
	lookAt, shrinkAt time.Duration
	backoff          collector.Backoff
	progressing      bool // the last collection freed enough
	cramped          bool // the last full collection freed less than a region, and none has done better since
	heededSoftMax    bool
	lastID           int
}

// request is a cycle that the program has asked for.
type request struct {
	cause  event.Cause
	served func()
}

// New makes the collector, with the heap at its initial size.
func New(h *heap.Heap, config *jdk.Config, runtime collector.Runtime) collector.Collector {
	core, sizes := collector.NewCore(h, config, runtime), config.Heap
	s := &shenandoah{
		Core: core, rules: &config.JDK.Shenandoah, table: region.NewTable(sizes.RegionSize, sizes.Max),
		marker: collector.NewMarker(core), thread: collector.NewCycle(core), heuristics: newHeuristics(config),
		lookAt: collector.Never, shrinkAt: collector.Never, progressing: true,
	}
	s.store = region.NewStore(core, s.table)
	s.surveyor = region.NewSurveyor(s.store)
	s.table.Grow(s.table.RegionsFor(sizes.Initial))
	s.emptiedAt = make([]time.Duration, s.table.Reserved())
	if config.Collector.Generations {
		s.generations = s.newGenerations()
	}
	s.setReserve()
	s.buffers = collector.NewBuffers(core, s, sizes.RegionSize)
	s.Background = collector.NewBackground(core, s.buffers, s)
	return s
}

func (s *shenandoah) Boot() error {
	err := s.Core.Boot(s)
	if s.generations == nil {
		s.heedSoftMax()
	}
	s.planShrinking()
	s.paceIdle()
	return err
}

// Collect runs a cycle with the whole program waiting, but leaves one for Metaspace's threshold to run beside it.
func (s *shenandoah) Collect(cause event.Cause) {
	switch {
	case cause == event.MetadataThreshold && !s.MetadataAtLimit():
		if len(s.requests) == 0 {
			s.ask(cause, func() {})
		}
	case cause == event.SystemGC && s.Config.ExplicitGCInvokesConcurrent:
		s.RunCycle(func(served func()) { s.ask(cause, served) })
	default:
		for s.cycle != nil {
			s.Step()
		}
		s.CloseWindow()
		s.relearn()
		s.collectFull(cause, nil)
		s.OpenWindow()
		s.shrink(s.Runtime.Now())
	}
}

// CollectBeside runs a cycle for which only the calling thread waits.
func (s *shenandoah) CollectBeside(cause event.Cause) {
	if !s.Config.ExplicitGCInvokesConcurrent {
		s.Collect(cause)
		return
	}
	s.AwaitCycle(func(served func()) { s.ask(cause, served) })
}

func (s *shenandoah) ask(cause event.Cause, served func()) {
	s.requests = append(s.requests, request{cause, served})
	s.rouse()
}

// rouse has the control thread look at the heap when it next wakes.
func (s *shenandoah) rouse() {
	next := s.Runtime.Now() + controlInterval
	if s.markingOld() {
		next = max(next, s.generations.old.began+milliseconds(s.Config.ShenandoahMinimumOldTimeMs))
	}
	s.lookAt = min(s.lookAt, next)
}

// relearn follows System.gc(), after which the program may well behave otherwise. The young generation takes no notice.
func (s *shenandoah) relearn() {
	if s.generations == nil {
		s.heuristics.learned = 0
	}
}

func (s *shenandoah) PageFaults() time.Duration { return s.table.PageFaults() }

func (s *shenandoah) Due() time.Duration {
	switch {
	case s.markingOld():
		return min(s.thread.Due(), s.lookAt)
	case s.cycle != nil:
		return s.thread.Due()
	}
	return min(s.lookAt, s.shrinkAt)
}

func (s *shenandoah) Act(due time.Duration) {
	switch {
	case s.markingOld() && due < s.thread.Due():
		s.lookDuringOldMarking()
	case s.cycle != nil:
		s.thread.Step()
	case due == s.lookAt:
		s.look()
	default:
		s.shrink(s.Runtime.Now() - milliseconds(s.Config.ShenandoahUncommitDelay))
	}
}

// look starts a cycle if the program or the heuristics want one.
func (s *shenandoah) look() {
	now := s.Runtime.Now()
	if len(s.requests) > 0 {
		served := s.requests
		s.requests = nil
		if served[0].cause == event.SystemGC {
			s.relearn()
		}
		c := s.newCycle(event.Full, served[0].cause)
		c.served = served
		s.startCycle(c, because(event.Requested, s.table.AllUsed(), s.table.Capacity()))
		return
	}
	if s.generations != nil {
		s.lookAtGenerations()
	} else if reason, due := s.isDue(); due {
		s.startCycle(s.newCycle(event.Full, event.Heuristics), reason)
	} else {
		s.lookAt = s.heuristics.nextLook(now)
	}
}

// isDue asks the heuristics, which count on no memory above their soft limit.
func (s *shenandoah) isDue() (event.Reason, bool) {
	soft, capacity := s.heuristics.soft, s.heuristics.soft
	free := s.free() - (s.Config.Heap.Max - soft)
	switch {
	case s.generations != nil:
		free, capacity = min(s.free(), soft-s.youngUsed()), s.youngCapacity()
	case s.rules.Regrouped:
		capacity = s.Config.Heap.Max
	}
	reason, forecast, due := s.heuristics.shouldStart(s.Runtime.Now(), max(free, 0), capacity, s.allocated)
	if due && forecast != nil {
		s.reckon(event.Forecast, forecast...)
	}
	return reason, due
}

// heedSoftMax gives back what is above SoftMaxHeapSize. It is noticed only once: at the start, or with generations after a cycle.
func (s *shenandoah) heedSoftMax() {
	if soft := max(s.Config.SoftMaxHeapSize, s.Config.Heap.Min); soft < s.Config.Heap.Max && !s.heededSoftMax {
		s.heededSoftMax = true
		s.reckon(event.SoftMaxHeeded, float64(soft))
		s.shrinkTo(soft, s.Runtime.Now())
	}
}

// shrink gives back the regions that have been empty since a time, down to -Xms.
func (s *shenandoah) shrink(since time.Duration) { s.shrinkTo(s.Config.Heap.Min, since) }

func (s *shenandoah) shrinkTo(least int64, since time.Duration) {
	if !s.Config.ShenandoahUncommit {
		return
	}
	idle, before := 0, s.table.Capacity()
	s.table.Each(func(r *region.Region) {
		if r.Kind == region.Free && s.emptiedAt[r.Index] <= since {
			idle++
		}
	})
	s.table.Shrink(min(idle, s.table.Committed()-s.table.RegionsFor(least)), true)
	if after := s.table.Capacity(); after < before {
		reason := because(event.LongUnused, before-after, int64(s.Runtime.Now()-since))
		s.Runtime.Emit(&event.Resized{At: s.Now(), Resize: event.Resize{Space: event.WholeHeap, From: before, To: after, Reason: reason}})
	}
	s.planShrinking()
}

// planShrinking looks again a tenth of the delay after the first free region will have been empty for all of it.
func (s *shenandoah) planShrinking() {
	s.shrinkAt = collector.Never
	if !s.Config.ShenandoahUncommit || s.table.Capacity() <= s.Config.Heap.Min {
		return
	}
	delay := milliseconds(s.Config.ShenandoahUncommitDelay)
	s.table.Each(func(r *region.Region) {
		if r.Kind == region.Free {
			s.shrinkAt = min(s.shrinkAt, max(s.emptiedAt[r.Index]+delay, s.Runtime.Now())+max(delay/10, controlInterval))
		}
	})
}

// Usage gives eden all the capacity that nothing else uses.
func (s *shenandoah) Usage() event.Usage {
	t := s.table
	usage := event.Usage{Total: t.Capacity(), Used: t.AllUsed() + s.buffers.Unsettled(), Max: s.Config.Heap.Max}
	space := func(role event.Role, used, capacity int64) event.Space {
		return event.Space{Role: role, Address: s.Config.Heap.Base, Used: used, Capacity: capacity, Max: usage.Max}
	}
	if s.generations == nil {
		usage.Spaces = []event.Space{space(event.WholeHeap, usage.Used, usage.Total)}
		return usage
	}
	survivors := space(event.From, t.Used(region.Survivor), t.Bytes(region.Survivor))
	old := space(event.Old, t.Used(region.Old)+t.Used(region.Humongous), t.Bytes(region.Old, region.Humongous))
	usage.Spaces = []event.Space{space(event.Eden, usage.Used-survivors.Used-old.Used, usage.Total-survivors.Capacity-old.Capacity), survivors, old}
	return usage
}

func (s *shenandoah) role(role event.Role) event.Role {
	switch {
	case role == event.FreeRegion:
	case s.generations == nil:
		return event.WholeHeap
	case role == event.Humongous:
		return event.Old
	}
	return role
}

func (s *shenandoah) Objects(visit func(ref heap.Ref, space event.Role, address uint64)) {
	s.store.Objects(func(ref heap.Ref, space event.Role, address uint64) { visit(ref, s.role(space), address) })
}

// Divisions is the state of the regions now.
func (s *shenandoah) Divisions() event.Divisions {
	m := &event.RegionMap{Base: s.Config.Heap.Base, Size: s.table.Size, Reserved: s.table.Reserved(), Regions: s.table.States()}
	for i, r := range m.Regions {
		m.Regions[i].Role, m.Regions[i].Garbage = s.role(r.Role), s.table.At(int64(r.Index)*m.Size).Garbage
	}
	return event.Divisions{Regions: m}
}

func (s *shenandoah) Exit() {
	s.pacer.stop()
	s.buffers.Shutdown(s)
	s.cancelCycle()
	s.surveyor.Abandon()
	s.lookAt, s.shrinkAt = collector.Never, collector.Never
	s.ReportExit(s.Usage(), nil)
}

func (s *shenandoah) reckon(topic event.Topic, figures ...float64) {
	s.Runtime.Emit(&event.Reckoning{At: s.Now(), ID: s.lastID, Topic: topic, Figures: figures})
}

func because[N int | int64 | time.Duration](rule event.Rule, value, limit N) event.Reason {
	return event.Reason{Rule: rule, Value: int64(value), Limit: int64(limit)}
}

// milliseconds is a duration that is never too long to add to the clock.
func milliseconds(n int64) time.Duration { return time.Duration(min(n, 1e12)) * time.Millisecond }
