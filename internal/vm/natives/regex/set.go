package regex

import (
	"slices"
	"strings"
	"unicode"
)

// class says which characters belong to a set.
type class func(r rune) bool

// latinSet is a set of the characters below 256.
type latinSet [4]uint64

func (s *latinSet) has(r rune) bool { return s[r>>6&3]>>(r&63)&1 != 0 }
func (s *latinSet) add(r rune)      { s[r>>6&3] |= 1 << (r & 63) }

// set is a class with its answers for Latin-1 worked out.
type set struct {
	latin latinSet
	class class
	steps int64 // that asking the class takes
}

func newSet(c class, steps int) *set {
	s := &set{class: c, steps: int64(steps)}
	for r := range rune(256) {
		if c(r) {
			s.latin.add(r)
		}
	}
	return s
}

// literalSet is the characters that match one of a pattern's.
func literalSet(r rune, flags Flags) *set {
	if flags&CaseInsensitive != 0 {
		folded := fold(r, flags)
		return newSet(func(other rune) bool { return fold(other, flags) == folded }, 4)
	}
	s := &set{class: between(r, r)}
	if r < 256 {
		s.latin.add(r)
	}
	return s
}

// fold gives the characters that differ only in case the same value. Without UnicodeCase, only ASCII has cases.
func fold(r rune, flags Flags) rune {
	if flags&CaseInsensitive == 0 || flags&UnicodeCase == 0 && r > unicode.MaxASCII {
		return r
	}
	return unicode.ToLower(unicode.ToUpper(r))
}

func between(first, last rune) class { return func(r rune) bool { return first <= r && r <= last } }

// ranges reads pairs of a first and a last character.
func ranges(pairs string) class {
	bounds := []rune(pairs)
	return func(r rune) bool {
		for i := 0; i < len(bounds); i += 2 {
			if bounds[i] <= r && r <= bounds[i+1] {
				return true
			}
		}
		return false
	}
}

func not(c class) class { return func(r rune) bool { return !c(r) } }

func anyOf(classes []class) class {
	return func(r rune) bool { return slices.ContainsFunc(classes, func(c class) bool { return c(r) }) }
}

func allOf(classes []class) class {
	return func(r rune) bool { return !slices.ContainsFunc(classes, func(c class) bool { return !c(r) }) }
}

func inEitherCase(c class, flags Flags) class {
	if flags&CaseInsensitive == 0 {
		return c
	}
	return func(r rune) bool {
		return c(r) || (flags&UnicodeCase != 0 || r <= unicode.MaxASCII) && (c(unicode.ToUpper(r)) || c(fold(r, flags)))
	}
}

func endsLine(r rune, flags Flags) bool {
	return r == '\n' || flags&UnixLines == 0 && (r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029')
}

const verticalSpace = "\n\r\u0085\u0085\u2028\u2029"

// shorthand is the class of an escape such as \d, or nil.
func shorthand(letter rune, flags Flags) class {
	if name := map[rune]string{'d': "IsDigit", 'w': "IsWord", 's': "IsWhite_Space"}[letter]; name != "" && flags&UnicodeClasses != 0 {
		return property(name, flags)
	}
	switch letter {
	case 'd':
		return between('0', '9')
	case 'w':
		return ranges("09AZ__az")
	case 's':
		return ranges("\t\r  ")
	case 'h':
		return ranges("\t\t  \u00a0\u00a0\u1680\u1680\u180e\u180e\u2000\u200a\u202f\u202f\u205f\u205f\u3000\u3000")
	case 'v':
		return ranges(verticalSpace)
	}
	return nil
}

var posixRanges = map[string]string{
	"Lower": "az", "Upper": "AZ", "Alpha": "AZaz", "Digit": "09", "Alnum": "09AZaz", "XDigit": "09AFaf",
	"ASCII": "\x00\x7f", "Punct": "!/:@[`{~", "Graph": "!~", "Print": " ~",
	"Blank": "\t\t  ", "Space": "\t\r  ", "Cntrl": "\x00\x1f\x7f\x7f",
	"javaWhitespace": "\t\r\x1c \u1680\u1680\u2000\u2006\u2008\u200a\u2028\u2029\u205f\u205f\u3000\u3000",
}

var categoriesOf = map[string]string{
	"javaLowerCase": lowerCase, "javaUpperCase": upperCase, "javaLetter": "L", "javaDigit": "Nd", "javaLetterOrDigit": "L Nd", "javaAlphabetic": alphabetic,
	"IsLetter": "L", "IsAlphabetic": alphabetic, "IsDigit": "Nd", "IsPunctuation": "P", "IsLowercase": lowerCase, "IsUppercase": upperCase,
	"IsLower": lowerCase, "IsUpper": upperCase, "IsAlpha": alphabetic, "IsAlnum": alphabetic + " Nd", "IsPunct": "P", "IsSpace": "White_Space",
	"IsWhiteSpace": "White_Space", "IsControl": "Cc", "IsCntrl": "Cc", "IsWord": alphabetic + " M Nd Pc Join_Control",
}

const (
	alphabetic = "L Nl Other_Alphabetic"
	lowerCase  = "Ll Other_Lowercase"
	upperCase  = "Lu Other_Uppercase"
)

// property is the class of \p{name}, or nil.
func property(name string, flags Flags) class {
	if pairs, ok := posixRanges[name]; ok {
		if flags&UnicodeClasses != 0 && name != "ASCII" && name != "javaWhitespace" {
			return property("Is"+name, flags)
		}
		return inEitherCase(ranges(pairs), flags&^UnicodeCase)
	}
	if rest, ok := strings.CutPrefix(name, "Is"); ok && flags&EmojiProperties != 0 {
		if members := Emoji(rest, flags&Unicode16 != 0); members != nil {
			return members
		}
	}
	if members := block(name); members != nil {
		return members
	}
	names, ok := categoriesOf[name]
	if !ok {
		names = strings.TrimPrefix(name[strings.IndexByte(name, '=')+1:], "Is")
	}
	if flags&CaseInsensitive != 0 && (names == "Ll" || names == "Lu" || names == "Lt") {
		names = "Ll Lu Lt"
	} else if flags&CaseInsensitive != 0 && (names == lowerCase || names == upperCase) {
		names = lowerCase + " Lt " + upperCase
	}
	var tables []*unicode.RangeTable
	for part := range strings.SplitSeq(names, " ") {
		table := findTable(part)
		if table == nil {
			return nil
		}
		tables = append(tables, table)
	}
	return func(r rune) bool { return unicode.In(r, tables...) }
}

func findTable(name string) *unicode.RangeTable {
	for _, tables := range []map[string]*unicode.RangeTable{unicode.Categories, unicode.Scripts, unicode.Properties} {
		if table := tables[name]; table != nil {
			return table
		}
	}
	return nil
}
