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

// The steps of the tables.
const (
	ExpSteps  = 128 // in each doubling
	LogSteps  = 256 // in each unit
	SineSteps = 128 // in each quarter turn
)

// Tables hold each value as the sum of two doubles. Machine code reads them too.
type Tables struct {
	Powers [ExpSteps]wide
	Logs   [2 * LogSteps]struct {
		inverse float64
		wide    // the logarithm of 1/inverse
	}
	Sines [4 * SineSteps]wide
}

// Tabled makes the tables once, by the full methods.
var Tabled = sync.OnceValue(func() *Tables {
	t := new(Tables)
	for i := range t.Powers {
		rest, power := expSplit(ln2().mul(of(float64(i) / ExpSteps)))
		t.Powers[i] = rest.add(of(1)).scaled(power)
	}
	for i := LogSteps * 7 / 10; i < LogSteps*3/2; i++ {
		t.Logs[i].inverse = LogSteps / float64(i)
		t.Logs[i].wide = log(of(t.Logs[i].inverse)).neg()
	}
	for i := range SineSteps + 1 {
		quarters := int64(2 * i / (SineSteps + 1))
		s := sine(halfPi().mul(of(float64(i)/SineSteps-float64(quarters))), quarters)
		t.Sines[i], t.Sines[2*SineSteps-i] = s, s
		t.Sines[2*SineSteps+i], t.Sines[(4*SineSteps-i)%len(t.Sines)] = s.neg(), s.neg()
	}
	return t
})

// quickExp takes an x whose power is a normal double.
func quickExp(x estimate) (result float64, sure bool) {
	if !(math.Abs(x.hi) < 700) {
		return 0, false
	}
	steps := nearestWhole(float64(x.hi * (ExpSteps / math.Ln2)))
	r := exactSum(math.FMA(-steps, ln2().hi/ExpSteps, x.hi), x.lo-float64(steps*(ln2().lo/ExpSteps)))
	square := float64(r.hi * r.hi)
	tail := float64(square * (0.5 + float64(r.hi*(1.0/6)) + float64(square*(1.0/24+float64(r.hi*(1.0/120))+float64(square*(1.0/720))))))
	base := Tabled().Powers[int64(steps)&(ExpSteps-1)]
	product := exactProduct(base.hi, r.hi)
	sum := tidy(base.hi, product.hi)
	sum.lo += product.lo + base.lo + float64(base.lo*r.hi) + float64(base.hi*(r.lo+tail))
	result, sure = estimate{sum, 0x1p-66 + 2*x.doubt}.nearest()
	return result * math.Float64frombits(uint64(int64(steps)&^(ExpSteps-1)/ExpSteps+1023)<<52), sure
}

// quickLog takes a normal, positive x.
func quickLog(x float64) estimate {
	power := int64(math.Float64bits(x)-math.Float64bits(math.Sqrt2/2)) >> 52
	m := math.Float64frombits(math.Float64bits(x) - uint64(power)<<52)
	near := &Tabled().Logs[int(float64(m*LogSteps)+0.5)]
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
	steps := nearestWhole(float64(x * (2 * SineSteps / math.Pi)))
	r := exactSum(math.FMA(-steps, halfPi().hi/SineSteps, x), float64(-steps*(halfPi().lo/SineSteps)))
	sines, at := &Tabled().Sines, int64(steps)+quarters*SineSteps
	sin, cos := sines[at&(4*SineSteps-1)], sines[(at+SineSteps)&(4*SineSteps-1)]
	square := float64(r.hi * r.hi)
	cosTail := float64(square*(-0.5+float64(square*(1.0/24-float64(square*(1.0/720)))))) - float64(r.hi*r.lo)
	sinTail := float64(square*r.hi*(-1.0/6+float64(square*(1.0/120-float64(square*(1.0/5040)))))) + r.lo
	product := exactProduct(cos.hi, r.hi)
	sum := exactSum(sin.hi, product.hi)
	sum.lo += product.lo + sin.lo + float64(cos.lo*r.hi) + float64(cos.hi*sinTail) + float64(sin.hi*cosTail)
	return estimate{sum, float64((math.Abs(sin.hi)+math.Abs(r.hi))*0x1p-65) + float64(math.Abs(x)*0x1p-100)}.nearest()
}
