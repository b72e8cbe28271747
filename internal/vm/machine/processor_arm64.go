package machine

import (
	"encoding/binary"
	"math/bits"

	m "heaptest/internal/vm/meaning"
)

// Supported says whether this build can make machine code.
const Supported = true

var host processor = arm64{}

//go:noescape
func enter(entry, base, frame uintptr, anchor *Machine, ticks int64) (report Report, frameThen uintptr, ticksLeft int64)

// arm64 uses only ARMv8.0. The encodings are those of Arm's Architecture Reference Manual, chapter C4.
type arm64 struct{}

// The processor's own numbers for registers.
const (
	constantScratch, addressScratch, quotientScratch = 12, 13, 14
	reportReg, zeroReg                               = 16, 31
)

var numbers = [regCount]uint32{
	0, 1, 2, 3, 4, 5, 6, 7, 8, 9, // words
	0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, // floating
	baseReg: 19, frameReg: 20, anchorReg: 21, ticksReg: 15, scratchReg: reportReg,
}

// The conditions. Of doubles, ifMinus is less and ifNotAbove is at most.
const (
	ifEqual, ifBelow, ifMinus, ifOrdered flags = 0, 3, 4, 7
	ifNotAbove, ifLess, ifAtMost         flags = 9, 11, 13
)

// Instructions on 64 bits, without their operands.
const (
	add, sub, subs, and, ands, orr       = 0x8B000000, 0xCB000000, 0xEB000000, 0x8A000000, 0xEA000000, 0xAA000000
	addConstant, subConstant, setsFlags  = 0x91000000, 0xD1000000, 1 << 29
	signedBits, unsignedBits             = 0x93400000, 0xD3400000
	movn, movz, movk                     = 0x92800000, 0xD2800000, 0xF2800000
	csel, csinc, csinv, sdiv, msub, fcmp = 0x9A800000, 0x9A800400, 0xDA800000, 0x9AC00C00, 0x9B008000, 0x1E602000

	wide, onDoubles = 1 << 31, 1 << 22
)

var onRegs = [...]uint32{
	m.OpAdd: add, m.OpSub: sub, m.OpMul: 0x9B007C00, m.OpMulHigh: 0x9B407C00, m.OpAnd: and, m.OpOr: orr, m.OpXor: 0xCA000000,
	m.OpShl: 0x9AC02000, m.OpUshr: 0x9AC02400, m.OpShr: 0x9AC02800,
	m.OpFloatMul: 0x1E200800, m.OpFloatDiv: 0x1E201800, m.OpFloatAdd: 0x1E202800, m.OpFloatSub: 0x1E203800,
}

// put appends an instruction, with the fields Rd, Rn and Rm.
func (c *code) put(op, d, n, rm uint32) { *c = binary.LittleEndian.AppendUint32(*c, op|d|n<<5|rm<<16) }

// setWord builds a number 16 bits at a time.
func (c *code) setWord(to uint32, k int64) {
	op, blank := uint32(movz), uint32(0)
	if k < 0 {
		op, blank = movn, 0xFFFF
	}
	for part := uint32(0); part < 4; part++ {
		switch piece := uint32(uint16(k >> (16 * part))); {
		case op != movk && (piece != blank || part == 3):
			c.put(op|part<<21, to, piece^blank, 0)
			op = movk
		case piece != blank:
			c.put(movk|part<<21, to, piece, 0)
		}
	}
}

// word is the register that has an operand.
func (c *code) word(x operand) uint32 {
	switch {
	case x.reg != noReg:
		return numbers[x.reg]
	case x.k == 0:
		return zeroReg
	}
	c.setWord(constantScratch, x.k)
	return constantScratch
}

// sum is to = x + k, and sets the flags if asked to. x is not zeroReg.
func (c *code) sum(to, x uint32, k int64, flags uint32) {
	switch {
	case k > 0 && k < 1<<12:
		c.put(addConstant|flags|uint32(k)<<10, to, x, 0)
	case k <= 0 && k > -1<<12:
		c.put(subConstant|flags|uint32(-k)<<10, to, x, 0)
	default:
		c.put(sub|flags, to, x, c.word(constant(-k)))
	}
}

func (arm64) move(c *code, to reg, from operand) {
	switch n := numbers[to]; {
	case from.reg == to:
	case to.isFloat() && from.reg.isFloat():
		c.put(0x1E604000, n, numbers[from.reg], 0)
	case to.isFloat():
		c.put(0x9E670000, n, c.word(from), 0)
	case from.reg.isFloat():
		c.put(0x9E660000, n, numbers[from.reg], 0)
	case from.reg == noReg:
		c.setWord(n, from.k)
	default:
		c.put(orr, n, zeroReg, numbers[from.reg])
	}
}

// access appends a load or a store. Its opc is 0 to store, 1 to load, and 2 to load with the sign.
func (p arm64) access(c *code, size int, opc uint32, float bool, r uint32, at address) {
	scale := uint32(bits.TrailingZeros(uint(size)))
	op := scale<<30 | 0x38000000 | opc<<22
	if float {
		op |= 1 << 26
	}
	const byRegister, scaled, unsignedOffset = 1<<21 | 0x6800, 1 << 12, 1 << 24
	if at.base != noReg && at.index != noReg && at.offset == 0 && (at.shift == 0 || uint32(at.shift) == scale) {
		c.put(op|byRegister|min(uint32(at.shift), 1)*scaled, r, numbers[at.base], numbers[at.index])
		return
	}
	switch base, offset := p.withoutOffset(c, addressScratch, at), at.offset; {
	case offset >= 0 && int(offset)%size == 0 && offset>>scale < 1<<12:
		c.put(op|unsignedOffset|uint32(offset)>>scale<<10, r, base, 0)
	case offset >= -256 && offset < 256:
		c.put(op|uint32(offset)&0x1FF<<12, r, base, 0)
	default:
		c.setWord(quotientScratch, int64(offset))
		c.put(op|byRegister, r, base, quotientScratch)
	}
}

// withoutOffset is a register that has an address but for its offset: its base, or else the one given.
func (arm64) withoutOffset(c *code, to uint32, at address) uint32 {
	if at.index == noReg {
		return numbers[at.base]
	}
	c.put(add|uint32(at.shift)<<10, to, c.word(inReg(at.base)), numbers[at.index])
	return to
}

func (p arm64) load(c *code, kind m.Kind, to reg, from address) {
	opc := uint32(1)
	if kind == m.I32 || kind == m.I16 || kind == m.I8 {
		opc = 2
	}
	p.access(c, kind.Size(), opc, to.isFloat(), numbers[to], from)
}

func (p arm64) store(c *code, kind m.Kind, to address, from operand) {
	p.access(c, kind.Size(), 0, from.reg.isFloat(), c.word(from), to)
}

func (p arm64) loadAddress(c *code, to reg, of address) {
	if from := p.withoutOffset(c, numbers[to], of); of.offset != 0 || from != numbers[to] {
		c.sum(numbers[to], from, int64(of.offset), 0)
	}
}

func (arm64) unary(c *code, op m.Op, kind m.Kind, to, x reg) {
	const reverseBits, leadingZeros, flipSixBits = 0xDAC00000, 0xDAC01000, 0xD2401400
	var instruction uint32
	switch least, _ := rangeOf(kind); {
	case op == m.OpExtend && least < 0:
		instruction = signedBits | uint32(8*kind.Size()-1)<<10
	case op == m.OpExtend:
		instruction = unsignedBits | uint32(8*kind.Size()-1)<<10
	case op == m.OpLowestOne:
		c.put(reverseBits, numbers[to], numbers[x], 0)
		instruction, x = leadingZeros, to
	case op == m.OpHighestOne:
		c.put(leadingZeros, numbers[to], numbers[x], 0)
		instruction, x = flipSixBits, to
	case op == m.OpSqrt:
		instruction = 0x1E61C000
	case op == m.OpToFloat:
		instruction = 0x9E220000 | precision(kind)
	case op == m.OpTruncate:
		instruction = 0x9E780000
	case kind == m.F64:
		instruction = 0x1E22C000
	default:
		instruction = 0x1E624000
	}
	c.put(instruction, numbers[to], numbers[x], 0)
}

func precision(kind m.Kind) uint32 {
	if kind == m.F64 {
		return onDoubles
	}
	return 0
}

func (arm64) binary(c *code, op m.Op, kind m.Kind, to, x reg, y operand, z int64) {
	d, n, by := numbers[to], numbers[x], uint32(y.k)
	switch isConst := y.reg == noReg; {
	case isConst && op == m.OpAdd:
		c.sum(d, n, y.k, 0)
	case isConst && op == m.OpShl:
		c.put(unsignedBits|(63-by)<<10, d, n, -by&63)
	case isConst && op == m.OpShr:
		c.put(signedBits|63<<10, d, n, by)
	case isConst && op == m.OpUshr:
		c.put(unsignedBits|63<<10, d, n, by)
	case isConst && op == m.OpAnd && y.k > 0 && y.k&(y.k+1) == 0:
		c.put(unsignedBits|uint32(bits.Len64(uint64(y.k))-1)<<10, d, n, 0)
	case op == m.OpDiv || op == m.OpRem:
		divide(c, op, kind, d, n, numbers[y.reg])
	case op == m.OpOrder:
		c.put(fcmp, 0, n, numbers[y.reg])
		c.put(csinc|uint32(ifEqual)<<12, d, zeroReg, zeroReg)
		c.put(csinv|uint32(ifMinus^1)<<12, d, d, zeroReg)
		c.put(csel|uint32(ifOrdered)<<12, d, d, c.word(constant(z)))
	default:
		c.put(onRegs[op]|precision(kind), d, n, c.word(y))
	}
}

func divide(c *code, op m.Op, kind m.Kind, to, x, y uint32) {
	var narrow uint32
	if kind == m.I32 {
		narrow = wide
	}
	if op == m.OpDiv {
		c.put(sdiv&^narrow, to, x, y)
	} else {
		c.put(sdiv&^narrow, quotientScratch, x, y)
		c.put(msub&^narrow|x<<10, to, quotientScratch, y)
	}
	if kind == m.I32 {
		c.put(signedBits|31<<10, to, to, 0)
	}
}

func (arm64) compare(c *code, relation m.Relation, x reg, y operand) flags {
	switch {
	case relation >= m.FloatEqual:
		c.put(fcmp, 0, numbers[x], numbers[y.reg])
	case y.reg == noReg:
		c.sum(zeroReg, numbers[x], -y.k, setsFlags)
	default:
		c.put(subs, zeroReg, numbers[x], numbers[y.reg])
	}
	return [...]flags{m.Equal: ifEqual, m.Less: ifLess, m.Below: ifBelow, m.FloatEqual: ifEqual, m.FloatLess: ifMinus, m.FloatAtMost: ifNotAbove}[relation]
}

func (arm64) disjoint(c *code, x reg, y operand) flags {
	c.put(ands, zeroReg, numbers[x], c.word(y))
	return ifEqual
}

func (arm64) choose(c *code, outcome flags, to, yes, no reg) {
	c.put(csel|uint32(outcome)<<12, numbers[to], numbers[yes], numbers[no])
}

func (arm64) spend(c *code, ticks operand) flags {
	if left := numbers[ticksReg]; ticks.reg == noReg {
		c.sum(left, left, -ticks.k, setsFlags)
	} else {
		c.put(subs, left, left, numbers[ticks.reg])
	}
	return ifAtMost
}

const branch, branchIf, branchTo = 0x14000000, 0x54000000, 0xD61F0000

func (arm64) jump(c *code)                  { c.put(branch, 0, 0, 0) }
func (arm64) jumpIf(c *code, outcome flags) { c.put(branchIf, uint32(outcome), 0, 0) }
func (arm64) jumpTo(c *code, to reg)        { c.put(branchTo, 0, numbers[to], 0) }

func (arm64) aim(c code, end, to int) {
	jump, distance := binary.LittleEndian.Uint32(c[end-4:]), uint32((to-end)/4+1)
	if jump == branch {
		jump |= distance & (1<<26 - 1)
	} else {
		jump |= distance & (1<<19 - 1) << 5
	}
	binary.LittleEndian.PutUint32(c[end-4:], jump)
}

func (arm64) pad(c *code, bytes int) {
	for range bytes / 4 {
		c.put(0xD503201F, 0, 0, 0)
	}
}

func (p arm64) enterGate(c *code, gates reg, place operand) {
	p.move(c, scratchReg, place)
	p.access(c, 8, 1, false, addressScratch, address{base: gates, index: scratchReg})
	c.put(branchTo, 0, addressScratch, 0)
}

func (p arm64) stop(c *code, report *operand) {
	if report != nil {
		p.move(c, scratchReg, *report)
	}
	c.put(0xD65F03C0, 0, 0, 0)
}
