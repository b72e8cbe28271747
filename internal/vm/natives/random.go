package natives

import (
	"fmt"
	"math/rand/v2"

	"heaptest/internal/vm"
)

// freshSeeds counts the generators that were made without a seed.
type freshSeeds uint64

func randomNative(method string) vm.Native {
	switch method {
	case "freshSeed":
		return func(t *vm.Thread) vm.Value {
			made := vm.State[freshSeeds](t.VM)
			*made++
			return rand.NewPCG(uint64(t.Seed()), uint64(*made)).Uint64()
		}
	case "print": // of a UUID
		return func(t *vm.Thread) vm.Value {
			high, low := t.Arg(0), t.Arg(1)
			text := fmt.Sprintf("%08x-%04x-%04x-%04x-%012x", high>>32, uint16(high>>16), uint16(high), low>>48, low<<16>>16)
			return textsOf(t.VM).newString(t, vm.Latin1Text([]byte(text)))
		}
	}
	return nil
}
