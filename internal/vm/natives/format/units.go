package format

import (
	"slices"
	"unicode"
	"unicode/utf16"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// AppendASCII appends each byte as a code unit.
func AppendASCII[T string | []byte](out []uint16, text T) []uint16 {
	for i := range len(text) {
		out = append(out, uint16(text[i]))
	}
	return out
}

// AppendCodePoint appends a code point, which may be half of a surrogate pair.
func AppendCodePoint(out []uint16, r rune) []uint16 {
	if r <= 0xffff {
		return append(out, uint16(r))
	}
	return utf16.AppendRune(out, r)
}

// Upper is String.toUpperCase. It may reuse the text's memory.
func Upper(text []uint16) []uint16 { return recase(text, 'a', 'A', cases.Upper) }

// Lower is String.toLowerCase. It may reuse the text's memory.
func Lower(text []uint16) []uint16 { return recase(text, 'A', 'a', cases.Lower) }

// Caser is Upper or Lower in a language. Three treat the dot on an i in their own way.
func Caser(upper bool, name string) func([]uint16) []uint16 {
	plain, caser := Lower, cases.Lower
	if upper {
		plain, caser = Upper, cases.Upper
	}
	switch name {
	case "tr", "az":
		return func(text []uint16) []uint16 { return convert(text, caser(language.Turkish)) }
	case "lt": // x/text gets the letter after a dot wrong
		return func(text []uint16) []uint16 { return plain(lithuanianDots(text, upper)) }
	}
	return plain
}

// lithuanianDots gives a small i its dot under another accent, and takes that from a capital.
func lithuanianDots(text []uint16, upper bool) (out []uint16) {
	const dot, above = 0x307, 230
	class := func(at int) uint8 { return norm.NFD.PropertiesString(string(rune(text[at]))).CCC() }
	accentAfter := func(at int) int { // the first mark above, if the letter has one
		for at++; at < len(text) && class(at) != 0; at++ {
			if class(at) == above {
				return at
			}
		}
		return -1
	}
	dropped := -1
	for at, c := range text {
		switch accent := slices.Index([]uint16{'Ì', 'Í', 0, 'Ĩ'}, c); {
		case at == dropped:
		case upper:
			out = append(out, c)
			if unicode.Is(unicode.Soft_Dotted, rune(c)) && accentAfter(at) > 0 && text[accentAfter(at)] == dot {
				dropped = accentAfter(at)
			}
		case c != 0 && accent >= 0:
			out = append(out, 'i', dot, 0x300+uint16(accent))
		case (c == 'I' || c == 'J' || c == 'Į') && accentAfter(at) > 0:
			out = append(out, c, dot)
		default:
			out = append(out, c)
		}
	}
	return out
}

// convert leaves alone the halves of surrogate pairs, which Go's strings cannot hold.
func convert(text []uint16, caser cases.Caser) (out []uint16) {
	start := 0
	for at := 0; at <= len(text); at++ {
		switch {
		case at+1 < len(text) && utf16.DecodeRune(rune(text[at]), rune(text[at+1])) > 0xffff:
			at++
		case at == len(text) || utf16.IsSurrogate(rune(text[at])):
			out = append(out, utf16.Encode([]rune(caser.String(goString(text[start:at]))))...)
			start = min(at+1, len(text))
			out = append(out, text[at:start]...)
		}
	}
	return out
}

func recase(text []uint16, from, to uint16, caser func(language.Tag, ...cases.Option) cases.Caser) []uint16 {
	if slices.ContainsFunc(text, func(c uint16) bool { return c >= 128 }) {
		return convert(text, caser(language.Und))
	}
	for i, c := range text {
		if c-from < 26 {
			text[i] = c - from + to
		}
	}
	return text
}
