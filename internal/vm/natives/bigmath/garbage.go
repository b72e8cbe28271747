package bigmath

import (
	"math"
	"math/big"
	"math/bits"

	"heaptest/internal/jdk"
)

// Garbage says how many bytes the JDK's BigInteger allocates for an operation, its result included. Lengths count ints.
//
// The schoolbook operations are exact: each makes an array for the longest result that it could have, and copies
// it if the result is shorter. Those that recurse are estimates, which suppose that every part has its full length.
type Garbage struct {
	Layout jdk.Layout
	// Recursive is false for a JDK that has only the schoolbook methods.
	Recursive bool
	// CharSize is the bytes of a digit in a String.
	CharSize int64
}

// The lengths from which the JDK divides and conquers.
const (
	karatsuba, toomCook             = 80, 240
	karatsubaSquare, toomCookSquare = 128, 216
	blockDivisor, blockQuotient     = 80, 40
	splitText                       = 21
)

// Length is the ints of a magnitude.
func Length(n *big.Int) int64 { return (int64(n.BitLen()) + 31) / 32 }

func (g *Garbage) array(bytes int64) int64 {
	return g.Layout.Align(int64(g.Layout.ArrayHeader) + bytes)
}

func (g *Garbage) object(ints int) int64 {
	return g.Layout.Align(int64(g.Layout.Header + g.Layout.RefSize + 4*ints))
}

// Ints is an array.
func (g *Garbage) Ints(length int64) int64 { return g.array(4 * length) }

// Chars is the array of a String or a builder.
func (g *Garbage) Chars(length int64) int64 { return g.array(g.CharSize * length) }

// String is a String with its array.
func (g *Garbage) String(length int64) int64 { return g.object(2) + g.Chars(length) }

// Number is a BigInteger with its array. Zero is shared.
func (g *Garbage) Number(length int64) int64 {
	if length <= 0 {
		return 0
	}
	return g.object(5) + g.Ints(length)
}

// Trimmed is a result that was worked out in an array of another length.
func (g *Garbage) Trimmed(made, length int64) int64 {
	if made == length || length == 0 {
		return g.Number(length)
	}
	return g.Ints(made) + g.Number(length)
}

// mutable is the JDK's working copy of a number.
func (g *Garbage) mutable(length int64) int64 { return g.object(2) + g.Ints(length) }

// Product is a multiplication.
func (g *Garbage) Product(x, y, product *big.Int) int64 {
	factor := y
	if Length(y) != 1 {
		factor = x
	}
	if g.Recursive && Length(factor) == 1 && bits.OnesCount(uint(factor.Bits()[0])) == 1 {
		return g.Number(Length(product)) // by shifting
	}
	return g.product(Length(x), Length(y), Length(product))
}

func (g *Garbage) product(x, y, length int64) int64 {
	long, short := max(x, y), min(x, y)
	switch {
	case short <= 0:
		return 0
	case short < karatsuba || !g.Recursive:
		return g.Trimmed(x+y, length)
	case long < toomCook:
		half := (long + 1) / 2
		low := min(short, half)
		parts := g.product(long-half, short-half, x+y-2*half) + 2*g.product(half, low, half+low)
		return parts + 6*g.Number((half+low)/2) + 2*g.Number(half+low) + 2*g.Number(x+y-half) + 2*g.Number(x+y)
	}
	third := (long + 2) / 3
	low, products := min(short, third), int64(4)
	if short > 2*third {
		products++
	}
	own := 9*g.Number(third) + 12*g.Number(third+low) + 8*g.Number(x+y-third*3/2)
	return own + (1+8*short/long)*g.Number(low) + products*g.product(third, low, third+low)
}

// Square is the product of a number with itself, for which the JDK has methods that take fewer parts.
func (g *Garbage) Square(x, length int64) int64 {
	half, third := (x+1)/2, (x+2)/3
	switch {
	case x < karatsubaSquare || !g.Recursive:
		return g.Trimmed(2*x, length)
	case x < toomCookSquare:
		return 3*g.Square(half, 2*half) + 3*g.Number(half) + 2*g.Number(x) + 2*g.Number(3*half) + 2*g.Number(2*x)
	}
	return 5*g.Square(third, 2*third) + 9*g.Number(third) + 12*g.Number(2*third) + 8*g.Number(third*9/2)
}

// Power is repeated squaring of the base's odd part, and one shift.
func (g *Garbage) Power(base *big.Int, exponent int64) (bytes int64) {
	if base.Sign() == 0 {
		return 0
	}
	odd := new(big.Int).Abs(base)
	twos := int64(odd.TrailingZeroBits())
	if !g.Recursive {
		twos = 0
	}
	odd.Rsh(odd, uint(twos))
	mantissa := new(big.Float).SetInt(odd)
	size := float64(mantissa.MantExp(mantissa))
	fraction, _ := mantissa.Float64()
	size += math.Log2(fraction)
	length := func(power, shift int64) int64 { return (int64(float64(size*float64(power)))+shift)/32 + 1 }
	if twos > 0 {
		bytes = g.Number(Length(odd)) + g.Number(length(exponent, twos*exponent))
	}
	if int64(odd.BitLen())*exponent <= 62 || odd.BitLen() == 1 {
		return max(bytes, g.Number(length(exponent, 0)))
	}
	for bit := int64(1); bit <= exponent; bit *= 2 {
		if done := exponent & (bit - 1); exponent&bit != 0 && done == 0 {
			bytes += g.Number(length(bit, 0))
		} else if exponent&bit != 0 {
			bytes += g.product(length(done, 0), length(bit, 0), length(done+bit, 0))
		}
		if 2*bit <= exponent {
			bytes += g.Square(length(bit, 0), length(2*bit, 0))
		}
	}
	return bytes
}

// Division is the work of a division, with those of its results that are not nil.
func (g *Garbage) Division(x, y, quotient, rest *big.Int) int64 {
	long, short := Length(x), Length(y)
	wantsRest := rest != nil || !g.Recursive
	bytes, made := 2*g.object(2)+g.mutable(1), int64(1)
	switch order := x.CmpAbs(y); {
	case wantsRest && order < 0 && long > 0:
		bytes += g.mutable(long)
	case order <= 0 || short == 1:
		if wantsRest {
			bytes += g.mutable(1)
		}
		if order > 0 && long > 1 {
			bytes, made = bytes+g.Ints(long), long
		}
		if order > 0 && !g.Recursive {
			bytes += g.Ints(1)
		}
	default:
		// Both are shifted until the divisor's top bit is set, which may lengthen the dividend.
		shifted := (int64(x.BitLen()) + 32*short - int64(y.BitLen()) + 31) / 32
		bytes, made = g.division(shifted, short), shifted-short+1
		long = shifted + 1
	}
	if quotient != nil && quotient.Sign() != 0 {
		bytes += g.Trimmed(made, Length(quotient)) - g.Ints(made)
	}
	if rest != nil && rest.Sign() != 0 {
		if short == 1 {
			long = 1
		}
		bytes += g.Trimmed(long, Length(rest)) - g.Ints(long)
	}
	return bytes
}

// division is by several words.
func (g *Garbage) division(x, y int64) int64 {
	if g.Recursive && y >= blockDivisor && x-y >= blockQuotient {
		blocks := max(x/y, 1)
		return blocks*(g.block(y)+4*g.mutable(y)+g.Ints(x-y)) + 3*g.mutable(x)
	}
	return g.schoolbookDivision(x, y)
}

func (g *Garbage) schoolbookDivision(x, y int64) int64 {
	bytes := 2*g.object(2) + g.mutable(1) + g.Ints(y) + g.mutable(x+1) + g.Ints(2)
	if x > y {
		bytes += g.Ints(x - y + 1)
	}
	return bytes
}

// block is Burnikel and Ziegler's division of two blocks by one: twice, a half's division and a product.
func (g *Garbage) block(length int64) int64 {
	if length < blockDivisor {
		return g.schoolbookDivision(2*length, length)
	}
	half := (length + 1) / 2
	return 2*(g.block(half)+g.product(half, half, length)+4*g.mutable(length)+4*g.mutable(half)) + g.mutable(3*half)
}

// Text is toString, which takes a long's worth of digits at a time from the parts into which it splits a large number.
func (g *Garbage) Text(length, digits int64) int64 {
	return g.parts(length, digits) + g.object(2) + g.Chars(digits) + g.String(digits)
}

func (g *Garbage) parts(length, digits int64) int64 {
	if g.Recursive && length >= splitText {
		half := (length + 1) / 2
		return g.division(length, half) + g.array(8) + 2*g.Number(half) + 2*g.parts(half, digits/2)
	}
	const group = 18 // digits in radix 10
	groups := (32*length + 30) / 60
	bytes := g.array(int64(g.Layout.RefSize)*groups*2/g.CharSize) + g.String(digits-(groups-1)*group)
	for i := int64(1); i < groups; i++ {
		left := length - (i-1)*60/32
		bytes += g.schoolbookDivision(left, 2) + g.Number(left-2) + g.Number(2) + g.String(group)
	}
	return bytes + 2*g.object(2) + g.mutable(1) + g.mutable(2) + g.object(5)
}

// Parsed is the constructor that reads a text, nine digits at a time.
func (g *Garbage) Parsed(digits, length int64) int64 {
	if digits < 10 {
		return g.Number(1)
	}
	groups := (digits - 1) / 9
	return groups*g.String(9) + g.String(digits-9*groups) + g.Trimmed(((digits*3402>>10)+32)/32, length)
}

// CommonDivisor is gcd, which divides until the lengths are close, and then works in place.
func (g *Garbage) CommonDivisor(x, y, length int64) int64 {
	bytes := g.mutable(x) + g.mutable(y) + 2*g.mutable(1) + g.Trimmed(min(x, y), length) - g.Ints(min(x, y))
	if long, short := max(x, y), min(x, y); long-short >= 2 {
		bytes += g.division(long, short) - 2*g.object(2) - g.mutable(1)
	}
	return bytes
}

// Builder is a StringBuilder that is made from a text.
func (g *Garbage) Builder(length int64) int64 { return g.object(2) + g.Chars(length+16) }

// ModularPower is Montgomery's method, with a table of odd powers that grows with the exponent.
func (g *Garbage) ModularPower(base int64, exponentBits int, length int64) int64 {
	table := int64(1)
	for _, limit := range []int{7, 25, 81, 241, 673, 1793} {
		if exponentBits > limit {
			table *= 2
		}
	}
	return g.array(int64(g.Layout.RefSize)*table) + (table+3)*g.Ints(2*length) + 4*g.Ints(length) + g.division(min(base, length)+length, length) + 2*g.Number(length)
}
