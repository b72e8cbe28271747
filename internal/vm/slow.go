package vm

import (
	"math"
	"math/bits"
	"slices"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/vm/machine"
)

// run drives the current thread until its slice ends. It reports whether that
// happened, and not a throw out of Go code, after which it must be called again.
func (t *Thread) run() (done bool) {
	defer func() {
		if t.throwing {
			t.throwing = false
			_ = recover() // Throw's own panic
			t.handles = t.handles[:0]
		}
	}()
	vm := t.VM
	for t.thrown != 0 && !vm.ended {
		t.unwind()
	}
	for vm.ticks > 0 {
		// A program may come here for a native every few nanoseconds, so the way in and out is written out.
		if machine.Supported && vm.machine.IsOpen(t.pc, len(vm.code)) {
			regs, calls := addressOf(t.regs), addressOf(t.calls)
			vm.machine.Calls = calls + uintptr(t.depth)*4
			report, frame, ticks := vm.machine.Run(t.pc, uintptr(vm.Heap.Base), regs+uintptr(t.fp)*8, vm.ticks)
			t.pc, t.fp, t.depth, vm.ticks = report.At(), int((frame-regs)/8), int((vm.machine.Calls-calls)/4), ticks
			if report.Why() != machine.Left && !t.carryOn(report.Why()) {
				continue
			}
		} else if !t.interpretAWhile() {
			continue
		}
		vm.bulkSteps += driverSteps
		if in := &vm.code[t.pc]; in.op == opNative {
			if in.to++; machine.Supported && in.to == hotNativeCalls {
				vm.patch(t.pc)
			}
			t.callNative(vm.natives[in.k])
		} else {
			t.step(*in)
		}
		if vm.bulkSteps >= vm.checkAt || vm.cancelled.Load() {
			vm.checkWork()
		}
		for t.thrown != 0 && !vm.ended {
			t.unwind()
		}
	}
	return true
}

// step does what the interpreter could not. It either completes the instruction,
// or changes something so that the interpreter can, or throws.
func (t *Thread) step(in instr) {
	where := t.origins[t.pc]
	if in.op == opResume {
		t.resume(0)
		return
	}
	if in.op == opWatch {
		t.bulkSteps -= driverSteps // watching is free
		t.watch(where.method, int(where.pc))
		return
	}
	if in.op >= opCount && in.op <= opDeoptimise {
		t.stepTiers(in, where)
		return
	}
	code := where.method.code
	source := code.Instrs[where.pc]
	switch source.Op {
	case bc.IDiv, bc.IRem, bc.LDiv, bc.LRem:
		t.throwImplicit("java.lang.ArithmeticException", func() string { return "/ by zero" })
	case bc.Trap:
		t.surprise(event.Surprise(source.C), source.K)
		t.pc++
	case bc.FRem:
		t.CountSteps(RemainderSteps(float64(t.Float(int(in.b))), float64(t.Float(int(in.c)))))
		t.complete(in, Float(float32(math.Mod(float64(t.Float(int(in.b))), float64(t.Float(int(in.c)))))))
	case bc.DRem:
		t.CountSteps(RemainderSteps(t.Double(int(in.b)), t.Double(int(in.c))))
		t.complete(in, Double(math.Mod(t.Double(int(in.b)), t.Double(int(in.c)))))
	case bc.String:
		t.rewrite(instr{op: opGetGlobal, a: in.a, k: int32(t.literal(code.Strings[source.K]))})
	case bc.ClassLit:
		t.rewrite(instr{op: opGetGlobal, a: in.a, k: int32(t.mirrorGlobal(t.Load(code.Classes[source.K])))})
	case bc.IfRuns:
		t.checkGuess(in, code.Methods[source.K], code.Methods[source.K+1])
	case bc.Switch:
		t.searchSwitch(where.method, source)
	case bc.GetField, bc.PutField:
		t.accessField(in, code.Fields[source.K])
	case bc.GetStatic, bc.PutStatic:
		t.accessStatic(in, code.Fields[source.K])
	case bc.New:
		t.newInstance(in, t.Load(code.Classes[source.K]))
	case bc.NewArray:
		t.newArray(in, t.Load(code.Classes[source.K]))
	case bc.NewArrays:
		lengths := slices.Clone(t.regs[t.fp+int(in.b):][:in.c])
		if i := slices.IndexFunc(lengths, func(n Value) bool { return int64(n) < 0 }); i >= 0 {
			t.throwNegativeSize(int32(lengths[i]))
		}
		t.complete(in, Ref(t.newArrays(t.Load(code.Classes[source.K]), lengths)))
	case bc.CheckCast, bc.InstanceOf:
		t.testType(source, t.Load(code.Classes[source.K]))
	case bc.CallStatic, bc.CallDirect, bc.CallVirtual:
		t.call(source, t.method(code.Methods[source.K]))
	case bc.Throw:
		t.raise(t.operand(in.a))
	case bc.Lock:
		t.lock(t.operand(in.a))
	case bc.Unlock:
		t.unlock(t.operand(in.a))
	default:
		t.accessArray(in)
	}
}

// complete finishes an instruction with its result.
func (t *Thread) complete(in instr, result Value) {
	t.regs[t.fp+int(in.a)] = result
	t.pc++
}

// operand is the object in a register. It throws NullPointerException for null.
func (t *Thread) operand(r uint16) heap.Ref {
	ref := t.Ref(int(r))
	if ref == 0 {
		t.throwNullPointer()
	}
	return ref
}

func (t *Thread) watch(m *method, pc int) {
	if t.startsWatchedLine(m, pc) {
		t.Emit(&event.LineReached{At: t.at()})
	}
	if t.endsMain(m, pc) && t.ID == mainThread && t.depth <= 2 {
		t.Emit(&event.MainReturning{At: t.at()})
	}
	t.pc++
}

func (t *Thread) searchSwitch(m *method, source bc.Instr) {
	cases, target := m.code.Switches[source.K], source.To
	if i, found := slices.BinarySearch(cases.Keys, t.Int(int(source.A))); found {
		target = cases.Targets[i]
	}
	t.ticks -= int64(m.branch(t.pc, target) & 1)
	t.pc = m.starts[target]
}

var (
	getters = [...]bc.Op{
		bc.Boolean: opGetByte, bc.Byte: opGetByte, bc.Char: opGetChar, bc.Short: opGetShort, bc.Int: opGetInt,
		bc.Long: opGetLong, bc.Float: opGetInt, bc.Double: opGetLong, bc.Ref: opGetRef,
	}
	setters = [...]bc.Op{
		bc.Boolean: opPutByte, bc.Byte: opPutByte, bc.Char: opPutShort, bc.Short: opPutShort, bc.Int: opPutInt,
		bc.Long: opPutLong, bc.Float: opPutInt, bc.Double: opPutLong, bc.Ref: opPutRef,
	}
)

func (t *Thread) accessField(in instr, source *bc.Field) {
	object := t.operand(in.b)
	if in.op != opPutRef {
		t.rewrite(t.fieldAccess(in, source))
		return
	}
	t.Heap.Store(t.Heap.Slot(object, uint32(in.k)), t.Ref(int(in.a))) // a marker wants the old value
	t.pc++
}

// fieldAccess is the resolved form of a GetField or a PutField.
func (vm *VM) fieldAccess(in instr, source *bc.Field) instr {
	op := getters[source.Kind]
	if in.op == bc.PutField {
		op = setters[source.Kind]
	}
	return instr{op: op, a: in.a, b: in.b, k: int32(vm.field(source).Offset)}
}

func (t *Thread) accessStatic(in instr, source *bc.Field) {
	owner := t.Load(source.Owner)
	if !t.initialise(owner) {
		return
	}
	resolved := instr{op: opGetGlobal, a: in.a, k: int32(t.field(source).Offset)}
	if in.op == bc.PutStatic {
		resolved.op = opPutGlobal
	}
	switch {
	case t.mayForget(owner):
		t.rewrite(resolved)
	case in.op == bc.PutStatic:
		t.globals[resolved.k] = t.Arg(int(in.a))
		t.pc++
	default:
		t.complete(in, t.globals[resolved.k])
	}
}

func (t *Thread) accessArray(in instr) {
	array := t.operand(in.b)
	index, length := t.Int(int(in.c)), t.Heap.Length(array)
	if index < 0 || index >= length {
		t.throwIndex(index, length)
	}
	defer t.budgetPages(t.Heap.HostBytes())
	if in.op < bc.StoreByte {
		t.complete(in, t.Element(array, index))
		return
	}
	if value := t.Ref(int(in.a)); in.op == bc.StoreRef && value != 0 {
		if c := t.ClassOf(value); !t.Assignable(c, t.ClassOf(array).Component) {
			t.throwImplicit("java.lang.ArrayStoreException", func() string { return c.Name })
		}
	}
	t.SetElement(array, index, t.Arg(int(in.a)))
	t.pc++
}

func (t *Thread) newInstance(in instr, c *Class) {
	if in.op == opNew || in.op == opNewVanished {
		t.complete(in, Ref(t.allocate(t.Heap.Request(t.Heap.Shapes[in.k], 0))))
		return
	}
	if !t.initialise(c) {
		return
	}
	shape := t.shapeHere(c)
	if t.mayForget(c) && c.finalizer == nil && !t.options.Stress && shape.HostSize <= math.MaxUint16 {
		resolved := instr{op: opNew, a: in.a, c: uint16(shape.HostSize), k: int32(shape.ID), to: int32(c.template.Charge)}
		if shape.Vanished {
			resolved.op = opNewVanished
		}
		t.rewrite(resolved)
		return
	}
	if c.finalizer != nil && !t.readyToFinalize() {
		return
	}
	object := t.allocate(t.Heap.Request(shape, 0))
	t.complete(in, Ref(object))
	if c.finalizer != nil {
		t.registerFinalizer(object)
	}
}

func (t *Thread) newArray(in instr, c *Class) {
	if in.op == bc.NewArray && !t.options.Stress {
		shape := t.shapeHere(c)
		shifts := bits.TrailingZeros32(shape.ElemSize) | bits.TrailingZeros64(uint64(shape.ElemCharge))<<8
		rounded := int32(t.Config.Layout.ArrayHeader) + int32(t.alignMask)
		resolved := instr{op: opNewArray, a: in.a, b: in.b, c: uint16(shifts), k: int32(shape.ID), to: rounded}
		if shape.Vanished {
			resolved.op = opNewVanishedArray
		} else if shape.ChoosesLayout() {
			resolved.op = opNewOwnArray
		}
		if shape.ElemSize == 0 {
			resolved.op = opNewHollowArray
		}
		t.rewrite(resolved)
		return
	}
	switch length := t.Int(int(in.b)); {
	case length < 0 || length > maxArrayLength(t.Config):
		t.complete(in, Ref(t.NewArray(c, length)))
	case in.op == bc.NewArray:
		t.complete(in, Ref(t.allocate(t.Heap.NewArrayRequest(t.shapeHere(c), length))))
	default:
		t.complete(in, Ref(t.allocate(t.Heap.NewArrayRequest(t.Heap.Shapes[in.k], length))))
	}
}

func (t *Thread) testType(source bc.Instr, target *Class) {
	resolved, subject := instr{op: opCheckCast, a: uint16(source.A), c: t.testOf(target)}, source.A
	if source.Op == bc.InstanceOf {
		resolved.op, resolved.b, subject = opInstanceOf, uint16(source.B), source.B
	}
	t.rewrite(resolved)
	object := t.Ref(int(subject))
	passes := object != 0 && t.Assignable(t.ClassOf(object), target)
	switch {
	case source.Op == bc.InstanceOf:
		t.complete(resolved, Bool(passes))
	case passes || object == 0:
		t.pc++
	default:
		t.throwImplicit("java.lang.ClassCastException", func() string { return t.castMessage(t.ClassOf(object), target) })
	}
}

// call resolves a call and makes it, growing the stack if need be.
func (t *Thread) call(source bc.Instr, m *method) {
	resolved := instr{op: opCallChecked, a: uint16(source.A), b: uint16(source.B)}
	settled := true
	switch source.Op {
	case bc.CallStatic:
		if !t.initialise(m.class) {
			return
		}
		if op, found := intrinsic(m.Method); found {
			t.rewrite(instr{op: op, a: resolved.a, b: resolved.b})
			return
		}
		resolved.op, settled = opCall, t.mayForget(m.class)
	case bc.CallDirect:
		t.operand(resolved.b)
	default:
		receiver := t.ClassOf(t.operand(resolved.b))
		if m.selector == 0 {
			m.selector = t.newSelector()
		}
		resolved.op, resolved.c, resolved.k = opCallVirtual, m.selector, -1
		target := t.dispatch(receiver, m.Method)
		if target == nil {
			t.Refuse(receiver.Name + "." + m.Name)
		}
		m = t.method(target)
		t.link(m)
		t.learn(receiver, resolved.c, m.target(0))
	}
	t.linkCall(m)
	t.link(m)
	entry := t.entryFrom(t.origins[t.pc].method, m, source)
	if settled {
		resolved.to = (entry-t.pc)*instrSize + m.toll
		if entry != m.entry && resolved.op == opCallVirtual {
			resolved.k = int32(t.Heap.Shape(t.Ref(int(source.B))).ID)
		}
		t.rewrite(resolved)
	}
	if t.compiler == nil && (source.Op != bc.CallStatic || m.class.status == initialised) {
		t.noteCall(m)
	}
	if !t.growStack(t.fp+int(source.B), m) {
		t.Emit(&event.StackOverflow{At: t.at(), Thread: t.Name()})
		t.Throw("java.lang.StackOverflowError", "")
	}
	t.pushCall(t.pc)
	t.fp += int(source.B)
	t.pc = entry
	t.ticks -= int64(m.toll)
}

func (vm *VM) dispatch(receiver *Class, m *bc.Method) *bc.Method {
	if receiver.Elem != nil {
		receiver = vm.Class(objectName)
	}
	return vm.Program.Dispatch(receiver.Class, m)
}
