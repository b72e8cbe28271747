package natives

import (
	"bytes"
	"math"
	"slices"
	"strconv"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/java/decimal"
	"heaptest/internal/jdk"
	"heaptest/internal/vm"
)

// texts is how one run stores Strings, and its working memory for them.
type texts struct {
	*vm.VM
	class         *vm.Class
	value         *vm.Field
	coder         *vm.Field // where Strings are compact
	offset, count *vm.Field // where a String may use part of an array
	strings       shortcut
	hasPowers     bool
	litter        *jdk.Litter
	builders      *builders // once there is a builder

	units  []uint16
	ascii  []byte
	number [32]byte
	ends   []int // for each operand of a +, where the small Latin-1 text up to it ends in ascii
}

func textsOf(machine *vm.VM) *texts {
	x := vm.State[texts](machine)
	if x.VM != nil {
		return x
	}
	x.VM, x.class, x.litter = machine, machine.Class("java.lang.String"), &machine.Config.JDK.Litter
	x.value = x.class.Field("value")
	if machine.Config.JDK.Strings.Compact {
		x.coder = x.class.Field("coder")
	} else if machine.Config.JDK.Strings.Sliced {
		x.offset, x.count = x.class.Field("offset"), x.class.Field("count")
	}
	x.strings = x.shortcutFor(x.value, x.coder)
	machine.GuardStalls(x.guard)
	return x
}

// sequence is the characters of a String or a builder.
func (x *texts) sequence(ref heap.Ref) vm.Text {
	if x.ClassOf(ref) == x.class {
		return x.Text(ref)
	}
	return x.builders.text(ref)
}

// orNull is the characters of a String, or the word for none.
func (x *texts) orNull(s heap.Ref) vm.Text {
	if s == 0 {
		x.ascii = append(x.ascii[:0], "null"...)
		return vm.Latin1Text(x.ascii)
	}
	return x.Text(s)
}

// needsUTF16 reports whether a compact String would have to widen to hold a text.
func (x *texts) needsUTF16(text vm.Text) bool {
	if x.coder == nil {
		return false
	}
	x.Scan(2 * len(text.UTF16()))
	return slices.ContainsFunc(text.UTF16(), func(c uint16) bool { return c > 0xff })
}

// tryCompact is the opposite of needsUTF16, found as JDK 17 finds it: by filling an array that it may then drop.
func (x *texts) tryCompact(t *vm.Thread, text vm.Text) bool {
	wide := x.needsUTF16(text)
	if wide {
		t.ScratchArray(bytecode.Byte, text.Len())
	}
	return !wide
}

// newString allocates a String. The text must not lie in the heap.
func (x *texts) newString(t *vm.Thread, text vm.Text) vm.Value {
	s := t.NewBlankString(text.Len(), !x.needsUTF16(text))
	copyText(x.Text(s), 0, text)
	return vm.Ref(s)
}

// newPart allocates a String of part of the String or builder in an argument.
func (x *texts) newPart(t *vm.Thread, arg, start, end int) vm.Value {
	if start == end && x.coder != nil {
		return x.emptyLiteral(t)
	}
	if start == end && x.Config.JDK.Natives.SharedEmptyChars {
		x.emptyLiteral(t)
		s := t.New(x.class)
		x.share(s, heap.Ref(x.emptyLiteral(t)))
		return vm.Ref(s)
	}
	s := t.NewBlankString(end-start, x.tryCompact(t, x.sequence(t.Ref(arg)).Part(start, end)))
	copyText(x.Text(s), 0, x.sequence(t.Ref(arg)).Part(start, end))
	return vm.Ref(s)
}

// emptyLiteral is "", with which JDK 17 answers instead of making an empty String.
func (x *texts) emptyLiteral(t *vm.Thread) vm.Value {
	empty := x.class.Field("empty")
	if x.GetStatic(empty) == 0 {
		x.SetStatic(empty, vm.Ref(t.Intern(t.NewBlankString(0, true))))
	}
	return x.GetStatic(empty)
}

// share makes one String use the characters of another.
func (x *texts) share(to, from heap.Ref) {
	for _, f := range x.class.Layout {
		x.Set(to, f, x.Get(from, f))
	}
}

// length is a String's length. Unlike its text, it leaves a large blank array blank.
func (x *texts) length(s heap.Ref) int {
	switch length := int(x.Heap.Length(*x.Heap.Slot(s, x.value.Offset))); {
	case x.coder != nil:
		return length >> x.Get(s, x.coder)
	case x.count != nil:
		return int(x.Get(s, x.count))
	default:
		return length
	}
}

// newChars allocates the array of a String or a builder.
func (x *texts) newChars(t *vm.Thread, length int, wide bool) heap.Ref {
	if x.coder != nil {
		return newArray(t, bytecode.Byte, length<<vm.Bool(wide))
	}
	return newArray(t, bytecode.Char, length)
}

// allocate gives a String that is being constructed so many zero characters.
func (x *texts) allocate(t *vm.Thread, length int, wide bool) {
	array := x.newChars(t, length, wide)
	x.Set(t.Ref(0), x.value, vm.Ref(array))
	if x.coder != nil {
		x.Set(t.Ref(0), x.coder, vm.Bool(wide))
	} else if x.count != nil {
		x.Set(t.Ref(0), x.count, vm.Value(length))
	}
}

// appendPrimitive appends a value of any primitive kind but char, as Java prints it.
func (x *texts) appendPrimitive(out []byte, kind bytecode.Kind, value vm.Value) []byte {
	switch kind {
	case bytecode.Boolean:
		return strconv.AppendBool(out, value != 0)
	case bytecode.Float:
		return decimal.AppendFloat(out, floatOf(kind, value), 32, x.Config.JDK.Natives.FewestDigits)
	case bytecode.Double:
		return decimal.AppendFloat(out, floatOf(kind, value), 64, x.Config.JDK.Natives.FewestDigits)
	}
	return strconv.AppendInt(out, int64(value), 10)
}

// primitive is the text of a primitive value. It holds until the next use of x's working memory.
func (x *texts) primitive(t *vm.Thread, kind bytecode.Kind, value vm.Value) vm.Text {
	if kind == bytecode.Char {
		x.units = append(x.units[:0], uint16(value))
		return vm.UTF16Text(x.units)
	}
	return vm.Latin1Text(x.digits(t, kind, value))
}

// digits is primitive, for a number.
func (x *texts) digits(t *vm.Thread, kind bytecode.Kind, value vm.Value) []byte {
	if kind >= bytecode.Float {
		_, exponent := math.Frexp(floatOf(kind, value))
		t.CountSteps(callSteps + 2*int64(max(exponent, -exponent))) // far from 1, the digits take big numbers
		drop(t, x.litter.FloatDigits)
		x.chargeDecimal(t, floatOf(kind, value))
	}
	return x.appendPrimitive(x.number[:0], kind, value)
}

// chargeDecimal pays for the JDK's tables of powers, the first time that a number needs them.
func (x *texts) chargeDecimal(t *vm.Thread, number float64) {
	if !x.hasPowers && decimal.Special(number) == "" && (number != math.Trunc(number) || math.Abs(number) > math.MaxInt64) {
		t.ChargeOnce("first decimal")
		x.hasPowers = true
	}
}

// floatOf is a float or a double.
func floatOf(kind bytecode.Kind, value vm.Value) float64 {
	if kind == bytecode.Float {
		return float64(math.Float32frombits(uint32(value)))
	}
	return math.Float64frombits(value)
}

// newArray allocates a primitive array of a length that may be past any int.
func newArray(t *vm.Thread, kind bytecode.Kind, length int) heap.Ref {
	return t.NewArray(t.PrimitiveArray(kind), int32(min(length, math.MaxInt32)))
}

// copyText writes a text into another, and returns where it ends there.
func copyText(to vm.Text, at int, from vm.Text) int {
	switch target := to.Part(at, to.Len()); {
	case to.IsWide() == from.IsWide():
		return at + copy(target.Bytes(), from.Bytes())>>vm.Bool(to.IsWide())
	case to.IsWide():
		units := target.UTF16()
		for i, c := range from.Bytes() {
			units[i] = uint16(c)
		}
	default:
		for i, c := range from.UTF16() {
			target.Bytes()[i] = byte(c)
		}
	}
	return at + from.Len()
}

func setChar(text vm.Text, at int, c uint16) {
	if text.IsWide() {
		text.UTF16()[at] = c
	} else {
		text.Latin1()[at] = byte(c)
	}
}

// commonPrefix is the number of characters with which two texts both begin.
func commonPrefix(a, b vm.Text) int {
	n, limit := 0, min(a.Len(), b.Len())
	for x, y := a.Latin1(), b.Latin1(); n < len(x) && n < len(y) && x[n] == y[n]; {
		n++
	}
	for n < limit && a.At(n) == b.At(n) {
		n++
	}
	return n
}

// find is where a text first holds another, from a place on; -1 if nowhere.
func (x *texts) find(text, wanted vm.Text, from int) int {
	if !text.IsWide() && !wanted.IsWide() {
		at := bytes.Index(text.Latin1()[from:], wanted.Latin1())
		if at < 0 {
			x.Scan(text.Len() - from)
			return -1
		}
		x.Scan(at + wanted.Len())
		return from + at
	}
	for at, last := from, text.Len()-wanted.Len(); at <= last; at++ {
		if x.startsAt(text, wanted, at) {
			return at
		}
	}
	return -1
}

// findLast is find, backwards.
func (x *texts) findLast(text, wanted vm.Text, from int) int {
	at := max(-1, min(from, text.Len()-wanted.Len()))
	for at >= 0 && !x.startsAt(text, wanted, at) {
		at--
	}
	return at
}

// startsAt reports whether a text holds another at a place.
func (x *texts) startsAt(text, wanted vm.Text, at int) bool {
	same, length := 0, wanted.Len()
	for same < length && text.At(at+same) == wanted.At(same) {
		same++
	}
	x.CountSteps(int64(1 + same/2))
	return same == length
}
