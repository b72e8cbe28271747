package shenandoah

import (
	"heaptest/internal/collector"
	"heaptest/internal/collector/region"
	"heaptest/internal/event"
	"heaptest/internal/heap"
)

func (s *shenandoah) Allocate(request heap.Request) (heap.Ref, error) {
	s.CloseWindow()
	defer s.OpenWindow()
	if err := s.pace(request); err != nil {
		return 0, err
	}
	// A small object fails twice: first for want of a buffer, and then alone. A full young generation offers no buffer.
	forBuffer := s.Config.UseTLAB && request.Charge < s.table.Size/2 && s.generations == nil
	for tries := int64(0); ; {
		if ref, ok := s.tryAllocate(request); ok {
			return ref, nil
		}
		if s.hopeless(tries) && !forBuffer {
			return 0, s.Fail(request, collector.HeapSpace, s.Usage())
		} else if s.hopeless(tries) {
			tries, forBuffer = 0, false
		}
		tries++
		if full := s.handleFailure(request, forBuffer); full && s.rules.GivesUpAfterFull {
			tries = -1
		}
	}
}

// hopeless reports that a request has had its collections. Less than no tries stands for a full one that had the last word.
func (s *shenandoah) hopeless(tries int64) bool {
	const patience = 64 // for collections that free memory, but never in one piece
	if s.rules.GivesUpAfterFull {
		return tries < 0
	}
	return tries > s.Config.ShenandoahFullGCThreshold && !s.progressing || tries > s.Config.ShenandoahFullGCThreshold+patience
}

func (s *shenandoah) tryAllocate(request heap.Request) (heap.Ref, bool) {
	s.fillBuffer()
	if ref, ok := s.buffers.Allocate(request); ok {
		return ref, true
	}
	if request.Charge > s.table.Size {
		return s.allocateHumongous(request)
	}
	if !s.claim(request.Charge) {
		return 0, false
	}
	s.buffers.Outside(request.Charge)
	return s.store.CreateInEden(request), true
}

func (s *shenandoah) allocateHumongous(request heap.Request) (heap.Ref, bool) {
	t, left := s.table, request.Charge
	if t.RegionsFor(left) > s.unassigned()-s.reserve {
		return 0, false
	}
	first := t.TakeRun(s.nursery(region.Humongous), t.RegionsFor(left))
	if first == nil {
		return 0, false
	}
	for _, r := range t.Run(first) {
		t.Charge(r, min(left, t.Size))
		left -= t.Size
	}
	s.noteAllocation(t.SizeOf(first))
	s.buffers.Outside(request.Charge)
	s.Placed(request, event.Humongous, event.OverRegion, request.Charge, t.Size)
	if isOld(first) {
		return s.store.CreateInOld(first, request), true
	}
	s.store.Fill(first).Used = t.Offset(first) + request.Charge
	return s.store.CreateInEden(request), true
}

// nursery is the kind of region that objects are born in, given the one for a heap without generations.
func (s *shenandoah) nursery(kind region.Kind) region.Kind {
	if s.generations != nil {
		return region.Eden
	}
	return kind
}

// unassigned is the free regions that the old generation has no claim to.
func (s *shenandoah) unassigned() int {
	if s.generations != nil {
		return s.table.Available() - s.generations.oldRoom
	}
	return s.table.Available()
}

// claim charges a region for an object or a buffer, and has the store put the next objects there.
func (s *shenandoah) claim(bytes int64) bool {
	if s.filling == nil || s.table.Left(s.filling) < bytes {
		if s.unassigned() <= s.reserve {
			return false
		}
		if s.filling != nil {
			s.noteAllocation(s.table.Left(s.filling))
			s.table.Seal(s.filling)
		}
		s.filling = s.takeRegion(s.nursery(region.Old), false)
	}
	s.table.Charge(s.filling, bytes)
	s.store.Fill(s.filling)
	s.noteAllocation(bytes)
	return true
}

// takeRegion gives the program the lowest free region, and evacuation the highest.
func (s *shenandoah) takeRegion(kind region.Kind, highest bool) *region.Region {
	if s.table.Count(region.Free) == 0 {
		s.table.Grow(1)
	}
	return s.table.Take(kind, highest)
}

func (s *shenandoah) release(first *region.Region) {
	for _, r := range s.table.Run(first) {
		s.emptiedAt[r.Index] = s.Runtime.Now()
	}
	if s.generations != nil {
		s.generations.ages[first.Index] = 0
	}
	s.table.Release(first)
}

func (s *shenandoah) noteAllocation(bytes int64) {
	s.allocated += bytes
	s.pacer.spend(bytes)
	s.rouse()
}

// free is the memory that the program can still get.
func (s *shenandoah) free() int64 {
	free := int64(max(s.unassigned()-s.reserve, 0)) * s.table.Size
	if s.filling != nil {
		free += s.table.Left(s.filling)
	}
	return free
}

func (s *shenandoah) setReserve() {
	s.reserve = min(s.table.RegionsFor(s.youngCapacity()/100*s.Config.ShenandoahEvacReserve), s.unassigned())
}

func (s *shenandoah) reportFree() {
	longest, run, next := 0, 0, 0
	s.table.Each(func(r *region.Region) {
		run, next = run+r.Index-next, r.Index+1 // those between are not committed
		if r.Kind == region.Free {
			run++
		} else {
			longest, run = max(longest, run), 0
		}
	})
	regions, size := max(s.unassigned()-s.reserve, 0), float64(s.table.Size)
	longest = min(max(longest, run+s.table.Reserved()-next), regions)
	s.reckon(event.FreeSet, float64(s.free()), float64(longest)*size, float64(regions), float64(s.reserve)*size, float64(s.table.Available()-s.unassigned())*size)
}

// EdenSize is what the threads' buffers are sized by.
func (s *shenandoah) EdenSize() (capacity, used int64) {
	used = s.allocated - s.heuristics.allocatedAtStart
	return s.free() + used, used
}

// NewBuffer takes a thread's buffer from the region being filled, and no more than the rest of it.
func (s *shenandoah) NewBuffer(least, desired int64) (*heap.Space, int64) {
	if s.filling != nil && s.table.Left(s.filling) >= least {
		desired = min(desired, s.table.Left(s.filling))
	}
	if !s.claim(desired) {
		return nil, 0
	}
	return s.store.Eden(), desired
}

// fillBuffer has the store put the next objects in the region of the running thread's buffer, if it has one.
func (s *shenandoah) fillBuffer() {
	if offset, ok := s.buffers.Offset(); ok {
		s.store.Fill(s.table.At(offset))
	}
}

func (s *shenandoah) CloseWindow() {
	if spent := s.buffers.Unsettled(); spent > 0 {
		s.table.Charge(s.filling, spent)
		s.noteAllocation(spent)
	}
	s.buffers.Close()
}

func (s *shenandoah) OpenWindow() {
	if s.Config.UseTLAB || s.filling == nil {
		s.fillBuffer()
		s.buffers.Open(nil, 0)
		return
	}
	s.buffers.Open(s.store.Fill(s.filling), s.table.Size)
}

// resumeFilling lets the program go on in the region that a collection has left with the most room. The window must be closed.
//
// In a cramped heap that is the last region. Compaction packs by age and not by address, so it
// opens the same gaps before large objects each time, and a program that refilled them would never run out.
func (s *shenandoah) resumeFilling() {
	kind := region.Old
	if s.generations != nil {
		kind = region.Survivor
	}
	s.table.Each(func(r *region.Region) {
		if r.Kind == kind && !isHumongous(r) && (s.filling == nil || s.cramped || r.Used < s.filling.Used) {
			s.filling = r
		}
	})
	if s.filling != nil && s.filling.Kind == region.Survivor {
		s.table.Retag(s.filling, region.Eden)
		s.generations.ages[s.filling.Index] = 0
	}
}
