package vm

import "unsafe"

// interpret runs the thread until some ticks are used up, or until an instruction
// needs the driver; the thread then stands at that instruction. It gives the ticks
// that are left. A tick is a backward branch, or a call of a method too large to inline.
func (t *Thread) interpret(ticks int64) int64 {
	vm := t.VM
	code, regs, calls := nth(vm.code, 0), nth(t.regs, 0), nth(t.calls, 0)
	in, f, top, ticks := execute(0, vm.Heap.Base, 0, frame{unsafe.Pointer(nth(t.regs, uintptr(t.fp)))},
		nth(vm.code, uintptr(t.pc)), unsafe.Pointer(nth(t.calls, uintptr(t.depth))), vm, ticks)
	t.pc = int32(distance(code, in) / uintptr(instrSize))
	t.fp = int(distance(regs, (*Value)(f.p)) / 8)
	t.depth = int(distance(calls, (*uint32)(top)) / 4)
	return ticks
}

func addressOf[T any](s []T) uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(s))) }

// The rest is what the interpreter's loop is written with. All of it is inlined.

func distance[T any](from, to *T) uintptr {
	return uintptr(unsafe.Pointer(to)) - uintptr(unsafe.Pointer(from))
}

// frame is the address of a frame's first register.
type frame struct{ p unsafe.Pointer }

func (f frame) word(r uint16) *int64     { return (*int64)(unsafe.Add(f.p, uintptr(r)*8)) }
func (f frame) float(r uint16) *float32  { return (*float32)(unsafe.Add(f.p, uintptr(r)*8)) }
func (f frame) double(r uint16) *float64 { return (*float64)(unsafe.Add(f.p, uintptr(r)*8)) }

// nth indexes a slice without a check.
func nth[T any](s []T, i uintptr) *T {
	var element T
	return (*T)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(s)), i*unsafe.Sizeof(element)))
}

func (in *instr) next() *instr { return (*instr)(unsafe.Add(unsafe.Pointer(in), instrSize)) }

func (in *instr) plus(bytes int64) *instr { return (*instr)(unsafe.Add(unsafe.Pointer(in), bytes)) }

func order(x, y float64, unordered int64) int64 {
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
