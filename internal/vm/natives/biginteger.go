package natives

import (
	"encoding/binary"
	"math/big"
	"strings"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/vm"
)

// bigs moves BigIntegers between the heap and math/big.
type bigs struct {
	*vm.VM
	class           *vm.Class
	sign, magnitude *vm.Field
}

// mostBits is the size past which Java's BigInteger overflows.
const mostBits = 1<<31 - 1

func bigsOf(machine *vm.VM) *bigs {
	class := machine.Class("java.math.BigInteger")
	return &bigs{machine, class, class.Field("sign"), class.Field("magnitude")}
}

// load reads a BigInteger, whose magnitude has its least significant int first.
func (b *bigs) load(ref heap.Ref) *big.Int {
	ints := elementsAs[uint32](b.Heap.Bytes(heap.Ref(b.Get(ref, b.magnitude))))
	bytes := make([]byte, 4*len(ints))
	for i, word := range ints {
		binary.BigEndian.PutUint32(bytes[len(bytes)-4*(i+1):], word)
	}
	n := new(big.Int).SetBytes(bytes)
	if int32(b.Get(ref, b.sign)) < 0 {
		n.Neg(n)
	}
	return n
}

func (b *bigs) arg(t *vm.Thread, i int) *big.Int { return b.load(t.Object(i)) }

func (b *bigs) fill(t *vm.Thread, target vm.Handle, n *big.Int) heap.Ref {
	bytes := n.FillBytes(make([]byte, (n.BitLen()+31)/32*4))
	array := newArray(t, bytecode.Int, len(bytes)/4)
	ints := elementsAs[uint32](b.Heap.Bytes(array))
	for i := range ints {
		ints[i] = binary.BigEndian.Uint32(bytes[len(bytes)-4*(i+1):])
	}
	b.Set(target.Get(), b.magnitude, vm.Ref(array))
	b.Set(target.Get(), b.sign, vm.Int(int32(n.Sign())))
	return target.Get()
}

func (b *bigs) store(t *vm.Thread, n *big.Int) vm.Value {
	return vm.Ref(b.fill(t, t.Hold(t.New(b.class)), n))
}

// foresee lets Java's limit, or the heap, refuse a huge result before the host works it out.
func foresee(t *vm.Thread, bits int64) {
	if bits > mostBits {
		t.Throw(arithmeticError, "BigInteger would overflow supported range")
	}
	if bits > 1<<20 {
		t.ScratchArray(bytecode.Int, int(bits/32))
	}
}

func power(t *vm.Thread, base *big.Int, exponent int64) *big.Int {
	foresee(t, int64(base.BitLen()-1)*exponent)
	return new(big.Int).Exp(base, big.NewInt(exponent), nil)
}

func (b *bigs) integerNative(method string) vm.Native {
	if operate := bigOperation(method); operate != nil {
		return func(t *vm.Thread) vm.Value {
			x, y := b.arg(t, 0), b.arg(t, 1)
			switch {
			case method == "multiply":
				foresee(t, int64(x.BitLen()+y.BitLen()))
			case (method == "mod" || method == "modInverse") && y.Sign() <= 0:
				t.Throw(arithmeticError, "BigInteger: modulus not positive")
			case (method == "divide" || method == "remainder") && y.Sign() == 0:
				t.Throw(arithmeticError, "BigInteger divide by zero")
			}
			return b.store(t, invertible(t, operate(x, x, y)))
		}
	}
	switch method {
	case "of":
		return func(t *vm.Thread) vm.Value { return b.store(t, big.NewInt(t.Long(0))) }
	case "parse":
		return b.parse
	case "pow":
		return func(t *vm.Thread) vm.Value {
			if t.Int(1) < 0 {
				t.Throw(arithmeticError, "Negative exponent")
			}
			return b.store(t, power(t, b.arg(t, 0), t.Long(1)))
		}
	case "modPow":
		return func(t *vm.Thread) vm.Value {
			if b.arg(t, 2).Sign() <= 0 {
				t.Throw(arithmeticError, "BigInteger: modulus not positive")
			}
			return b.store(t, invertible(t, new(big.Int).Exp(b.arg(t, 0), b.arg(t, 1), b.arg(t, 2))))
		}
	case "shift":
		return func(t *vm.Thread) vm.Value {
			n, by := b.arg(t, 0), t.Long(1)
			if by < 0 || n.Sign() == 0 {
				return b.store(t, n.Rsh(n, uint(max(-by, 0))))
			}
			foresee(t, int64(n.BitLen())+by)
			return b.store(t, n.Lsh(n, uint(by)))
		}
	case "sqrt":
		return func(t *vm.Thread) vm.Value {
			n := b.arg(t, 0)
			if n.Sign() < 0 {
				t.Throw(arithmeticError, "Negative BigInteger")
			}
			return b.store(t, n.Sqrt(n))
		}
	case "compareTo":
		return func(t *vm.Thread) vm.Value { return vm.Int(int32(b.arg(t, 0).Cmp(b.arg(t, 1)))) }
	case "bitLength":
		return func(t *vm.Thread) vm.Value {
			n := b.arg(t, 0)
			if n.Sign() < 0 {
				n.Not(n)
			}
			return vm.Value(n.BitLen())
		}
	case "isPrime":
		return func(t *vm.Thread) vm.Value { return vm.Bool(new(big.Int).Abs(b.arg(t, 0)).ProbablyPrime(0)) }
	case "doubleValue":
		return func(t *vm.Thread) vm.Value {
			nearest, _ := b.arg(t, 0).Float64()
			return vm.Double(nearest)
		}
	case "toString":
		return func(t *vm.Thread) vm.Value { return vm.Ref(t.NewString(b.arg(t, 0).Text(radixOf(t)))) }
	}
	return nil
}

// invertible passes on a result, which math/big leaves nil where an inverse was lacking.
func invertible(t *vm.Thread, result *big.Int) *big.Int {
	if result == nil {
		t.Throw(arithmeticError, "BigInteger not invertible.")
	}
	return result
}

func bigOperation(method string) func(z, x, y *big.Int) *big.Int {
	return map[string]func(z, x, y *big.Int) *big.Int{
		"add": (*big.Int).Add, "subtract": (*big.Int).Sub, "multiply": (*big.Int).Mul,
		"divide": (*big.Int).Quo, "remainder": (*big.Int).Rem, "mod": (*big.Int).Mod, "modInverse": (*big.Int).ModInverse,
		"and": (*big.Int).And, "or": (*big.Int).Or, "xor": (*big.Int).Xor,
		"gcd": func(z, x, y *big.Int) *big.Int { return z.GCD(nil, nil, x, y) },
	}[method]
}

func (b *bigs) parse(t *vm.Thread) vm.Value {
	text, radix := b.GoString(t.Object(1)), int(t.Int(2))
	if radix < 2 || radix > 36 {
		t.Throw(numberError, "Radix out of range")
	}
	if strings.TrimLeft(text, "+-") == "" {
		t.Throw(numberError, "Zero length BigInteger")
	}
	n, ok := new(big.Int).SetString(text, radix)
	if !ok {
		throwNotANumber(t, text, radix)
	}
	b.fill(t, t.Hold(t.Ref(0)), n)
	return 0
}
