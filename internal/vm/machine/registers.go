package machine

import (
	"math"
	"slices"

	m "heaptest/internal/vm/meaning"
)

// Working values out. A statement first announces with need all the values that it will use,
// which keeps each in its register until its last use; then it asks for them, and says when it is done with them.

func (c *compiler) slot(slot int64) *value {
	if v := c.imagined[slot]; v != nil {
		return v
	}
	if b := c.binding(slot); b != nil {
		return b.value
	}
	v := c.unknown()
	c.bindings = append(c.bindings, binding{slot: slot, value: v})
	return v
}

func (c *compiler) need(values ...*value) {
	for _, v := range values {
		if v == nil {
			continue
		}
		v.pending++
		if v.pending == 1 && !c.located(v) {
			c.need(v.x, v.y)
		}
	}
}

func done(values ...*value) {
	for _, v := range values {
		if v != nil {
			v.pending--
		}
	}
}

// foldable reports whether a value is one that its only user may work out as part of itself.
func (c *compiler) foldable(v *value, op m.Op) bool {
	return v.op == op && v.pending == 1 && !c.located(v)
}

// operand is a needed word as a number if it is one, and else in a register.
func (c *compiler) operand(v *value) operand {
	if v.isConst() {
		return constant(v.k)
	}
	return inReg(c.inWordReg(v))
}

func (c *compiler) inWordReg(v *value) reg  { return c.inRegOfKind(v, false) }
func (c *compiler) inFloatReg(v *value) reg { return c.inRegOfKind(v, true) }

func (c *compiler) inRegOfKind(v *value, float bool) reg {
	v.floating = float
	r := c.inAnyReg(v, float)
	if r.isFloat() == float {
		return r
	}
	to := c.take(v, float, noReg)
	c.cpu.move(&c.block.code, to, inReg(r))
	return to
}

// inAnyReg puts a needed value in a register, of the kind that is wished for if there is a choice.
func (c *compiler) inAnyReg(v *value, float bool) reg {
	r := c.regOf(v)
	for other := r; other != noReg && other < freeRegs; other++ {
		if c.regs[other] == v && other.isFloat() == float {
			r = other
			break
		}
	}
	switch home := c.home(v); {
	case r != noReg:
	case v.isConst():
		r = c.take(v, float, noReg)
		c.cpu.move(&c.block.code, r, constant(v.k))
	case home != nil && !home.dirty:
		from := slotAddress(home.slot)
		r = c.take(v, float, noReg)
		c.cpu.load(&c.block.code, m.I64, r, from)
	default:
		r = c.workOut(v, float)
	}
	c.clock++
	c.usedAt[r] = c.clock
	return r
}

func (c *compiler) workOut(v *value, float bool) reg {
	out := &c.block.code
	if v.op == m.OpLoad || v.op == m.OpAdd && (c.isScaled(v.y) || v.y.isConst() && c.isScaled(v.x)) {
		var at address
		var parts [2]*value
		if v.op == m.OpLoad {
			at, parts = c.address(v.x)
		} else {
			at, parts = c.sum(v.x, v.y)
		}
		done(parts[:]...)
		to := c.result(v, v.op == m.OpLoad && float && v.kind.Size() == 8, noReg)
		if v.op == m.OpLoad {
			c.cpu.load(out, v.kind, to, at)
		} else {
			c.cpu.loadAddress(out, to, at)
		}
		return to
	}
	x, y := c.operandsOf(v)
	done(v.x)
	if v.op >= m.OpFloatAdd && v.op <= m.OpFloatDiv { // some processors need two more moves to put the result there
		defer done(v.y)
	} else {
		done(v.y)
	}
	reuse := x
	if v.x.op == m.OpLoad || v.x.isConst() { // which may well be wanted again
		reuse = noReg
	}
	to := c.result(v, v.kind.IsFloat(), reuse)
	if v.y == nil {
		c.cpu.unary(out, v.op, v.kind, to, x)
	} else {
		c.cpu.binary(out, v.op, v.kind, to, x, y, v.k)
	}
	return to
}

func (c *compiler) operandsOf(v *value) (x reg, y operand) {
	float := v.op >= m.OpFloatAdd && v.op != m.OpToFloat
	x = c.inRegOfKind(v.x, float)
	switch {
	case v.y == nil:
	case float || v.op == m.OpDiv || v.op == m.OpRem:
		y = inReg(c.inRegOfKind(v.y, float))
	default:
		y = c.operand(v.y)
	}
	return x, y
}

func (c *compiler) isScaled(v *value) bool {
	return c.foldable(v, m.OpShl) && v.y.isConst() && v.y.k <= 3
}

func fitsOffset(k int64) bool { return k > math.MinInt32/2 && k < math.MaxInt32/2 }

// address is a needed value as an address. The caller is then to be done with the parts instead.
func (c *compiler) address(v *value) (at address, parts [2]*value) {
	switch {
	case v.isConst() && fitsOffset(v.k-c.anchor):
		return address{base: anchorReg, index: noReg, offset: int32(v.k - c.anchor)}, [2]*value{v}
	case c.foldable(v, m.OpAdd):
		done(v)
		return c.sum(v.x, v.y)
	case c.isScaled(v):
		done(v, v.y)
		return address{base: noReg, index: c.inWordReg(v.x), shift: uint8(v.y.k)}, [2]*value{v.x}
	}
	return address{base: c.inWordReg(v), index: noReg}, [2]*value{v}
}

func (c *compiler) sum(x, y *value) (at address, parts [2]*value) {
	if y.isConst() && fitsOffset(y.k) && (x.op != m.OpAdd || !x.y.isConst() || c.located(x)) {
		done(y)
		at, parts = c.address(x)
		at.offset += int32(y.k)
		return at, parts
	}
	at.base = c.inWordReg(x)
	if c.isScaled(y) {
		done(y, y.y)
		at.shift, y = uint8(y.y.k), y.x
	}
	at.index = c.inWordReg(y)
	return at, [2]*value{x, y}
}

// result is the register for a value whose operands are ready. If that is what the
// instruction sets, it may take the place of what the slot had, or of an operand that dies.
func (c *compiler) result(v *value, float bool, reuse reg) reg {
	if v == c.setting {
		if r := c.release(); r != noReg && r.isFloat() == float && c.evictionCost(r) <= costCached {
			reuse = r
		}
	}
	return c.take(v, float, reuse)
}

// What it costs to take a register.
const (
	costEmpty = iota
	costCached
	costDead // it holds a slot that is kept, but not read again
	costLive
	costLocked
)

func (c *compiler) evictionCost(r reg) int {
	v := c.regs[r]
	switch {
	case v == nil:
		return costEmpty
	case v.pending > 0 || v.held:
		return costLocked
	case slices.Contains(c.hoisted, v):
		return costLive
	}
	cost := costCached
	for _, b := range c.bindings {
		if b.value == v && !v.isConst() {
			cost = max(cost, costDead)
			if c.in.Live.has(b.slot) {
				return costLive
			}
		}
	}
	return cost
}

// take gives a value a register: one that is wished for if that is cheap, and else the cheapest that has been idle longest.
func (c *compiler) take(v *value, float bool, wish reg) reg {
	from, until := reg(0), reg(wordRegs)
	if float {
		from, until = wordRegs, freeRegs
	}
	best := wish
	if wish < from || wish >= until || c.evictionCost(wish) > costCached {
		least := costLocked
		best = noReg
		for r := from; r < until && least > costEmpty; r++ {
			if cost := c.evictionCost(r); cost < least || cost == least && best != noReg && c.usedAt[r] < c.usedAt[best] {
				best, least = r, cost
			}
		}
	}
	if best == noReg {
		panic("machine: a meaning needs too many registers")
	}
	old := c.regs[best]
	c.regs[best] = nil
	if old != nil && !old.isConst() && c.regOf(old) == noReg {
		for i := range c.bindings {
			if b := &c.bindings[i]; b.value == old && b.dirty {
				c.cpu.store(&c.block.code, m.I64, slotAddress(b.slot), inReg(best))
				b.dirty = false
			}
		}
	}
	c.clock++
	c.regs[best], c.usedAt[best] = v, c.clock
	return best
}

// hold works a value out, and keeps it to the end of the instruction.
func (c *compiler) hold(v *value, float bool) *value {
	if !v.isConst() {
		c.use(v, nil)
		c.need(v)
		c.inAnyReg(v, float)
		done(v)
		c.keep(v)
	}
	return v
}

func (c *compiler) keep(v *value) {
	v.held = true
	c.holding = append(c.holding, v)
}

// writeBack appends the stores that give the frame all the slots of a state.
func (c *compiler) writeBack(out *code, s *state) {
	for _, b := range s.bindings {
		if b.dirty {
			c.cpu.store(out, m.I64, slotAddress(b.slot), s.source(b.value))
		}
	}
}

// store writes a value at an address.
func (c *compiler) store(at *value, kind m.Kind, region m.Region, v *value) {
	c.use(at, nil)
	c.use(v, nil)
	c.need(at, v)
	from := constant(v.k)
	switch {
	case v.isConst():
	case kind.Size() < 4:
		from = inReg(c.inWordReg(v))
	default:
		from = inReg(c.inAnyReg(v, false))
	}
	to, parts := c.address(at)
	done(v, parts[0], parts[1])
	c.cpu.store(&c.block.code, kind, to, from)
	c.overwrite(content{at, kind, region, v})
	if region != m.Shared && c.places[c.at].depth > 0 {
		c.stored = append(c.stored, content{at, kind, region, v})
	}
}

// set gives the instruction's slot A a value.
func (c *compiler) set(v *value) {
	slot := c.in.Operands[m.A]
	c.use(v, nil)
	c.need(v)
	switch {
	case v.isConst():
	case c.mayPutOff(v, slot):
		c.operandsOf(v)
		done(v.x, v.y)
		c.putOff = v
	default:
		c.setting = v
		v.floating = c.inAnyReg(v, c.wantsFloat(c.at+1, slot)).isFloat()
		c.setting = nil
	}
	done(v)
	c.release()
	c.bindings = append(c.bindings, binding{slot, v, true})
}

// release unbinds the slot that the instruction sets and the operands that die, and gives a register that the slot had.
func (c *compiler) release() reg {
	was := noReg
	if b := c.binding(c.in.Operands[m.A]); b != nil {
		was = c.regOf(b.value)
		c.unbind(b.slot)
	}
	if !c.in.Operation.branches {
		c.dropDead(c.state, c.at+1)
	}
	return was
}

// mayPutOff reports whether the last operation of a value can wait for the next instruction, which is its only user and may not need it.
func (c *compiler) mayPutOff(v *value, slot int64) bool {
	next := c.at + 1
	if v.op != m.OpExtend && v.op != m.OpOrder && v.op != m.OpAnd || !c.in.Operation.simple || c.located(v) ||
		next+1 >= len(c.Instrs) || c.isJoin(next) {
		return false
	}
	user := &c.Instrs[next]
	if reads, _ := user.uses(slot); !reads || !user.Operation.simple {
		return false
	}
	if to := user.target(next); user.Operation.branches && (to < 0 || to >= len(c.Instrs) || c.wanted(slot, to)) {
		return false
	}
	return user.sets(slot) || !c.wanted(slot, next+1)
}

// wantsFloat reports whether a slot is soon read as floating point.
func (c *compiler) wantsFloat(from int, slot int64) bool {
	const soon = 48
	for at := from; at < min(len(c.Instrs), from+soon); at++ {
		if _, float := c.Instrs[at].uses(slot); float || c.Instrs[at].sets(slot) {
			return float
		}
	}
	return false
}
