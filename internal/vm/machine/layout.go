package machine

import (
	"cmp"
	"slices"
)

// block is code without a branch in it. It goes on at taken if there is one and the outcome is met, and else at next, if there is one.
type block struct {
	code        code
	outcome     flags
	taken, next *block

	order   int
	cold    bool // it goes after all that are not
	leaves  bool // it is only the way out of a loop, so it goes there too
	aligned bool
	offset  int
}

const usualBlockSize = 48 // in bytes

func (c *compiler) newBlock(cold bool) *block {
	c.clock++
	b := c.pieces.one()
	b.code, b.order, b.cold = c.bytes.take(usualBlockSize)[:0], c.clock, cold
	c.blocks = append(c.blocks, b)
	return b
}

// placeLast puts the block in hand after all those so far, if nothing is in it yet.
func (c *compiler) placeLast() {
	if c.block != nil && len(c.block.code) == 0 {
		c.clock++
		c.block.order, c.block.leaves = c.clock, false
	}
}

// onlyJumps reports whether whatever leads to a block may as well lead to its next.
func (b *block) onlyJumps() bool {
	return len(b.code) == 0 && b.taken == nil && b.next != nil && !b.aligned
}

func (b *block) destination() *block {
	for b != nil && b.onlyJumps() {
		b = b.next
	}
	return b
}

// alignment is that of a unit's code and of its loops, in bytes.
const alignment = 32

// layOut joins the blocks into one piece of code, and gives each its offset.
func (c *compiler) layOut() code {
	blocks := slices.DeleteFunc(c.blocks, (*block).onlyJumps)
	rank := func(b *block) int {
		if b.cold || b.leaves {
			return b.order + c.clock
		}
		return b.order
	}
	slices.SortFunc(blocks, func(a, b *block) int { return cmp.Compare(rank(a), rank(b)) })
	type jump struct {
		end int
		to  *block
	}
	size := 0
	for _, b := range blocks {
		size += len(b.code) + 8
	}
	out, jumps := make(code, 0, size), make([]jump, 0, len(blocks))
	for i, b := range blocks {
		if b.aligned {
			c.cpu.pad(&out, -len(out)&(alignment-1))
		}
		b.offset = len(out)
		out = append(out, b.code...)
		var following *block
		if i+1 < len(blocks) {
			following = blocks[i+1]
		}
		outcome, taken, next := b.outcome, b.taken.destination(), b.next.destination()
		if taken != nil && next != following && (taken == following || taken.cold) {
			outcome, taken, next = outcome^1, next, taken
		}
		if taken != nil {
			c.cpu.jumpIf(&out, outcome)
			jumps = append(jumps, jump{len(out), taken})
		}
		if next != nil && next != following {
			c.cpu.jump(&out)
			jumps = append(jumps, jump{len(out), next})
		}
	}
	for _, j := range jumps {
		c.cpu.aim(out, j.end, j.to.offset)
	}
	return out
}
