package natives

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"heaptest/internal/java/decimal"
	"heaptest/internal/vm/natives/bigmath"
)

func (c *reckoning) parse(chars []uint16) scaled {
	c.t.Scan(2 * len(chars))
	n, plain := parsePlain(chars)
	if !plain {
		n = c.parseAny(chars)
	}
	c.bytes = c.garbage.Ints(int64(len(chars)+1)/2) + c.garbage.Number(bigmath.Length(n.digits))
	return n
}

// parsePlain reads a few digits, with perhaps a point after the first.
func parsePlain(chars []uint16) (n scaled, plain bool) {
	digits, point := int64(0), 0
	for i, c := range chars {
		switch {
		case c >= '0' && c <= '9' && i < 18:
			digits = 10*digits + int64(c-'0')
		case c == '.' && point == 0 && i > 0:
			point, n.scale = i, int64(len(chars)-1-i)
		default:
			return n, false
		}
	}
	n.digits = big.NewInt(digits)
	return n, len(chars) > 0
}

func (c *reckoning) parseAny(chars []uint16) scaled {
	mantissa, exponent, marked := strings.Cut(strings.Replace(asciiDigits(string(utf16.Decode(chars))), "E", "e", 1), "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	digits := meter(c.t).Parse(whole+fraction, 10)
	shift, err := strconv.ParseInt(exponent, 10, 32)
	if digits == nil || marked && err != nil || strings.ContainsAny(fraction, "+-") {
		message := ""
		if rest := []rune(strings.TrimLeft(mantissa, "+-0123456789.")); len(rest) > 0 {
			message = fmt.Sprintf(`Character %c is neither a decimal digit number, decimal point, nor "e" notation exponential mark.`, rest[0])
		} else if strings.Contains(fraction, ".") {
			message = "Character array contains more than one decimal point."
		}
		c.t.Throw(numberError, wording(messages(c.t).DecimalDigit, message, ""))
	}
	n := scaled{digits, int64(len(fraction)) - shift}
	if n.scale != int64(int32(n.scale)) {
		c.t.Throw(numberError, "Scale out of range.")
	}
	return n
}

// text has an exponent, if it needs one, that is a multiple of step. With 0 it has none.
func (c *reckoning) text(n scaled, step int64) string {
	var out []byte
	digits, negative := strings.CutPrefix(meter(c.t).Text(n.digits, 10), "-")
	if negative {
		out = append(out, '-')
	}
	point, places, exponent := int64(len(digits))-n.scale, n.scale, int64(0)
	if step > 0 && (n.scale < 0 || point < -5) {
		exponent = point - 1 - ((point-1)%step+step)%step
		if n.digits.Sign() == 0 && exponent < point-1 {
			exponent += step // a zero shows its scale after the point
		}
		point, places = point-exponent, places+exponent
	}
	if n.digits.Sign() == 0 {
		point = min(point, 1)
	}
	foresee(c.t, 16*max(point, places))
	number := decimal.Number{Digits: []byte(digits), Point: int(point)}
	out = number.AppendWhole(out, 1, 0)
	if places > 0 {
		out = number.AppendDigits(append(out, '.'), int(point), int(point+places))
	}
	if exponent != 0 {
		out = fmt.Appendf(out, "E%+d", exponent)
	}
	return string(out)
}

// chargeText pays for the digits' own String, and for the builder in which they get their point.
func (c *reckoning) chargeText(n scaled, length int64, plain bool) {
	g := c.garbage
	switch {
	case c.sawLarge:
		c.bytes = g.Text(bigmath.Length(n.digits), length) + g.Chars(length)
	case plain && n.scale != 0:
		c.bytes = g.String(length-1) + g.Builder(length-1)
	}
	if !plain && n.scale != 0 {
		c.bytes += c.Config.JDK.Litter.DecimalText
	}
	c.litter(c.t, c.bytes, length*g.CharSize/4)
}

// binary is the nearest float of so many bits.
func (c *reckoning) binary(n scaled, bits int) float64 {
	if bits == 64 && n.digits.BitLen() <= 53 && n.scale >= 0 && n.scale <= 22 {
		return float64(n.digits.Int64()) / math.Pow10(int(n.scale)) // both are exact
	}
	digits := meter(c.t).Text(n.digits, 10)
	sign, digits := digits[:strings.LastIndexByte(digits, '-')+1], strings.TrimPrefix(digits, "-")
	nearest, _ := strconv.ParseFloat(fmt.Sprint(sign, "0.", digits, "e", int64(len(digits))-n.scale), bits) // out of range, it is infinite
	return nearest
}

// asciiDigits replaces the decimal digits of other scripts, which Unicode lays out in runs of ten.
func asciiDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf || !unicode.IsDigit(r) {
			return r
		}
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	}, text)
}
