package jdk

// V25 is OpenJDK 25, with compact object headers on request, and simpler Serial and Parallel collectors.
var V25 = release(V21, "25", 25, func(p *Profile) {
	p.Build.Version = "25.0.2"

	// Options and sizing.
	p.Launcher.Implied.OldSize = 5452592 // no longer a flag, but still part of the least heap
	p.Launcher.Implied.MaxGCMinorPauseMillis = Unlimited
	p.Launcher.GuessEnding = "'?\n"
	p.Launcher.ReserveUnit = " KB"
	p.Launcher.WarnsOfUnusedArchive = true
	p.Launcher.FaultsLockedValue = true
	p.Launcher.WarnsOfClassSpace = true
	p.Launcher.TrackingComplaintEnd = new("\n")
	p.Launcher.QuietChoices = []string{"GCDrainStackTargetSize"}

	p.Process.Archive, p.Process.Resident, p.Process.ParallelBitmap = 13876*K, 1800*K, 64
	p.Process.G1ByteMaps, p.Process.G1Region, p.Process.ZMarkStacks = 2, 700, 0

	p.Sizing.OldTakesTheRest = true
	p.Sizing.OrdersSurvivorRatios = true

	// What the JDK allocates for itself.
	p.Footprint.Archive.LoadedWide = true
	p.Footprint.Concat.Classes = true
	p.Footprint.LargeAtStart = map[string][]LargeObject{
		"archived": {{19936, 16400, 3}, {37384, 16400, 3}, {70184, 16400, 4}},
		"narrow":   {{74920, 16400, 0}, {92368, 16400, 0}, {149968, 4328, 0}, {352176, 8208, 0}, {531976, 16400, 0}},
	}
	p.Footprint.CompilerWakesAfter = 0
	p.Footprint.StartupReach, p.Footprint.UseReach = 8, map[string]int{"locale providers": 14, "method handles": 11, "first concat": 13}
	p.Footprint.AfterStart = Distances{33, 6, 4, 3, 7, 9, 10, 28}
	p.Footprint.BesideArchive = Distances{0, 0, 1, 4, 27, 45, 8, 15}
	p.Footprint.ConstantsNeedForm = false
	p.Footprint.LocalesNeedNoPattern = true

	// The collectors.
	p.Collecting.LockStacks = true
	p.Z.TwoModes, p.Z.MappedCache = false, true
	p.Launcher.Implied.ZGenerational = true
	p.Shenandoah = ShenandoahRules{Regrouped: true, GivesUpAfterFull: true, ForgivesLateStarts: true}
	p.Generations.YoungOrFull = true
	p.Collecting.BufferShareCountsLast = true
	p.Generations.CardsDownwards = false
	p.Parallel.YoungOrFull = true
	p.Parallel.PrefixByDeadRatio = true
	p.Parallel.FillsOldByObjects = true
	p.Parallel.ForwardsInHeaders = true
	p.Beans.CodePools = codeHeaps(1200512, 57344, 42240)
	p.Beans.CodePools[0].Max -= pageSize
	p.Beans.CodePools[2].Max += pageSize

	p.G1.PromotionBuffersJudgedByRest = true
	p.G1.RetainsFailedRegions = true
	p.G1.EagerReclaimCards = []int{10, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096}
	p.G1.CandidateGroup = 5
	p.G1.CompactsWhenNothingFree = false

	p.G1.PredictsOneMoreRegion = false
	p.G1.GuessesAreNoSamples = true
	p.G1.SeedsSurvival = true
	p.G1.ConfidenceLessensMargin = true
	p.G1.ResizesForRequest = true

	p.G1.EdenSpare = NoSpare

	p.Library.EscapesByHexFormat = true
	p.Library.FuturesSayMore = true
	p.Library.ShortIdsAreRegions = true
	p.Library.IsoDateReadsYear = true
	p.Library.ZigguratStopsEarly = true
	p.Library.GenericStringsSaySealed = true
	p.Library.AnnotationsEscapeBothQuotes = false
	p.Library.SleepMakesEvent = true
	p.Library.PoolTasksInterruptible = true
	p.Library.SynchronizedListReverses = true
	p.Library.MergeChecksArguments = true
	p.Library.StringReaderDelegates = true
	p.Library.InternalLocks = false
	p.Library.PutAllCountsPresent = true
	p.Library.NumberCachesMagnitude = true
	p.Library.EmptyCopyOnWriteShared = true

	// The logs.
	p.Log.G1.Failure = "(Evacuation Failure: Allocation)"
	p.Log.G1.MarkStackChunks = 536870912
	p.Log.G1.Decisions = DecisionsOfGroups
	p.Log.G1.ReservedInTotals = true
	p.Log.Parallel.NoBaseFootprint = true
	p.Log.Unified.ShortSummary = true
	p.Log.Unified.BareAgeTable = true
	p.Log.Unified.Safepoint = SafepointThreads
	p.Log.Unified.SerialStops = StopNames{"SerialCollectForAllocation", "SerialGCCollect"}
	p.Log.Unified.ParallelStops = StopNames{"ParallelCollectForAllocation", "ParallelGCCollect"}
	p.Log.Init.ClassEncoding = true
	p.Log.Init.ArchiveSize = 14209024
	p.Log.Init.CompactArchiveSize = 14987264

	// The VM.
	p.Objects.ElementsFollowLength = true
	p.Objects.ReferencesAdjoin, p.Objects.LocksInPlace = true, true
	p.Objects.HashShift = 11
	p.ClassStore.ClassFile = ClassFileCosts{Empty: Metadata{176, 528}, Method: 151, Mirror: 136}

	// What String.format and the text of numbers drop.
	p.Litter.DecimalText, p.Litter.FormatGrouping = 128, 848
	p.Litter.FormatMatcher, p.Litter.FormatFloat = 48, 224
	p.Litter.FloatDigits, p.Litter.FloatAppend, p.Litter.ParsedDigit = 40, 16, 1

	// The JIT.
	p.JIT.PrunesHandlers = true

	// The compiler, and what the library says.
	p.Javac.LambdasByMember = true
	p.Library.MainIsThird = true
	p.Library.FinalForeign = true
	p.Natives.Unicode16, p.Natives.ParsesUntrimmed = true, true
	p.Virtual.MonitorsPin, p.Virtual.Chunk = false, ChunkSizes{Parks: 1328, Sleeps: 1576, Queues: 1856, Waits: 1056, Enters: 712}
	p.Virtual.TimeoutWrappers = []string{"java.util.concurrent.DelayScheduler$ScheduledForkJoinTask"}
	p.Library.NamesWrongTarget = true
	p.Library.CommonPoolErasesLocals = true
	p.Library.NoAccessControl = true
	p.Library.MethodCachesHash = true
	p.Library.MatcherSizedExactly = true
	p.Library.QueueHasLock = false
})
