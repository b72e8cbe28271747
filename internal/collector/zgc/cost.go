package zgc

import (
	"time"

	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// What ZGC's work takes, fitted to the logs of JDKs 17 and 25 on an idle host with two processors.
const (
	commitCost = 350 * time.Microsecond // for each megabyte
	faultCost  = 350 * time.Nanosecond  // for each kilobyte that is touched for the first time

	wakeCost       = 60 * time.Microsecond // until a background thread runs, or a pause that it asks for begins
	markStartCost  = 8 * time.Microsecond
	markEndCost    = 13 * time.Microsecond
	relocateStart  = 6 * time.Microsecond
	trivialCost    = time.Microsecond
	relocationWait = 130 * time.Microsecond

	rootsCost     = 350 * time.Microsecond
	cardCost      = 60 * time.Nanosecond
	weakRootsCost = 420 * time.Microsecond
	referenceCost = 60 * time.Nanosecond
	remapCost     = 100 * time.Microsecond
	pageCost      = 2 * time.Microsecond // to look at it, and perhaps free it
	ageCost       = 30 * time.Nanosecond // for each live kilobyte of the young pages, whose objects are gone over if they stay
	relocateCost  = 60 * time.Microsecond

	// The first megabyte that is alive is mostly the JDK's objects, which are many more than the pieces that stand for them.
	jdkBytes = 1200 * jdk.K
	jdkCost  = 1100 * time.Nanosecond // for each kilobyte
)

// costs are those that the generations' barriers and remembered sets add to.
type costs struct {
	markObject, moveObject, moveKilobyte time.Duration
	selection, firstSelection            time.Duration
	// remapsAllYoung follows all young objects before old ones move, and not just the remembered references.
	remapsAllYoung bool
}

func costsOf(config *jdk.Config) costs {
	switch {
	case config.ZGenerational && config.JDK.Z.MappedCache:
		return costs{markObject: 56, moveObject: 65, moveKilobyte: 200, selection: 80 * time.Microsecond}
	case config.ZGenerational:
		return costs{markObject: 56, moveObject: 65, moveKilobyte: 200, selection: 1100 * time.Microsecond, remapsAllYoung: true}
	}
	return costs{markObject: 42, moveObject: 45, moveKilobyte: 120, selection: 600 * time.Microsecond, firstSelection: 3 * time.Millisecond}
}

func (c costs) marking(live event.Amount) time.Duration {
	return rootsCost + time.Duration(live.Objects)*c.markObject + collector.Tracing(live, 0)/2
}

// markingJDK is what the JDK's objects add, in the generation that has them.
func markingJDK(live event.Amount) time.Duration {
	return time.Duration(min(live.Bytes, jdkBytes)/jdk.K) * jdkCost
}

func (c costs) remapping(young event.Amount) time.Duration {
	if c.remapsAllYoung {
		return c.marking(young)
	}
	return remapCost + time.Duration(young.Objects)*c.markObject/5
}

func (c costs) moving(moved event.Amount) time.Duration {
	return time.Duration(moved.Objects)*c.moveObject + time.Duration(moved.Bytes/jdk.K)*c.moveKilobyte
}

// seconds is a duration that is never too long to add to the clock.
func seconds(s float64) time.Duration {
	const longest = 1e9
	return time.Duration(min(s, longest) * float64(time.Second))
}
