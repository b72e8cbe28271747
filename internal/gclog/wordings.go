package gclog

import "heaptest/internal/jdk"

func newWording(l *Log) wording {
	switch l.config.Collector {
	case jdk.Classic:
		return classicWording{l}
	case jdk.Generational, jdk.Train:
		return clientWording{l}
	case jdk.Parallel, jdk.ParallelSerialOld:
		return &parallelWording{Log: l}
	case jdk.CMS:
		return &cmsWording{serialWording: serialWording{Log: l}}
	case jdk.G1:
		return &g1Wording{Log: l}
	default:
		return &serialWording{Log: l}
	}
}
