package collector

import "time"

// Beside is what Background needs of a collector that moves objects beside the program.
type Beside interface {
	// CloseWindow settles what the running thread has allocated, and OpenWindow lets it go on.
	CloseWindow()
	OpenWindow()
	// PageFaults is the time that the program owes for the fresh memory that it has touched since the last call.
	PageFaults() time.Duration
	// Due is when one of the collector's own threads next has something to do, and Act does that.
	Due() time.Duration
	Act(due time.Duration)
}

// Background gives turns to the threads of the program and of such a collector, which embeds it.
type Background struct {
	core    *Core
	buffers *Buffers
	beside  Beside
}

// NewBackground makes it for a collector, whose threads allocate from these buffers.
func NewBackground(core *Core, buffers *Buffers, beside Beside) Background {
	return Background{core, buffers, beside}
}

// SwitchThread says which thread allocates from now on.
func (b *Background) SwitchThread(id int) {
	b.beside.CloseWindow()
	b.buffers.Switch(id)
	b.beside.OpenWindow()
}

// EndThread retires the buffer of a thread that has ended.
func (b *Background) EndThread(id int) {
	b.beside.CloseWindow()
	b.buffers.End(id)
	b.beside.OpenWindow()
}

// Work lets the program pay for the fresh memory that it has touched, and meanwhile runs the collector's threads.
func (b *Background) Work() time.Duration {
	runtime := b.core.Runtime
	until := runtime.Now() + b.beside.PageFaults()
	for b.beside.Due() <= max(until, runtime.Now()) {
		b.Step()
	}
	b.waitUntil(until)
	return b.beside.Due()
}

// Step keeps the program waiting for the collector's thread that is due next, and lets that act.
func (b *Background) Step() {
	due := b.beside.Due()
	b.waitUntil(due)
	b.beside.Act(due)
}

func (b *Background) waitUntil(then time.Duration) {
	if wait := then - b.core.Runtime.Now(); wait > 0 {
		b.core.Runtime.Pause(wait)
	}
}

// AwaitCycle stalls the running thread alone, until the function that it hands to ask is called.
func (b *Background) AwaitCycle(ask func(served func())) {
	thread := b.buffers.Thread()
	ask(func() { b.core.Runtime.Release(thread) })
	_ = b.core.Runtime.Stall(Never) // which only Allocate has to pass on
}

// RunCycle is AwaitCycle with the whole program waiting.
func (b *Background) RunCycle(ask func(served func())) {
	done := false
	for ask(func() { done = true }); !done; {
		b.Step()
	}
}
