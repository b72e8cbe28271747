package jit

import (
	"slices"
	"time"

	"heaptest/internal/event"
	bc "heaptest/internal/java/bytecode"
)

// parser reads a method as C2 does: each block once, after those that lead to
// it, with constants folded and callees read in the place of their calls.
type parser struct {
	*Compiler
	tier Tier
	bets bool // it may leave traps

	scopes  []*scope
	objects []*object
	derived []*value // merges, loads and boxes
	aliases []*value // the values that are fresh objects
	stores  []store
	exits   []exit
	indexed []indexing
	chains  []*chain
	natives []*Body

	stretch int    // counts whatever ends a run of plain instructions
	effects int    // counts what the rest of the program could notice
	box     bool   // valueOf is being read
	builder *chain // a step of which is being read

	bytecodes, inlined int // read, and of whole methods
	machineCode, saved int
}

// scope is one inlined copy of a method.
type scope struct {
	*Profile
	body   *Body
	parent *scope
	caller place // in the parent
	mature bool
	bets   bool

	graph    *graph
	arrivals []arrival // by block
	exit     arrival   // its one register is the result
	pc       int32
	state

	cut   map[[2]int32]bool // the edges that have a trap
	traps map[int32]bool    // the instructions that need a class that is not yet in use
	calls map[int32]*call
}

// Compile makes a unit for a method, at the Simple or the Optimised tier. loop is as in Unit.
func (c *Compiler) Compile(profile *Profile, tier Tier, loop int32) *Unit {
	p := &parser{Compiler: c, tier: tier, bets: tier == Optimised && profile.traps < maxTraps, machineCode: prologueBytes}
	root := p.newScope(profile, nil)
	p.read(root, max(loop, 0), state{make([]*value, profile.Code.Regs+1), memory{}})
	if root.exit.reached {
		p.escape(root.exit.regs[0], event.Fate{Rule: event.Returned, Subject: methodName(profile.Code.Method)}, root.exit.place)
	}
	u := &Unit{Tier: tier, Loop: loop, graph: root.graph, Frame: profile.ProfiledFrame(), Takes: c1Start + time.Duration(p.bytecodes)*c1PerByte}
	if tier == Optimised {
		u.Allocations = p.decide()
		u.Frame, u.Takes = optimisedFrame(p.saved), optimisingTakes(p.bytecodes)
		if loop == AtStart {
			profile.compiledSize = p.machineCode
		}
	}
	u.Size = p.machineCode
	for _, s := range p.scopes {
		s.emit()
		u.Bodies = append(u.Bodies, s.body)
	}
	u.Bodies = append(u.Bodies, p.natives...)
	return u
}

func newBody(source *bc.Method) *Body {
	own := *source
	return &Body{Method: &own, Source: source}
}

func (p *parser) newScope(profile *Profile, parent *scope) *scope {
	s := &scope{
		Profile: profile, body: newBody(profile.Code.Method), parent: parent, bets: p.bets, mature: p.tier == Optimised && p.isMature(profile),
		cut: map[[2]int32]bool{}, traps: map[int32]bool{}, calls: map[int32]*call{},
	}
	s.body.vanishing, s.body.fastThrows = map[allocation]bool{}, map[int32]bool{}
	if parent != nil {
		s.caller, s.body.Caller, s.body.CallPC = parent.here(), parent.body, parent.pc
	}
	p.scopes, p.inlined = append(p.scopes, s), p.inlined+profile.Size()
	return s
}

func (s *scope) here() place { return place{s, s.pc} }

// read goes through a method from an instruction, and leaves what it returns in the scope's exit.
func (p *parser) read(s *scope, entry int32, start state) {
	s.graph = s.graphFrom(entry)
	s.arrivals = make([]arrival, len(s.graph.blocks))
	s.arrivals[0] = arrival{state: start, reached: true}
	for i, b := range s.graph.blocks {
		a := &s.arrivals[i]
		if !a.reached {
			continue
		}
		a.read, a.place, s.pc = true, place{s, b.from}, b.from
		s.state = a.state
		if b.changed != nil {
			p.enterLoop(s, b, a)
		}
		p.bytecodes += s.Size() * int(b.until-b.from) / len(s.Code.Instrs)
		p.readBlock(s, b)
	}
}

func (p *parser) readBlock(s *scope, b *block) {
	for s.pc = b.from; s.pc < b.until; s.pc++ {
		p.machineCode += operationBytes
		if !p.step(s, s.Code.Instrs[s.pc]) {
			return
		}
	}
	p.goTo(s, b.until)
}

// calleeInstrs is about what an inlined call adds to the body of a loop.
const calleeInstrs = 12

// enterLoop gives up what a later turn may change.
func (p *parser) enterLoop(s *scope, head *block, a *arrival) {
	a.loop = true
	// A loop over an int has no safepoint, unless the collector needs short pauses; its checks are made once, before it.
	polls := !head.counted || p.rules.PollsInCountedLoops && p.config.Collector.Concurrent
	if head.counted && p.rules.UnrollsFirst && s.startsShortLoop(head) {
		polls = false
	} else {
		p.mayDeoptimise(s)
	}
	live, size := s.Compiled().Roots(int(head.from)), 0
	for _, b := range head.loop {
		for _, in := range s.Code.Instrs[b.from:b.until] {
			size++
			if in.Op.Calls() {
				size += calleeInstrs
			}
		}
	}
	for r, v := range a.regs {
		switch {
		case !head.changed[r]:
		case slices.Contains(live, bc.Reg(r)):
			a.regs[r] = p.newMerge(a, v)
		case v.is(number):
			c := &counter{first: v.k, size: size, test: place{s, head.until - 1}}
			a.regs[r], a.counters = &value{kind: index, loop: c}, append(a.counters, c)
		default:
			a.regs[r] = nil
		}
	}
	s.state = state{slices.Clone(a.regs), a.memory}
	s.memory.forget(func(slot) bool { return true })
	p.machineCode += loopBytes
	p.effects++
	p.stretch++
	if polls {
		p.mayDeoptimise(s)
	}
}

// startsShortLoop reports whether a loop's test compares two constants, as it is first reached, that lie close together.
func (s *scope) startsShortLoop(head *block) bool {
	const short = 8
	test := s.Code.Instrs[head.until-1]
	limit := constant(int64(test.K))
	if test.Op <= bc.IfLe {
		limit = s.regs[test.B]
	}
	first := s.regs[test.A]
	return first.is(number) && limit.is(number) && max(limit.k-first.k, first.k-limit.k) <= short
}

// goTo passes the current state on to the block at an instruction.
func (p *parser) goTo(s *scope, pc int32) { p.arrive(s, pc, s.state) }

func (p *parser) arrive(s *scope, pc int32, with state) {
	if int(pc) == len(s.Code.Instrs) || !s.graph.blockAt[pc].visited {
		return
	}
	a := &s.arrivals[s.graph.blockAt[pc].index]
	if !a.read {
		a.place = place{s, pc}
		var live []bc.Reg
		if a.reached {
			live = s.Compiled().Roots(int(pc))
		}
		p.join(a, with, live)
		return
	}
	for r, v := range a.regs {
		if a.loop && v.is(merge) && v.at == a {
			v.add(with.regs[r])
		}
	}
}

// step reads one instruction, and reports whether the next one follows it.
func (p *parser) step(s *scope, in bc.Instr) bool {
	regs := s.regs
	switch op := in.Op; {
	case op == bc.Move:
		regs[in.A] = regs[in.B]
		p.machineCode -= operationBytes
	case op == bc.Const:
		regs[in.A] = constant(int64(in.K))
	case op == bc.ConstWide:
		regs[in.A] = constant(int64(s.Code.Wides[in.K]))
	case op == bc.Null:
		regs[in.A] = zero
	case op == bc.Jump:
		p.goTo(s, in.To)
		return false
	case op == bc.Switch:
		p.choose(s, in)
		return false
	case op.Branches():
		p.branch(s, in)
		return false
	case op >= bc.GetField && op <= bc.StoreRef:
		return p.access(s, in)
	case op >= bc.New && op <= bc.NewArrays:
		return p.allocate(s, in)
	case op == bc.CheckCast || op == bc.InstanceOf:
		p.testType(s, in)
	case op.Calls():
		return p.call(s, in)
	case op == bc.Return || op == bc.ReturnVoid:
		result := state{[]*value{nil}, s.memory}
		var live []bc.Reg
		if op == bc.Return {
			result.regs[0] = regs[in.A]
		}
		if s.Code.Method.Result == bc.Ref {
			live = []bc.Reg{0}
		}
		s.exit.place = s.here()
		p.join(&s.exit, result, live)
		return false
	case op == bc.Throw:
		p.escape(regs[in.A], event.Fate{Rule: event.Thrown}, s.here())
		p.machineCode += callBytes
		p.mayThrow(s, true)
		return false
	case op == bc.Lock || op == bc.Unlock:
		if !regs[in.A].is(fresh) {
			p.machineCode += lockBytes
			p.use(regs[in.A], usedOtherwise)
			p.mayDeoptimise(s)
		} else if !p.config.EliminateLocks {
			p.use(regs[in.A], usedOtherwise)
			regs[in.A].object.pin(event.Fate{Rule: event.LockKept})
		}
	default:
		if (op == bc.IDiv || op == bc.IRem || op == bc.LDiv || op == bc.LRem) && !regs[in.C].is(number) {
			p.mayFail(s)
		}
		if s.Code.Writes(in) != bc.Void {
			regs[in.A] = fold(in, regs)
		}
	}
	return true
}

// leastSamples is how often a branch must have run before a side that it never took is left out.
const leastSamples = 40

func (p *parser) branch(s *scope, in bc.Instr) {
	if taken, known := p.decideBranch(s, in); known {
		if taken {
			p.goTo(s, in.To)
		} else {
			p.goTo(s, s.pc+1)
		}
		return
	}
	p.stretch++
	p.machineCode += operationBytes
	if !s.mature || s.Reached[s.pc] < leastSamples {
		p.fork(s, map[int32]bool{s.pc + 1: true, in.To: true}, s.pc+1, in.To)
		return
	}
	ran := map[int32]bool{s.pc + 1: s.FellThrough[s.pc] > 0}
	ran[in.To] = ran[in.To] || s.Reached[s.pc] > s.FellThrough[s.pc]
	p.fork(s, ran, s.pc+1, in.To)
}

// fork follows the targets that have run, and cuts off the others.
func (p *parser) fork(s *scope, ran map[int32]bool, targets ...int32) {
	followed := 0
	for _, to := range targets {
		if ran[to] || !p.bets || s.surprises[surprise{event.NewPath, to}] {
			p.goTo(s, to)
			followed++
		} else {
			s.cut[[2]int32{s.pc, to}] = true
			p.trap(s)
		}
	}
	if followed > 1 && p.builder == nil {
		p.effects++
	}
}

func (p *parser) choose(s *scope, in bc.Instr) {
	if key := s.regs[in.A]; key.is(number) {
		cases := s.Code.Switches[in.K]
		if i, found := slices.BinarySearch(cases.Keys, int32(key.k)); found {
			in.To = cases.Targets[i]
		}
		p.goTo(s, in.To)
		return
	}
	p.stretch++
	targets := slices.Compact(slices.Sorted(slices.Values(s.Code.Targets(in))))
	if low, high := s.regs[in.A].bounds(); s.regs[in.A].is(within) {
		cases := s.Code.Switches[in.K]
		targets = []int32{in.To}
		for i, key := range cases.Keys {
			if int64(key) >= low && int64(key) <= high && !slices.Contains(targets, cases.Targets[i]) {
				targets = append(targets, cases.Targets[i])
			}
		}
	}
	ran := map[int32]bool{}
	for _, to := range targets {
		ran[to] = !p.rules.PrunesCases || !s.mature || s.Reached[s.pc] < leastSamples || s.Reached[to] > 0
		p.machineCode += 2 * operationBytes
	}
	p.fork(s, ran, targets...)
}

func (p *parser) trap(s *scope) {
	p.machineCode += trapBytes
	p.mayDeoptimise(s)
}

// needsClass reports whether the code can go on past an instruction that uses a class. C2 waits for its first use in a trap.
func (p *parser) needsClass(s *scope, c *bc.Class) bool {
	if !p.bets || p.runtime.InUse(c) || s.surprises[surprise{event.NewClass, s.pc}] {
		return true
	}
	s.traps[s.pc] = true
	p.trap(s)
	return false
}

// mayDeoptimise notes that the interpreter's frames could have to be rebuilt here, with all that is live in them.
func (p *parser) mayDeoptimise(s *scope) {
	p.stretch++
	for _, v := range p.liveValues(s) {
		p.use(v, usedForDeoptimising)
	}
}

// liveValues is those that may be fresh objects in all the frames, and in the fresh objects among them.
func (p *parser) liveValues(s *scope) (live []*value) {
	if len(p.objects) == 0 {
		return nil
	}
	note := func(v *value) {
		if v.tracked() && !slices.Contains(live, v) {
			live = append(live, v)
		}
	}
	for _, r := range s.Compiled().Roots(int(s.pc)) {
		note(s.regs[r])
	}
	for s = s.parent; s != nil; s = s.parent {
		for _, r := range s.liveAfterCall() {
			note(s.regs[r])
		}
	}
	for i := 0; i < len(live); i++ {
		if live[i].is(fresh) {
			for _, held := range live[i].object.held {
				note(held)
			}
		}
	}
	return live
}

// liveAfterCall is the registers of references that are read after the current call.
func (s *scope) liveAfterCall() []bc.Reg {
	live := s.Compiled().Roots(int(s.pc))
	below, _ := slices.BinarySearch(live, s.Code.Instrs[s.pc].B)
	return live[:below]
}

// mayFail is the check before an instruction that can throw. It is a trap until it has failed in compiled code.
func (p *parser) mayFail(s *scope) {
	p.machineCode += checkBytes
	p.mayDeoptimise(s)
	if s.surprises[surprise{event.NewException, s.pc}] {
		s.body.fastThrows[s.pc] = p.config.OmitStackTraceInFastThrow
		p.mayThrow(s, false)
	}
}

// mayThrow passes the state on to the handlers around the current instruction, in this method and those that it is inlined into.
// Unless that is likely, only a handler that has been seen to run is read.
func (p *parser) mayThrow(s *scope, likely bool) {
	for ; s != nil; s = s.parent {
		for _, h := range s.Code.Handlers {
			if s.pc < h.From || s.pc >= h.Until {
				continue
			}
			if likely || !p.bets || s.surprises[surprise{event.NewPath, h.To}] {
				caught := state{slices.Clone(s.regs), memory{}}
				caught.regs[h.Reg] = nil
				p.arrive(s, h.To, caught)
			}
			if h.Class == nil {
				return
			}
		}
	}
}

func (p *parser) testType(s *scope, in bc.Instr) {
	subject := s.regs[in.A]
	if in.Op == bc.InstanceOf {
		subject, s.regs[in.A] = s.regs[in.B], nil
	}
	class := subject.exactClass()
	passes := class != nil && class.IsSubtypeOf(s.Code.Classes[in.K])
	switch {
	case in.Op == bc.InstanceOf && passes:
		s.regs[in.A] = constant(1)
	case in.Op == bc.InstanceOf && (class != nil || subject.is(number)):
		s.regs[in.A] = zero
	case in.Op == bc.InstanceOf:
		p.use(subject, usedOtherwise)
		p.machineCode += checkBytes
	case !passes && !subject.is(number):
		p.use(subject, usedInNullTest)
		p.mayFail(s)
	}
}
