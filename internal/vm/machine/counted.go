package machine

import (
	"slices"

	m "heaptest/internal/vm/meaning"
)

// Most loops count, and test their counter against several bounds that do not change: the loop's own, and the
// length of each array. After the first turn, one test against the least of them stands for all. A turn
// that fails it is left to the code of the first, which makes every test.

// counting is how a loop's turns count.
type counting struct {
	slot    int64
	lengths []*value // that every turn requires the counter to be below
	end     *value   // the loop goes on while the counter is less than this; nil if its test is another
	limit   *value   // the least of them all
}

// counterAt is the slot that a loop's last test reads first, and its value at this point, the start of a turn.
func (c *compiler) counterAt(head int) (slot int64, v *value) {
	last := &c.Instrs[c.places[head].loopEnd-1]
	if slot = last.Operands[m.A]; !last.Operation.simple || !c.Instrs[head].Live.has(slot) {
		return 0, nil
	}
	return slot, c.slot(slot)
}

// count looks for bounds in what the first turn has found of its counter, and teaches them to the state at the loop's head.
func (c *compiler) count(head, first *state, slot int64, was *value) *counting {
	own, next := head.binding(slot), first.binding(slot)
	if was == nil || own == nil || next == nil || own.value == was || next.value == was {
		return nil
	}
	n, found := &invariants{head: head}, &counting{slot: slot}
	for _, f := range first.facts {
		switch {
		case !f.holds || !n.has(f.y):
		case f.relation == m.Below && f.x == was && f.y.fits(m.U31):
			found.lengths = append(found.lengths, f.y)
		case f.relation == m.Less && f.x == next.value:
			found.end = f.y
		}
	}
	if len(found.lengths) == 0 || len(found.lengths) == 1 && found.end == nil {
		return nil
	}
	cell := c.constant(c.limit)
	found.limit = c.newValue(formula{op: m.OpLoad, kind: m.U31, x: cell})
	head.note(content{cell, m.U31, m.Steady, found.limit})
	for _, length := range append(slices.Clip(found.lengths), found.limit) {
		head.learn(test{m.Below, own.value, length}, true)
	}
	c.used = slices.DeleteFunc(c.used, func(use test) bool {
		return use.x == was && slices.Contains(found.lengths, use.y) || use.x == next.value && use.y != nil && use.y == found.end
	})
	c.used = append(c.used, test{x: found.limit})
	return found
}

// setLimit ends the first turn of a loop that counts.
func (c *compiler) setLimit(head int) {
	loop := c.places[head].counting
	least := loop.lengths[0]
	for _, length := range loop.lengths[1:] {
		least = c.lesser(least, length)
	}
	c.staysBelow(head, c.hold(least, false), 0)
	if c.block == nil {
		return
	}
	if loop.end != nil { // which is above the counter, and so positive
		least = c.lesser(least, loop.end)
	}
	c.store(loop.limit.x, m.U31, m.Shared, least)
	c.letGo()
}

// lesser works out the lesser of two words, and holds nothing else.
func (c *compiler) lesser(x, y *value) *value {
	if x != y {
		c.need(x, y)
		first, second := c.inWordReg(x), c.inWordReg(y)
		outcome := c.cpu.compare(&c.block.code, m.Less, first, inReg(second))
		done(x, y)
		c.letGo()
		x = c.unknown()
		c.cpu.choose(&c.block.code, outcome, c.take(x, false, noReg), first, second)
		c.keep(x)
	}
	return x
}

// staysBelow goes on only if a loop's counter is below a value, and else enters the loop anew.
func (c *compiler) staysBelow(head int, limit *value, ticks int64) {
	beyond, below := c.split(test{m.Below, c.slot(c.places[head].counting.slot), limit}, false)
	if c.resume(beyond); c.block != nil {
		c.block.cold = true
		c.goFar(c.constant(c.place(head)), c.constant(ticks))
	}
	c.resume(below)
}

// goRoundBelowLimit comes before a loop's own test, and goes round without it while the limit says so.
func (c *compiler) goRoundBelowLimit(cond m.Cond) {
	head := c.in.target(c.at)
	if head < 0 || head > c.at || c.places[head].counting == nil || c.at >= c.places[head].loopEnd {
		return
	}
	loop := c.places[head].counting
	t, holds := c.condition(cond)
	if !holds || t != (test{m.Less, c.slot(loop.slot), loop.end}) || !c.located(t.x) || !c.located(t.y) {
		return
	}
	t.relation, t.y = m.Below, loop.limit
	below, beyond := c.split(t, true)
	if c.resume(below); c.block != nil {
		c.learn(t, true)
		c.branch(c.in.Operands[m.To])
	}
	c.resume(beyond)
	c.placeLast()
}
