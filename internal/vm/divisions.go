package vm

import (
	"heaptest/internal/collector"
	"heaptest/internal/event"
)

// Divisions is the heap's regions or cars, if it has any.
func (vm *VM) Divisions() event.Divisions { return collector.DivisionsOf(vm.collector) }
