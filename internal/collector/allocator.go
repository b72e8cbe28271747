package collector

import (
	"time"

	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// Allocator is the program's side of a collector whose eden is in one piece: the
// threads' buffers and the window. A collector embeds it for SwitchThread, EndThread and Work.
type Allocator struct {
	Buffers   *Buffers
	Finalizer StartupFinalizer

	eden    *heap.Space
	largest int64
}

// NewAllocator makes the allocator of an eden that takes objects of up to largest bytes.
func NewAllocator(core *Core, eden *heap.Space, largest int64) *Allocator {
	a := &Allocator{eden: eden, largest: largest}
	a.Buffers = NewBuffers(core, a, MaxBuffer)
	return a
}

// EdenSize is the capacity of eden and the bytes used in it.
func (a *Allocator) EdenSize() (capacity, used int64) { return a.eden.Capacity, a.eden.Used }

// NewBuffer gives a thread a piece of eden.
func (a *Allocator) NewBuffer(least, desired int64) (*heap.Space, int64) {
	size := min(desired, a.eden.Free())
	if size < least {
		return nil, 0
	}
	a.eden.Used += size
	return a.eden, size
}

// OpenWindow lets the program allocate again.
func (a *Allocator) OpenWindow() { a.Buffers.Open(a.eden, a.largest) }

// Stop does some work with the program stopped, and the window closed.
func (a *Allocator) Stop(work func()) {
	a.Buffers.Close()
	core := a.Buffers.core
	since := core.Runtime.Now()
	work()
	core.Resume(since)
	a.OpenWindow()
}

// SwitchThread says which thread allocates from now on.
func (a *Allocator) SwitchThread(id int) {
	a.Buffers.Close()
	a.Buffers.Switch(id)
	a.OpenWindow()
}

// EndThread retires the buffer of a thread that has ended.
func (a *Allocator) EndThread(id int) {
	a.Buffers.Close()
	a.Buffers.End(id)
	a.OpenWindow()
}

// Work has no collecting to do: all of that happens with the program stopped.
func (a *Allocator) Work() time.Duration { return a.Finalizer.Work(a.Buffers) }

// Shutdown allocates what the JDK does as it ends, through the collector that embeds the allocator.
func (a *Allocator) Shutdown(self Collector) {
	a.Finalizer.Finish(a.Buffers)
	a.Buffers.Shutdown(self)
}

// YoungObjects visits the objects of eden and the survivor spaces, the one in use first.
func (a *Allocator) YoungObjects(from, to *heap.Space, visit func(ref heap.Ref, space event.Role, address uint64)) {
	roles := [...]event.Role{event.Eden, event.From, event.To}
	for i, space := range [...]*heap.Space{a.eden, from, to} {
		a.Buffers.core.Heap.Addresses(space, func(ref heap.Ref, address uint64) { visit(ref, roles[i], address) })
	}
}
