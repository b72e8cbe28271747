package machine

import (
	"slices"

	m "heaptest/internal/vm/meaning"
)

// compiler is the work on one unit.
type compiler struct {
	*Unit
	*workspace
	cpu                         processor
	anchor, calls, gates, limit int64 // addresses; see Machine

	made   int // values
	blocks []*block
	places []place // of each instruction

	// Where the code has got to. Both are nil if it cannot be reached.
	block *block
	*state
	usedAt [regCount]int
	clock  int

	at           int
	in           *Instr
	variables    map[*m.Expr]*value
	holding      []*value
	setting      *value
	putOff       *value // see mayPutOff
	leave        func() // what a Leave does
	lastStop     *block
	imagined     map[int64]*value // see imagine
	breaks       []way            // of the loop in a routine
	peeling      bool             // the first turn of a loop is in hand
	used         []test           // in that turn
	hoisted      []*value         // by the loop in hand
	hoistedDepth int
	stored       []content // since the head of the loop in hand
}

// place is what is known of the start of an instruction.
type place struct {
	arrivals []way // by forward branches

	loopEnd int // of a loop's head: the number after its last backward branch
	depth   int // in loops
	head    way // of a loop's head: its code, and the state that that expects
	// Of a loop's head too: the slots that its turns leave alone, and the other values that it has in registers.
	unchanged []binding
	hoisted   []*value
	counting  *counting

	entry, landing *block
}

// way is the end of a block that does not lead anywhere yet.
type way struct {
	block *block
	*state
}

// place is an instruction's distance from the start of all code.
func (c *compiler) place(at int) int64 { return (int64(c.First) + int64(at)) * m.Stride }

func (c *compiler) compile() {
	c.places = c.starts.take(len(c.Instrs) + 1)
	c.findLoops()
	for at := range c.Instrs {
		c.compileAt(at, true)
	}
	if c.block != nil {
		c.goFar(c.constant(c.place(len(c.Instrs))), c.constant(0))
	}
}

func (c *compiler) compileAt(at int, arriving bool) {
	if arriving {
		c.arrive(at)
	}
	if c.places[at].depth < c.hoistedDepth {
		c.hoisted, c.hoistedDepth = nil, 0
	}
	c.at, c.in = at, &c.Instrs[at]
	if c.block != nil {
		c.instruction()
	}
}

func (c *compiler) instruction() {
	if c.putOff != nil {
		for _, part := range [...]*value{c.putOff.x, c.putOff.y} {
			if part != nil {
				c.keep(part)
			}
		}
		c.putOff = nil
	}
	if c.in.Operation == nil {
		c.block.cold = c.block.cold || !c.in.Thorough
		c.stop(Unforeseen)
	} else {
		c.leave = func() { c.stop(Left) }
		if c.in.StandsIn {
			c.leave = func() { c.stop(Deferred) }
		}
		if c.in.Operation.simple && c.in.Operation.branches {
			c.goRoundBelowLimit(c.in.Operation.steps[0].Cond)
		}
		c.steps(c.in.Operation.steps)
	}
	c.letGo()
}

func (c *compiler) letGo() {
	for _, v := range c.holding {
		v.held = false
	}
	c.holding = c.holding[:0]
}

func (c *compiler) steps(steps m.Steps) {
	for i := 0; i < len(steps) && c.block != nil; i++ {
		c.step(&steps[i])
	}
}

func (c *compiler) step(s *m.Stmt) {
	switch s.Verb {
	case m.VerbLet:
		c.variables[s.X] = c.hold(c.resolve(s.Y), s.Y.Kind.IsFloat())
	case m.VerbSet:
		c.set(c.resolve(s.X))
	case m.VerbStore:
		c.store(c.resolve(s.X.X), s.X.Kind, s.X.Region, c.resolve(s.Y))
	case m.VerbAssume:
		c.learn(c.condition(s.Cond))
	case m.VerbRemember:
	case m.VerbIf:
		switch {
		case c.in.Operation.simple && c.in.Bias != Unbiased:
			c.branchWithBias(s)
		case !c.in.Operation.simple || !c.choose(s.Cond):
			c.fork(s.Cond, s.Then[0].Verb == m.VerbLeave, func() { c.steps(s.Then) }, s.Else)
		}
	case m.VerbRarely:
		c.fork(s.Cond, true, func() {
			if c.in.Thorough {
				c.steps(s.Then)
			} else {
				c.stop(Unforeseen)
			}
		}, nil)
	case m.VerbEither:
		c.either(s.Then, s.Else)
	case m.VerbPut:
		c.put(s.X, c.resolve(s.Y))
	case m.VerbForget:
		c.unbind(c.local(s.Y.K))
	case m.VerbLoop:
		c.repeat(s.Then, s.X.K)
	case m.VerbBreak:
		c.breakIf(s.Cond)
	case m.VerbTick:
		c.cpu.spend(&c.block.code, constant(1))
	case m.VerbLeave:
		c.leave()
	case m.VerbBranch:
		c.branch(c.resolve(s.X).k)
	case m.VerbSelect:
		c.selectAmong(s)
	case m.VerbCall:
		c.call(c.resolve(s.X))
	case m.VerbReturn:
		c.returnWith(s.X)
	}
}

// suspend leaves the code in hand, to go on with it later.
func (c *compiler) suspend() way {
	w := way{c.block, c.state}
	c.block, c.state = nil, nil
	return w
}

func (c *compiler) resume(w way) { c.block, c.state = w.block, w.state }

func (c *compiler) fork(cond m.Cond, rare bool, then func(), otherwise m.Steps) {
	t, holds := c.condition(cond)
	taken, other := c.split(t, holds)
	c.resume(taken)
	if taken.block != nil {
		if !rare {
			c.learn(t, holds)
		}
		taken.block.cold = taken.block.cold || rare && other.block != nil
		then()
	}
	taken = c.suspend()
	c.resume(other)
	c.placeLast()
	c.steps(otherwise)
	c.join([]way{taken, c.suspend()}, nil)
}

// branchWithBias puts the rare side of a test out of the way, so that the usual one makes no jump and keeps its registers.
func (c *compiler) branchWithBias(s *m.Stmt) {
	t, holds := c.condition(s.Cond)
	taken, other := c.split(t, holds)
	if taken.block != nil && other.block != nil {
		taken.learn(t, holds)
		if c.in.Bias == RarelyTaken {
			taken.block.cold = true
		} else {
			other.block.cold = true
		}
	}
	c.resume(taken)
	c.steps(s.Then)
	c.resume(other)
	c.placeLast()
}

func (c *compiler) either(first, second m.Steps) {
	if c.in.SecondWay {
		first, second = second, first
	}
	leave := c.leave
	var others []way
	c.leave = func() {
		if c.in.Thorough {
			others = append(others, c.suspend())
		} else {
			c.stop(Unforeseen)
		}
	}
	c.steps(first)
	likely := c.suspend()
	c.leave = leave
	c.join(others, nil)
	c.steps(second)
	c.join([]way{c.suspend(), likely}, nil)
}

// condition is a test, and the outcome of it that a condition asks for.
func (c *compiler) condition(cond m.Cond) (t test, holds bool) {
	t, holds = test{cond.Relation, c.resolve(cond.X), c.resolve(cond.Y)}, !cond.Negated
	if t.relation == m.Equal && t.x.isConst() {
		t.x, t.y = t.y, t.x
	}
	order, zero := t.x, t.y
	if zero.op == m.OpOrder {
		order, zero = zero, order
	}
	if order.op != m.OpOrder || !zero.is(0) || t.relation > m.Less || order.k == 0 || c.located(order) {
		return t, holds
	}
	// A test of an order is one of the doubles themselves.
	low, high, ifUnordered := order.x, order.y, order.k < 0
	if order == t.y {
		low, high, ifUnordered = high, low, !ifUnordered
	}
	switch {
	case t.relation == m.Equal:
		return test{m.FloatEqual, low, high}, holds
	case ifUnordered:
		return test{m.FloatAtMost, high, low}, !holds
	}
	return test{m.FloatLess, low, high}, holds
}

// split ends the code in hand with a test, and gives the ways on which it has some outcome and has not.
// Only the second remembers that, as the first mostly stops at once.
func (c *compiler) split(t test, holds bool) (taken, other way) {
	outcome, known := c.outcome(t)
	var ifHolds flags
	if !known {
		c.use(t.x, t.y)
		c.need(t.x, t.y)
		ifHolds = c.compare(t)
	}
	// A value that was put off for this test has had its use.
	c.bindings = slices.DeleteFunc(c.bindings, func(b binding) bool { return b.dirty && !c.located(b.value) })
	switch {
	case known && outcome == holds:
		return c.suspend(), way{}
	case known:
		return way{}, c.suspend()
	case !holds:
		ifHolds ^= 1
	}
	taken, other = c.splitOn(ifHolds)
	other.learn(t, !holds)
	return taken, other
}

func (c *compiler) splitOn(outcome flags) (taken, other way) {
	from := c.suspend()
	taken, other = way{c.newBlock(from.block.cold), c.clone(from.state)}, way{c.newBlock(from.block.cold), from.state}
	from.block.outcome, from.block.taken, from.block.next = outcome, taken.block, other.block
	return taken, other
}

// compare makes a test whose values are needed.
func (c *compiler) compare(t test) flags {
	x, y := t.x, t.y
	if t.relation == m.Equal && y.is(0) && c.foldable(x, m.OpAnd) {
		bits, mask := c.operandsOf(x)
		done(x, y, x.x, x.y)
		return c.cpu.disjoint(&c.block.code, bits, mask)
	}
	defer done(x, y)
	switch {
	case t.relation >= m.FloatEqual:
		return c.cpu.compare(&c.block.code, t.relation, c.inFloatReg(x), inReg(c.inFloatReg(y)))
	case x.isConst() && t.relation != m.Equal && x.k >= 0 && x.fits(m.I32): // k < y is not y < k+1
		return c.cpu.compare(&c.block.code, t.relation, c.inWordReg(y), constant(x.k+1)) ^ 1
	}
	return c.cpu.compare(&c.block.code, t.relation, c.inWordReg(x), c.operand(y))
}

// stop returns to Go, at the instruction in hand.
func (c *compiler) stop(why Stop) {
	b := c.newBlock(c.block.cold)
	c.writeBack(&b.code, c.state)
	c.cpu.stop(&b.code, new(constant(c.place(c.at)+int64(why))))
	if c.lastStop == nil || !slices.Equal(c.lastStop.code, b.code) {
		c.lastStop = b
	} else {
		c.blocks = c.blocks[:len(c.blocks)-1]
	}
	c.suspend().block.next = c.lastStop
}

func (c *compiler) branch(distance int64) {
	to, ticks := c.at+int(distance&^1)/m.Stride, distance&1
	switch inside := to >= 0 && to < len(c.Instrs); {
	case inside && to > c.at && ticks == 0:
		c.block.leaves = c.in.Operation.simple && len(c.block.code) == 0 && c.places[to].depth < c.places[c.at].depth
		c.places[to].arrivals = append(c.places[to].arrivals, c.suspend())
	case inside && to <= c.at && c.at < c.places[to].loopEnd:
		c.loopBack(to, ticks)
	default:
		c.goFar(c.constant(c.place(to)), c.constant(ticks))
	}
}

// selectAmong searches the runs of equal distances in a table.
func (c *compiler) selectAmong(s *m.Stmt) {
	index := c.variables[s.Cond.X]
	var starts, distances []int64
	for i := range c.resolve(s.Cond.Y).k {
		c.variables[s.Cond.X] = c.constant(i)
		if d := c.resolve(s.X).k; i == 0 || d != distances[len(distances)-1] {
			starts, distances = append(starts, i), append(distances, d)
		}
	}
	var search func(from, until int)
	search = func(from, until int) {
		if c.block == nil {
			return
		}
		if until-from == 1 {
			c.branch(distances[from])
			return
		}
		middle := (from + until) / 2
		low, high := c.split(test{m.Less, index, c.constant(starts[middle])}, true)
		c.resume(low)
		search(from, middle)
		c.resume(high)
		c.placeLast()
		search(middle, until)
	}
	search(0, len(starts))
}
