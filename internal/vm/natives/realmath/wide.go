// Package realmath computes the elementary functions to the nearest double.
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

func (a wide) sqrt() wide {
	if a.hi == 0 {
		return a
	}
	root := math.Sqrt(a.hi)
	return tidy(root, a.sub(exactProduct(root, root)).hi/(2*root))
}

func (a wide) scaled(power int) wide { return wide{math.Ldexp(a.hi, power), math.Ldexp(a.lo, power)} }

// series is 1 + x/d(1) + x²/(d(1)d(2)) + ..., to so many terms. Only the first
// few are large enough to need more than a double.
func series(x wide, terms, wideTerms int, d func(k float64) float64) wide {
	tail := 1.0
	for k := terms; k > wideTerms; k-- {
		tail = math.FMA(tail, x.hi/d(float64(k)), 1)
	}
	sum := of(tail)
	for k := wideTerms; k > 0; k-- {
		sum = sum.mul(x.div(of(d(float64(k))))).add(of(1))
	}
	return sum
}
