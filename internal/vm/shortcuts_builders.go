package vm

import (
	"slices"
	"unsafe"

	"heaptest/internal/heap"
	bc "heaptest/internal/java/bytecode"
	m "heaptest/internal/vm/meaning"
)

const builderClass, bufferClass, buildersClass = "java.lang.StringBuilder", "java.lang.StringBuffer", "java.lang.AbstractStringBuilder"

func builderRoutine(native *method) func(textual) {
	switch native.Name {
	case "append", "appendChar":
		if len(native.Params) == 1 && !slices.ContainsFunc(native.Params, isElaborate) {
			return func(x textual) { x.append(native.Params[0]) }
		}
	case "toString":
		if native.Owner.Name == builderClass {
			return textual.toString
		}
	case "substring":
		return textual.builderPart
	case "setCharAt":
		return textual.setCharAt
	case "deleteCharAt":
		return textual.deleteCharAt
	case "reverse":
		return textual.reverseChars
	case "setLength":
		return textual.shorten
	}
	return nil
}

// builder requires a receiver whose characters are stored as a usual String's, and that keeps no String
// of them. It gives the field of its array, and the place of its count.
func (x textual) builder() (value *Field, count *m.Expr) {
	class := x.vm.Class(buildersClass)
	if x.coder != nil {
		x.Require(fieldOf(arg(0), class.Field("coder").Offset, m.U8).IsZero())
	}
	switch c := x.native.class; {
	case !x.vm.Config.JDK.Library.BufferCachesString:
	case c.Name == bufferClass:
		x.Require(fieldOf(arg(0), c.Field("toStringCache").Offset, m.U32).IsZero())
	case c == class: // a StringBuffer is a field larger
		_, fields := sliceAt(plus(x.classOf(shapeOf(arg(0))), int64(unsafe.Offsetof(Class{}.Layout))), m.Steady)
		x.Require(fields.Eq(m.Const(int64(len(class.Layout)))))
	}
	return class.Field("value"), fieldOf(arg(0), class.Field("count").Offset, m.I32)
}

// built is builder, and gives the address of the characters and their number.
func (x textual) built() (chars, length, count *m.Expr) {
	value, count := x.builder()
	chars, _ = x.flat(x.Var(fieldOf(arg(0), value.Offset, m.U32)))
	return chars, x.Var(count), count
}

func (x textual) append(kind bc.Kind) {
	value, count := x.builder()
	added := x.pieceOf(arg(1), kind)
	array, used := x.Var(fieldOf(arg(0), value.Offset, m.U32)), x.Var(count)
	needed, capacity := x.Var(used.Add(added.length)), x.Var(inlineLength(array))
	elements, toiled := x.Var(elementsOf(array)), x.Var(x.bytes(added.length))
	x.If(capacity.Lt(needed), func() {
		x.IfElse(capacity.IsZero(), func() {
			x.Require(needed.Le(externalLength(array)))
			x.Put(elements, fieldOf(array, heap.ExternalDataOffset, m.Pointer))
			x.Require(elements.IsZero().Not())
			x.Put(toiled, added.length.Shl(m.Const(1)))
		}, func() {
			doubled := plus(capacity.Shl(m.Const(1)), 2)
			larger := x.Var(needed.Add(doubled).Sub(x.lesser(needed, doubled)))
			x.Require(atMost(x.bytes(larger), 2*shortBytes), x.snapshotting().Not())
			grown := x.allocate(made{x.array, larger})[0]
			x.setRef(arg(0), value, grown)
			x.copyBytes(elementsOf(grown), elements, x.bytes(capacity))
			x.Put(elements, elementsOf(grown))
		})
	})
	x.Store(count, needed)
	added.write(x.Var(elements.Add(x.bytes(used))))
	if kind == bc.Ref {
		x.give(arg(0), toil(toiled))
	} else {
		x.give(arg(0))
	}
}

func (x textual) toString() {
	chars, length, _ := x.built()
	x.givePart(chars, m.Const(0), length)
}

func (x textual) builderPart() {
	chars, length, _ := x.built()
	x.Require(length.Below(arg(2)).Not(), arg(1).Below(arg(2)))
	x.givePart(chars, arg(1), x.Var(arg(2).Sub(arg(1))))
}

func (x textual) setCharAt() {
	chars, length, _ := x.built()
	x.Require(arg(1).Below(length), atMost(arg(2), 0xff))
	x.Store(at(chars.Add(x.bytes(arg(1))), x.unit), arg(2))
	x.finish(nil)
}

// deleteCharAt takes one near the end.
func (x textual) deleteCharAt() {
	const mostMoved = 16
	chars, length, count := x.built()
	x.Require(arg(1).Below(length), atMost(length.Sub(arg(1)), mostMoved))
	x.Store(count, plus(length, -1))
	x.each(plus(arg(1), 1), length, func(i *m.Expr) {
		x.Store(at(chars.Add(x.bytes(plus(i, -1))), x.unit), at(chars.Add(x.bytes(i)), x.unit))
	})
	x.give(arg(0))
}

func (x textual) reverseChars() {
	x.requireCompact()
	value, count := x.builder()
	array, length := x.Var(fieldOf(arg(0), value.Offset, m.U32)), x.Var(count)
	x.Require(x.isShort(length), inlineLength(array).IsZero().Not())
	x.each(m.Const(0), x.Var(length.Shr(m.Const(1))), func(i *m.Expr) {
		low, high := x.char(array, i), x.char(array, plus(length.Sub(i), -1))
		kept := x.Var(low)
		x.Store(low, high)
		x.Store(high, kept)
	})
	x.give(arg(0), scan(length))
}

func (x textual) shorten() {
	_, length, count := x.built() // the native would make a large array flat
	x.Require(length.Below(arg(1)).Not())
	x.Store(count, arg(1))
	x.finish(nil)
}
