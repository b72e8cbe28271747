package vm

import (
	"heaptest/internal/java/bytecode"
	"heaptest/internal/jdk"
)

func firstUse(config any, key string) jdk.Cost {
	if c, ok := config.(interface{ FirstUse(string) jdk.Cost }); ok {
		return c.FirstUse(key)
	}
	return jdk.Cost{}
}

func internedAtStart(config any, key string) bool {
	c, ok := config.(interface{ InternedAtStart(string) bool })
	return ok && c.InternedAtStart(key)
}

func codeRoots(code any, pc int) []bytecode.Reg {
	return code.(interface{ Roots(int) []bytecode.Reg }).Roots(pc)
}
