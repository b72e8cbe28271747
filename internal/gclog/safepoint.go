package gclog

import (
	"time"

	"heaptest/internal/event"
)

// timeToStop is how long the threads take to reach a safepoint.
const timeToStop = 11 * time.Microsecond

// stopping notes that the program stops, unless it already has. The operation
// is the stop's name in JDK 17's safepoint log; a wording may change it.
func (l *Log) stopping(at time.Duration, operation string) {
	if l.operation != "" {
		return
	}
	l.operation = operation
	if l.config.PrintGCApplicationConcurrentTime {
		l.printf("%sApplication time: %s seconds\n", l.stamp(at), l.sevenPlaces(at-l.resumed))
	}
}

func operationOf(e *event.CollectionStart) string {
	switch e.Cause {
	case event.SystemGC:
		return "GenCollectFull"
	case event.MetadataThreshold:
		return "CollectForMetadataAllocation"
	}
	return "GenCollectForAllocation"
}

func (l *Log) stopped(e *event.Stopped) {
	end := e.Time + e.Duration
	if l.config.PrintGCApplicationStoppedTime {
		l.printf("%sTotal time for which application threads were stopped: %s seconds, Stopping threads took: %s seconds\n",
			l.stamp(end), l.sevenPlaces(e.Duration), l.sevenPlaces(timeToStop))
	}
	l.info(end, "safepoint", "Safepoint %q, Time since last: %d ns, Reaching safepoint: %d ns, Cleanup: 0 ns, At safepoint: %d ns, Total: %d ns",
		l.operation, int64(e.Time-l.resumed), int64(timeToStop), int64(e.Duration-timeToStop), int64(e.Duration))
	l.resumed, l.operation = end, ""
}
