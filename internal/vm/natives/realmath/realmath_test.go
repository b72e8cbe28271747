package realmath

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestExactResults(t *testing.T) {
	for n := -22; n <= 22; n++ {
		power := math.Pow10(n)
		if got := Pow(10, float64(n)); got != power {
			t.Errorf("Pow(10, %d) = %v", n, got)
		}
		if got := Log10(power); got != float64(n) {
			t.Errorf("Log10(%v) = %v", power, got)
		}
		if x := float64(n); Pow(x*x, 0.5) != math.Abs(x) {
			t.Errorf("a root of a power of %d is not exact", n)
		}
	}
}

// Go works the constants out exactly, so each is the nearest double.
func TestNearestDouble(t *testing.T) {
	for name, pair := range map[string][2]float64{
		"Exp(1)":      {Exp(1), math.E},
		"Log(10)":     {Log(10), math.Ln10},
		"Pow(2, 0.5)": {Pow(2, 0.5), math.Sqrt2},
		"Sin(π)":      {Sin(math.Pi), math.Pi - 0x1.921fb54442d18p1},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s = %v, want %v", name, pair[0], pair[1])
		}
	}
}

func TestCloseToGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for name, pair := range map[string][2]func(float64) float64{
		"Exp": {Exp, math.Exp}, "Log": {Log, math.Log},
		"Sin": {Sin, math.Sin}, "Cos": {Cos, math.Cos}, "Tan": {Tan, math.Tan},
	} {
		inputs := []float64{0, 1, -1, math.Inf(1), math.Inf(-1), math.NaN(), 1e300, 1e-300}
		for range 500 {
			inputs = append(inputs, random.NormFloat64()*math.Pow10(random.IntN(4)-2))
		}
		for _, x := range inputs {
			got, want := pair[0](x), pair[1](x)
			if math.IsNaN(got) != math.IsNaN(want) || math.Abs(got/want-1) >= 1e-12 {
				t.Errorf("%s(%v) = %v, and Go has %v", name, x, got, want)
			}
		}
	}
}

// The quick methods must give what the full ones do, and be sure of nearly all of it.
func TestQuickMethodsAgree(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	const count = 200_000
	unsure := 0
	for i := range count {
		x := random.NormFloat64() * math.Pow10(random.IntN(7)-4)
		size := [...]float64{math.Abs(x), 1 + x/1e4, math.Ldexp(1+random.Float64(), random.IntN(2000)-1000)}[i%3]
		angle := [...]float64{x, x * 1e6, float64(random.IntN(1000)+1)*math.Pi/2 + x/1e6}[i%3]
		rest, quarters := reduce(angle)
		y := random.NormFloat64() * 3
		got := [...]float64{Exp(x), Log(size), Log10(size), Sin(angle), Cos(angle), Pow(size, y)}
		want := [...]float64{
			exp(of(x)), log(of(size)).hi, log(of(size)).div(ln10()).hi,
			sine(rest, quarters).hi, sine(rest, quarters+1).hi, exp(log(of(size)).mul(of(y))),
		}
		if got != want {
			t.Fatalf("at %v, %v, %v and %v:\n%v, want\n%v", x, size, angle, y, got, want)
		}
		_, sureOfExp := quickExp(estimate{wide: of(x)})
		_, sureOfLog := quickLog(size).nearest()
		if _, sureOfSine := quickSine(x, 0); !sureOfExp || !sureOfLog || !sureOfSine {
			unsure++
		}
	}
	if unsure > count/100 {
		t.Errorf("%d of %d took the full method", unsure, count)
	}
}
