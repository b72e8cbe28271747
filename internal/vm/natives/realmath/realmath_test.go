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
