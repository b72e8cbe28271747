package run

import (
	"heaptest/internal/collector"
	"heaptest/internal/collector/classic"
	"heaptest/internal/collector/cms"
	"heaptest/internal/collector/epsilon"
	"heaptest/internal/collector/g1"
	"heaptest/internal/collector/generational"
	"heaptest/internal/collector/parallel"
	"heaptest/internal/collector/shenandoah"
	"heaptest/internal/collector/train"
	"heaptest/internal/collector/zgc"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

type constructor = func(*heap.Heap, *jdk.Config, collector.Runtime) collector.Collector

var constructors = map[*jdk.Collector]constructor{
	jdk.Classic:                classic.New,
	jdk.Generational:           generational.New,
	jdk.Train:                  train.New,
	jdk.Serial:                 generational.New,
	jdk.ParNew:                 generational.New,
	jdk.Parallel:               parallel.New,
	jdk.ParallelSerialOld:      parallel.New,
	jdk.CMS:                    cms.New,
	jdk.G1:                     g1.New,
	jdk.ZGC:                    zgc.New,
	jdk.GenerationalZGC:        zgc.New,
	jdk.Epsilon:                epsilon.New,
	jdk.GenerationalShenandoah: shenandoah.New,
	jdk.Shenandoah:             shenandoah.New,
}

func constructorOf(c *jdk.Collector) (constructor, error) {
	if build, known := constructors[c]; known {
		return build, nil
	}
	return nil, &jdk.NotSimulated{Option: c.Title, Hint: "choose another collector"}
}
