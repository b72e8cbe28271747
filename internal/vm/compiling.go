package vm

import (
	goruntime "runtime"
	"unsafe"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/jit"
	"heaptest/internal/vm/machine"
	"heaptest/internal/vm/meaning"
)

// Where the host has a processor to spare, code is compiled there while the interpreter goes on.
// When it comes into use then varies from run to run, but nothing that a run shows depends on that.
const (
	heatPerInstr = 48 // in ticks, about what compiling costs
	heatPerUnit  = 1500
	asideShare   = 6 // of that cost, one part in so many is the program's own when another processor compiles
	patience     = 2 // after so many times that cost the program waits, since the other processor may be busy
	mostAside    = 64
)

type compiling struct {
	aside    int // units that were handed over, and have not come back
	work     chan compiled
	finished chan compiled
}

// compiled is a unit on its way to the compiler, or back from it.
type compiled struct {
	method *method
	unit   *machine.Unit
	code   *machine.Code
	fault  any // the compiler's panic
}

// warm notes work that new machine code would have saved, and reports whether it has made that.
func (vm *VM) warm(m *method, heat int) bool {
	m.heat += heat
	size := int(m.end - m.start)
	due := heatPerUnit + heatPerInstr*size
	if m.awaited != nil {
		vm.installCompiled()
		if m.awaited != nil && m.heat > patience*due {
			vm.installNext()
		}
		return false
	}
	aside := vm.machine.work != nil && vm.machine.aside < mostAside
	switch {
	case vm.options.Eager:
		due = m.compiles
	case aside:
		due /= asideShare
	}
	if m.heat < due<<min(m.compiles/2, 20) || vm.machine.off || size == 0 || size > machine.MaxInstrs {
		return false
	}
	m.heat, m.awaited = 0, vm.unitOf(m)
	m.compiles++
	if aside {
		vm.machine.aside++
		vm.machine.work <- compiled{method: m, unit: m.awaited}
		return false
	}
	vm.install(compiled{method: m, unit: m.awaited, code: vm.machine.Compile(m.awaited)})
	if vm.machine.work == nil && !vm.options.Eager && goruntime.GOMAXPROCS(0) > 1 {
		vm.machine.work, vm.machine.finished = make(chan compiled, mostAside), make(chan compiled, mostAside)
		go compileAside(&vm.machine.Machine, vm.machine.work, vm.machine.finished)
	}
	return true
}

func compileAside(x *machine.Machine, work <-chan compiled, finished chan<- compiled) {
	for job := range work {
		func() {
			defer func() { job.fault = recover() }()
			job.code = x.Compile(job.unit)
		}()
		finished <- job
	}
}

// installCompiled brings in the code that the other processor has finished.
func (vm *VM) installCompiled() {
	for vm.machine.aside > 0 && len(vm.machine.finished) > 0 {
		vm.installNext()
	}
}

func (vm *VM) installNext() {
	vm.machine.aside--
	vm.install(<-vm.machine.finished)
}

func (vm *VM) install(job compiled) {
	m := job.method
	if job.fault != nil {
		panic(job.fault)
	}
	if m.awaited != job.unit || vm.machine.off {
		return
	}
	m.awaited, m.compiled, m.heat = nil, true, 0
	for i := range job.unit.Instrs {
		m.notes[i].hadMeaning = job.unit.Instrs[i].Operation != nil
	}
	vm.machine.Cover(len(vm.code))
	if vm.machine.Install(job.code) != nil { // the system will not run what we write, or there is too much of it
		vm.machine.Machine.Close()
		vm.machine.off = true
	}
}

// Close gives the memory back, and lets the other processor go.
func (c *machineCode) Close() {
	if c.work != nil {
		close(c.work)
		for range c.work { // which need not be done now
			continue
		}
		c.work = nil
	}
	c.Machine.Close()
}

func (vm *VM) unitOf(m *method) *machine.Unit {
	if vm.machine.operations == nil {
		vm.machine.meanings = meaningsFor(vm)
		vm.machine.operations = vm.machine.meanings.operations()
	}
	unit := &machine.Unit{First: m.start, Kept: m.regs, Instrs: make([]machine.Instr, m.end-m.start), Tables: map[uintptr]unsafe.Pointer{}}
	for _, table := range vm.machine.meanings.tables {
		unit.Tables[uintptr(unsafe.Pointer(table))] = *table
	}
	if m.code != nil {
		unit.Kept = m.code.Locals
	}
	if m.notes == nil {
		m.notes = make([]note, len(unit.Instrs)+1)
		if m.code != nil {
			m.live = m.code.Liveness()
		}
	}
	for at := m.start; at < m.end; at++ {
		in, pc := &vm.code[at], vm.origins[at].pc
		out, notes := &unit.Instrs[at-m.start], m.notes[at-m.start:]
		*out = machine.Instr{
			Operation: vm.machine.operations[in.op],
			Operands:  [...]int64{meaning.A: int64(in.a), meaning.B: int64(in.b), meaning.C: int64(in.c), meaning.K: int64(in.k), meaning.To: int64(in.to)},
			SecondWay: in.secondWay, Thorough: notes[0].thorough || notes[1].entry,
			// After a native, and past the door of profiled code (see entryFrom).
			Entry: notes[0].entry || at == m.start+1 && (m.code == nil || m.tier == jit.Profiled),
		}
		vm.takeShortcut(at, out, notes[0].thorough)
		if m.code != nil {
			source := m.code.Instrs[pc]
			out.Live, out.HasResult = m.live[pc], source.Op.Calls() && m.code.Writes(source) != bc.Void
			if in.to > 0 && source.Op >= bc.IfEq && source.Op <= bc.IfGeK {
				out.Bias = vm.biasOf(m, pc)
			}
		}
	}
	return unit
}

// biasOf is what the simulated JIT has counted of a test, in code that it has compiled.
func (vm *VM) biasOf(m *method, pc int32) machine.Bias {
	const leastSeen, rare = 100, 24 // one time in so many
	from := m.origin(pc)
	copied := vm.methods[from.Code.Method]
	if from.Code.Source == nil || copied == nil || copied.base.career == nil {
		return machine.Unbiased
	}
	counts, at := copied.base.career.profile, from.Code.SourcePC[from.PC]
	if counts.Reached == nil || counts.Reached[at] < leastSeen {
		return machine.Unbiased
	}
	reached, passed := counts.Reached[at], counts.FellThrough[at]
	switch test, counted := m.code.Instrs[pc].Op, from.Code.Source.Instrs[at]; {
	case counted.Op <= bc.IfGeK && test == counted.Inverted().Op:
		passed = reached - passed
	case test != counted.Op:
		return machine.Unbiased
	}
	switch {
	case passed <= reached/rare:
		return machine.MostlyTaken
	case reached-passed <= reached/rare:
		return machine.RarelyTaken
	}
	return machine.Unbiased
}
