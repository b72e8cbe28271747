package natives

import (
	"fmt"
	"math"
	"slices"
	"unicode/utf16"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/vm"
)

// builders is how one run stores StringBuilders and StringBuffers.
type builders struct {
	*texts
	array, used *vm.Field
	wide        *vm.Field // where text is compact
	shared      *vm.Field // where toString shares the array
	cache       *vm.Field // once a StringBuffer has kept its text
	usual       shortcut
}

func buildersOf(machine *vm.VM) *builders {
	b := vm.State[builders](machine)
	if b.texts != nil {
		return b
	}
	class := machine.Class("java.lang.AbstractStringBuilder")
	b.texts, b.array, b.used = textsOf(machine), class.Field("value"), class.Field("count")
	b.builders = b
	if b.coder != nil {
		b.wide = class.Field("coder")
	} else if b.offset != nil {
		b.shared = class.Field("shared")
	}
	b.usual = b.shortcutFor(b.array, b.wide)
	machine.GuardStalls(b.guard)
	return b
}

func (b *builders) native(method string) vm.Native {
	switch method {
	case "capacity":
		return func(t *vm.Thread) vm.Value { return vm.Value(b.capacity(t.Ref(0))) }
	case "ensureCapacity":
		return func(t *vm.Thread) vm.Value { return b.grow(t, int(t.Int(1))) }
	case "trimToSize":
		return b.trimToSize
	case "setLength":
		return b.setLength
	case "anyCharAt":
		return func(t *vm.Thread) vm.Value { return vm.Value(b.room(t.Ref(0)).At(b.index(t))) }
	case "setCharAt":
		return b.setCharAt
	case "getChars":
		return func(t *vm.Thread) vm.Value { return b.getChars(t, "start") }
	case "substring":
		return b.substring
	case "indexOf(LI)", "lastIndexOf(LI)":
		return b.searchNative(method)
	case "reverse":
		return b.reverse
	case "delete", "replace":
		return func(t *vm.Thread) vm.Value { return b.replaceSpan(t, method == "replace") }
	case "deleteCharAt":
		return func(t *vm.Thread) vm.Value { return b.splice(t, b.index(t), b.index(t)+1, noText) }
	case "insert(IL)":
		return func(t *vm.Thread) vm.Value { return b.insert(t, func() vm.Text { return b.orNull(t.Ref(2)) }) }
	case "insert(IC)":
		return func(t *vm.Thread) vm.Value {
			return b.insert(t, func() vm.Text { return b.primitive(t, bytecode.Char, t.Arg(2)) })
		}
	case "append(L)":
		return b.appendString
	case "append(C)", "appendChar":
		return b.appendChar
	case "append(LII)":
		return b.appendChars
	case "appendPart":
		return b.appendPart
	case "toString":
		return b.toString
	}
	return forKind(method, "append", func(kind bytecode.Kind) vm.Native {
		if (kind == bytecode.Int || kind == bytecode.Long) && b.wide != nil {
			return b.appendInteger
		}
		return func(t *vm.Thread) vm.Value { return b.appendDigits(t, kind) }
	})
}

func (b *builders) appendDigits(t *vm.Thread, kind bytecode.Kind) vm.Value {
	digits := b.digits(t, kind, t.Arg(1))
	if kind >= bytecode.Float {
		drop(t, b.litter.FloatAppend)
	}
	if target := b.claim(t, len(digits)<<b.usual.Shift); target != nil {
		b.usual.put(target, digits)
	} else {
		room, at := b.extend(t, len(digits), false)
		copyText(room, at, vm.Latin1Text(digits))
	}
	return t.Arg(0)
}

// appendInteger writes the digits in place if the builder is usual and has room for them.
func (b *builders) appendInteger(t *vm.Thread) vm.Value {
	builder, n := t.Arg(0), t.Arg(1)
	room, size := b.usual.Bytes(heap.Ref(builder)), b.size(heap.Ref(builder))
	if n > math.MaxUint32 { // or negative
		return b.appendDigits(t, bytecode.Long)
	}
	end := int(*size) + decimalLength(uint32(n))
	if end > len(room) {
		return b.appendDigits(t, bytecode.Long)
	}
	digits := room[*size:end]
	*size = int32(end)
	for i, rest := len(digits)-1, uint32(n); i >= 0; i, rest = i-1, rest/10 {
		digits[i] = '0' + byte(rest%10)
	}
	return builder
}

func decimalLength(n uint32) (length int) {
	for length = 1; n >= 10; n /= 10 {
		length++
	}
	return length
}

func noText() vm.Text { return vm.Text{} }

func (b *builders) size(builder heap.Ref) *int32 {
	return (*int32)(b.Heap.Pointer(builder, b.used.Offset))
}

func (b *builders) flag(builder heap.Ref, f *vm.Field) bool {
	return f != nil && *(*byte)(b.Heap.Pointer(builder, f.Offset)) != 0
}

func (b *builders) capacity(builder heap.Ref) int {
	return int(b.Heap.Length(*b.Heap.Slot(builder, b.array.Offset))) >> vm.Bool(b.flag(builder, b.wide))
}

// room is the whole of a builder's array.
func (b *builders) room(builder heap.Ref) vm.Text {
	bytes := b.usual.Bytes(builder)
	if len(bytes) == 0 {
		bytes = b.Heap.Bytes(*b.Heap.Slot(builder, b.array.Offset))
	}
	if b.wide == nil || b.flag(builder, b.wide) {
		return vm.UTF16Text(heap.As[uint16](bytes))
	}
	return vm.Latin1Text(bytes)
}

func (b *builders) text(builder heap.Ref) vm.Text {
	return b.room(builder).Part(0, int(*b.size(builder)))
}

// resize moves the receiver's text to a new array.
func (b *builders) resize(t *vm.Thread, capacity int, wide bool) vm.Value {
	array := b.newChars(t, capacity, wide)
	builder := t.Ref(0)
	if old := b.usual.Bytes(builder); len(old) > 0 && !wide {
		b.Heap.Store(b.Heap.Slot(builder, b.array.Offset), array)
		copy(b.Heap.Bytes(array), old)
		return 0
	}
	old := b.text(builder)
	b.Toil(2 * int64(old.Len()))
	b.Heap.Store(b.Heap.Slot(builder, b.array.Offset), array)
	if wide && b.wide != nil {
		b.Set(builder, b.wide, 1)
	} else if b.shared != nil {
		b.Set(builder, b.shared, 0)
	}
	if old.Len() > 0 {
		copyText(b.room(builder), 0, old)
	}
	return 0
}

// grow gives the receiver a capacity of at least so many characters: twice what it had and two more, if that is enough.
func (b *builders) grow(t *vm.Thread, needed int) vm.Value {
	capacity, wide := b.capacity(t.Ref(0)), b.flag(t.Ref(0), b.wide)
	if needed <= capacity {
		return 0
	}
	if needed<<vm.Bool(wide) > math.MaxInt32 {
		t.ThrowOutOfMemory(event.OfLength, wording(messages(t).TextTooLong, tooLong, ""))
	}
	limit := math.MaxInt32 - b.Config.JDK.Natives.BuilderHeadroom
	return b.resize(t, max(needed, min(2*capacity+2, limit>>vm.Bool(wide))), wide)
}

// writable is the receiver's array, once it can take a text of a length, with wide characters if need be.
func (b *builders) writable(t *vm.Thread, length int, wide bool) vm.Text {
	room := b.room(t.Ref(0))
	if length <= room.Len() && (!wide || room.IsWide()) && !b.flag(t.Ref(0), b.shared) {
		return room
	}
	b.grow(t, length)
	if builder := t.Ref(0); wide && b.wide != nil && !b.flag(builder, b.wide) || b.flag(builder, b.shared) {
		b.resize(t, b.capacity(builder), wide)
	}
	return b.room(t.Ref(0))
}

// extend lengthens the receiver, and gives its array and the place at which to write.
func (b *builders) extend(t *vm.Thread, more int, wide bool) (room vm.Text, at int) {
	at = int(*b.size(t.Ref(0)))
	b.Toil(2 * int64(more))
	room = b.writable(t, at+more, wide)
	*b.size(t.Ref(0)) = int32(at + more)
	return room, at
}

func (b *builders) appendChar(t *vm.Thread) vm.Value {
	c := uint16(t.Arg(1))
	room, at := b.extend(t, 1, c > 0xff)
	setChar(room, at, c)
	return t.Arg(0)
}

func (b *builders) appendString(t *vm.Thread) vm.Value {
	if target := b.claim(t, len(b.strings.Bytes(t.Ref(1)))); target != nil {
		b.Toil(int64(copy(target, b.strings.Bytes(t.Ref(1)))))
		return t.Arg(0)
	}
	text := b.orNull(t.Ref(1))
	room, at := b.extend(t, text.Len(), text.IsWide())
	copyText(room, at, b.orNull(t.Ref(1)))
	return t.Arg(0)
}

func (b *builders) appendChars(t *vm.Thread) vm.Value {
	start, length := int(t.Int(2)), int(b.Heap.Length(t.Object(1)))
	end := start + int(t.Int(3))
	if start < 0 || start > end || end > length {
		throwCharArrayRange(t, indexError, badSpan(t, "start", start, end, length))
	}
	at := int(*b.size(t.Ref(0)))
	return b.splice(t, at, at, func() vm.Text { return vm.UTF16Text(b.Chars(t.Ref(1))[start:end]) })
}

func (b *builders) appendPart(t *vm.Thread) vm.Value {
	if start, end := t.Arg(2), t.Arg(3); b.coder != nil && start <= end && end <= uint64(len(b.usualText(t.Ref(1)))) {
		if start == end {
			return t.Arg(0)
		}
		if target := b.claim(t, int(end-start)); target != nil {
			b.Toil(int64(copy(target, b.usualText(t.Ref(1))[start:end])))
			return t.Arg(0)
		}
	}
	start, end, length := int(t.Int(2)), int(t.Int(3)), b.sequence(t.Ref(1)).Len()
	if start < 0 || start > end || end > length {
		t.Throw(indexError, wording(messages(t).TextBounds, badSpan(t, "start", start, end, length), fmt.Sprintf("start %d, end %d, s.length() %d", start, end, length)))
	}
	at := int(*b.size(t.Ref(0)))
	return b.splice(t, at, at, func() vm.Text { return b.sequence(t.Ref(1)).Part(start, end) })
}

// splice puts a text in the place of [start, end). The text is asked for again after allocating.
func (b *builders) splice(t *vm.Thread, start, end int, source func() vm.Text) vm.Value {
	text, size := source(), int(*b.size(t.Ref(0)))
	b.Toil(int64((size-end)/2 + 4*text.Len()))
	room := b.writable(t, size-(end-start)+text.Len(), b.needsUTF16(text))
	*b.size(t.Ref(0)) = int32(copyText(room, start+text.Len(), room.Part(end, size)))
	copyText(room, start, source())
	return t.Arg(0)
}

func (b *builders) insert(t *vm.Thread, source func() vm.Text) vm.Value {
	at, size := int(t.Int(1)), int(*b.size(t.Ref(0)))
	if at < 0 || at > size {
		throwIndex(t, "offset", at, size)
	}
	return b.splice(t, at, at, source)
}

func (b *builders) replaceSpan(t *vm.Thread, withText bool) vm.Value {
	size := int(*b.size(t.Ref(0)))
	start, end := int(t.Int(1)), min(int(t.Int(2)), size)
	if start < 0 || start > end {
		old := ""
		switch {
		case start < 0:
			old = outOfRange(start)
		case withText && start > size:
			old = "start > length()"
		case withText:
			old = "start > end"
		}
		t.Throw(stringIndexError, wording(messages(t).TextBounds, badSpan(t, "start", start, end, size), old))
	}
	if !withText {
		return b.splice(t, start, end, noText)
	}
	return b.splice(t, start, end, func() vm.Text { return b.Text(t.Object(3)) })
}

// index is the first argument, which must name one of the receiver's characters.
func (b *builders) index(t *vm.Thread) int {
	at, size := int(t.Int(1)), int(*b.size(t.Ref(0)))
	if at < 0 || at >= size {
		throwIndex(t, "index", at, size)
	}
	return at
}

func (b *builders) setCharAt(t *vm.Thread) vm.Value {
	at, c := b.index(t), uint16(t.Arg(2))
	setChar(b.writable(t, 0, c > 0xff), at, c)
	return 0
}

func (b *builders) setLength(t *vm.Thread) vm.Value {
	length, size := int(t.Int(1)), int(*b.size(t.Ref(0)))
	if length < 0 {
		t.Throw(stringIndexError, outOfRange(length))
	}
	added := b.writable(t, length, false).Part(min(size, length), length)
	b.Toil(int64(added.Len()))
	clear(added.Latin1())
	clear(added.UTF16())
	*b.size(t.Ref(0)) = int32(length)
	return 0
}

func (b *builders) trimToSize(t *vm.Thread) vm.Value {
	if size := int(*b.size(t.Ref(0))); size < b.capacity(t.Ref(0)) {
		b.resize(t, size, b.flag(t.Ref(0), b.wide))
	}
	return 0
}

func (b *builders) reverse(t *vm.Thread) vm.Value {
	if bytes := b.usualText(t.Ref(0)); len(bytes) > 0 && b.coder != nil {
		b.Scan(len(bytes))
		slices.Reverse(bytes)
		return t.Arg(0)
	}
	text := b.writable(t, 0, false).Part(0, int(*b.size(t.Ref(0))))
	b.Scan(text.Len() + 2*len(text.UTF16()))
	slices.Reverse(text.Latin1())
	units := text.UTF16()
	slices.Reverse(units)
	for i := 0; i+1 < len(units); i++ {
		if utf16.DecodeRune(rune(units[i+1]), rune(units[i])) > 0xffff {
			units[i], units[i+1] = units[i+1], units[i]
			i++
		}
	}
	return t.Arg(0)
}

func (b *builders) substring(t *vm.Thread) vm.Value {
	start, end := span(t, 1, "start", int(*b.size(t.Ref(0))))
	return b.newPart(t, 0, start, end)
}

func (b *builders) toString(t *vm.Thread) vm.Value {
	size := int(*b.size(t.Ref(0)))
	if size > 0 && len(b.usual.Bytes(t.Ref(0))) > 0 {
		s := t.NewBlankString(size, true)
		copy(b.strings.Bytes(s), b.usual.Bytes(t.Ref(0)))
		return vm.Ref(s)
	}
	if b.shared == nil {
		return b.newPart(t, 0, 0, size)
	}
	s := t.New(b.class)
	b.Set(s, b.value, b.Get(t.Ref(0), b.array))
	b.Set(s, b.count, vm.Value(size))
	b.Set(t.Ref(0), b.shared, 1)
	return vm.Ref(s)
}
