package format

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"

	"heaptest/internal/java/decimal"
	"heaptest/internal/vm/natives/bigmath"
)

// Kind is the sort of an argument.
type Kind uint8

// The kinds.
const (
	Null Kind = iota
	Boolean
	Character
	Integer
	Floating
	BigInteger
	BigDecimal
	Moment // a date or a time
	Other
)

// Arg is an argument of a format.
type Arg struct {
	Kind   Kind
	Class  string
	Bits   int           // of an Integer
	Int    int64         // a Boolean, a Character, an Integer, or a Moment in milliseconds
	Float  float64       // a Floating
	Fewest bool          // of its digits are printed, as in decimal.Digits
	Math   bigmath.Meter // for a BigInteger
	Text   []uint16      // its toString, for %s and the big numbers; its hash in hexadecimal, for %h
}

// Append appends what the specifier prints for an argument.
func (s *Spec) Append(out []uint16, arg Arg) ([]uint16, error) {
	start, c := len(out), s.Conversion
	var room [64]byte
	switch {
	case c == 'n':
		return append(out, '\n'), nil
	case c == '%':
		out = append(out, '%')
	case c == 's' && s.has('#'):
		return nil, s.refuseFlags("#")
	case c == 'b':
		out = AppendASCII(out, strconv.FormatBool(arg.Kind != Null && (arg.Kind != Boolean || arg.Int != 0)))
	case arg.Kind == Null:
		out = AppendASCII(out, "null")
	case c == 's' || c == 'h':
		out = append(out, arg.Text...)
	case c == 'c' && (arg.Kind == Character || arg.Kind == Integer && arg.Bits < 64):
		if arg.Int < 0 || arg.Int > unicode.MaxRune {
			return nil, fault("IllegalFormatCodePoint", fmt.Sprintf("Code point = %#x", uint32(arg.Int)))
		}
		out = AppendCodePoint(out, rune(arg.Int))
	case c == 't' && (arg.Kind == Moment || arg.Kind == Integer && arg.Bits == 64):
		out = AppendASCII(out, dateField(s.dateField, time.UnixMilli(arg.Int).UTC()))
	case (c == 'd' || c == 'o' || c == 'x') && (arg.Kind == Integer || arg.Kind == BigInteger):
		if c != 'd' && arg.Kind == Integer {
			if err := s.refuseFlags("( +"); err != nil {
				return nil, err
			}
		}
		out = AppendASCII(out, s.integer(room[:0], arg))
	case (c == 'f' || c == 'e' || c == 'g') && (arg.Kind == Floating || arg.Kind == BigDecimal), c == 'a' && arg.Kind == Floating:
		out = AppendASCII(out, s.floating(room[:0], arg))
	default:
		return nil, fault("IllegalFormatConversion", string(cmp.Or(s.dateField, c))+" != "+arg.Class)
	}
	if s.precision >= 0 && (arg.Kind == Null || c == 's' || c == 'b' || c == 'h') {
		out = out[:min(len(out), start+s.precision)]
	}
	if s.upper {
		out = append(out[:start], Upper(out[start:])...)
	}
	if len(out)-start >= s.width {
		return out, nil
	}
	padding := slices.Repeat([]uint16{' '}, s.width-(len(out)-start))
	if s.has('-') {
		start = len(out)
	}
	return slices.Insert(out, start, padding...), nil
}

// signed appends a sign, a prefix such as 0x, any zeros of padding, and the digits.
func (s *Spec) signed(out []byte, negative bool, prefix string, digits []byte, zeros bool) []byte {
	closing := ""
	switch {
	case negative && s.has('('):
		out, closing = append(out, '('), ")"
	case negative:
		out = append(out, '-')
	case s.has('+'):
		out = append(out, '+')
	case s.has(' '):
		out = append(out, ' ')
	}
	out = append(out, prefix...)
	for zeros && len(out)+len(digits)+len(closing) < s.width {
		out = append(out, '0')
	}
	return append(append(out, digits...), closing...)
}

// Zeros is how many pad a decimal number that this specifier has printed.
func (s *Spec) Zeros(piece []uint16) int {
	if !s.has('0') || s.Conversion == 'x' || s.Conversion == 'o' {
		return 0
	}
	whole := piece[leading(piece, "-+( "):]
	if point := slices.Index(whole, '.'); point >= 0 {
		whole = whole[:point]
	}
	return max(min(leading(whole, "0"), len(whole)-1), 0)
}

// leading counts the characters that a text begins with, of some in ASCII.
func leading(text []uint16, some string) (count int) {
	for count < len(text) && text[count] <= unicode.MaxASCII && strings.IndexByte(some, byte(text[count])) >= 0 {
		count++
	}
	return count
}

// Recased reports whether the text is turned to upper case.
func (s *Spec) Recased() bool { return s.upper }

// Padding counts the spaces that fill a piece to the specifier's width.
func (s *Spec) Padding(piece []uint16) int {
	if len(piece) > s.width {
		return 0
	}
	text := piece[leading(piece, " "):]
	for len(text) > 0 && text[len(text)-1] == ' ' {
		text = text[:len(text)-1]
	}
	return len(piece) - len(text)
}

// Grouped reports whether a number's digits are printed in groups.
func (s *Spec) Grouped() bool { return s.has(',') }

func (s *Spec) group() int {
	if s.Grouped() {
		return 3
	}
	return 0
}

func (s *Spec) integer(out []byte, arg Arg) []byte {
	radix, prefix := 10, ""
	switch s.Conversion {
	case 'o':
		radix, prefix = 8, "0"
	case 'x':
		radix, prefix = 16, "0x"
	}
	if !s.has('#') {
		prefix = ""
	}
	var room [24]byte
	var digits []byte
	switch {
	case arg.Kind == BigInteger && radix == 10:
		digits = []byte(goString(arg.Text))
	case arg.Kind == BigInteger:
		digits = []byte(arg.Math.Text(arg.Math.Parse(goString(arg.Text), 10), radix))
	case radix == 10:
		digits = strconv.AppendInt(room[:0], arg.Int, 10)
	default:
		digits = strconv.AppendUint(room[:0], uint64(arg.Int)&(math.MaxUint64>>(64-arg.Bits)), radix)
	}
	negative := digits[0] == '-'
	if negative {
		digits = digits[1:]
	}
	if s.has(',') {
		digits = decimal.Number{Digits: digits, Point: len(digits)}.AppendWhole(nil, 1, 3)
	}
	return s.signed(out, negative, prefix, digits, s.has('0'))
}

func (s *Spec) floating(out []byte, arg Arg) []byte {
	var room, text [40]byte
	var n decimal.Number
	switch {
	case arg.Kind == BigDecimal:
		n = decimal.Parse(goString(arg.Text))
	case math.IsNaN(arg.Float):
		return append(out, "NaN"...)
	case math.IsInf(arg.Float, 0):
		return s.signed(out, arg.Float < 0, "", []byte("Infinity"), false)
	case s.Conversion == 'a':
		return s.signed(out, math.Signbit(arg.Float), "0x", s.hexadecimal(math.Abs(arg.Float)), s.has('0'))
	default:
		n = decimal.Digits(room[:0], arg.Float, 64, arg.Fewest)
	}
	places, scientific := s.precision, s.Conversion == 'e'
	if places < 0 {
		places = 6
	}
	if s.Conversion == 'g' {
		significant := max(places, 1)
		n = n.Round(significant, decimal.HalfUp)
		scientific = n.Point < -3 || n.Point > significant
		if scientific || len(n.Digits) == 0 {
			places = significant - 1
		} else {
			places = significant - n.Point
		}
	}
	exponent := 0
	if !scientific {
		n = n.Round(n.Point+places, decimal.HalfUp)
	} else {
		n = n.Round(places+1, decimal.HalfUp)
		if len(n.Digits) > 0 {
			exponent, n.Point = n.Point-1, 1
		}
	}
	digits := n.AppendWhole(text[:0], 1, s.group())
	if places > 0 || s.has('#') {
		digits = n.AppendDigits(append(digits, '.'), n.Point, n.Point+places)
	}
	if scientific {
		digits = fmt.Appendf(digits, "e%+03d", exponent)
	}
	return s.signed(out, n.Negative, "", digits, s.has('0'))
}

// hexadecimal is a double as in "1.8p0".
func (s *Spec) hexadecimal(x float64) []byte {
	places := s.precision
	if places == 0 {
		places = 1
	}
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'x', places, 64)[2:], "p")
	if len(mantissa) == 1 {
		mantissa += ".0"
	}
	power, _ := strconv.Atoi(exponent) // Go printed it
	return fmt.Appendf(nil, "%sp%d", mantissa, power)
}

func goString(text []uint16) string { return string(utf16.Decode(text)) }
