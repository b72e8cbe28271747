package realmath

import (
	"math"
	"sync"
)

// Each function is first worked out to about 66 bits, from a table and a short series. That settles the nearest
// double in all but one case in some thousands, which is then worked out in full (Ziv's method).

// estimate is a number, and a bound on its error.
type estimate struct {
	wide
	doubt float64
}

func (e estimate) nearest() (rounded float64, sure bool) {
	rounded = e.hi + (e.lo + e.doubt)
	return rounded, rounded == e.hi+(e.lo-e.doubt)
}

// nearestWhole rounds a number that is far below 2^51.
func nearestWhole(x float64) float64 { return float64(x+0x1.8p52) - 0x1.8p52 }

const (
	expSteps  = 128 // in each doubling
	logSteps  = 256 // in each unit
	sineSteps = 128 // in each quarter turn
)

// tables are made once, by the full methods.
type tables struct {
	powers [expSteps]wide
	logs   [2 * logSteps]struct {
		inverse float64
		wide    // the logarithm of 1/inverse
	}
	sines [4 * sineSteps]wide
}

var tabled = sync.OnceValue(func() *tables {
	t := new(tables)
	for i := range t.powers {
		rest, power := expSplit(ln2().mul(of(float64(i) / expSteps)))
		t.powers[i] = rest.add(of(1)).scaled(power)
	}
	for i := logSteps * 7 / 10; i < logSteps*3/2; i++ {
		t.logs[i].inverse = logSteps / float64(i)
		t.logs[i].wide = log(of(t.logs[i].inverse)).neg()
	}
	for i := range sineSteps + 1 {
		quarters := int64(2 * i / (sineSteps + 1))
		s := sine(halfPi().mul(of(float64(i)/sineSteps-float64(quarters))), quarters)
		t.sines[i], t.sines[2*sineSteps-i] = s, s
		t.sines[2*sineSteps+i], t.sines[(4*sineSteps-i)%len(t.sines)] = s.neg(), s.neg()
	}
	return t
})

// quickExp takes an x whose power is a normal double.
func quickExp(x estimate) (result float64, sure bool) {
	if !(math.Abs(x.hi) < 700) {
		return 0, false
	}
	steps := nearestWhole(float64(x.hi * (expSteps / math.Ln2)))
	r := exactSum(math.FMA(-steps, ln2().hi/expSteps, x.hi), x.lo-float64(steps*(ln2().lo/expSteps)))
	square := float64(r.hi * r.hi)
	tail := float64(square * (0.5 + float64(r.hi*(1.0/6)) + float64(square*(1.0/24+float64(r.hi*(1.0/120))+float64(square*(1.0/720))))))
	base := tabled().powers[int64(steps)&(expSteps-1)]
	product := exactProduct(base.hi, r.hi)
	sum := tidy(base.hi, product.hi)
	sum.lo += product.lo + base.lo + float64(base.lo*r.hi) + float64(base.hi*(r.lo+tail))
	result, sure = estimate{sum, 0x1p-66 + 2*x.doubt}.nearest()
	return result * math.Float64frombits(uint64(int64(steps)&^(expSteps-1)/expSteps+1023)<<52), sure
}

// quickLog takes a normal, positive x.
func quickLog(x float64) estimate {
	power := int64(math.Float64bits(x)-math.Float64bits(math.Sqrt2/2)) >> 52
	m := math.Float64frombits(math.Float64bits(x) - uint64(power)<<52)
	near := &tabled().logs[int(float64(m*logSteps)+0.5)]
	product := exactProduct(m, near.inverse)
	r := tidy(product.hi-1, product.lo)
	square := exactProduct(r.hi, r.hi)
	tail := 1.0/3 - float64(r.hi*0.25) + float64(square.hi*(0.2-float64(r.hi*(1.0/6))+
		float64(square.hi*(1.0/7-float64(r.hi*0.125)+float64(square.hi*(1.0/9))))))
	small := tidy(r.hi, -square.hi/2)
	small.lo += r.lo - square.lo/2 - float64(r.hi*r.lo) + float64(square.hi*r.hi*tail)
	twos := exactProduct(float64(power), ln2().hi)
	twos.lo += float64(float64(power) * ln2().lo)
	sum := twos.add(near.wide).add(small)
	return estimate{sum, float64(math.Abs(r.hi)*0x1p-67) + float64(math.Abs(sum.hi)*0x1p-76)}
}

func (e estimate) times(y wide) estimate { return estimate{e.mul(y), e.doubt * math.Abs(y.hi)} }

// quickSine is the sine of an angle that is not huge, and so many quarter turns.
func quickSine(x float64, quarters int64) (result float64, sure bool) {
	if math.Abs(x) > 0x1p30 {
		return 0, false
	}
	steps := nearestWhole(float64(x * (2 * sineSteps / math.Pi)))
	r := exactSum(math.FMA(-steps, halfPi().hi/sineSteps, x), float64(-steps*(halfPi().lo/sineSteps)))
	sines, at := &tabled().sines, int64(steps)+quarters*sineSteps
	sin, cos := sines[at&(4*sineSteps-1)], sines[(at+sineSteps)&(4*sineSteps-1)]
	square := float64(r.hi * r.hi)
	cosTail := float64(square*(-0.5+float64(square*(1.0/24-float64(square*(1.0/720)))))) - float64(r.hi*r.lo)
	sinTail := float64(square*r.hi*(-1.0/6+float64(square*(1.0/120-float64(square*(1.0/5040)))))) + r.lo
	product := exactProduct(cos.hi, r.hi)
	sum := exactSum(sin.hi, product.hi)
	sum.lo += product.lo + sin.lo + float64(cos.lo*r.hi) + float64(cos.hi*sinTail) + float64(sin.hi*cosTail)
	return estimate{sum, float64((math.Abs(sin.hi)+math.Abs(r.hi))*0x1p-65) + float64(math.Abs(x)*0x1p-100)}.nearest()
}
