package vm

import "heaptest/internal/java/bytecode"

func codeRoots(code any, pc int) []bytecode.Reg {
	return code.(interface{ Roots(int) []bytecode.Reg }).Roots(pc)
}
