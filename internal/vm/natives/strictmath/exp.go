package strictmath

import "math"

const (
	// ln 2 in two parts, of which the first can be multiplied exactly by any exponent.
	ln2Head, ln2Tail = 0x1.62e42feep-1, 0x1.a39ef35793c76p-33
	overflows        = 0x1.62e42fefa39efp9
	// halfLn2 is the high word past which an exponential's argument is reduced.
	halfLn2 = 0x3fd62e42
)

// reduceByLn2 gives x as hi - lo + doublings·ln 2.
func reduceByLn2(x float64) (hi, lo float64, doublings int) {
	if high(x) <= halfLn2 {
		return x, 0, 0
	}
	k := math.Copysign(1, x)
	if high(x) >= 0x3ff0a2b2 {
		k = math.Trunc(times(math.Log2E, x) + times(k, 0.5))
	}
	return x - times(k, ln2Head), times(k, ln2Tail), int(k)
}

// expRatio is c in e^r = 1 + r + r·c/(2-c).
func expRatio(r float64) float64 {
	square := r * r
	return r - times(square, polynomial(square, 0x1.555555555553ep-3, -0x1.6c16c16bebd93p-9, 0x1.1566aaf25de2cp-14, -0x1.bbd41c5d26bf1p-20, 0x1.6376972bea4d0p-25))
}

// Exp is e to the x.
func Exp(x float64) float64 {
	switch {
	case !(x <= overflows):
		return x * math.Inf(1)
	case x < -0x1.74910d52d3051p9:
		return 0
	case math.Abs(x) < 0x1p-28:
		return 1 + x
	}
	hi, lo, doublings := reduceByLn2(x)
	c := expRatio(hi - lo)
	return math.Ldexp(1-(lo-(hi-lo)*c/(2-c)-hi), doublings)
}

// Expm1 is e to the x, less 1. Where the 1 is taken off depends on how much would cancel.
func Expm1(x float64) float64 {
	switch {
	case !(x <= overflows):
		return x * math.Inf(1)
	case x < 0 && high(x) >= 0x4043687a:
		return -1
	case math.Abs(x) < 0x1p-54:
		return x
	}
	hi, lo, doublings := reduceByLn2(x)
	r := hi - lo
	lost, halfSquare := hi-r-lo, times(r, r/2)
	p := polynomial(halfSquare, 1, -0x1.11111111110f4p-5, 0x1.a01a019fe5585p-10, -0x1.4ce199eaadbb7p-14, 0x1.0cfca86e65239p-18, -0x1.afdb76e09c32dp-23)
	t := 3 - times(p, r/2)
	e := times(halfSquare, (p-t)/(6-times(r, t)))
	if doublings == 0 {
		return r - (times(r, e) - halfSquare)
	}
	e = times(r, e-lost) - lost - halfSquare
	switch one := math.Ldexp(1, -doublings); {
	case doublings == -1:
		return times(0.5, r-e) - 0.5
	case doublings == 1 && r < -0.25:
		return -2 * (e - (r + 0.5))
	case doublings == 1:
		return 1 + times(2, r-e)
	case doublings < 0 || doublings > 56:
		return math.Ldexp(1-(e-r), doublings) - 1
	case doublings < 20:
		return math.Ldexp(1-one-(e-r), doublings)
	default:
		return math.Ldexp(r-(e+one)+1, doublings)
	}
}

// halfExp is both sinh and cosh from 22 on, with care near overflow.
func halfExp(size float64) float64 {
	if high(size) < 0x40862e42 {
		return Exp(size) / 2
	}
	root := Exp(size / 2)
	return root / 2 * root
}

// Sinh is the hyperbolic sine.
func Sinh(x float64) float64 {
	size := math.Abs(x)
	switch grown := Expm1(size); {
	case size < 0x1p-28:
		return x
	case size < 1:
		return odd((grown+grown-grown*grown/(grown+1))/2, x)
	case size < 22:
		return odd((grown+grown/(grown+1))/2, x)
	}
	return odd(halfExp(size), x)
}

// Cosh is the hyperbolic cosine.
func Cosh(x float64) float64 {
	switch size := math.Abs(x); {
	case high(size) <= halfLn2:
		grown := Expm1(size)
		return 1 + grown*grown/times(2, 1+grown)
	case size < 22:
		return times(0.5, Exp(size)) + 0.5/Exp(size)
	default:
		return halfExp(size)
	}
}

// Tanh is the hyperbolic tangent.
func Tanh(x float64) float64 {
	switch size := math.Abs(x); {
	case size >= 22:
		return odd(1, x)
	case size >= 1:
		return odd(1-2/(Expm1(2*size)+2), x)
	case size >= 0x1p-55:
		shrunk := Expm1(-2 * size)
		return odd(-shrunk/(shrunk+2), x)
	}
	return x
}
