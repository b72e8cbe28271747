package types

import "heaptest/internal/java/syntax"

// Permitted is the direct subclasses of a sealed class; nil for any other.
func (k *Class) Permitted() []*Class {
	if !k.has(syntax.Sealed) {
		return nil
	}
	return k.checker.permitted(k)
}
