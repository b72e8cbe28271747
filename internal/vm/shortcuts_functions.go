package vm

import (
	"math"
	"unsafe"

	m "heaptest/internal/vm/meaning"
	"heaptest/internal/vm/natives/realmath"
)

// These are the quick methods of package realmath as machine code can have them, without a fused multiply. Factors are
// split so that their leading product is exact. Each routine leaves unless it is sure of the nearest double.
const (
	routineDoubt = 0x1p-65 // about twice the sum of a routine's roundings, before any scaling

	// The first 32 bits, whose product with a number of steps is exact.
	ln2Head, halfPiHead = 0x1.62e42feep-1, 0x1.921fb544p0
)

// term is a double in a routine.
type term struct{ *m.Expr }

func double(x float64) term { return term{m.Const(int64(math.Float64bits(x))).Bits(m.F64)} }

func (a term) add(b term) term { return term{a.Float(m.OpFloatAdd, b.Expr)} }
func (a term) sub(b term) term { return term{a.Float(m.OpFloatSub, b.Expr)} }
func (a term) mul(b term) term { return term{a.Float(m.OpFloatMul, b.Expr)} }

// nearestMultiple rounds to a multiple of a power of two.
func (a term) nearestMultiple(unit float64) term {
	return a.add(double(0x1.8p52 * unit)).sub(double(0x1.8p52 * unit))
}

// polynomial takes the coefficients from the constant up.
func (a term) polynomial(coefficients ...float64) term {
	if len(coefficients) == 1 {
		return double(coefficients[0])
	}
	return a.polynomial(coefficients[1:]...).mul(a).add(double(coefficients[0]))
}

// analytic is the shortcut of a function of a double.
type analytic struct{ *m.Routine }

func function(write func(analytic, term) term) func(*shortcut) {
	return func(s *shortcut) {
		s.give(write(analytic{s.Routine}, term{m.Local(0, m.F64)}).Expr, m.Const(CallSteps))
	}
}

func (r analytic) let(x term) term { return term{r.Var(x.Expr)} }

// tableRow gives the doubles of an element of a table.
func tableRow[T any](r analytic, table []T, index *m.Expr) func(column int64) term {
	start := m.Const(int64(addressOf(table)))
	address := r.Var(start.Add(index.Mul(m.Const(int64(unsafe.Sizeof(table[0]))))))
	return func(column int64) term { return term{address.Add(m.Const(8*column)).Load(m.F64, m.Steady)} }
}

// reduce takes whole steps off x, and leaves head + tail. The low bits of the first result are their number.
func (r analytic) reduce(x term, limit, stepHead, stepTail float64) (steps *m.Expr, head, tail term) {
	r.Require(x.Lt(double(limit).Expr), double(-limit).Lt(x.Expr))
	shifted := r.let(x.mul(double(1 / (stepHead + stepTail))).add(double(0x1.8p52)))
	count := r.let(shifted.sub(double(0x1.8p52)))
	return shifted.Bits(m.I64), r.let(x.sub(count.mul(double(stepHead)))), r.let(count.mul(double(-stepTail)))
}

// tidy is a rounded sum, and what the rounding lost.
func (r analytic) tidy(large, small term) (hi, lo term) {
	hi = r.let(large.add(small))
	return hi, r.let(small.sub(hi.sub(large)))
}

// line is base + slope × (head + tail), where both come from a table.
func (r analytic) line(base, slope func(int64) term, head, tail term) (hi, lo term) {
	steep, near := r.let(slope(0).nearestMultiple(0x1p-25)), r.let(head.nearestMultiple(0x1p-32))
	hi, lo = r.tidy(base(0), r.let(steep.mul(near)))
	rest := slope(0).sub(steep).add(slope(1)).mul(near).add(head.sub(near).add(tail).mul(slope(0)))
	return hi, r.let(lo.add(base(1)).add(rest))
}

func (r analytic) nearest(hi, lo term) term {
	lo = r.let(lo)
	high := r.let(lo.add(double(routineDoubt)).add(hi))
	r.Do(m.LeaveIf(lo.sub(double(routineDoubt)).add(hi).Lt(high.Expr)))
	return high
}

func (r analytic) exp(x term) term {
	steps, head, tail := r.reduce(x, 700, ln2Head/realmath.ExpSteps, (math.Ln2-ln2Head)/realmath.ExpSteps)
	power := tableRow(r, realmath.Tabled().Powers[:], steps.And(m.Const(realmath.ExpSteps-1)))
	hi, lo := r.line(power, power, head, tail)
	rest := r.let(head.add(tail))
	square := r.let(rest.mul(rest))
	curve := rest.polynomial(1.0/24, 1.0/120, 1.0/720).mul(square).add(rest.polynomial(0.5, 1.0/6))
	scale := steps.And(m.Const(-realmath.ExpSteps)).Mul(m.Const(1 << 52 / realmath.ExpSteps)).Add(m.Const(1023 << 52))
	return r.nearest(hi, curve.mul(square.mul(power(0))).add(lo)).mul(term{scale.Bits(m.F64)})
}

func (r analytic) sin(x term) term { return r.sine(x, 0) }
func (r analytic) cos(x term) term { return r.sine(x, 1) }

func (r analytic) sine(x term, quarters int64) term {
	steps, head, tail := r.reduce(x, 0x1p14, halfPiHead/realmath.SineSteps, (math.Pi/2-halfPiHead)/realmath.SineSteps)
	turned := func(quarters int64) func(int64) term {
		return tableRow(r, realmath.Tabled().Sines[:], steps.Add(m.Const(quarters*realmath.SineSteps)).And(m.Const(4*realmath.SineSteps-1)))
	}
	sin, cos := turned(quarters), turned(quarters+1)
	hi, lo := r.line(sin, cos, head, tail)
	rest := r.let(head.add(tail))
	square := r.let(rest.mul(rest))
	odd := r.let(square.polynomial(-1.0/6, 1.0/120, -1.0/5040).mul(square.mul(rest).mul(cos(0))).add(lo))
	return r.nearest(hi, square.polynomial(-0.5, 1.0/24, -1.0/720).mul(square.mul(sin(0))).add(odd))
}

func (r analytic) log(x term) term {
	bits := x.Bits(m.I64)
	r.Require(bits.Sub(m.Const(1 << 52)).Below(m.Const(0x7fe << 52)))
	power := r.Var(bits.Sub(double(math.Sqrt2 / 2).Bits(m.I64)).Shr(m.Const(52)))
	fraction := r.let(term{bits.Sub(power.Shl(m.Const(52))).Bits(m.F64)})
	near := tableRow(r, realmath.Tabled().Logs[:], fraction.polynomial(0.5, realmath.LogSteps).Truncate())
	inverse, leading := r.let(near(0).nearestMultiple(0x1p-25)), r.let(fraction.nearestMultiple(0x1p-25))
	head := r.let(leading.mul(inverse).sub(double(1)))
	tail := r.let(fraction.sub(leading).mul(inverse).add(near(0).sub(inverse).mul(fraction)))
	twos := r.let(term{power.To(m.F64)})
	base, baseLo := r.tidy(r.let(twos.mul(double(ln2Head))), near(1))
	hi, lo := r.tidy(base, head)
	lo = r.let(twos.mul(double(math.Ln2 - ln2Head)).add(near(2)).add(baseLo).add(lo).add(tail))
	rest := r.let(head.add(tail))
	square := r.let(rest.mul(rest))
	curve := rest.polynomial(-0.25, 0.2, -1.0/6, 1.0/7).mul(square).add(rest.polynomial(-0.5, 1.0/3))
	return r.nearest(hi, curve.mul(square).add(lo))
}
