package jit

import (
	"slices"

	"heaptest/internal/align"
	bc "heaptest/internal/java/bytecode"
)

// Size is about how many bytes javac would give the method. HotSpot's limits on inlining are in those.
func (p *Profile) Size() int {
	if p.size == 0 {
		p.size = classFileSize(p.Code)
	}
	return p.size
}

// slots is about how many locals and operands javac would give the method, beyond its arguments.
func (p *Profile) slots() int {
	slots := p.Code.Regs - p.Code.Method.Args()
	if slices.ContainsFunc(p.Code.Instrs, func(in bc.Instr) bool { return in.Op == bc.New }) {
		slots++ // for the copy that the constructor uses up
	}
	return slots
}

// classFileSize adds to each operation the loads and stores of its locals. Temporaries are javac's operand stack, and free.
func classFileSize(code *bc.Code) int {
	slot := func(r bc.Reg) int {
		switch {
		case int(r) >= code.Locals:
			return 0
		case r < 4:
			return 1
		}
		return 2
	}
	size := 0
	for _, in := range code.Instrs {
		if in.Op == bc.Kill {
			continue
		}
		if in.Op == bc.IAddK && in.A == in.B && int(in.A) < code.Locals {
			size += 3 // iinc
			continue
		}
		size += operationSize(code, in)
		for r := range code.Reads(in) {
			size += slot(r)
		}
		if code.Writes(in) != bc.Void {
			size += slot(in.A)
		}
	}
	return max(size, 1)
}

func operationSize(code *bc.Code, in bc.Instr) int {
	switch op := in.Op; {
	case op == bc.Move:
		return 0
	case op == bc.Const:
		return constantSize(in.K)
	case op == bc.String || op == bc.ClassLit || op == bc.NewArray:
		return 2
	case op == bc.New || op == bc.NewArrays:
		return 4
	case op == bc.Switch:
		return 14 + 6*len(code.Switches[in.K].Keys)
	case op >= bc.IfEqK && op <= bc.IfGeK && in.K != 0:
		return 3 + constantSize(in.K)
	case op == bc.CallVirtual && code.Methods[in.K].Owner.Flags&bc.Interface != 0:
		return 5
	case op.Branches() || op.Calls() || op >= bc.GetField && op <= bc.PutStatic || op == bc.CheckCast || op == bc.InstanceOf || op == bc.ConstWide:
		return 3
	case op >= bc.IAddK && op <= bc.IUshrK || op >= bc.AndK && op <= bc.XorK || op >= bc.LAddK && op <= bc.LUshrK:
		return 1 + constantSize(in.K)
	}
	return 1
}

func constantSize(k int32) int {
	switch {
	case k >= -1 && k <= 5:
		return 1
	case k == int32(int16(k)) && k != int32(int8(k)):
		return 3
	}
	return 2
}

// Bytes of C2's machine code on x86-64, with each part's share of the slow paths at the end of a method.
const (
	prologueBytes  = 64
	operationBytes = 4
	checkBytes     = 30 // for null or for an index, with its trap
	trapBytes      = 34
	callBytes      = 40
	instanceBytes  = 110
	arrayBytes     = 190
	barrierBytes   = 24
	lockBytes      = 200
	loopBytes      = 120 // what unrolling and peeling add
	helperBytes    = 250 // the JDK's own code in the place of one of our natives
)

// helperBytecodes is about how much of the JDK's own code C2 reads in the place of one of our natives.
const helperBytecodes = 150

// ProfiledFrame is the bytes of stack that C1 takes for a method, inlined or not, as the depths of recursions show.
func (p *Profile) ProfiledFrame() int { return 40 + 14*min(max(p.Code.Locals-2, 0), 16) }

// ProfiledSize is about how much machine code C1 makes for a method, with its probes.
func (p *Profile) ProfiledSize() int { return 300 + 16*p.Size() }

// optimisedFrame has the return address, the frame pointer, and a word for each value that outlasts a call.
func optimisedFrame(saved int) int { return align.Up(24+8*saved, 16) }
