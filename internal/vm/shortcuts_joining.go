package vm

import (
	"math"

	"heaptest/internal/heap"
	bc "heaptest/internal/java/bytecode"
	m "heaptest/internal/vm/meaning"
)

// mostJoined keeps a concatenation's variables within a frame's margin.
const mostJoined = 12

// piece is the text of a String, a char or an integer: its length, and the steps that write it at an address.
type piece struct {
	length *m.Expr
	write  func(to *m.Expr)
}

func (x textual) pieceOf(value *m.Expr, kind bc.Kind) piece {
	switch kind {
	case bc.Ref:
		array, length := x.chars(value)
		return piece{length, func(to *m.Expr) { x.copyBytes(to, elementsOf(array), x.bytes(length)) }}
	case bc.Char:
		x.Require(atMost(value, 0xff))
		return piece{m.Const(1), func(to *m.Expr) { x.Store(at(to, x.unit), value) }}
	}
	return x.digitsOf(value)
}

func (x textual) digitsOf(n *m.Expr) piece {
	sign := n.Shr(m.Const(63))
	size := x.Var(n.Xor(sign).Sub(sign))
	x.Require(atMost(size, math.MaxUint32))
	length, power := x.Var(m.Const(1).Sub(sign)), x.Var(m.Const(10))
	x.Loop(func() {
		x.BreakIf(size.Lt(power))
		x.Put(length, plus(length, 1))
		x.Put(power, power.Mul(m.Const(10)))
	})
	return piece{length, func(to *m.Expr) {
		x.Store(at(to, x.unit), m.Const('-')) // which any other number's first digit overwrites
		end, rest := x.Var(to.Add(x.bytes(length))), x.Var(size)
		x.Loop(func() {
			tenth := x.Var(rest.Mul(m.Const(1<<35/10 + 1)).Ushr(m.Const(35)))
			x.Put(end, end.Sub(x.bytes(m.Const(1))))
			x.Store(at(end, x.unit), plus(rest.Sub(tenth.Mul(m.Const(10))), '0'))
			x.Put(rest, tenth)
			x.BreakIf(rest.IsZero())
		})
	}}
}

// join makes a String of the texts of all the arguments.
func (x textual) join(kinds ...bc.Kind) {
	pieces, sum := make([]piece, len(kinds)), m.Const(0)
	for i, kind := range kinds {
		pieces[i] = x.pieceOf(arg(i), kind)
		sum = sum.Add(pieces[i].length)
	}
	length := x.Var(sum)
	x.Require(atMost(x.bytes(length), 2*shortBytes))
	s, array := x.newString(length)
	to := x.Var(elementsOf(array))
	for i, p := range pieces {
		x.Do(x.Block(func() { p.write(to) }))
		if i+1 < len(pieces) {
			x.Put(to, to.Add(x.bytes(p.length)))
		}
	}
	x.give(s)
}

// builder requires a receiver whose characters are stored as a usual String's, and gives its array's field and the place of its count.
func (x textual) builder() (value *Field, count *m.Expr) {
	class := x.native.class.Parent
	if x.coder != nil {
		x.Require(fieldOf(arg(0), class.Field("coder").Offset, m.U8).IsZero())
	}
	return class.Field("value"), fieldOf(arg(0), class.Field("count").Offset, m.I32)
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
	value, count := x.builder()
	array, length := x.Var(fieldOf(arg(0), value.Offset, m.U32)), x.Var(count)
	x.Require(x.isShort(length), inlineLength(array).IsZero().Not())
	s, text := x.newString(length)
	x.copyBytes(elementsOf(text), elementsOf(array), x.bytes(length))
	x.give(s)
}
