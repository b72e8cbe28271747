// Package natives is the class library's native methods.
//
// They work on the simulated heap, and charge it what the JDK's own code
// allocates. Any allocation may move every object, so a native reads its
// arguments again after one, and keeps no vm.Text across it. A native counts its
// work with CountSteps, Toil or Scan, which is also where a run can be stopped.
package natives

import (
	"strings"

	"heaptest/internal/vm"
)

// What natives cost the host, in the budget's steps, beyond the work that they count by its size.
const (
	callSteps   = vm.CallSteps // one that computes for a while, or allocates on the host
	lookUpSteps = 200          // one that searches tables by name
)

// costing counts so many steps for each call of a native, which may be nil.
func costing(steps int64, native vm.Native) vm.Native {
	if native == nil {
		return nil
	}
	return func(t *vm.Thread) vm.Value {
		t.CountSteps(steps)
		return native(t)
	}
}

// Find binds a native method by its name, such as "java.lang.String.indexOf(LI)"
// or "java.lang.String.charAt". It is nil if there is none.
func Find(machine *vm.VM, name string) vm.Native {
	dot := strings.LastIndexByte(name, '.')
	class, method := name[:dot], name[dot+1:]
	switch class {
	case "java.lang.String":
		return textsOf(machine).stringNative(method)
	case "java.lang.AbstractStringBuilder", "java.lang.StringBuilder", "java.lang.StringBuffer":
		b := buildersOf(machine)
		return b.caching(class, method, b.native(method))
	case "heaptest.Text":
		return textsOf(machine).textNative(method)
	case "heaptest.Format":
		return formatNative(machine, method)
	case "java.util.zip.Deflater":
		return zipNative(method)
	case "java.text.Normalizer":
		return costing(callSteps, normalize)
	case "heaptest.Dates":
		return costing(callSteps, dateNative(method))
	case "heaptest.ArrayOps":
		return arrayNative(method)
	case "heaptest.StandardInput":
		return inputNative(method)
	case "java.io.PrintStream":
		return printerOf(machine).native(method)
	case "sun.nio.cs.Coding", "java.nio.charset.Charset", "java.util.Base64":
		return costing(callSteps, charsetNative(method))
	case "java.lang.Byte", "java.lang.Short", "java.lang.Integer", "java.lang.Long", "java.lang.Float", "java.lang.Double":
		return textsOf(machine).numberNative(class, method)
	case "java.lang.Character":
		return characterNative(machine, method)
	case "java.lang.Math":
		return mathNative(method)
	case "java.lang.StrictMath":
		return strictMathNative(method)
	case "java.util.Random", "java.util.UUID":
		return randomNative(method)
	case "java.util.concurrent.locks.LockSupport":
		return parkNative(machine, method)
	case "java.util.regex.Pattern":
		return vm.State[regexes](machine).native(method)
	case "java.math.BigInteger":
		return costing(callSteps, bigsOf(machine).integerNative(method))
	case "java.math.BigDecimal":
		return costing(callSteps, bigsOf(machine).decimalNative(method))
	case "java.text.DecimalFormat":
		return costing(lookUpSteps, decimalFormatNative(method))
	}
	return findCore(machine, name)
}
