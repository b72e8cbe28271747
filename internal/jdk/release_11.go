package jdk

import "time"

// V11 is OpenJDK 11, with G1 as its default, unified logging, modules and compact strings.
// It describes a build with no class data archive, as those of 11 are made by default.
var V11 = release(V8, "11", 11, func(p *Profile) {
	p.Build.Version = "11.0.30"
	p.UnifiedLogging = true
	p.Modules = true
	p.Strings.Compact = true

	// Options and sizing.
	p.Launcher.lose("-Xincgc")
	p.Launcher.Implied.PrintGCCause = true
	p.Launcher.HexSizes = true
	p.Launcher.WholeDoubles = true
	p.Launcher.ReadsDirectMemoryApart = false
	p.Launcher.IgnoresBadValues = false
	p.Launcher.LinksTenuringFlags = true
	p.Launcher.OldFlagNames = false
	p.Launcher.BoundsConcThreads = true
	p.Launcher.Constraints = true
	p.Launcher.LeastStack = 136
	p.Launcher.CapsStack = true
	p.Launcher.SmallStack = "\nThe Java thread stack size specified is too small. Specify at least %dk"
	p.Launcher.GuessEnding = "'? " // which runs into the launcher's next line
	p.Launcher.FlagRow = "%9[1]s %-40[2]s = %-30[4]s %20[5]s {%[6]s}"
	p.Launcher.NoAdaptiveSizing = "Disabling UseAdaptiveSizePolicy; it is incompatible with %s."
	p.Launcher.ExplainsUnlockOrder = true
	p.Launcher.AlwaysWarnsOfRemoved = true
	p.Launcher.DeprecatesCombinations = false
	p.Launcher.ShowsCompilerFlags = true
	p.Launcher.QuietChoices = []string{"MarkStackSize", "OldPLABSize"}

	p.Process = ProcessRules{
		Code: 7585 * K, Other: 3320 * K, Resident: 5200 * K,
		ParallelBitmap: 32, SpareQueue: true, G1Bitmaps: 2, G1ByteMaps: 3, G1Region: 3400, ZMarkStacks: 16 * M,
	}

	p.Sizing.G1ByDefault = true
	p.Sizing.InsistsOnParallel = false
	p.Sizing.SelectsCollectorLate = true
	p.Sizing.RemembersUserFlags = true
	p.Sizing.LeastMaxHeap = 2 * M
	p.Sizing.LeastMetaspace = 0
	p.Sizing.FillsInitialHeap = true
	p.Sizing.OnlyParallelScavengesFirst = true
	p.Sizing.G1TimeRatio = 12

	// What the JDK allocates for itself.
	p.Footprint.PrefetchReserve = 576
	p.Footprint.LibraryLambdas = true
	p.Footprint.CompilerAllocates = true
	p.Footprint.LocksUseHandles = true
	p.Footprint.LargeAtStart = map[string][]LargeObject{
		"narrow": {{56992, 8208, 0}, {72864, 8208, 0}, {81584, 16400, 0}, {98512, 8208, 0}, {106760, 16400, 0}, {145640, 4144, 0}, {330000, 8208, 0}},
	}
	p.Footprint.StartupBoxesIntegers = true
	p.Footprint.AfterStart = Distances{21, 3, 4, 7, 10, 8, 17, 30}
	p.Footprint.StartupReach, p.Footprint.UseReach = 13, map[string]int{"locale providers": 19, "first concat": 15}
	p.Footprint.ClassesCostBySize = true

	// The collectors.
	p.Epsilon.AdviceTags = "gc"
	p.Collecting.BufferAtLeastMinimum = true
	p.Generations.HeedsScavengeBeforeFull = true
	p.Generations.MayShrinkAtOnce = true
	p.Generations.ResizesOnlyForThreads = true
	p.Collecting.KeepsTenuringFlags = true
	p.Parallel = ParallelRules{OwnRootsFirst: true, LightPauses: true, CompactsAhead: true, ResizesYoungAfterFull: true}
	p.Beans = BeanRules{InHashOrder: true, CodePools: codeHeaps(1108352, 293632, 98688)}

	p.G1.HeapBeanLags = false

	p.G1.KeepsLeftover = true
	p.G1.ElasticBuffers = true
	p.G1.HumongousFillsRegion = true

	p.G1.CopiesAsItScans = true
	p.G1.QueuedCards = 768
	p.G1.PromotedReferencesStrong = true
	p.G1.ElasticPromotionBuffers = true
	p.G1.PromotionBuffersHalfEmpty = true

	p.G1.AdaptiveThreshold = true
	p.G1.FinishesMixedPhase = true
	p.G1.MarksRightAfterMixed = true
	p.G1.Precleans = true
	p.G1.FreesAtRemark = true
	p.G1.RebuildsRememberedSets = true
	p.G1.SkipsEmptyMixedPhase = true

	p.G1.ParallelFull = true
	p.G1.FullCause = ""
	p.G1.MarksAfterFull = true
	p.G1.GrowsBetweenFulls = true
	p.G1.RootScanWithinFull = true

	p.G1.WantsBeyondFree = true
	p.G1.MarginFromBufferWaste = true
	p.G1.PlansForStartingMarking = true
	p.G1.SurvivalOffByOne = true
	p.G1.ScaledGrowth = true
	p.G1.ResizesByWholeRegions = true

	// The logs.
	p.Log.PauseSharesLine = false
	p.Log.ProcessPrefix = ""
	p.Log.Unified = UnifiedLogRules{NestsFullInYoung: true, HeapOnHeadingLine: true, UnnumberedFailure: true, Safepoint: SafepointRegions}
	p.Log.Unified.ParallelStops = StopNames{"ParallelGCFailedAllocation", "ParallelGCSystemGC"}
	p.Log.G1.HeapBounds = ReservedOnly
	p.Log.G1.G1UnifiedLog = G1UnifiedLog{
		Cycle: "Concurrent Cycle", PhasePlaces: 1, PlanningPhase: "Prepare for compaction", Rebuilding: "Rebuild Remembered Sets",
		Bitmap: "Next Bitmap", MarkStackChunks: 16384, Decisions: DecisionsOfCSets,
		StampsMarking: true, WorkersBeforeFull: true, RegionSizeFirst: true, Strings: 1374, Symbols: 16429,
	}
	p.Jstat.ConcurrentPauses = true

	// The VM.
	p.Timing.Startup = 42 * time.Millisecond
	p.Stack.FrameBytes = 88
	p.OutOfMemory.NoThread = "unable to create native thread: possibly out of memory or process/resource limits reached"

	p.Messages.ArrayLength, p.Messages.NegativeSize, p.Messages.Arraycopy = true, true, true
	p.Messages.WrongNameSwapped = true
	p.Messages.TextBounds, p.Messages.CharArrayCheck, p.Messages.DecimalDigit = true, true, true

	p.Traces.ChunkInts = 166
	p.ClassStore.LastDitchCause = false
	p.ClassStore.ClassFile = ClassFileCosts{Empty: Metadata{176, 528}, Method: 151, Mirror: 128}
	p.Natives.BytesOfASCII, p.Natives.MicrosecondClock = true, true
	p.Litter = Litter{
		ParseFloat: 32, ParsedDigit: 2, RadixDigits: 56, LongRadixDigits: 32, Replace: 80, StringObject: 24, Write: 56,
		Format: 440, Printf: 288, PrintfPiece: 40, FormatText: 32, FormatSpec: 96,
		FormatInteger: 88, FormatFloat: 200, FormatGrouping: 1200, FormatZeros: 48, FormatCopy: 48,
	}

	// The compiler and the class library.
	p.Javac.IndyConcat = true
	p.Javac.Accessors = false
	p.Javac.NullLambdaNames = false
	p.Javac.ResourceSlot = false
	p.Natives.Unicode = "10.0.0"
	p.Library.CleanerThread = true
	p.Library.AnglesByOneFactor = true
	p.Library.NumberCachesNamed = true
	p.Library.ThrowableDepth = true
	p.Library.EnqueueClears = true
	p.Library.NestmateAccess = true
	p.Library.ProxyBlamesMethod = true
	p.Library.BufferBoundsMessages = true
	p.Library.G1ManagersShareOld = true
	p.Library.UniformIndexMessages = true
	p.Library.DequeOfAnyLength = true
	p.Library.DequeToleratesGrowth = true
	p.Library.QueueChecksFirst = true
	p.Library.QueueBulkRemoval = true
	p.Library.CopyOnWriteMonitor = true
	p.Library.ComputeDetectsChange = true
	p.Library.ConcurrentMapSizedByLoad = true
	p.Library.ConcurrentProperties = true
	p.Library.SplitCopiesDirectly = true
	p.Library.CountSkipsPipeline = true
	p.Library.DuplicateKeyNamed = true
	p.Library.FutureShowsState = true
	p.Library.PatternPredicates = true
	p.Library.DirectUUIDText = true
	p.Library.LogWalksStack = true
	p.Library.ListsWalkArrays = true
	p.Library.BulkRemovalInLongs = true
	p.Library.QueuesWalkInPlace = true
	p.Library.CountingSums = true
	p.Library.AnyOfIsFlat = true
	p.Library.PoolsAreNotFinalized = true
	p.Library.SkipListStartsBare = true
	p.Library.IdleWorkersLinger = true
	p.Library.CodesWithoutCoders = true
	p.Library.JoinerKeepsParts = true
	p.Library.FiltersCloseOnce = true
	p.Library.WritersKeepSeparator = false
	p.Library.SkipListClearKeepsLane = false
	p.Library.SlimThread = true
	p.Library.RecordsHaveInstants = true

	// The JIT.
	p.JIT.Echo = "CompileCommand: %s %s"
	p.JIT.UnboxesMerges, p.JIT.LeanText, p.JIT.PollsInCountedLoops = true, true, true
	p.JIT.PrunesCases, p.JIT.SeesThroughCopies = true, true
})
