package vm

import (
	"slices"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jit"
)

// bodyAt is the copy of a method that an instruction of C2's code belongs to, until that code is retired, and the instruction there.
func (vm *VM) bodyAt(where origin) (*jit.Body, int32) {
	m := where.method
	switch c := m.compilation; {
	case c == nil || c.Tier != jit.Optimised || c.retired:
		return nil, 0
	case m.code == nil:
		return m.body, 0
	}
	from := m.origin(where.pc)
	return vm.methods[from.Code.Method].body, from.PC
}

// vanishes reports whether the objects of a class that an instruction makes are optimised away.
func (vm *VM) vanishes(where origin, c *Class) bool {
	body, pc := vm.bodyAt(where)
	if body != nil && !where.method.compilation.ready && !vm.vanishesAlready(body, pc) {
		return false
	}
	// What a native makes in order to throw is no part of its work.
	return body != nil && body.Vanishes(pc, c.Class) && (body.Code != nil || !vm.Assignable(c, vm.Class("java.lang.Throwable")))
}

// hollowSize is the host bytes of an array without elements.
const hollowSize = (heap.ElemsOffset + heap.Granule - 1) &^ (heap.Granule - 1)

// vanishedShapeAt is the shape for objects that vanish at an instruction. An array of which only the length is read needs no room for elements.
func (vm *VM) vanishedShapeAt(where origin, c *Class) *heap.Shape {
	shape := vm.vanishedShape(c)
	if body, pc := vm.bodyAt(where); !shape.Array || shape.RefArray || !body.OnlyMeasures(pc) {
		return shape
	}
	if vm.hollow[c] == nil {
		template := *shape
		template.ElemSize = 0
		vm.hollow[c] = vm.addShape(c, template)
	}
	return vm.hollow[c]
}

// vanishesAlready reports whether, while a unit is unfinished, the simulated JVM would be
// calling finished code of one of the inlined methods, in which the same instruction's objects vanish.
func (vm *VM) vanishesAlready(body *jit.Body, pc int32) bool {
	if body.Code == nil {
		body, pc = body.Caller, body.CallPC
	} else {
		pc = body.Code.SourcePC[pc]
	}
	made := siteIn(body.Code.Source, pc)
	for ; body.Caller != nil; body = body.Caller {
		c := vm.method(body.Source).career
		if c == nil || vm.compiler.ProfilesWithin(vm.compiler.Profile(body.Caller.Code.Source), c.profile) {
			continue
		}
		own := c.compiled[jit.AtStart]
		if own != nil && own.ready && slices.ContainsFunc(own.Allocations, func(a event.Allocation) bool { return a.Made == made && a.Fate.Vanishes() }) {
			return true
		}
	}
	return false
}

// CalledByC2 reports whether the running native stands for code that C2 has compiled along with its caller.
func (t *Thread) CalledByC2() bool {
	return t.compiler != nil && t.depth > 0 && t.origins[int32(t.calls[t.depth-1])/instrSize].method.effectiveTier() == jit.Optimised &&
		t.Config.DoEscapeAnalysis && t.Config.EliminateAllocations
}

// throwImplicit throws the exception of an instruction that has failed. C2's code
// gives up the first time. The next has no time for a message or a trace, and throws the same object ever after.
func (t *Thread) throwImplicit(class string, message func() string) {
	where := t.origins[t.pc]
	switch body, pc := t.bodyAt(where); {
	case body == nil || body.Code == nil || !where.method.compilation.ready:
	case body.ThrowsFast(pc):
		if _, made := t.shared[class]; !made {
			t.shared[class] = t.NewGlobal(t.New(t.Class(class)))
		}
		t.ThrowObject(t.shared[class].Get())
	case !t.compiler.Profile(body.Code.Source).Expects(event.NewException, body.Code.SourcePC[pc]):
		t.surprise(event.NewException, body.Code.SourcePC[pc])
	}
	t.Throw(class, message())
}

// surprise throws away the code that the thread is in. Its frames run on in it, with
// nothing vanishing, until they return or come to the head of a loop of the method itself.
func (t *Thread) surprise(kind event.Surprise, pc int32) {
	where := t.origins[t.pc]
	made, code := where.method.compilation, where.method.origin(where.pc).Code
	source := code.Source
	t.materialise(made)
	if !made.retired || kind != event.NewReceiver {
		t.compiler.Profile(source).Surprised(kind, pc)
	}
	if made.retired {
		return
	}
	made.retired = true
	root, base := made.root, made.root.base
	c := base.career
	delete(c.compiled, made.Loop)
	t.linkProfiled(base)
	c.profile.Deoptimised(made.Unit, made.ready)
	c.taken[made.Loop] = true
	t.relinkAllocations(made)
	t.closeDoors(root)
	if made.Loop == jit.AtStart {
		t.redirectCalls(base.entry, c.profiled.start)
		base.entry = c.profiled.start
	}
	t.openDoors(base)
	if made.ready {
		resumed := slices.DeleteFunc(slices.Clone(made.Allocations), func(a event.Allocation) bool { return !a.Fate.Vanishes() || made.Outlived(code, pc) })
		t.Emit(&event.Deoptimised{At: t.at(), Site: siteIn(source, pc), Method: siteIn(base.code, 0).Method, Surprise: kind, Resumed: resumed})
	}
}

// closeDoors has frames leave some retired code at its start and at the heads of its loops.
func (vm *VM) closeDoors(root *method) {
	latest := root
	if len(root.versions) > 0 { // the others lead to it
		latest = root.versions[len(root.versions)-1]
	}
	for i, entry := range root.code.Entries() {
		at := entry.From
		if latest != root {
			at = latest.optimised.Entries[i].To
		}
		door := vm.patch(latest.starts[at])
		door.op, door.k = opDeoptimise, root.code.SourcePC[entry.From]
	}
}

// leaveCompiled moves the top frame into the method's profiled code. Locals that had died hold nothing there.
func (t *Thread) leaveCompiled(from *method, sourcePC int32) {
	profiled := from.base.career.profiled
	for _, r := range profiled.liveRefs(int(sourcePC)) {
		if !slices.Contains(from.base.career.profile.Compiled().Roots(int(sourcePC)), r) {
			t.regs[t.fp+int(r)] = 0
		}
	}
	t.pc = profiled.starts[sourcePC]
}

// materialise charges for the vanished objects that the top frames still hold, as the interpreter needs them for real.
func (t *Thread) materialise(made *compilation) {
	h := t.Heap
	var found []heap.Ref
	visit := func(slot *heap.Ref) {
		if *slot != 0 && h.Shape(*slot).Unseen() && !slices.Contains(found, *slot) {
			found = append(found, *slot)
		}
	}
	for frame := range t.activations() {
		if frame.method.compilation != made {
			break
		}
		for _, r := range frame.method.liveRefs(frame.pc) {
			if int(r) < frame.regs {
				visit(refIn(&t.regs[frame.fp+int(r)]))
			}
		}
		if !frame.method.inlined() {
			break
		}
	}
	for i := 0; i < len(found); i++ {
		h.Slots(found[i], visit)
	}
	for _, ref := range found {
		c, where := t.ClassOf(ref), t.origins[t.pc]
		h.Saved -= h.Materialise(ref, t.shape(c, where.method.site(where.pc)), c.revealed)
	}
}
