// Package format reads and applies Java's format strings and date patterns, in
// US English and UTC. Text is UTF-16 code units, as in Java.
package format

import (
	"math"
	"strconv"
	"strings"
)

// Error is an exception of java.util or java.lang that a format causes.
type Error struct {
	Class, Message string
}

func (e *Error) Error() string { return e.Class + ": " + e.Message }

func fault(kind, message string) error { return &Error{"java.util." + kind + "Exception", message} }

// flagOrder is the order in which Java lists flags.
const flagOrder = "-#+ 0,(<"

// Spec is one specifier of a format string, or the fixed text between two.
type Spec struct {
	Start, End int  // its place in the format string
	Conversion byte // in lower case; 0 for fixed text
	Arg        int  // the index of its argument; negative if there is none

	upper            bool
	dateField        byte
	flags            uint8
	index            int // as written; 0 if none is
	width, precision int // -1 if absent
}

// TakesArg reports whether the specifier prints an argument.
func (s *Spec) TakesArg() bool {
	return s.Conversion != 0 && s.Conversion != '%' && s.Conversion != 'n'
}

func (s *Spec) has(flag byte) bool {
	return s.flags != 0 && s.flags>>strings.IndexByte(flagOrder, flag)&1 == 1
}

// Parse splits a format string into its specifiers and fixed texts.
func Parse(text []uint16) ([]Spec, error) {
	var specs []Spec
	next, previous := 0, -1
	for at := 0; at < len(text); at = specs[len(specs)-1].End {
		s := Spec{Start: at, End: at, Arg: -1, width: -1, precision: -1}
		if text[at] != '%' {
			for s.End < len(text) && text[s.End] != '%' {
				s.End++
			}
		} else if err := s.read(text); err != nil {
			return nil, err
		}
		switch {
		case !s.TakesArg():
		case s.has('<'):
			s.Arg = previous
		case s.index > 0:
			s.Arg, previous = s.index-1, s.index-1
		default:
			s.Arg, previous = next, next
			next++
		}
		specs = append(specs, s)
	}
	return specs, nil
}

// peek is the ASCII character at the end of what was read, or 0.
func (s *Spec) peek(text []uint16) byte {
	if s.End < len(text) && text[s.End] < 128 {
		return byte(text[s.End])
	}
	return 0
}

// number reads digits, and gives -1 if there are none.
func (s *Spec) number(text []uint16) int {
	n := -1
	for c := s.peek(text); c >= '0' && c <= '9'; c = s.peek(text) {
		n = min(max(n, 0)*10+int(c-'0'), math.MaxInt32+1)
		s.End++
	}
	return n
}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

func (s *Spec) read(text []uint16) error {
	s.End++
	switch index := s.number(text); {
	case index < 0 || s.peek(text) != '$':
		s.End = s.Start + 1
	case index == 0:
		return fault("IllegalFormatArgumentIndex", "Illegal format argument index = 0")
	case index > math.MaxInt32:
		return fault("IllegalFormatArgumentIndex", "Format argument index: (not representable as int)")
	default:
		s.index = index
		s.End++
	}
	for ; strings.IndexByte(flagOrder, s.peek(text)) >= 0; s.End++ {
		if s.has(s.peek(text)) {
			return fault("DuplicateFormatFlags", "Flags = '"+string(s.peek(text))+"'")
		}
		s.flags |= 1 << strings.IndexByte(flagOrder, s.peek(text))
	}
	s.width = s.number(text)
	dotted := s.peek(text) == '.'
	if dotted {
		s.End++
		s.precision = s.number(text)
	}
	c := s.peek(text)
	if dotted && s.precision < 0 || !isLetter(c) && c != '%' {
		return unknownConversion(string(rune(text[min(s.Start+1, len(text)-1)])))
	}
	s.End++
	s.upper = strings.IndexByte("BHSCXEGAT", c) >= 0
	if s.upper {
		c |= 0x20
	}
	s.Conversion = c
	if c == 't' && isLetter(s.peek(text)) {
		s.dateField = s.peek(text)
		s.End++
	}
	return s.check()
}

func unknownConversion(name string) error {
	return fault("UnknownFormatConversion", "Conversion = '"+name+"'")
}

// check refuses what does not suit the conversion, whatever the argument.
func (s *Spec) check() error {
	unsuited, precise := "", true
	switch s.Conversion {
	case 's':
		unsuited = "+ 0,(" // a Formattable takes '#'
	case 'b', 'h':
		unsuited = "#+ 0,("
	case 'c':
		unsuited, precise = "#+ 0,(", false
	case 'd':
		unsuited, precise = "#", false
	case 'o', 'x':
		unsuited, precise = ",", false
	case 'f':
	case 'e':
		unsuited = ","
	case 'g':
		unsuited = "#"
	case 'a':
		unsuited = "(,"
	case '%', 'n':
		precise = false
	case 't':
		unsuited, precise = "#+ 0,(", false
		if datePattern(s.dateField) == "" {
			return unknownConversion(strings.TrimSuffix("t"+string(s.dateField), "\x00"))
		}
	default:
		return unknownConversion(string(s.Conversion))
	}
	switch {
	case s.width > math.MaxInt32:
		return fault("IllegalFormatWidth", strconv.Itoa(math.MinInt32))
	case s.precision > math.MaxInt32 || s.precision >= 0 && !precise:
		return fault("IllegalFormatPrecision", strconv.Itoa(int(int32(s.precision))))
	case s.Conversion == 'n' && s.width >= 0:
		return fault("IllegalFormatWidth", strconv.Itoa(s.width))
	case s.Conversion == 'n' && s.flags != 0, s.Conversion == '%' && s.flags > 1:
		return fault("IllegalFormatFlags", "Flags = '"+s.flagText()+"'")
	case s.width < 0 && (s.has('-') || s.has('0') && !strings.Contains(unsuited, "0")):
		return fault("MissingFormatWidth", s.String())
	case !strings.Contains(unsuited, "0") && (s.has('+') && s.has(' ') || s.has('-') && s.has('0')):
		return fault("IllegalFormatFlags", "Flags = '"+s.flagText()+"'")
	}
	return s.refuseFlags(unsuited)
}

func (s *Spec) refuseFlags(flags string) error {
	for _, flag := range []byte(flags) {
		if s.has(flag) {
			return fault("FormatFlagsConversionMismatch", "Conversion = "+string(s.Conversion)+", Flags = "+string(flag))
		}
	}
	return nil
}

func (s *Spec) flagText() string {
	return strings.Map(func(flag rune) rune {
		if s.has(byte(flag)) {
			return flag
		}
		return -1
	}, flagOrder)
}

// String is the specifier as Java's messages quote it.
func (s *Spec) String() string {
	text := "%" + s.flagText()
	if s.index > 0 {
		text += strconv.Itoa(s.index) + "$"
	}
	if s.width >= 0 {
		text += strconv.Itoa(s.width)
	}
	if s.precision >= 0 {
		text += "." + strconv.Itoa(s.precision)
	}
	conversion := string(s.Conversion)
	if s.upper {
		conversion = strings.ToUpper(conversion)
	}
	return strings.TrimSuffix(text+conversion+string(s.dateField), "\x00")
}

// MissingArg is the error of a specifier whose argument was not given.
func (s *Spec) MissingArg() error {
	return fault("MissingFormatArgument", "Format specifier '"+s.String()+"'")
}

// Extent is the characters that the width or the precision may add.
func (s *Spec) Extent() int {
	if strings.IndexByte("fega", s.Conversion) >= 0 {
		return max(s.width, s.precision)
	}
	return s.width
}
