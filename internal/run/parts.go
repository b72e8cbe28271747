package run

import (
	"heaptest/internal/classlib"
	"heaptest/internal/collector"
	"heaptest/internal/collector/classic"
	"heaptest/internal/collector/cms"
	"heaptest/internal/collector/g1"
	"heaptest/internal/collector/generational"
	"heaptest/internal/collector/parallel"
	"heaptest/internal/collector/train"
	"heaptest/internal/heap"
	"heaptest/internal/java"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/jdk"
)

func compile(options Options) (bytecode.Program, error) {
	version := options.Config.Version
	against := java.Options{Library: classlib.Library{Version: version}, Release: int(version)}
	if options.Neighbour != nil {
		against.Neighbour = func(class string) (*java.Source, error) {
			if name, text, found := options.Neighbour(class); found {
				return &java.Source{Name: name, Text: text}, nil
			}
			return nil, nil
		}
	}
	return java.Compile(&java.Source{Name: options.Name, Text: options.Source}, against)
}

func newCollector(h *heap.Heap, config *jdk.Config, runtime collector.Runtime) collector.Collector {
	switch config.Collector {
	case jdk.Classic:
		return classic.New(h, config, runtime)
	case jdk.Train:
		return train.New(h, config, runtime)
	case jdk.Parallel, jdk.ParallelSerialOld:
		return parallel.New(h, config, runtime)
	case jdk.CMS:
		return cms.New(h, config, runtime)
	case jdk.G1:
		return g1.New(h, config, runtime)
	default:
		return generational.New(h, config, runtime)
	}
}
