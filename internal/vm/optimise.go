package vm

import (
	"slices"

	"heaptest/internal/java/bytecode"
)

// A method in which slices keep ending is linked again, with its small callees
// inlined. This is only for speed. The clock counts the same ticks in both
// versions, since a call of a method that could be inlined is never one.
//
// With a simulated JIT there is no need to sample: it has found the hot code, and
// each of its copies of a method is optimised as it is linked.
const (
	sampleTicks   = 5000
	hotSamples    = 2 // before the first new version; each later one takes four times as many
	maxVersions   = 4
	sampledFrames = 3
)

// profile is what the VM has seen of a method, in all its versions.
type profile struct {
	samples  int
	versions []*method
	callees  map[int32]*method // that each call went to first
	surprise bool              // the latest version has made a call that it knew nothing of
}

// sample notes where a thread's slice ended.
func (t *Thread) sample() {
	var hot []*method
	left := sampledFrames
	for frame := range t.activations() {
		m := frame.method.original
		m.samples++
		made := len(m.versions)
		if m.samples >= hotSamples<<(2*made) && (made == 0 || m.surprise) && made < maxVersions && !slices.Contains(hot, m) {
			hot = append(hot, m)
		}
		left--
		if left == 0 {
			break
		}
	}
	for _, m := range hot {
		if m.code != nil && t.mayOptimise(m) {
			t.optimise(m)
		}
	}
}

func (vm *VM) mayOptimise(m *method) bool { return !m.watched && !vm.options.Unoptimised }

// noteCall remembers where a call that can be inlined went.
func (t *Thread) noteCall(callee *method) {
	where := t.origins[t.pc]
	from := where.method.origin(where.pc)
	caller := t.method(from.Code.Method)
	if callee.toll == 0 && caller.callees[from.PC] == nil {
		if caller.callees == nil {
			caller.callees = map[int32]*method{}
		}
		caller.callees[from.PC] = callee
		where.method.original.surprise = true
	}
}

// expectedCallee is the code that a call ran last, if it may be inlined.
func (vm *VM) expectedCallee(code *bytecode.Code, pc int) *bytecode.Code {
	if vm.compiler != nil {
		return vm.ownCopy(code.Methods[code.Instrs[pc].K])
	}
	caller := vm.method(code.Method)
	callee := caller.callees[int32(pc)]
	if in := vm.code[caller.starts[pc]]; in.op == opCallVirtual && in.k > 0 {
		callee = vm.origins[caller.starts[pc]+in.to/instrSize].method.original
		if in.to&1 != 0 {
			return nil
		}
	}
	if callee == nil || callee.watched {
		return nil
	}
	return callee.code
}

// ownCopy is the code of a callee if it is a compiled method's own copy. Any other may yet change its tier.
func (vm *VM) ownCopy(source *bytecode.Method) *bytecode.Code {
	callee := vm.methods[source]
	switch {
	case callee == nil || callee.body == nil || callee.code == nil || callee.base.watched || callee.base.entry == 0:
		return nil
	case callee.Flags&bytecode.Static != 0 && callee.class.status != initialised:
		return nil
	case vm.options.ShowsFrames && callee.base.toll != 0:
		return nil
	}
	return callee.code
}

func (vm *VM) optimise(m *method) {
	optimised := bytecode.Optimise(m.code, vm.expectedCallee)
	version := &method{Method: m.Method, class: m.class, original: m, optimised: optimised, tiered: m.tiered}
	vm.linkCode(version, optimised.Code)
	vm.fuse(version)
	vm.fitFrames(version)
	// Frames in the older versions cross over at the next head of a loop.
	for _, old := range append([]*method{m}, m.versions...) {
		for i, entry := range optimised.Entries {
			from := entry.From
			if old != m {
				from = old.optimised.Entries[i].To
			}
			door := vm.patch(old.starts[from])
			door.op, door.to = bytecode.Jump, (version.starts[entry.To]-old.starts[from])*instrSize
		}
	}
	if m.body == nil { // nothing calls a copy yet
		vm.redirectCalls(m.entry, version.entry)
	}
	m.entry, m.versions, m.surprise = version.entry, append(m.versions, version), false
}

// redirectCalls sends the calls that are linked to one entry to another.
func (vm *VM) redirectCalls(from, to int32) {
	for at := range vm.code {
		in := &vm.code[at]
		if in.op >= opCall && in.op <= opCallVirtual && int32(at)*instrSize+in.to&^1 == from*instrSize {
			if in.op != opCallVirtual { // whose target machine code reads from here
				vm.patch(int32(at))
			}
			in.to += (to - from) * instrSize
		}
	}
	for _, c := range vm.byID {
		for i, answer := range c.answers {
			if answer&^1 == from*instrSize {
				c.answers[i] += (to - from) * instrSize
			}
		}
	}
}

// origin is the instruction, of this method or of one inlined into it, that pc stands for.
func (m *method) origin(pc int32) bytecode.Origin {
	if m.optimised != nil {
		return m.optimised.Origins[pc]
	}
	return bytecode.Origin{Code: m.code, PC: pc}
}

// checkGuess teaches a receiver's class whether an inlined method is the one that it runs.
func (t *Thread) checkGuess(in instr, declared, inlined *bytecode.Method) {
	guess := [2]*bytecode.Method{declared, inlined}
	if t.guesses[guess] == 0 {
		t.guesses[guess] = t.newSelector()
	}
	in.op, in.c, in.k = opIfRuns, t.guesses[guess], -1
	t.rewrite(in)
	if receiver := t.Ref(int(in.a)); receiver != 0 {
		class := t.ClassOf(receiver)
		if t.dispatch(class, declared) == inlined {
			t.learn(class, in.c, passesTest)
			t.pc += in.to / instrSize
			return
		}
		t.learn(class, in.c, failsTest)
	}
	t.pc++
}
