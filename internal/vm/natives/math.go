package natives

import (
	"math"
	"math/bits"

	"heaptest/internal/vm"
	"heaptest/internal/vm/natives/realmath"
	"heaptest/internal/vm/natives/strictmath"
)

func mathNative(method string) vm.Native {
	switch method {
	case "scalb":
		return func(t *vm.Thread) vm.Value { return vm.Double(math.Ldexp(t.Double(0), int(t.Int(1)))) }
	case "IEEEremainder":
		return func(t *vm.Thread) vm.Value {
			t.CountSteps(vm.RemainderSteps(t.Double(0), t.Double(1)))
			return vm.Double(math.Remainder(t.Double(0), t.Double(1)))
		}
	case "fma":
		return func(t *vm.Thread) vm.Value { return vm.Double(math.FMA(t.Double(0), t.Double(1), t.Double(2))) }
	case "multiplyHigh":
		return func(t *vm.Thread) vm.Value {
			high, _ := bits.Mul64(t.Arg(0), t.Arg(1))
			return high - t.Arg(1)&uint64(t.Long(0)>>63) - t.Arg(0)&uint64(t.Long(1)>>63)
		}
	}
	if f := unaryFunction(method); f != nil {
		return unaryNative(method, f)
	}
	if f := binaryFunction(method); f != nil {
		return costing(mathSteps(method), func(t *vm.Thread) vm.Value { return vm.Double(f(t.Double(0), t.Double(1))) })
	}
	return nil
}

// mathSteps is the work of a function: much for those that sum a series.
func mathSteps(name string) int64 {
	switch name {
	case "sqrt", "floor", "ceil", "rint", "copySign", "nextAfter":
		return 0
	}
	return callSteps
}

// The functions for which HotSpot has no code of its own are StrictMath's.
func unaryFunction(name string) func(float64) float64 {
	return map[string]func(float64) float64{
		"sqrt": math.Sqrt, "floor": math.Floor, "ceil": math.Ceil, "rint": math.RoundToEven,
		"exp": realmath.Exp, "log": realmath.Log, "log10": realmath.Log10, "sin": realmath.Sin, "cos": realmath.Cos, "tan": realmath.Tan,
		"cbrt": strictmath.Cbrt, "expm1": strictmath.Expm1, "log1p": strictmath.Log1p,
		"asin": strictmath.Asin, "acos": strictmath.Acos, "atan": strictmath.Atan,
		"sinh": strictmath.Sinh, "cosh": strictmath.Cosh, "tanh": strictmath.Tanh,
	}[name]
}

func binaryFunction(name string) func(float64, float64) float64 {
	return map[string]func(float64, float64) float64{
		"pow": realmath.Pow, "atan2": strictmath.Atan2, "hypot": strictmath.Hypot,
		"copySign": math.Copysign, "nextAfter": nextAfter,
	}[name]
}

// nextAfter differs from Go's between the two zeros.
func nextAfter(x, toward float64) float64 {
	if x == toward {
		return toward
	}
	return math.Nextafter(x, toward)
}

func strictMathNative(method string) vm.Native {
	if method == "pow" {
		return costing(callSteps, func(t *vm.Thread) vm.Value { return vm.Double(strictmath.Pow(t.Double(0), t.Double(1))) })
	}
	f := map[string]func(float64) float64{
		"exp": strictmath.Exp, "log": strictmath.Log, "log10": strictmath.Log10, "sin": strictmath.Sin, "cos": strictmath.Cos, "tan": strictmath.Tan,
	}[method]
	if f == nil {
		return nil
	}
	return unaryNative(method, f)
}

// Go inlines nothing into a closure whose maker was itself inlined.
//
//go:noinline
func unaryNative(name string, f func(float64) float64) vm.Native {
	steps, periodic := mathSteps(name), name == "sin" || name == "cos" || name == "tan"
	return func(t *vm.Thread) vm.Value {
		t.CountSteps(steps)
		if periodic && math.Abs(t.Double(0)) > 1<<20 {
			t.CountSteps(4 * lookUpSteps) // a large angle is reduced in big numbers
		}
		return vm.Double(f(t.Double(0)))
	}
}
