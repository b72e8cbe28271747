// Package bigmath is math/big in pieces. One call of math/big can take hours, and
// nothing can interrupt it. So an operation that is too large is split, by the usual
// divide and conquer, until each call is short, and each is counted before it is made.
// No operation changes its operands.
package bigmath

import (
	"math/big"
	"math/bits"
	"strings"
)

// Meter does arithmetic, and counts its cost in steps of a few nanoseconds.
type Meter struct {
	// Count may panic to end an operation.
	Count func(steps int64)
	// Spares, if not nil, has the numbers for the results of the one short Mul or QuoRem that is to come.
	Spares *[2]big.Int
	// Piece is the most steps that one call of math/big should take.
	Piece int64
}

func (m Meter) result(i int) *big.Int {
	if m.Spares == nil {
		return new(big.Int)
	}
	return &m.Spares[i]
}

// words is the size of a number, the same on every host.
func words(n *big.Int) int64 { return int64(n.BitLen())/64 + 1 }

// productSteps is the cost of Karatsuba's multiplication of numbers of so many words.
func productSteps(a, b int64) int64 {
	const schoolbook, productsPerStep = 40, 4
	short, long := min(a, b), max(a, b)
	size, parts := short, int64(1)
	for ; size > schoolbook; size = (size + 1) / 2 {
		parts *= 3
	}
	return parts*size*size/productsPerStep*long/short + long/2 + 10
}

// fits counts a call if it is short enough to be made whole.
func (m Meter) fits(steps int64) bool {
	if steps > m.Piece {
		return false
	}
	m.Count(steps)
	return true
}

// split gives the bits of a number that is not negative from a place up, and those below it.
func (m Meter) split(n *big.Int, at uint) (high, low *big.Int) {
	m.Count(words(n))
	high = new(big.Int).Rsh(n, at)
	low = new(big.Int).Lsh(high, at)
	return high, low.Sub(n, low)
}

func join(high *big.Int, at uint, low *big.Int) *big.Int {
	sum := new(big.Int).Lsh(high, at)
	return sum.Add(sum, low)
}

// magnitude shares its operand's words.
func magnitude(n *big.Int) *big.Int { return new(big.Int).SetBits(n.Bits()) }

func signed(n *big.Int, sign int) *big.Int {
	if sign < 0 {
		n.Neg(n)
	}
	return n
}

// Mul is x times y.
func (m Meter) Mul(x, y *big.Int) *big.Int {
	if m.fits(productSteps(words(x), words(y))) {
		return m.result(0).Mul(x, y)
	}
	m.Spares = nil
	if x.BitLen() < y.BitLen() {
		x, y = y, x
	}
	half, square := uint(x.BitLen()/2), x == y
	x1, x0 := m.split(magnitude(x), half)
	if uint(y.BitLen()) <= half {
		return signed(join(m.Mul(x1, y), half, m.Mul(x0, y)), x.Sign())
	}
	y1, y0 := x1, x0 // math/big squares faster
	if !square {
		y1, y0 = m.split(magnitude(y), half)
	}
	high, low := m.Mul(x1, y1), m.Mul(x0, y0)
	x0.Add(x0, x1)
	if !square {
		y0.Add(y0, y1)
	}
	middle := m.Mul(x0, y0)
	middle.Sub(middle, high).Sub(middle, low)
	m.Count(words(x))
	return signed(join(join(high, half, middle), half, low), x.Sign()*y.Sign())
}

// QuoRem divides as Java does, rounding toward zero.
func (m Meter) QuoRem(x, y *big.Int) (quotient, rest *big.Int) {
	if m.fits(2*productSteps(max(words(x)-words(y), 0)+1, words(y)) + words(x)) {
		return m.result(0).QuoRem(x, y, m.result(1))
	}
	m.Spares = nil
	a, b := magnitude(x), magnitude(y)
	const guard = 64
	size := a.BitLen() - b.BitLen() // of the quotient
	switch spare := b.BitLen() - size - guard; {
	case size < 0:
		return new(big.Int), new(big.Int).Set(x)
	case spare > 0: // the divisor's low bits can only make the quotient one too large
		quotient, _ = m.QuoRem(new(big.Int).Rsh(a, uint(spare)), new(big.Int).Rsh(b, uint(spare)))
		rest = new(big.Int).Sub(a, m.Mul(quotient, b))
		if rest.Sign() < 0 {
			quotient.Sub(quotient, one)
			rest.Add(rest, b)
		}
	default:
		half := uint(size / 2)
		high, low := m.split(a, half)
		upper, carried := m.QuoRem(high, b)
		quotient, rest = m.QuoRem(join(carried, half, low), b)
		quotient = join(upper, half, quotient)
	}
	return signed(quotient, x.Sign()*y.Sign()), signed(rest, x.Sign())
}

var one = big.NewInt(1)

// Quo is QuoRem's quotient.
func (m Meter) Quo(x, y *big.Int) *big.Int {
	quotient, _ := m.QuoRem(x, y)
	return quotient
}

// Rem is QuoRem's remainder.
func (m Meter) Rem(x, y *big.Int) *big.Int {
	_, rest := m.QuoRem(x, y)
	return rest
}

// Mod is the remainder that is not negative, for a positive modulus.
func (m Meter) Mod(x, modulus *big.Int) *big.Int {
	rest := m.Rem(x, modulus)
	if rest.Sign() < 0 {
		rest.Add(rest, modulus)
	}
	return rest
}

// Pow is a power whose exponent is not negative.
func (m Meter) Pow(base *big.Int, exponent int64) *big.Int {
	twos := base.TrailingZeroBits()
	odd, result := new(big.Int).Rsh(base, twos), big.NewInt(1)
	for bit := bits.Len64(uint64(exponent)) - 1; bit >= 0; bit-- {
		result = m.Mul(result, result)
		if exponent>>bit&1 != 0 {
			result = m.Mul(result, odd)
		}
	}
	result.Lsh(result, twos*uint(exponent))
	m.Count(words(result) / 2)
	return result
}

// Sqrt is the whole part of the root of a number that is not negative.
func (m Meter) Sqrt(n *big.Int) *big.Int {
	if size := words(n); m.fits(int64(4+bits.Len64(uint64(size))) * (productSteps(size, size) + 30)) {
		return new(big.Int).Sqrt(n)
	}
	// Newton's method, from just above the root, which the root of the upper half gives.
	quarter := uint(n.BitLen() / 4)
	root := m.Sqrt(new(big.Int).Rsh(n, 2*quarter))
	root.Add(root, one).Lsh(root, quarter)
	for {
		next := m.Quo(n, root)
		if next.Add(next, root).Rsh(next, 1).Cmp(root) >= 0 {
			return root
		}
		root = next
	}
}

// Text is a number's digits.
func (m Meter) Text(n *big.Int, radix int) string {
	const stepsPerWord = 20
	steps := stepsPerWord * words(n)
	if radix&(radix-1) != 0 {
		steps += 2 * productSteps(words(n), words(n))
	}
	switch {
	case m.fits(steps):
		return n.Text(radix)
	case n.Sign() < 0:
		return "-" + m.Text(magnitude(n), radix)
	}
	places := n.BitLen() / 2 / bits.Len(uint(radix-1))
	var high, low *big.Int
	if radix&(radix-1) == 0 {
		high, low = m.split(n, uint(places*bits.Len(uint(radix-1))))
	} else {
		high, low = m.QuoRem(n, m.Pow(big.NewInt(int64(radix)), int64(places)))
	}
	tail := m.Text(low, radix)
	return m.Text(high, radix) + strings.Repeat("0", places-len(tail)) + tail
}

// Parse reads digits, which may follow a sign. It is nil if they are none.
func (m Meter) Parse(text string, radix int) *big.Int {
	const short = 2000 // math/big takes quadratic time
	if len(text) <= short {
		m.Count(int64(20 + 2*len(text)))
		n, _ := new(big.Int).SetString(text, radix)
		return n
	}
	head, tail := text[:len(text)/2], text[len(text)/2:]
	if tail[0] == '+' || tail[0] == '-' {
		return nil
	}
	high, low := m.Parse(head, radix), m.Parse(tail, radix)
	if high == nil || low == nil {
		return nil
	}
	if text[0] == '-' {
		low.Neg(low)
	}
	if radix&(radix-1) == 0 {
		m.Count(words(high))
		return join(high, uint(len(tail)*bits.Len(uint(radix-1))), low)
	}
	return low.Add(low, m.Mul(high, m.Pow(big.NewInt(int64(radix)), int64(len(tail)))))
}
