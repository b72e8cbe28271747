package natives

import (
	"heaptest/internal/heap"
	"heaptest/internal/vm"
)

// shortcut finds the array of the usual String or builder in a few instructions. The
// usual one is small, has an array to itself and, where text is compact, is Latin-1.
type shortcut struct{ heap.ArrayField }

func (x *texts) shortcutFor(array, coder *vm.Field) shortcut {
	field := heap.ArrayField{Heap: x.Heap, Offset: uintptr(array.Offset), LengthMask: -1, Shift: 1}
	if coder != nil {
		field.Flag, field.FlagMask, field.Shift = uintptr(coder.Offset), 1, 0
	} else if x.offset != nil { // arrays are shared, so none is usual
		field.LengthMask = 0
	}
	return shortcut{field}
}

// put writes ASCII into the array of a usual object.
func (s *shortcut) put(to, ascii []byte) {
	if s.Shift == 0 {
		copy(to, ascii)
		return
	}
	units := heap.As[uint16](to)[:len(ascii)]
	for i, c := range ascii {
		units[i] = uint16(c)
	}
}

// Text is vm.Text, by the shortcut where that leads to it.
func (x *texts) Text(s heap.Ref) vm.Text {
	switch bytes := x.strings.Bytes(s); {
	case len(bytes) == 0:
		return x.VM.Text(s)
	case x.coder != nil:
		return vm.Latin1Text(bytes)
	default:
		return vm.UTF16Text(heap.As[uint16](bytes))
	}
}

// usualText is the bytes of a usual String or builder. It is empty for any other.
func (b *builders) usualText(ref heap.Ref) []byte {
	if b.ClassOf(ref) == b.class {
		return b.strings.Bytes(ref)
	}
	room := b.usual.Bytes(ref)
	return room[:min(len(room), int(*b.size(ref))<<b.usual.Shift)]
}

// claim lengthens the receiver by so many bytes, and gives them, if it is usual and stays so. Else it is nil.
func (b *builders) claim(t *vm.Thread, bytes int) []byte {
	room, shift := b.usual.Bytes(t.Ref(0)), b.usual.Shift&1
	at := int(*b.size(t.Ref(0))) << shift
	if bytes == 0 || len(room) == 0 {
		return nil
	}
	if at+bytes > len(room) {
		b.grow(t, (at+bytes)>>shift)
		room = b.usual.Bytes(t.Ref(0))
		if len(room) == 0 {
			return nil
		}
	}
	*b.size(t.Ref(0)) += int32(bytes >> shift)
	return room[at : at+bytes]
}
