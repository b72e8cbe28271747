package machine

import m "heaptest/internal/vm/meaning"

// reg is a register, by a numbering that each processor maps to its own.
type reg int8

const (
	wordRegs  = 10
	floatRegs = 14
	freeRegs  = wordRegs + floatRegs // those that hold values; the ones for words come first

	noReg     reg = -1
	resultReg reg = 0 // carries a call's result
)

const (
	baseReg    reg = freeRegs + iota // the address of the heap
	frameReg                         // the address of the frame
	anchorReg                        // an address near the VM's variables
	ticksReg                         // the ticks that are left
	scratchReg                       // any primitive but move and jumpTo may spoil it
	regCount
)

func (r reg) isFloat() bool { return r >= wordRegs && r < freeRegs }

// operand is a register or, with noReg, the number k.
type operand struct {
	reg reg
	k   int64
}

func constant(k int64) operand { return operand{noReg, k} }
func inReg(r reg) operand      { return operand{reg: r} }

// address is base + index<<shift + offset. Either register may be noReg.
type address struct {
	base, index reg
	shift       uint8
	offset      int32
}

func slotAddress(slot int64) address {
	return address{base: frameReg, index: noReg, offset: int32(slot * 8)}
}

// flags is a processor's name for an outcome of the latest comparison, which lasts through moves and stores.
// Flipping the lowest bit gives the opposite.
type flags uint8

// processor appends the primitives to code. A destination may be the same register as an operand.
type processor interface {
	// move copies 64 bits, between registers of any kind. A number may spoil scratchReg on its way to a floating one.
	move(c *code, to reg, from operand)
	// load and store take a floating register only for 64 bits, but for storing 32.
	load(c *code, kind m.Kind, to reg, from address)
	store(c *code, kind m.Kind, to address, from operand)
	loadAddress(c *code, to reg, of address)
	// unary and binary do what meaning's operations do. Only OpOrder has a z, and a floating y is a register.
	unary(c *code, op m.Op, kind m.Kind, to, x reg)
	binary(c *code, op m.Op, kind m.Kind, to, x reg, y operand, z int64)

	compare(c *code, relation m.Relation, x reg, y operand) flags
	// disjoint is the outcome that x & y is zero.
	disjoint(c *code, x reg, y operand) flags
	// choose copies one of two words, by an outcome.
	choose(c *code, outcome flags, to, yes, no reg)
	// spend takes ticks, and gives the outcome that none are left.
	spend(c *code, ticks operand) flags

	// jump appends a jump, which aim sends to a place in the same code, given where the jump ends.
	jump(c *code)
	jumpIf(c *code, outcome flags)
	aim(c code, end, to int)
	// pad fills some bytes with instructions that do nothing.
	pad(c *code, bytes int)
	jumpTo(c *code, to reg)
	// enterGate jumps to the address that lies at gates + place. If that is a bare stop, the place is what it reports.
	enterGate(c *code, gates reg, place operand)
	// stop returns to Go with a report, or with that of enterGate if there is none.
	stop(c *code, report *operand)
}

// code is machine code.
type code []byte
