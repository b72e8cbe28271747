package machine

import (
	"math"
	"math/bits"
	"unsafe"

	m "heaptest/internal/vm/meaning"
)

// value is a number that the code works out. Equal formulas give the same value. What a
// slot held on entry, or at a join, is an OpSlot without operands; each OpLoad is its own value.
//
// A value that is located, in a register or a slot, may have outlived its operands. So only those
// of one that is not may be looked at; it was made for the statement in hand, or put off until that.
type value struct {
	formula
	least, most int64
	serial      int
	nextInChain *value

	pending  int  // its uses in the statement in hand, that are still to come
	held     bool // it stays in its register to the end of the instruction
	floating bool // it was last wanted in a floating register
}

type formula struct {
	op   m.Op
	kind m.Kind
	x, y *value
	k    int64
}

func (v *value) isConst() bool   { return v.op == m.OpConst }
func (v *value) is(k int64) bool { return v.op == m.OpConst && v.k == k }

func (v *value) fits(kind m.Kind) bool {
	least, most := rangeOf(kind)
	return v.least >= least && v.most <= most
}

func rangeOf(kind m.Kind) (least, most int64) {
	switch size := 8 * kind.Size(); kind {
	case m.I32, m.I16, m.I8:
		return -1 << (size - 1), 1<<(size-1) - 1
	case m.U31:
		return 0, math.MaxInt32
	case m.U32, m.U16, m.U8:
		return 0, 1<<size - 1
	}
	return math.MinInt64, math.MaxInt64
}

func (c *compiler) newValue(f formula) *value {
	c.made++
	v := c.values.one()
	v.formula, v.serial = f, c.made
	v.least, v.most = f.bounds()
	return v
}

func (f formula) bounds() (least, most int64) {
	switch {
	case f.op == m.OpConst:
		return f.k, f.k
	case f.op == m.OpLoad || f.op == m.OpExtend || f.op == m.OpDiv || f.op == m.OpRem:
		return rangeOf(f.kind)
	case f.op == m.OpLowestOne || f.op == m.OpHighestOne:
		return 0, 63
	case f.op == m.OpAnd && f.y.least >= 0:
		return 0, f.y.most
	case f.op == m.OpShr && f.y.isConst():
		return f.x.least >> f.y.k, f.x.most >> f.y.k
	case f.op == m.OpShr:
		return min(f.x.least, 0), max(f.x.most, 0)
	case f.op == m.OpXor && f.x.fits(m.I32) && f.y.fits(m.I32), f.op == m.OpOr && f.x.fits(m.I32) && f.y.fits(m.I32):
		return rangeOf(m.I32)
	case f.op == m.OpAdd && f.x.fits(m.I32) && f.y.fits(m.I32):
		return f.x.least + f.y.least, f.x.most + f.y.most
	}
	return rangeOf(m.I64)
}

func (c *compiler) unknown() *value { return c.newValue(formula{op: m.OpSlot}) }

func (c *compiler) number(f formula) *value {
	chain := &c.numbered[f.hash()]
	for v := *chain; v != nil; v = v.nextInChain {
		if v.formula == f {
			return v
		}
	}
	v := c.newValue(f)
	v.nextInChain, *chain = *chain, v
	return v
}

func (f formula) hash() uint64 {
	const golden = 0x9E3779B97F4A7C15
	sum := uint64(f.k) + uint64(f.op)<<56
	if f.x != nil {
		sum += uint64(f.x.serial) << 16
	}
	if f.y != nil {
		sum += uint64(f.y.serial) << 36
	}
	return sum * golden >> (64 - hashBits)
}

func (c *compiler) constant(k int64) *value { return c.number(formula{op: m.OpConst, k: k}) }

// resolve is the value of an expression of the instruction in hand, at this point. It makes no code.
func (c *compiler) resolve(x *m.Expr) *value {
	switch x.Op {
	case m.OpConst:
		return c.constant(x.K)
	case m.OpOperand:
		return c.constant(c.in.Operands[x.K])
	case m.OpSlot:
		return c.slot(c.in.Operands[x.K])
	case m.OpLocal:
		return c.slot(c.local(x.K))
	case m.OpTicks:
		return c.newValue(formula{op: x.Op})
	case m.OpVar:
		return c.variables[x]
	case m.OpBase, m.OpFrame:
		return c.number(formula{op: x.Op})
	case m.OpHere:
		return c.constant(c.place(c.at))
	case m.OpLoad:
		return c.load(c.resolve(x.X), x.Kind, x.Region)
	case m.OpBits:
		return c.resolve(x.X)
	case m.OpExtend:
		return c.extend(c.resolve(x.X), x.Kind)
	case m.OpDiv, m.OpRem:
		return c.divide(x.Op, x.Kind, c.resolve(x.X), c.resolve(x.Y))
	case m.OpOrder:
		return c.number(formula{op: x.Op, x: c.resolve(x.X), y: c.resolve(x.Y), k: c.resolve(x.Z).k})
	}
	v := c.resolve(x.X)
	switch {
	case x.Op == m.OpToFloat && x.Kind == m.F64 && v.isConst():
		return c.constant(int64(math.Float64bits(float64(v.k))))
	case x.Y == nil:
		return c.number(formula{op: x.Op, kind: x.Kind, x: v})
	case x.Kind.IsFloat():
		return c.applyFloat(x.Op, x.Kind, v, c.resolve(x.Y))
	}
	return c.apply(x.Op, v, c.resolve(x.Y))
}

// applyFloat multiplies instead of dividing by a power of two, which comes to exactly the same.
func (c *compiler) applyFloat(op m.Op, kind m.Kind, x, y *value) *value {
	if by := math.Float64frombits(uint64(y.k)); op == m.OpFloatDiv && kind == m.F64 && y.isConst() && y.k<<12 == 0 && by >= 2 && by < 0x1p100 {
		op, y = m.OpFloatMul, c.constant(int64(math.Float64bits(1/by)))
	}
	return c.number(formula{op: op, kind: kind, x: x, y: y})
}

// load is what lies at an address. A fixed one is in a table that the VM keeps alive, but comes as a number.
//
//go:nocheckptr
func (c *compiler) load(at *value, kind m.Kind, region m.Region) *value {
	if region == m.Fixed && at.isConst() {
		if table, found := c.Tables[uintptr(at.k)]; found {
			return c.constant(int64(uintptr(table)))
		}
		var word uint64 // every supported host is little-endian
		copy(unsafe.Slice((*byte)(unsafe.Pointer(&word)), 8), unsafe.Slice((*byte)(unsafe.Add(nil, at.k)), kind.Size()))
		return c.extend(c.constant(int64(word)), kind)
	}
	known := c.recall(at, kind)
	if region != m.Shared && known != nil && (known.op == m.OpLoad && known.x == at || c.located(known)) {
		return known
	}
	v := c.newValue(formula{op: m.OpLoad, kind: kind, x: at})
	c.note(content{at, kind, region, v})
	return v
}

// apply is an operation on two words, as simple as it can be made.
func (c *compiler) apply(op m.Op, x, y *value) *value {
	commutes := op == m.OpAdd || op == m.OpMul || op == m.OpAnd || op == m.OpOr || op == m.OpXor
	if x.isConst() && commutes {
		x, y = y, x
	}
	shifts := op == m.OpShl || op == m.OpShr || op == m.OpUshr
	if !y.isConst() {
		return c.number(formula{op: op, x: x, y: y})
	}
	switch k := y.k; {
	case shifts && k != k&63:
		return c.apply(op, x, c.constant(k&63))
	case x.isConst():
		return c.constant(fold(op, x.k, k))
	case op == m.OpSub:
		return c.apply(m.OpAdd, x, c.constant(-k))
	case op == m.OpMul && k > 0 && k&(k-1) == 0:
		return c.apply(m.OpShl, x, c.constant(int64(bits.TrailingZeros64(uint64(k)))))
	case k == 0 && (op == m.OpMul || op == m.OpAnd || op == m.OpMulHigh):
		return y
	case k == 0:
		return x
	case op == m.OpAdd && x.op == m.OpAdd && x.y.isConst() && !c.located(x):
		return c.apply(op, x.x, c.constant(x.y.k+k))
	case op == m.OpUshr && x.least >= 0:
		return c.apply(m.OpShr, x, y)
	case op == m.OpShr && x.least>>k == x.most>>k:
		return c.constant(x.least >> k)
	}
	return c.number(formula{op: op, x: x, y: y})
}

func fold(op m.Op, x, y int64) int64 {
	switch op {
	case m.OpAdd:
		return x + y
	case m.OpSub:
		return x - y
	case m.OpMul:
		return x * y
	case m.OpMulHigh:
		high, _ := bits.Mul64(uint64(x), uint64(y))
		return int64(high) - x>>63&y - y>>63&x
	case m.OpAnd:
		return x & y
	case m.OpOr:
		return x | y
	case m.OpXor:
		return x ^ y
	case m.OpShl:
		return x << y
	case m.OpShr:
		return x >> y
	}
	return int64(uint64(x) >> y)
}

func (c *compiler) extend(x *value, kind m.Kind) *value {
	if x.fits(kind) || kind == m.I32 && x.op == m.OpAdd && (x.y.is(1) || x.y.isConst() && x.y.k < 0 && x.y.fits(kind)) && c.isIndex(x.x) {
		return x
	}
	if x.isConst() {
		least, most := rangeOf(kind)
		return c.constant((x.k-least)&(most-least) + least)
	}
	return c.number(formula{op: m.OpExtend, kind: kind, x: c.lowHalf(x)})
}

// lowHalf is a value with the same low 32 bits, that needs no more work to make.
func (c *compiler) lowHalf(v *value) *value {
	if c.located(v) {
		return v
	}
	switch v.op {
	case m.OpExtend:
		if v.kind.Size() == 4 {
			return v.x
		}
	case m.OpAdd, m.OpSub, m.OpMul, m.OpAnd, m.OpOr, m.OpXor:
		return c.apply(v.op, c.lowHalf(v.x), c.lowHalf(v.y))
	case m.OpShl:
		return c.apply(v.op, c.lowHalf(v.x), v.y)
	}
	return v
}

// divide multiplies by the reciprocal of a constant divisor, as in Granlund and
// Montgomery, "Division by Invariant Integers using Multiplication" (1994).
func (c *compiler) divide(op m.Op, kind m.Kind, x, y *value) *value {
	size := max(y.k, -y.k)
	if !y.isConst() || size < 2 {
		return c.number(formula{op: op, kind: kind, x: x, y: y})
	}
	by := func(op m.Op, v *value, k int64) *value { return c.apply(op, v, c.constant(k)) }
	x = c.extend(x, kind)
	power, sign := int64(bits.Len64(uint64(size-1))), by(m.OpShr, x, 63)
	if x.least >= 0 || c.isIndex(x) {
		sign = c.constant(0)
	}
	var quotient *value
	switch {
	case size&(size-1) == 0:
		quotient = by(m.OpShr, c.apply(m.OpAdd, x, by(m.OpUshr, sign, 64-power)), power)
	case kind == m.I32:
		quotient = c.apply(m.OpSub, by(m.OpShr, by(m.OpMul, x, 1<<(31+power)/size+1), 31+power), sign)
	default:
		reciprocal, _ := bits.Div64(1<<(power-1), 0, uint64(size))
		quotient = c.apply(m.OpSub, by(m.OpShr, c.apply(m.OpAdd, by(m.OpMulHigh, x, int64(reciprocal+1)), x), power-1), sign)
	}
	switch {
	case op == m.OpRem:
		return c.apply(m.OpSub, x, by(m.OpMul, quotient, size))
	case y.k < 0:
		return by(m.OpMul, quotient, -1)
	}
	return quotient
}
