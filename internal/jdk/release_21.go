package jdk

// V21 is OpenJDK 21, where Serial and Parallel too start with the objects of the class data archive.
var V21 = release(V17, "21", 21, func(p *Profile) {
	p.Build.Version = "21.0.10"

	// Options and sizing.
	p.Launcher.gain("--finalization")
	p.Launcher.StreamsTakeOptions = true
	p.Launcher.ExponentDoubles = true
	p.Launcher.RefusesOverflow, p.Launcher.ChecksLargePage = true, true
	p.Launcher.BoundsConcThreads = false
	p.Launcher.PLABReserve = 2
	p.Launcher.WarnsOfDeduplication = false

	p.Process.Archive, p.Process.Other, p.Process.SpareQueue = 12912*K, 2000*K, false
	p.Process.G1Bitmaps, p.Process.G1Region = 1, 1500

	// What the JDK allocates for itself.
	p.Footprint.Archive = ArchiveRules{Loaded: true, OneRange: true, MappedWide: true}
	p.Footprint.Concat.GroupSize = 4
	p.Footprint.CompilerAllocates = false
	p.Footprint.LargeAtStart = map[string][]LargeObject{
		"archived": {{23024, 16400, 3}, {40744, 16400, 3}},
		"narrow":   {{77160, 16400, 0}, {94880, 16400, 0}, {143320, 4216, 0}, {345152, 8208, 0}},
	}
	p.Footprint.CompilerWakesAfter = 550 * K // by then ConcurrentHashMap.addCount is compiled, which loads a class
	p.Footprint.StartupReach, p.Footprint.UseReach = 12, map[string]int{"locale providers": 17, "first concat": 13}
	p.Footprint.AfterStart = Distances{32, 7, 7, 8, 9, 9, 10, 18}
	p.Footprint.BesideArchive = Distances{0, 1, 0, 5, 9, 55, 9, 21}

	// The collectors.
	p.Generations.RoundsBoundEden = true
	p.Parallel.PromotesIntoGrowth = true
	p.Z.TwoModes = true
	p.Epsilon = EpsilonRules{AdviceTags: "gc", QuietAdvice: true}
	p.Beans.CodePools = codeHeaps(1161472, 195712, 60800)

	p.Launcher.Implied.G1EagerReclaimHumongousObjects = true
	p.G1.LargestRegion = 512 * M
	p.G1.PreventiveCollections = false
	p.G1.ArchiveIsOld = true

	p.G1.PromotionBuffersDouble = true
	p.G1.EagerReclaimCards = []int{12, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096}
	p.G1.UnrefinedCards = 15000
	p.G1.PruningKeepsQuota = true
	p.G1.ExitAbortsCycle = true

	p.G1.DealsRegions = true
	p.G1.MovesHumongous = true
	p.G1.ResetsMetadata = true

	p.G1.EatsIntoReserve = true
	p.G1.CopySpeedByPhase = true
	p.G1.ScansPendingCards = true
	p.G1.ResizesWithoutEden = true

	p.G1.ConcurrentBean = true
	p.G1.EdenSpare = SpareOfLastTarget

	// The logs.
	p.Log.Unified.Safepoint = SafepointLeaving
	p.Log.G1.G1UnifiedLog = G1UnifiedLog{
		Cycle: "Concurrent Mark Cycle", PhasePlaces: 2, PlanningPhase: "Prepare compaction", Rebuilding: "Rebuild Remembered Sets and Scrub Regions",
		Bitmap: "Bitmap", MarkStackChunks: 524288, Decisions: DecisionsOfCandidates,
		MergesRoots: true, ClearsClaimsLast: true, LastResort: "maximal", Failure: "(Evacuation Failure)",
	}
	p.Log.Init.CardSize = true
	p.Log.Init.ArchiveSize = 13221888
	p.Natives.Unicode = ""
	p.Library.BreaksAtGraphemes = true
	p.Library.CompactNumbersCarry = true
	p.Library.LetterFIsWeek = true
	p.Library.ExecutorUsesCleaner = true
	p.Library.LoaderGoesWithLocals = true
	p.Library.ArrayTypeUnsupported = true
	p.Library.BuilderNotesLatin1 = true
	p.Library.IdentityMapComparesValues = true
	p.Library.StoresInOrder = true
	p.Library.BuffersGrow = true
	p.Library.InternalLocks = true
	p.Library.DualNodes = true
	p.Library.GroupsHeldWeakly = true
	p.Library.MapsSizedExactly = true
	p.Library.ThreadKeepsTask = true

	// The VM.
	p.Traces.ChunkInts = 168
	p.ClassStore.ClassFile = ClassFileCosts{Empty: Metadata{184, 520}, Method: 151, Mirror: 128}

	// What String.format and the text of numbers drop.
	p.Litter.Printf, p.Litter.FormatGrouping = 64, 1128
	p.Litter.Format, p.Litter.FormatSymbols, p.Litter.FormatMatcher, p.Litter.FormatFloat = 136, 0, 232, 208
	p.Litter.FormatText, p.Litter.FormatSpec, p.Litter.FormatDetail = 24, 32, 0
	p.Litter.FloatDigits, p.Litter.FloatAppend = 64, 32

	// The JIT.
	p.JIT.RepeatsAnalysis, p.JIT.InlinesByShare = true, true

	// The compiler, and what the library says.
	p.Javac.PatternSwitches = true
	p.Javac.DropsUnusedOuter = true
	p.Javac.UnnumberedLambdas = true
	p.Javac.InterfaceCalls = true
	p.Messages.CommonBounds = true
	p.Natives.FewestDigits = true
	p.Natives.EmojiPatterns, p.Natives.ASCIIWordBoundary = true, true
	p.Library.ThreadShowsID = true
	p.Library.AnnotationsByCanonicalName = true
	p.Virtual = VirtualRules{Exists: true, MonitorsPin: true, Chunk: ChunkSizes{Parks: 1424, Sleeps: 1488, Queues: 1952}}
	p.Virtual.TimeoutWrappers = []string{"java.util.concurrent.Executors$RunnableAdapter", "java.util.concurrent.ScheduledThreadPoolExecutor$ScheduledFutureTask"}
	p.Library.CountsArguments = true
	p.Library.SequencedFields = true
	p.Library.OneNoMatchMessage = true
	p.Library.DataBuffersOnDemand = true
	p.Library.CommonPoolErasesLocals = false
	p.Library.ThreadHasHolder = true
	p.Library.ReflectionByHandles = true
	p.Library.MatcherKeepsNames = true
	p.Library.ReplacesInPlace = true
	p.Library.QueueHasLock = true
	p.Library.PoolsHaveContainers = true
})
