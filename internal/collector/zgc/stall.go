package zgc

import (
	"errors"
	"slices"
	"time"

	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// stall is a thread that waits for a page.
type stall struct {
	thread int
	bytes  int64
	since  time.Duration
	reason event.Reason
	// youngMarkings and oldMarkings had begun by then. Only a later one can have done all it could.
	youngMarkings, oldMarkings int
	// forBuffer is set while it is a new buffer that the thread wants. If that fails, it waits again for the object alone.
	forBuffer bool
	state     stallState
}

type stallState uint8

const (
	waiting stallState = iota
	served             // its bytes count as used, so that no other thread gets them
	refused
	delayed // not for a page, but for objects to be relocated
)

// stall makes the running thread wait for a page.
func (z *zgc) stall(request heap.Request, forBuffer bool) error {
	if !z.booted {
		return collector.OutOfMemory("java.lang.OutOfMemoryError: Java heap too small")
	}
	_, bytes := z.pageFor(request.Charge)
	z.stalls = append(z.stalls, &stall{
		thread: z.buffers.Thread(), bytes: bytes, since: z.Runtime.Now(), reason: because(event.NoFreePage, bytes, z.memory.free()),
		youngMarkings: z.young.markings, oldMarkings: z.old.markings, forBuffer: forBuffer,
	})
	z.director.noteStall(z.Runtime.Now())
	z.collectForStalled()
	if !z.exiting {
		return z.Runtime.Stall(collector.Never)
	}
	for z.stalls[len(z.stalls)-1].state == waiting {
		z.Step()
	}
	return errWaited
}

// errWaited is the end of a stall of the thread that ends the JVM, beside which no other runs.
var errWaited = errors.New("the stall is over")

// resume ends the stall that the running thread comes from, if any. Its error is that of another stall, or of a full heap.
func (z *zgc) resume(request heap.Request) error {
	i := slices.IndexFunc(z.stalls, func(s *stall) bool { return s.thread == z.buffers.Thread() })
	if i < 0 {
		return z.meetRelocation()
	}
	s := z.stalls[i]
	z.stalls = slices.Delete(z.stalls, i, i+1)
	report := z.StallSince(s.since, request, s.reason)
	if z.exiting {
		report.Thread = "Unknown thread" // it has no Thread object yet
	}
	z.Runtime.Emit(report)
	switch {
	case s.state == served:
		z.memory.used -= s.bytes
	case s.state == refused && s.forBuffer:
		return z.stall(request, false)
	case s.state == refused:
		return z.Fail(request, collector.HeapSpace, z.Usage())
	}
	return nil
}

// meetRelocation delays the first thread that runs while a pass relocates in a full heap. Its barrier would
// move the objects that it uses, but has nowhere to put them, and so has to wait for the collector.
func (z *zgc) meetRelocation() error {
	for _, g := range [...]*generation{z.young, z.old} {
		if p := g.pass; p != nil && p.cramped && !p.hasDelayed && !z.exiting {
			p.hasDelayed = true
			now := z.Runtime.Now()
			reason := because(event.BeingRelocated, z.table.Size, z.memory.free())
			z.stalls = append(z.stalls, &stall{thread: z.buffers.Thread(), since: now, reason: reason, state: delayed})
			return z.Runtime.Stall(min(p.cycle.Due(), now+relocationWait))
		}
	}
	return nil
}

// firstStalled is the thread that has waited longest, or nil.
func (z *zgc) firstStalled() *stall {
	if i := slices.IndexFunc(z.stalls, func(s *stall) bool { return s.state == waiting }); i >= 0 {
		return z.stalls[i]
	}
	return nil
}

func (z *zgc) stalledThreads() (count int) {
	for _, s := range z.stalls {
		if s.state == waiting {
			count++
		}
	}
	return count
}

// stalledForOld reports a thread that a young pass could not help.
func (z *zgc) stalledForOld() bool {
	s := z.firstStalled()
	return s != nil && s.youngMarkings != z.young.markings && s.oldMarkings == z.old.markings
}

// serveStalled hands free memory to the stalled threads, strictly in turn.
func (z *zgc) serveStalled() {
	for s := z.firstStalled(); s != nil && s.bytes <= z.memory.free(); s = z.firstStalled() {
		s.state = served
		z.memory.take(s.bytes, z.Runtime.Now())
		z.Runtime.Release(s.thread)
	}
}

// refuseStalled gives up on the threads that have waited through a whole marking of the old generation.
func (z *zgc) refuseStalled() {
	for s := z.firstStalled(); s != nil && s.oldMarkings != z.old.markings; s = z.firstStalled() {
		s.state = refused
		z.Runtime.Release(s.thread)
		z.serveStalled()
	}
}

// collectForStalled asks for the cheapest cycle that may still help the first stalled thread.
func (z *zgc) collectForStalled() {
	switch s := z.firstStalled(); {
	case s == nil:
	case !z.generational():
		z.major.offer(z.director.urgent(event.AllocationStall, because(event.NoFreePage, s.bytes, z.memory.free())))
	case s.youngMarkings == z.young.markings:
		z.minor.offer(z.director.urgent(event.AllocationStall, because(event.NoFreePage, s.bytes, z.memory.free())))
	default:
		z.major.offer(z.director.urgent(event.AllocationStall, because(event.YoungNotEnough, s.bytes, z.memory.free())))
	}
}
