package machine

import (
	"encoding/binary"

	m "heaptest/internal/vm/meaning"
)

// Supported says whether this build can make machine code.
const Supported = true

var host processor = amd64{}

//go:noescape
func enter(entry, base, frame uintptr, anchor *Machine, ticks int64) (report Report, frameThen uintptr, ticksLeft int64)

// amd64 uses only what every such processor has. The encodings are those of Intel's Software Developer's Manual, volume 2.
type amd64 struct{}

// The processor's own numbers for registers.
const (
	rax, rcx, rdx, rsp = 0, 1, 2, 4
	floatScratch       = 15
)

var numbers = [regCount]byte{
	3, 5, 2, 1, 6, 7, 8, 9, 10, 11, // words
	0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, // floating
	baseReg: 15, frameReg: 14, anchorReg: 13, ticksReg: 12, scratchReg: rax,
}

// The conditions.
const (
	ifBelow, ifNotBelow, ifEqual, ifNotEqual, ifAbove flags = 2, 3, 4, 5, 7
	ifUnordered, ifLess, ifAtMost                     flags = 10, 12, 14
)

// opcode is an instruction's prefix, whether it works on 64 bits, and its one or two bytes.
type opcode uint32

const (
	wide    opcode = 1 << 16
	onBytes opcode = 1 << 17 // it needs a REX prefix to name the low byte of any register

	prefix66, prefixF2, prefixF3 opcode = 0x66 << 24, 0xF2 << 24, 0xF3 << 24

	movLoad, movStore, lea, cmpRegs, testRegs = wide | 0x8B, wide | 0x89, wide | 0x8D, wide | 0x3B, wide | 0x85
	movaps, xorps, ucomisd                    = opcode(0x0F28), opcode(0x0F57), prefix66 | 0x0F2E
	toFloatReg, fromFloatReg                  = prefix66 | wide | 0x0F6E, prefix66 | wide | 0x0F7E
)

var (
	extensions = [...]opcode{
		m.I64: movLoad, m.U64: movLoad, m.Pointer: movLoad, m.I32: wide | 0x63, m.U32: 0x8B, m.U31: 0x8B,
		m.I16: wide | 0x0FBF, m.U16: 0x0FB7, m.I8: wide | 0x0FBE, m.U8: onBytes | 0x0FB6,
	}
	// Each has a form for two registers, and a digit in the group for a constant.
	digits    = [...]byte{m.OpAdd: 0, m.OpOr: 1, m.OpAnd: 4, m.OpSub: 5, m.OpXor: 6, m.OpShl: 4, m.OpUshr: 5, m.OpShr: 7}
	floatOps  = [...]opcode{m.OpFloatAdd: 0x0F58, m.OpFloatMul: 0x0F59, m.OpFloatSub: 0x0F5C, m.OpFloatDiv: 0x0F5E}
	precision = [...]opcode{m.F32: prefixF3, m.F64: prefixF2}
)

const cmpDigit = 7

func (c *code) bytes(bytes ...byte) { *c = append(*c, bytes...) }
func (c *code) int32(k int64)       { *c = binary.LittleEndian.AppendUint32(*c, uint32(k)) }

func isInt8(k int64) bool  { return k == int64(int8(k)) }
func isInt32(k int64) bool { return k == int64(int32(k)) }

func (c *code) start(op opcode, r, index, base byte) {
	if prefix := byte(op >> 24); prefix != 0 {
		c.bytes(prefix)
	}
	if rex := byte(op&wide>>13) | r>>3<<2 | index>>3<<1 | base>>3; rex != 0 || op&onBytes != 0 {
		c.bytes(0x40 | rex)
	}
	if escape := byte(op >> 8); escape != 0 {
		c.bytes(escape)
	}
	c.bytes(byte(op))
}

// onRegs appends an instruction whose fields "reg" and "r/m" are both registers, or the first a digit.
func (c *code) onRegs(op opcode, r, rm byte) {
	c.start(op, r, 0, rm)
	c.bytes(0xC0 | r&7<<3 | rm&7)
}

func (c *code) onMemory(op opcode, r byte, at address) {
	const noIndex, noBase = 4, 5
	index, base := byte(noIndex), byte(noBase)
	if at.index != noReg {
		index = numbers[at.index]
	}
	if at.base != noReg {
		base = numbers[at.base]
	}
	c.start(op, r, index, base)
	mode := byte(0x80)
	switch {
	case at.base == noReg, at.offset == 0 && base&7 != noBase:
		mode = 0
	case isInt8(int64(at.offset)):
		mode = 0x40
	}
	if at.index == noReg && at.base != noReg && base&7 != rsp {
		c.bytes(mode | r&7<<3 | base&7)
	} else {
		c.bytes(mode|r&7<<3|rsp, at.shift<<6|index&7<<3|base&7)
	}
	switch {
	case mode == 0x40:
		c.bytes(byte(at.offset))
	case mode == 0x80 || at.base == noReg:
		c.int32(int64(at.offset))
	}
}

func (c *code) withConstant(digit, r byte, k int64) {
	if isInt8(k) {
		c.onRegs(wide|0x83, digit, r)
		c.bytes(byte(k))
	} else {
		c.onRegs(wide|0x81, digit, r)
		c.int32(k)
	}
}

func (c *code) copyWord(to, from byte) {
	if to != from {
		c.onRegs(movLoad, to, from)
	}
}

// skipIf appends a short jump over what skipped appends.
func (c *code) skipIf(jump byte, skipped func()) {
	c.bytes(jump, 0)
	from := len(*c)
	skipped()
	(*c)[from-1] = byte(len(*c) - from)
}

// small is an operand as a register or a constant of 32 bits.
func (p amd64) small(c *code, x operand) operand {
	if x.reg != noReg || isInt32(x.k) {
		return x
	}
	p.move(c, scratchReg, x)
	return inReg(scratchReg)
}

func (p amd64) move(c *code, to reg, from operand) {
	n := numbers[to]
	switch {
	case from.reg == to:
	case from.reg != noReg && to.isFloat() && from.reg.isFloat():
		c.onRegs(movaps, n, numbers[from.reg])
	case from.reg != noReg && to.isFloat():
		c.onRegs(toFloatReg, n, numbers[from.reg])
	case from.reg.isFloat():
		c.onRegs(fromFloatReg, numbers[from.reg], n)
	case from.reg != noReg:
		c.copyWord(n, numbers[from.reg])
	case to.isFloat() && from.k == 0:
		c.onRegs(xorps, n, n)
	case to.isFloat():
		p.move(c, scratchReg, from)
		p.move(c, to, inReg(scratchReg))
	case from.k == int64(uint32(from.k)):
		c.start(opcode(0xB8+n&7), 0, 0, n)
		c.int32(from.k)
	case isInt32(from.k):
		c.onRegs(wide|0xC7, 0, n)
		c.int32(from.k)
	default:
		c.start(wide|opcode(0xB8+n&7), 0, 0, n)
		*c = binary.LittleEndian.AppendUint64(*c, uint64(from.k))
	}
}

func (amd64) load(c *code, kind m.Kind, to reg, from address) {
	if to.isFloat() {
		c.onMemory(prefixF2|0x0F10, numbers[to], from)
	} else {
		c.onMemory(extensions[kind], numbers[to], from)
	}
}

func (p amd64) store(c *code, kind m.Kind, to address, from operand) {
	size := kind.Size()
	if size == 8 {
		from = p.small(c, from)
	}
	op := [...]opcode{1: onBytes | 0x88, 2: prefix66 | 0x89, 4: 0x89, 8: movStore}[size]
	switch {
	case from.reg == noReg:
		c.onMemory(op+0xC6-0x88, 0, to)
		c.bytes(binary.LittleEndian.AppendUint32(nil, uint32(from.k))[:min(size, 4)]...)
	case from.reg.isFloat() && size == 4:
		c.onMemory(prefixF3|0x0F11, numbers[from.reg], to)
	case from.reg.isFloat():
		c.onMemory(prefixF2|0x0F11, numbers[from.reg], to)
	default:
		c.onMemory(op, numbers[from.reg], to)
	}
}

func (amd64) loadAddress(c *code, to reg, of address) { c.onMemory(lea, numbers[to], of) }

func (amd64) unary(c *code, op m.Op, kind m.Kind, to, x reg) {
	n, from := numbers[to], numbers[x]
	if to.isFloat() && to != x { // these keep the rest of their destination, and would wait for it
		c.onRegs(xorps, n, n)
	}
	switch op {
	case m.OpExtend:
		c.onRegs(extensions[kind], n, from)
	case m.OpLowestOne:
		c.onRegs(prefixF3|wide|0x0FBC, n, from) // an older processor ignores the prefix, and gives the same
	case m.OpHighestOne:
		c.onRegs(wide|0x0FBD, n, from)
	case m.OpSqrt:
		c.onRegs(prefixF2|0x0F51, n, from)
	case m.OpToFloat:
		c.onRegs(precision[kind]|wide|0x0F2A, n, from)
	case m.OpTruncate:
		c.onRegs(prefixF2|wide|0x0F2C, n, from)
	default:
		c.onRegs(precision[m.F32+m.F64-kind]|0x0F5A, n, from)
	}
}

func (p amd64) binary(c *code, op m.Op, kind m.Kind, to, x reg, y operand, z int64) {
	switch op {
	case m.OpFloatAdd, m.OpFloatSub, m.OpFloatMul, m.OpFloatDiv:
		second := numbers[y.reg]
		if to == y.reg && to != x {
			c.onRegs(movaps, floatScratch, second)
			second = floatScratch
		}
		p.move(c, to, inReg(x))
		c.onRegs(precision[kind]|floatOps[op], numbers[to], second)
	case m.OpOrder:
		p.order(c, to, x, y.reg, z)
	case m.OpShl, m.OpShr, m.OpUshr:
		p.shift(c, digits[op], numbers[to], numbers[x], y)
	case m.OpDiv, m.OpRem:
		p.divide(c, op, kind, numbers[to], numbers[x], numbers[y.reg])
	case m.OpMulHigh:
		p.move(c, scratchReg, y)
		c.bytes(0x50 + rdx) // push
		c.onRegs(wide|0xF7, 5, numbers[x])
		c.copyWord(rax, rdx)
		c.bytes(0x58 + rdx) // pop
		c.copyWord(numbers[to], rax)
	default:
		p.arithmetic(c, op, to, x, p.small(c, y))
	}
}

func (p amd64) arithmetic(c *code, op m.Op, to, x reg, y operand) {
	onRegs := wide | opcode(digits[op]<<3|3)
	if op == m.OpMul {
		onRegs = wide | 0x0FAF
	}
	switch n := numbers[to]; {
	case op == m.OpAdd && to != x:
		p.loadAddress(c, to, address{base: x, index: y.reg, offset: int32(y.k)})
	case op == m.OpMul && y.reg == noReg && (y.k == 3 || y.k == 5 || y.k == 9):
		p.loadAddress(c, to, address{base: x, index: x, shift: map[int64]uint8{3: 1, 5: 2, 9: 3}[y.k]})
	case op == m.OpMul && y.reg == noReg:
		c.onRegs(wide|0x69, n, numbers[x])
		c.int32(y.k)
	case y.reg == noReg:
		c.copyWord(n, numbers[x])
		c.withConstant(digits[op], n, y.k)
	case to != y.reg || to == x:
		c.copyWord(n, numbers[x])
		c.onRegs(onRegs, n, numbers[y.reg])
	case op == m.OpSub:
		c.copyWord(rax, numbers[x])
		c.onRegs(onRegs, rax, n)
		c.copyWord(n, rax)
	default:
		c.onRegs(onRegs, n, numbers[x])
	}
}

func (amd64) shift(c *code, digit, to, x byte, count operand) {
	if count.reg == noReg {
		c.copyWord(to, x)
		c.onRegs(wide|0xC1, digit, to)
		c.bytes(byte(count.k))
		return
	}
	c.copyWord(rax, x)
	if by := numbers[count.reg]; by == rcx {
		c.onRegs(wide|0xD3, digit, rax)
	} else {
		const exchange = wide | 0x87
		c.onRegs(exchange, rcx, by)
		c.onRegs(wide|0xD3, digit, rax)
		c.onRegs(exchange, rcx, by)
	}
	c.copyWord(to, rax)
}

// divide goes around the processor for a divisor of -1, at which it might trap.
func (amd64) divide(c *code, op m.Op, kind m.Kind, to, x, y byte) {
	var size opcode
	if kind == m.I64 {
		size = wide
	}
	c.copyWord(rax, x)
	c.onRegs(size|0x83, cmpDigit, y)
	c.bytes(0xFF)
	var usual code
	usual.bytes(0x50 + rdx)         // push
	usual.start(size|0x99, 0, 0, 0) // spread the sign over rdx
	if y == rdx {
		usual.start(size|0xF7, 0, 0, 0)
		usual.bytes(7<<3|rsp, rsp<<3|rsp) // by what was pushed
	} else {
		usual.onRegs(size|0xF7, 7, y)
	}
	if op == m.OpRem {
		usual.copyWord(rax, rdx)
	}
	usual.bytes(0x58 + rdx) // pop
	c.skipIf(0x70+byte(ifNotEqual), func() {
		if op == m.OpRem {
			c.onRegs(0x33, rax, rax) // xor
		} else {
			c.onRegs(wide|0xF7, 3, rax) // neg
		}
		c.bytes(0xEB, byte(len(usual)))
	})
	c.bytes(usual...)
	c.onRegs(extensions[kind], to, rax)
}

func (p amd64) order(c *code, to, x, y reg, unordered int64) {
	c.onRegs(ucomisd, numbers[x], numbers[y])
	p.move(c, to, constant(unordered))
	c.skipIf(0x70+byte(ifUnordered), func() {
		p.move(c, to, constant(0))
		c.onRegs(onBytes|0x0F90+opcode(ifAbove), 0, numbers[to]) // set
		c.withConstant(3, numbers[to], 0)                        // less the carry, which says below
	})
}

func (p amd64) compare(c *code, relation m.Relation, x reg, y operand) flags {
	n := numbers[x]
	switch relation {
	case m.FloatEqual:
		if x == y.reg {
			c.onRegs(ucomisd, n, n)
			return ifUnordered ^ 1
		}
		c.onRegs(movaps, floatScratch, n)
		c.onRegs(prefixF2|0x0FC2, floatScratch, numbers[y.reg])
		c.bytes(0) // all ones if equal
		c.onRegs(fromFloatReg, floatScratch, rax)
		c.onRegs(testRegs, rax, rax)
		return ifNotEqual
	case m.FloatLess:
		c.onRegs(ucomisd, numbers[y.reg], n)
		return ifAbove
	case m.FloatAtMost:
		c.onRegs(ucomisd, numbers[y.reg], n)
		return ifNotBelow
	}
	y = p.small(c, y)
	switch {
	case y.reg != noReg:
		c.onRegs(cmpRegs, n, numbers[y.reg])
	case y.k == 0:
		c.onRegs(testRegs, n, n)
	default:
		c.withConstant(cmpDigit, n, y.k)
	}
	return [...]flags{m.Equal: ifEqual, m.Less: ifLess, m.Below: ifBelow}[relation]
}

func (p amd64) disjoint(c *code, x reg, y operand) flags {
	y = p.small(c, y)
	if y.reg != noReg {
		c.onRegs(testRegs, numbers[x], numbers[y.reg])
	} else {
		c.onRegs(wide|0xF7, 0, numbers[x])
		c.int32(y.k)
	}
	return ifEqual
}

func (amd64) choose(c *code, outcome flags, to, yes, no reg) {
	if to == yes {
		outcome, yes, no = outcome^1, no, yes
	}
	c.copyWord(numbers[to], numbers[no])
	c.onRegs(wide|0x0F40+opcode(outcome), numbers[to], numbers[yes])
}

func (amd64) spend(c *code, ticks operand) flags {
	if ticks.reg == noReg {
		c.withConstant(digits[m.OpSub], numbers[ticksReg], ticks.k)
	} else {
		c.onRegs(wide|opcode(digits[m.OpSub]<<3|3), numbers[ticksReg], numbers[ticks.reg])
	}
	return ifAtMost
}

func (amd64) jump(c *code)                  { c.bytes(0xE9, 0, 0, 0, 0) }
func (amd64) jumpIf(c *code, outcome flags) { c.bytes(0x0F, 0x80+byte(outcome), 0, 0, 0, 0) }
func (amd64) aim(c code, end, to int)       { binary.LittleEndian.PutUint32(c[end-4:], uint32(to-end)) }
func (amd64) jumpTo(c *code, to reg)        { c.onRegs(0xFF, 4, numbers[to]) }

func (amd64) pad(c *code, bytes int) {
	nops := [...]string{1: "\x90", 2: "\x66\x90", 4: "\x0F\x1F\x40\x00", 8: "\x0F\x1F\x84\x00\x00\x00\x00\x00"}
	for size := 8; size > 0; size /= 2 {
		for ; bytes >= size; bytes -= size {
			*c = append(*c, nops[size]...)
		}
	}
}

func (p amd64) enterGate(c *code, gates reg, place operand) {
	p.move(c, scratchReg, place)
	c.onMemory(0xFF, 4, address{base: gates, index: scratchReg})
}

func (p amd64) stop(c *code, report *operand) {
	if report != nil {
		p.move(c, scratchReg, *report)
	}
	c.bytes(0xC3)
}
