package machine

import (
	"slices"

	m "heaptest/internal/vm/meaning"
)

// The variables of a meaning.Routine are slots, so they get registers, and lose them, as any others do.

func (c *compiler) local(number int64) int64 { return c.in.Operands[m.B] + number }

func (c *compiler) put(variable *m.Expr, v *value) {
	slot := c.local(variable.K)
	if !v.isConst() {
		c.need(v)
		c.inAnyReg(v, variable.Kind.IsFloat())
		done(v)
	}
	c.unbind(slot)
	c.bindings = append(c.bindings, binding{slot, v, true})
}

// repeat compiles a loop within one instruction. So many locals were there before it.
func (c *compiler) repeat(body m.Steps, locals int64) {
	head := way{c.newBlock(c.block.cold), c.routineState(body, locals)}
	c.conform(way{c.block, c.state}, head.state)
	c.block.next = head.block
	c.resume(way{head.block, c.clone(head.state)})
	outer := c.breaks
	c.breaks = nil
	c.steps(body)
	if c.block != nil {
		c.conform(way{c.block, c.state}, head.state)
		c.suspend().block.next = head.block
	}
	c.join(c.breaks, nil)
	c.breaks = outer
}

// routineState gives registers to the locals that a loop uses, and what is left of them to the slots that have one.
func (c *compiler) routineState(body m.Steps, locals int64) *state {
	s := &state{}
	var needy []binding
	for local := range locals {
		if !body.Mention(local) {
			continue
		}
		was := binding{c.local(local), c.slot(c.local(local)), body.Put(local) || c.binding(c.local(local)).dirty}
		if was.value.isConst() && !body.Put(local) {
			s.bindings = append(s.bindings, was)
		} else {
			needy = append(needy, was)
		}
	}
	for _, b := range c.bindings {
		if r := c.regOf(b.value); r != noReg && !r.isFloat() && s.binding(b.slot) == nil &&
			!slices.ContainsFunc(needy, func(other binding) bool { return other.slot == b.slot }) {
			needy = append(needy, b)
		}
	}
	needy = needy[:min(len(needy), wordRegs-spareRegs)]
	needy = slices.DeleteFunc(needy, func(b binding) bool { return c.regOf(b.value) < wordRegs && c.bindAnew(s, b, c.regOf(b.value)) })
	for _, b := range needy {
		for r := reg(0); !c.bindAnew(s, b, r); {
			r++
		}
	}
	return s
}

func (c *compiler) breakIf(cond m.Cond) {
	taken, other := c.split(c.condition(cond))
	c.breaks = append(c.breaks, taken)
	c.resume(other)
}
