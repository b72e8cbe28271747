package collector

import (
	"time"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

const (
	// markSlice is how many objects a concurrent marker follows between two turns of the program.
	markSlice = 2048
	// markCost is what that takes one thread for each object, fitted to the concurrent marks of JDK 8.
	markCost = 25 * time.Nanosecond
)

// Cycle is a collector's background thread, on the virtual clock.
//
// A concurrent cycle is a chain of steps. Each does a little work at once, and
// then says with Busy or Idle how long that would have taken and which step
// follows. The program runs meanwhile, and the VM calls Work when the time is up.
type Cycle struct {
	ID    int
	Stage event.Stage // empty between stages

	core              *Core
	running           bool
	next              func()
	due               time.Duration
	began, stageBegan time.Duration
	busy              time.Duration // in this stage
}

// NewCycle makes a background thread that has nothing to do.
func NewCycle(core *Core) *Cycle { return &Cycle{core: core} }

// Running reports whether a cycle has started and not ended.
func (c *Cycle) Running() bool { return c.running }

// Start announces a cycle.
func (c *Cycle) Start(reason event.Reason, undone bool) {
	c.ID, c.running, c.began = c.core.NextID(), true, c.core.Runtime.Now()
	c.due = c.began
	c.core.Runtime.Emit(&event.CycleStart{At: c.core.Now(), ID: c.ID, Reason: reason, Undone: undone})
}

// Wake starts a cycle whose thread takes a while to notice. A collection that begins meanwhile gets the earlier number.
func (c *Cycle) Wake(wait time.Duration, reason event.Reason, undone bool, next func()) {
	c.running = true
	c.Idle(wait, func() {
		c.Start(reason, undone)
		next()
	})
}

// End reports the end of the cycle, and returns how long it took.
func (c *Cycle) End(aborted bool) time.Duration {
	c.running, c.next, c.Stage = false, nil, ""
	took := c.core.Runtime.Now() - c.began
	c.core.Runtime.Emit(&event.CycleEnd{At: c.core.Now(), ID: c.ID, Duration: took, Aborted: aborted})
	return took
}

// Enter announces a stage.
func (c *Cycle) Enter(stage event.Stage) {
	c.Stage, c.stageBegan, c.busy = stage, c.core.Runtime.Now(), 0
	c.due = c.stageBegan
	c.core.Runtime.Emit(&event.StageStart{At: c.core.Now(), ID: c.ID, Stage: stage})
}

// InStage is how long ago the stage started.
func (c *Cycle) InStage() time.Duration { return c.core.Runtime.Now() - c.stageBegan }

// Leave reports the end of the stage, with what the caller has to say about it.
func (c *Cycle) Leave(end event.StageEnd) {
	end.At, end.ID, end.Stage, end.Duration = c.core.Now(), c.ID, c.Stage, c.InStage()
	end.Busy = min(c.busy, end.Duration)
	c.Stage = ""
	c.core.Runtime.Emit(&end)
}

// Busy runs the next step when the work that was just done would have ended.
func (c *Cycle) Busy(work time.Duration, next func()) {
	c.busy += work
	c.due, c.next = c.due+work, next
}

// Idle runs the next step after a wait from now, in place of any that was planned.
func (c *Cycle) Idle(wait time.Duration, next func()) {
	c.due, c.next = c.core.Runtime.Now()+wait, next
}

// Suspend holds the thread up for as long as the program was stopped.
func (c *Cycle) Suspend(pause time.Duration) { c.due += pause }

// Work runs the steps that are due, and returns when the next one is.
func (c *Cycle) Work() time.Duration {
	for c.next != nil && c.due <= c.core.Runtime.Now() {
		c.Step()
	}
	if c.next == nil {
		return Never
	}
	return c.due
}

// Step runs the next step, and keeps the program waiting until it is due.
func (c *Cycle) Step() {
	c.core.Runtime.Pause(max(0, c.due-c.core.Runtime.Now()))
	step := c.next
	c.next = nil
	step()
}

// Beside lets the program spend some time outside the interpreter, and runs each step as it falls due.
func (c *Cycle) Beside(spent time.Duration) {
	for c.next != nil && c.due-c.core.Runtime.Now() <= spent {
		spent -= max(0, c.due-c.core.Runtime.Now())
		c.Step()
	}
	c.core.Runtime.Pause(spent)
}

// Await keeps the program waiting until the cycle has ended.
func (c *Cycle) Await() {
	for c.running {
		c.Step()
	}
}

// BeginPause announces one of the cycle's own pauses. The window must be closed.
func (c *Cycle) BeginPause(kind event.Kind, cause event.Cause, before event.Usage) *event.Collection {
	defer func(next int) { c.core.collections = next }(c.core.collections)
	c.core.collections = c.ID
	return c.core.Begin(kind, cause, nil, before)
}

// MetadataAtLimit reports whether Metaspace or the class space has no room to
// grow into, so that classes cannot wait for a concurrent cycle to unload them.
func (c *Core) MetadataAtLimit() bool {
	const step = 256 * jdk.K // the least that it grows by
	spaces := c.Runtime.Metadata()
	return event.Find(spaces, event.Metaspace).Capacity > c.Config.MaxMetaspaceSize-step ||
		c.Config.UseCompressedClassPointers && event.Find(spaces, event.ClassSpace).Capacity > c.Config.CompressedClassSpaceSize-step
}

// Slice marks for a short while, as ConcGCThreads would beside the program. It
// returns how long that takes, and whether nothing is left to mark.
func (m *Marker) Slice() (took time.Duration, done bool) {
	before := m.Live.Objects
	done = m.Step(markSlice)
	config := m.core.Config
	threads := max(1, min(config.ConcGCThreads, int64(config.Processors)))
	return time.Duration(m.Live.Objects-before) * markCost / time.Duration(threads), done
}

// MarkFrom marks what an object refers to, its referent and its class's loader
// too, for an object that counts as a root and is not itself being collected.
func (m *Marker) MarkFrom(ref heap.Ref) {
	m.heap.Slots(ref, m.KeepAlive)
	if holder := m.heap.Shape(ref).Holder; holder != nil {
		m.Mark(*holder)
	}
}

// MarkRoots marks what the roots refer to, and every class loader unless classes are to be unloaded.
func (m *Marker) MarkRoots(unloading bool) {
	m.core.Roots(m.KeepAlive)
	if !unloading {
		for _, holder := range m.heap.Holders {
			m.KeepAlive(holder)
		}
	}
}

// DropDeadPayloads frees the elements of the large arrays that a finished marking found dead.
func (m *Marker) DropDeadPayloads() {
	m.heap.UpdatePayloads(func(owner heap.Ref) heap.Ref {
		if m.Alive(owner) {
			return owner
		}
		return 0
	})
}
