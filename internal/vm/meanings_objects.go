package vm

import (
	"unsafe"

	"heaptest/internal/heap"
	bc "heaptest/internal/java/bytecode"
	m "heaptest/internal/vm/meaning"
)

// Null has zeros behind it, so its shape is none and its length 0. Most checks of those stand in for a null check too.

func granule() *m.Expr { return named("heap.Granule", heap.Granule) }

func object(ref *m.Expr) *m.Expr { return m.Base().Add(ref.Mul(granule())) }

func shapeOf(ref *m.Expr) *m.Expr {
	return object(ref).Load(m.U32, m.Steady).And(named("heap.ShapeMask", heap.ShapeMask))
}

// inlineLength is an array's length if its elements are inline, and else 0.
func inlineLength(array *m.Expr) *m.Expr {
	return object(array).Add(named("heap.LengthOffset", heap.LengthOffset)).Load(m.U31, m.Steady)
}

func externalLength(array *m.Expr) *m.Expr {
	return object(array).Add(named("heap.ExternalLengthOffset", heap.ExternalLengthOffset)).Load(m.U31, m.Steady)
}

func elemsOffset() *m.Expr { return named("heap.ElemsOffset", heap.ElemsOffset) }

func inlineElement(array, index *m.Expr, kind m.Kind) *m.Expr {
	region := m.Elements
	if kind == m.U32 {
		region = m.References
	}
	return object(array).Add(index.Mul(m.Const(int64(kind.Size())))).Add(elemsOffset()).Load(kind, region)
}

// storeRef puts A in a place at an offset in the heap, through the barrier. The driver tells a marker of what that overwrites.
func (d *meanings) storeRef(place, offset *m.Expr) m.Steps {
	inSnapshot := place.Sub(m.Const(1)).Below(d.snapshotEnd())
	return m.Do(m.Rarely(d.snapshotting(), m.LeaveIf(inSnapshot)), m.Store(place, d.a), d.markCard(offset))
}

func (d *meanings) snapshotEnd() *m.Expr {
	return cell("vm.Heap.SnapshotEnd", &d.vm.Heap.SnapshotEnd, m.U32, m.Steady)
}

func (d *meanings) snapshotting() m.Cond { return d.snapshotEnd().IsZero().Not() }

func (d *meanings) markCard(offset *m.Expr) m.Steps {
	card := first("vm.Heap.Cards", &d.vm.Heap.Cards, m.Steady).Add(offset.Ushr(named("heap.CardShift", heap.CardShift)))
	return m.Store(card.Load(m.U8, m.Shared), m.Const(1))
}

func (d *meanings) fields() {
	field := func(kind m.Kind) *m.Expr { return object(d.b).Add(d.k).Load(kind, m.Fields) }
	notNull := m.LeaveIf(d.b.IsZero())
	for op, kind := range map[bc.Op]m.Kind{opGetByte: m.I8, opGetChar: m.U16, opGetShort: m.I16, opGetInt: m.I32, opGetLong: m.I64, opGetRef: m.U32} {
		d.of[op] = m.Do(notNull, m.Set(field(kind)))
	}
	for op, kind := range map[bc.Op]m.Kind{opPutByte: m.I8, opPutShort: m.I16, opPutInt: m.I32, opPutLong: m.I64} {
		d.of[op] = m.Do(notNull, m.Store(field(kind), d.a))
	}
	d.of[opPutRef] = m.Do(notNull, d.storeRef(field(m.U32), d.b.Mul(granule()).Add(d.k)))

	// The shortcuts of String.charAt.
	text, index := d.b, d.c
	found := func(array *m.Expr, kind m.Kind) m.Steps {
		return m.If(index.Below(inlineLength(array)), m.Set(inlineElement(array, index, kind)), m.Branch(d.to))
	}
	d.of[opCharAt] = found(field(m.U32), m.U16)
	coder := object(text).Add(d.k.Shr(m.Const(8))).Load(m.I8, m.Fields)
	d.of[opLatinAt] = m.If(coder.IsZero(), found(object(text).Add(d.k.And(m.Const(0xFF))).Load(m.U32, m.Fields), m.U8))
}

func (d *meanings) arrays() {
	array, index := d.b, d.c
	length := inlineLength(array)
	inBounds := m.LeaveIf(index.Below(length).Not())
	d.of[bc.Length] = m.Either(
		m.Do(m.LeaveIf(length.IsZero()), m.Set(length)),
		m.Do(m.LeaveIf(length.IsZero().Not(), array.IsZero()), m.Set(externalLength(array))))

	// A large array of primitives has its elements elsewhere, and the driver reaches those that are not flat.
	data := object(array).Add(named("heap.ExternalDataOffset", heap.ExternalDataOffset)).Load(m.Pointer, m.Steady)
	access := func(kind m.Kind, use func(element *m.Expr) m.Steps) m.Steps {
		return m.Either(
			m.Do(inBounds, use(inlineElement(array, index, kind))),
			m.Do(m.LeaveIf(length.IsZero().Not(), index.Below(externalLength(array)).Not(), data.IsZero()), use(item(data, index, kind, m.Elements))))
	}
	for op, kind := range map[bc.Op]m.Kind{bc.LoadByte: m.I8, bc.LoadChar: m.U16, bc.LoadShort: m.I16, bc.LoadInt: m.I32, bc.LoadLong: m.I64} {
		d.of[op] = access(kind, m.Set)
	}
	for op, kind := range map[bc.Op]m.Kind{bc.StoreByte: m.I8, bc.StoreShort: m.I16, bc.StoreInt: m.I32, bc.StoreLong: m.I64} {
		d.of[op] = access(kind, func(element *m.Expr) m.Steps { return m.Store(element, d.a) })
	}

	element := inlineElement(array, index, m.U32)
	storeTest := d.classOf(shapeOf(array)).Add(named("unsafe.Offsetof(Class{}.storeTest)", unsafe.Offsetof(Class{}.storeTest))).Load(m.U16, m.Steady)
	d.of[bc.LoadRef] = m.Do(inBounds, m.Set(element))
	d.of[bc.StoreRef] = m.Do(
		inBounds,
		m.If(storeTest.IsZero().Not(), m.If(d.a.IsZero().Not(), d.mustPass(shapeOf(d.a), storeTest))),
		d.storeRef(element, array.Mul(granule()).Add(index.Mul(m.Const(4))).Add(elemsOffset())))
}

// window is the variables of the heap's window, and the count of what vanished objects have saved.
func (d *meanings) window() (next, limit, left, saved *m.Expr) {
	h := d.vm.Heap
	return cell("vm.Heap.Window.Next", &h.Window.Next, m.U64, m.Cells), cell("vm.Heap.Window.Limit", &h.Window.Limit, m.U64, m.Steady),
		cell("vm.Heap.Window.Left", &h.Window.Left, m.I64, m.Cells), cell("vm.Heap.Saved", &h.Saved, m.I64, m.Cells)
}

func (d *meanings) allocations() {
	next, limit, left, saved := d.window()
	charged := func(bytes *m.Expr) m.Steps {
		return m.Let("left", left.Sub(bytes), func(rest *m.Expr) m.Steps { return m.Do(m.LeaveIf(rest.Lt(m.Const(0))), m.Store(left, rest)) })
	}
	vanished := func(bytes *m.Expr) m.Steps { return m.Store(saved, saved.Add(bytes)) }
	// allocate takes zeroed bytes from the window, for an object of shape K. An array has a length, B, at an offset.
	allocate := func(size, lengthAt *m.Expr, pay m.Steps) m.Steps {
		return m.Let("start", next, func(start *m.Expr) m.Steps {
			ref, at := start.Ushr(m.Const(3)), m.Base().Add(start)
			steps := m.Do(m.LeaveIf(limit.Below(start.Add(size))), pay, m.Store(next, start.Add(size)), m.Store(at.Load(m.U32, m.Steady), d.k))
			if lengthAt != nil {
				steps = m.Do(steps, m.Store(at.Add(lengthAt).Load(m.U31, m.Steady), d.b))
			}
			return m.Do(steps, m.Assume(ref.IsZero().Not()), m.Set(ref))
		})
	}
	d.of[opNew] = allocate(m.C.Value(), nil, charged(d.to))
	d.of[opNewVanished] = allocate(m.C.Value(), nil, vanished(d.to))

	length, hostShift, chargeShift := d.b, m.C.Value().And(m.Const(3)), m.C.Value().Shr(m.Const(8)).And(m.Const(3))
	roundDown := func(x, mask *m.Expr) *m.Expr { return x.And(mask.Xor(m.Const(-1))) }
	hostMask := granule().Sub(m.Const(1))
	size := roundDown(length.Shl(hostShift).Add(elemsOffset().Add(hostMask)), hostMask)
	charge := roundDown(length.Shl(chargeShift).Add(d.to), cell("vm.alignMask", &d.vm.alignMask, m.I64, m.Fixed))
	inline, external := named("heap.LengthOffset", heap.LengthOffset), named("heap.ExternalLengthOffset", heap.ExternalLengthOffset)
	notLarge := m.LeaveIf(length.Below(named("heap.ExternalBytes", heap.ExternalBytes).Shr(hostShift)).Not())
	d.of[opNewArray] = m.Do(notLarge, allocate(size, inline, charged(charge)))
	d.of[opNewVanishedArray] = m.Do(notLarge, allocate(size, inline, vanished(charge)))
	d.of[opNewHollowArray] = m.Do(m.LeaveIf(length.Below(m.Const(1<<30)).Not()), allocate(named("hollowSize", hollowSize), inline, vanished(charge)))

	// As heap.NewArrayRequest has it.
	small := length.Below(named("heap.MediumBytes", heap.MediumBytes).Shr(hostShift))
	shape := item(first("vm.Heap.Shapes", &d.vm.Heap.Shapes, m.Steady), d.k, m.Pointer, m.Steady)
	sparing := shape.Add(named("heap.SparingOffset", heap.SparingOffset)).Load(m.U8, m.Shared)
	usual := allocate(size, inline, charged(charge))
	d.of[opNewOwnArray] = m.IfElse(small, usual,
		m.Do(notLarge, m.IfElse(sparing.IsZero(), usual, allocate(named("heap.ExternalSize", heap.ExternalSize), external, charged(charge)))))
}

// A reference is a host offset shifted by three.
var _ = [1]struct{}{}[heap.Granule-1<<3]

func (d *meanings) monitors() {
	t := cell("unsafe.Pointer(vm.current)", &d.vm.current, m.Pointer, m.Steady)
	held := t.Add(named("unsafe.Offsetof(Thread{}.held)", unsafe.Offsetof(Thread{}.held))).Load(m.I64, m.Shared)
	locks, room := sliceAt(t.Add(named("unsafe.Offsetof(Thread{}.locks)", unsafe.Offsetof(Thread{}.locks))), m.Steady)
	lock := func(i *m.Expr) (object, count *m.Expr) {
		at := locks.Add(i.Mul(named("unsafe.Sizeof(heldLock{})", unsafe.Sizeof(heldLock{}))))
		return at.Add(named("unsafe.Offsetof(heldLock{}.object)", unsafe.Offsetof(heldLock{}.object))).Load(m.U32, m.Shared),
			at.Add(named("unsafe.Offsetof(heldLock{}.count)", unsafe.Offsetof(heldLock{}.count))).Load(m.I32, m.Shared)
	}
	header, one := object(d.a).Load(m.U32, m.Shared), m.Const(1)
	locked, contended := named("heap.Locked", heap.Locked), named("heap.Contended", int64(heap.Contended))
	// The driver takes a monitor that is neither free nor the last one taken.
	d.of[bc.Lock] = m.Let("held", held, func(n *m.Expr) m.Steps {
		owned, count := lock(n)
		lastOwned, lastCount := lock(n.Sub(one))
		return m.IfElse(header.And(locked).IsZero(),
			m.Do(m.LeaveIf(d.a.IsZero(), n.Eq(room)), m.Store(header, header.Or(locked)), m.Store(owned, d.a), m.Store(count, one), m.Store(held, n.Add(one))),
			m.Do(m.LeaveIf(n.IsZero(), lastOwned.Ne(d.a)), m.Store(lastCount, lastCount.Add(one))))
	})
	d.of[bc.Unlock] = m.Let("last", held.Sub(one), func(last *m.Expr) m.Steps {
		owned, count := lock(last)
		return m.Do(m.LeaveIf(last.Lt(m.Const(0)), owned.Ne(d.a)), m.IfElse(count.Eq(one),
			m.Do(m.LeaveIf(header.And(contended).IsZero().Not()), m.Store(header, header.And(locked.Xor(m.Const(-1)))), m.Store(held, last)),
			m.Store(count, count.Sub(one))))
	})
}
