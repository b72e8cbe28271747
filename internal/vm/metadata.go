package vm

import (
	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// metadata is the permanent generation, or Metaspace.
type metadata struct{}

func (vm *VM) initMetadata() {}

// Metadata is the state of the spaces that hold classes.
func (vm *VM) Metadata() []event.Space { return nil }

// chargeMetadata pays for a class that is about to be initialised.
func (t *Thread) chargeMetadata(*Class) {}

// visitLoaders visits the class loaders, as weak roots.
func (vm *VM) visitLoaders(func(*heap.Ref)) {}

func (vm *VM) unloadClasses() {}
