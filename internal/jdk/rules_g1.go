package jdk

import (
	"heaptest/internal/event"
)

// G1Rules are those of the Garbage-First collector, by the part of it that they change.
type G1Rules struct {
	G1Allocation
	G1Pauses
	G1Marking
	G1FullCollections
	G1Sizing
	G1Options
	G1Beans
}

// G1Beans is what G1 tells the management beans and jstat.
type G1Beans struct {
	// YoungBeanManagesOld lists the old pool among those of the young collector's bean.
	YoungBeanManagesOld bool
	// ConcurrentBean has a third collector, which counts the remarks and cleanups.
	ConcurrentBean bool
	// PoolsCountBytes gives what the young regions hold as used, and not their whole size.
	PoolsCountBytes bool
	// HeapBeanLags leaves the eden regions that fill between pauses out of the figure for the whole heap.
	HeapBeanLags bool
	// EdenSpare is how far eden's committed size lies above its target.
	EdenSpare EdenSpare
}

// EdenSpare is room that eden may grow into while native code holds a collection off (GCLockerEdenExpansionPercent).
type EdenSpare int

// The choices.
const (
	SpareOfTarget     EdenSpare = iota // a twentieth of the target
	SpareOfLastTarget                  // sic: of the target before
	NoSpare                            // native code pins regions instead
)

// G1Options is how the launcher reads G1's options.
type G1Options struct {
	// RegionsFromMaximum sizes regions by the heap's maximum alone, and takes a G1HeapRegionSize of 0 for none.
	RegionsFromMaximum bool
	// RoundsRegionsUp rounds their size up to a power of two, not down.
	RoundsRegionsUp bool
	// LargestRegion is the most that G1HeapRegionSize gives.
	LargestRegion int64
	// SettlesMaxNewSize sets MaxNewSize to the most that the young generation can be.
	SettlesMaxNewSize bool
}

// G1Allocation is how G1 hands out regions.
type G1Allocation struct {
	// YoungFromTop takes young regions from the top of the heap, which leaves long runs for humongous objects.
	YoungFromTop bool
	// KeepsLeftover keeps the emptiest retired eden region for what still fits it.
	KeepsLeftover bool
	// ElasticBuffers gives a thread a smaller buffer if that is all its region has, and goes as far as a full collection to find one.
	ElasticBuffers bool
	// WholeBufferFromNewRegion asks for one of the usual size when the region is all but full, not of the least.
	WholeBufferFromNewRegion bool
	// HumongousFillsRegion counts the rest of a humongous object's last region as used.
	HumongousFillsRegion bool
	// PreventiveCollections pauses early if the next pause's survivors might not fit, under G1UsePreventiveGC.
	PreventiveCollections bool
	// ArchiveIsOld makes ordinary old regions of the class data archive's objects, so that they move like any others.
	ArchiveIsOld bool
}

// G1Pauses is how G1 evacuates.
type G1Pauses struct {
	// SurvivorsWithinHeap allows no more survivor regions than the heap has left.
	SurvivorsWithinHeap bool
	// PromotedReferencesStrong leaves a Reference that has just become old to the next marking.
	PromotedReferencesStrong bool
	// CopiesAsItScans follows the references on dirty cards as it meets them, not all afterwards from the last back.
	CopiesAsItScans bool
	// UncommitsInPause gives memory back to the system within the collection that shrinks the heap.
	UncommitsInPause bool
	// QueuedCards is about how many dirty cards the refinement threads at first leave for a pause. Measured with two workers.
	QueuedCards int64
	// ElasticPromotionBuffers lets a promotion buffer be as small as the rest of its region.
	ElasticPromotionBuffers bool
	// PromotionBuffersHalfEmpty sizes them as if the last were half empty, not by how empty they were.
	PromotionBuffersHalfEmpty bool
	// PromotionBuffersDouble lets a worker that needs many double their size within a pause.
	PromotionBuffersDouble bool
	// PromotionBuffersJudgedByRest gives one up if little is left of it, not if the object that does not fit is small.
	PromotionBuffersJudgedByRest bool
	// RetainsFailedRegions has the next pauses empty the sparse regions that one failed to, without waiting for a marking.
	RetainsFailedRegions bool
	// EagerReclaimCards is the most cards that may refer to a humongous array that a pause frees, for regions of 1, 2, 4 MB and so on.
	EagerReclaimCards []int
	// UnrefinedCards is about how many dirty cards stay queued from pause to pause, and so do not count towards that.
	// Measured with two workers: from 600 to 1200 on JDK 17, and from 5000 to 30000 on 21 and 25.
	UnrefinedCards int
}

// G1Marking is how G1 marks, and chooses regions for its mixed pauses.
type G1Marking struct {
	// AdaptiveThreshold learns when to start marking, under G1UseAdaptiveIHOP.
	AdaptiveThreshold bool
	// FinishesMixedPhase lets only System.gc() start a marking during the mixed pauses.
	FinishesMixedPhase bool
	// MarksRightAfterMixed lets the last mixed pause ask for the next marking.
	MarksRightAfterMixed bool
	// UndoesMarking drops a marking for a humongous object if its first pause freed enough.
	UndoesMarking bool
	// SnapshotBeforeCopying counts what a marking's first pause promotes as alive, and does not mark it.
	SnapshotBeforeCopying bool
	// Precleans looks at the references before the remark.
	Precleans bool
	// FreesAtRemark frees dead regions at the remark, not at the cleanup.
	FreesAtRemark bool
	// ResizesAtRemark applies the free ratios at the remark.
	ResizesAtRemark bool
	// RebuildsRememberedSets builds remembered sets between remark and cleanup, and has none from a full collection until then.
	RebuildsRememberedSets bool
	// SkipsEmptyMixedPhase goes back to young pauses at once if no region is worth evacuating.
	SkipsEmptyMixedPhase bool
	// PrunesCandidates leaves out the fullest regions at the start; otherwise mixed pauses stop before them.
	PrunesCandidates bool
	// PruningKeepsQuota always leaves one mixed pause's share of them.
	PruningKeepsQuota bool
	// CandidateGroup, if not 0, is how many regions share a remembered set after the first pause's, and are taken together (G1OldCSetGroupSize).
	CandidateGroup int
	// QuotaOverridesLimit takes a mixed pause's share even if that passes G1OldCSetRegionThresholdPercent.
	QuotaOverridesLimit bool
	// ExitAwaitsCycle lets a running cycle end before the JVM does.
	ExitAwaitsCycle bool
	// ExitAbortsCycle has it give up first.
	ExitAbortsCycle bool
}

// G1FullCollections is what G1 does when pauses are not enough.
type G1FullCollections struct {
	// ParallelFull compacts on all workers.
	ParallelFull bool
	// WorkersWithinUsed has no more of them than there are regions in use.
	WorkersWithinUsed bool
	// DealsRegions gives the workers a region each in turn, so that every one leaves a partly filled region.
	DealsRegions bool
	// MovesHumongous lets the last resort slide humongous objects together.
	MovesHumongous bool
	// ResetsMetadata has a fifth phase, and skips two if no region is worth compacting.
	ResetsMetadata bool
	// FullCause is the cause of a failed allocation's collection. Without one, it keeps that of the pause before.
	FullCause event.Cause
	// GrowsBetweenFulls tries to grow the heap before each full collection, not only the first.
	GrowsBetweenFulls bool
	// CompactsWhenNothingFree follows a pause that nobody waits for, and that leaves no free region, with a full collection.
	CompactsWhenNothingFree bool
	// RootScanWithinFull counts the wait for a marking's root scan as part of the collection.
	RootScanWithinFull bool
	// SkipsDenseRegions leaves regions that are nearly all alive where they are.
	SkipsDenseRegions bool
	// MarksAfterFull asks for a marking if the heap is still over the threshold.
	MarksAfterFull bool
}

// G1Sizing is how G1 predicts its pauses, and sizes the young generation and the heap.
type G1Sizing struct {
	// FixedYoungTestInverted adapts a young generation whose bounds are equal, and fixes one whose bounds differ.
	FixedYoungTestInverted bool
	// WantsBeyondFree works out the young size that the goal allows before looking at the free regions.
	WantsBeyondFree bool
	// EatsIntoReserve lets eden have up to half of G1ReservePercent, shrinks even a fixed young generation to
	// the free regions, and sizes the one before a mixed pause by the goal, not at its least.
	EatsIntoReserve bool
	// MarginFromBufferWaste keeps room for the survivors and their buffers' waste, not for twice the survivors.
	MarginFromBufferWaste bool
	// PredictsOneMoreRegion expects survivors from one more eden region than there is.
	PredictsOneMoreRegion bool
	// EdenAsYoungest expects of each region of a filled eden what it expects of the youngest, in choosing old regions to go with them.
	EdenAsYoungest bool
	// SurvivalOffByOne credits each young region with the survivors of the one before it in the pause.
	SurvivalOffByOne bool
	// DeviationFromOldAverage measures a sample against the average before it, not the one that includes it.
	DeviationFromOldAverage bool
	// PlansForStartingMarking expects slower copying from a marking's first pause on, not from the next.
	PlansForStartingMarking bool
	// CopySpeedByPhase learns the speed of copying apart for mixed pauses, not for those during a marking.
	CopySpeedByPhase bool
	// GuessesAreNoSamples takes the first guesses at copying and scanning as they are, and forgets them at the first measurement.
	GuessesAreNoSamples bool
	// SeedsSurvival expects of a young region that it has no figures for what it last saw of its neighbour.
	SeedsSurvival bool
	// ConfidenceLessensMargin reads G1ConfidencePercent as trust in the predictions, not as a margin on them.
	ConfidenceLessensMargin bool
	// InfersCopiedBytes takes a pause to have copied all that it did not free.
	InfersCopiedBytes bool
	// IgnoresWastefulPauses learns no copying speed from a pause whose buffers wasted more than it freed.
	IgnoresWastefulPauses bool
	// PredictsPendingCards adds the dirty cards that wait for a pause to its predicted time.
	PredictsPendingCards bool
	// ScansPendingCards expects all dirty cards to wait, at the cost of scanning, which it learns only from many.
	ScansPendingCards bool
	// StartupCards is the dirty cards that start-up leaves in the permanent generation, or among the archive's objects.
	StartupCards int64
	// ScaledGrowth waits for several slow pauses, is stricter while the heap is small, and grows by how far it is over.
	ScaledGrowth bool
	// AllPausesCount works out the share of time in pauses after remarks, cleanups and full collections too.
	AllPausesCount bool
	// LastPauseAgainstItsGap compares a pause with the time since the one before, not with the average such time.
	LastPauseAgainstItsGap bool
	// FullGrownForgets drops the count of slow pauses while the heap cannot grow.
	FullGrownForgets bool
	// ResizesByWholeRegions counts a partly used region as full when it applies the free ratios.
	ResizesByWholeRegions bool
	// ResizesWithoutEden counts eden as free then.
	ResizesWithoutEden bool
	// ResizesForRequest counts the request that caused a full collection as used.
	ResizesForRequest bool
	// ShrinksAroundUsed gives back free regions that lie below ones in use.
	ShrinksAroundUsed bool
}

// G1UnifiedLog is G1's wording under -Xlog.
type G1UnifiedLog struct {
	// Cycle names a marking cycle, Rebuilding its stage after the remark, and PlanningPhase the second of a full collection.
	Cycle, Rebuilding, PlanningPhase string
	// LastResort is the word for the compaction that leaves nothing in place.
	LastResort string
	// Failure follows the name of a pause that ran out of regions. Without it, a line of its own says so.
	Failure string
	// PhasePlaces is the decimals of the times of a pause's phases.
	PhasePlaces int
	// MergesRoots has a phase for merging the remembered sets into the cards.
	MergesRoots bool
	// ArchiveRegions has a line for those.
	ArchiveRegions bool
	// StampsMarking gives the moments at which a marking starts and ends, and ends it before the remark.
	StampsMarking bool
	// ClearsClaimsLast clears the class loaders' marks at the end of a cycle, not at its start.
	ClearsClaimsLast bool
	// WorkersBeforeFull counts a full collection's workers before it names the pause.
	WorkersBeforeFull bool
	// RegionSizeFirst opens the log with the size of a region.
	RegionSizeFirst bool
	// ReservedInTotals has the summary give the reserved and the committed size, for "total".
	ReservedInTotals bool
	// Strings and Symbols, if not 0, are the entries that start-up leaves in the tables which a marking cleans.
	Strings, Symbols int

	// The rest are at the debug level.

	// Bitmap names the one that a full collection clears when it aborts a cycle.
	Bitmap string
	// MarkStackChunks is the most that the marking's stack may grow to.
	MarkStackChunks int
	Decisions       DecisionWords
}

// DecisionWords is a way of wording the steps of G1's policy. Each revises the one before.
type DecisionWords int

// The ways, by what they call a pause's old regions.
const (
	DecisionsOfErgonomics DecisionWords = iota // -XX:+PrintAdaptiveSizePolicy
	DecisionsOfCSets
	DecisionsOfOptionalRegions
	DecisionsOfCandidates
	DecisionsOfGroups
)
