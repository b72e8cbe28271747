package machine

import m "heaptest/internal/vm/meaning"

// choose compiles a branch without one, where each side only works out a little for one slot. A processor
// cannot foresee which of two numbers is the larger, and a wrong guess costs more than both sides together.
// It reports whether it has.
func (c *compiler) choose(cond m.Cond) bool {
	from, to := c.at+1, c.in.target(c.at)
	if to <= from || to >= len(c.Instrs) {
		return false
	}
	skipped, end := to, to
	if last := &c.Instrs[to-1]; last.Operation != nil && last.Operation.steps[0].Verb == m.VerbBranch {
		skipped, end = to-1, last.target(to-1)
	}
	slot, found := c.onlyResult(from, skipped, end, -1)
	if found {
		slot, found = c.onlyResult(to, end, end, slot)
	}
	if !found || slot < 0 || c.wantsFloat(end, slot) {
		return false
	}
	t, holds := c.condition(cond)
	if _, known := c.outcome(t); known || t.relation >= m.FloatEqual && c.wantsFloat(max(c.at-1, 0), slot) {
		return false
	}
	yes, no := c.imagine(to, end, slot), c.imagine(from, skipped, slot)
	if !holds {
		yes, no = no, yes
	}
	c.use(t.x, t.y)
	c.use(yes, nil)
	c.use(no, nil)
	c.need(yes, no, t.x, t.y)
	ifYes, ifNo := c.inWordReg(yes), c.inWordReg(no)
	outcome := c.compare(t)
	done(yes, no)
	c.unbind(slot)
	c.dropDead(c.state, end)
	v := c.unknown()
	v.least, v.most = min(yes.least, no.least), max(yes.most, no.most)
	c.cpu.choose(&c.block.code, outcome, c.take(v, false, ifNo), ifYes, ifNo)
	c.bindings = append(c.bindings, binding{slot, v, true})
	c.places[end].arrivals = append(c.places[end].arrivals, c.suspend())
	return true
}

// onlyResult is the one slot that a few cheap instructions set for use at a later one, given any such slot that is known already.
func (c *compiler) onlyResult(from, until, usedAt int, slot int64) (_ int64, found bool) {
	const most = 2
	if until < from || until > from+most || usedAt >= len(c.Instrs) {
		return 0, false
	}
	for _, in := range c.Instrs[from:until] {
		if in.Operation == nil || !in.Operation.cheap {
			return 0, false
		}
		if set := in.Operands[m.A]; c.wanted(set, usedAt) {
			if slot >= 0 && set != slot {
				return 0, false
			}
			slot = set
		}
	}
	return slot, true
}

// imagine is the value that a slot would have after some cheap instructions.
func (c *compiler) imagine(from, until int, slot int64) *value {
	c.imagined = map[int64]*value{}
	for at := from; at < until; at++ {
		c.in = &c.Instrs[at]
		c.imagined[c.in.Operands[m.A]] = c.resolve(c.in.Operation.steps[0].X)
	}
	v := c.slot(slot)
	c.in, c.imagined = &c.Instrs[c.at], nil
	return v
}
