package vm

import (
	"slices"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/vm/machine"
)

// Linked code that has kept the interpreter busy is compiled to machine code. That is only
// for speed: nothing that a run shows depends on which of the two runs an instruction.
//
// The interpreter knows nothing of it. It is given a few ticks at a time, and as each
// tick leads to the head of a loop or the start of a method, it stops where machine code can be entered.
const (
	coldTicks   = 20_000 // of a run, before anything is compiled
	stintTicks  = 32
	heatPerStop = 4
)

// machineCode is the VM's side of package machine.
type machineCode struct {
	machine.Machine
	meanings *meanings
	compiling
	off        bool
	operations []*machine.Operation // by bc.Op, once something is compiled; nil for one without a meaning
}

// hotness is how some linked code stands to machine code.
type hotness struct {
	heat     int // the work that new machine code would have saved
	compiles int
	compiled bool
	awaited  *machine.Unit      // that is being compiled, unless the code has changed since
	notes    []note             // of each instruction
	live     [][]uint64         // before each of its source's
	standIn  *machine.Operation // of a native, once made: what stands in for its calls
	table    *[256]int32        // that its shortcut reads
}

// note is what has been learnt of an instruction from machine code.
type note struct {
	hadMeaning bool // when that was made
	thorough   bool // it has stopped here for want of steps
	entry      bool // the driver could not enter it here
}

// interpretAWhile goes on from a place without machine code, and reports whether the driver is then needed.
func (t *Thread) interpretAWhile() bool {
	if !machine.Supported || t.machine.off || t.steps < coldTicks && !t.options.Eager {
		return t.stint(t.ticks)
	}
	t.machine.Cover(len(t.code))
	t.installCompiled()
	m, at := t.origins[t.pc].method, t.pc
	switch {
	case t.machine.IsOpen(at, len(t.code)):
		return false
	case m.compiled:
		if t.isWorthEntering(m, at) {
			m.notes[at-m.start].entry = true
			t.warm(m, heatPerStop)
		}
		return t.stint(1)
	case t.options.Eager && t.warm(m, 0):
		return false
	}
	before := t.ticks
	needsDriver := t.stint(stintTicks)
	t.warm(m, heatPerStop+int(before-t.ticks))
	return needsDriver
}

// stint interprets for at most some ticks, and reports whether the driver is then needed.
func (t *Thread) stint(most int64) bool {
	given := min(most, t.ticks)
	left := t.interpret(given)
	t.ticks -= given - left
	return left > 0
}

// carryOn goes on from where machine code has stopped, and reports whether the driver is then needed.
func (t *Thread) carryOn(why machine.Stop) bool {
	at := t.pc
	switch {
	case why == machine.Arrived:
		return false
	case why == machine.Unlanded:
		t.warm(t.origins[int32(t.calls[t.depth-1])/instrSize].method, heatPerStop)
		return t.stint(1)
	case why == machine.Deferred:
		return t.stint(1)
	case t.machine.operations[t.code[at].op] == nil:
		return true
	}
	needsDriver := t.stint(1)
	if m := t.origins[at].method; !needsDriver || t.pc != at { // the interpreter could do what the machine code could not
		note := &m.notes[at-m.start]
		note.thorough = note.thorough || note.hadMeaning
		t.warm(m, heatPerStop)
	}
	return needsDriver
}

// isWorthEntering reports whether a place is one to which only the driver leads. Any other entry would slow the code around it.
func (vm *VM) isWorthEntering(m *method, at int32) bool {
	return vm.machine.operations[vm.code[at-1].op] == nil ||
		m.code != nil && slices.ContainsFunc(m.code.Handlers, func(h bc.Handler) bool { return m.starts[h.To] == at })
}

// operations is the meanings for machine code, which has no use for fusing.
func (d *meanings) operations() []*machine.Operation {
	operations := make([]*machine.Operation, len(d.of))
	for op, steps := range d.of {
		if steps != nil {
			operations[op] = machine.NewOperation(steps)
		}
	}
	for _, pair := range fusions {
		operations[pair.fused] = operations[pair.first]
	}
	return operations
}

// patch gives an instruction of the image for changing, and throws away the machine code that was made from it.
func (vm *VM) patch(at int32) *instr {
	m := vm.origins[at].method
	m.awaited = nil
	if m.compiled && !vm.machine.off {
		m.compiled = false
		vm.machine.Discard(m.start, m.end)
	}
	return &vm.code[at]
}

// rewrite replaces the current instruction by its resolved form. Machine code stops at one
// that was not resolved, and keeps no caches that a new resolution of the same could outdate.
func (t *Thread) rewrite(in instr) {
	old := t.code[t.pc]
	same := old.op == in.op && old.a == in.a && old.b == in.b && old.c == in.c && (old.to == in.to || in.op == opCallVirtual)
	if old.op >= bc.OpCount && !same {
		t.patch(t.pc)
	}
	t.code[t.pc] = in
}
