package machine

import (
	"cmp"
	"slices"

	m "heaptest/internal/vm/meaning"
)

// Code can be entered at the head of every loop, so nothing that was known before a loop is known in it.
// A small loop therefore has its first turn compiled apart: what that finds out of the
// slots that the loop leaves alone, and of the memory that it does not write, holds in all the others.

// maxPeeled is the most instructions that are compiled twice.
const maxPeeled = 200

// The most turns of a loop that are all compiled apart, and the most instructions that they come to.
const maxUnrolledTurns, maxUnrolled = 11, 400

// spareRegs is the registers that the head of a loop leaves for the work in between.
const spareRegs = 3

func (c *compiler) findLoops() {
	for at := range c.Instrs {
		in := &c.Instrs[at]
		if to := in.target(at); in.Operation != nil && in.Operation.branches && to >= 0 && to <= at {
			c.places[to].loopEnd = at + 1
		}
	}
	ending, depth := make([]int, len(c.places)), 0
	for at := range c.places {
		depth -= ending[at]
		if end := c.places[at].loopEnd; end != 0 {
			depth++
			ending[end]++
		}
		c.places[at].depth = depth
	}
}

// enterLoop makes the head of a loop, from the ways that lead to it.
func (c *compiler) enterLoop(head int, ways []way) {
	p := &c.places[head]
	// A loop that starts with a jump to its test gets a copy of that.
	if test := slices.IndexFunc(c.places[head+1:p.loopEnd], func(p place) bool { return len(p.arrivals) > 0 }); test >= 0 && c.isPlain(head+1+test, p.loopEnd) {
		ways = append(ways, c.turn(head, head+1+test)...)
	}
	reached := len(ways) > 0
	ways = c.unroll(head, ways)
	unrolled := reached && len(ways) == 0
	p.entry = c.newBlock(reached)
	ways = append(ways, way{p.entry, &state{}})
	c.hoisted = nil
	var start *state
	if !unrolled && c.mayPeel(head, p.loopEnd) {
		c.join(ways, c.Instrs[head].Live)
		c.stored, c.used, c.peeling = c.stored[:0], c.used[:0], true
		c.at, c.in = head, &c.Instrs[head]
		slot, counter := c.counterAt(head)
		ways = c.turn(head, head)
		c.peeling = false
		if len(ways) == 0 {
			return
		}
		var free *freeRegisters
		start, free = c.inherit(ways, head)
		if len(ways) == 1 {
			p.counting = c.count(start, ways[0].state, slot, counter)
		}
		p.hoisted = c.hoist(start, free)
	} else {
		start, _ = c.loopState(head, p.loopEnd, nil)
	}
	p.head = way{c.newBlock(unrolled), start}
	p.head.block.aligned = true
	c.at, c.in = head, &c.Instrs[head]
	for _, w := range ways {
		c.resume(w)
		if p.counting != nil {
			c.setLimit(head)
		}
		if c.block != nil {
			c.goRound(p)
			c.block.next = p.head.block
		}
	}
	c.hoisted, c.hoistedDepth = p.hoisted, p.depth
	c.resume(way{p.head.block, c.clone(start)})
}

// isPlain reports whether some instructions are few, and can be entered only from the unit's code before them.
func (c *compiler) isPlain(from, until int) bool {
	for at := from; at < until; at++ {
		if c.isEntry(at) {
			return false
		}
	}
	return until-from <= maxPeeled
}

// unroll compiles each turn apart of a loop that counts a few constants, so that the counter is a constant in each. It gives the
// ways that still lead to the head. There are then none as a rule, and the loop itself serves only to go on after a stop.
func (c *compiler) unroll(head int, ways []way) []way {
	end := c.places[head].loopEnd
	last := &c.Instrs[end-1]
	if len(ways) == 0 || !last.Operation.simple || last.Operation.reads[m.B] || !c.mayPeel(head, end) {
		return ways
	}
	c.join(ways, c.Instrs[head].Live)
	counter := c.binding(last.Operands[m.A])
	if counter == nil || !counter.value.isConst() || !counter.value.fits(m.I32) {
		return []way{c.suspend()}
	}
	distance := last.Operands[m.K] - counter.value.k
	turns := int(max(distance, -distance)) + 1
	if turns > maxUnrolledTurns || turns*(end-head) > maxUnrolled {
		return []way{c.suspend()}
	}
	for ; turns > 0 && c.block != nil; turns-- {
		c.join(c.turn(head, head), c.Instrs[head].Live)
	}
	if c.block == nil {
		return nil
	}
	return []way{c.suspend()}
}

func (c *compiler) mayPeel(head, end int) bool {
	return c.isPlain(head+1, end) &&
		!slices.ContainsFunc(c.Instrs[head:end], func(in Instr) bool { return in.Operation != nil && in.Operation.calls })
}

// turn compiles a loop from an instruction to its end, and gives the ways that then lead to its head.
func (c *compiler) turn(head, from int) []way {
	p := &c.places[head]
	for at := from; at < p.loopEnd; at++ {
		c.compileAt(at, at != head)
	}
	if c.block != nil {
		c.places[p.loopEnd].arrivals = append(c.places[p.loopEnd].arrivals, c.suspend())
	}
	ways := p.arrivals
	p.arrivals = nil
	return ways
}

// inherit is the state at a loop's head, with what its first turn has found to last.
func (c *compiler) inherit(ways []way, head int) (*state, *freeRegisters) {
	p, common := &c.places[head], c.commonState(ways, ways[0].state, nil)
	for _, b := range common.bindings {
		if !slices.ContainsFunc(c.Instrs[head:p.loopEnd], func(in Instr) bool { return in.sets(b.slot) }) {
			p.unchanged = append(p.unchanged, binding{slot: b.slot, value: b.value})
		}
	}
	start, free := c.loopState(head, p.loopEnd, p.unchanged)
	start.facts = common.facts
	start.contents = slices.DeleteFunc(common.contents, func(known content) bool { return slices.ContainsFunc(c.stored, known.isSpoiltBy) })
	c.stored = c.stored[:0]
	return start, free
}

// freeRegisters is the next word and floating register that a loop's head may give out.
type freeRegisters struct{ word, float reg }

func (f *freeRegisters) has(float bool) bool {
	if float {
		return f.float >= wordRegs+spareRegs
	}
	return f.word >= spareRegs
}

func (f *freeRegisters) take(float bool) reg {
	next := &f.word
	if float {
		next = &f.float
	}
	*next--
	return *next + 1
}

// loopState puts in registers the slots that a loop uses most, but for some that it is known to leave alone.
func (c *compiler) loopState(head, end int, unchanged []binding) (*state, *freeRegisters) {
	const longest = 2000
	type use struct {
		slot, weight int64
		set, float   bool
	}
	var uses []use
	index := map[int64]int{}
	c.Instrs[head].Live.each(func(slot int64) {
		index[slot] = len(uses)
		uses = append(uses, use{slot: slot})
	})
	for at := head; at < min(end, head+longest); at++ {
		in := &c.Instrs[at]
		for operand := m.A; operand <= m.C && in.Operation != nil; operand++ {
			sets := operand == m.A && in.Operation.sets
			if i, live := index[in.Operands[operand]]; live && (sets || in.Operation.reads[operand]) {
				u := &uses[i]
				u.weight += 1 << (2 * min(max(c.places[at].depth-c.places[head].depth, 0), 4))
				u.set, u.float = u.set || sets, u.float || in.Operation.readsFloat[operand]
			}
		}
	}
	slices.SortStableFunc(uses, func(a, b use) int { return cmp.Compare(b.weight, a.weight) })
	s, free := &state{bindings: slices.Clone(unchanged)}, &freeRegisters{wordRegs - 1, freeRegs - 1}
	for _, u := range uses {
		if u.weight > 0 && free.has(u.float) && s.binding(u.slot) == nil {
			v := c.unknown()
			s.regs[free.take(u.float)], s.bindings = v, append(s.bindings, binding{u.slot, v, u.set})
		}
	}
	return s, free
}

func (c *compiler) loopBack(to int, ticks int64) {
	p := &c.places[to]
	c.dropDead(c.state, to)
	if p.head.block != nil {
		if slices.ContainsFunc(p.head.contents, func(known content) bool { return slices.ContainsFunc(c.stored, known.isSpoiltBy) }) {
			c.goFar(c.constant(c.place(to)), c.constant(ticks))
			return
		}
		if p.counting != nil {
			if c.staysBelow(to, p.counting.limit, ticks); c.block == nil {
				return
			}
		}
		c.goRound(p)
		c.state = p.head.state
	}
	if ticks != 0 {
		spent, other := c.splitOn(c.cpu.spend(&c.block.code, constant(ticks)))
		spent.block.cold = true
		c.writeBack(&spent.block.code, spent.state)
		c.cpu.stop(&spent.block.code, new(constant(c.place(to))))
		c.resume(other)
	}
	if w := c.suspend(); p.head.block != nil {
		w.block.next = p.head.block
	} else {
		p.arrivals = append(p.arrivals, w)
	}
}
