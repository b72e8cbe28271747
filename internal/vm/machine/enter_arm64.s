// func enter(entry, base, frame uintptr, anchor *Machine, ticks int64) (report Report, frameThen uintptr, ticksLeft int64)
//
// The code leaves alone the stack and the registers from R22 up, which are Go's, and R18, which is the system's.
TEXT ·enter(SB), 0, $8-64
	MOVD entry+0(FP), R16
	MOVD base+8(FP), R19
	MOVD frame+16(FP), R20
	MOVD anchor+24(FP), R21
	MOVD ticks+32(FP), R15
	CALL (R16)
	MOVD R16, report+40(FP)
	MOVD R20, frameThen+48(FP)
	MOVD R15, ticksLeft+56(FP)
	RET
