package vm

import (
	"time"

	"heaptest/internal/heap"
)

// The collector hands over each Reference whose referent has died, and a thread
// of the JVM's own, written in the library, puts them on their queues.

func (vm *VM) wakeReferenceHandler() {
	if vm.referenceHandler == nil {
		vm.referenceHandler = vm.StartSystemThread("Reference Handler", "java.lang.ref.Reference", "handlePending")
	}
	vm.referenceHandler.GiveWork()
	// The Classic VM makes the program wait for the finalizers rather than run out of memory.
	const patience = time.Second
	if vm.Config.Collector.AwaitsFinalizers && !vm.current.system {
		vm.finalizersFirst = vm.now + patience
		vm.endSlice()
	}
}

// AwaitWork stops a thread of the JVM's own until GiveWork.
func (t *Thread) AwaitWork() { t.suspend(Idle) }

// GiveWork wakes the thread if it is in AwaitWork.
func (t *Thread) GiveWork() {
	if t.Status == Idle {
		t.wakeLater(t, wakeLatency)
	}
}

func (t *Thread) busyForJVM() bool { return t.system && (t.Status == Runnable || t.Status == Waking) }

// AwaitPending stops the reference handler until there is something for it to do.
func (t *Thread) AwaitPending() {
	if len(t.pending) == 0 {
		t.AwaitWork()
	}
}

// NextPending takes a Reference that the collector has handed over; null if there is none.
func (vm *VM) NextPending() heap.Ref {
	last := len(vm.pending) - 1
	if last < 0 {
		return 0
	}
	const batch = 64 // which the handler would otherwise wait for one by one
	if last%batch == 0 {
		for _, next := range vm.pending[max(0, last-batch):last] {
			vm.Heap.Prefetch(next)
		}
	}
	ref := vm.pending[last]
	vm.pending = vm.pending[:last]
	return ref
}
