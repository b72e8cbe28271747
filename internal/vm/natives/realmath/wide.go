// Package realmath computes the functions for which HotSpot has code of its own to the nearest double.
//
// Go's own are often a bit or two off, and differ between processors. HotSpot's
// are nearly always the nearest double, so these work in about 100 bits and round once.
package realmath

import "math"

// wide is the unevaluated sum of two doubles.
type wide struct{ hi, lo float64 }

func exactSum(a, b float64) wide {
	sum := a + b
	fromB := sum - a
	return wide{sum, (a - (sum - fromB)) + (b - fromB)}
}

func exactProduct(a, b float64) wide {
	product := float64(a * b)
	return wide{product, math.FMA(a, b, -product)}
}

func tidy(hi, lo float64) wide {
	sum := hi + lo
	return wide{sum, lo - (sum - hi)}
}

func of(x float64) wide { return wide{hi: x} }

func (a wide) neg() wide { return wide{-a.hi, -a.lo} }

func (a wide) add(b wide) wide {
	sum := exactSum(a.hi, b.hi)
	return tidy(sum.hi, sum.lo+a.lo+b.lo)
}

func (a wide) sub(b wide) wide { return a.add(b.neg()) }

func (a wide) mul(b wide) wide {
	product := exactProduct(a.hi, b.hi)
	return tidy(product.hi, math.FMA(a.hi, b.lo, math.FMA(a.lo, b.hi, product.lo)))
}

func (a wide) div(b wide) wide {
	quotient := a.hi / b.hi
	return tidy(quotient, a.sub(b.mul(of(quotient))).hi/b.hi)
}

func (a wide) scaled(power int) wide { return wide{math.Ldexp(a.hi, power), math.Ldexp(a.lo, power)} }

// reciprocals holds 1/n!, and is never written.
var reciprocals = [...]wide{
	{1.0, 0.0},
	{1.0, 0.0},
	{0.5, 0.0},
	{0.16666666666666666, 9.25185853854297e-18},
	{0.041666666666666664, 2.3129646346357427e-18},
	{0.008333333333333333, 1.1564823173178714e-19},
	{0.001388888888888889, -5.300543954373577e-20},
	{0.0001984126984126984, 1.7209558293420705e-22},
	{hi: 2.48015873015873e-05},
	{hi: 2.7557319223985893e-06},
	{hi: 2.755731922398589e-07},
	{hi: 2.505210838544172e-08},
	{hi: 2.08767569878681e-09},
	{hi: 1.6059043836821613e-10},
	{hi: 1.1470745597729725e-11},
	{hi: 7.647163731819816e-13},
	{hi: 4.779477332387385e-14},
	{hi: 2.8114572543455206e-15},
	{hi: 1.5619206968586225e-16},
	{hi: 8.22063524662433e-18},
}

// series is 1/first! + x/(first+step)! + x²/(first+2·step)! + ..., for a small x. Only
// the terms up to 1/7! are large enough to need more than a double.
func series(x wide, first, step int) wide {
	n := len(reciprocals) - 1
	n -= (n - first) % step
	var sum wide
	for ; n > 7; n -= step {
		sum.hi = math.FMA(sum.hi, x.hi, reciprocals[n].hi)
	}
	for ; n >= first; n -= step {
		product := exactProduct(sum.hi, x.hi)
		rest := math.FMA(sum.hi, x.lo, math.FMA(sum.lo, x.hi, product.lo+reciprocals[n].lo))
		sum = tidy(reciprocals[n].hi, product.hi)
		sum.lo += rest
	}
	return sum
}
