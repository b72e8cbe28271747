package strictmath

import (
	"math"
	"math/big"
	"sync"
)

// halfPiTail is what the nearest double lacks of π/2.
const halfPi, halfPiTail = 0x1.921fb54442d18p0, 0x1.1a62633145c07p-54

// angle is within about π/4 of zero, in two parts, after so many quarter turns were taken off.
type angle struct {
	hi, lo   float64
	quarters int64
}

// reduce takes π/2 off a magnitude in pieces of 33 bits, for as long as too much cancels.
func reduce(x float64) angle {
	switch {
	case high(x) <= high(halfPi/2):
		return angle{hi: x}
	case high(x) > high(halfPi*(1<<20)):
		return reduceByDigits(x)
	}
	n := math.Trunc(times(x, 2/math.Pi) + 0.5)
	if high(x) < 0x4002d97c { // 3π/4
		n = 1
	}
	rest, tail := x-times(n, 0x1.921fb544p0), times(n, 0x1.0b4611a626331p-34)
	refine := func(piece, following float64) {
		before := rest
		rest -= times(n, piece)
		tail = times(n, following) - (before - rest - times(n, piece))
	}
	cancelled := func() int64 { return high(x)>>20 - high(rest-tail)>>20 }
	switch near := n >= 32 || high(x) == high(n*halfPi); {
	case near && n == 1:
		rest, tail = rest-0x1.0b4611a6p-34, 0x1.3198a2e037073p-69
	case near && cancelled() > 16:
		refine(0x1.0b4611a6p-34, 0x1.3198a2e037073p-69)
		if cancelled() > 49 {
			refine(0x1.3198a2ep-69, 0x1.b839a252049c1p-104)
		}
	}
	return angle{rest - tail, rest - (rest - tail) - tail, int64(n)}
}

// The largest angles are reduced in digits of 24 bits, and need this many of 2/π.
const digitBits, digitCount = 24, 66

// twoOverPi has digitCount digits after the point. Machin: π/4 = 4 atan(1/5) - atan(1/239).
var twoOverPi = sync.OnceValue(func() *big.Int {
	const places = digitBits * (digitCount + 2)
	half := new(big.Int)
	for _, term := range [][2]int64{{8, 5}, {-2, 239}} {
		power := new(big.Int).Lsh(big.NewInt(term[0]), places)
		power.Quo(power, big.NewInt(term[1]))
		for k := int64(1); power.Sign() != 0; k += 2 {
			half.Add(half, new(big.Int).Quo(power, big.NewInt(k)))
			power.Quo(power, big.NewInt(-term[1]*term[1]))
		}
	}
	return half.Quo(new(big.Int).Lsh(big.NewInt(1), places+digitBits*digitCount), half)
})

// digit counts from the least significant.
func digit(n *big.Int, at int) (value int64) {
	for bit := digitBits - 1; bit >= 0; bit-- {
		value = 2*value + int64(n.Bit(digitBits*at+bit))
	}
	return value
}

// quarterTurns multiplies by 2/π, in so many columns after the first that matters.
// It gives the nearest whole number, and the rest times 2^point.
func quarterTurns(x float64, columns int) (whole int64, rest *big.Int, point int) {
	fraction, exponent := math.Frexp(x)
	digits, _ := big.NewFloat(math.Ldexp(fraction, 3*digitBits)).Int(nil)
	first := max((exponent-digitBits-3)/digitBits, 0)
	rest, point = new(big.Int), digitBits*(first+columns+2)-exponent
	for column := first; column <= first+columns; column++ {
		var sum int64
		for j := range 3 {
			sum += digit(digits, 2-j) * digit(twoOverPi(), digitCount-1-column+j)
		}
		rest.Add(rest.Lsh(rest, digitBits), big.NewInt(sum))
	}
	turns := new(big.Int).Rsh(rest, uint(point))
	turns.Add(turns, big.NewInt(int64(rest.Bit(point-1))))
	return int64(turns.Bit(0) + 2*turns.Bit(1)), rest.Sub(rest, turns.Lsh(turns, uint(point))), point
}

// reduceByDigits takes more columns until the rest has five digits, and multiplies that by π/2.
func reduceByDigits(x float64) (a angle) {
	const least = 4
	whole, rest, point := quarterTurns(x, least)
	for columns := least; rest.BitLen() <= digitBits*least; {
		columns += least + 1 - (rest.BitLen()+digitBits-1)/digitBits
		whole, rest, point = quarterTurns(x, columns)
	}
	sign, top := float64(rest.Sign()), (rest.BitLen()-1)/digitBits
	rest.Abs(rest)
	sums := make([]float64, top+1)
	for column := top; column >= 0; column-- {
		for k, part := range []float64{0x1.921fb4p0, 0x1.4442dp-24, 0x1.846988p-48, 0x1.8cc516p-72, 0x1.01b838p-96}[:min(column, least)+1] {
			at := top - column + k
			sums[column] += times(part, math.Ldexp(float64(digit(rest, at)), digitBits*at-point))
		}
		a.hi += sums[column]
	}
	a.lo = sums[0] - a.hi
	for _, sum := range sums[1:] {
		a.lo += sum
	}
	return angle{times(sign, a.hi), times(sign, a.lo), whole}
}

func (a angle) sin() float64 {
	if math.Abs(a.hi) < 0x1p-27 {
		return a.hi
	}
	const first = -0x1.5555555555549p-3
	z := a.hi * a.hi
	cube := z * a.hi
	r := polynomial(z, 0x1.111111110f8a6p-7, -0x1.a01a019c161d5p-13, 0x1.71de357b1fe7dp-19, -0x1.ae5e68a2b9cebp-26, 0x1.5d93a5acfd57cp-33)
	if a.quarters == 0 && a.lo == 0 {
		return a.hi + times(cube, first+times(z, r))
	}
	return a.hi - (times(z, times(0.5, a.lo)-times(cube, r)) - a.lo - times(cube, first))
}

func (a angle) cos() float64 {
	if math.Abs(a.hi) < 0x1p-27 {
		return 1
	}
	z := a.hi * a.hi
	r := z * polynomial(z, 0x1.555555555554cp-5, -0x1.6c16c16c15177p-10, 0x1.a01a019cb159p-16, -0x1.27e4f809c52adp-22, 0x1.1ee9ebdb4b1c4p-29, -0x1.8fae9be8838d4p-37)
	exact := 0.0 // a part of z/2 that can be taken from 1 with no error
	switch {
	case high(a.hi) > high(0.78125):
		exact = 0.28125
	case high(a.hi) >= high(0.3):
		exact = times(head(math.Abs(a.hi)), 0.25)
	}
	return 1 - exact - (times(0.5, z) - exact - (times(z, r) - times(a.hi, a.lo)))
}

// sine is that of the whole angle, and so many quarter turns more.
func (a angle) sine(more int64) float64 {
	sign := float64(1 - (a.quarters+more)&2)
	if (a.quarters+more)&1 == 0 {
		return sign * a.sin()
	}
	return sign * a.cos()
}

func (a angle) tan() float64 {
	x, y, sign := a.hi, a.lo, float64(1-2*(a.quarters&1))
	if math.Abs(x) < 0x1p-28 {
		if sign > 0 {
			return x
		}
		return negativeReciprocal(x, y)
	}
	// Near π/4, the series is that of the angle's distance from it.
	steep := high(x) >= 0x3fe59428
	if steep {
		x, y = halfPi/2-math.Abs(x)+(halfPiTail/2-times(y, math.Copysign(1, x))), 0
	}
	z := x * x
	r := polynomial(z*z, 0x1.111111110fe7ap-3, 0x1.664f48406d637p-6, 0x1.d6d22c9560328p-9, 0x1.344d8f2f26501p-11, 0x1.47e88a03792a6p-14, -0x1.375cbdb605373p-16)
	r += times(z, polynomial(z*z, 0x1.ba1ba1bb341fep-5, 0x1.226e3e96e8493p-7, 0x1.7dbc8fee08315p-10, 0x1.026f71a8d1068p-12, 0x1.2b80f32f0a7e9p-14, 0x1.b2a7074bf7ad4p-16))
	r = y + times(z, times(z*x, r)+y) + times(0x1.5555555555563p-2, z*x)
	switch w := x + r; {
	case steep:
		return odd(sign-times(2, x-(w*w/(w+sign)-r)), a.hi)
	case sign > 0:
		return w
	}
	return negativeReciprocal(x, r)
}

// negativeReciprocal is -1/(x+y), with its error corrected once.
func negativeReciprocal(x, y float64) float64 {
	sum, rest := parts(x, y)
	whole := -1 / (x + y)
	t := head(whole)
	return t + times(whole, 1+times(t, sum)+times(t, rest))
}

// Sin is the sine.
func Sin(x float64) float64 {
	if !finite(x) {
		return math.NaN()
	}
	return odd(reduce(math.Abs(x)).sine(0), x)
}

// Cos is the cosine.
func Cos(x float64) float64 {
	if !finite(x) {
		return math.NaN()
	}
	return reduce(math.Abs(x)).sine(1)
}

// Tan is the tangent.
func Tan(x float64) float64 {
	if !finite(x) {
		return math.NaN()
	}
	return odd(reduce(math.Abs(x)).tan(), x)
}

// arcRatio is R in asin x = x + x·R(x²).
func arcRatio(square float64) float64 {
	p := polynomial(square, 0x1.5555555555555p-3, -0x1.4d61203eb6f7dp-2, 0x1.9c1550e884455p-3, -0x1.48228b5688f3bp-5, 0x1.9efe07501b288p-11, 0x1.23de10dfdf709p-15)
	return square * p / polynomial(square, 1, -0x1.33a271c8a2d4bp1, 0x1.02ae59c598ac8p1, -0x1.6066c1b8d0159p-1, 0x1.3b8c5b12e9282p-4)
}

// halfAngle is the sine of half the angle whose cosine is given, what its head lacks, and what its arc has more.
func halfAngle(cosine float64) (sine, rest, excess float64) {
	square := times(1-cosine, 0.5)
	sine = math.Sqrt(square)
	return sine, (square - times(head(sine), head(sine))) / (sine + head(sine)), times(sine, arcRatio(square))
}

// Asin is the arc sine.
func Asin(x float64) float64 {
	size := math.Abs(x)
	switch {
	case size < 0x1p-27:
		return x
	case size < 0.5:
		return x + times(x, arcRatio(x*x))
	}
	sine, rest, excess := halfAngle(size)
	if high(size) >= high(0.975) {
		return odd(halfPi-(times(2, sine+excess)-halfPiTail), x)
	}
	return odd(halfPi/2-(times(2, excess)-(halfPiTail-times(2, rest))-(halfPi/2-times(2, head(sine)))), x)
}

// Acos is the arc cosine.
func Acos(x float64) float64 {
	switch {
	case x == 1:
		return 0
	case math.Abs(x) < 0.5:
		return halfPi - (x - (halfPiTail - times(x, arcRatio(x*x))))
	}
	sine, rest, excess := halfAngle(math.Abs(x))
	if x < 0 {
		return 2*halfPi - times(2, sine+(excess-halfPiTail))
	}
	return 2 * (head(sine) + (excess + rest))
}

// Atan adds the angle from the nearest of 0, 0.5, 1, 1.5 and infinity to that one's own.
func Atan(x float64) float64 {
	t, base, tail := math.Abs(x), 0.0, 0.0
	switch {
	case t < 0x1p-29:
		return x
	case t < 0.4375:
	case t < 0.6875:
		t, base, tail = (t+t-1)/(2+t), 0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56
	case t < 1.1875:
		t, base, tail = (t-1)/(t+1), halfPi/2, halfPiTail/2
	case t < 2.4375:
		t, base, tail = (t-1.5)/(1+times(1.5, t)), 0x1.f730bd281f69bp-1, 0x1.007887af0cbbdp-56
	default:
		t, base, tail = -1/t, halfPi, halfPiTail
	}
	z := t * t
	s := times(z, polynomial(z*z, 0x1.555555555550dp-2, 0x1.24924920083ffp-3, 0x1.745cdc54c206ep-4, 0x1.10d66a0d03d51p-4, 0x1.97b4b24760debp-5, 0x1.0ad3ae322da11p-6))
	s += times(z*z, polynomial(z*z, -0x1.999999998ebc4p-3, -0x1.c71c6fe231671p-4, -0x1.3b0f2af749a6dp-4, -0x1.dde2d52defd9ap-5, -0x1.2b4442c6a6c2fp-5))
	return odd(base-(times(t, s)-tail-t), x)
}

// Atan2 is the angle of the point (x, y).
func Atan2(y, x float64) float64 {
	if special(math.Abs(x)) || special(math.Abs(y)) {
		return math.Atan2(y, x) // a multiple of π/4
	}
	first := Atan(math.Abs(y / x))
	switch steepness := (high(y) - high(x)) >> 20; {
	case steepness > 60:
		first = halfPi
	case steepness < -60 && x < 0:
		first = 0
	}
	if x < 0 {
		first = 2*halfPi - (first - 2*halfPiTail)
	}
	return odd(first, y)
}
