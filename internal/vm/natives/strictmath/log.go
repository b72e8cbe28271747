package strictmath

import "math"

// The coefficients of R in ln(1+f) = 2s + s·R(s²), where s = f/(2+f).
const (
	log1, log2, log3, log4 = 0x1.5555555555593p-1, 0x1.999999997fa04p-2, 0x1.2492494229359p-2, 0x1.c71c51d8e78afp-3
	log5, log6, log7       = 0x1.7466496cb03dep-3, 0x1.39a09d078c69fp-3, 0x1.2f112df3e5244p-3
)

// split gives a positive x as m·2^exponent, with m below 2 and the top 20 bits of its fraction.
func split(x float64) (m, exponent float64, fraction int64) {
	half, power := math.Frexp(x)
	return 2 * half, float64(power - 1), high(half) & (1<<20 - 1)
}

func special(x float64) bool { return !(x > 0) || !finite(x) }

// Log is the natural logarithm.
func Log(x float64) float64 {
	if special(x) {
		return math.Log(x)
	}
	m, k, fraction := split(x)
	if fraction >= 0x6a09c { // about √2
		m, k = times(m, 0.5), k+1
	}
	f := m - 1
	whole, tail := times(k, ln2Head), times(k, ln2Tail)
	if (fraction+2)&(1<<20-1) < 3 {
		return whole - (times(f*f, 0.5-times(1.0/3, f)) - tail - f)
	}
	s := f / (2 + f)
	z := s * s
	r := times(z, polynomial(z*z, log1, log3, log5, log7)) + times(z*z, polynomial(z*z, log2, log4, log6))
	if fraction < 0x6147a || fraction > 0x6b851 {
		return whole - (times(s, f-r) - tail - f)
	}
	halfSquare := times(f/2, f)
	return whole - (halfSquare - (times(s, halfSquare+r) + tail) - f)
}

// Log10 is the common logarithm.
func Log10(x float64) float64 {
	if special(x) {
		return math.Log(x)
	}
	m, k, _ := split(x)
	if k < 0 {
		m, k = m/2, k+1
	}
	return times(k, 0x1.9fef311f12b36p-42) + times(math.Log10E, Log(m)) + times(k, 0x1.34413509f6p-2)
}

// Log1p is the logarithm of 1+x, corrected for what that sum loses.
func Log1p(x float64) float64 {
	switch {
	case special(1 + x):
		return math.Log(1 + x)
	case math.Abs(x) < 0x1p-54:
		return x
	case math.Abs(x) < 0x1p-29:
		return x - times(x*x, 0.5)
	}
	f, k, lost, nearOne := x, 0.0, 0.0, false
	if x > 0 && high(x) >= 0x3fda827a || x < 0 && high(x) > 0x3fd2bec3 {
		sum := x
		if x < 0x1p53 {
			sum = 1 + x
			lost = (x - (sum - 1)) / sum
			if sum >= 2 {
				lost = (1 - (sum - x)) / sum
			}
		}
		m, exponent, fraction := split(sum)
		f, k, nearOne = m-1, exponent, fraction == 0 || fraction > 1<<20-4
		if fraction >= 0x6a09e {
			f, k = times(m, 0.5)-1, k+1
		}
	}
	whole, tail, halfSquare := times(k, ln2Head), times(k, ln2Tail)+lost, times(f/2, f)
	if k == 0 {
		tail = 0
	}
	if nearOne {
		return whole - (times(halfSquare, 1-times(2.0/3, f)) - tail - f)
	}
	s := f / (2 + f)
	r := times(s*s, polynomial(s*s, log1, log2, log3, log4, log5, log6, log7))
	return whole - (halfSquare - (times(s, halfSquare+r) + tail) - f)
}

// Pow is 2 to the y·log2 x, with the logarithm and the product each in two parts.
func Pow(x, y float64) float64 {
	size := math.Abs(x)
	switch {
	case y == 2:
		return x * x
	case y == -1:
		return 1 / x
	case y == 0.5 && x > 0:
		return math.Sqrt(x)
	case math.IsNaN(y) || size == 1 && math.IsInf(y, 0):
		return math.NaN()
	case special(size) || special(math.Abs(y)) || size == 1 || y == 1 || x < 0 && y != math.Trunc(y):
		return math.Pow(x, y) // the same cases, with exact results
	case x < 0 && math.Mod(y, 2) != 0:
		return -Pow(size, y)
	}
	log, rest := binaryLog(size)
	if high(y) > high(0x1p31) && high(size) >= high(1)-1 && high(size) <= high(1) {
		log, rest = binaryLogNearOne(size - 1)
	}
	return twoTo(times(head(y), log), times(y-head(y), log)+times(y, rest))
}

// parts is a sum as a head and the rest.
func parts(a, b float64) (hi, lo float64) {
	hi = head(a + b)
	return hi, b - (hi - a)
}

func binaryLogNearOne(t float64) (hi, lo float64) {
	w := times(t*t, 0.5-times(t, 1.0/3-times(t, 0.25)))
	return parts(times(0x1.715476p0, t), times(t, 0x1.4ae0bf85ddf44p-26)-times(w, math.Log2E))
}

// binaryLog expands about 1 or 1.5, whichever is nearer, in powers of s = (m-centre)/(m+centre).
func binaryLog(x float64) (hi, lo float64) {
	m, k, fraction := split(x)
	centre, centreLog, centreRest, nudge := 1.0, 0.0, 0.0, int64(0)
	switch {
	case fraction >= 0xbb67a:
		m, k = times(m, 0.5), k+1
	case fraction > 0x3988e:
		centre, centreLog, centreRest, nudge = 1.5, 0x1.2b8034p-1, 0x1.cfdeb43cfd006p-27, 1<<18
	}
	above, reciprocal := m-centre, 1/(m+centre)
	s := times(above, reciprocal)
	sumHead := fromHigh((high(m)>>1 | 1<<29) + 1<<19 + nudge)
	sHead := head(s)
	sRest := times(reciprocal, above-times(sHead, sumHead)-times(sHead, m-(sumHead-centre)))

	square, headSquare := s*s, times(sHead, sHead)
	series := times(square*square, polynomial(square,
		0x1.3333333333303p-1, 0x1.b6db6db6fabffp-2, 0x1.55555518f264dp-2, 0x1.17460a91d4101p-2, 0x1.d864a93c9db65p-3, 0x1.a7e284a454eefp-3))
	series += times(sRest, sHead+s)
	factor := head(3 + headSquare + series)
	product, rest := parts(times(sHead, factor), times(sRest, factor)+times(series-(factor-3-headSquare), s))

	// Times 2/(3 ln 2).
	hi = times(0x1.ec709ep-1, product)
	lo = times(-0x1.e2fe0145b01f5p-28, product) + times(rest, 0x1.ec709dc3a03fdp-1) + centreRest
	total := head(hi + lo + centreLog + k)
	return total, lo - (total - k - centreLog - hi)
}

func twoTo(hi, lo float64) float64 {
	const margin = 8.0085662595372944372e-17 // how far below 1024 a power of two still rounds to infinity
	z := lo + hi
	switch {
	case math.IsNaN(z):
		return math.Exp(hi)
	case z > 1024 || z == 1024 && lo+margin > z-hi:
		return math.Inf(1)
	case z < -1075 || z == -1075 && lo <= z-hi:
		return 0
	}
	whole := 0.0
	if high(z) > high(0.5) {
		whole = math.Round(head(z))
	}
	t, rest := parts(hi-whole, lo)
	u, v := times(t, 0x1.62e43p-1), times(rest, math.Ln2)+times(t, -0x1.05c610ca86c39p-29)
	r := u + v
	lost, c := v-(r-u), expRatio(r)
	return math.Ldexp(1-(r*c/(c-2)-(lost+times(r, lost))-r), int(whole))
}
