package run

import (
	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/jdk"
	"heaptest/internal/vm"
)

func compile(Options) (bytecode.Program, error) { return nil, vm.NotSimulated("Java") }

func newLog(Options) (func(event.Event) error, error) { return nil, nil }

func findNative(*vm.VM, string) vm.Native { return nil }

func newCollector(*heap.Heap, *jdk.Config, collector.Runtime) collector.Collector { return nil }
