// Package collector is the border between the VM and its collectors, and the
// parts that they share. Each collector is a package below this one.
package collector

import (
	"math"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// Runtime is all that a collector may ask of the VM.
type Runtime interface {
	// Roots visits each strong root that is not null, once, in a fixed order, but for those of Statics.
	Roots(visit func(*heap.Ref))
	// Statics does the same for the static fields, and what else belongs to no thread.
	Statics(visit func(*heap.Ref))
	// WeakRoots visits the string table and the class loaders. The visitor
	// writes an object's new place, or 0 if it died. A collector that keeps
	// them alive treats them as roots instead.
	WeakRoots(visit func(*heap.Ref))
	// WeakRootsBut is WeakRoots, but may leave out those whose objects are all in words that the visitor would not change.
	WeakRootsBut(unchanged func([]heap.BitmapWord) bool, visit func(*heap.Ref))
	// YoungWeakRoots is WeakRoots, but may leave out those that hold old objects.
	YoungWeakRoots(visit func(*heap.Ref))
	// Notify hands over a Reference whose referent died, at its final place.
	// It is a root from then on.
	Notify(reference heap.Ref)
	// Metadata is the state of the permanent generation, or of Metaspace and the class space.
	Metadata() []event.Space
	// UnloadClasses frees the classes whose loaders WeakRoots found dead, and
	// resizes their space. Collections that unload classes call it last.
	UnloadClasses()
	// Threads is the number of live Java threads that are not daemons.
	Threads() int

	// Now is the virtual time since the JVM started.
	Now() time.Duration
	// Pause advances the virtual clock with the program stopped.
	Pause(d time.Duration)
	// Stall stops only the thread that is in Allocate, until a time, which may be Never,
	// or until Release. Allocate must return Stall's result. Other threads and Work run
	// meanwhile, and then that thread asks again: for the same object, unless it lost a race.
	Stall(until time.Duration) error
	// Release ends a thread's stall, if it is in one. Its number is SwitchThread's.
	Release(thread int)
	// Emit reports an event. The heap must be walkable if it starts or ends a collection.
	Emit(e event.Event)
}

// Never is a time that does not come.
const Never = time.Duration(math.MaxInt64)

// OutOfMemory is a failed allocation; its text is the OutOfMemoryError's message.
type OutOfMemory string

func (o OutOfMemory) Error() string { return string(o) }

// Collector owns the spaces of a heap. It opens the heap's window for the VM to
// allocate from, and settles that window first whenever it is called.
type Collector interface {
	// Boot allocates what the JDK does before main, on the main thread, which is
	// number 1. It fails if the heap is too small for that.
	Boot() error
	// Allocate meets a request that did not fit the window, collecting if it
	// must. It fails with OutOfMemory, or with what Runtime.Stall gave it.
	Allocate(request heap.Request) (heap.Ref, error)
	// Collect runs the collection that System.gc() or a full Metaspace asks for.
	Collect(cause event.Cause)

	// SwitchThread says which thread allocates from now on.
	SwitchThread(id int)
	// EndThread retires the buffer of a thread that has ended.
	EndThread(id int)
	// Work does the concurrent work that is due by now, and returns when there
	// will be more. The VM calls it then, and after Allocate and Collect.
	Work() time.Duration

	// Usage is the state of the spaces now.
	Usage() event.Usage
	// Objects visits every stored object, dead ones too, with its space and its
	// simulated address. It changes nothing that the run could show.
	Objects(visit func(ref heap.Ref, space event.Role, address uint64))
	// Exit reports the state of the heap as the JVM ends.
	Exit()
}
