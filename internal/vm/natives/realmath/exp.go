package realmath

import "math"

func ln2() wide { return wide{math.Ln2, 2.3190468138462996e-17} }

func ln10() wide { return wide{math.Ln10, -2.1707562233822494e-16} }

// expSplit gives e to the x as (1+rest) times two to the power.
func expSplit(x wide) (rest wide, power int) {
	turns := math.RoundToEven(x.hi / math.Ln2)
	r := x.sub(ln2().mul(of(turns)))
	return r.mul(series(r, 1, 1)), int(turns)
}

func exp(x wide) float64 {
	if !(math.Abs(x.hi) < 750) {
		return math.Exp(x.hi)
	}
	rest, power := expSplit(x)
	return math.Ldexp(rest.add(of(1)).hi, power)
}

func expm1(x float64) wide {
	rest, power := expSplit(of(x))
	if power == 0 {
		return rest
	}
	return rest.add(of(1)).scaled(power).sub(of(1))
}

// log corrects Go's estimate by one step of Newton's method. x is positive and finite.
func log(x wide) wide {
	fraction, power := math.Frexp(x.hi)
	if fraction < math.Sqrt2/2 {
		power--
	}
	m := x.scaled(-power)
	excess := exactSum(m.hi-1, m.lo)
	estimate := math.Log1p(excess.hi)
	return exactSum(estimate, excess.sub(expm1(estimate)).hi/m.hi).add(ln2().mul(of(float64(power))))
}

func positive(x float64) bool { return x > 0 && x <= math.MaxFloat64 }

func normal(x float64) bool { return x >= 0x1p-1022 && x <= math.MaxFloat64 }

// within reports whether x is large enough to matter beside 1, and below a limit.
func within(x, limit float64) bool { return math.Abs(x) > 0x1p-60 && math.Abs(x) < limit }

// Exp is Math.exp.
func Exp(x float64) float64 {
	if result, sure := quickExp(estimate{wide: of(x)}); sure {
		return result
	}
	return exp(of(x))
}

// Log is Math.log.
func Log(x float64) float64 {
	if !positive(x) {
		return math.Log(x)
	}
	if result, sure := quickLog(max(x, 0x1p-1022)).nearest(); sure && normal(x) {
		return result
	}
	return log(of(x)).hi
}

// Log10 is Math.log10.
func Log10(x float64) float64 {
	if !positive(x) {
		return math.Log(x)
	}
	if result, sure := quickLog(max(x, 0x1p-1022)).times(of(1).div(ln10())).nearest(); sure && normal(x) {
		return result
	}
	return log(of(x)).div(ln10()).hi
}

// Pow is Math.pow.
func Pow(x, y float64) float64 {
	size, whole := math.Abs(x), y == math.Trunc(y)
	switch {
	case y == 2:
		return x * x
	case math.IsNaN(y) || size == 1 && math.IsInf(y, 0):
		return math.NaN()
	case !positive(size) || size == 1 || !positive(math.Abs(y)) || x < 0 && !whole:
		return math.Pow(x, y)
	case whole && math.Abs(y) <= 64 && size > 0x1p-12 && size < 0x1p12:
		return wholePower(x, int(y))
	case normal(x):
		if result, sure := quickExp(quickLog(x).times(of(y))); sure {
			return result
		}
	}
	logarithm := log(of(size))
	product := of(logarithm.hi * y)
	if math.Abs(product.hi) < 750 {
		product = logarithm.mul(of(y))
	}
	if x < 0 && math.Mod(y, 2) != 0 {
		return -exp(product)
	}
	return exp(product)
}

func wholePower(x float64, n int) float64 {
	result, square := of(1), of(x)
	for left := max(n, -n); left > 0; left >>= 1 {
		if left&1 == 1 {
			result = result.mul(square)
		}
		square = square.mul(square)
	}
	if n < 0 {
		return of(1).div(result).hi
	}
	return result.hi
}
