package gclog

import (
	"time"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// wordings registers each collector's file.
var wordings = map[*jdk.Collector]func(*Log) wording{
	jdk.Classic:                newClassicWording,
	jdk.Generational:           newClientWording,
	jdk.Train:                  newClientWording,
	jdk.Serial:                 newSerialWording,
	jdk.ParNew:                 newSerialWording,
	jdk.Parallel:               newParallelWording,
	jdk.ParallelSerialOld:      newParallelWording,
	jdk.CMS:                    newCMSWording,
	jdk.G1:                     newG1Wording,
	jdk.ZGC:                    newZWording,
	jdk.GenerationalZGC:        newZWording,
	jdk.Epsilon:                newEpsilonWording,
	jdk.GenerationalShenandoah: newShenandoahWording,
	jdk.Shenandoah:             newShenandoahWording,
}

// wording writes the events of one collector.
type wording interface {
	// write words an event, or ignores it.
	write(e event.Event)
	// summary writes the lines that describe the heap, without the metadata.
	summary(usage event.Usage, detail event.HeapDetail)
}

// openingWording is a wording with its own lines of unified logging as the JVM starts.
type openingWording interface {
	opening(e *event.Started)
}

// introducedWording is a wording with its own list of settings, around the line that names the collector.
type introducedWording interface {
	introduce(at time.Duration)
}

// closingWording is a wording with lines of its own before the heap at exit.
type closingWording interface {
	closing(at time.Duration)
}

// letteredWording is a wording that says which generation each line of a cycle is about.
type letteredWording interface {
	passLetter(id int)
}

// permanentWording is a wording with its own lines for the permanent generation.
type permanentWording interface {
	permanentSummary(permanent event.Space)
}
