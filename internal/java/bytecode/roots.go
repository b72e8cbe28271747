package bytecode

import (
	"math/bits"
	"slices"
)

// Roots lists, in rising order, the registers that hold roots just before
// instruction pc runs. The caller must not change the list.
//
// A local follows the rule of HotSpot's interpreter: it is a root if every path
// to pc leaves a reference in it, whether or not it is read again, and a handler
// is reached from every instruction that it covers. A temporary is a root only if
// it is also still to be read, as a value on the operand stack would be.
//
// A call's arguments are among the roots before it. While it runs they are the callee's.
func (c *Code) Roots(pc int) []Reg {
	if c.roots == nil {
		c.roots = analyse(c)
	}
	if c.roots.known[pc] == nil {
		c.roots.known[pc] = c.roots.at(pc)
	}
	return c.roots.known[pc]
}

// LiveBelow counts the registers of any kind, below one, that are still to be read before instruction pc.
func (c *Code) LiveBelow(pc int, limit Reg) (count int) {
	c.Roots(pc)
	live := newRegSet(c.Regs)
	c.roots.liveBefore(&c.roots.blocks[c.roots.blockOf[pc]], pc, live)
	for r := range limit {
		if live.has(r) {
			count++
		}
	}
	return count
}

// Liveness is, for each instruction, the registers of any kind that may still be read before it, as a bit for each.
func (c *Code) Liveness() [][]uint64 {
	c.Roots(0)
	sets := make([][]uint64, len(c.Instrs))
	store := newRegSets(c.Regs, len(c.Instrs))
	for i := range c.roots.blocks {
		b := &c.roots.blocks[i]
		for pc := b.until - 1; pc >= b.from; pc-- {
			sets[pc] = store.next()
			if pc == b.until-1 || len(b.handlers) > 0 {
				c.roots.liveBefore(b, pc, sets[pc])
			} else {
				copy(sets[pc], sets[pc+1])
				c.stepBackward(c.Instrs[pc], sets[pc])
			}
		}
	}
	return sets
}

// rootMaps is what the two data flows leave at the edges of a method's blocks.
type rootMaps struct {
	code    *Code
	blocks  []block
	blockOf []int32 // for each instruction
	known   [][]Reg // the answers so far
	sets    regSets
}

// maxBlock bounds the instructions that one question replays.
const maxBlock = 64

type block struct {
	from, until int
	next        []int32   // the blocks that control may pass to from its end
	handlers    []Handler // that cover it
	refs        regSet    // the registers that hold references on entry; nil if it is never reached
	live        regSet    // the registers that are still to be read on entry
}

func analyse(c *Code) *rootMaps {
	maps := &rootMaps{code: c, known: make([][]Reg, len(c.Instrs))}
	maps.split()
	maps.flowReferences()
	maps.flowLiveness()
	return maps
}

// Targets lists where an instruction may branch to.
func (c *Code) Targets(in Instr) []int32 {
	switch {
	case in.Op == Switch:
		return append(slices.Clip(c.Switches[in.K].Targets), in.To)
	case in.Op.Branches():
		return []int32{in.To}
	}
	return nil
}

func (m *rootMaps) split() {
	code := m.code
	starts := make([]bool, len(code.Instrs)+1)
	for pc, in := range code.Instrs {
		starts[pc] = starts[pc] || pc%maxBlock == 0
		starts[pc+1] = starts[pc+1] || in.Op.Branches() || !in.Op.Continues()
		for _, target := range code.Targets(in) {
			starts[target] = true
		}
	}
	for _, handler := range code.Handlers {
		starts[handler.From], starts[handler.Until], starts[handler.To] = true, true, true
	}
	count := 0
	for _, start := range starts {
		if start {
			count++
		}
	}
	m.blocks, m.blockOf, m.sets = make([]block, 0, count), make([]int32, len(code.Instrs)), newRegSets(code.Regs, 2*count)
	edges := make([]int32, 2*count)
	for pc := range code.Instrs {
		if starts[pc] {
			m.blocks = append(m.blocks, block{from: pc, live: m.sets.next()})
		}
		m.blocks[len(m.blocks)-1].until = pc + 1
		m.blockOf[pc] = int32(len(m.blocks) - 1)
	}
	for i := range m.blocks {
		b := &m.blocks[i]
		last := code.Instrs[b.until-1]
		b.next = edges[2*i : 2*i : 2*i+2]
		for _, target := range code.Targets(last) {
			b.next = append(b.next, m.blockOf[target])
		}
		if last.Op.Continues() {
			b.next = append(b.next, int32(i+1))
		}
	}
	for _, handler := range code.Handlers {
		for i := m.blockOf[handler.From]; i <= m.blockOf[handler.Until-1]; i++ {
			m.blocks[i].handlers = append(m.blocks[i].handlers, handler)
		}
	}
}

// flowReferences finds the registers that hold a reference on every path into each block.
func (m *rootMaps) flowReferences() {
	refs, throughout := newRegSet(m.code.Regs), newRegSet(m.code.Regs)
	method := m.code.Method
	first := method.Args() - len(method.Params)
	refs.put(0, first == 1)
	for i, kind := range method.Params {
		refs.put(Reg(first+i), kind == Ref)
	}
	stale := make([]bool, len(m.blocks))
	again := true
	merge := func(index int32) {
		if b := &m.blocks[index]; b.refs == nil {
			b.refs = m.sets.next()
			copy(b.refs, refs)
		} else if !b.refs.intersect(refs) {
			return
		}
		stale[index], again = true, true
	}
	for merge(0); again; {
		again = false
		for i := range m.blocks {
			if !stale[i] {
				continue
			}
			stale[i] = false
			b := &m.blocks[i]
			copy(refs, b.refs)
			copy(throughout, refs)
			for _, in := range m.code.Instrs[b.from:b.until] {
				throughout.intersect(refs)
				m.code.stepForward(in, refs)
			}
			for _, next := range b.next {
				merge(next)
			}
			for _, handler := range b.handlers {
				copy(refs, throughout)
				refs.put(handler.Reg, true)
				merge(m.blockOf[handler.To])
			}
		}
	}
}

func (c *Code) stepForward(in Instr, refs regSet) {
	if kind := c.effectOf(in).writes; kind != Void {
		refs.put(in.A, kind == Ref || in.Op == Move && refs.has(in.B))
	}
}

func (m *rootMaps) flowLiveness() {
	live := newRegSet(m.code.Regs)
	for again := true; again; {
		again = false
		for i := len(m.blocks) - 1; i >= 0; i-- {
			b := &m.blocks[i]
			m.liveBefore(b, b.from, live)
			again = b.live.add(live) || again
		}
	}
}

// liveBefore sets live to the registers that are still to be read before pc, which is in b.
func (m *rootMaps) liveBefore(b *block, pc int, live regSet) {
	clear(live)
	for _, next := range b.next {
		live.add(m.blocks[next].live)
	}
	for _, in := range slices.Backward(m.code.Instrs[pc:b.until]) {
		m.code.stepBackward(in, live)
	}
	for _, handler := range b.handlers {
		received := live.has(handler.Reg)
		live.add(m.blocks[m.blockOf[handler.To]].live)
		live.put(handler.Reg, received)
	}
}

func (c *Code) stepBackward(in Instr, live regSet) {
	e := c.effectOf(in)
	if in.Op == ReturnVoid && c.Method.Name == "<init>" { // the caller finds the object where it put it
		live.put(0, true)
	}
	if e.readsA || e.writes != Void {
		live.put(in.A, e.readsA)
	}
	if e.readsB {
		live.put(in.B, true)
	}
	if e.readsC {
		live.put(in.C, true)
	}
	for i := range e.span {
		live.put(in.B+Reg(i), true)
	}
}

func (m *rootMaps) at(pc int) []Reg {
	roots := []Reg{}
	b := &m.blocks[m.blockOf[pc]]
	if b.refs == nil {
		return roots
	}
	refs, live := slices.Clone(b.refs), newRegSet(m.code.Regs)
	for _, in := range m.code.Instrs[b.from:pc] {
		m.code.stepForward(in, refs)
	}
	m.liveBefore(b, pc, live)
	for i, word := range refs {
		for ; word != 0; word &= word - 1 {
			if r := Reg(i*64 + bits.TrailingZeros64(word)); int(r) < m.code.Locals && !m.code.compiled || live.has(r) {
				roots = append(roots, r)
			}
		}
	}
	return roots
}

// regSet is a set of registers, a bit for each.
type regSet []uint64

func newRegSet(regs int) regSet { return make(regSet, regs/64+1) }

// regSets is the memory of many sets.
type regSets struct {
	unused regSet
	words  int // of each
}

func newRegSets(regs, count int) regSets {
	return regSets{make(regSet, count*(regs/64+1)), regs/64 + 1}
}

func (s *regSets) next() regSet {
	set := s.unused[:s.words:s.words]
	s.unused = s.unused[s.words:]
	return set
}

func (s regSet) has(r Reg) bool { return s[r/64]>>(r%64)&1 != 0 }

func (s regSet) put(r Reg, member bool) {
	s[r/64] &^= 1 << (r % 64)
	if member {
		s[r/64] |= 1 << (r % 64)
	}
}

func (s regSet) intersect(other regSet) (changed bool) {
	for i, word := range other {
		changed = changed || s[i]&^word != 0
		s[i] &= word
	}
	return changed
}

func (s regSet) add(other regSet) (changed bool) {
	for i, word := range other {
		changed = changed || word&^s[i] != 0
		s[i] |= word
	}
	return changed
}
