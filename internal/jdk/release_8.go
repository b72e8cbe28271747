package jdk

import "time"

// V8 is OpenJDK 8, where Metaspace replaces the permanent generation.
var V8 = release(V7, "8", 8, func(p *Profile) {
	p.Build.Version, p.Build.Specification, p.Build.VMSpecification = "1.8.0_472", "1.8", "1.8"
	p.PermanentGeneration = false

	// Options and sizing.
	p.Launcher.BoundsCodeCache = true
	p.Launcher.NoLargePages = "Failed to reserve shared memory. (error = 12)"
	p.Launcher.WarnsOfMarkers = true
	p.Launcher.LeastStack = 232
	p.Launcher.Warnings = Stderr
	p.Launcher.XmnMeaning = "initial young generation size"
	p.Launcher.GuessEnding = "'?\n"
	p.Launcher.FlagRow = "%9[1]s %-40[2]s %[3]s %-16[4]s                    %[5]s"
	p.Launcher.ExplainsLocks = true
	p.Launcher.DeprecatesCombinations = true
	p.Launcher.HidesGCCause = false
	p.Launcher.ReserveUnit = "KB"

	p.Sizing.InsistsOnParallel = true
	p.Sizing.RefusesZeroThreads = true
	p.Sizing.RAMPercentages = true
	p.Sizing.CompressesByLargestSize = true
	p.Sizing.ClassPointers = ClassPointersNeedCompressedOops
	p.Sizing.HeapBelowClassSpace = true
	p.Sizing.LeastMetaspace = 256 * K
	p.Sizing.YoungBeforeHeap = false
	p.Sizing.ParallelRoundsLate = false
	p.Sizing.RecordsSplit = true
	p.Sizing.CapsInitialTenuring = true

	// The collectors.
	p.Collecting.ClearsPhantoms = true // not in its early updates
	p.Collecting.FinalizesLauncherStreams = false
	p.Collecting.BufferShareCountsAll = true
	p.Generations.LeastStartupEden = 192 * K // its first objects do not fit 128K
	p.Parallel.OwnRootsFirst = false
	p.Parallel.CompactsPermanent = false
	p.CMS = CMSRules{ShrinksAfterCompaction: true, TimedCycles: true}
	p.Beans.CodePools = []Pool{{"Code Cache", CodePool, 1124096, 240 * M}}

	p.G1.YoungBeanManagesOld = true
	p.G1.HeapBeanLags = true
	p.G1.SettlesMaxNewSize = true
	p.G1.YoungFromTop = true
	p.G1.ExitAwaitsCycle = true
	p.G1.FixedYoungTestInverted = false
	p.G1.IgnoresWastefulPauses = true
	p.G1.StartupCards = 0
	p.G1.ShrinksAroundUsed = true

	// The logs.
	p.Log.Build = "(25.472-b08) for linux-amd64 JRE (1.8.0_472-b08)"
	p.Log.UnloadedAddress = true
	p.Log.MetaspaceCapacity = true
	p.Log.Plain = PlainLogRules{Resolution: time.Nanosecond, SpaceAfterTitle: true}
	p.Log.Parallel = ParallelLogRules{SizesGenerationsApart: true, AveragesOnOwnLine: true}
	p.Log.CMS = CMSLogRules{UnstampedStageStart: true, RescansClasses: true}
	p.Log.G1 = G1LogRules{
		HeapBounds: RegionCountAndReserved, LeastInUnit: 100, AllRemarkPhases: true, TerminationAttempts: true, EvacuationFailure: true,
		CodeRootStep: "Purge", OtherSteps: []string{"Choose CSet", "Ref Proc", "Ref Enq", "Redirty Cards", "Humongous Register", "Humongous Reclaim"},
	}

	// The VM.
	p.OutOfMemory.Spare = 2
	p.Messages.CaretAtEnd = false
	p.Traces.ChunkInts = 118
	p.ClassStore = ClassStoreRules{ReservesDefaultClassSpace: true, LastDitchCause: true, LambdaArenas: true, ExplainsVersion: true}
	p.ClassStore.ClassFile = ClassFileCosts{Empty: Metadata{168, 512}, Method: 151, Mirror: 120}
	p.Natives.BuilderHeadroom, p.Natives.ExactTies, p.Natives.OpenCollections = 8, true, true
	p.Litter.FloatDigits, p.Litter.FormatFloat = 0, 224

	// The compiler and the class library.
	p.Javac.Lambdas = true
	p.Footprint.StartupReach, p.Footprint.UseReach = 12, map[string]int{"locale providers": 17}
	p.Footprint.LambdaFactories, p.Footprint.ConstantsNeedForm = true, true
	p.Natives.RecursiveArithmetic, p.Natives.SharedEmptyChars = true, true
	p.Natives.Unicode = "6.2.0"
	p.Library.AlternativeHashing = false
	p.Library.WriterSizeField = false
	p.Library.BufferCachesString = true
	p.Library.IntegerCacheAtStart = true
	p.Library.DirectMemoryBacksOff = true
	p.Library.SharedEmptyList = true
	p.Library.SortCountsAsChange = true
	p.Library.QueueTracksIterators = true
	p.Library.TreeHashMap = true
	p.Library.FlatConcurrentMap = true
	p.Library.RandomSaysBound = true
	p.Library.SplitSkipsEmptyStart = true
	p.Library.LocaleProviders = true
	p.Library.LeanHexStrings = true
	p.Library.LogThroughProviders = true
	p.Library.SortsInPlace = true
	p.Library.QueueRemovalUnlinks = true
	p.Library.SkipListClearKeepsLane = true
	p.Library.ThreadHasSeed = true
	p.Library.LoaderKeepsDomains = false
})

// Default is the JDK of a run that names none.
var Default = V8
