package vm

import (
	"math"
	"math/bits"
	"strings"
	"unsafe"

	"heaptest/internal/heap"
	bc "heaptest/internal/java/bytecode"
	m "heaptest/internal/vm/meaning"
)

// briefShortcut writes the shortcut of a native that is a few steps and stores no reference, so that it may stand in its callers' code. It is nil for any other.
func briefShortcut(native *method) func(*shortcut) {
	switch name := native.Owner.Name + "." + native.Name; name {
	case "java.lang.Object.getClass":
		return (*shortcut).getClass
	case "java.lang.Object.hashCode", "java.lang.System.identityHashCode":
		return (*shortcut).identityHash
	case "java.lang.ref.Reference.get":
		return func(s *shortcut) {
			s.Require(s.snapshotting().Not())
			s.give(fieldOf(arg(0), heap.ReferentOffset, m.U32))
		}
	case "heaptest.VM.threadObject":
		return func(s *shortcut) {
			s.give(member(cell("", &s.vm.current, m.Pointer, m.Steady), unsafe.Offsetof(Thread{}.Peer), m.U32))
		}
	case "heaptest.Text.drop":
		return (*shortcut).drop
	case "java.lang.Math.ceil":
		return (*shortcut).ceil
	case "java.lang.Math.pow":
		return func(s *shortcut) {
			s.Require(arg(1).Eq(m.Const(int64(math.Float64bits(2)))))
			s.give(m.Local(0, m.F64).Float(m.OpFloatMul, m.Local(0, m.F64)), m.Const(CallSteps))
		}
	case "java.lang.Math.exp":
		return function(analytic.exp)
	case "java.lang.Math.log":
		return function(analytic.log)
	case "java.lang.Math.sin":
		return function(analytic.sin)
	case "java.lang.Math.cos":
		return function(analytic.cos)
	case "java.lang.Long.reverse":
		return func(s *shortcut) { s.reverse(1) }
	case "java.lang.Long.reverseBytes":
		return func(s *shortcut) { s.reverse(8) }
	case "java.lang.Character.digit":
		return (*shortcut).digit
	case "java.lang.Class.isInstance":
		return (*shortcut).isInstance
	case "java.lang.Class.getComponentType":
		return func(s *shortcut) { s.giveRelative(s.mirrored(), unsafe.Offsetof(Class{}.Component)) }
	case "java.lang.Class.getSuperclass":
		return func(s *shortcut) {
			class := s.mirrored()
			s.Require(member(class, unsafe.Offsetof(Class{}.Component), m.Pointer).IsZero())
			s.giveRelative(class, unsafe.Offsetof(Class{}.Parent))
		}
	case "java.lang.reflect.Array.getLength":
		return func(s *shortcut) {
			s.Require(arg(0).IsZero().Not())
			s.Require(template(s.classOf(shapeOf(arg(0))), unsafe.Offsetof(heap.Shape{}.Array), m.U8).IsZero().Not())
			s.giveUnlessZero(inlineLength(arg(0)))
		}
	case "java.lang.Integer.numberOfLeadingZeros":
		return func(s *shortcut) { s.leadingZeros(arg(0).Shl(m.Const(32)).Or(m.Const(math.MaxUint32))) }
	case "java.lang.Long.numberOfLeadingZeros":
		return func(s *shortcut) { s.leadingZeros(arg(0)) }
	case "java.lang.Character.valueOf":
		return func(s *shortcut) {
			cache := s.Var(s.static(native.class.Field("cache")))
			s.Require(arg(0).Below(inlineLength(cache)))
			s.give(inlineElement(cache, arg(0), m.U32))
		}
	default:
		if strings.HasPrefix(name, "java.lang.Character.is") || strings.HasPrefix(name, "java.lang.Character.to") {
			if len(native.Params) == 1 && native.Params[0] == bc.Int && native.Result != bc.Ref {
				return (*shortcut).tabulated
			}
		}
	}
	return nil
}

func arg(number int) *m.Expr { return m.Local(number, m.I64) }

func log2[T int | int64 | uint32](n T) int64 { return int64(bits.TrailingZeros64(uint64(n))) }

func fieldOf(ref *m.Expr, offset uint32, kind m.Kind) *m.Expr {
	return object(ref).Add(m.Const(int64(offset))).Load(kind, m.Shared)
}

// member is part of one of the VM's structures, which only the driver changes.
func member(of *m.Expr, offset uintptr, kind m.Kind) *m.Expr {
	return of.Add(m.Const(int64(offset))).Load(kind, m.Steady)
}

func (s *shortcut) global(number *m.Expr) *m.Expr {
	return item(first("", &s.vm.globals, m.Steady), number, m.I64, m.Shared)
}

func (s *shortcut) static(f *Field) *m.Expr { return s.global(m.Const(int64(f.Offset))) }

func (s *shortcut) giveUnlessZero(x *m.Expr) {
	result := s.Var(x)
	s.Require(result.IsZero().Not())
	s.give(result)
}

func (s *shortcut) identityHash() {
	word, left := fieldOf(arg(0), heap.HashOffset, m.U32), cell("", &s.vm.hashes.left, m.I64, m.Shared)
	hash := s.Var(word)
	s.Require(arg(0).IsZero().Not(), hash.Below(m.Const(biasNoted)))
	s.If(hash.IsZero(), func() {
		rest := s.Var(plus(left, -1))
		s.Do(m.LeaveIf(rest.Lt(m.Const(0))))
		s.Put(hash, item(m.Const(int64(addressOf(s.vm.hashes.drawn[:]))), rest, m.U32, m.Shared))
		s.Require(hash.IsZero().Not())
		s.Store(left, rest)
		s.Store(word, hash)
	})
	s.give(hash)
}

// template is part of the shape that all the objects of a class have in common.
func template(class *m.Expr, offset uintptr, kind m.Kind) *m.Expr {
	return member(class, unsafe.Offsetof(Class{}.template)+offset, kind)
}

// unshared requires that a class stands for no more than one of the program's.
func (s *shortcut) unshared(address *m.Expr) *m.Expr {
	class := s.Var(address)
	flags := member(member(class, unsafe.Offsetof(Class{}.Class), m.Pointer), unsafe.Offsetof(bc.Class{}.Flags), m.U32)
	s.Require(flags.And(m.Const(int64(bc.Shared))).IsZero())
	return class
}

func (s *shortcut) giveMirror(class *m.Expr) {
	s.giveUnlessZero(s.global(member(class, unsafe.Offsetof(Class{}.mirror), m.I64)))
}

func (s *shortcut) getClass() { s.giveMirror(s.unshared(s.classOf(shapeOf(arg(0))))) }

// mirrored is the class that the receiver stands for.
func (s *shortcut) mirrored() *m.Expr {
	id := fieldOf(arg(0), s.native.class.Field("id").Offset, m.I32)
	return s.unshared(item(first("", &s.vm.byID, m.Steady), id, m.Pointer, m.Steady))
}

// giveRelative ends with the Class object of a class to which another points, or null.
func (s *shortcut) giveRelative(class *m.Expr, offset uintptr) {
	relative := s.Var(member(class, offset, m.Pointer))
	s.If(relative.IsZero(), func() { s.give(m.Const(0)) })
	s.giveMirror(relative)
}

func (s *shortcut) isInstance() {
	s.If(arg(1).IsZero(), func() { s.give(m.Const(0)) })
	test := s.Var(member(s.mirrored(), unsafe.Offsetof(Class{}.test), m.U16))
	s.Do(s.withAnswer(shapeOf(arg(1)), test, func(answer *m.Expr) m.Steps {
		return s.Block(func() { s.give(answer.And(m.Const(1))) })
	}))
}

// reverse turns round the order of a word's groups of so many bits, by swapping ever larger neighbours.
func (s *shortcut) reverse(group int64) {
	word := s.Var(arg(0))
	for ; group < 64; group *= 2 {
		by, lower := m.Const(group), m.Const(int64(math.MaxUint64/(uint64(1)<<group+1)))
		s.Put(word, word.Ushr(by).And(lower).Or(word.And(lower).Shl(by)))
	}
	s.give(word)
}

// digit takes a character of ASCII.
func (s *shortcut) digit() {
	c, radix := arg(0), arg(1)
	s.Require(atMost(c, 0x7f), atMost(plus(radix, -2), 36-2))
	value := s.Var(plus(c, -'0'))
	s.If(atMost(value, 9).Not(), func() {
		s.Put(value, plus(c.Or(m.Const('a'-'A')), 10-'a'))
		s.If(value.Lt(m.Const(10)), func() { s.Put(value, radix) })
	})
	s.give(value.Or(plus(radix, -1).Sub(value).Shr(m.Const(63))))
}

// drop charges scratch objects.
func (s *shortcut) drop() {
	bytes, piece := arg(0), log2(LitterBytes)
	_, _, left, _ := s.window()
	scratch := cell("", &s.vm.Heap.Window.Scratch, m.I64, m.Cells)
	rest := s.Var(left.Sub(plus(bytes, s.vm.alignMask).And(m.Const(^s.vm.alignMask))))
	s.Require(atMost(bytes, 8*LitterBytes), m.Const(s.vm.alignMask).Lt(m.Const(LitterBytes)))
	s.Do(m.LeaveIf(rest.Lt(m.Const(0))))
	s.Store(left, rest)
	s.Store(scratch, scratch.Add(plus(bytes, LitterBytes-1).Shr(m.Const(piece))))
	s.finish(nil, bytes.Shr(m.Const(piece)))
}

func (s *shortcut) ceil() {
	negated := func(x *m.Expr) *m.Expr { return x.Xor(m.Const(math.MinInt64)) }
	s.finish(floor(s.Var(negated(arg(0)).Bits(m.F64)), func(whole *m.Expr) m.Steps { return m.Set(negated(whole)) }))
}

func (s *shortcut) leadingZeros(x *m.Expr) {
	s.finish(m.Let("bits", x, func(x *m.Expr) m.Steps {
		return m.IfElse(x.IsZero(), m.Set(m.Const(64)), m.Set(x.HighestOne().Xor(m.Const(63))))
	}))
}

// tabulated looks up what a native of one character has given for each of Latin-1.
func (s *shortcut) tabulated() {
	if s.native.table == nil {
		s.native.table = new([256]int32)
		asking := &Thread{VM: s.vm, regs: []Value{0}}
		for c := range s.native.table {
			asking.regs[0] = Value(c)
			s.native.table[c] = int32(s.vm.natives[s.vm.code[s.native.start].k](asking))
		}
	}
	s.Require(arg(0).Below(m.Const(int64(len(s.native.table)))))
	s.give(item(m.Const(int64(addressOf(s.native.table[:]))), arg(0), m.I32, m.Shared))
}
