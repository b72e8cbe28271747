package vm

import (
	"time"

	"heaptest/internal/collector"
	"heaptest/internal/jit"
)

// The virtual clock runs as a JVM with a JIT does: slowly until the hot code is
// compiled, then at about the speed of the processor. The costs are round estimates,
// which put the programs in bench/ within a few times of their speed on JDK 17. Once
// it has warmed up, a JVM with simulated tiers runs each slice at the pace of the code that it begins in.
const (
	warmUpTicks  = 100_000
	coldTickCost = 30 * time.Nanosecond
	warmTickCost = 3 * time.Nanosecond
	// The bytes that are allocated and cleared in a nanosecond: on average, and in memory that has been used before.
	bytesPerNano, warmBytesPerNano = 8, 20
	writeCost                      = 12 * time.Microsecond
	// The writes after which the code that makes them is that of C1, and of C2.
	profiledWrites, optimisedWrites = 2000, 15000
	// firstWriteCost is for linking the code that prints.
	firstWriteCost = 150 * time.Microsecond
)

// clock is the virtual time. The interpreter only counts ticks down; they become
// time whenever somebody looks.
type clock struct {
	ticks      int64 // left of the slice
	counted    int64 // what ticks was when it was last turned into time
	steps      int64 // all ticks counted
	bulkSteps  int64 // the rest of what the budget has paid for
	checkAt    int64 // the bulkSteps at which checkWork is due
	yieldedAt  int64 // in steps of both kinds
	now        time.Duration
	tickCost   time.Duration
	slowness   time.Duration
	processors time.Duration // that are at work
	windowLeft int64         // what the heap's window had left when it was last turned into time
	workAt     time.Duration
	collecting bool
	writes     int64

	allocationSpeed int64 // in bytes a nanosecond
}

func (vm *VM) initClock() {
	vm.slowness, vm.workAt = time.Duration(vm.Config.JDK.Timing.Slowness), collector.Never
	vm.allocationSpeed = bytesPerNano
	vm.alignMask = int64(vm.Config.Layout.Alignment - 1)
}

// Now is the virtual time since the JVM started.
func (vm *VM) Now() time.Duration {
	if vm.collecting {
		return vm.now
	}
	return vm.now + time.Duration(vm.counted-vm.ticks)*vm.tickCost + time.Duration((vm.windowLeft-vm.Heap.Window.Left)/vm.allocationSpeed)*vm.slowness
}

// allocationTime is that of an object that did not fit the window.
func (vm *VM) allocationTime(bytes int64) time.Duration {
	return time.Duration(bytes/vm.fullAllocationSpeed()) * vm.slowness
}

// fullAllocationSpeed is that of C2's code, and of the JVM's own for objects that do not fit a buffer.
func (vm *VM) fullAllocationSpeed() int64 {
	if vm.Config.Collector.ChargesPageFaults {
		return warmBytesPerNano
	}
	return bytesPerNano
}

func (vm *VM) settleClock() {
	now := vm.Now()
	vm.current.busy += (now - vm.now) * vm.processors
	vm.now = now
	vm.steps += vm.counted - vm.ticks
	allocated := vm.windowLeft - vm.Heap.Window.Left
	vm.current.allocated += allocated
	vm.bulkSteps += allocated / bytesPerStep
	vm.counted, vm.windowLeft = vm.ticks, vm.Heap.Window.Left
}

// Spend lets virtual time pass in a native.
func (vm *VM) Spend(d time.Duration) {
	vm.current.busy += d
	d /= vm.processors
	used := min(int64(d/vm.tickCost), max(0, vm.ticks))
	vm.ticks -= used
	vm.counted -= used
	vm.now += d
}

// pause lets time pass with the program stopped.
func (vm *VM) pause(d time.Duration) {
	vm.now += d
	vm.Poll()
}

// startSlice gives the interpreter the ticks that last until a time. With more
// processors at work, each tick takes less of the one clock.
func (vm *VM) startSlice(until time.Duration, busy int) {
	vm.settleClock()
	vm.allocationSpeed = bytesPerNano
	switch {
	case vm.steps < warmUpTicks:
		vm.tickCost = coldTickCost
	case vm.compiler == nil:
		vm.tickCost = warmTickCost
	default:
		tier := vm.current.runningTier()
		vm.tickCost = vm.compiler.Pace(tier)
		if tier == jit.Optimised {
			vm.allocationSpeed = vm.fullAllocationSpeed()
		}
	}
	vm.processors = time.Duration(min(busy, vm.Config.Processors))
	vm.tickCost = max(1, vm.tickCost*vm.slowness/vm.processors)
	vm.ticks = max(1, int64((until-vm.now)/vm.tickCost))
	vm.counted = vm.ticks
}

// shortenSlice makes the slice end by a time.
func (vm *VM) shortenSlice(until time.Duration) {
	if vm.ticks <= 0 {
		return
	}
	if cut := vm.ticks - max(0, int64((until-vm.Now())/vm.tickCost)); cut > 0 {
		vm.ticks -= cut
		vm.counted -= cut
	}
}

// endSlice returns to the scheduler once the current step is done.
func (vm *VM) endSlice() {
	vm.counted -= vm.ticks
	vm.ticks = 0
}

// Poll ends the run if its context is done, and lets the caller show progress.
func (vm *VM) Poll() {
	if err := vm.ctx.Err(); err != nil {
		vm.Stop(err)
	}
	if vm.options.Progress != nil {
		vm.options.Progress(vm.now)
	}
}

// writeTime is what one more write to a standard stream takes. The JDK's
// code for that is Go here, so it moves up the tiers by the count of writes alone.
func (vm *VM) writeTime() time.Duration {
	vm.writes++
	switch {
	case vm.compiler == nil || vm.writes < profiledWrites:
		return writeCost
	case vm.writes < optimisedWrites:
		return writeCost / 4
	}
	return writeCost / 12
}
