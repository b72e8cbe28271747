package natives

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"

	"heaptest/internal/java/decimal"
	"heaptest/internal/vm"
	"heaptest/internal/vm/natives/bigmath"
)

// scaled is a BigDecimal: digits divided by ten to the power of scale.
type scaled struct {
	digits *big.Int
	scale  int64
}

// reckoning is one operation on BigDecimals, and the bytes that the JDK's BigIntegers take on the way.
type reckoning struct {
	*decimals
	t        *vm.Thread
	bytes    int64
	sawLarge bool // an operand did not fit a long
}

// keptTens is how many powers of ten the JDK remembers.
const keptTens = 304

var unit = big.NewInt(1)

// tenTo is shared, and must not be changed.
func (c *reckoning) tenTo(exponent int64) *big.Int {
	if exponent >= keptTens {
		result := power(c.t, big.NewInt(10), exponent)
		c.bytes += c.garbage.Power(big.NewInt(10), exponent)
		return result
	}
	if c.tens[exponent] == nil {
		c.tens[exponent] = power(c.t, big.NewInt(10), exponent)
	}
	return c.tens[exponent]
}

// unbilled forgets the bytes of work that the JDK has no need for. It is deferred, with the bytes so far.
func (c *reckoning) unbilled(before int64) { c.bytes = before }

func (c *reckoning) checkScale(scale int64) {
	if scale != int64(int32(scale)) {
		c.t.Throw(arithmeticError, wording(scale > 0, "Underflow", "Overflow"))
	}
}

func (c *reckoning) times(x, y *big.Int) *big.Int {
	foresee(c.t, int64(x.BitLen()+y.BitLen()-1))
	product := meter(c.t).Mul(x, y)
	if !compact(product) && x.Cmp(unit) != 0 {
		c.bytes += c.garbage.Product(x, y, product)
	}
	return product
}

// raised appends zeros, up to a scale.
func (c *reckoning) raised(n scaled, scale int64) scaled {
	if scale <= n.scale || n.digits.Sign() == 0 {
		return scaled{n.digits, max(scale, n.scale)}
	}
	c.checkScale(scale - n.scale)
	return scaled{c.times(n.digits, c.tenTo(scale-n.scale)), scale}
}

// length is the number of digits, which the number of bits gives to within one.
func (c *reckoning) length(n scaled) int64 {
	defer c.unbilled(c.bytes)
	guess := int64(float64(n.digits.BitLen()) * math.Log10(2))
	if n.digits.CmpAbs(c.tenTo(guess)) >= 0 {
		guess++
	}
	return max(guess, 1)
}

// wholeDigits is the place of the first digit: 1 for units, 0 for tenths.
func (c *reckoning) wholeDigits(n scaled) int64 { return c.length(n) - n.scale }

func (c *reckoning) compare(x, y scaled) int {
	sign := x.digits.Sign()
	if sign != y.digits.Sign() || sign == 0 {
		return cmp.Compare(sign, y.digits.Sign())
	}
	if x.scale != y.scale && c.wholeDigits(x) != c.wholeDigits(y) {
		return sign * cmp.Compare(c.wholeDigits(x), c.wholeDigits(y))
	}
	return c.raised(x, y.scale).digits.Cmp(c.raised(y, x.scale).digits)
}

// stripped drops zeros from the end, but not to below a scale. The JDK divides by ten for each.
func (c *reckoning) stripped(n scaled, least int64) scaled {
	bytes, scale := c.bytes, n.scale
	each := c.garbage.Division(n.digits, big.NewInt(10), n.digits, new(big.Int))
	most := min(int64(n.digits.TrailingZeroBits()), n.scale-least)
	for step := int64(1) << bits.Len64(uint64(max(most, 0))) / 2; step > 0; step /= 2 {
		if step > most {
			continue
		}
		if quotient, rest := meter(c.t).QuoRem(n.digits, c.tenTo(step)); rest.Sign() == 0 {
			n, most = scaled{quotient, n.scale - step}, most-step
		}
	}
	c.bytes = bytes + (scale-n.scale)*each
	return n
}

// preferring moves an exact result as near to a scale as a precision allows.
func (c *reckoning) preferring(n scaled, scale, precision int64) scaled {
	n = c.stripped(n, scale)
	if precision > 0 {
		scale = min(scale, precision-c.wholeDigits(n))
	}
	return c.raised(n, scale)
}

func (c *reckoning) round(n scaled, precision int64, mode decimal.Mode) scaled {
	if precision == 0 || c.length(n) <= precision {
		return n
	}
	n, _ = c.divide(n, scaled{unit, 0}, precision-c.wholeDigits(n), mode)
	return c.carried(n, precision)
}

// carried drops the digit that rounding up from nines has added.
func (c *reckoning) carried(n scaled, precision int64) scaled {
	if c.length(n) > precision {
		return c.stripped(n, n.scale-1)
	}
	return n
}

func (c *reckoning) sum(x, y scaled, precision int64, mode decimal.Mode) scaled {
	if precision > 0 {
		x = c.sticky(x, y, precision)
		y = c.sticky(y, x, precision)
	}
	x, y = c.raised(x, y.scale), c.raised(y, x.scale)
	sum := new(big.Int).Add(x.digits, y.digits)
	c.bytes += c.garbage.Trimmed(max(bigmath.Length(x.digits), bigmath.Length(y.digits)), bigmath.Length(sum))
	return c.round(scaled{sum, x.scale}, precision, mode)
}

// sticky replaces a term that lies far below another's digits, and those of their rounded sum, by one digit that rounds the same.
func (c *reckoning) sticky(term, other scaled, precision int64) scaled {
	if term.scale <= other.scale || other.digits.Sign() == 0 {
		return term
	}
	below := max(other.scale, precision-c.wholeDigits(other)) + 3
	if -c.wholeDigits(term) < below {
		return term
	}
	return scaled{big.NewInt(int64(term.digits.Sign())), below}
}

func (c *reckoning) checkDivisor(x, y scaled) {
	if y.digits.Sign() == 0 {
		c.t.Throw(arithmeticError, wording(x.digits.Sign() == 0, "Division undefined", "Division by zero"))
	}
}

func (c *reckoning) divide(x, y scaled, scale int64, mode decimal.Mode) (result scaled, exact bool) {
	if x.digits.Sign() == 0 {
		return scaled{x.digits, scale}, true
	}
	y.scale += scale
	x, y = c.raised(x, y.scale), c.raised(y, x.scale)
	quotient, rest := meter(c.t).QuoRem(x.digits, y.digits)
	if !compact(x.digits) || !compact(y.digits) {
		c.bytes += c.garbage.Division(x.digits, y.digits, quotient, new(big.Int))
		if compact(quotient) {
			c.bytes -= c.garbage.Number(1) - c.garbage.Ints(1)
		}
	}
	if rest.Sign() == 0 {
		return scaled{quotient, scale}, true
	}
	if mode == decimal.Unnecessary {
		c.t.Throw(arithmeticError, "Rounding necessary")
	}
	sign := x.digits.Sign() * y.digits.Sign()
	if mode.RoundsAway(sign < 0, quotient.Bit(0) == 1, rest.Lsh(rest, 1).CmpAbs(y.digits)) {
		quotient.Add(quotient, big.NewInt(int64(sign)))
	}
	return scaled{quotient, scale}, false
}

// quotient is rounded to so many digits; with 0, it must be exact.
func (c *reckoning) quotient(x, y scaled, precision int64, mode decimal.Mode) scaled {
	c.checkDivisor(x, y)
	preferred := x.scale - y.scale
	if x.digits.Sign() == 0 {
		return scaled{x.digits, preferred}
	}
	if precision == 0 {
		// If the quotient ends at all, it does so within a place for each bit of the divisor.
		quotient, exact := c.divide(x, y, preferred+int64(y.digits.BitLen()), decimal.Down)
		if !exact {
			c.t.Throw(arithmeticError, "Non-terminating decimal expansion; no exact representable decimal result.")
		}
		return c.stripped(quotient, preferred)
	}
	quotient, exact := c.divide(x, y, precision-c.wholeDigitsOfQuotient(x, y), mode)
	quotient = c.carried(quotient, precision)
	if exact {
		return c.stripped(quotient, preferred)
	}
	return quotient
}

func (c *reckoning) wholeDigitsOfQuotient(x, y scaled) int64 {
	defer c.unbilled(c.bytes)
	first, second := c.length(x), c.length(y)
	digits := first - x.scale - second + y.scale
	if c.raised(scaled{x.digits, first}, second).digits.CmpAbs(c.raised(scaled{y.digits, second}, first).digits) >= 0 {
		digits++
	}
	return digits
}

func (c *reckoning) wholeQuotient(x, y scaled, precision int64) scaled {
	c.checkDivisor(x, y)
	preferred := x.scale - y.scale
	digits := c.wholeDigitsOfQuotient(x, y)
	if x.digits.Sign() == 0 || digits <= 0 {
		return scaled{new(big.Int), preferred}
	}
	whole, _ := c.divide(x, y, 0, decimal.Down)
	if precision > 0 && digits > precision {
		whole = c.stripped(whole, precision-digits)
		if c.length(whole) > precision {
			c.t.Throw(arithmeticError, "Division impossible")
		}
	}
	return c.preferring(whole, preferred, precision)
}

func (c *reckoning) root(x scaled, precision int64, mode decimal.Mode) scaled {
	if x.digits.Sign() < 0 {
		c.t.Throw(arithmeticError, "Attempted square root of negative BigDecimal")
	}
	preferred := x.scale / 2
	if x.digits.Sign() == 0 {
		return scaled{x.digits, preferred}
	}
	// Take more digits than are wanted, and one more that says whether any follow.
	scale := x.scale + max(2*(precision+2)-c.length(x), 0)
	square := c.raised(x, scale+scale&1)
	root := scaled{meter(c.t).Sqrt(square.digits), square.scale / 2}
	c.bytes += c.rootGarbage(square.digits, root.digits)
	if meter(c.t).Mul(root.digits, root.digits).Cmp(square.digits) != 0 {
		root = c.raised(root, root.scale+1)
		root.digits.Add(root.digits, unit)
	} else if root = c.stripped(root, preferred); precision == 0 || c.length(root) <= precision {
		return c.preferring(root, preferred, precision)
	}
	if precision == 0 || mode == decimal.Unnecessary && c.length(c.stripped(root, math.MinInt64/2)) > precision {
		c.t.Throw(arithmeticError, "Computed square root not exact.")
	}
	return c.preferring(c.round(root, precision, mode), preferred, precision)
}
