package vm

import (
	"math/bits"
	"slices"

	"heaptest/internal/align"
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/jdk"
)

type chunkKind struct {
	site  heap.Site
	bytes int64
}

// Freeze gives a virtual thread that is about to wait a StackChunk for its frames,
// unless the one that it has is large enough. It may move every object.
func (t *Thread) Freeze(wait jdk.WaitKind, timed bool) {
	if !t.Virtual || t.pinned() {
		return
	}
	if t.carriers.freezes == 0 {
		t.Indivisibly(func() { t.ChargeOnce("first freeze") })
	}
	t.carriers.freezes++
	t.growChunk(t.chunkSize(wait))
	if timed {
		t.scheduleTimeout()
	}
}

func (t *Thread) growChunk(kind chunkKind) {
	cont, tail := t.ClassOf(t.Peer).ownField("cont"), t.Class("jdk.internal.vm.Continuation").Field("tail")
	if old := heap.Ref(t.Get(heap.Ref(t.Get(t.Peer, cont)), tail)); old != 0 && t.Heap.Shape(old).Charge >= kind.bytes {
		return
	}
	shape := t.carriers.chunks[kind]
	if shape == nil {
		class := t.Class("jdk.internal.vm.StackChunk")
		template := class.template
		template.Site, template.Charge = kind.site, kind.bytes
		shape = t.addShape(class, template)
		t.carriers.chunks[kind] = shape
	}
	chunk := t.allocate(t.Heap.Request(shape, 0))
	t.Set(heap.Ref(t.Get(t.Peer, cont)), tail, Ref(chunk))
}

// scheduleTimeout makes the task by which the JDK would end a timed wait: a lambda, and the objects that wrap it.
// The thread holds them until it runs again.
func (t *Thread) scheduleTimeout() {
	own := t.ClassOf(t.Peer)
	held := own.Field("timeout")
	lambda := t.New(t.ClassOf(heap.Ref(t.Get(t.Peer, own.Field("runContinuation")))))
	t.Set(t.Peer, held, Ref(lambda))
	for _, name := range t.Config.JDK.Virtual.TimeoutWrappers {
		class := t.Class(name)
		wrapper := t.New(class)
		first := slices.IndexFunc(class.Layout, func(f *Field) bool { return f.Kind == bytecode.Ref })
		t.Set(wrapper, class.Layout[first], t.Get(t.Peer, held))
		t.Set(t.Peer, held, Ref(wrapper))
	}
	t.holdsTimeout = true
}

func (t *Thread) dropTimeout() {
	if t.holdsTimeout {
		t.holdsTimeout = false
		t.Set(t.Peer, t.ClassOf(t.Peer).Field("timeout"), 0)
	}
}

// chunkSize is the size of the thread's StackChunk, and where the program waits. The library's
// frames above the program's are not the JDK's, so one measured figure for the kind of wait stands for them.
func (t *Thread) chunkSize(wait jdk.WaitKind) (kind chunkKind) {
	const (
		interpretedFrame = 88 // without its variables
		bitmapShare      = 32 // a bit for each place that could hold a reference
		precision        = 9  // bits, which bounds the number of shapes
	)
	above, found := t.fp, false
	for frame := range t.activations() {
		m := frame.method
		if !found && m.Owner.Flags&bytecode.Library == 0 {
			kind.site, found = m.site(int32(frame.pc)), true
		}
		switch {
		case !found && wait == jdk.Parks && m.Owner.Name != "java.util.concurrent.locks.LockSupport":
			wait = jdk.Queues
		case found && !hidden(m.Method) && !startsThreads(m.Owner):
			size, compiled := t.frameSize(m)
			if !compiled {
				size = interpretedFrame + 8*(above-frame.fp)
			}
			kind.bytes += int64(size)
		}
		above = frame.fp
	}
	t.CountSteps(frameSteps * int64(t.depth))
	bytes := kind.bytes + kind.bytes/bitmapShare + t.waitingFrames(wait)
	kind.bytes = t.Config.Layout.Align(align.Up(bytes, 1<<max(0, bits.Len64(uint64(bytes))-precision)))
	return kind
}

// startsThreads reports whether a class has the frames that are at the bottom of every virtual thread.
func startsThreads(c *bytecode.Class) bool {
	return c.Name == "java.lang.VirtualThread" || IsInternal(c)
}

// waitingFrames is what the JDK's own frames take of a chunk. They shrink as its code is compiled, which is a
// race: these are the shares that JDKs 21 and 25 reach on an idle host, when threads are started as fast as can be.
func (t *Thread) waitingFrames(wait jdk.WaitKind) int64 {
	const profiled, optimised = 2500, 20000
	bytes := t.Config.JDK.Virtual.Chunk[wait]
	switch {
	case t.compiler == nil || t.carriers.freezes < profiled:
		return bytes
	case t.carriers.freezes < optimised:
		return bytes * 85 / 100
	}
	return bytes * 62 / 100
}
