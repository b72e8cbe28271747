package format

import (
	"slices"
	"unicode/utf16"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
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
	if name != "tr" && name != "az" && name != "lt" {
		return plain
	}
	return func(text []uint16) []uint16 { return convert(text, caser(language.Make(name))) }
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
