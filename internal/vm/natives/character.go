package natives

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/rangetable"

	"heaptest/internal/vm"
	"heaptest/internal/vm/natives/regex"
)

func characterNative(machine *vm.VM, method string) vm.Native {
	assigned := rangetable.Assigned(machine.Config.JDK.Natives.Unicode)
	known := func(r rune) bool {
		return r >= 0 && (r <= unicode.MaxLatin1 || assigned == nil || unicode.Is(assigned, r))
	}
	recase := map[string]func(rune) rune{"toUpperCase": unicode.ToUpper, "toLowerCase": unicode.ToLower, "toTitleCase": unicode.ToTitle}[method]
	switch test := characterTest(method); {
	case method == "valueOf":
		return boxNative(machine, "java.lang.Character", 0, 128)
	case method == "getType":
		return func(t *vm.Thread) vm.Value { return vm.Value(categoryOf(t.Int(0))) * vm.Bool(known(t.Int(0))) }
	case method == "digit":
		return func(t *vm.Thread) vm.Value {
			if !known(t.Int(0)) {
				return vm.Int(-1)
			}
			return vm.Int(int32(digitOf(t.Int(0), int(t.Int(1)))))
		}
	case method == "blockOf" || method == "scriptOf" || method == "nameOf":
		return unicodeName(method, known)
	case recase != nil:
		return func(t *vm.Thread) vm.Value {
			if changed := recase(t.Int(0)); known(t.Int(0)) && known(changed) {
				return vm.Int(changed)
			}
			return t.Arg(0)
		}
	case test != nil:
		return func(t *vm.Thread) vm.Value { return vm.Bool(known(t.Int(0)) && test(t.Int(0))) }
	}
	if test := regex.Emoji(strings.TrimPrefix(method, "is"), machine.Config.JDK.Natives.Unicode16); test != nil {
		return func(t *vm.Thread) vm.Value { return vm.Bool(test(t.Int(0))) }
	}
	return nil
}

// unicodeName binds the natives that name a character, its script or its block. They give "" for none.
func unicodeName(method string, known func(rune) bool) vm.Native {
	return func(t *vm.Thread) vm.Value {
		t.CountSteps(100 * lookUpSteps)
		r, name := t.Int(0), ""
		switch {
		case method == "blockOf":
			name = regex.BlockOf(r)
		case !known(r):
		case method == "nameOf":
			name = characterName(t, r)
		default:
			for script, members := range unicode.Scripts { // only one has it
				if unicode.Is(members, r) {
					name = strings.ToUpper(script)
				}
			}
		}
		return vm.Ref(t.NewString(name))
	}
}

func characterTest(method string) func(rune) bool {
	among := func(tables ...*unicode.RangeTable) func(rune) bool {
		return func(r rune) bool { return unicode.In(r, tables...) }
	}
	switch method {
	case "isDigit":
		return unicode.IsDigit
	case "isLetter":
		return unicode.IsLetter
	case "isAlphabetic":
		return among(unicode.L, unicode.Nl, unicode.Other_Alphabetic)
	case "isIdeographic":
		return among(unicode.Ideographic)
	case "isUpperCase":
		return among(unicode.Lu, unicode.Other_Uppercase)
	case "isLowerCase":
		return among(unicode.Ll, unicode.Other_Lowercase)
	case "isSpaceChar":
		return among(unicode.Z)
	case "isWhitespace":
		return func(r rune) bool {
			breaks := r != '\u00a0' && r != '\u2007' && r != '\u202f'
			return r >= '\t' && r <= '\r' || r >= 0x1c && r <= ' ' || r > unicode.MaxASCII && breaks && unicode.Is(unicode.Z, r)
		}
	case "isISOControl":
		return unicode.IsControl
	case "isJavaIdentifierStart":
		return among(unicode.L, unicode.Nl, unicode.Sc, unicode.Pc)
	case "isJavaIdentifierPart":
		visible := among(unicode.L, unicode.Nl, unicode.Sc, unicode.Pc, unicode.Nd, unicode.Mc, unicode.Mn)
		return func(r rune) bool { return visible(r) || ignorable(r) }
	case "isUnicodeIdentifierStart":
		return among(unicode.L, unicode.Nl, unicode.Other_ID_Start)
	case "isUnicodeIdentifierPart":
		visible := among(unicode.L, unicode.Nl, unicode.Other_ID_Start, unicode.Other_ID_Continue, unicode.Pc, unicode.Nd, unicode.Mc, unicode.Mn)
		return func(r rune) bool { return visible(r) || ignorable(r) }
	case "isIdentifierIgnorable":
		return ignorable
	}
	return nil
}

// ignorable is a control character that is no white space, or a mark of format.
func ignorable(r rune) bool {
	return r <= 8 || r >= 0x0e && r <= 0x1b || r >= 0x7f && r <= 0x9f || unicode.Is(unicode.Cf, r)
}

// categoryOf is Character.getType: the category's place in Java's numbering, where 0 is unassigned and 17 unused.
func categoryOf(r rune) int {
	for number, name := range strings.Fields("- Lu Ll Lt Lm Lo Mn Me Mc Nd Nl No Zs Zl Zp Cc Cf - Co Cs Pd Ps Pe Pc Po Sm Sc Sk So Pi Pf") {
		if table := unicode.Categories[name]; table != nil && unicode.Is(table, r) {
			return number
		}
	}
	return 0
}

// digitOf is Character.digit.
func digitOf(r rune, radix int) int {
	const fullWidth = 'Ａ' - 'A'
	if r >= 'Ａ' && r <= 'ｚ' {
		r -= fullWidth
	}
	digit := -1
	switch {
	case r >= '0' && r <= '9':
		digit = int(r - '0')
	case r|0x20 >= 'a' && r|0x20 <= 'z':
		digit = int(r|0x20-'a') + 10
	case r > unicode.MaxASCII && unicode.IsDigit(r):
		for before := r; unicode.IsDigit(before); before-- { // every script's digits stand in order
			digit = (digit + 1) % 10
		}
	}
	if digit >= radix || radix < 2 || radix > 36 {
		return -1
	}
	return digit
}
