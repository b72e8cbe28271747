package realmath

import "math"

// reducible is the size up to which three doubles of π/2 reduce an angle well.
const reducible = 0x1p45

// reduce gives an angle as a rest within about π/4 of zero, and a number of quarter turns.
func reduce(x float64) (rest wide, quarters int64) {
	turns := math.RoundToEven(x / (math.Pi / 2))
	rest = of(math.FMA(-turns, math.Pi/2, x))
	rest = rest.sub(exactProduct(turns, 6.123233995736766e-17)).sub(exactProduct(turns, -1.4973849048591698e-33))
	return rest, int64(turns)
}

func sine(rest wide, quarters int64) wide {
	first, factor := 1, rest
	if quarters&1 == 1 {
		first, factor = 0, of(1)
	}
	if quarters&2 == 2 {
		factor = factor.neg()
	}
	return factor.mul(series(rest.mul(rest).neg(), first, 2))
}

// Sin is Math.sin.
func Sin(x float64) float64 {
	if !within(x, reducible) {
		return math.Sin(x)
	}
	return sine(reduce(x)).hi
}

// Cos is Math.cos.
func Cos(x float64) float64 {
	if !within(x, reducible) {
		return math.Cos(x)
	}
	rest, quarters := reduce(x)
	return sine(rest, quarters+1).hi
}

// Tan is Math.tan.
func Tan(x float64) float64 {
	if !within(x, reducible) {
		return math.Tan(x)
	}
	rest, quarters := reduce(x)
	return sine(rest, quarters).div(sine(rest, quarters+1)).hi
}

// angle corrects Go's estimate of the angle of (x, y) by the angle that is left after turning back by it.
func angle(y, x wide) float64 {
	estimate := math.Atan2(y.hi, x.hi)
	if size := max(math.Abs(x.hi), math.Abs(y.hi)); !within(estimate, 4) || size < 0x1p-800 || size > 0x1p800 {
		return estimate
	}
	rest, quarters := reduce(estimate)
	sin, cos := sine(rest, quarters), sine(rest, quarters+1)
	return estimate + y.mul(cos).sub(x.mul(sin)).hi/x.mul(cos).add(y.mul(sin)).hi
}

// Atan2 is Math.atan2.
func Atan2(y, x float64) float64 { return angle(of(y), of(x)) }

// Atan is Math.atan.
func Atan(x float64) float64 { return angle(of(x), of(1)) }

// Asin is Math.asin.
func Asin(x float64) float64 { return angle(of(x), otherSide(x)) }

// Acos is Math.acos.
func Acos(x float64) float64 { return angle(otherSide(x), of(x)) }

func otherSide(x float64) wide { return exactSum(1, x).mul(exactSum(1, -x)).sqrt() }
