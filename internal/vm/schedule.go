package vm

import (
	queue "container/heap"
	"slices"
	"time"

	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// Threads take turns in a fixed order, by the virtual clock. A thread that is
// started or woken runs only after the delay that an operating system needs to
// find it a processor, which gives the usual races their likelier outcome.
const (
	period       = 200 * time.Microsecond // in which every runnable thread has a turn
	shortestTurn = 200 * time.Nanosecond
	longestSlice = 100 * time.Microsecond
	pollInterval = time.Millisecond // between looks at the real world
	startLatency = 100 * time.Microsecond
	wakeLatency  = 50 * time.Microsecond
	// exitGrace is how long daemons go on while the JVM shuts down.
	exitGrace = 400 * time.Microsecond
)

type scheduler struct {
	current     *Thread
	threads     []*Thread
	runnable    []*Thread // in the order of their turns, without the current one
	suspended   []*Thread // those that another thread must wake, in the order in which they stopped
	timers      timers
	turns       int64
	started     int
	sampledAt   int64 // in steps
	userThreads int
	allocating  int // the thread whose buffer the collector has open
	crowd       int // how many threads there were when the current one's turn began

	pending          []heap.Ref // References that the collector has handed over
	referenceHandler *Thread
	finalizersFirst  time.Duration // until then the program waits while the JVM's own threads have work

	shutdownHooks bool
	exitAt        time.Duration // 0 until the last user thread has ended
	nextSample    time.Duration
	realStart     time.Time
}

// schedule runs the threads until the JVM ends.
func (vm *VM) schedule() {
	vm.allocating, vm.nextSample, vm.realStart = mainThread, vm.options.SampleEvery, time.Now()
	for polled := vm.now; !vm.ended; {
		vm.settleClock()
		vm.keepAppointments()
		if vm.ended {
			return
		}
		if len(vm.runnable) == 0 {
			vm.idle()
			continue
		}
		vm.takeTurn()
		if vm.now-polled >= pollInterval {
			polled = vm.now
			vm.Poll()
			vm.pace(vm.now)
			vm.pollInput()
		}
	}
}

func (vm *VM) takeTurn() {
	t := vm.runnable[0]
	vm.runnable = vm.runnable[1:]
	if vm.now < vm.finalizersFirst && !t.system && slices.ContainsFunc(vm.threads, (*Thread).busyForJVM) {
		vm.wakeLater(t, wakeLatency)
		return
	}
	if t.monitor != 0 && !t.enterAwaitedMonitor() {
		return
	}
	vm.current = t
	t.limitStack()
	if vm.allocating != t.ID {
		vm.allocating = t.ID
		vm.withCollector(func() { vm.collector.SwitchThread(t.ID) })
	}
	busy, turn := 1+len(vm.runnable), longestSlice
	if busy > 1 {
		turn = max(period/time.Duration(busy), shortestTurn)
	} else if vm.options.Stress {
		turn = shortestTurn
	}
	vm.crowd = len(vm.threads)
	vm.startSlice(min(vm.now+turn, vm.nextAppointment()), busy)
	for !t.run() {
		continue
	}
	if t.Status == Runnable {
		if vm.steps-vm.sampledAt >= sampleTicks || vm.options.Stress {
			vm.sampledAt = vm.steps
			t.sample()
		}
		vm.settleClock()
		vm.fireTimers() // those who woke meanwhile go first
		vm.runnable = append(vm.runnable, t)
	}
}

// keepProcessor lets a thread that starts others go on, as it would on its own
// processor, until it has added a good share to them.
func (vm *VM) keepProcessor() {
	if len(vm.threads) < vm.crowd+vm.crowd/8 {
		vm.settleClock()
		vm.ticks = max(vm.ticks, 100)
		vm.counted = vm.ticks
	}
}

func (vm *VM) nextTimer() time.Duration {
	if len(vm.timers) == 0 {
		return collector.Never
	}
	return vm.timers[0].wakeAt
}

// nextAppointment is when the scheduler must next act. Samples are not among
// them, so that asking for samples cannot change a run.
func (vm *VM) nextAppointment() time.Duration {
	next := min(vm.nextTimer(), vm.workAt)
	if vm.exitAt != 0 {
		next = min(next, vm.exitAt)
	}
	return next
}

// keepAppointments does all that is due by now.
func (vm *VM) keepAppointments() {
	vm.sampleUntil(vm.now)
	vm.spendBudget(0)
	switch {
	case vm.options.MaxTime > 0 && vm.now >= vm.options.MaxTime:
		vm.Stop(ErrMaxTime)
	case vm.exitAt != 0 && vm.now >= vm.exitAt:
		vm.Stop(nil)
	case vm.userThreads == 0 && vm.shutdownHooks:
		vm.shutdownHooks = false
		destroyer := vm.newThread(0, false)
		destroyer.name = "DestroyJavaVM"
		destroyer.runStatic("heaptest.Shutdown", "runHooks")
		vm.ready(destroyer)
	case vm.userThreads == 0 && vm.exitAt == 0:
		vm.exitAt = vm.now + exitGrace
	}
	if vm.now >= vm.workAt && !vm.ended {
		vm.withCollector(func() {})
	}
	vm.fireTimers()
}

func (vm *VM) sampleUntil(until time.Duration) {
	for ; vm.options.SampleEvery > 0 && vm.nextSample <= until && !vm.ended; vm.nextSample += vm.options.SampleEvery {
		vm.Emit(&event.Sample{At: event.At{Time: vm.nextSample}, Usage: vm.Usage(), Metadata: vm.Metadata()})
		vm.Poll()
		vm.pace(vm.nextSample)
	}
}

// idle lets the time pass in which no thread can run.
func (vm *VM) idle() {
	until := vm.nextAppointment()
	if vm.awaitInput(until) {
		return
	}
	if len(vm.timers) == 0 && vm.exitAt == 0 && !vm.mayBeWokenByCollector() {
		vm.Stop(vm.deadlock())
		return
	}
	if vm.options.MaxTime > 0 {
		until = min(until, vm.options.MaxTime)
	}
	vm.sampleUntil(until)
	vm.pace(until)
	vm.now = max(vm.now, until)
	vm.spendBudget(idleSteps)
	vm.Poll()
}

// mayBeWokenByCollector reports whether a concurrent collection, which could
// still free a referent that somebody waits for, deserves more time.
func (vm *VM) mayBeWokenByCollector() bool {
	const patience = time.Minute
	return vm.workAt != collector.Never && vm.workAt < vm.lastSuspended()+patience
}

func (vm *VM) lastSuspended() (last time.Duration) {
	for _, t := range vm.threads {
		last = max(last, t.wakeAt)
	}
	return last
}

// pace waits until the real clock has caught up with a virtual time, if asked to.
func (vm *VM) pace(until time.Duration) {
	if !vm.options.Realtime || vm.ended {
		return
	}
	if ahead := until - time.Since(vm.realStart); ahead > 0 {
		select {
		case <-time.After(ahead):
		case <-vm.ctx.Done():
			vm.Stop(vm.ctx.Err())
		}
	}
}

// HasShutdownHooks says that the library has hooks to run when the last thread ends.
func (vm *VM) HasShutdownHooks() { vm.shutdownHooks = true }

// ready gives a thread the last place in the queue.
func (vm *VM) ready(t *Thread) {
	t.Status, t.awaited = Runnable, nil
	vm.runnable = append(vm.runnable, t)
}

// suspend stops the current thread once its step is done.
func (t *Thread) suspend(status ThreadState) {
	t.Status, t.wakeAt = status, t.Now()
	t.endSlice()
}

// suspendUntilWoken stops the current thread where wakeWhere finds it.
func (t *Thread) suspendUntilWoken(status ThreadState) {
	t.suspend(status)
	t.suspended = append(t.suspended, t)
}

func (t *Thread) awaitClass(c *Class) {
	t.awaited = c
	t.suspendUntilWoken(AwaitingClass)
}

// wakeWhere wakes the suspended threads that match.
func (vm *VM) wakeWhere(matches func(*Thread) bool) {
	vm.suspended = slices.DeleteFunc(vm.suspended, func(t *Thread) bool {
		if !matches(t) {
			return false
		}
		vm.wakeLater(t, wakeLatency)
		return true
	})
}

func (vm *VM) wakeLater(t *Thread, latency time.Duration) {
	t.Status = Waking
	vm.setTimer(t, latency)
	vm.shortenSlice(t.wakeAt)
}

// Sleep stops the thread for a time, or until it is interrupted.
func (t *Thread) Sleep(d time.Duration) {
	t.suspend(Sleeping)
	t.setTimer(t, d+min(d, wakeLatency))
}

// Yield ends the thread's turn.
func (t *Thread) Yield() {
	t.Spend(shortestTurn)
	t.endSlice()
}

// Interrupt sets a thread's interrupt status, and ends its sleep or wait.
func (vm *VM) Interrupt(t *Thread) {
	t.Interrupted = true
	switch t.Status {
	case Sleeping:
		vm.wakeLater(t, wakeLatency)
	case Waiting:
		t.Roused = true
		vm.wakeWhere(func(other *Thread) bool { return other == t })
	}
}

func (vm *VM) wakeReferenceHandler() {
	if vm.referenceHandler == nil {
		vm.referenceHandler = vm.StartSystemThread("Reference Handler", "java.lang.ref.Reference", "handlePending")
	}
	if vm.referenceHandler.Status == Idle {
		vm.wakeLater(vm.referenceHandler, wakeLatency)
	}
	// The Classic VM makes the program wait for the finalizers rather than run out of memory.
	const patience = time.Second
	if vm.Config.Collector == jdk.Classic && !vm.current.system {
		vm.finalizersFirst = vm.now + patience
		vm.endSlice()
	}
}

func (t *Thread) busyForJVM() bool { return t.system && (t.Status == Runnable || t.Status == Waking) }

// AwaitPending stops the reference handler until there is something for it to do.
func (t *Thread) AwaitPending() {
	if len(t.pending) == 0 {
		t.suspend(Idle)
	}
}

// NextPending takes a Reference that the collector has handed over; null if there is none.
func (vm *VM) NextPending() heap.Ref {
	last := len(vm.pending) - 1
	if last < 0 {
		return 0
	}
	ref := vm.pending[last]
	vm.pending = vm.pending[:last]
	return ref
}

// farFuture keeps the longest sleep from overflowing the clock.
const farFuture = 200 * 365 * 24 * time.Hour

func (vm *VM) setTimer(t *Thread, after time.Duration) {
	vm.cancelTimer(t)
	vm.turns++
	t.wakeAt, t.turn = vm.Now()+min(after, max(0, farFuture-vm.Now())), vm.turns
	queue.Push(&vm.timers, t)
}

func (vm *VM) cancelTimer(t *Thread) {
	if t.timer != 0 {
		queue.Remove(&vm.timers, t.timer-1)
	}
}

func (vm *VM) fireTimers() {
	for vm.nextTimer() <= vm.now {
		t := queue.Pop(&vm.timers).(*Thread)
		if t.Status == Waiting {
			vm.suspended = slices.DeleteFunc(vm.suspended, func(other *Thread) bool { return other == t })
		}
		vm.ready(t)
	}
}
