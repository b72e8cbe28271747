package machine

import (
	"maps"
	"slices"

	m "heaptest/internal/vm/meaning"
)

// The first turn of a loop shows which values are the same in every turn. The dearest of those stay in registers, though no
// slot need hold them. A turn that takes such a register for something else works the value out again before the next.

// The limits make sure that working one out always finds enough registers.
const (
	maxHoistedWords  = 5
	maxHoistedFloats = 6
	maxHoistedSize   = 16 // in operations
	maxHoistedSlots  = 3  // and cells, that it is made from
	maxWanted        = 24 // keeps the choosing quick
)

// invariants is what a loop's head knows to be the same in every turn.
type invariants struct {
	head   *state
	wanted []*value // by the rest of a turn
	seen   map[*value]bool
}

// measure is the operations and the slots that a value is made of. There are too many if it is not invariant.
func (n *invariants) measure(v *value, most int) (size, slots int) {
	switch {
	case v == nil || v.isConst() || v.op == m.OpBase:
		return 0, 0
	case n.head.home(v) != nil:
		return 0, 1
	case most <= 0 || v.x == nil || v.op == m.OpDiv || v.op == m.OpRem || v.op == m.OpLoad && n.head.recall(v.x, v.kind) != v:
		return maxHoistedSize + 1, 0
	case v.op == m.OpLoad && v.x.isConst():
		return 1, 1
	}
	size, slots = n.measure(v.x, most-1)
	more, moreSlots := n.measure(v.y, most-1-size)
	return 1 + size + more, slots + moreSlots
}

func (n *invariants) has(v *value) bool {
	size, slots := n.measure(v, maxHoistedSize)
	return size <= maxHoistedSize && slots <= maxHoistedSlots
}

// note finds the largest invariant parts of a value that a turn has used.
func (n *invariants) note(v *value) {
	if v == nil || n.seen[v] {
		return
	}
	n.seen[v] = true
	if !n.has(v) {
		n.note(v.x)
		n.note(v.y)
	} else if (!v.isConst() || v.floating) && len(n.wanted) < maxWanted {
		n.wanted = append(n.wanted, v)
	}
}

// cost is about the work that a turn spends on invariants if some are in registers. It gives the others too, parts before wholes.
func (n *invariants) cost(inRegs map[*value]bool) (cost int, others []*value) {
	var visit func(v *value)
	visit = func(v *value) {
		if v == nil || v.op == m.OpBase || v.isConst() && !v.floating || inRegs[v] || slices.Contains(others, v) {
			return
		}
		inSlot := n.head.home(v) != nil
		if !inSlot {
			visit(v.x)
			visit(v.y)
		}
		others = append(others, v)
		switch {
		case inSlot:
			cost += 2
		case v.op == m.OpAdd && v.y.isConst(), v.op == m.OpShl && v.y.isConst() && v.y.k <= 3: // which an address takes in
		case v.op == m.OpAdd && v.x.op == m.OpBase && !slices.Contains(n.wanted, v):
		case v.op == m.OpAdd:
			cost++
		default:
			cost += 2
		}
	}
	for _, v := range n.wanted {
		visit(v)
	}
	return cost, others
}

// best is the value that would save most in a register, of those that there is room for, or nil.
func (n *invariants) best(inRegs map[*value]bool, hasRoom func(*value) bool) (best *value) {
	least, others := n.cost(inRegs)
	trial := maps.Clone(inRegs)
	for _, v := range others {
		trial[v] = true
		if cost, _ := n.cost(trial); cost < least && hasRoom(v) {
			best, least = v, cost
		}
		delete(trial, v)
	}
	return best
}

// hoist gives out the registers of a loop's head that its changing slots have left. The state has all the slots that do not change.
func (c *compiler) hoist(head *state, free *freeRegisters) (hoisted []*value) {
	n := &invariants{head: head, seen: map[*value]bool{}}
	for _, use := range c.used {
		if use.y == nil || !n.has(use.x) || !n.has(use.y) { // else it is a test, whose outcome is known
			n.note(use.x)
			n.note(use.y)
		}
	}
	room, inRegs := map[bool]int{false: maxHoistedWords, true: maxHoistedFloats}, map[*value]bool{}
	for {
		v := n.best(inRegs, func(v *value) bool { return free.has(v.floating) && (room[v.floating] > 0 || head.home(v) != nil) })
		if v == nil {
			return hoisted
		}
		inRegs[v], head.regs[free.take(v.floating)] = true, v
		if head.home(v) == nil {
			hoisted = append(hoisted, v)
			room[v.floating]--
		}
	}
}

// use notes a value, or the two of a test, that the code has needed.
func (c *compiler) use(x, y *value) {
	if c.peeling {
		c.used = append(c.used, test{x: x, y: y})
	}
}

// goRound brings the code in hand to the state of a loop's head, with what that has hoisted.
func (c *compiler) goRound(p *place) {
	held := slices.Clone(c.holding) // for the instruction's other ways
	c.letGo()
	for _, b := range p.unchanged {
		own := c.binding(b.slot)
		if own != nil && own.value == b.value {
			continue
		}
		if own != nil { // the same value, by another name
			c.writeBack(&c.block.code, &state{regs: c.regs, bindings: []binding{*own}})
			c.unbind(b.slot)
		}
		c.bindings = append(c.bindings, b)
	}
	for _, v := range p.hoisted {
		if c.regOf(v) != noReg {
			c.keep(v)
		}
	}
	for _, v := range p.hoisted {
		c.hold(v, p.head.regOf(v).isFloat())
	}
	c.conform(way{c.block, c.state}, p.head.state)
	c.letGo()
	for _, v := range held {
		c.keep(v)
	}
}
