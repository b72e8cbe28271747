package jdk

// BeanRules are those of the memory pools and collectors in java.lang.management.
type BeanRules struct {
	// CodePools are the pools of compiled code.
	CodePools []Pool
	// InHashOrder lists beans as a hash map of their names does, not as they were made.
	InHashOrder bool
}

// codeHeaps are the three pools of a segmented code cache, with what each holds as main starts.
func codeHeaps(stubs, profiled, optimised int64) []Pool {
	return []Pool{
		{"CodeHeap 'non-nmethods'", CodePool, stubs, 5828608},
		{"CodeHeap 'profiled nmethods'", CodePool, profiled, 122912768},
		{"CodeHeap 'non-profiled nmethods'", CodePool, optimised, 122916864},
	}
}

// CollectingRules hold whichever collector runs.
type CollectingRules struct {
	// OldestAge is the most that an object's header can count.
	OldestAge int
	// KeepsTenuringFlags holds the threshold where NeverTenure has put it, however full the survivor space is.
	KeepsTenuringFlags bool
	// PeriodMachine times pauses as on a machine of the year 2000.
	PeriodMachine bool
	// ExplainsExhaustion gives a full heap's OutOfMemoryError a message.
	ExplainsExhaustion bool
	// SoftAgeCountsGrowth keeps soft references for the room that the heap may still grow by too, as a server VM does.
	SoftAgeCountsGrowth bool
	// SoftAgeNeedsC2 counts that room only while the optimising compiler is in use.
	SoftAgeNeedsC2 bool
	// ClearsPhantoms clears a phantom reference, which otherwise holds its referent until the program does.
	ClearsPhantoms bool
	// YoungDropsStrings lets interned strings die in a young collection.
	YoungDropsStrings bool
	// LockStacks means that a thread lists the objects that it has locked, and those are roots before its frames.
	LockStacks bool
	// FinalizesLauncherStreams has the Finalizer thread take a buffer after the first collection.
	FinalizesLauncherStreams bool
	// BufferAtLeastMinimum refuses a thread a buffer smaller than MinTLABSize.
	BufferAtLeastMinimum bool
	// BufferShareCountsAll sizes a thread's buffers by all that it allocated, not only by the buffers that it took.
	BufferShareCountsAll bool
	// BufferShareCountsLast counts the buffer in use at a collection at once, and not at the next.
	BufferShareCountsLast bool
}

// GenerationRules are those of the generations that Serial, ParNew, CMS and the train are built from.
type GenerationRules struct {
	// LeastStartupEden is the eden that the VM needs before it can collect.
	LeastStartupEden int64
	// SurvivesFailedPromotion can undo a promotion that does not fit, and so expects the usual amount, not the worst.
	SurvivesFailedPromotion bool
	// CardsDownwards has a young collection on one thread look for dirty cards from the top of the old generation.
	CardsDownwards bool
	// ResizesAfterYoung resizes the young generation after its own collections too.
	ResizesAfterYoung bool
	// HeedsScavengeBeforeFull runs a young collection first if -XX:+ScavengeBeforeFullGC is given.
	HeedsScavengeBeforeFull bool
	// ShrinksByExactPercent takes a step's percentage of the excess without rounding first.
	ShrinksByExactPercent bool
	// StepsAtInitialSize counts a step towards shrinking even when there is nothing to give up.
	StepsAtInitialSize bool
	// MayShrinkAtOnce heeds -XX:-ShrinkHeapInSteps.
	MayShrinkAtOnce bool
	// ResizesOnlyForThreads never resizes the young generation if NewSizeThreadIncrease is 0.
	ResizesOnlyForThreads bool
	// BoundsEden keeps eden within its size in the largest young generation, and gives any more to the survivor spaces.
	// RoundsBoundEden does so in whole units.
	BoundsEden, RoundsBoundEden bool
	// YoungOrFull runs one collection for a request, not a young one and then a full one if the old generation grew or filled.
	// Only a failed promotion still brings both, and new objects never go to the survivor space.
	YoungOrFull bool
}

// ParallelRules are those of the throughput collector.
type ParallelRules struct {
	// OwnRootsFirst copies the JDK's objects before the program's, so they stay young when the survivor space overflows.
	OwnRootsFirst bool
	// LightPauses gives pauses the costs that were fitted to JDKs 11 to 25 on an idle host, about a third of those of 7 and 8.
	LightPauses bool
	// CompactsPermanent spends time on class metadata in a full collection.
	CompactsPermanent bool
	// ExpectsPretenured adds what was allocated in the old generation to the promotion that it expects.
	ExpectsPretenured bool
	// CompactsAhead follows a young collection with a full one if the next promotion may not fit.
	CompactsAhead bool
	// AdaptsToEveryCause picks new sizes even after a collection for Metaspace.
	AdaptsToEveryCause bool
	// ResizesYoungAfterFull lays the young generation out anew after a full collection.
	ResizesYoungAfterFull bool
	// PromotesIntoGrowth counts what the old generation may still grow by as room for the next promotion.
	PromotesIntoGrowth bool
	// YoungOrFull runs one collection for a request, under the request's own cause, and a full one for any request of half of eden.
	// After a full one that leaves eden full, the next request collects again at once.
	YoungOrFull bool
	// PrefixByDeadRatio leaves regions in place until their dead bytes reach MarkSweepDeadRatio, without weighing the work.
	PrefixByDeadRatio bool
	// FillsOldByObjects moves young objects into the old generation until one does not fit, not a region at a time.
	FillsOldByObjects bool
	// ForwardsInHeaders gives each object its new address in a phase of its own, as Serial does.
	ForwardsInHeaders bool
}

// CMSRules are those of the concurrent mark-sweep collector.
type CMSRules struct {
	// MarksPermanent spends time on class metadata in each marking.
	MarksPermanent bool
	// AlwaysScrubsStrings cleans the string table even in a cycle that unloads no classes.
	AlwaysScrubsStrings bool
	// ShrinksAfterCompaction sizes a compacted old generation as Serial does; otherwise it only grows.
	ShrinksAfterCompaction bool
	// TimedCycles heeds CMSTriggerInterval.
	TimedCycles bool
}
