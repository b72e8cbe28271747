// func enter(entry, base, frame uintptr, anchor *Machine, ticks int64) (report Report, frameThen uintptr, ticksLeft int64)
//
// The code may spoil every register but SP. Having a frame makes the assembler save BP, and
// Go restores its other fixed registers after any assembly. The code pushes one word at most.
TEXT ·enter(SB), 0, $8-64
	MOVQ entry+0(FP), AX
	MOVQ base+8(FP), R15
	MOVQ frame+16(FP), R14
	MOVQ anchor+24(FP), R13
	MOVQ ticks+32(FP), R12
	CALL AX
	MOVQ AX, report+40(FP)
	MOVQ R14, frameThen+48(FP)
	MOVQ R12, ticksLeft+56(FP)
	RET
