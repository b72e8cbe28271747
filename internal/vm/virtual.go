package vm

import (
	"slices"

	"heaptest/internal/heap"
)

// A virtual thread runs only while it is mounted on one of a few carriers, whose
// allocation buffer it uses. It keeps the carrier until it waits, yields or ends.
// Before it waits, it pays for a StackChunk as large as its frames would be. The frames
// themselves stay with the VM and are roots, which comes to the same, since
// the JDK keeps every unfinished thread reachable.

// firstCarrier is the number by which a collector knows the first carrier. No thread's ID gets so far.
const firstCarrier = 1 << 30

type carriers struct {
	mounted  []*Thread // nil for a carrier that is free
	awaiting []*Thread // runnable, in the order in which they get a carrier
	virtuals int       // live
	freezes  int64
	chunks   map[chunkKind]*heap.Shape
	spare    [][]Value // registers for mounted threads
}

// virtual is the state of a virtual thread.
type virtual struct {
	Virtual bool
	// Carrier counts from 1, and is 0 while the thread is not mounted.
	Carrier      int
	shelved      bool // its registers are cut down to those in use
	yielded      bool
	holdsTimeout bool // see scheduleTimeout
}

// StartVirtual runs a java.lang.VirtualThread on one of so many carriers, and gives the new thread.
func (t *Thread) StartVirtual(peer heap.Ref, parallelism int) *Thread {
	if t.carriers.mounted == nil {
		t.carriers.mounted, t.carriers.chunks = make([]*Thread, parallelism), map[chunkKind]*heap.Shape{}
	}
	t.spendBudget(threadSteps / 4)
	started := t.addThread(0, true)
	started.Peer, started.Virtual, started.shelved = peer, true, true
	started.calls = make([]uint32, firstStack/frameOverhead+8)
	started.runStatic(hooksClass, "runThread")
	t.carriers.virtuals++
	t.wakeLater(started, wakeLatency)
	return started
}

// allocator is the number of the thread whose buffer this one allocates in.
func (t *Thread) allocator() int {
	if t.Virtual {
		return firstCarrier + t.Carrier - 1
	}
	return t.ID
}

// allocatingAs is the live thread that a collector knows by a number, or nil.
func (vm *VM) allocatingAs(number int) *Thread {
	if carrier := number - firstCarrier; carrier >= 0 && carrier < len(vm.carriers.mounted) {
		return vm.carriers.mounted[carrier]
	}
	return vm.Thread(number)
}

// mount finds a virtual thread a carrier, or else makes it wait for one.
func (t *Thread) mount() bool {
	c := &t.carriers
	if t.Carrier == 0 {
		free := slices.Index(c.mounted, nil)
		if free < 0 {
			c.awaiting = append(c.awaiting, t)
			return false
		}
		c.mounted[free], t.Carrier = t, free+1
	}
	t.dropTimeout()
	if t.shelved {
		used := t.regs
		if last := len(c.spare) - 1; last >= 0 {
			t.regs, c.spare = c.spare[last], c.spare[:last]
		}
		t.shelved = false
		t.sizeStack()
		copy(t.regs, used)
	}
	return true
}

// pinned reports whether the thread must keep its carrier if it parks now.
func (t *Thread) pinned() bool { return t.held > 0 && t.Config.JDK.Virtual.MonitorsPin }

// unmount hands on the carrier of a virtual thread whose turn is over, unless it still needs it.
func (t *Thread) unmount() {
	yielded := t.yielded
	t.yielded = false
	if t.Status == Runnable && !yielded || t.pinned() && (yielded || t.Status == Sleeping || t.parking.waiting) {
		return
	}
	c := &t.carriers
	var next *Thread
	if len(c.awaiting) > 0 {
		next, c.awaiting = c.awaiting[0], c.awaiting[1:]
		next.Carrier = t.Carrier
		t.ready(next)
	}
	c.mounted[t.Carrier-1], t.Carrier = next, 0
	t.shelve()
}

// shelve keeps only the registers in use, so that a crowd of waiting threads costs the host little.
// A deep stack is not worth copying at every wait.
func (t *Thread) shelve() {
	const deep, result = 512, 1
	if t.fp > deep {
		return
	}
	t.carriers.spare = append(t.carriers.spare, t.regs)
	t.regs, t.shelved = slices.Clone(t.regs[:t.fp+t.origins[t.pc].method.regs+result]), true
}
