package machine

import (
	"slices"

	m "heaptest/internal/vm/meaning"
)

func (c *compiler) isEntry(at int) bool {
	return at == 0 || c.Instrs[at].Entry || c.places[at].loopEnd != 0
}

func (c *compiler) isJoin(at int) bool { return c.isEntry(at) || len(c.places[at].arrivals) > 0 }

// wanted reports whether a slot must have its value at the start of an instruction.
func (c *compiler) wanted(slot int64, at int) bool {
	return slot < int64(c.Kept) || at < len(c.Instrs) && c.Instrs[at].Live.has(slot)
}

func (c *compiler) dropDead(s *state, at int) {
	s.bindings = slices.DeleteFunc(s.bindings, func(b binding) bool { return !c.wanted(b.slot, at) })
}

// arrive brings together all the ways into an instruction.
func (c *compiler) arrive(at int) {
	p := &c.places[at]
	if c.block != nil && !c.isJoin(at) {
		c.dropDead(c.state, at)
	} else {
		ways := p.arrivals
		p.arrivals = nil
		if c.block != nil {
			ways = append(ways, c.suspend())
		}
		ways = slices.DeleteFunc(ways, func(w way) bool { return c.bypass(at, w) })
		for _, w := range ways {
			c.dropDead(w.state, at)
		}
		c.meet(at, ways)
	}
	if c.block != nil && len(c.bindings) > maxBindings {
		oldest := &state{regs: c.regs, bindings: c.bindings[:len(c.bindings)/2]}
		c.writeBack(&c.block.code, oldest)
		c.bindings = c.bindings[len(oldest.bindings):]
	}
}

// bypass sends a way past a test whose outcome it knows, and reports whether it has. Once joined with the others, it would not know.
func (c *compiler) bypass(at int, w way) bool {
	in := &c.Instrs[at]
	to := in.target(at)
	if in.Operation == nil || !in.Operation.simple || !in.Operation.branches || in.Operands[m.To]&1 != 0 ||
		to <= at || to >= len(c.Instrs) || c.places[at].loopEnd != 0 {
		return false
	}
	c.resume(w)
	c.at, c.in = at, in
	t, holds := c.condition(in.Operation.steps[0].Cond)
	outcome, known := c.outcome(t)
	c.suspend()
	if outcome != holds {
		to = at + 1
	}
	if known {
		c.places[to].arrivals = append(c.places[to].arrivals, w)
	}
	return known
}

func (c *compiler) meet(at int, ways []way) {
	p := &c.places[at]
	if p.loopEnd != 0 {
		c.enterLoop(at, ways)
		return
	}
	if c.isEntry(at) {
		p.entry = c.newBlock(len(ways) > 0)
		ways = append(ways, way{p.entry, &state{}})
	}
	c.join(ways, c.Instrs[at].Live)
}

// join makes one way of several, and goes on with it. It keeps the registers of the likeliest.
// If live is given, no other slot is worth a register.
func (c *compiler) join(ways []way, live Slots) {
	ways = slices.DeleteFunc(ways, func(w way) bool { return w.block == nil })
	if len(ways) == 0 {
		return
	}
	main := ways[0]
	for _, w := range ways {
		if !w.block.cold {
			main = w
		}
	}
	if len(ways) == 1 {
		c.resume(main)
		c.placeLast()
		return
	}
	joined := way{c.newBlock(main.block.cold), c.commonState(ways, main.state, live)}
	for _, w := range ways {
		c.conform(w, joined.state)
		w.block.next = joined.block
	}
	c.resume(joined)
}

func (c *compiler) commonState(ways []way, main *state, live Slots) *state {
	inAll := func(has func(s *state) bool) bool {
		return !slices.ContainsFunc(ways, func(w way) bool { return !has(w.state) })
	}
	s := c.states.one()
	s.bindings = c.bound.copyOf(main.bindings)[:0]
	for r, v := range main.regs {
		if v != nil && inAll(func(other *state) bool { return other.regs[r] == v }) {
			s.regs[r] = v
		}
	}
	var differing []binding
	for _, b := range main.bindings {
		same, dirty := true, false
		for _, w := range ways {
			other := w.binding(b.slot)
			same, dirty = same && other != nil && other.value == b.value, dirty || other != nil && other.dirty
		}
		r := main.regOf(b.value)
		switch {
		case same && (b.value.isConst() || s.regOf(b.value) != noReg):
			s.bindings = append(s.bindings, binding{b.slot, b.value, dirty})
		case same && r != noReg:
			s.regs[r] = b.value
			s.bindings = append(s.bindings, binding{b.slot, b.value, dirty})
		case same:
			s.bindings = append(s.bindings, binding{b.slot, b.value, false})
		case (r != noReg || b.dirty) && (live == nil || live.has(b.slot)):
			differing = append(differing, binding{b.slot, b.value, dirty})
		}
	}
	// A slot whose value depends on the way keeps its register if it can, and else looks for one.
	differing = slices.DeleteFunc(differing, func(b binding) bool { return c.bindAnew(s, b, main.regOf(b.value)) })
	for _, b := range differing {
		from, until := reg(0), reg(wordRegs)
		if main.regOf(b.value).isFloat() {
			from, until = wordRegs, freeRegs
		}
		for r := from; r < until && !c.bindAnew(s, b, r); {
			r++
		}
	}
	s.contents = slices.DeleteFunc(c.known.copyOf(main.contents), func(known content) bool {
		return !inAll(func(other *state) bool { return slices.Contains(other.contents, known) })
	})
	s.facts = slices.DeleteFunc(c.learnt.copyOf(main.facts), func(f fact) bool {
		return !inAll(func(other *state) bool { return slices.Contains(other.facts, f) })
	})
	return s
}

// bindAnew gives a slot a register and an unknown value, unless the register is wanted for another.
func (c *compiler) bindAnew(s *state, b binding, r reg) bool {
	if r == noReg || s.regs[r] != nil && (s.regs[r].held || s.home(s.regs[r]) != nil) {
		return false
	}
	s.regs[r] = c.unknown()
	s.bindings = append(s.bindings, binding{b.slot, s.regs[r], b.dirty})
	return true
}

// conform appends to a way the stores, moves and loads that bring it to a state.
func (c *compiler) conform(w way, to *state) {
	out := &w.block.code
	for _, b := range w.bindings {
		if kept := to.binding(b.slot); b.dirty && (kept == nil || !kept.dirty) {
			c.cpu.store(out, m.I64, slotAddress(b.slot), w.source(b.value))
		}
	}
	var moves []move
	var others []reg
	for r, v := range to.regs {
		home := to.home(v)
		switch {
		case home != nil:
		case v == nil || w.regs[r] == v:
			continue
		case w.regOf(v) != noReg: // a loop has hoisted it
			moves = append(moves, move{reg(r), w.regOf(v)})
			continue
		default:
			others = append(others, reg(r))
			continue
		}
		switch b := w.binding(home.slot); {
		case b != nil && w.regs[r] == b.value:
		case b != nil && w.regOf(b.value) != noReg:
			moves = append(moves, move{reg(r), w.regOf(b.value)})
		default:
			others = append(others, reg(r))
		}
	}
	c.moveAtOnce(out, moves)
	for _, r := range others {
		if v := to.regs[r]; v.isConst() {
			c.cpu.move(out, r, constant(v.k))
			continue
		}
		slot := to.home(to.regs[r]).slot
		if b := w.binding(slot); b != nil && b.value.isConst() {
			c.cpu.move(out, r, constant(b.value.k))
		} else {
			c.cpu.load(out, m.I64, r, slotAddress(slot))
		}
	}
}

type move struct{ to, from reg }

// moveAtOnce orders moves so that none spoils what another reads, and breaks their cycles.
func (c *compiler) moveAtOnce(out *code, moves []move) {
	for len(moves) > 0 {
		ready := slices.IndexFunc(moves, func(a move) bool {
			return !slices.ContainsFunc(moves, func(b move) bool { return b.from == a.to })
		})
		if ready < 0 {
			c.cpu.move(out, scratchReg, inReg(moves[0].from))
			moves[0].from = scratchReg
			continue
		}
		c.cpu.move(out, moves[ready].to, inReg(moves[ready].from))
		moves = slices.Delete(moves, ready, ready+1)
	}
}
