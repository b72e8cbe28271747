package vm

import (
	"unsafe"

	"heaptest/internal/heap"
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

// copyBytes copies at least one byte to a separate place, in moves that may overlap each other.
func (s *shortcut) copyBytes(target, source, bytes *m.Expr) {
	to, from, count := s.Var(target), s.Var(source), s.Var(bytes)
	move := func(offset *m.Expr, kind m.Kind) { s.Store(at(to.Add(offset), kind), at(from.Add(offset), kind)) }
	s.IfElse(count.Lt(m.Const(8)), func() {
		s.IfElse(count.Lt(m.Const(4)), func() {
			move(m.Const(0), m.U8)
			move(count.Shr(m.Const(1)), m.U8)
			move(plus(count, -1), m.U8)
		}, func() {
			move(m.Const(0), m.U32)
			move(plus(count, -4), m.U32)
		})
	}, func() {
		last, i := s.Var(plus(count, -8)), s.Var(m.Const(0))
		s.Loop(func() {
			move(i, m.I64)
			s.Put(i, plus(i, 8))
			s.BreakIf(i.Lt(last).Not())
		})
		move(last, m.I64)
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

func (s *shortcut) arraycopy() {
	from, fromIndex, to, toIndex, count := arg(0), arg(1), arg(2), arg(3), arg(4)
	holdsRefs := func(class *m.Expr) m.Cond {
		return template(class, unsafe.Offsetof(heap.Shape{}.RefArray), m.U8).IsZero().Not()
	}
	s.Require(from.Ne(to), fromIndex.Or(toIndex).Or(count).Lt(m.Const(0)).Not())
	source, target := s.Var(s.classOf(shapeOf(from))), s.Var(s.classOf(shapeOf(to)))
	size := s.Var(template(target, unsafe.Offsetof(heap.Shape{}.ElemSize), m.U32))
	s.Require(template(target, unsafe.Offsetof(heap.Shape{}.Array), m.U8).IsZero().Not())
	s.If(source.Ne(target), func() {
		s.Require(holdsRefs(source), holdsRefs(target), member(target, unsafe.Offsetof(Class{}.storeTest), m.U16).IsZero())
	})
	bytes := s.Var(count.Mul(size))
	s.Require(atMost(bytes, shortBytes), fromIndex.Add(count).Le(inlineLength(from)), toIndex.Add(count).Le(inlineLength(to)))
	s.If(count.IsZero().Not(), func() {
		place := s.Var(elementsOf(to).Add(toIndex.Mul(size)))
		s.If(holdsRefs(target), func() {
			s.Require(s.snapshotting().Not())
			s.markCards(place, bytes)
		})
		s.copyBytes(place, elementsOf(from).Add(fromIndex.Mul(size)), bytes)
	})
	s.finish(nil, copying(bytes))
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
