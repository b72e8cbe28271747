package vm

import (
	"math"
	"slices"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/vm/machine"
	m "heaptest/internal/vm/meaning"
)

// The way from machine code to Go and back costs more than most natives do. So the busiest have a
// shortcut: a routine that does the usual case in machine code, and leaves any other to the native.
// It must change exactly what the native would, the budget's steps included. The interpreter takes
// none, so comparing the two engines tests each shortcut against its native.
const (
	hotNativeCalls = 5000 // in which a native takes about as long as compiling its shortcut
	// A shortcut counts no more steps than this, and is not taken that close to a check of the budget.
	mostShortcutSteps, mostBriefSteps = 512, 64
)

// shortcut is one that is being written.
type shortcut struct {
	*m.Routine
	*meanings
	native *method
	// atCall says that it stands in for the call too, in the caller's code.
	atCall bool
}

// takeShortcut gives an instruction that is about to be compiled its shortcut, if it has one. A call may have missed its own before.
func (vm *VM) takeShortcut(at int32, out *machine.Instr, missed bool) {
	switch in := vm.code[at]; in.op {
	case bc.Switch:
		out.Operation = machine.NewOperation(vm.machine.meanings.sparseSwitch(at))
	case bc.DRem:
		out.Operation = machine.NewOperation(vm.machine.meanings.remainder())
	case opNative:
		native := vm.origins[at].method
		write := briefShortcut(native)
		if write == nil && (in.to >= hotNativeCalls || vm.options.Eager) {
			write = longShortcut(native)
		}
		if write != nil {
			out.Operation, out.Thorough = vm.writeShortcut(native, write, false), true
		}
	case opCall, opCallChecked:
		target := at + in.to&^1/instrSize
		if missed || vm.code[target].op != opNative {
			return
		}
		native := vm.origins[target].method
		if write := briefShortcut(native); write != nil && native.standIn == nil {
			native.standIn = vm.writeShortcut(native, write, true)
		}
		if native.standIn != nil {
			out.Operation, out.StandsIn, out.Operands[m.To] = native.standIn, true, m.Stride
		}
	}
}

// outdateShortcut throws away the machine code of a native whose objects get other shapes.
func (vm *VM) outdateShortcut(native *method) {
	if native.code == nil && native.compiles > 0 {
		vm.patch(native.start)
	}
}

func (vm *VM) writeShortcut(native *method, write func(*shortcut), atCall bool) *machine.Operation {
	s := &shortcut{m.NewRoutine(native.Args()), vm.machine.meanings, native, atCall}
	return machine.NewOperation(s.Block(func() {
		if !atCall {
			s.Do(m.LeaveIf(s.mustCheckWork(mostShortcutSteps)))
		} else {
			s.Do(m.LeaveIf(m.Ticks().Lt(m.Const(2)), s.mustCheckWork(mostBriefSteps), s.stackIsFull()))
			if native.Flags&bc.Static == 0 {
				s.Require(arg(0).IsZero().Not())
			}
		}
		write(s)
	}))
}

func (d *meanings) bulkSteps() *m.Expr { return cell("", &d.vm.bulkSteps, m.I64, m.Cells) }

func (d *meanings) mustCheckWork(afterSteps int64) m.Cond {
	return d.bulkSteps().Add(m.Const(afterSteps)).Lt(cell("", &d.vm.checkAt, m.I64, m.Steady)).Not()
}

func (d *meanings) countSteps(steps *m.Expr) m.Steps {
	return m.Store(d.bulkSteps(), d.bulkSteps().Add(steps))
}

// toil and scan are the steps that the natives' Toil and Scan count.
func toil(bytes *m.Expr) *m.Expr    { return bytes.Shr(m.Const(log2(bytesPerStep))) }
func scan(elements *m.Expr) *m.Expr { return elements.Shr(m.Const(log2(elementsPerStep))) }

// finish counts the native's call and any more steps, and goes on with the next instruction after some last ones.
func (s *shortcut) finish(last m.Steps, steps ...*m.Expr) {
	all := m.Const(driverSteps)
	for _, more := range steps {
		all = more.Add(all)
	}
	s.Do(s.countSteps(all))
	if s.atCall {
		s.Do(m.Tick())
	}
	s.Do(last, m.Branch(m.Const(m.Stride)))
}

func (s *shortcut) give(result *m.Expr, steps ...*m.Expr) { s.finish(m.Set(result), steps...) }

// remainder is that of doubles whose quotient is small. Its products with the upper and the lower half of the divisor are then exact.
func (d *meanings) remainder() m.Steps {
	const mostBits, lowerHalf = 24, 1<<27 - 1
	exponent := func(x *m.Expr) *m.Expr { return x.Ushr(m.Const(52)).And(m.Const(0x7ff)) }
	double := func(bits *m.Expr) *m.Expr { return bits.Bits(m.F64) }
	size, by, upper := double(d.b.And(m.Const(math.MaxInt64))), m.C.Slot(m.F64), double(d.c.And(m.Const(^lowerHalf)))
	excess := exponent(d.b).Sub(exponent(d.c))
	usual := m.LeaveIf(d.mustCheckWork(driverSteps+2*mostBits), atMost(plus(d.c.Ushr(m.Const(52)), -512), 1024).Not(),
		exponent(d.b).IsZero(), m.Const(mostBits).Le(excess))
	return m.Do(usual, m.Let("times", size.Float(m.OpFloatDiv, by).Truncate().To(m.F64), func(times *m.Expr) m.Steps {
		less := func(x, part *m.Expr) *m.Expr { return x.Float(m.OpFloatSub, times.Float(m.OpFloatMul, part)) }
		return m.Let("rest", less(less(size, upper), by.Float(m.OpFloatSub, upper)), func(rest *m.Expr) m.Steps {
			return m.Do(m.LeaveIf(rest.Bits(m.I64).Below(d.c).Not()), d.countSteps(m.Const(driverSteps+2)),
				m.If(m.Const(1).Lt(excess), d.countSteps(plus(excess, -1).Shl(m.Const(1)))),
				m.Set(rest.Bits(m.I64).Or(d.b.And(m.Const(math.MinInt64)))))
		})
	}))
}

// sparseSwitch is searchSwitch, as a tree of comparisons.
func (d *meanings) sparseSwitch(at int32) m.Steps {
	where := d.vm.origins[at]
	source := where.method.code.Instrs[where.pc]
	cases := where.method.code.Switches[source.K]
	goTo := func(pc int32) m.Steps { return m.Branch(m.Const(int64(where.method.branch(at, pc)))) }
	var search func(keys, targets []int32) m.Steps
	search = func(keys, targets []int32) (steps m.Steps) {
		if half := len(keys) / 2; half > 1 {
			return m.IfElse(d.a.Lt(m.Const(int64(keys[half]))), search(keys[:half], targets[:half]), search(keys[half:], targets[half:]))
		}
		for i, key := range keys {
			steps = m.Do(steps, m.If(d.a.Eq(m.Const(int64(key))), goTo(targets[i])))
		}
		return m.Do(steps, goTo(source.To))
	}
	return slices.Concat(m.LeaveIf(d.mustCheckWork(driverSteps)), d.countSteps(m.Const(driverSteps)), search(cases.Keys, cases.Targets))
}
