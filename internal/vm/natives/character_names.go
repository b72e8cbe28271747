//go:build !js

package natives

import (
	"golang.org/x/text/unicode/runenames"

	"heaptest/internal/vm"
)

func characterName(_ *vm.Thread, r rune) string { return runenames.Name(r) }
