package vm

import (
	"slices"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/jit"
)

// The simulated JIT (package jit) decides; this file carries that out. Each tier
// of a method is linked as code of its own, on the same registers, so a frame's place
// in the image says its tier. Calls and loops move up through doors: the
// counting instruction at the start, or at a loop's head, becomes a jump.
//
// C2's code is used from the moment that it is asked for, since it runs faster on the
// host. But until the compiler would have finished, it has the pace and the frames
// of the tier below, and only what finished code would spare vanishes in it.

type tiers struct {
	compiler   *jit.Compiler // nil under -Xint, and for a JDK whose JIT is not simulated
	counters   []*uint32
	receivers  []*jit.Receivers
	jobs       []job // in the order in which they are done
	hollow     map[*Class]*heap.Shape
	unfinished []*compilation
	shared     map[string]Global
	codeBytes  int64
	busiest    allocating
}

// job is what to do when a compiler has finished.
type job struct {
	at   time.Duration
	then func()
}

// tiered is the place of some linked code among the tiers.
type tiered struct {
	base        *method // the same method in the interpreter, which is what calls name
	tier        jit.Tier
	doors       []door    // of counting code
	body        *jit.Body // of other code, and of a native that such code has its own copy of
	compilation *compilation
	career      *career // of a base
}

// door is the head of a loop: in the source, and in the image.
type door struct{ pc, at int32 }

// career is all the code that a method has, beyond the interpreter's.
type career struct {
	profile  *jit.Profile
	profiled *method
	// When the turns of its loops were last looked at, and how long that was after the look before.
	lookedAt, betweenLooks time.Duration
	// The calls and the loops that C1 has been asked to take over, and those that it has.
	asked, taken map[int32]bool
	compiled     map[int32]*compilation // by jit.Unit.Loop
}

// compilation is a unit that was linked.
type compilation struct {
	*jit.Unit
	root           *method
	linked         []*method
	ready, retired bool
}

func (vm *VM) initTiers() {
	if vm.Config.Compiles() {
		vm.compiler = jit.New(vm.Config, (*compilersView)(vm))
		vm.hollow, vm.shared = map[*Class]*heap.Shape{}, map[string]Global{}
	}
}

func (m *method) noteLinked(start, end int32) {
	m.start, m.end = start, end
	if c := m.compilation; c != nil {
		c.linked = append(c.linked, m)
	}
}

// inlined reports whether the simulated JVM has no frame for this code.
func (m *method) inlined() bool { return m.compilation != nil && m.compilation.root != m.original }

// effectiveTier is what the simulated JVM would be running in the place of this code.
func (m *method) effectiveTier() jit.Tier {
	if c := m.compilation; c != nil && c.Tier == jit.Optimised && !c.ready {
		return jit.Profiled
	}
	return m.tier
}

// runningTier is that of the thread's top frame, or of the one below a native.
func (t *Thread) runningTier() jit.Tier {
	for frame := range t.activations() {
		if frame.method.code != nil {
			return frame.method.effectiveTier()
		}
	}
	return jit.Interpreted
}

// frameSize is the bytes of stack that some code takes, if it is compiled.
func (vm *VM) frameSize(m *method) (bytes int, compiled bool) {
	switch tier := m.effectiveTier(); {
	case vm.compiler.Interprets(tier) || m.code == nil:
		return 0, false
	case m.inlined():
		return 0, true
	case tier != jit.Optimised:
		return vm.compiler.Profile(m.base.code).ProfiledFrame(), true
	}
	return m.compilation.Frame, true
}

// stepTiers runs one of the instructions that count or change tiers.
func (t *Thread) stepTiers(in instr, where origin) {
	switch m := where.method; in.op {
	case opReceiver:
		seen := t.receivers[in.k]
		row := slices.Index(seen.Classes[:], nil)
		seen.Classes[row], seen.Counts[row] = t.ClassOf(t.Ref(int(in.a))).Class, 1
	case opDeoptimise:
		t.leaveCompiled(m, in.k)
		return
	default:
		*t.counters[in.k]++
		at := t.pc
		t.promote(m, where.pc, at != m.start)
		if t.code[at].op != opCount { // it has become a door
			return
		}
	}
	t.pc++
}

// promote asks for the code that a method's counts have earned.
func (t *Thread) promote(m *method, pc int32, inLoop bool) {
	if c := m.base.career; inLoop {
		c.lookedAt, c.betweenLooks = t.Now(), t.Now()-c.lookedAt
	}
	forCalls, forLoop := t.compiler.Next(m.base.career.profile, m.tier)
	if forCalls != m.tier {
		t.compile(m.base, forCalls, jit.AtStart)
	}
	if forLoop != m.tier && inLoop {
		t.compile(m.base, forLoop, pc)
	}
}

func (t *Thread) compile(base *method, tier jit.Tier, loop int32) {
	c := base.career
	if c.asked == nil {
		c.asked, c.taken, c.compiled = map[int32]bool{}, map[int32]bool{}, map[int32]*compilation{}
	}
	switch {
	case c.compiled[loop] != nil, tier == jit.Optimised && t.compiler.WaitsForProfiles(c.profile, t.Now()):
	case tier == jit.Optimised:
		made := t.linkUnit(base, tier, loop)
		t.unfinished = append(t.unfinished, made)
		t.openDoors(base)
		t.whenCompiled(tier, made.Takes, c.nextLook(loop), func() { t.bringIntoUse(made) })
	case c.asked[loop]:
	case tier == jit.Simple:
		c.asked[loop] = true
		t.whenCompiled(tier, t.compiler.ProfilingTakes(c.profile), 0, func() {
			t.linkUnit(base, tier, loop)
			t.openDoors(base)
		})
	default:
		c.asked[loop] = true
		t.whenCompiled(tier, t.compiler.ProfilingTakes(c.profile), 0, func() {
			t.linkProfiled(base)
			c.taken[loop] = true
			t.openDoors(base)
		})
	}
}

// nextLook is about when a running loop will next ask whether its code is ready. Calls need not ask.
func (c *career) nextLook(loop int32) time.Duration {
	const longest = 10 * time.Millisecond // any more was probably spent outside the loop
	if loop == jit.AtStart {
		return 0
	}
	return c.lookedAt + min(c.betweenLooks, longest)
}

// whenCompiled queues some work for a compiler, for use no earlier than a time. Under -Xbatch the thread waits for it.
func (t *Thread) whenCompiled(tier jit.Tier, takes, earliest time.Duration, then func()) {
	if takes == 0 || !t.Config.BackgroundCompilation {
		t.Spend(takes)
		then()
		return
	}
	done := job{max(t.compiler.Enqueue(tier, t.Now(), takes), earliest), then}
	i := len(t.jobs)
	for i > 0 && t.jobs[i-1].at > done.at {
		i--
	}
	t.jobs = slices.Insert(t.jobs, i, done)
}

// finishCompiling brings in the code that is ready. It is called between turns, and cuts none short.
func (vm *VM) finishCompiling() {
	for len(vm.jobs) > 0 && vm.jobs[0].at <= vm.now {
		done := vm.jobs[0]
		vm.jobs = vm.jobs[1:]
		done.then()
	}
}

func (vm *VM) linkProfiled(base *method) *method {
	c := base.career
	if c.profiled != nil {
		return c.profiled
	}
	c.profile.Start()
	vm.chargeProfile(base)
	c.profiled = &method{Method: base.Method, class: base.class, tiered: tiered{base: base, tier: jit.Profiled}}
	c.profiled.original = c.profiled
	code := base.code
	if !vm.compiler.Interprets(jit.Profiled) {
		code = c.profile.Compiled()
		vm.codeBytes += int64(c.profile.ProfiledSize())
	}
	vm.linkCode(c.profiled, code)
	return c.profiled
}

// entryFrom is where a call from some code enters a method. C1 would have inlined a small one, so that goes to its Profiled code, past the door.
func (vm *VM) entryFrom(caller, callee *method, call bytecode.Instr) int32 {
	if caller.tier != jit.Profiled || callee.code == nil || !vm.compiler.ProfilesWithin(caller.base.career.profile, callee.career.profile) {
		return callee.entry
	}
	if declared := caller.code.Methods[call.K]; call.Op == bytecode.CallVirtual &&
		(declared.Owner.Flags&bytecode.Interface != 0 || (*compilersView)(vm).OnlyTarget(declared) == nil) {
		return callee.entry
	}
	return vm.linkProfiled(callee).start + 1
}

// linkUnit compiles a method. The copies of its callees are linked when they are first called.
func (vm *VM) linkUnit(base *method, tier jit.Tier, loop int32) *compilation {
	made := &compilation{Unit: vm.compiler.Compile(base.career.profile, tier, loop)}
	for _, body := range made.Bodies {
		source := vm.method(body.Source)
		m := &method{Method: body.Method, class: source.class, toll: 1, tiered: tiered{base: source, tier: tier, body: body, compilation: made}}
		m.original, vm.methods[body.Method] = m, m
		if body.Code != nil {
			m.setCode(body.Code)
			vm.spendBudget(compileSteps * int64(len(body.Code.Instrs)))
		}
	}
	made.root = vm.methods[made.Bodies[0].Method]
	vm.link(made.root)
	base.career.compiled[loop] = made
	vm.codeBytes += int64(made.Size)
	return made
}

// openDoors sends a method's calls and loops to the best code that it has for each.
func (vm *VM) openDoors(base *method) {
	c := base.career
	for _, counting := range []*method{base, c.profiled} {
		if counting == nil {
			continue
		}
		for _, d := range append([]door{{jit.AtStart, counting.start}}, counting.doors...) {
			in := vm.code[d.at]
			in.op = opCount
			if to := c.destination(d.pc); to != 0 && to != d.at {
				in.op, in.to = bytecode.Jump, (to-d.at)*instrSize
			}
			if in != vm.code[d.at] {
				*vm.patch(d.at) = in
			}
		}
	}
	if entry := c.destination(jit.AtStart); entry != 0 && entry != base.entry && c.compiled[jit.AtStart] != nil {
		vm.redirectCalls(base.entry, entry)
		base.entry = entry
	}
}

// destination is the place in the image at which a call or a loop should go on, or 0 for the interpreter.
func (c *career) destination(loop int32) int32 {
	switch made := c.compiled[loop]; {
	case made != nil && loop == jit.AtStart:
		return made.root.entry
	case made != nil:
		return made.root.starts[made.root.body.Starts[loop]]
	case !c.taken[loop]:
		return 0
	case loop == jit.AtStart:
		return c.profiled.start
	}
	return c.profiled.starts[loop]
}

func (vm *VM) bringIntoUse(made *compilation) {
	vm.unfinished = slices.DeleteFunc(vm.unfinished, func(c *compilation) bool { return c == made })
	if made.retired {
		return
	}
	made.ready = true
	vm.noteHot(made)
	vm.relinkAllocations(made)
	if slices.ContainsFunc(made.Allocations, func(a event.Allocation) bool { return a.Fate.Vanishes() }) {
		for _, caller := range vm.unfinished {
			vm.relinkAllocations(caller)
		}
	}
	code := made.root.base.code
	vm.Emit(&event.Compiled{
		At: vm.at(), Site: siteIn(code, max(made.Loop, 0)), Loop: made.Loop != jit.AtStart,
		Library: code.Method.Owner.Flags&bytecode.Library != 0, Allocations: made.Allocations,
	})
}

func siteIn(code *bytecode.Code, pc int32) event.Site {
	place := placeOf(code.Method, bytecode.Origin{Code: code, PC: pc})
	return event.Site{File: place.File, Line: place.Line, Method: place.Class + "." + place.Method}
}

// relinkAllocations has a unit's allocations ask again whether they vanish.
func (vm *VM) relinkAllocations(made *compilation) {
	for _, m := range made.linked {
		m.shapes = nil
		vm.outdateShortcut(m)
		for at := m.start; at < m.end; at++ {
			unresolved := bytecode.NewArray
			switch vm.code[at].op {
			case opNew, opNewVanished:
				unresolved = bytecode.New
			case opNewArray, opNewOwnArray, opNewVanishedArray, opNewHollowArray:
			default:
				continue
			}
			if vm.mayChangeFate(at) {
				vm.patch(at).op = unresolved
			}
		}
	}
}

// mayChangeFate reports whether a resolved allocation vanishes, or may come to. Any other can keep its machine code.
func (vm *VM) mayChangeFate(at int32) bool {
	shape := vm.Heap.Shapes[vm.code[at].k]
	body, pc := vm.bodyAt(vm.origins[at])
	return shape.Vanished || body != nil && body.Vanishes(pc, shape.Class.(*Class).Class)
}
