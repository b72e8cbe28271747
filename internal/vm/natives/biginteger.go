package natives

import (
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/vm"
	"heaptest/internal/vm/natives/bigmath"
)

// bigs moves BigIntegers between the heap and math/big.
type bigs struct {
	*vm.VM
	class                 *vm.Class
	sign, magnitude, zero *vm.Field
	garbage               *bigmath.Garbage
	spare                 *workspace // nil while it is in use, which it stays if its thread is stalled or throws
}

// workspace is the host's memory for an operation on two numbers, which is used again by the next.
type workspace struct {
	operands, results [2]big.Int
	meter             bigmath.Meter
}

// mostBits is the size past which Java's BigInteger overflows.
const mostBits = 1<<31 - 1

func bigsOf(machine *vm.VM) *bigs {
	class := machine.Class("java.math.BigInteger")
	garbage := &bigmath.Garbage{Layout: machine.Config.Layout, Recursive: machine.Config.JDK.Natives.RecursiveArithmetic, CharSize: 2}
	if machine.Config.JDK.Strings.Compact {
		garbage.CharSize = 1
	}
	return &bigs{machine, class, class.Field("signum"), class.Field("mag"), class.Field("ZERO"), garbage, nil}
}

// meter does arithmetic in pieces of some tens of milliseconds.
func meter(t *vm.Thread) bigmath.Meter { return bigmath.Meter{Count: t.CountSteps, Piece: 1 << 24} }

const intsPerWord = bits.UintSize / 32

// load reads a BigInteger, whose magnitude has its least significant int first.
func (b *bigs) load(ref heap.Ref) *big.Int { return b.loadInto(new(big.Int), ref) }

func (b *bigs) loadInto(n *big.Int, ref heap.Ref) *big.Int {
	ints := heap.As[uint32](b.Heap.Bytes(heap.Ref(b.Get(ref, b.magnitude))))
	b.Toil(8 * int64(len(ints)))
	count := (len(ints) + 1) / 2 * 2 / intsPerWord
	words := slices.Grow(n.Bits()[:0], count)[:count]
	if halves := heap.As[uint32](words); copy(halves, ints) < len(halves) {
		halves[len(ints)] = 0
	}
	n.SetBits(words)
	if int32(b.Get(ref, b.sign)) < 0 {
		n.Neg(n)
	}
	return n
}

func (b *bigs) arg(t *vm.Thread, i int) *big.Int { return b.load(t.Object(i)) }

func (b *bigs) fill(t *vm.Thread, target vm.Handle, n *big.Int) heap.Ref {
	array := newArray(t, bytecode.Int, (n.BitLen()+31)/32)
	b.Toil(8 * int64(copy(heap.As[uint32](b.Heap.Bytes(array)), heap.As[uint32](n.Bits()))))
	b.Set(target.Get(), b.magnitude, vm.Ref(array))
	b.Set(target.Get(), b.sign, vm.Int(int32(n.Sign())))
	return target.Get()
}

// litter charges what an operation allocates beside its result: one array of an operand's size, and the rest in small pieces.
func (b *bigs) litter(t *vm.Thread, bytes, length int64) {
	const piece = 1024
	t.CountSteps(bytes / piece)
	for size := max(b.garbage.Ints(length), piece); bytes > 0; size = piece {
		t.Scratch(t.Config.Layout.Align(min(bytes, size)))
		bytes -= size
	}
}

// store makes the result of an operation that allocates so many bytes in all.
func (b *bigs) store(t *vm.Thread, n *big.Int, bytes int64) vm.Value {
	length := bigmath.Length(n)
	b.litter(t, bytes-b.garbage.Number(length), length+1)
	if length == 0 {
		return b.GetStatic(b.zero)
	}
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
	return meter(t).Pow(base, exponent)
}

// operation is one on two numbers, with the bytes that the JDK's allocates.
type operation func(t *vm.Thread, once bigmath.Meter, x, y *big.Int) (result *big.Int, bytes int64)

func (b *bigs) operation(method string) operation {
	g, length := b.garbage, bigmath.Length
	// Sums are made in the length of the longer operand, and bits in that of its two's complement.
	linear := func(operate func(z, x, y *big.Int) *big.Int, signBit int) operation {
		return func(_ *vm.Thread, _ bigmath.Meter, x, y *big.Int) (*big.Int, int64) {
			made := int64(max(x.BitLen(), y.BitLen())+signBit+31) / 32
			return operate(x, x, y), g.Trimmed(made, length(x))
		}
	}
	return map[string]operation{
		"plus": linear((*big.Int).Add, 0), "minus": linear((*big.Int).Sub, 0),
		"and": linear((*big.Int).And, 1), "or": linear((*big.Int).Or, 1), "xor": linear((*big.Int).Xor, 1), "andNot": linear((*big.Int).AndNot, 1),
		"multiply": func(t *vm.Thread, once bigmath.Meter, x, y *big.Int) (*big.Int, int64) {
			foresee(t, int64(x.BitLen()+y.BitLen()-1))
			product := once.Mul(x, y)
			if t.Ref(0) == t.Ref(1) && length(x) > 1 {
				return product, g.Square(length(x), length(product))
			}
			return product, g.Product(x, y, product)
		},
		"divide": func(t *vm.Thread, once bigmath.Meter, x, y *big.Int) (*big.Int, int64) {
			quotient := once.Quo(x, divisor(t, y))
			return quotient, g.Division(x, y, quotient, nil)
		},
		"remainder": func(t *vm.Thread, once bigmath.Meter, x, y *big.Int) (*big.Int, int64) {
			rest := once.Rem(x, divisor(t, y))
			return rest, g.Division(x, y, nil, rest)
		},
		"modInverse": func(t *vm.Thread, _ bigmath.Meter, x, y *big.Int) (*big.Int, int64) {
			return invertible(t, meter(t).ModInverse(x, modulus(t, y))), g.ModularPower(0, 0, length(y))
		},
		"commonDivisor": func(t *vm.Thread, _ bigmath.Meter, x, y *big.Int) (*big.Int, int64) {
			common := meter(t).GCD(x, y)
			return common, g.CommonDivisor(length(x), length(y), length(common))
		},
	}[method]
}

func (b *bigs) integerNative(method string) vm.Native {
	if operate := b.operation(method); operate != nil {
		return func(t *vm.Thread) vm.Value {
			w := b.spare
			if b.spare = nil; w == nil {
				w = &workspace{meter: meter(t)}
				w.meter.Spares = &w.results
			}
			result, bytes := operate(t, w.meter, b.loadInto(&w.operands[0], t.Object(0)), b.loadInto(&w.operands[1], t.Object(1)))
			stored := b.store(t, result, bytes)
			b.spare = w
			return stored
		}
	}
	g := b.garbage
	return map[string]vm.Native{
		"parse": b.parse, "read": b.read, "divideInto": b.divideInto, "shift": b.shift, "sqrt": b.sqrt,
		"pow": func(t *vm.Thread) vm.Value {
			if t.Int(1) < 0 {
				t.Throw(arithmeticError, "Negative exponent")
			}
			base := b.arg(t, 0)
			return b.store(t, power(t, base, t.Long(1)), g.Power(base, t.Long(1)))
		},
		"modPow": func(t *vm.Thread) vm.Value {
			base, exponent, by := b.arg(t, 0), b.arg(t, 1), modulus(t, b.arg(t, 2))
			return b.store(t, invertible(t, meter(t).ModPow(base, exponent, by)), g.ModularPower(bigmath.Length(base), exponent.BitLen(), bigmath.Length(by)))
		},
		"not": func(t *vm.Thread) vm.Value {
			n := b.arg(t, 0)
			return b.store(t, n.Not(n), g.Number(bigmath.Length(n))+g.Ints(int64(n.BitLen())/32+1))
		},
		"withBit": func(t *vm.Thread) vm.Value {
			n, bit := b.arg(t, 0), t.Long(1)
			foresee(t, bit+1)
			made := max(int64(n.BitLen())/32+1, bit/32+2)
			return b.store(t, n.SetBit(n, int(bit), uint(t.Int(2))), g.Trimmed(made, bigmath.Length(n)))
		},
		"isPrime": func(t *vm.Thread) vm.Value { return vm.Bool(meter(t).IsPrime(b.arg(t, 0))) },
		"floatValue": func(t *vm.Thread) vm.Value {
			nearest, _ := new(big.Float).SetInt(b.arg(t, 0)).Float32()
			return vm.Float(nearest)
		},
		"doubleValue": func(t *vm.Thread) vm.Value {
			nearest, _ := b.arg(t, 0).Float64()
			return vm.Double(nearest)
		},
		"print": func(t *vm.Thread) vm.Value {
			n := b.arg(t, 0)
			text := meter(t).Text(n, radixOf(t))
			b.litter(t, g.Text(bigmath.Length(n), int64(len(text)))-g.String(int64(len(text))), int64(len(text))*g.CharSize/4)
			return vm.Ref(t.NewString(text))
		},
	}[method]
}

func divisor(t *vm.Thread, n *big.Int) *big.Int {
	if n.Sign() == 0 {
		t.Throw(arithmeticError, "BigInteger divide by zero")
	}
	return n
}

func modulus(t *vm.Thread, n *big.Int) *big.Int {
	if n.Sign() <= 0 {
		t.Throw(arithmeticError, "BigInteger: modulus not positive")
	}
	return n
}

// invertible passes on a result, which math/big leaves nil where an inverse was lacking.
func invertible(t *vm.Thread, result *big.Int) *big.Int {
	if result == nil {
		t.Throw(arithmeticError, "BigInteger not invertible.")
	}
	return result
}

func (b *bigs) divideInto(t *vm.Thread) vm.Value {
	x, y := b.arg(t, 0), divisor(t, b.arg(t, 1))
	quotient, rest := meter(t).QuoRem(x, y)
	first := b.store(t, quotient, b.garbage.Division(x, y, quotient, rest)-b.garbage.Number(bigmath.Length(rest)))
	t.SetElement(t.Ref(2), 0, first)
	second := b.store(t, rest, 0)
	t.SetElement(t.Ref(2), 1, second)
	return 0
}

func (b *bigs) shift(t *vm.Thread) vm.Value {
	n, by := b.arg(t, 0), t.Long(1)
	if by < 0 {
		return b.store(t, n.Rsh(n, uint(-by)), 0)
	}
	foresee(t, int64(n.BitLen())+by)
	return b.store(t, n.Lsh(n, uint(by)), 0)
}

func (b *bigs) sqrt(t *vm.Thread) vm.Value {
	n := b.arg(t, 0)
	if n.Sign() < 0 {
		t.Throw(arithmeticError, "Negative BigInteger")
	}
	root := meter(t).Sqrt(n)
	return b.store(t, root, b.rootGarbage(n, root))
}

// rootGarbage is that of Newton's method, which starts from a double's 26 good bits and doubles them with each division.
func (b *bigs) rootGarbage(n, root *big.Int) int64 {
	if n.IsInt64() {
		return 0
	}
	return int64(bits.Len(uint(root.BitLen()/26))+1) * b.garbage.Division(n, root, nil, nil)
}

func (b *bigs) read(t *vm.Thread) vm.Value {
	bytes := b.Heap.Bytes(t.Object(1))[t.Int(2):][:t.Int(3)]
	t.Scan(len(bytes))
	n := new(big.Int).SetBytes(bytes)
	if t.Bool(4) && len(bytes) > 0 && int8(bytes[0]) < 0 {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), 8*uint(len(bytes))))
	}
	foresee(t, int64(n.BitLen()))
	b.fill(t, t.Hold(t.Ref(0)), n)
	return 0
}

func (b *bigs) parse(t *vm.Thread) vm.Value {
	text, radix := t.GoString(t.Object(1)), int(t.Int(2))
	switch {
	case radix < 2 || radix > 36:
		t.Throw(numberError, "Radix out of range")
	case strings.LastIndexAny(text, "+-") > 0:
		t.Throw(numberError, "Illegal embedded sign character")
	case strings.TrimLeft(text, "+-") == "":
		t.Throw(numberError, "Zero length BigInteger")
	}
	n := meter(t).Parse(asciiDigits(text), radix)
	if n == nil {
		throwNotANumber(t, text, radix)
	}
	length := bigmath.Length(n)
	b.litter(t, b.garbage.Parsed(int64(len(strings.TrimLeft(text, "+-0"))), length)-b.garbage.Number(max(length, 1)), length)
	b.fill(t, t.Hold(t.Ref(0)), n)
	return 0
}
