package realmath

import (
	"math"

	"heaptest/internal/vm/natives/strictmath"
)

// reducible is the size up to which three doubles of π/2 reduce an angle well.
const reducible = 0x1p45

func halfPi() wide { return wide{math.Pi / 2, 6.123233995736766e-17} }

// reduce gives an angle as a rest within about π/4 of zero, and a number of quarter turns.
func reduce(x float64) (rest wide, quarters int64) {
	turns := math.RoundToEven(x / (math.Pi / 2))
	rest = of(math.FMA(-turns, math.Pi/2, x))
	rest = rest.sub(exactProduct(turns, halfPi().lo)).sub(exactProduct(turns, -1.4973849048591698e-33))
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
		return strictmath.Sin(x)
	}
	if result, sure := quickSine(x, 0); sure {
		return result
	}
	return sine(reduce(x)).hi
}

// Cos is Math.cos.
func Cos(x float64) float64 {
	if !within(x, reducible) {
		return strictmath.Cos(x)
	}
	if result, sure := quickSine(x, 1); sure {
		return result
	}
	rest, quarters := reduce(x)
	return sine(rest, quarters+1).hi
}

// Tan is Math.tan.
func Tan(x float64) float64 {
	if !within(x, reducible) {
		return strictmath.Tan(x)
	}
	rest, quarters := reduce(x)
	return sine(rest, quarters).div(sine(rest, quarters+1)).hi
}
