package vm

import (
	"time"
	"unsafe"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/watch"
)

// global is a root that belongs to no thread.
type global struct {
	index   int
	kind    watch.RootKind
	name    string
	library bool
}

func (vm *VM) newGlobal(root global, ref heap.Ref) int {
	root.index = len(vm.globals)
	vm.globals = append(vm.globals, Ref(ref))
	vm.roots = append(vm.roots, root)
	return root.index
}

func (vm *VM) newStatic(c *Class, f *bytecode.Field) int {
	if f.Kind == bytecode.Ref {
		return vm.newGlobal(global{kind: watch.StaticRoot, name: c.Name + "." + f.Name, library: c.Flags&(bytecode.Library|bytecode.Lambda) != 0}, 0)
	}
	vm.globals = append(vm.globals, 0)
	return len(vm.globals) - 1
}

// Global is a reference that native code keeps for the rest of the run.
type Global struct {
	vm    *VM
	index int
}

// NewGlobal makes a root that lasts.
func (vm *VM) NewGlobal(ref heap.Ref) Global {
	return Global{vm, vm.newGlobal(global{kind: watch.HandleRoot}, ref)}
}

// Get is where the object is now.
func (g Global) Get() heap.Ref { return heap.Ref(g.vm.globals[g.index]) }

// refIn is the reference in a register. Every supported host is little-endian.
func refIn(v *Value) *heap.Ref { return (*heap.Ref)(unsafe.Pointer(v)) }

// rootPlace says where a root is. frame counts from the top, and is -1 outside the frames.
type rootPlace struct {
	kind    watch.RootKind
	thread  *Thread
	frame   int
	where   activation
	reg     bytecode.Reg
	name    string
	library bool
}

// eachRoot visits the roots that are not null. The place is valid during the
// visit. As on HotSpot, a thread's handles come before its frames; the order
// decides who gets into a survivor space that overflows.
func (vm *VM) eachRoot(visit func(*heap.Ref, *rootPlace)) {
	vm.eachThreadRoot(visit)
	vm.eachGlobalRoot(visit)
}

func (vm *VM) eachThreadRoot(visit func(*heap.Ref, *rootPlace)) {
	var place rootPlace
	offer := func(slot *heap.Ref, kind watch.RootKind) {
		if *slot != 0 {
			place.kind = kind
			visit(slot, &place)
		}
	}
	offerLocks := func(t *Thread) {
		for i := range t.locks[:t.held] {
			offer(&t.locks[i].object, watch.MonitorRoot)
		}
	}
	locksFirst := vm.Config.JDK.Collecting.LockStacks
	for _, t := range vm.Threads() {
		place = rootPlace{thread: t, frame: -1}
		offer(&t.Peer, watch.ThreadRoot)
		offer(&t.thrown, watch.HandleRoot)
		offer(&t.monitor, watch.MonitorRoot)
		if locksFirst {
			offerLocks(t)
		}
		for i := range t.handles {
			offer(&t.handles[i], watch.HandleRoot)
		}
		place = rootPlace{thread: t}
		for frame := range t.activations() {
			place.where = frame
			for _, place.reg = range frame.method.liveRefs(frame.pc) {
				if int(place.reg) < frame.regs {
					offer(refIn(&t.regs[frame.fp+int(place.reg)]), watch.LocalRoot)
				}
			}
			place.frame++
		}
		if !locksFirst { // a lock's own frame has offered its object by now, unless that is no longer read
			place = rootPlace{thread: t, frame: -1}
			offerLocks(t)
		}
	}
}

func (vm *VM) eachGlobalRoot(visit func(*heap.Ref, *rootPlace)) {
	var place rootPlace
	for _, root := range vm.roots {
		if slot := refIn(&vm.globals[root.index]); *slot != 0 {
			place = rootPlace{kind: root.kind, name: root.name, library: root.library, frame: -1}
			visit(slot, &place)
		}
	}
	place = rootPlace{kind: watch.JVMRoot, frame: -1}
	for i := range vm.pending {
		if vm.pending[i] != 0 {
			visit(&vm.pending[i], &place)
		}
	}
}

// runtime is the VM as a collector sees it.
type runtime VM

func (r *runtime) Roots(visit func(*heap.Ref)) {
	r.contention.moved = true
	steps := 2 * int64(len(r.roots))
	for _, t := range (*VM)(r).Threads() {
		steps += turnSteps + frameSteps*int64(t.depth)
	}
	(*VM)(r).eachThreadRoot(func(slot *heap.Ref, _ *rootPlace) {
		steps++
		visit(slot)
	})
	r.budgetTracing(steps)
}

func (r *runtime) Statics(visit func(*heap.Ref)) {
	(*VM)(r).eachGlobalRoot(func(slot *heap.Ref, _ *rootPlace) { visit(slot) })
}

func (r *runtime) WeakRoots(visit func(*heap.Ref))      { r.weakRootsFrom(0, nil, visit) }
func (r *runtime) YoungWeakRoots(visit func(*heap.Ref)) { r.weakRootsFrom(r.strings.old, nil, visit) }

func (r *runtime) WeakRootsBut(unchanged func([]heap.BitmapWord) bool, visit func(*heap.Ref)) {
	if r.Heap.Host().NoShortcuts {
		unchanged = nil
	}
	r.weakRootsFrom(0, unchanged, visit)
}

func (r *runtime) weakRootsFrom(firstString int, unchanged func([]heap.BitmapWord) bool, visit func(*heap.Ref)) {
	r.budgetTracing(objectSteps * int64(r.strings.count-firstString+len(r.metadata.loaders)))
	r.strings.visit(firstString, r.Heap.Young(), unchanged, visit)
	if r.Config.UseStringDeduplication {
		State[deduplicator]((*VM)(r)).visit(firstString > 0, r.Heap.Young(), visit)
	}
	(*VM)(r).visitLoaders(visit)
}

func (r *runtime) Notify(reference heap.Ref) { r.pending = heap.Appended(r.pending, reference) }
func (r *runtime) Metadata() []event.Space   { return (*VM)(r).Metadata() }
func (r *runtime) UnloadClasses()            { (*VM)(r).unloadClasses() }
func (r *runtime) Threads() int              { return r.userThreads }
func (r *runtime) Now() time.Duration        { return (*VM)(r).Now() }
func (r *runtime) Pause(d time.Duration)     { (*VM)(r).pause(d) }

func (r *runtime) Emit(e event.Event) {
	if r.Config.UseStringDeduplication {
		State[deduplicator]((*VM)(r)).note(e, r.Config)
	}
	if r.Config.PrintStringTableStatistics {
		State[stringBuckets]((*VM)(r)).note((*VM)(r), e)
	}
	(*VM)(r).Emit(e)
}

// withCollector runs a call into the collector, with the clock brought up to date.
func (vm *VM) withCollector(call func()) {
	vm.settleClock()
	vm.collecting = true
	call()
	vm.workAt = vm.collector.Work()
	if vm.Config.UseStringDeduplication && State[deduplicator](vm).due {
		State[deduplicator](vm).run(vm)
	}
	vm.collecting = false
	vm.windowLeft = vm.Heap.Window.Left
	if vm.Sensor != nil {
		vm.Sensor.Check()
	}
	if len(vm.pending) > 0 {
		vm.wakeReferenceHandler()
	}
	vm.shortenSlice(min(vm.workAt, vm.nextTimer()))
}

// Collect runs the collection that System.gc() or a full Metaspace asks for.
func (vm *VM) Collect(cause event.Cause) { vm.withCollector(func() { vm.collector.Collect(cause) }) }

// Usage is the state of the heap now. Asking changes nothing that the run could show.
func (vm *VM) Usage() (usage event.Usage) {
	vm.peek(func() { usage = vm.collector.Usage() })
	return usage
}

// Objects visits every stored object, dead ones too, with its space and simulated address.
func (vm *VM) Objects(visit func(ref heap.Ref, space event.Role, address uint64)) {
	vm.peek(func() { vm.collector.Objects(visit) })
}

// peek lets the collector settle the window without the clock seeing a difference.
func (vm *VM) peek(call func()) {
	before := vm.Heap.Window.Left
	call()
	vm.windowLeft += vm.Heap.Window.Left - before
}
