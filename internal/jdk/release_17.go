package jdk

import (
	"time"

	"heaptest/internal/event"
)

// V17 is OpenJDK 17, with a class data archive and an elastic Metaspace, and without CMS.
var V17 = release(V11, "17", 17, func(p *Profile) {
	p.Build.Version = "17.0.15"
	p.ClassArchive = true

	// Options and sizing.
	p.Launcher.gain("-Xlog:async")
	p.Launcher.ChecksPageSizes = true
	p.Launcher.TrackingComplaintEnd = new("")
	p.Launcher.WarnsOfLargePages = true
	p.Launcher.WarnsOfDeduplication = true
	p.Launcher.OffersOwnWildcard = true
	p.Launcher.QuietChoices = nil

	p.Process = ProcessRules{
		Archive: 12060 * K, Code: 7590 * K, Other: 2350 * K, Resident: 2900 * K,
		ParallelBitmap: 32, SpareQueue: true, G1Bitmaps: 2, G1ByteMaps: 3, G1Region: 2800, ZMarkStacks: 64 * M,
	}

	p.Sizing.RAMOutranksCompression = true
	p.Sizing.ClassPointers = ClassPointersIndependent
	p.Sizing.HeapBelowClassSpace = false
	p.Sizing.ChoosesConcThreads = true

	// The collectors.
	p.Z.Production = true
	p.Epsilon.AdviceTags = "gc,init"
	p.Collecting.SoftAgeNeedsC2 = true
	p.Collecting.YoungDropsStrings = true
	p.Footprint.Concat.GroupSize = 1
	p.Footprint.LambdaFactories = false
	p.Footprint.LargeAtStart = map[string][]LargeObject{
		"narrow": {{79312, 8208, 0}, {94792, 8208, 0}, {103512, 16400, 0}, {120384, 8208, 0}, {128632, 16400, 0}, {158944, 4088, 0}, {348600, 8208, 0}},
	}
	p.Footprint.StartupReach, p.Footprint.UseReach = 13, map[string]int{"locale providers": 18, "first concat": 14}
	p.Footprint.LocksUseHandles = false
	p.Footprint.ReserveNeedsC2 = true
	p.Generations.BoundsEden = true
	p.Parallel.CompactsAhead = false
	p.Beans.CodePools = codeHeaps(1117312, 131456, 72832)

	p.G1.RegionsFromMaximum = true
	p.G1.RoundsRegionsUp = true

	p.G1.WholeBufferFromNewRegion = true
	p.G1.PreventiveCollections = true

	p.G1.SurvivorsWithinHeap = true
	p.G1.EagerReclaimCards = []int{8, 16, 32, 64, 128, 256}
	p.G1.UncommitsInPause = false
	p.G1.UnrefinedCards = 900

	p.G1.UndoesMarking = true
	p.G1.SnapshotBeforeCopying = true
	p.G1.ResizesAtRemark = true
	p.G1.PrunesCandidates = true
	p.G1.QuotaOverridesLimit = true

	p.G1.FullCause = event.CompactionPause
	p.G1.WorkersWithinUsed = true
	p.G1.CompactsWhenNothingFree = true
	p.G1.SkipsDenseRegions = true

	p.G1.PredictsOneMoreRegion = true
	p.G1.DeviationFromOldAverage = true
	p.G1.StartupCards = 280
	p.G1.SurvivalOffByOne = false
	p.G1.EdenAsYoungest = false
	p.G1.InfersCopiedBytes = false
	p.G1.IgnoresWastefulPauses = false
	p.G1.PredictsPendingCards = false
	p.G1.AllPausesCount = true
	p.G1.LastPauseAgainstItsGap = true
	p.G1.FullGrownForgets = true

	p.G1.PoolsCountBytes = true

	// The logs.
	p.Log.Build = "17.0.15+6 (release)"
	p.Log.MetaspaceCapacity, p.Log.FastRefills = false, false
	p.Log.Unified = UnifiedLogRules{SpaceCapacities: true, Safepoint: SafepointTimes, ParallelStops: p.Log.Unified.ParallelStops}
	p.Log.Init = InitLogRules{Settings: true, ArchiveSize: 12349440}
	p.Log.G1.G1UnifiedLog = G1UnifiedLog{
		Cycle: "Concurrent Mark Cycle", PhasePlaces: 1, PlanningPhase: "Prepare for compaction", Rebuilding: "Rebuild Remembered Sets",
		Bitmap: "Next Bitmap", MarkStackChunks: 524288, Decisions: DecisionsOfOptionalRegions,
		MergesRoots: true, ArchiveRegions: true, LastResort: "maximum",
	}
	p.Jstat.Wide = true

	// The VM.
	p.Timing.Startup = 25 * time.Millisecond
	p.Objects.FillInheritedHoles = true
	p.Objects.CoreOffsetsFixed = false

	p.Messages.MonitorOwner, p.Messages.InitialiserCause = true, true
	p.Messages.WrongNameSwapped = false
	p.Messages.TextTooLong, p.Messages.NullNumber, p.Messages.Radix = true, true, true

	p.ClassStore = ClassStoreRules{Elastic: true, ExplainsVersion: true}
	p.ClassStore.ClassFile = ClassFileCosts{Empty: Metadata{168, 520}, Method: 143, Mirror: 128}
	p.Natives.WritesWholeLines = true
	p.Natives.OpenCollections = false

	// The class library.
	p.Natives.Unicode = "13.0.0"
	p.Natives.FoldsCodePoints = true
	p.Library.MoneyGroupsApart = true
	p.Library.GenericStringsHaveBounds = true
	p.Library.GzipSystemUnknown = true
	p.Library.NotificationThread = true
	p.Library.GeneratorProxies = true
	p.Library.JoinsInPlace = true
	p.Library.TreeMapDetectsChange = true
	p.Library.IteratorsNameCause = true
	p.Library.ScannerCachesInArray = true
	p.Library.InterruptsUnstarted = true
	p.Library.TightSignatures = true
	p.Library.SizedNativeFailure = true
	p.Library.SizedDirectFailure = true
	p.Library.BufferSegments = true
	p.Library.NonVolatileBufferPool = true
	p.Library.PutAllGrowsFully = true
	p.Library.UnmodifiableOnce = true
	p.Library.ListsMayHoldNulls = true
	p.Library.SliceKeepsSize = true
	p.Library.LockNodesByKind = true
	p.Library.TaskHoldsFailure = true
	p.Library.TimerUsesCleaner = true
	p.Library.MapsCopyDirectly = true
	p.Library.ZeroHashFlag = true
	p.Library.LastLineCounts = true
	p.Library.FailureCancelsTimeout = true
	p.Library.DequeStartsWithSpare = true
	p.Library.CommonPoolErasesLocals = true
	p.Library.LoaderListsClasses = true
	p.Library.FieldsMayBeTrusted = true
	p.Library.ProxiesInModules = true
	p.Library.AnnotationsAsSource = true
	p.Library.AnnotationsEscapeBothQuotes = true
	p.Library.SmallWorkQueues = true
	p.Library.RecordsHaveLongIDs = true

	// What String.format drops.
	p.Litter.DecimalText, p.Litter.Printf, p.Litter.FormatGrouping = 152, 40, 2312
	p.Litter.Format, p.Litter.FormatSymbols, p.Litter.FormatSpec = 112, 776, 40
	p.Litter.FormatMatcher, p.Litter.FormatDetail, p.Litter.FormatInteger, p.Litter.FormatFloat = 200, 72, 104, 928

	// The JIT.
	p.JIT.Echo = "CompileCommand: %[1]s %[2]s bool %[1]s = true"
	p.JIT.TieredInlineSmallCode, p.JIT.UntiersUnused = 2500, true
	p.JIT.DropsUnused, p.JIT.UnrollsFirst = true, true
})
