package g1

import (
	"time"

	"heaptest/internal/event"
)

// What a pause costs, fitted to 570 pauses of twenty programs on JDKs 8 to 25.
const (
	prepareCost     = 40 * time.Microsecond
	rootsCost       = 230 * time.Microsecond
	firstPauseCost  = 460 * time.Microsecond
	startCost       = 200 * time.Microsecond // more for a pause that starts a marking
	finishCost      = 110 * time.Microsecond
	otherCost       = 50 * time.Microsecond
	youngRegionCost = 5 * time.Microsecond
	oldRegionCost   = 20 * time.Microsecond
	mergeCardCost   = 10 * time.Nanosecond

	// These are one worker's.
	objectCost   = 25 * time.Nanosecond
	kilobyteCost = 140 * time.Nanosecond
	strandedCost = 60 * time.Nanosecond
	scanCardCost = 200 * time.Nanosecond
	// refineCardCost is more for each card where the pause also files it in remembered sets.
	refineCardCost = 200 * time.Nanosecond

	// coldCost is more once the program has run for coldAfter: the workers have
	// gone to sleep, and the roots have left the caches.
	coldCost  = 270 * time.Microsecond
	coldAfter = time.Millisecond
	// uncommitCost is for each kilobyte in use that goes back to the system.
	uncommitCost = 130 * time.Nanosecond
	// resumeCost is the stopping, restarting and logging that G1 counts as the program's time.
	resumeCost = 100 * time.Microsecond
	// barrierCost is the program's own time for each card that it dirties, and refetchPercent the part of the
	// workers' time that it loses in finding its objects again. Both are fitted to the time between real pauses.
	barrierCost    = 250 * time.Nanosecond
	refetchPercent = 25
)

// spend advances the clock by a pause over so many young and old regions, and notes in the sample what its parts took.
func (g *Collector) spend(e *event.Collection, sample *pauseSample, young, old int) {
	work := *e.Scavenge
	work.Tenured.Objects += g.evacuator.OldCopied.Objects
	work.Tenured.Bytes += g.evacuator.OldCopied.Bytes
	sample.copied = work.Survived.Bytes + work.Promoted()
	copying := time.Duration(work.Survived.Objects+work.Tenured.Objects+work.Overflowed.Objects)*objectCost +
		time.Duration(work.Stranded.Objects)*strandedCost + time.Duration(sample.copied>>10)*kilobyteCost + g.table.PageFaults()
	sample.cards = g.sortCards(work.DirtyCards, e.ID == 0, sample.running)
	perCard := scanCardCost
	if g.rules.PredictsPendingCards {
		perCard += refineCardCost
	}
	unshared := max(g.evacuator.Unshared(), 1/float64(g.Config.Processors))
	working := time.Duration(unshared * float64(copying+time.Duration(sample.cards.pending+sample.cards.refined)*perCard))
	roots := rootsCost
	if e.ID == 0 {
		roots += firstPauseCost
	}
	if e.Detail.(*event.RegionPause).StartsMarking {
		roots += startCost
	}
	if sample.running >= coldAfter {
		roots += coldCost
	}
	merging := time.Duration(e.Scavenge.DirtyCards) * mergeCardCost
	freeing := time.Duration(young)*youngRegionCost + time.Duration(old)*oldRegionCost
	g.Spend(e,
		event.Phase{Name: event.PrepareEvacuation, Duration: prepareCost},
		event.Phase{Name: event.MergeRoots, Duration: merging},
		event.Phase{Name: event.Evacuate, Duration: roots + working},
		event.Phase{Name: event.FinishEvacuation, Duration: finishCost + freeing},
		event.Phase{Name: event.OtherWork, Duration: otherCost})

	g.drag = (time.Duration(work.DirtyCards)*barrierCost + working*refetchPercent/100) / time.Duration(max(sample.edenRegions, 1))

	// G1 learns from the average of its workers' times, however few of them did the work.
	sharing := time.Duration(min(e.Threads, g.Config.Processors))
	sample.copying = copying / sharing
	sample.cards.perCard = perCard / sharing
	sample.fixed, sample.perYoungRegion = prepareCost+roots+finishCost+otherCost, youngRegionCost
	if old > 0 {
		sample.perOldRegion = oldRegionCost
	}
}

// What a cycle costs, fitted to the stages that JDKs 8 to 25 log on small heaps.
const (
	wakeCost         = 100 * time.Microsecond // until the background thread runs
	handBackCost     = 300 * time.Microsecond // until a pause that a thread asks for begins, and again until that thread runs
	rootScanCost     = 50 * time.Microsecond
	markStartCost    = 40 * time.Microsecond
	archiveCost      = 1300 * time.Microsecond // marking the JDK's archived objects
	precleanCost     = 15 * time.Microsecond
	remarkCost       = 750 * time.Microsecond
	referenceCost    = 30 * time.Nanosecond
	rebuildStartCost = 350 * time.Microsecond
	countCost        = 250 * time.Microsecond
	rankCost         = 30 * time.Microsecond
	perRegionCost    = 300 * time.Nanosecond
	bitmapCost       = 15 * time.Microsecond // for each megabyte of old regions
	resetCost        = 3 * time.Microsecond  // for each megabyte of the heap

	// These are for each object.
	rootObjectCost = 8 * time.Nanosecond
	markCost       = 17 * time.Nanosecond
	rebuildCost    = 9 * time.Nanosecond
	missCost       = 150 * time.Nanosecond
)

// visiting is the time to go over some objects. Each misses the cache, but small ones share a miss to a kilobyte.
func visiting(objects event.Amount, each time.Duration) time.Duration {
	return time.Duration(objects.Objects)*each + time.Duration(min(objects.Objects, objects.Bytes>>10))*missCost
}
