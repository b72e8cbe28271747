package realmath

import (
	"math"
	"unsafe"

	m "heaptest/internal/vm/meaning"
)

// These are the quick methods as machine code can have them, without a fused multiply. Factors are
// split so that their leading product is exact. Each routine leaves unless it is sure of the nearest double.
const (
	routineDoubt = 0x1p-65 // about twice the sum of a routine's roundings, before any scaling

	// The first 32 bits, whose product with a number of steps is exact.
	ln2Head, halfPiHead = 0x1.62e42feep-1, 0x1.921fb544p0
)

// term is a double in a routine.
type term struct{ *m.Expr }

func number(x float64) term { return term{m.Const(int64(math.Float64bits(x))).Bits(m.F64)} }

func (a term) add(b term) term { return term{a.Float(m.OpFloatAdd, b.Expr)} }
func (a term) sub(b term) term { return term{a.Float(m.OpFloatSub, b.Expr)} }
func (a term) mul(b term) term { return term{a.Float(m.OpFloatMul, b.Expr)} }

// nearestMultiple rounds to a multiple of a power of two.
func (a term) nearestMultiple(unit float64) term {
	return a.add(number(0x1.8p52 * unit)).sub(number(0x1.8p52 * unit))
}

// polynomial takes the coefficients from the constant up.
func (a term) polynomial(coefficients ...float64) term {
	if len(coefficients) == 1 {
		return number(coefficients[0])
	}
	return a.polynomial(coefficients[1:]...).mul(a).add(number(coefficients[0]))
}

type routine struct{ *m.Routine }

func (r routine) let(x term) term { return term{r.Var(x.Expr)} }

// row gives the doubles of an element of a table.
func row[T any](r routine, table []T, index *m.Expr) func(column int64) term {
	start := m.Const(int64(uintptr(unsafe.Pointer(&table[0]))))
	address := r.Var(start.Add(index.Mul(m.Const(int64(unsafe.Sizeof(table[0]))))))
	return func(column int64) term { return term{address.Add(m.Const(8*column)).Load(m.F64, m.Steady)} }
}

// reduce takes whole steps off x, and leaves head + tail. The low bits of the first result are their number.
func (r routine) reduce(x term, limit, stepHead, stepTail float64) (steps *m.Expr, head, tail term) {
	r.Require(x.Lt(number(limit).Expr), number(-limit).Lt(x.Expr))
	shifted := r.let(x.mul(number(1 / (stepHead + stepTail))).add(number(0x1.8p52)))
	count := r.let(shifted.sub(number(0x1.8p52)))
	return shifted.Bits(m.I64), r.let(x.sub(count.mul(number(stepHead)))), r.let(count.mul(number(-stepTail)))
}

// tidy is the function of that name.
func (r routine) tidy(large, small term) (hi, lo term) {
	hi = r.let(large.add(small))
	return hi, r.let(small.sub(hi.sub(large)))
}

// line is base + slope × (head + tail), where both come from a table.
func (r routine) line(base, slope func(int64) term, head, tail term) (hi, lo term) {
	steep, near := r.let(slope(0).nearestMultiple(0x1p-25)), r.let(head.nearestMultiple(0x1p-32))
	hi, lo = r.tidy(base(0), r.let(steep.mul(near)))
	rest := slope(0).sub(steep).add(slope(1)).mul(near).add(head.sub(near).add(tail).mul(slope(0)))
	return hi, r.let(lo.add(base(1)).add(rest))
}

func (r routine) nearest(hi, lo term) term {
	lo = r.let(lo)
	high := r.let(lo.add(number(routineDoubt)).add(hi))
	r.Do(m.LeaveIf(lo.sub(number(routineDoubt)).add(hi).Lt(high.Expr)))
	return high
}

// WriteExp adds the steps of Exp to a routine, and gives the result.
func WriteExp(to *m.Routine, x *m.Expr) *m.Expr {
	r := routine{to}
	steps, head, tail := r.reduce(term{x}, 700, ln2Head/expSteps, (math.Ln2-ln2Head)/expSteps)
	power := row(r, tabled().powers[:], steps.And(m.Const(expSteps-1)))
	hi, lo := r.line(power, power, head, tail)
	rest := r.let(head.add(tail))
	square := r.let(rest.mul(rest))
	curve := rest.polynomial(1.0/24, 1.0/120, 1.0/720).mul(square).add(rest.polynomial(0.5, 1.0/6))
	scale := steps.And(m.Const(-expSteps)).Mul(m.Const(1 << 52 / expSteps)).Add(m.Const(1023 << 52))
	return r.nearest(hi, curve.mul(square.mul(power(0))).add(lo)).mul(term{scale.Bits(m.F64)}).Expr
}

// WriteSin is WriteExp for Sin.
func WriteSin(to *m.Routine, x *m.Expr) *m.Expr { return routine{to}.sine(term{x}, 0) }

// WriteCos is WriteExp for Cos.
func WriteCos(to *m.Routine, x *m.Expr) *m.Expr { return routine{to}.sine(term{x}, 1) }

func (r routine) sine(x term, quarters int64) *m.Expr {
	steps, head, tail := r.reduce(x, 0x1p14, halfPiHead/sineSteps, (math.Pi/2-halfPiHead)/sineSteps)
	turned := func(quarters int64) func(int64) term {
		return row(r, tabled().sines[:], steps.Add(m.Const(quarters*sineSteps)).And(m.Const(4*sineSteps-1)))
	}
	sin, cos := turned(quarters), turned(quarters+1)
	hi, lo := r.line(sin, cos, head, tail)
	rest := r.let(head.add(tail))
	square := r.let(rest.mul(rest))
	odd := r.let(square.polynomial(-1.0/6, 1.0/120, -1.0/5040).mul(square.mul(rest).mul(cos(0))).add(lo))
	return r.nearest(hi, square.polynomial(-0.5, 1.0/24, -1.0/720).mul(square.mul(sin(0))).add(odd)).Expr
}

// WriteLog is WriteExp for Log.
func WriteLog(to *m.Routine, x *m.Expr) *m.Expr {
	r, bits := routine{to}, x.Bits(m.I64)
	r.Require(bits.Sub(m.Const(1 << 52)).Below(m.Const(0x7fe << 52)))
	power := r.Var(bits.Sub(number(math.Sqrt2 / 2).Bits(m.I64)).Shr(m.Const(52)))
	fraction := r.let(term{bits.Sub(power.Shl(m.Const(52))).Bits(m.F64)})
	near := row(r, tabled().logs[:], fraction.polynomial(0.5, logSteps).Truncate())
	inverse, leading := r.let(near(0).nearestMultiple(0x1p-25)), r.let(fraction.nearestMultiple(0x1p-25))
	head := r.let(leading.mul(inverse).sub(number(1)))
	tail := r.let(fraction.sub(leading).mul(inverse).add(near(0).sub(inverse).mul(fraction)))
	twos := r.let(term{power.To(m.F64)})
	base, baseLo := r.tidy(r.let(twos.mul(number(ln2Head))), near(1))
	hi, lo := r.tidy(base, head)
	lo = r.let(twos.mul(number(math.Ln2 - ln2Head)).add(near(2)).add(baseLo).add(lo).add(tail))
	rest := r.let(head.add(tail))
	square := r.let(rest.mul(rest))
	curve := rest.polynomial(-0.25, 0.2, -1.0/6, 1.0/7).mul(square).add(rest.polynomial(-0.5, 1.0/3))
	return r.nearest(hi, curve.mul(square).add(lo)).Expr
}
