package report

import (
	"fmt"

	"heaptest/internal/event"
	"heaptest/internal/inspect"
	"heaptest/internal/jdk"
	"heaptest/internal/vm"
)

// shownHolders is how many of the largest holders an OutOfMemoryError names.
const shownHolders = 3

// outOfMemory explains what did not fit, and with a snapshot who holds the memory.
func (n narrator) outOfMemory(e *event.OutOfMemory, usage event.Usage, snapshot *inspect.Snapshot) explanation {
	x := explanation{Title: fmt.Sprintf("OutOfMemoryError in thread %q, at %s", e.Thread, uptime(e.Time))}
	at := place{e.File, e.Line}
	request := n.allocation(event.Request{Class: e.Class, Length: e.Length, Bytes: e.Bytes}, at)
	inUse := fmt.Sprintf("%s is in use, of at most %s.", n.size(usage.Used), n.size(usage.Max))
	switch e.Shortage() {
	case event.OfHeap:
		x.add("Why", "%s did not fit, even after collecting all that could be.", request)
		x.add("Room", "%s", inUse)
		n.addRoom(&x, e.Bytes, usage)
	case event.OfTime:
		x.add("Why", "%s was refused: several full collections in a row took nearly all the time, and freed almost nothing.", request)
		x.add("Room", "%s", inUse)
	default:
		x.add("Why", "%s", n.shortage(e.Shortage(), at))
		return x
	}
	if snapshot == nil {
		return x
	}
	holders := snapshot.Dominators().Holders()
	for i, holder := range holders[:min(len(holders), shownHolders)] {
		if i == 0 || holder.Retained >= usage.Used/100 {
			x.Points = append(x.Points, point{"Held", fmt.Sprintf("%s (%d%% of what is in use) by %s, from %s.",
				n.size(holder.Retained), 100*holder.Retained/max(usage.Used, 1), holder.Title, holder.Holder)})
		}
	}
	return x
}

// addRoom says why free memory was of no use to a request.
func (n narrator) addRoom(x *explanation, bytes int64, usage event.Usage) {
	free := func(role event.Role) int64 { return usage.Space(role).Capacity - usage.Space(role).Used }
	switch collector := n.config.Collector; {
	case bytes > usage.Max:
		x.add("Room", "The request alone is larger than that; -Xmx sets the limit.")
	case collector == jdk.G1 && bytes > n.config.Heap.RegionSize:
		x.add("Room", "The request needs %d free regions in a row.", (bytes-1)/n.config.Heap.RegionSize+1)
	case collector == jdk.G1:
		x.add("Room", "No region is free.")
	case bytes > usage.Max-usage.Used:
	case collector == jdk.Classic:
		x.add("Room", "But that is split between the object space, which has %s free, and the handle space, which has %s. "+
			"Neither may grow into the other's share.", n.size(free(event.Objects)), n.size(free(event.Handles)))
	case bytes <= free(event.Old):
		x.add("Room", "The old generation has %s free, but not in one piece.", n.size(free(event.Old)))
	default:
		x.add("Room", "But an object needs one piece of one space: eden has %s free and the old generation %s, and neither can grow enough.",
			n.size(free(event.Eden)), n.size(free(event.Old)))
	}
}

// shortage explains an OutOfMemoryError that is not about the heap.
func (n narrator) shortage(of event.Shortage, at place) string {
	switch of {
	case event.OfClasses:
		flags := "MaxMetaspaceSize and CompressedClassSpaceSize"
		if n.config.Version <= jdk.V7 {
			flags = "MaxPermSize"
		}
		return "A class" + at.phrase() + " could not be loaded, because the space for classes is full. " +
			"That is not the heap, and -Xmx does not help: see " + flags + "."
	case event.OfDirectMemory:
		return fmt.Sprintf("The buffer%s would take direct memory past its limit of %s: MaxDirectMemorySize, or without that the heap's. "+
			"A buffer gives its memory back only once a collection finds it dead; --why DirectByteBuffer shows what holds them.",
			at.phrase(), size(n.config.DirectMemory))
	case event.OfNativeMemory:
		return fmt.Sprintf("The block of native memory%s does not fit in what is left of the host's %s, which MaxRAM sets. "+
			"That is not the heap, and no collection frees what Unsafe.allocateMemory gave: only freeMemory does.", at.phrase(), size(n.config.RAM))
	case event.OfThreads:
		return "The host would not start another thread" + at.phrase() + ". Stacks lie outside the heap, so -Xmx does not help."
	}
	return "The array or string" + at.phrase() + " is longer than the JVM allows, whatever the heap's size."
}

// stackOverflow explains the StackOverflowError that the running thread is about to get.
func stackOverflow(e *event.StackOverflow, machine *vm.VM) explanation {
	thread := machine.Current()
	_, depth := thread.Frames(0)
	x := explanation{Title: fmt.Sprintf("StackOverflowError in thread %q, at %s", thread.Name(), uptime(e.Time))}
	x.add("Why", "The call%s needs a frame, and the thread's stack is full with %d of them. Stacks lie outside the heap: -Xss sets their size.",
		programLine(machine).phrase(), depth)
	return x
}
