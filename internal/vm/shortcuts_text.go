package vm

import (
	"slices"

	"heaptest/internal/heap"
	bc "heaptest/internal/java/bytecode"
	m "heaptest/internal/vm/meaning"
)

// textual is a shortcut for usual Strings: they are short but not empty, have an array to themselves and, where text is compact, are Latin-1.
type textual struct {
	*shortcut
	*textLayout
	unit  m.Kind
	shift *m.Expr // from characters to bytes
	array *Class
}

func textShortcut(native *method) func(*shortcut) {
	write := textRoutine(native)
	if write == nil {
		return nil
	}
	return func(s *shortcut) {
		switch layout := s.vm.textLayout(); {
		case layout.count != nil:
			s.Do(m.Leave())
		case layout.coder != nil:
			write(textual{s, layout, m.U8, m.Const(0), s.vm.known.arrays[bc.Byte]})
		default:
			write(textual{s, layout, m.U16, m.Const(1), s.vm.known.arrays[bc.Char]})
		}
	}
}

// isElaborate reports whether the text of a kind of value is beyond a shortcut.
func isElaborate(kind bc.Kind) bool {
	return kind == bc.Boolean || kind == bc.Float || kind == bc.Double
}

func textRoutine(native *method) func(textual) {
	if class := native.Owner.Name; class == builderClass || class == bufferClass || class == buildersClass {
		return builderRoutine(native)
	}
	switch params := native.Params; native.Owner.Name + "." + native.Name {
	case "java.lang.String.hasTextOf":
		return textual.equals
	case "java.lang.String.compareTo":
		return textual.compareTo
	case "java.lang.String.hashText":
		return textual.hash
	case "java.lang.String.regionMatches":
		return textual.regionMatches
	case "java.lang.String.indexOf":
		if params[0] == bc.Int {
			return textual.indexOfChar
		}
		return textual.indexOfText
	case "java.lang.String.lastIndexOf":
		if params[0] == bc.Int {
			return textual.lastIndexOfChar
		}
	case "java.lang.String.toUpperCase":
		return func(x textual) { x.recase('a') }
	case "java.lang.String.toLowerCase":
		return func(x textual) { x.recase('A') }
	case "java.lang.Integer.parseInt":
		return func(x textual) { x.parseDigits(9) }
	case "java.lang.Long.parseLong":
		return func(x textual) { x.parseDigits(18) }
	case "java.lang.String.substring":
		return textual.substring
	case "java.lang.String.toCharArray":
		return textual.toCharArray
	case "java.lang.String.fill":
		return textual.fill
	case "java.lang.String.concat":
		return func(x textual) { x.join(bc.Ref, bc.Ref) }
	case "heaptest.Text.concat", "java.lang.String.valueOf":
		if !slices.ContainsFunc(params, isElaborate) && len(params) <= mostJoined && !slices.Equal(params, []bc.Kind{bc.Ref}) {
			return func(x textual) { x.join(params...) }
		}
	}
	return nil
}

// narrowArray is the array of a String that must not have been widened.
func (x textual) narrowArray(s *m.Expr) *m.Expr {
	if x.coder != nil {
		x.Require(fieldOf(s, x.coder.Offset, m.U8).IsZero())
	}
	return x.Var(fieldOf(s, x.value.Offset, m.U32))
}

// chars requires a usual String, and gives its array and its length.
func (x textual) chars(s *m.Expr) (array, length *m.Expr) {
	array = x.narrowArray(s)
	length = x.Var(inlineLength(array))
	x.Require(x.isShort(length))
	return array, length
}

// requireCompact leaves on a JDK whose Strings are not compact, where the native does other work.
func (x textual) requireCompact() {
	if x.coder == nil {
		x.Do(m.Leave())
	}
}

func (x textual) isShort(length *m.Expr) m.Cond {
	return atMost(plus(length, -1), shortBytes>>x.shift.K-1)
}

func (x textual) bytes(chars *m.Expr) *m.Expr { return chars.Shl(x.shift) }

func (x textual) char(array, index *m.Expr) *m.Expr {
	return at(object(array).Add(x.bytes(index)).Add(elemsOffset()), x.unit)
}

// newString is NewBlankString, and gives the array too.
func (x textual) newString(length *m.Expr) (s, array *m.Expr) {
	refs := x.allocate(made{x.array, length}, made{class: x.class})
	x.setRef(refs[1], x.value, refs[0])
	x.Do(x.countSteps(toil(x.bytes(length).Shl(m.Const(1)))))
	return refs[1], refs[0]
}

// commonPrefix is the characters with which two arrays both begin, up to a limit. It reads whole words, of which the first has the length too.
func (x textual) commonPrefix(a, b, limit *m.Expr) *m.Expr {
	offset, end := x.Var(m.Const(heap.LengthOffset)), x.Var(plus(x.bytes(limit), heap.ElemsOffset-8))
	differences := func() *m.Expr { return at(object(a).Add(offset), m.I64).Xor(at(object(b).Add(offset), m.I64)) }
	different := x.Var(differences().And(m.Const(-1 << 32)))
	x.Loop(func() {
		x.BreakIf(different.IsZero().Not())
		x.BreakIf(offset.Lt(end).Not())
		x.Put(offset, plus(offset, 8))
		x.Put(different, differences())
	})
	same := x.Var(limit)
	x.If(different.IsZero().Not(), func() {
		sameBytes := different.LowestOne().Shr(m.Const(3))
		x.Put(same, x.lesser(x.Var(plus(offset.Add(sameBytes), -heap.ElemsOffset).Shr(x.shift)), limit))
	})
	return same
}

func (x textual) equals() {
	a, length := x.chars(arg(0))
	b, other := x.chars(arg(1))
	steps := x.Var(toil(x.bytes(x.lesser(length, other)).Shr(m.Const(2))))
	x.If(length.Ne(other), func() { x.give(m.Const(0), steps) })
	x.give(plus(x.commonPrefix(a, b, length).Sub(length).Shr(m.Const(63)), 1), steps)
}

func (x textual) compareTo() {
	a, length := x.chars(arg(0))
	b, other := x.chars(arg(1))
	limit := x.lesser(length, other)
	same := x.commonPrefix(a, b, limit)
	steps := scan(same.Shl(m.Const(1)))
	x.If(same.Eq(limit), func() { x.give(inlineLength(a).Sub(inlineLength(b)), steps) })
	x.give(x.char(a, same).Sub(x.char(b, same)), steps)
}

func (x textual) hash() {
	array, length := x.chars(arg(0))
	hash, i := x.Var(m.Const(0)), x.Var(m.Const(0))
	x.Loop(func() { // four at a time, the multiplications need not wait for each other
		x.BreakIf(length.Lt(plus(i, 4)))
		sum, factor := m.Const(0), int64(1)
		for k := int64(3); k >= 0; k-- {
			char := at(plus(object(array).Add(x.bytes(i)), heap.ElemsOffset+k<<x.shift.K), x.unit)
			sum, factor = sum.Add(char.Mul(m.Const(factor))), 31*factor
		}
		x.Put(hash, hash.Mul(m.Const(factor)).Add(sum))
		x.Put(i, plus(i, 4))
	})
	x.each(i, length, func(i *m.Expr) { x.Put(hash, hash.Mul(m.Const(31)).Add(x.char(array, i))) })
	x.give(hash.As(m.I32), scan(length))
}

func (x textual) regionMatches() {
	ignoreCase, from, otherFrom, count := arg(1), arg(2), arg(4), arg(5)
	a, length := x.chars(arg(0))
	b, other := x.chars(arg(3))
	x.If(from.Or(otherFrom).Or(length.Sub(from).Sub(count)).Or(other.Sub(otherFrom).Sub(count)).Lt(m.Const(0)), func() { x.give(m.Const(0)) })
	x.Require(ignoreCase.IsZero(), m.Const(0).Lt(count))
	steps := func(same *m.Expr) *m.Expr { return plus(same.Shr(m.Const(1)), 1) }
	x.each(m.Const(0), count, func(i *m.Expr) {
		x.If(x.char(a, from.Add(i)).Ne(x.char(b, otherFrom.Add(i))), func() { x.give(m.Const(0), steps(i)) })
	})
	x.give(m.Const(1), steps(count))
}

func (x textual) indexOfChar() {
	wanted, from := arg(1), arg(2)
	array, length := x.chars(arg(0))
	x.Require(from.Below(length), atMost(wanted, 0xff))
	x.each(from, length, func(i *m.Expr) {
		x.If(x.char(array, i).Eq(wanted), func() { x.give(i, toil(i.Sub(from))) })
	})
	x.give(m.Const(-1), toil(x.bytes(length)))
}

func (x textual) lastIndexOfChar() {
	wanted, from := arg(1), arg(2)
	array, length := x.chars(arg(0))
	x.requireCompact()
	x.Require(m.Const(0).Le(from), atMost(wanted, 0xff))
	until := x.lesser(x.Var(plus(from, 1)), length)
	x.each(m.Const(0), until, func(back *m.Expr) {
		i := x.Var(plus(until.Sub(back), -1))
		x.If(x.char(array, i).Eq(wanted), func() { x.give(i, plus(back, 1)) })
	})
	x.give(m.Const(-1), until)
}

func (x textual) indexOfText() {
	const mostWanted = 16 // so that the worst case is still brief
	from := arg(2)
	array, length := x.chars(arg(0))
	wanted, size := x.chars(arg(1))
	x.requireCompact()
	x.Require(from.Below(length), atMost(size, mostWanted))
	initial := x.Var(x.char(wanted, m.Const(0)))
	x.each(from, x.Var(plus(length.Sub(size), 1)), func(i *m.Expr) {
		x.If(x.char(array, i).Eq(initial), func() {
			same := x.Var(m.Const(1))
			x.Loop(func() {
				x.If(same.Eq(size), func() { x.give(i, scan(i.Sub(from).Add(size))) })
				x.BreakIf(x.char(array, i.Add(same)).Ne(x.char(wanted, same)))
				x.Put(same, plus(same, 1))
			})
		})
	})
	x.give(m.Const(-1), scan(length.Sub(from)))
}

// recase changes the 26 letters from one on, in a text of ASCII.
func (x textual) recase(first int64) {
	array, length := x.chars(arg(0))
	x.requireCompact()
	change := func(c *m.Expr) *m.Expr { // the bit of case, if c is such a letter
		return m.Const(first - 1).Sub(c).And(plus(c, -first-26)).Shr(m.Const(63)).And(m.Const('a' - 'A'))
	}
	changes := x.Var(m.Const(0))
	x.each(m.Const(0), length, func(i *m.Expr) {
		c := x.Var(x.char(array, i))
		x.Require(atMost(c, 0x7f))
		x.Put(changes, changes.Or(change(c)))
	})
	x.If(changes.IsZero(), func() { x.give(arg(0), plus(length, CallSteps/2)) })
	s, recased := x.newString(length)
	x.each(m.Const(0), length, func(i *m.Expr) {
		c := x.Var(x.char(array, i))
		x.Store(x.char(recased, i), c.Xor(change(c)))
	})
	x.give(s, plus(length, CallSteps/2), scan(length.Shl(m.Const(1))))
}

// parseDigits takes so few decimal ones that they cannot overflow.
func (x textual) parseDigits(most int64) {
	array, length := x.chars(arg(0))
	x.Require(arg(1).Eq(m.Const(10)), atMost(length, most))
	sum := x.Var(m.Const(0))
	x.each(m.Const(0), length, func(i *m.Expr) {
		digit := x.Var(plus(x.char(array, i), -'0'))
		x.Require(atMost(digit, 9))
		x.Put(sum, sum.Mul(m.Const(10)).Add(digit))
	})
	x.give(sum, length)
}

func (x textual) substring() {
	start, end := arg(1), arg(2)
	chars, whole := x.flat(x.narrowArray(arg(0)))
	x.Require(whole.Below(end).Not(), end.Below(start).Not())
	length := x.Var(end.Sub(start))
	x.If(length.Eq(whole), func() { x.give(arg(0)) })
	if x.coder != nil {
		x.If(length.IsZero(), func() { x.giveUnlessZero(x.static(x.class.Field("empty"))) })
	}
	x.givePart(chars, start, length)
}

// givePart ends with a new String of some of the characters at an address.
func (x textual) givePart(chars, start, length *m.Expr) {
	x.Require(x.isShort(length))
	s, part := x.newString(length)
	x.copyBytes(elementsOf(part), chars.Add(x.bytes(start)), x.bytes(length))
	x.give(s)
}

func (x textual) toCharArray() {
	array, length := x.chars(arg(0))
	chars := x.allocate(made{x.vm.known.arrays[bc.Char], length})[0]
	x.each(m.Const(0), length, func(i *m.Expr) { x.Store(inlineElement(chars, i, m.U16), x.char(array, i)) })
	x.give(chars, scan(length))
}

// fill is the constructor that takes a char[], an offset and a count.
func (x textual) fill() {
	s, chars, offset, count := arg(0), arg(1), arg(2), arg(3)
	x.Require(x.isShort(count), offset.Below(inlineLength(chars)), offset.Add(count).Le(inlineLength(chars)), fieldOf(s, x.value.Offset, m.U32).IsZero())
	source := x.Var(elementsOf(chars).Add(offset.Shl(m.Const(1))))
	char := func(i *m.Expr) *m.Expr { return item(source, i, m.U16, m.Shared) }
	steps := toil(count.Shl(m.Const(2)))
	if x.coder != nil {
		x.each(m.Const(0), count, func(i *m.Expr) { x.Require(atMost(char(i), 0xff)) })
		steps = steps.Add(scan(count.Shl(m.Const(1))))
	}
	array := x.allocate(made{x.array, count})[0]
	x.setRef(s, x.value, array)
	x.each(m.Const(0), count, func(i *m.Expr) { x.Store(x.char(array, i), char(i)) })
	x.finish(nil, steps)
}
