package vm

import (
	"math"
	goruntime "runtime"

	"heaptest/internal/event"
	"heaptest/internal/java/bytecode"
)

// A budget bounds the host's work, in steps that each cost it a few nanoseconds.
// Ticks are steps, and so is all the work that takes no tick, in proportion. None
// of that moves the virtual clock. The weights were set by timing the programs of
// endless_test.go beside a plain loop.
const (
	bytesPerStep        = 32 // allocated, copied or filled
	tracedBytesPerStep  = 6
	freshBytesPerStep   = 8 // that the host has to supply
	elementsPerStep     = 4 // looked at one by one
	instructionsPerStep = 8 // in a long stretch between two ticks

	driverSteps    = 3   // for each instruction or native that the interpreter leaves to Go
	refillSteps    = 100 // for each allocation that the collector has to make
	objectSteps    = 8   // for each object that a collection traces
	referenceSteps = 50  // for each Reference that it has to decide on
	cardSteps      = 32  // for each dirty card that it scans
	frameSteps     = 3   // for each frame that is walked or unwound
	throwSteps     = 200 // for each exception that Go code throws
	compileSteps   = 100 // for each instruction that the simulated JIT copies
	writeSteps     = 50
	turnSteps      = 30
	idleSteps      = 100
	sampleSteps    = 500
	stallSteps     = 500
	threadSteps    = 1000

	collectionSteps = 10_000

	// pollSteps is how much such work passes between two looks at the real world.
	pollSteps = 1 << 20
)

// CallSteps is the work of a native that computes for a while, or allocates on the host.
const CallSteps = 40

// CountSteps counts a native's work against the budget. It does not return if the
// run has ended, so work that can take long must count as it goes.
func (vm *VM) CountSteps(steps int64) {
	vm.bulkSteps += steps
	if vm.bulkSteps >= vm.checkAt {
		vm.checkOrLeave()
	}
}

//go:noinline
func (vm *VM) checkOrLeave() {
	vm.checkWork()
	vm.leaveIfEnded()
}

// Toil counts the copying or filling of so many bytes. That is one quick pass,
// so it always returns; the driver looks at the count after each native.
func (vm *VM) Toil(bytes int64) { vm.bulkSteps += int64(uint64(bytes) / bytesPerStep) }

// Scan is CountSteps for looking at so many elements, one by one.
func (vm *VM) Scan(elements int) { vm.CountSteps(int64(elements / elementsPerStep)) }

// spendBudget counts the VM's own work, which must be finished even if the run ends.
func (vm *VM) spendBudget(steps int64) {
	vm.bulkSteps += steps
	if vm.options.Budget > 0 && vm.steps+vm.bulkSteps > vm.options.Budget {
		vm.Stop(ErrBudget)
	}
}

// checkWork ends the run if it is cancelled or past its budget, though the virtual clock may stand still.
func (vm *VM) checkWork() {
	vm.spendBudget(0)
	if all := vm.steps + vm.bulkSteps; all-vm.yieldedAt >= pollSteps {
		vm.yieldedAt = all
		goruntime.Gosched() // in a browser nothing else lets the goroutine that cancels run
	}
	vm.Poll()
	vm.checkAt = vm.bulkSteps + pollSteps
	if vm.options.Budget > 0 {
		vm.checkAt = min(vm.checkAt, vm.options.Budget-vm.steps+1)
	}
}

// runEnded is the panic that takes a thread out of Go code once the run has ended.
type runEnded struct{}

func (vm *VM) leaveIfEnded() {
	if vm.ended {
		panic(runEnded{})
	}
}

// budgetPages pays for an access to a large array, and for the host memory that it has made the array take.
func (vm *VM) budgetPages(hostBytesBefore int64) {
	vm.bulkSteps += driverSteps
	if grown := vm.Heap.HostBytes() - hostBytesBefore; grown > 0 {
		vm.bulkSteps += refillSteps/2 + grown/freshBytesPerStep
	}
}

// budgetTracing pays for part of a collection. Those of a stress test are free.
func (r *runtime) budgetTracing(steps int64) {
	if !r.options.Stress {
		r.bulkSteps += steps
	}
}

func (vm *VM) budgetCollection(c *event.Collection) {
	steps := int64(collectionSteps)
	if s := c.Scavenge; s != nil {
		steps += (s.Survived.Objects+s.Tenured.Objects+s.Overflowed.Objects+s.Stranded.Objects)*objectSteps + s.DirtyCards*cardSteps
	}
	for _, found := range c.References.Discovered {
		steps += found * referenceSteps
	}
	// Arrays of references take time by their length, and concurrent marking reports no count of objects.
	traced := min(vm.Heap.StoredBytes(), c.After.Used) / tracedBytesPerStep
	if c.Compaction != nil {
		steps += c.Compaction.Live.Objects*objectSteps + traced
	} else if c.Kind == event.Remark || c.Kind == event.Full {
		steps += 2 * traced
	}
	vm.spendBudget(steps)
}

// budgetSlice pays for the instructions between a slice's ticks, where those lie far
// apart. A slice ends at a tick, so the stretch after that one is a sample of them.
func (t *Thread) budgetSlice(ticks int64) {
	where := t.origins[t.pc]
	m := where.method
	if m.code == nil || len(m.code.Instrs) < 2*instructionsPerStep || t.pc <= resumePoint {
		return
	}
	length, known := m.stretches[where.pc]
	if !known {
		if m.stretches == nil {
			m.stretches = map[int32]int32{}
		}
		length = shortestStretch(m.code, where.pc)
		m.stretches[where.pc] = length
	}
	t.bulkSteps += ticks * max(0, int64(length)/instructionsPerStep-1)
}

// shortestStretch is the fewest instructions that run from one on before a branch back, a call or the method's end.
func shortestStretch(code *bytecode.Code, from int32) (length int32) {
	seen := map[int32]bool{from: true}
	for reached := []int32{from}; len(reached) > 0; length++ {
		var next []int32
		for _, pc := range reached {
			in := code.Instrs[pc]
			var targets []int32
			if in.Op.Continues() {
				targets = append(targets, pc+1)
			}
			if in.Op.Branches() {
				targets = append(targets, in.To)
			}
			if in.Op == bytecode.Switch {
				targets = append(targets, code.Switches[in.K].Targets...)
			}
			if len(targets) == 0 || in.Op >= bytecode.CallStatic && in.Op <= bytecode.CallVirtual {
				return length
			}
			for _, to := range targets {
				if to <= pc || int(to) == len(code.Instrs) {
					return length
				}
				if !seen[to] {
					seen[to], next = true, append(next, to)
				}
			}
		}
		reached = next
	}
	return length
}

// RemainderSteps is the work of dividing two floating-point numbers for their remainder, which goes bit by bit.
func RemainderSteps(x, y float64) int64 {
	_, high := math.Frexp(x)
	_, low := math.Frexp(y)
	return 2 * int64(min(max(high-low, 1), 1100))
}
