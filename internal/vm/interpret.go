package vm

import (
	"math"
	"unsafe"

	"heaptest/internal/heap"
	bc "heaptest/internal/java/bytecode"
)

// frame is the address of a frame's first register.
type frame struct{ p unsafe.Pointer }

func (f frame) reg(r uint16) *Value    { return (*Value)(unsafe.Add(f.p, uintptr(r)*8)) }
func (f frame) get(r uint16) Value     { return *f.reg(r) }
func (f frame) long(r uint16) int64    { return int64(*f.reg(r)) }
func (f frame) int(r uint16) int32     { return *(*int32)(unsafe.Pointer(f.reg(r))) }
func (f frame) float(r uint16) float32 { return *(*float32)(unsafe.Pointer(f.reg(r))) }
func (f frame) double(r uint16) float64 {
	return *(*float64)(unsafe.Pointer(f.reg(r)))
}

func (f frame) set(r uint16, v Value)         { *f.reg(r) = v }
func (f frame) setLong(r uint16, v int64)     { *f.reg(r) = Value(v) }
func (f frame) setInt(r uint16, v int32)      { *f.reg(r) = Value(v) }
func (f frame) setFloat(r uint16, v float32)  { *f.reg(r) = Value(math.Float32bits(v)) }
func (f frame) setDouble(r uint16, v float64) { *(*float64)(unsafe.Pointer(f.reg(r))) = v }

// memory is the address of the heap's mapping.
type memory struct{ p unsafe.Pointer }

func (m memory) at(ref Value, offset int32) unsafe.Pointer {
	return unsafe.Add(m.p, uintptr(ref)*heap.Granule+uintptr(offset))
}

func (m memory) shape(ref Value) uint32 { return *(*uint32)(m.at(ref, 0)) & heap.ShapeMask }

// inline is an array's length if its elements are inline, and else 0.
func (m memory) inline(ref Value) Value { return Value(*(*uint32)(m.at(ref, heap.LengthOffset))) }

// element is the address of an inline element.
func (m memory) element(ref, index Value, size uintptr) unsafe.Pointer {
	return unsafe.Add(m.at(ref, heap.ElemsOffset), uintptr(index)*size)
}

// flat is the address of an element of a large array that is flat, and else nil.
func (m memory) flat(ref, index Value, size uintptr) unsafe.Pointer {
	if m.inline(ref) != 0 || index >= Value(*(*uint32)(m.at(ref, heap.ExternalLengthOffset))) {
		return nil
	}
	data := *(*unsafe.Pointer)(m.at(ref, heap.ExternalDataOffset))
	if data == nil {
		return nil
	}
	return unsafe.Add(data, uintptr(index)*size)
}

// nth indexes a slice without a check.
func nth[T any](s []T, i uintptr) *T {
	var element T
	return (*T)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(s)), i*unsafe.Sizeof(element)))
}

// answer is what the class with this shape has learnt for a selector, or 0.
func (vm *VM) answer(shape uint32, selector uint16) int32 {
	if answers := (*nth(vm.byShape, uintptr(shape))).answers; int(selector) < len(answers) {
		return answers[selector]
	}
	return 0
}

func (in *instr) plus(bytes int32) *instr { return (*instr)(unsafe.Add(unsafe.Pointer(in), bytes)) }

// interpret runs the thread until its ticks are used up, or until an instruction
// needs the driver; the thread then stands at that instruction. A tick is a call
// or a taken branch. There is no call in this function, so that Go keeps its few
// variables in registers.
func (t *Thread) interpret() {
	vm := t.VM
	heapAt := memory{vm.Heap.Base}
	in := nth(vm.code, uintptr(t.pc))
	f := frame{unsafe.Pointer(nth(t.regs, uintptr(t.fp)))}
	calls := nth(t.calls, uintptr(t.depth))
	ticks := vm.ticks

	for {
		switch in.op {
		case bc.Move:
			f.set(in.a, f.get(in.b))
		case bc.Const:
			f.setInt(in.a, in.k)
		case bc.Null:
			f.set(in.a, 0)
		case opGetGlobal:
			f.set(in.a, *nth(vm.globals, uintptr(in.k)))
		case opPutGlobal:
			*nth(vm.globals, uintptr(in.k)) = f.get(in.a)

		case bc.IAdd:
			f.setInt(in.a, f.int(in.b)+f.int(in.c))
		case bc.ISub:
			f.setInt(in.a, f.int(in.b)-f.int(in.c))
		case bc.IMul:
			f.setInt(in.a, f.int(in.b)*f.int(in.c))
		case bc.IDiv:
			divisor := f.int(in.c)
			if divisor == 0 {
				goto leave
			}
			f.setInt(in.a, f.int(in.b)/divisor)
		case bc.IRem:
			divisor := f.int(in.c)
			if divisor == 0 {
				goto leave
			}
			f.setInt(in.a, f.int(in.b)%divisor)
		case bc.IShl:
			f.setInt(in.a, f.int(in.b)<<(f.get(in.c)&31))
		case bc.IShr:
			f.setInt(in.a, f.int(in.b)>>(f.get(in.c)&31))
		case bc.IUshr:
			f.setInt(in.a, int32(uint32(f.int(in.b))>>(f.get(in.c)&31)))
		case bc.IAddK:
			f.setInt(in.a, f.int(in.b)+in.k)
		case bc.IMulK:
			f.setInt(in.a, f.int(in.b)*in.k)
		case bc.IDivK:
			f.setInt(in.a, f.int(in.b)/in.k)
		case bc.IRemK:
			f.setInt(in.a, f.int(in.b)%in.k)
		case bc.IShlK:
			f.setInt(in.a, f.int(in.b)<<(in.k&31))
		case bc.IShrK:
			f.setInt(in.a, f.int(in.b)>>(in.k&31))
		case bc.IUshrK:
			f.setInt(in.a, int32(uint32(f.int(in.b))>>(in.k&31)))
		case bc.And:
			f.set(in.a, f.get(in.b)&f.get(in.c))
		case bc.Or:
			f.set(in.a, f.get(in.b)|f.get(in.c))
		case bc.Xor:
			f.set(in.a, f.get(in.b)^f.get(in.c))
		case bc.AndK:
			f.set(in.a, f.get(in.b)&Value(in.k))
		case bc.OrK:
			f.set(in.a, f.get(in.b)|Value(in.k))
		case bc.XorK:
			f.set(in.a, f.get(in.b)^Value(in.k))

		case bc.LAdd:
			f.set(in.a, f.get(in.b)+f.get(in.c))
		case bc.LSub:
			f.set(in.a, f.get(in.b)-f.get(in.c))
		case bc.LMul:
			f.set(in.a, f.get(in.b)*f.get(in.c))
		case bc.LDiv:
			divisor := f.long(in.c)
			if divisor == 0 {
				goto leave
			}
			f.setLong(in.a, f.long(in.b)/divisor)
		case bc.LRem:
			divisor := f.long(in.c)
			if divisor == 0 {
				goto leave
			}
			f.setLong(in.a, f.long(in.b)%divisor)
		case bc.LShl:
			f.set(in.a, f.get(in.b)<<(f.get(in.c)&63))
		case bc.LShr:
			f.setLong(in.a, f.long(in.b)>>(f.get(in.c)&63))
		case bc.LUshr:
			f.set(in.a, f.get(in.b)>>(f.get(in.c)&63))
		case bc.LAddK:
			f.set(in.a, f.get(in.b)+Value(in.k))
		case bc.LMulK:
			f.set(in.a, f.get(in.b)*Value(in.k))
		case bc.LShlK:
			f.set(in.a, f.get(in.b)<<(in.k&63))
		case bc.LShrK:
			f.setLong(in.a, f.long(in.b)>>(in.k&63))
		case bc.LUshrK:
			f.set(in.a, f.get(in.b)>>(in.k&63))

		case bc.FAdd:
			f.setFloat(in.a, f.float(in.b)+f.float(in.c))
		case bc.FSub:
			f.setFloat(in.a, f.float(in.b)-f.float(in.c))
		case bc.FMul:
			f.setFloat(in.a, f.float(in.b)*f.float(in.c))
		case bc.FDiv:
			f.setFloat(in.a, f.float(in.b)/f.float(in.c))
		case bc.DAdd:
			f.setDouble(in.a, f.double(in.b)+f.double(in.c))
		case bc.DSub:
			f.setDouble(in.a, f.double(in.b)-f.double(in.c))
		case bc.DMul:
			f.setDouble(in.a, f.double(in.b)*f.double(in.c))
		case bc.DDiv:
			f.setDouble(in.a, f.double(in.b)/f.double(in.c))
		case bc.FCmp:
			f.setInt(in.a, compare(float64(f.float(in.b)), float64(f.float(in.c)), in.k))
		case bc.DCmp:
			f.setInt(in.a, compare(f.double(in.b), f.double(in.c), in.k))
		case bc.FNeg:
			f.setFloat(in.a, -f.float(in.b))
		case bc.DNeg:
			f.setDouble(in.a, -f.double(in.b))

		case bc.ToByte:
			f.set(in.a, Value(int8(f.get(in.b))))
		case bc.ToChar:
			f.set(in.a, Value(uint16(f.get(in.b))))
		case bc.ToShort:
			f.set(in.a, Value(int16(f.get(in.b))))
		case bc.ToInt:
			f.setInt(in.a, f.int(in.b))
		case bc.LToF:
			f.setFloat(in.a, float32(f.long(in.b)))
		case bc.LToD:
			f.setDouble(in.a, float64(f.long(in.b)))
		case bc.FToI:
			f.setLong(in.a, saturate(float64(f.float(in.b)), math.MaxInt32))
		case bc.FToL:
			f.setLong(in.a, saturate(float64(f.float(in.b)), math.MaxInt64))
		case bc.FToD:
			f.setDouble(in.a, float64(f.float(in.b)))
		case bc.DToI:
			f.setLong(in.a, saturate(f.double(in.b), math.MaxInt32))
		case bc.DToL:
			f.setLong(in.a, saturate(f.double(in.b), math.MaxInt64))
		case bc.DToF:
			f.setFloat(in.a, float32(f.double(in.b)))

		case bc.Jump:
			goto branch
		case bc.IfEq:
			if f.get(in.a) == f.get(in.b) {
				goto branch
			}
		case bc.IfNe:
			if f.get(in.a) != f.get(in.b) {
				goto branch
			}
		case bc.IfLt:
			if f.long(in.a) < f.long(in.b) {
				goto branch
			}
		case bc.IfLe:
			if f.long(in.a) <= f.long(in.b) {
				goto branch
			}
		case bc.IfEqK:
			if f.long(in.a) == int64(in.k) {
				goto branch
			}
		case bc.IfNeK:
			if f.long(in.a) != int64(in.k) {
				goto branch
			}
		case bc.IfLtK:
			if f.long(in.a) < int64(in.k) {
				goto branch
			}
		case bc.IfLeK:
			if f.long(in.a) <= int64(in.k) {
				goto branch
			}
		case bc.IfGtK:
			if f.long(in.a) > int64(in.k) {
				goto branch
			}
		case bc.IfGeK:
			if f.long(in.a) >= int64(in.k) {
				goto branch
			}
		case opSwitch:
			table := nth(vm.jumps, uintptr(in.k))
			i := uint64(f.long(in.a) - table.low)
			if i >= uint64(len(table.targets)) {
				goto branch
			}
			in = in.plus(table.targets[i])
			goto tick

		case opGetByte:
			if f.get(in.b) == 0 {
				goto leave
			}
			f.set(in.a, Value(*(*int8)(heapAt.at(f.get(in.b), in.k))))
		case opGetChar:
			if f.get(in.b) == 0 {
				goto leave
			}
			f.set(in.a, Value(*(*uint16)(heapAt.at(f.get(in.b), in.k))))
		case opGetShort:
			if f.get(in.b) == 0 {
				goto leave
			}
			f.set(in.a, Value(*(*int16)(heapAt.at(f.get(in.b), in.k))))
		case opGetInt:
			if f.get(in.b) == 0 {
				goto leave
			}
			f.set(in.a, Value(*(*int32)(heapAt.at(f.get(in.b), in.k))))
		case opGetLong:
			if f.get(in.b) == 0 {
				goto leave
			}
			f.set(in.a, *(*Value)(heapAt.at(f.get(in.b), in.k)))
		case opGetRef:
			if f.get(in.b) == 0 {
				goto leave
			}
			f.set(in.a, Value(*(*uint32)(heapAt.at(f.get(in.b), in.k))))
		case opPutByte:
			if f.get(in.b) == 0 {
				goto leave
			}
			*(*uint8)(heapAt.at(f.get(in.b), in.k)) = uint8(f.get(in.a))
		case opPutShort:
			if f.get(in.b) == 0 {
				goto leave
			}
			*(*uint16)(heapAt.at(f.get(in.b), in.k)) = uint16(f.get(in.a))
		case opPutInt:
			if f.get(in.b) == 0 {
				goto leave
			}
			*(*int32)(heapAt.at(f.get(in.b), in.k)) = f.int(in.a)
		case opPutLong:
			if f.get(in.b) == 0 {
				goto leave
			}
			*(*Value)(heapAt.at(f.get(in.b), in.k)) = f.get(in.a)
		case opPutRef:
			h := vm.Heap
			offset := uintptr(f.get(in.b))*heap.Granule + uintptr(in.k)
			slot := (*int32)(unsafe.Add(heapAt.p, offset))
			if f.get(in.b) == 0 || h.Snapshotting && *slot != 0 {
				goto leave
			}
			*slot = f.int(in.a)
			*nth(h.Cards, offset>>heap.CardShift) = 1

		case bc.Length:
			array := f.get(in.b)
			length := heapAt.inline(array)
			if length == 0 {
				if array == 0 {
					goto leave
				}
				length = Value(*(*uint32)(heapAt.at(array, heap.ExternalLengthOffset)))
			}
			f.set(in.a, length)
		case bc.LoadByte:
			if array, i := f.get(in.b), f.get(in.c); i < heapAt.inline(array) {
				f.set(in.a, Value(*(*int8)(heapAt.element(array, i, 1))))
			} else if p := heapAt.flat(array, i, 1); p != nil {
				f.set(in.a, Value(*(*int8)(p)))
			} else {
				goto leave
			}
		case bc.LoadChar:
			if array, i := f.get(in.b), f.get(in.c); i < heapAt.inline(array) {
				f.set(in.a, Value(*(*uint16)(heapAt.element(array, i, 2))))
			} else if p := heapAt.flat(array, i, 2); p != nil {
				f.set(in.a, Value(*(*uint16)(p)))
			} else {
				goto leave
			}
		case bc.LoadShort:
			if array, i := f.get(in.b), f.get(in.c); i < heapAt.inline(array) {
				f.set(in.a, Value(*(*int16)(heapAt.element(array, i, 2))))
			} else if p := heapAt.flat(array, i, 2); p != nil {
				f.set(in.a, Value(*(*int16)(p)))
			} else {
				goto leave
			}
		case bc.LoadInt:
			if array, i := f.get(in.b), f.get(in.c); i < heapAt.inline(array) {
				f.set(in.a, Value(*(*int32)(heapAt.element(array, i, 4))))
			} else if p := heapAt.flat(array, i, 4); p != nil {
				f.set(in.a, Value(*(*int32)(p)))
			} else {
				goto leave
			}
		case bc.LoadLong:
			if array, i := f.get(in.b), f.get(in.c); i < heapAt.inline(array) {
				f.set(in.a, *(*Value)(heapAt.element(array, i, 8)))
			} else if p := heapAt.flat(array, i, 8); p != nil {
				f.set(in.a, *(*Value)(p))
			} else {
				goto leave
			}
		case bc.LoadRef:
			array, i := f.get(in.b), f.get(in.c)
			if i >= heapAt.inline(array) {
				goto leave
			}
			f.set(in.a, Value(*(*uint32)(heapAt.element(array, i, 4))))
		case bc.StoreByte:
			if array, i := f.get(in.b), f.get(in.c); i < heapAt.inline(array) {
				*(*uint8)(heapAt.element(array, i, 1)) = uint8(f.get(in.a))
			} else if p := heapAt.flat(array, i, 1); p != nil {
				*(*uint8)(p) = uint8(f.get(in.a))
			} else {
				goto leave
			}
		case bc.StoreShort:
			if array, i := f.get(in.b), f.get(in.c); i < heapAt.inline(array) {
				*(*uint16)(heapAt.element(array, i, 2)) = uint16(f.get(in.a))
			} else if p := heapAt.flat(array, i, 2); p != nil {
				*(*uint16)(p) = uint16(f.get(in.a))
			} else {
				goto leave
			}
		case bc.StoreInt:
			if array, i := f.get(in.b), f.get(in.c); i < heapAt.inline(array) {
				*(*int32)(heapAt.element(array, i, 4)) = f.int(in.a)
			} else if p := heapAt.flat(array, i, 4); p != nil {
				*(*int32)(p) = f.int(in.a)
			} else {
				goto leave
			}
		case bc.StoreLong:
			if array, i := f.get(in.b), f.get(in.c); i < heapAt.inline(array) {
				*(*Value)(heapAt.element(array, i, 8)) = f.get(in.a)
			} else if p := heapAt.flat(array, i, 8); p != nil {
				*(*Value)(p) = f.get(in.a)
			} else {
				goto leave
			}
		case bc.StoreRef:
			if f.get(in.c) >= heapAt.inline(f.get(in.b)) {
				goto leave
			}
			test := (*nth(vm.byShape, uintptr(heapAt.shape(f.get(in.b))))).storeTest
			if test != 0 && f.get(in.a) != 0 && vm.answer(heapAt.shape(f.get(in.a)), test) != passesTest {
				goto leave
			}
			h := vm.Heap
			offset := uintptr(f.get(in.b))*heap.Granule + heap.ElemsOffset + uintptr(f.get(in.c))*4
			slot := (*int32)(unsafe.Add(heapAt.p, offset))
			if h.Snapshotting && *slot != 0 {
				goto leave
			}
			*slot = f.int(in.a)
			*nth(h.Cards, offset>>heap.CardShift) = 1

		case opNew:
			w := &vm.Heap.Window
			start := w.Next
			if w.Left < int64(in.to) || start+uint64(in.c) > w.Limit {
				goto leave
			}
			w.Left -= int64(in.to)
			w.Next = start + uint64(in.c)
			*(*int32)(unsafe.Add(heapAt.p, start)) = in.k
			f.set(in.a, start/heap.Granule)
		case opNewArray:
			w := &vm.Heap.Window
			length := f.get(in.b)
			if length >= heap.ExternalBytes>>(in.c&3) {
				goto leave
			}
			end := (w.Next + heap.ElemsOffset + length<<(in.c&3) + heap.Granule - 1) &^ (heap.Granule - 1)
			charge := (int64(in.to) + int64(length)<<(in.c>>8&3)) &^ vm.alignMask
			if w.Left < charge || end > w.Limit {
				goto leave
			}
			w.Left -= charge
			array := w.Next / heap.Granule
			w.Next = end
			*(*int32)(heapAt.at(array, 0)) = in.k
			*(*int32)(heapAt.at(array, heap.LengthOffset)) = int32(length)
			f.set(in.a, array)
		case opCheckCast:
			if shape := heapAt.shape(f.get(in.a)); shape != uint32(in.k) && shape != 0 {
				if vm.answer(shape, in.c) != passesTest {
					goto leave
				}
				in.k = int32(shape)
			}
		case opInstanceOf:
			answer := vm.answer(heapAt.shape(f.get(in.b)), in.c)
			if answer == 0 && f.get(in.b) != 0 {
				goto leave
			}
			f.setInt(in.a, answer&1)

		case opCallVirtual:
			if shape := heapAt.shape(f.get(in.b)); shape != uint32(in.k) {
				entry := vm.answer(shape, in.c)
				if entry == 0 {
					goto leave
				}
				in.k = int32(shape)
				in.to = entry*instrSize - int32(uintptr(unsafe.Pointer(in))-uintptr(unsafe.Pointer(nth(vm.code, 0))))
			}
			goto call
		case opCallChecked:
			if f.get(in.b) == 0 {
				goto leave
			}
			goto call
		case opCall:
			goto call
		case bc.Return:
			result := f.get(in.a)
			calls = (*uint32)(unsafe.Add(unsafe.Pointer(calls), -4))
			in = nth(vm.code, 0).plus(int32(*calls))
			f.p = unsafe.Add(f.p, -int(in.b)*8)
			f.set(in.a, result)
		case bc.ReturnVoid:
			calls = (*uint32)(unsafe.Add(unsafe.Pointer(calls), -4))
			in = nth(vm.code, 0).plus(int32(*calls))
			f.p = unsafe.Add(f.p, -int(in.b)*8)

		case bc.Lock:
			t, object := vm.current, f.get(in.a)
			header := (*uint32)(heapAt.at(object, 0))
			if object == 0 || *header&heap.Locked != 0 || t.held == len(t.locks) {
				goto leave
			}
			*header |= heap.Locked
			*nth(t.locks, uintptr(t.held)) = heldLock{heap.Ref(object), 1}
			t.held++
		case bc.Unlock:
			t, object := vm.current, f.get(in.a)
			header := (*uint32)(heapAt.at(object, 0))
			if t.held == 0 || *nth(t.locks, uintptr(t.held-1)) != (heldLock{heap.Ref(object), 1}) || *header&heap.Contended != 0 {
				goto leave
			}
			*header &^= heap.Locked
			t.held--

		default:
			goto leave
		}
		in = in.plus(instrSize)
		continue

	call:
		if uintptr(unsafe.Pointer(f.reg(in.b)))+uintptr(unsafe.Pointer(calls))*(frameOverhead/4) > vm.stackLimit {
			goto leave
		}
		f.p = unsafe.Pointer(f.reg(in.b))
		*calls = uint32(uintptr(unsafe.Pointer(in)) - uintptr(unsafe.Pointer(nth(vm.code, 0))))
		calls = (*uint32)(unsafe.Add(unsafe.Pointer(calls), 4))
	branch:
		in = in.plus(in.to)
	tick:
		if ticks--; ticks <= 0 {
			goto leave
		}
	}

leave:
	t = vm.current
	vm.ticks = ticks
	t.pc = int32(uintptr(unsafe.Pointer(in))-uintptr(unsafe.Pointer(nth(vm.code, 0)))) / instrSize
	t.fp = int(uintptr(f.p)-uintptr(unsafe.Pointer(nth(t.regs, 0)))) / 8
	t.depth = int(uintptr(unsafe.Pointer(calls))-uintptr(unsafe.Pointer(nth(t.calls, 0)))) / 4
}

func compare(x, y float64, unordered int32) int32 {
	switch {
	case x < y:
		return -1
	case x > y:
		return 1
	case x == y:
		return 0
	}
	return unordered
}

// saturate converts as Java does, where Go leaves the extremes to the processor.
func saturate(x float64, most int64) int64 {
	switch {
	case x >= float64(most):
		return most
	case x > float64(-most-1):
		return int64(x)
	case x < 0:
		return -most - 1
	}
	return 0 // NaN
}
