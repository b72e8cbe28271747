package machine

import m "heaptest/internal/vm/meaning"

// Code reaches other code only through the gates, of which each instruction has one. So a unit
// is thrown away by closing its gates, even while frames of it are on the stack.

func (c *compiler) loadGates() *value { return c.load(c.constant(c.gates), m.Pointer, m.Steady) }

// goFar goes on at a place among all code, with every slot in the frame.
func (c *compiler) goFar(place, ticks *value) { c.goFarWithFrame(place, ticks, 0) }

func (c *compiler) goFarWithFrame(place, ticks *value, slots int64) {
	c.writeBack(&c.block.code, c.state)
	for i := range c.bindings {
		c.bindings[i].dirty = false
	}
	gates, again := c.loadGates(), place.is(c.place(0))
	if again {
		gates = c.constant(0)
	}
	c.need(place, ticks, gates)
	to, toll, table := c.operand(place), c.operand(ticks), c.operand(gates)
	done(place, ticks, gates)
	c.moveFrame(slots)
	if !ticks.is(0) {
		spent, other := c.splitOn(c.cpu.spend(&c.block.code, toll))
		spent.block.cold = true
		c.cpu.stop(&spent.block.code, &to)
		c.resume(other)
	}
	if again {
		c.block.next = c.places[0].entry
	} else {
		c.cpu.enterGate(&c.block.code, table.reg, to)
	}
	c.suspend()
}

func (c *compiler) moveFrame(slots int64) {
	if slots != 0 {
		c.cpu.loadAddress(&c.block.code, frameReg, slotAddress(slots))
	}
}

func (c *compiler) call(distance *value) {
	c.hold(distance, false)
	here, cell := c.constant(c.place(c.at)), c.constant(c.calls)
	top := c.hold(c.load(cell, m.I64, m.Cells), false)
	c.store(top, m.U32, m.Shared, here)
	c.store(cell, m.I64, m.Cells, c.apply(m.OpAdd, top, c.constant(4)))
	cold, base := c.block.cold, c.in.Operands[m.B]
	c.goFarWithFrame(c.apply(m.OpAdd, c.apply(m.OpAnd, distance, c.constant(^1)), here), c.apply(m.OpAnd, distance, c.constant(1)), base)

	c.resume(way{c.newBlock(cold), c.states.one()})
	c.places[c.at].landing = c.block
	c.moveFrame(-base)
	if c.in.HasResult {
		c.regs[resultReg] = c.unknown()
		c.bindings = []binding{{c.in.Operands[m.A], c.regs[resultReg], true}}
	}
}

func (c *compiler) returnWith(x *m.Expr) {
	cell := c.constant(c.calls)
	top := c.hold(c.apply(m.OpAdd, c.load(cell, m.I64, m.Cells), c.constant(-4)), false)
	gate := c.apply(m.OpAdd, c.loadGates(), c.load(top, m.U32, m.Shared))
	landing := c.hold(c.load(c.apply(m.OpAdd, gate, c.constant(landingOffset)), m.I64, m.Shared), false)
	closed, open := c.split(test{m.Equal, landing, c.constant(0)}, true)
	c.resume(closed)
	c.block.cold = true
	c.stop(Unlanded)

	c.resume(open)
	c.store(cell, m.I64, m.Cells, top)
	result := inReg(resultReg)
	if x != nil {
		v := c.hold(c.resolve(x), false)
		result = c.source(v)
	}
	c.cpu.move(&c.block.code, scratchReg, inReg(c.regOf(landing)))
	c.cpu.move(&c.block.code, resultReg, result)
	c.cpu.jumpTo(&c.suspend().block.code, scratchReg)
}
