// Package strictmath computes the elementary functions to the bits that Java's StrictMath promises.
//
// Its specification names the methods of fdlibm 5.3: an argument is reduced to a small interval, where a fixed polynomial
// approximates the function. The results are within a unit of the last place, but are not always the nearest. So the
// coefficients, the intervals and the order of each sum are all part of the contract, and no product may be fused.
package strictmath

import "math"

// times is a product that is rounded before anything is added to it.
func times(a, b float64) float64 { return float64(a * b) }

// polynomial is evaluated by Horner's rule. The constant term comes first.
func polynomial(x float64, coefficients ...float64) float64 {
	sum := coefficients[len(coefficients)-1]
	for i := len(coefficients) - 2; i >= 0; i-- {
		sum = coefficients[i] + times(x, sum)
	}
	return sum
}

// high is the upper half of a magnitude's bits, on which the intervals begin.
func high(x float64) int64 { return int64(math.Float64bits(x) >> 32 & math.MaxInt32) }

func fromHigh(word int64) float64 { return math.Float64frombits(uint64(word) << 32) }

// head keeps 21 bits, so that the product of two heads is exact.
func head(x float64) float64 { return math.Float64frombits(math.Float64bits(x) >> 32 << 32) }

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// odd gives the result for a magnitude the sign of an odd function's.
func odd(result, x float64) float64 { return result * math.Copysign(1, x) }

// Cbrt improves a guess from the bits by a rational function, and then by a step of Newton's method.
func Cbrt(x float64) float64 {
	size := math.Abs(x)
	if size == 0 || !finite(x) {
		return x
	}
	root := fromHigh(high(size)/3 + 715094163)
	if size < 0x1p-1022 {
		root = fromHigh(high(size*0x1p54)/3 + 696219795)
	}
	s := 19.0/35 + times(root*root/size, root)
	root *= 5.0/14 + 45.0/28/(s+99.0/70+-864.0/1225/s)
	root = fromHigh(high(root) + 1)
	quotient := size / (root * root)
	return odd(root+times(root, (quotient-root)/(root+root+quotient)), x)
}

// Hypot splits the squares, so that their sum has little error.
func Hypot(x, y float64) float64 {
	if !finite(x) || !finite(y) {
		return math.Hypot(x, y)
	}
	a, b := max(math.Abs(x), math.Abs(y)), min(math.Abs(x), math.Abs(y))
	if high(a)-high(b) > 60<<20 || b == 0 {
		return a + b
	}
	scale := 1.0
	switch {
	case high(a) > high(0x1p500):
		scale = 0x1p600
	case b < 0x1p-1022:
		scale = 0x1p-1022
	case b < 0x1p-500:
		scale = 0x1p-600
	}
	aHead, bHead, doubleHead := head(a/scale), head(b/scale), head(2*(a/scale))
	a, b = a/scale, b/scale
	gap := a - b
	if gap > b {
		return scale * math.Sqrt(times(aHead, aHead)+(times(b, b)+times(a-aHead, a+aHead)))
	}
	return scale * math.Sqrt(times(doubleHead, bHead)+(times(gap, gap)+(times(doubleHead, b-bHead)+times(a+a-doubleHead, b))))
}
