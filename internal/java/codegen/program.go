// Package codegen translates checked Java into bytecode.
package codegen

import (
	"errors"

	"heaptest/internal/java/bytecode"
	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

// Concat is a way to translate string concatenation.
type Concat uint8

// The translations.
const (
	ConcatBuilder Concat = iota // a chain of StringBuilder.append
	ConcatBuffer                // a chain of StringBuffer.append
	ConcatDirect                // one call that allocates only the result, as invokedynamic does
)

// Target holds what differs between the compilers and VMs of the JDKs.
type Target struct {
	Concat     Concat
	KeepLocals bool // a local stays a root until it is overwritten, as on the Classic VM
}

// NewProgram finds the main method of a checked file.
func NewProgram(checker *types.Checker, file *syntax.File, target Target) (bytecode.Program, error) {
	return nil, errors.New("code generation is not available")
}
