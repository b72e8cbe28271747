package vm

import (
	"math"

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
		array := x.narrowArray(value)
		length := x.Var(inlineLength(array))
		x.Require(atMost(x.bytes(length), shortBytes))
		x.If(length.IsZero(), func() { x.Require(array.IsZero().Not(), externalLength(array).IsZero()) })
		return piece{length, func(to *m.Expr) {
			x.If(length.IsZero().Not(), func() { x.copyBytes(to, elementsOf(array), x.bytes(length)) })
		}}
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
	x.Require(atMost(plus(x.bytes(length), -1), 2*shortBytes-1))
	for i, kind := range kinds {
		if kind == bc.Ref && len(kinds) <= 2 { // the result would share its characters
			x.Require(pieces[i].length.Ne(length))
		}
	}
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
