package vm

import (
	"encoding/binary"
	"slices"
	"unicode"
	"unicode/utf16"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
)

// textLayout is how this JDK stores a String.
type textLayout struct {
	class                       *Class
	value, coder, offset, count *Field // nil where the JDK has none
}

func (vm *VM) textLayout() *textLayout {
	l := &vm.known.text
	if l.class == nil {
		l.class = vm.Class("java.lang.String")
		l.value = l.class.Field("value")
		if vm.Config.JDK.Strings.Compact {
			l.coder = l.class.Field("coder")
		} else if vm.Config.JDK.Strings.Sliced {
			l.offset, l.count = l.class.Field("offset"), l.class.Field("count")
		}
	}
	return l
}

// linkCharAt resolves the shortcut of String.charAt. The oldest JDKs' strings,
// which share their arrays, get a jump to the long way.
func (vm *VM) linkCharAt(in *instr) {
	switch l := vm.textLayout(); {
	case l.coder != nil:
		in.op, in.k = opLatinAt, int32(l.value.Offset|l.coder.Offset<<8)
	case l.count == nil:
		in.op, in.k = opCharAt, int32(l.value.Offset)
	default:
		in.op, in.to = bytecode.Jump, instrSize
	}
}

// Text is the characters of a String where they lie. It holds until the next allocation.
// It is no larger than four words, the most that Go keeps in registers.
type Text struct {
	bytes []byte
	shift uint8 // from characters to bytes
}

// Latin1Text is the text of a compact string.
func Latin1Text(bytes []byte) Text { return Text{bytes, 0} }

// UTF16Text is any other.
func UTF16Text(units []uint16) Text { return Text{heap.As[byte](units), 1} }

// IsWide reports whether each character takes two bytes.
func (x Text) IsWide() bool { return x.shift != 0 }

// Latin1 is the characters, or nil if they are wide.
func (x Text) Latin1() []byte {
	if x.IsWide() {
		return nil
	}
	return x.bytes
}

// UTF16 is the characters if they are wide, and else nil.
func (x Text) UTF16() []uint16 {
	if !x.IsWide() {
		return nil
	}
	return heap.As[uint16](x.bytes)
}

// Len is the number of characters.
func (x Text) Len() int { return len(x.bytes) >> (x.shift & 1) }

// At is one character.
func (x Text) At(i int) uint16 {
	if x.IsWide() {
		return binary.NativeEndian.Uint16(x.bytes[2*i:])
	}
	return uint16(x.bytes[i])
}

// Part is the characters from one place up to another.
func (x Text) Part(start, end int) Text {
	return Text{x.bytes[start<<(x.shift&1) : end<<(x.shift&1)], x.shift}
}

// Bytes is the characters as they are stored.
func (x Text) Bytes() []byte { return x.bytes }

// AppendTo appends the characters to units.
func (x Text) AppendTo(units []uint16) []uint16 {
	for _, c := range x.Latin1() {
		units = append(units, uint16(c))
	}
	return append(units, x.UTF16()...)
}

// Equal reports whether two texts have the same characters, however they are stored.
func (x Text) Equal(y Text) bool {
	if x.shift == y.shift {
		return string(x.bytes) == string(y.bytes)
	}
	if x.IsWide() {
		x, y = y, x
	}
	return slices.EqualFunc(x.bytes, y.UTF16(), func(narrow byte, wide uint16) bool { return uint16(narrow) == wide })
}

// Chars is the elements of a char[], or of a byte[] that holds UTF-16. It holds
// until the next allocation.
func (vm *VM) Chars(array heap.Ref) []uint16 {
	return heap.As[uint16](vm.Heap.Bytes(array))
}

// Text is the characters of a String that is not null.
func (vm *VM) Text(s heap.Ref) Text {
	l := vm.textLayout()
	value := *vm.Heap.Slot(s, l.value.Offset)
	switch {
	case value == 0: // its constructor has yet to run
		return Text{}
	case l.coder != nil && *(*byte)(vm.Heap.Pointer(s, l.coder.Offset)) == 0:
		return Latin1Text(vm.Heap.Bytes(value))
	case l.count != nil:
		return UTF16Text(vm.Chars(value)[vm.Get(s, l.offset):][:vm.Get(s, l.count)])
	}
	return UTF16Text(vm.Chars(value))
}

// GoString is a String's text; null gives "".
func (vm *VM) GoString(s heap.Ref) string {
	if s == 0 {
		return ""
	}
	if bytes := vm.Text(s).Latin1(); len(bytes) > 0 && !slices.ContainsFunc(bytes, func(c byte) bool { return c > unicode.MaxASCII }) {
		return string(bytes)
	}
	return string(utf16.Decode(vm.Text(s).AppendTo(nil)))
}

// GoString is the VM's, for a native, whose work it counts.
func (t *Thread) GoString(s heap.Ref) string {
	text := t.VM.GoString(s)
	t.CountSteps(int64(10 + len(text)))
	return text
}

// NewBlankString allocates a String of so many zero characters, for the caller
// to fill in through Text. latin1 promises that every character will be below 256,
// and must be true if so.
func (t *Thread) NewBlankString(length int, latin1 bool) heap.Ref {
	l := t.textLayout()
	kind, elements := bytecode.Char, length
	if l.coder != nil {
		kind = bytecode.Byte
		if !latin1 {
			elements *= 2
		}
	}
	if elements > int(maxArrayLength(t.Config)) {
		t.ThrowOutOfMemory(event.OfLength, arrayTooLarge)
	}
	held := t.Hold(t.NewArray(t.PrimitiveArray(kind), int32(elements)))
	t.Toil(2 * int64(elements*hostSize[kind])) // cleared, then filled
	s := t.New(l.class)
	t.Set(s, l.value, Ref(held.Drop()))
	if l.coder != nil && !latin1 {
		t.Set(s, l.coder, 1)
	} else if l.count != nil {
		t.Set(s, l.count, Value(length))
	}
	return s
}

// NewStringUTF16 allocates a String. The units must not lie in the heap.
func (t *Thread) NewStringUTF16(units []uint16) heap.Ref {
	t.CountSteps(int64(10 + len(units)))
	s := t.NewBlankString(len(units), !slices.ContainsFunc(units, func(c uint16) bool { return c > 0xFF }))
	text := t.Text(s)
	copy(text.UTF16(), units)
	for i := range text.Latin1() {
		text.bytes[i] = byte(units[i])
	}
	return s
}

// NewString allocates a String.
func (t *Thread) NewString(text string) heap.Ref { return t.NewStringUTF16(utf16.Encode([]rune(text))) }
