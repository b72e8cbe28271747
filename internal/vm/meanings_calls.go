package vm

import (
	"unsafe"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/jit"
	m "heaptest/internal/vm/meaning"
)

// classOf is the address of the *Class that has a shape.
func (d *meanings) classOf(shape *m.Expr) *m.Expr {
	return item(first("vm.byShape", &d.vm.byShape, m.Steady), shape, m.Pointer, m.Steady)
}

// withAnswer takes some steps with what the class of a shape has learnt for a selector. The driver teaches it what it has not.
func (d *meanings) withAnswer(shape, selector *m.Expr, then func(answer *m.Expr) m.Steps) m.Steps {
	answers, count := sliceAt(d.classOf(shape).Add(named("unsafe.Offsetof(Class{}.answers)", unsafe.Offsetof(Class{}.answers))), m.Steady)
	return m.Do(m.LeaveIf(selector.Below(count).Not()), m.Let("answer", item(answers, selector, m.I32, m.Steady), func(answer *m.Expr) m.Steps {
		return m.Do(m.LeaveIf(answer.IsZero()), then(answer))
	}))
}

func passes(answer *m.Expr) m.Cond { return answer.Eq(named("passesTest", passesTest)) }

func (d *meanings) mustPass(shape, test *m.Expr) m.Steps {
	return d.withAnswer(shape, test, func(answer *m.Expr) m.Steps { return m.LeaveIf(passes(answer).Not()) })
}

// typeTests keep in K the last shape that passed.
func (d *meanings) typeTests() {
	shape, test := shapeOf(d.a), m.C.Value()
	d.of[opCheckCast] = m.Rarely(shape.Ne(d.k), m.If(d.a.IsZero().Not(), d.mustPass(shape, test), m.Remember(shape)))
	d.of[opIfRuns] = m.Do(
		m.Rarely(shape.Ne(d.k), d.withAnswer(shape, test, func(answer *m.Expr) m.Steps {
			return m.IfElse(passes(answer), m.Remember(shape), m.Branch(m.Const(m.Stride)))
		})),
		m.Assume(d.a.IsZero().Not()), m.Branch(d.to))
	d.of[opInstanceOf] = m.IfElse(d.b.IsZero(), m.Set(m.Const(0)), d.withAnswer(shapeOf(d.b), test, func(answer *m.Expr) m.Steps {
		return m.Set(answer.And(m.Const(1)))
	}))
}

// stackIsFull is the condition that a call must first grow the stack.
func (d *meanings) stackIsFull() m.Cond {
	depth := cell("uintptr(calls)", &d.vm.machine.Calls, m.I64, m.Cells)
	need := depth.Mul(named("frameOverhead / 4", frameOverhead/4)).Add(m.Frame().Add(m.B.Value().Mul(m.Const(8))))
	return cell("vm.stackLimit", &d.vm.stackLimit, m.U64, m.Steady).Below(need)
}

func (d *meanings) calls() {
	vm := d.vm
	call := func(to *m.Expr) m.Steps { return m.Do(m.LeaveIf(d.stackIsFull()), m.Call(to)) }
	d.of[opCall] = call(d.to)
	d.of[opCallChecked] = m.Do(m.LeaveIf(d.b.IsZero()), call(d.to))

	// Where the last receiver went is more than a shortcut (see entryFrom), so machine code too keeps it in the instruction.
	in := first("vm.code", &vm.code, m.Steady).Add(m.Here())
	lastShape := in.Add(m.Const(int64(unsafe.Offsetof(instr{}.k)))).Load(m.I32, m.Shared).Named("in.k")
	lastTo := in.Add(m.Const(int64(unsafe.Offsetof(instr{}.to)))).Load(m.I32, m.Shared).Named("in.to")
	shape := shapeOf(d.b)
	d.of[opCallVirtual] = m.Do(
		m.If(shape.Ne(lastShape), d.withAnswer(shape, m.C.Value(), func(entry *m.Expr) m.Steps {
			return m.Do(m.Store(lastShape, shape), m.Store(lastTo, entry.Sub(m.Here())))
		})),
		call(lastTo))

	d.of[opNative] = m.Leave()
	d.of[bc.Return] = m.Return(d.a)
	d.of[bc.ReturnVoid] = m.Return(nil)
}

// probes count for the simulated JIT.
func (d *meanings) probes() {
	one := m.Const(1)
	increment := func(counter *m.Expr) m.Steps { return m.Store(counter, counter.Add(one)) }
	counter := item(fixedTable(d, "vm.counters", &d.vm.counters), d.k, m.Pointer, m.Fixed).Load(m.U32, m.Shared)
	d.of[opTally] = increment(counter)
	d.of[opCount] = m.Do(m.LeaveIf(counter.Add(one).And(m.C.Value()).IsZero()), increment(counter))

	seen := item(fixedTable(d, "vm.receivers", &d.vm.receivers), d.k, m.Pointer, m.Fixed)
	classes := seen.Add(named("unsafe.Offsetof(jit.Receivers{}.Classes)", unsafe.Offsetof(jit.Receivers{}.Classes)))
	counts := seen.Add(named("unsafe.Offsetof(jit.Receivers{}.Counts)", unsafe.Offsetof(jit.Receivers{}.Counts)))
	others := seen.Add(named("unsafe.Offsetof(jit.Receivers{}.Others)", unsafe.Offsetof(jit.Receivers{}.Others))).Load(m.U32, m.Shared)
	known := func(row int64) *m.Expr { return item(classes, m.Const(row), m.I64, m.Steady) }
	count := func(row int64) m.Steps { return increment(item(counts, m.Const(row), m.U32, m.Shared)) }
	class := d.classOf(shapeOf(d.a)).Add(named("unsafe.Offsetof(Class{}.Class)", unsafe.Offsetof(Class{}.Class))).Load(m.I64, m.Steady)
	d.of[opReceiver] = m.If(d.a.IsZero().Not(),
		m.IfElse(class.Eq(known(0)), count(0),
			m.IfElse(class.Eq(known(1)), count(1),
				m.Do(m.LeaveIf(known(1).IsZero()), increment(others)))))
}
