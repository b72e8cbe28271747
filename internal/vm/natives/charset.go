package natives

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/vm"
)

func charsetNative(method string) vm.Native {
	switch method {
	case "canonical":
		return func(t *vm.Thread) vm.Value {
			given := t.GoString(t.Object(0))
			if strings.EqualFold(given, "UTF-32") { // the index knows its encoding as UTF-32BE
				return vm.Ref(t.NewString("UTF-32"))
			}
			name, err := ianaindex.MIME.Name(findCharset(given))
			if err != nil {
				refuseIfReal(t, given)
				return 0
			}
			return vm.Ref(t.NewString(name))
		}
	case "decode":
		return decodeInto
	case "encode":
		return encodeInto
	case "toBase64":
		return toBase64
	case "fromBase64":
		return fromBase64
	}
	return nil
}

// normalize is Normalizer.convert(text, form).
func normalize(t *vm.Thread) vm.Value {
	form := [...]norm.Form{norm.NFD, norm.NFC, norm.NFKD, norm.NFKC}[t.Int(1)]
	text := t.GoString(t.Object(0))
	t.CountSteps(10 * int64(len(text)))
	return vm.Ref(t.NewString(form.String(text)))
}

// newBytes allocates a byte[]. The bytes must not lie in the heap.
func newBytes(t *vm.Thread, bytes []byte) vm.Value {
	array := newArray(t, bytecode.Byte, len(bytes))
	t.Scan(2 * len(bytes))
	copy(t.Heap.Bytes(array), bytes)
	return vm.Ref(array)
}

// findCharset knows the registered names, and Java's own for the common charsets. It is nil for any other.
func findCharset(name string) encoding.Encoding {
	switch strings.ToUpper(name) {
	case "UTF8":
		name = "UTF-8"
	case "ASCII":
		name = "US-ASCII"
	case "ISO8859-1", "ISO8859_1":
		name = "ISO-8859-1"
	case "EUCJIS", "EUC_JP":
		name = "EUC-JP"
	case "GB2312":
		name = "GBK"
	case "UTF-32":
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	}
	found, _ := ianaindex.IANA.Encoding(name) // the error says only that there is none
	return found
}

// otherCharsets matches the families of names under which the JDKs have charsets that we lack.
var otherCharsets = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(x-|cp|ms|cs|ibm|iso|euc|jis|s?hift|sjis|big5|gb|ks|koi8|tis|mac|windows-|unicode|utf[-_]?(16|32)|cesu|8859|\d{3,4}$)`)
})

func refuseIfReal(t *vm.Thread, name string) {
	if otherCharsets().MatchString(name) {
		t.Refuse("the charset " + name)
	}
}

// charset is the one that an argument names.
func charset(t *vm.Thread, arg int) encoding.Encoding {
	if name := t.Text(t.Object(arg)); name.Equal(vm.Latin1Text([]byte("UTF-8"))) {
		return unicode.UTF8
	}
	name := t.GoString(t.Ref(arg))
	t.CountSteps(callSteps)
	found := findCharset(name)
	if found == nil {
		refuseIfReal(t, name)
		t.Throw("java.io.UnsupportedEncodingException", name)
	}
	return found
}

// appendUTF8 encodes a text, with a question mark for half a surrogate pair.
func appendUTF8(out []byte, text vm.Text) []byte { return appendReplacing(out, text, '?') }

// replacementIn is what a charset has for half a surrogate pair.
func replacementIn(chosen encoding.Encoding) rune {
	if name, ok := chosen.(fmt.Stringer); ok && chosen != unicode.UTF8 && strings.HasPrefix(name.String(), "UTF-") {
		return utf8.RuneError
	}
	return '?'
}

func appendReplacing(out []byte, text vm.Text, replacement rune) []byte {
	for _, c := range text.Latin1() {
		out = utf8.AppendRune(out, rune(c))
	}
	for units := text.UTF16(); len(units) > 0; units = units[1:] {
		r := rune(units[0])
		if utf16.IsSurrogate(r) {
			r = replacement
			if len(units) > 1 && utf16.DecodeRune(rune(units[0]), rune(units[1])) > 0xffff {
				r, units = utf16.DecodeRune(rune(units[0]), rune(units[1])), units[1:]
			}
		}
		out = utf8.AppendRune(out, r)
	}
	return out
}

// recode turns UTF-8 into another charset, with a question mark for what that lacks.
func recode(t *vm.Thread, chosen encoding.Encoding, text []byte) []byte {
	encoder := chosen.NewEncoder()
	t.CountSteps(2 * int64(len(text)))
	if all, err := encoder.Bytes(text); err == nil {
		return all
	}
	all, _ := encoder.Bytes(bytes.Map(func(r rune) rune { // each character was tried
		t.CountSteps(2 * callSteps)
		if _, err := encoder.String(string(r)); err != nil {
			return '?'
		}
		return r
	}, text))
	return all
}

// encodeInto and decodeInto have the arguments (source, from, to, target, at, end, charset). They try less of the source until it fits.
func encodeInto(t *vm.Thread) vm.Value {
	chosen, room := charset(t, 6), t.Heap.Bytes(t.Ref(3))[t.Int(4):t.Int(5)]
	chars := heap.As[uint16](t.Heap.Bytes(t.Ref(0)))[t.Int(1):t.Int(2)]
	for count := min(len(chars), len(room)); count > 0; count /= 2 {
		if count < len(chars) && chars[count]&0xfc00 == 0xdc00 && chars[count-1]&0xfc00 == 0xd800 {
			count--
		}
		t.CountSteps(int64(count))
		text := appendReplacing(nil, vm.UTF16Text(chars[:count]), replacementIn(chosen))
		if chosen != unicode.UTF8 && count > 0 {
			text = recode(t, chosen, text)
		}
		if len(text) <= len(room) {
			return vm.Value(count)<<32 | vm.Value(copy(room, text))
		}
	}
	return 0
}

// withoutSurrogates replaces each surrogate that is spelled in UTF-8, which is one mistake to Java and three to Go. The length stays.
func withoutSurrogates(chosen encoding.Encoding, source []byte) []byte {
	if chosen != unicode.UTF8 || bytes.IndexByte(source, 0xed) < 0 {
		return source
	}
	source = slices.Clone(source)
	for i := range len(source) - 2 {
		if source[i] == 0xed && source[i+1]&0xe0 == 0xa0 && source[i+2]&0xc0 == 0x80 {
			utf8.EncodeRune(source[i:], utf8.RuneError)
		}
	}
	return source
}

func decodeInto(t *vm.Thread) vm.Value {
	chosen, room := charset(t, 6), heap.As[uint16](t.Heap.Bytes(t.Ref(3)))[t.Int(4):t.Int(5)]
	source := t.Heap.Bytes(t.Ref(0))[t.Int(1):t.Int(2)]
	text := make([]byte, utf8.UTFMax*(min(len(source), len(room))+1))
	for count := min(len(source), utf8.UTFMax*len(room)); count > 0; {
		t.CountSteps(int64(count))
		// It stops by itself at a character that is not whole.
		made, taken, _ := chosen.NewDecoder().Transform(text, withoutSurrogates(chosen, source[:count]), t.Bool(7) && count == len(source))
		chars := utf16.Encode([]rune(string(text[:made])))
		if len(chars) <= len(room) {
			return vm.Value(taken)<<32 | vm.Value(copy(room, chars))
		}
		count = min(taken-1, max(taken*len(room)/len(chars), utf8.UTFMax+2))
	}
	return 0
}

func (x *texts) encode(t *vm.Thread) vm.Value {
	chosen, length := charset(t, 1), x.length(t.Ref(0))
	x.ascii = appendReplacing(x.ascii[:0], x.Text(t.Ref(0)), replacementIn(chosen))
	if chosen != unicode.UTF8 && length > 0 {
		x.ascii = recode(t, chosen, x.ascii)
	} else if !x.Config.JDK.Natives.BytesOfASCII || len(x.ascii) > length {
		t.ScratchArray(bytecode.Byte, 3*length) // room for the worst case, which is then trimmed
	}
	return newBytes(t, x.ascii)
}

func (x *texts) decode(t *vm.Thread) vm.Value {
	offset, count := stretch(t, 1)
	chosen := charset(t, 4)
	if chosen == unicode.UTF8 && x.Heap.Blank(t.Ref(1)) {
		x.allocate(t, count, false)
		return 0
	}
	t.CountSteps(callSteps + int64(count))
	x.ascii, _ = chosen.NewDecoder().Bytes(withoutSurrogates(chosen, x.Heap.Bytes(t.Ref(1))[offset:offset+count])) // it replaces what is malformed
	text := vm.Latin1Text(x.ascii)
	if slices.ContainsFunc(x.ascii, func(c byte) bool { return c >= utf8.RuneSelf }) {
		text = vm.UTF16Text(utf16.Encode([]rune(string(x.ascii))))
		t.ScratchArray(bytecode.Char, count)
	}
	x.allocate(t, text.Len(), x.needsUTF16(text))
	copyText(x.Text(t.Ref(0)), 0, text)
	return 0
}
