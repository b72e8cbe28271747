package natives

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"unicode"
	"unicode/utf16"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/vm"
	"heaptest/internal/vm/natives/format"
)

func (x *texts) stringNative(method string) vm.Native {
	switch method {
	case "copy":
		return x.copy
	case "fill":
		return x.fill
	case "decode":
		return x.decode
	case "encode":
		return x.encode
	case "anyCharAt":
		return x.charAt
	case "hasTextOf":
		return x.hasTextOf
	case "hashText":
		return x.hashText
	case "intern":
		return func(t *vm.Thread) vm.Value { return vm.Ref(t.Intern(t.Ref(0))) }
	case "compareTo":
		return x.compareTo
	case "compareToIgnoreCase":
		return func(t *vm.Thread) vm.Value { return vm.Int(x.compareFolded(x.Text(t.Ref(0)), x.Text(t.Object(1)))) }
	case "regionMatches":
		return x.regionMatches
	case "indexOf(II)":
		return x.indexOfChar(x.searchNative(method))
	case "indexOf(LI)", "lastIndexOf(II)", "lastIndexOf(LI)":
		return x.searchNative(method)
	case "substring":
		return x.substring
	case "concat":
		return x.concat
	case "repeat":
		return x.repeat
	case "replace":
		return x.replace
	case "replaceEach":
		return x.replaceEach
	case "toUpperCase":
		return func(t *vm.Thread) vm.Value { return x.recase(t, format.Upper) }
	case "toLowerCase":
		return func(t *vm.Thread) vm.Value { return x.recase(t, format.Lower) }
	case "recased":
		return func(t *vm.Thread) vm.Value { return x.recase(t, format.Caser(t.Bool(1), t.GoString(t.Object(2)))) }
	case "hasCharsOf":
		return func(t *vm.Thread) vm.Value {
			text, other := x.Text(t.Ref(0)), buildersOf(x.VM).text(t.Ref(1))
			return vm.Bool(text.Len() == other.Len() && x.startsAt(text, other, 0))
		}
	case "toCharArray":
		return x.toCharArray
	case "getChars":
		return func(t *vm.Thread) vm.Value { return x.getChars(t, "begin") }
	}
	return forKind(method, "valueOf", func(kind bytecode.Kind) vm.Native {
		return func(t *vm.Thread) vm.Value { return x.newString(t, x.primitive(t, kind, t.Arg(0))) }
	})
}

// forKind binds the overload of a name that takes one primitive, such as "valueOf(I)".
func forKind(method, name string, bind func(bytecode.Kind) vm.Native) vm.Native {
	for kind := bytecode.Boolean; kind < bytecode.Ref; kind++ {
		if method == name+"("+string(kind.Letter())+")" {
			return bind(kind)
		}
	}
	return nil
}

func (x *texts) copy(t *vm.Thread) vm.Value {
	if x.ClassOf(t.Object(1)) == x.class {
		x.share(t.Ref(0), t.Ref(1))
		return 0
	}
	text := x.sequence(t.Ref(1))
	x.Toil(4 * int64(text.Len()))
	x.allocate(t, text.Len(), x.needsUTF16(text))
	copyText(x.Text(t.Ref(0)), 0, x.sequence(t.Ref(1)))
	return 0
}

func (x *texts) fill(t *vm.Thread) vm.Value {
	offset, count := stretch(t, 1)
	if x.Heap.Blank(t.Ref(1)) {
		x.allocate(t, count, false)
		return 0
	}
	x.Toil(4 * int64(count))
	source := func() vm.Text { return vm.UTF16Text(x.Chars(t.Ref(1))[offset : offset+count]) }
	x.allocate(t, count, !x.tryCompact(t, source()))
	copyText(x.Text(t.Ref(0)), 0, source())
	return 0
}

func (x *texts) charAt(t *vm.Thread) vm.Value {
	text, at := x.Text(t.Ref(0)), int(t.Int(1))
	switch {
	case uint(at) < uint(len(text.Latin1())):
		return vm.Value(text.Latin1()[at])
	case uint(at) < uint(len(text.UTF16())):
		return vm.Value(text.UTF16()[at])
	case text.IsWide() || messages(t).CommonBounds:
		throwIndex(t, "index", at, text.Len())
	}
	t.Throw(stringIndexError, outOfRange(at))
	return 0
}

func (x *texts) hasTextOf(t *vm.Thread) vm.Value {
	if a, b := x.strings.Bytes(t.Ref(0)), x.strings.Bytes(t.Ref(1)); len(a) > 0 && len(b) > 0 {
		x.Toil(int64(min(len(a), len(b))) / 4)
		return vm.Bool(string(a) == string(b))
	}
	if length := x.length(t.Ref(0)); length == x.length(t.Ref(1)) {
		x.Toil(int64(length))
	}
	return vm.Bool(x.Text(t.Ref(0)).Equal(x.Text(t.Ref(1))))
}

func (x *texts) hashText(t *vm.Thread) vm.Value {
	if bytes := x.strings.Bytes(t.Ref(0)); len(bytes) > 0 && x.coder != nil {
		x.Scan(len(bytes))
		return vm.Int(hashOf(bytes, 0))
	}
	text := x.Text(t.Ref(0))
	x.Scan(text.Len())
	return vm.Int(hashOf(text.Latin1(), hashOf(text.UTF16(), 0)))
}

func hashOf[T byte | int8 | uint16 | int16 | int32](elements []T, hash int32) int32 {
	// Four at a time, the multiplications need not wait for each other.
	for ; len(elements) >= 4; elements = elements[4:] {
		hash = 31*31*31*31*hash + (31*31*31*int32(elements[0]) + 31*31*int32(elements[1]) + 31*int32(elements[2]) + int32(elements[3]))
	}
	for _, e := range elements {
		hash = 31*hash + int32(e)
	}
	return hash
}

func (x *texts) compareTo(t *vm.Thread) vm.Value {
	a, b := x.Text(t.Ref(0)), x.Text(t.Object(1))
	at := commonPrefix(a, b)
	x.Scan(2 * at)
	if at < a.Len() && at < b.Len() {
		return vm.Int(int32(a.At(at)) - int32(b.At(at)))
	}
	return vm.Int(int32(a.Len() - b.Len()))
}

func (x *texts) compareFolded(a, b vm.Text) int32 {
	fold := func(text vm.Text, i int) rune {
		c := rune(text.At(i))
		if x.Config.JDK.Natives.FoldsCodePoints && utf16.IsSurrogate(c) && a.UTF16() != nil && b.UTF16() != nil {
			c = codePointAround(text, i)
		}
		return unicode.ToLower(unicode.ToUpper(c))
	}
	for i := range min(a.Len(), b.Len()) {
		x.CountSteps(2)
		if a.At(i) == b.At(i) {
			continue
		}
		if difference := fold(a, i) - fold(b, i); difference != 0 {
			return difference
		}
	}
	return int32(a.Len() - b.Len())
}

// codePointAround gives the character of which a surrogate is either half, or the surrogate if it is alone.
func codePointAround(text vm.Text, i int) rune {
	for start := max(i-1, 0); start <= i && start+1 < text.Len(); start++ {
		if c := utf16.DecodeRune(rune(text.At(start)), rune(text.At(start+1))); c != unicode.ReplacementChar {
			return c
		}
	}
	return rune(text.At(i))
}

func (x *texts) regionMatches(t *vm.Thread) vm.Value {
	a, at, b, otherAt, length := x.Text(t.Ref(0)), int(t.Int(2)), x.Text(t.Object(3)), int(t.Int(4)), int(t.Int(5))
	switch {
	case at < 0 || otherAt < 0 || at+length > a.Len() || otherAt+length > b.Len():
		return vm.Bool(false)
	case length <= 0:
		return vm.Bool(true)
	case t.Bool(1):
		return vm.Bool(x.compareFolded(a.Part(at, at+length), b.Part(otherAt, otherAt+length)) == 0)
	}
	return vm.Bool(x.startsAt(a, b.Part(otherAt, otherAt+length), at))
}

// searchNative binds indexOf or lastIndexOf, of a code point or a String, in a String or a builder.
func (x *texts) searchNative(method string) vm.Native {
	backwards, codePoint := method[0] == 'l', method[len(method)-3] == 'I'
	return func(t *vm.Thread) vm.Value {
		var wanted vm.Text
		switch c := t.Int(1); {
		case !codePoint:
			wanted = x.Text(t.Object(1))
		case c < 0 || c > unicode.MaxRune:
			return vm.Int(-1)
		case c <= 0xff:
			x.ascii = append(x.ascii[:0], byte(c))
			wanted = vm.Latin1Text(x.ascii)
		default:
			x.units = format.AppendCodePoint(x.units[:0], c)
			wanted = vm.UTF16Text(x.units)
		}
		text, from := x.sequence(t.Ref(0)), int(t.Int(2))
		if backwards {
			return vm.Int(int32(x.findLast(text, wanted, from)))
		}
		return vm.Int(int32(x.find(text, wanted, max(0, min(from, text.Len())))))
	}
}

// indexOfChar answers for the usual String, and leaves the rest to a general search.
func (x *texts) indexOfChar(general vm.Native) vm.Native {
	return func(t *vm.Thread) vm.Value {
		text, c, from := x.strings.Bytes(t.Ref(0)), t.Arg(1), t.Arg(2)
		if from >= uint64(len(text)>>x.strings.Shift) || c > 0xff {
			return general(t)
		}
		var at int
		if x.coder != nil {
			at = bytes.IndexByte(text[from:], byte(c))
		} else {
			at = slices.Index(heap.As[uint16](text)[from:], uint16(c))
		}
		if at < 0 {
			x.Toil(int64(len(text)))
			return vm.Int(-1)
		}
		x.Toil(int64(at))
		return from + vm.Value(at)
	}
}

func (x *texts) substring(t *vm.Thread) vm.Value {
	length := x.length(t.Ref(0))
	start, end := span(t, 1, "begin", length)
	switch {
	case end-start == length:
		return t.Arg(0)
	case start < end && len(x.strings.Bytes(t.Ref(0))) > 0:
		s := t.NewBlankString(end-start, true)
		copy(x.strings.Bytes(s), x.strings.Bytes(t.Ref(0))[start<<x.strings.Shift:])
		return vm.Ref(s)
	case x.offset == nil:
		return x.newPart(t, 0, start, end)
	}
	s := t.New(x.class)
	x.Set(s, x.value, x.Get(t.Ref(0), x.value))
	x.Set(s, x.offset, x.Get(t.Ref(0), x.offset)+vm.Value(start))
	x.Set(s, x.count, vm.Value(end-start))
	return vm.Ref(s)
}

func (x *texts) concat(t *vm.Thread) vm.Value {
	a, b := x.Text(t.Ref(0)), x.Text(t.Object(1))
	if b.Len() == 0 {
		return t.Arg(0)
	}
	s := t.NewBlankString(a.Len()+b.Len(), !a.IsWide() && !b.IsWide())
	joined := x.Text(s)
	copyText(joined, copyText(joined, 0, x.Text(t.Ref(0))), x.Text(t.Ref(1)))
	return vm.Ref(s)
}

func (x *texts) repeat(t *vm.Thread) vm.Value {
	text, times := x.Text(t.Ref(0)), int(t.Int(1))
	length := text.Len() * times
	switch {
	case times < 0:
		t.Throw(argumentError, fmt.Sprint("count is negative: ", times))
	case times == 1:
		return t.Arg(0)
	case length > math.MaxInt32:
		t.ThrowOutOfMemory(event.OfLength, tooLong)
	case length == 0:
		return x.newPart(t, 0, 0, 0)
	}
	s := t.NewBlankString(length, !text.IsWide())
	result := x.Text(s)
	for done := copyText(result, 0, x.Text(t.Ref(0))); done < length; {
		done = copyText(result, done, result.Part(0, min(done, length-done)))
	}
	return vm.Ref(s)
}

// tooLong is JDK 17's OutOfMemoryError for a length past any int.
const tooLong = "Required length exceeds implementation limit"

func (x *texts) replace(t *vm.Thread) vm.Value {
	x.units = x.Text(t.Ref(0)).AppendTo(x.units[:0])
	x.Scan(3 * len(x.units))
	for i, c := range x.units {
		if c == uint16(t.Arg(1)) {
			x.units[i] = uint16(t.Arg(2))
		}
	}
	if x.Text(t.Ref(0)).Equal(vm.UTF16Text(x.units)) {
		return t.Arg(0)
	}
	return x.newString(t, vm.UTF16Text(x.units))
}

func (x *texts) recase(t *vm.Thread, convert func([]uint16) []uint16) vm.Value {
	x.CountSteps(callSteps/2 + int64(x.length(t.Ref(0))))
	x.units = convert(x.Text(t.Ref(0)).AppendTo(x.units[:0]))
	if x.Text(t.Ref(0)).Equal(vm.UTF16Text(x.units)) {
		return t.Arg(0)
	}
	if x.coder == nil {
		t.ScratchArray(bytecode.Char, len(x.units)) // which the new String copies
	}
	return x.newString(t, vm.UTF16Text(x.units))
}

// replaceEach goes over the text twice, so that the heap can refuse a huge result before it is built.
func (x *texts) replaceEach(t *vm.Thread) vm.Value {
	pieces := func(emit func(vm.Text)) (found bool) {
		text, old, replacement := x.Text(t.Ref(0)), x.Text(t.Object(1)), x.Text(t.Object(2))
		from := 0
		for at := x.find(text, old, 0); at >= 0; {
			x.CountSteps(8)
			emit(text.Part(from, at))
			emit(replacement)
			from, found = at+old.Len(), true
			at = max(from, at+1)
			if at > text.Len() {
				break
			}
			at = x.find(text, old, at)
		}
		emit(text.Part(from, text.Len()))
		return found
	}
	length, wide := 0, false
	found := pieces(func(piece vm.Text) { length, wide = length+piece.Len(), wide || x.needsUTF16(piece) })
	drop(t, x.litter.Search)
	if !found {
		return t.Arg(0)
	}
	drop(t, x.litter.Replace)
	s := t.NewBlankString(length, !wide)
	result, at := x.Text(s), 0
	pieces(func(piece vm.Text) { at = copyText(result, at, piece) })
	return vm.Ref(s)
}

func (x *texts) toCharArray(t *vm.Thread) vm.Value {
	chars := newArray(t, bytecode.Char, x.length(t.Ref(0)))
	x.Scan(x.length(t.Ref(0)))
	copyText(vm.UTF16Text(x.Chars(chars)), 0, x.Text(t.Ref(0)))
	return vm.Ref(chars)
}

func (x *texts) getChars(t *vm.Thread, noun string) vm.Value {
	text := x.sequence(t.Ref(0))
	start, end := span(t, 1, noun, text.Len())
	target, at := x.Chars(t.Object(3)), int(t.Int(4))
	if at < 0 || at+end-start > len(target) {
		throwCharArrayRange(t, stringIndexError, badStretch(t, at, end-start, len(target)))
	}
	x.Scan(end - start)
	copyText(vm.UTF16Text(target), at, text.Part(start, end))
	return 0
}
