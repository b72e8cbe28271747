package vm

import (
	"unsafe"

	"heaptest/internal/heap"
	bc "heaptest/internal/java/bytecode"
	m "heaptest/internal/vm/meaning"
)

// shortBytes is the most that a shortcut copies or allocates at once. For more, Go is faster.
const shortBytes = 256

// longShortcut writes the shortcut of a native that loops or allocates. It is nil if there is none.
func longShortcut(native *method) func(*shortcut) {
	switch native.Owner.Name + "." + native.Name {
	case "java.lang.System.arraycopy":
		return (*shortcut).arraycopy
	case "java.lang.Object.clone":
		return (*shortcut).cloneArray
	case "heaptest.ArrayOps.fill":
		return (*shortcut).fillArray
	case "heaptest.ArrayOps.mismatch":
		return (*shortcut).mismatch
	}
	return textShortcut(native)
}

func at(address *m.Expr, kind m.Kind) *m.Expr { return address.Load(kind, m.Shared) }

func elementsOf(array *m.Expr) *m.Expr { return object(array).Add(elemsOffset()) }

func plus(x *m.Expr, k int64) *m.Expr { return x.Add(m.Const(k)) }

func atMost(x *m.Expr, k int64) m.Cond { return x.Below(m.Const(k + 1)) }

func (s *shortcut) lesser(x, y *m.Expr) *m.Expr {
	excess := s.Var(x.Sub(y))
	return s.Var(y.Add(excess.And(excess.Shr(m.Const(63)))))
}

// flat requires an array that has elements, all in one piece, and gives their address and their number.
func (s *shortcut) flat(array *m.Expr) (elements, length *m.Expr) {
	elements, length = s.Var(elementsOf(array)), s.Var(inlineLength(array))
	s.If(length.IsZero(), func() {
		s.Put(length, externalLength(array))
		s.Require(length.IsZero().Not())
		s.Put(elements, fieldOf(array, heap.ExternalDataOffset, m.Pointer))
		s.Require(elements.IsZero().Not())
	})
	return elements, length
}

// each takes some steps for each number from one up to another.
func (s *shortcut) each(from, until *m.Expr, body func(i *m.Expr)) {
	i := s.Var(from)
	s.Loop(func() {
		s.BreakIf(i.Lt(until).Not())
		body(i)
		s.Put(i, plus(i, 1))
	})
}

// copyBytes copies at least one byte to a separate or a lower place, in moves that may overlap each other.
func (s *shortcut) copyBytes(target, source, bytes *m.Expr) {
	s.moveBytes(target, source, bytes, false)
}

// moveBytes is copyBytes, to any place if it may go backwards.
func (s *shortcut) moveBytes(target, source, bytes *m.Expr, mayGoBackwards bool) {
	to, from, count := s.Var(target), s.Var(source), s.Var(bytes)
	move := func(offset *m.Expr, kind m.Kind) { s.Store(at(to.Add(offset), kind), at(from.Add(offset), kind)) }
	around := func(offset *m.Expr, kind m.Kind, others func()) { // which may overwrite it
		kept := s.Var(at(from.Add(offset), kind))
		others()
		s.Store(at(to.Add(offset), kind), kept)
	}
	words := func(start, end *m.Expr, step int64, more func(i *m.Expr) m.Cond) {
		around(end, m.I64, func() {
			i := s.Var(start)
			s.Loop(func() {
				move(i, m.I64)
				s.Put(i, plus(i, step))
				s.BreakIf(more(i).Not())
			})
		})
	}
	zero := m.Const(0)
	s.IfElse(count.Lt(m.Const(8)), func() {
		s.IfElse(count.Lt(m.Const(4)), func() {
			around(plus(count, -1), m.U8, func() { around(count.Shr(m.Const(1)), m.U8, func() { move(zero, m.U8) }) })
		}, func() {
			around(plus(count, -4), m.U32, func() { move(zero, m.U32) })
		})
	}, func() {
		last := s.Var(plus(count, -8))
		forwards := func() { words(zero, last, 8, func(i *m.Expr) m.Cond { return i.Lt(last) }) }
		if mayGoBackwards {
			s.IfElse(to.Sub(from).Below(count), func() { words(last, zero, -8, zero.Lt) }, forwards)
		} else {
			forwards()
		}
	})
}

// made is an object that a shortcut allocates. An array has a length, of no more than twice shortBytes in all.
type made struct {
	class  *Class
	length *m.Expr
}

// allocate is New and NewArray, for all the objects of a shortcut at once. Nothing may be required after it.
func (s *shortcut) allocate(objects ...made) (refs []*m.Expr) {
	next, limit, left, saved := s.window()
	start := s.Var(next)
	shapes, ends := make([]*heap.Shape, len(objects)), []*m.Expr{start}
	charged, spared := m.Const(0), m.Const(0)
	for i, o := range objects {
		shapes[i] = s.shapeOfMade(o.class)
		host, charge := m.Const(int64(shapes[i].HostSize)), m.Const(shapes[i].Charge)
		switch {
		case shapes[i].Vanished && !shapes[i].Array:
			charge = m.Const(o.class.template.Charge)
		case shapes[i].Array:
			host = plus(o.length.Mul(m.Const(int64(shapes[i].ElemSize))), heap.ElemsOffset+heap.Granule-1).And(m.Const(-heap.Granule))
			charge = plus(o.length.Mul(m.Const(shapes[i].ElemCharge)), int64(s.vm.Config.Layout.ArrayHeader)+s.vm.alignMask).And(m.Const(^s.vm.alignMask))
		}
		ends = append(ends, s.Var(ends[i].Add(host)))
		if shapes[i].Vanished {
			spared = spared.Add(charge)
		} else {
			charged = charged.Add(charge)
		}
	}
	rest := s.Var(left.Sub(charged))
	s.Require(limit.Below(ends[len(objects)]).Not(), rest.Lt(m.Const(0)).Not())
	s.Store(left, rest)
	s.Store(next, ends[len(objects)])
	if spared.Op != m.OpConst {
		s.Store(saved, saved.Add(spared))
	}
	s.Do(s.countSteps(m.Const(driverSteps * int64(len(objects)))))
	for i, o := range objects {
		s.Store(at(m.Base().Add(ends[i]), m.U32), m.Const(int64(shapes[i].ID)))
		if shapes[i].Array {
			s.Store(at(plus(m.Base().Add(ends[i]), heap.LengthOffset), m.U32), o.length)
		}
		refs = append(refs, s.Var(ends[i].Ushr(m.Const(log2(heap.Granule)))))
	}
	return refs
}

func (s *shortcut) shapesMade() []*heap.Shape { return s.vm.origins[s.native.start].shapes() }

// shapeOfMade is the shape that the native has given to objects of a class. Until it has made one, the shortcut leaves.
func (s *shortcut) shapeOfMade(c *Class) *heap.Shape {
	for _, shape := range s.shapesMade() {
		if shape.Class == any(c) && (!shape.Array || shape.ElemSize > 0) && !s.vm.options.Stress {
			return shape
		}
	}
	s.Do(m.Leave())
	return &heap.Shape{}
}

// setRef stores a reference in a field, where no marker wants what that overwrites.
func (s *shortcut) setRef(holder *m.Expr, f *Field, ref *m.Expr) {
	s.Store(fieldOf(holder, f.Offset, m.U32), ref)
	s.Do(s.markCard(plus(holder.Mul(granule()), int64(f.Offset))))
}

// markCards marks those of no more than shortBytes from an address on.
func (s *shortcut) markCards(address, bytes *m.Expr) {
	offset := s.Var(address.Sub(m.Base()))
	s.Do(s.markCard(offset), s.markCard(plus(offset.Add(bytes), -1)))
}

var _ = [1]struct{}{}[shortBytes>>heap.CardShift]

// copying is the steps that CopyElements counts.
func copying(bytes *m.Expr) *m.Expr { return toil(bytes.Shr(m.Const(1))) }

func elementSize(class *m.Expr) *m.Expr {
	return template(class, unsafe.Offsetof(heap.Shape{}.ElemSize), m.U32)
}

// part requires that a flat array has some elements from an index on, and gives their address.
func (s *shortcut) part(array, index, count, size *m.Expr) (address *m.Expr) {
	address = s.Var(m.Const(0))
	s.Do(s.Block(func() {
		elements, length := s.flat(array)
		s.Require(index.Below(length), length.Sub(index).Below(count).Not())
		s.Put(address, elements.Add(index.Mul(size)))
	}))
	return address
}

func (s *shortcut) arraycopy() {
	from, fromIndex, to, toIndex, count := arg(0), arg(1), arg(2), arg(3), arg(4)
	holdsRefs := func(class *m.Expr) m.Cond {
		return template(class, unsafe.Offsetof(heap.Shape{}.RefArray), m.U8).IsZero().Not()
	}
	source, target := s.Var(s.classOf(shapeOf(from))), s.Var(s.classOf(shapeOf(to)))
	s.Require(from.IsZero().Not(), to.IsZero().Not(), template(target, unsafe.Offsetof(heap.Shape{}.Array), m.U8).IsZero().Not())
	s.If(source.Ne(target), func() {
		s.Require(holdsRefs(source), holdsRefs(target), member(target, unsafe.Offsetof(Class{}.storeTest), m.U16).IsZero())
	})
	s.If(count.IsZero(), func() {
		s.Require(inlineLength(from).Below(fromIndex).Not(), inlineLength(to).Below(toIndex).Not())
		s.finish(nil)
	})
	size := s.Var(elementSize(target))
	bytes := s.Var(count.Mul(size))
	s.Require(atMost(bytes, shortBytes))
	start, place := s.part(from, fromIndex, count, size), s.part(to, toIndex, count, size)
	s.If(holdsRefs(target), func() {
		s.Require(s.snapshotting().Not())
		s.markCards(place, bytes)
	})
	s.moveBytes(place, start, bytes, true)
	s.finish(nil, copying(bytes))
}

func (s *shortcut) fillArray() {
	count, size := s.Var(arg(2).Sub(arg(1))), s.Var(elementSize(s.classOf(shapeOf(arg(0)))))
	bytes := s.Var(count.Mul(size))
	s.Require(atMost(plus(bytes, -4), 2*shortBytes))
	place, word := s.part(arg(0), arg(1), count, size), s.Var(arg(3))
	for bits := int64(8); bits < 64; bits *= 2 {
		s.If(size.Le(m.Const(bits/8)), func() { s.Put(word, word.And(m.Const(1<<bits-1)).Or(word.Shl(m.Const(bits)))) })
	}
	s.IfElse(bytes.Lt(m.Const(8)), func() {
		s.Store(at(place, m.U32), word)
		s.Store(at(plus(place.Add(bytes), -4), m.U32), word)
	}, func() {
		s.each(m.Const(0), s.Var(bytes.Shr(m.Const(3))), func(i *m.Expr) { s.Store(item(place, i, m.I64, m.Shared), word) })
		s.Store(at(plus(place.Add(bytes), -8), m.I64), word)
	})
	s.finish(nil, toil(bytes))
}

// mismatch leaves a difference between floats to the native, since it may be one between NaNs.
func (s *shortcut) mismatch() {
	const mostElements = 64 // each counts four steps
	count, class := arg(4), s.Var(s.classOf(shapeOf(arg(0))))
	size := s.Var(elementSize(class))
	bytes := s.Var(count.Mul(size))
	s.Require(atMost(count, mostElements))
	a, b, i := s.part(arg(0), arg(1), count, size), s.part(arg(2), arg(3), count, size), s.Var(m.Const(0))
	steps := toil(bytes).Shl(m.Const(1))
	s.Loop(func() {
		s.BreakIf(bytes.Lt(plus(i, 8)))
		s.BreakIf(at(a.Add(i), m.I64).Ne(at(b.Add(i), m.I64)))
		s.Put(i, plus(i, 8))
	})
	s.each(i, bytes, func(i *m.Expr) {
		s.If(at(a.Add(i), m.U8).Ne(at(b.Add(i), m.U8)), func() {
			element := member(member(class, unsafe.Offsetof(Class{}.Class), m.Pointer), unsafe.Offsetof(bc.Class{}.Elem), m.Pointer)
			s.Require(member(element, unsafe.Offsetof(bc.Class{}.Kind), m.U8).Lt(m.Const(int64(bc.Float))))
			index := s.Var(i.Div(size, m.I32))
			s.give(index, steps, plus(index, 1).Shl(m.Const(2)))
		})
	})
	s.give(m.Const(-1), steps)
}

func (s *shortcut) cloneArray() {
	original := arg(0)
	for _, shape := range s.shapesMade() {
		if !shape.Array {
			continue
		}
		class := shape.Class.(*Class)
		s.If(s.classOf(shapeOf(original)).Eq(m.Const(int64(uintptr(unsafe.Pointer(class))))), func() {
			length := s.Var(inlineLength(original))
			bytes := s.Var(length.Mul(m.Const(int64(shape.ElemSize))))
			s.Require(atMost(plus(bytes, -1), shortBytes-1))
			clone := s.allocate(made{class, length})[0]
			if shape.RefArray {
				s.markCards(elementsOf(clone), bytes)
			}
			s.copyBytes(elementsOf(clone), elementsOf(original), bytes)
			s.give(clone, copying(bytes))
		})
	}
	s.Do(m.Leave())
}
