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

func recase(text []uint16, from, to uint16, caser func(language.Tag, ...cases.Option) cases.Caser) []uint16 {
	if slices.ContainsFunc(text, func(c uint16) bool { return c >= 128 }) {
		return utf16.Encode([]rune(caser(language.Und).String(goString(text))))
	}
	for i, c := range text {
		if c-from < 26 {
			text[i] = c - from + to
		}
	}
	return text
}
