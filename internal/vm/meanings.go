package vm

import (
	"math"
	"unsafe"

	bc "heaptest/internal/java/bytecode"
	m "heaptest/internal/vm/meaning"
)

//go:generate go test -run TestTheInterpreterIsCurrent -update

// What each instruction does is written once: here, in meanings_objects.go and in
// meanings_calls.go. The interpreter's loop is generated from it, so run go generate
// after a change. Machine code is compiled from it while the program runs.
//
// An instruction without a meaning, or whose meaning leaves, is the driver's; see slow.go.

// meanings is the steps of each operation, for one VM.
type meanings struct {
	of [math.MaxUint8 + 1]m.Steps
	vm *VM

	tables []*unsafe.Pointer // see fixedTable

	a, b, c, k, to *m.Expr // the slots that A, B and C name, and the operands K and To
}

func meaningsFor(vm *VM) *meanings {
	d := &meanings{vm: vm, a: m.A.Word(), b: m.B.Word(), c: m.C.Word(), k: m.K.Value(), to: m.To.Value()}
	d.moves()
	d.integers()
	d.floats()
	d.branches()
	d.fields()
	d.arrays()
	d.allocations()
	d.typeTests()
	d.monitors()
	d.calls()
	d.probes()
	d.intrinsics()
	return d
}

// named is a constant of Go's, which the interpreter goes on taking from there.
func named[T int | uintptr | int64](name string, value T) *m.Expr {
	return m.Const(int64(value)).Named(name)
}

// cell is a variable that stays where it is for the length of the run.
func cell[T any](name string, variable *T, kind m.Kind, region m.Region) *m.Expr {
	return m.Const(int64(uintptr(unsafe.Pointer(variable)))).Load(kind, region).Named(name)
}

// first is the address of the first element of a slice that is such a variable.
func first[T any](name string, slice *[]T, region m.Region) *m.Expr {
	return cell("unsafe.Pointer(unsafe.SliceData("+name+"))", slice, m.Pointer, region)
}

// fixedTable is first for a slice whose elements never change. It may move as it grows, so each unit is told where it is.
func fixedTable[T any](d *meanings, name string, slice *[]T) *m.Expr {
	d.tables = append(d.tables, (*unsafe.Pointer)(unsafe.Pointer(slice)))
	return first(name, slice, m.Fixed)
}

// sliceAt is the address of the first element of the slice at an address, and its length.
func sliceAt(at *m.Expr, region m.Region) (elements, length *m.Expr) {
	return at.Load(m.Pointer, region), at.Add(m.Const(8)).Load(m.I64, region)
}

// item is one of the values of a kind that lie from an address on.
func item(from, index *m.Expr, kind m.Kind, region m.Region) *m.Expr {
	return from.Add(index.Mul(m.Const(int64(kind.Size())))).Load(kind, region)
}

func (d *meanings) moves() {
	global := item(first("vm.globals", &d.vm.globals, m.Steady), d.k, m.I64, m.Globals)
	d.of[bc.Move] = m.Set(d.b)
	d.of[bc.Const] = m.Set(d.k)
	d.of[bc.Null] = m.Set(m.Const(0))
	d.of[opWide] = m.Set(item(fixedTable(d, "vm.globals", &d.vm.globals), d.k, m.I64, m.Fixed))
	d.of[opGetGlobal] = m.Set(global)
	d.of[opPutGlobal] = m.Store(global, d.a)
}

func (d *meanings) integers() {
	b := d.b
	setInt := func(x *m.Expr) m.Steps { return m.Set(x.As(m.I32)) }
	// Each takes its second operand from a slot, or is given it.
	both := func(slot, constant bc.Op, steps func(y *m.Expr) m.Steps) {
		d.of[slot], d.of[constant] = steps(d.c), steps(d.k)
	}
	both(bc.IAdd, bc.IAddK, func(y *m.Expr) m.Steps { return setInt(b.Add(y)) })
	both(bc.IMul, bc.IMulK, func(y *m.Expr) m.Steps { return setInt(b.Mul(y)) })
	both(bc.IDiv, bc.IDivK, func(y *m.Expr) m.Steps { return m.Do(m.LeaveIf(y.IsZero()), m.Set(b.Div(y, m.I32))) })
	both(bc.IRem, bc.IRemK, func(y *m.Expr) m.Steps { return m.Do(m.LeaveIf(y.IsZero()), m.Set(b.Rem(y, m.I32))) })
	both(bc.IShl, bc.IShlK, func(y *m.Expr) m.Steps { return setInt(b.Shl(y.And(m.Const(31)))) })
	both(bc.IShr, bc.IShrK, func(y *m.Expr) m.Steps { return m.Set(b.As(m.I32).Shr(y.And(m.Const(31)))) })
	both(bc.IUshr, bc.IUshrK, func(y *m.Expr) m.Steps { return setInt(b.As(m.U32).Ushr(y.And(m.Const(31)))) })
	both(bc.And, bc.AndK, func(y *m.Expr) m.Steps { return m.Set(b.And(y)) })
	both(bc.Or, bc.OrK, func(y *m.Expr) m.Steps { return m.Set(b.Or(y)) })
	both(bc.Xor, bc.XorK, func(y *m.Expr) m.Steps { return m.Set(b.Xor(y)) })
	both(bc.LAdd, bc.LAddK, func(y *m.Expr) m.Steps { return m.Set(b.Add(y)) })
	both(bc.LMul, bc.LMulK, func(y *m.Expr) m.Steps { return m.Set(b.Mul(y)) })
	both(bc.LShl, bc.LShlK, func(y *m.Expr) m.Steps { return m.Set(b.Shl(y)) })
	both(bc.LShr, bc.LShrK, func(y *m.Expr) m.Steps { return m.Set(b.Shr(y)) })
	both(bc.LUshr, bc.LUshrK, func(y *m.Expr) m.Steps { return m.Set(b.Ushr(y)) })
	d.of[bc.ISub] = setInt(b.Sub(d.c))
	d.of[bc.LSub] = m.Set(b.Sub(d.c))
	d.of[bc.LDiv] = m.Do(m.LeaveIf(d.c.IsZero()), m.Set(b.Div(d.c, m.I64)))
	d.of[bc.LRem] = m.Do(m.LeaveIf(d.c.IsZero()), m.Set(b.Rem(d.c, m.I64)))

	d.of[bc.ToByte] = m.Set(b.As(m.I8))
	d.of[bc.ToChar] = m.Set(b.As(m.U16))
	d.of[bc.ToShort] = m.Set(b.As(m.I16))
	d.of[bc.ToInt] = setInt(b)
}

func (d *meanings) floats() {
	for kind, ops := range map[m.Kind]struct{ add, sub, mul, div, cmp, neg, fromLong, toInt, toLong bc.Op }{
		m.F32: {bc.FAdd, bc.FSub, bc.FMul, bc.FDiv, bc.FCmp, bc.FNeg, bc.LToF, bc.FToI, bc.FToL},
		m.F64: {bc.DAdd, bc.DSub, bc.DMul, bc.DDiv, bc.DCmp, bc.DNeg, bc.LToD, bc.DToI, bc.DToL},
	} {
		b, c := m.B.Slot(kind), m.C.Slot(kind)
		d.of[ops.add] = m.Set(b.Float(m.OpFloatAdd, c))
		d.of[ops.sub] = m.Set(b.Float(m.OpFloatSub, c))
		d.of[ops.mul] = m.Set(b.Float(m.OpFloatMul, c))
		d.of[ops.div] = m.Set(b.Float(m.OpFloatDiv, c))
		d.of[ops.cmp] = m.Set(b.To(m.F64).Order(c.To(m.F64), d.k))
		d.of[ops.neg] = m.Set(d.b.Xor(m.Const(1 << (8*kind.Size() - 1))))
		d.of[ops.fromLong] = m.Set(d.b.To(kind))
		d.of[ops.toInt] = saturate(b.To(m.F64), math.MaxInt32)
		d.of[ops.toLong] = saturate(b.To(m.F64), math.MaxInt64)
	}
	d.of[bc.FToD] = m.Set(m.B.Slot(m.F32).To(m.F64))
	d.of[bc.DToF] = m.Set(m.B.Slot(m.F64).To(m.F32))
}

// saturate converts as Java does, where processors differ at the extremes.
func saturate(x *m.Expr, most int64) m.Steps {
	high, low := m.Const(most), m.Const(-most-1)
	extreme := m.IfElse(high.To(m.F64).Le(x), m.Set(high), m.IfElse(x.Le(low.To(m.F64)), m.Set(low), m.Set(m.Const(0))))
	return m.Either(m.Do(m.LeaveIf(x.Lt(high.To(m.F64)).Not(), low.To(m.F64).Lt(x).Not()), m.Set(x.Truncate())),
		m.Do(m.If(x.Lt(high.To(m.F64)), m.LeaveIf(low.To(m.F64).Lt(x))), extreme))
}

func (d *meanings) branches() {
	a, branch := d.a, m.Branch(d.to)
	d.of[bc.Jump] = branch
	for op, taken := range map[bc.Op]m.Cond{
		bc.IfEq: a.Eq(d.b), bc.IfNe: a.Ne(d.b), bc.IfLt: a.Lt(d.b), bc.IfLe: a.Le(d.b),
		bc.IfEqK: a.Eq(d.k), bc.IfNeK: a.Ne(d.k), bc.IfLtK: a.Lt(d.k), bc.IfLeK: a.Le(d.k), bc.IfGtK: d.k.Lt(a), bc.IfGeK: d.k.Le(a),
	} {
		d.of[op] = m.If(taken, branch)
	}

	table := fixedTable(d, "vm.jumps", &d.vm.jumps).Add(d.k.Mul(named("unsafe.Sizeof(jumpTable{})", unsafe.Sizeof(jumpTable{}))))
	low := table.Add(named("unsafe.Offsetof(jumpTable{}.low)", unsafe.Offsetof(jumpTable{}.low))).Load(m.I64, m.Fixed)
	targets, count := sliceAt(table.Add(named("unsafe.Offsetof(jumpTable{}.targets)", unsafe.Offsetof(jumpTable{}.targets))), m.Fixed)
	d.of[opSwitch] = m.Do(m.Select(a.Sub(low), count, func(i *m.Expr) *m.Expr { return item(targets, i, m.I32, m.Fixed) }), branch)
}
