package jdk

import (
	"time"

	"heaptest/internal/event"
)

// V7 is OpenJDK 7, the first here with 64 bits, ergonomics and a choice of collectors.
var V7 = release(V13, "7", 7, func(p *Profile) {
	p.Build = Build{
		Version: "1.7.0_161", Specification: "1.7", VMSpecification: "1.7", Product: "openjdk",
		RuntimeName: "OpenJDK Runtime Environment", VMName: "OpenJDK 64-Bit Server VM", Arch: "amd64", Bits: 64,
	}
	p.Strings.Sliced = false

	// Options and sizing.
	p.Launcher.gain("-ea", "-Xloggc:")
	p.Launcher.Implied = usualImplied()
	p.Launcher.Train = false
	p.Launcher.OldFlagNames = true
	p.Launcher.NoLargePages = "Failed to reserve shared memory (errno = 12)."
	p.Launcher.LeastStack = 228
	p.Launcher.Warnings = Stdout
	p.Launcher.CannotCreate = "Error: Could not create the Java Virtual Machine.\nError: A fatal exception has occurred. Program will exit."
	p.Launcher.SmallStack = "\nThe stack size specified is too small, Specify at least %dk"
	p.Launcher.FlagRow = "%9[1]s %-40[2]s %[3]s %-16[4]s%-20[5]s"
	p.Launcher.NoAdaptiveSizing = "disabling UseAdaptiveSizePolicy; it is incompatible with %s."
	p.Launcher.HidesGCCause = true

	p.Sizing.Ergonomics = true
	p.Sizing.YoungBeforeHeap = true
	p.Sizing.ParallelRoundsLate = true
	p.Sizing.G1TimeRatio = 9

	// What the JDK allocates for itself.
	p.Footprint.StartupReach, p.Footprint.UseReach = 12, map[string]int{"locale providers": 18}
	p.Footprint.FittedStartup, p.Footprint.FittedUse = nil, nil
	p.Process = ProcessRules{ // as measured on JDK 8
		Code: 2570 * K, Other: 2120 * K, Resident: 2700 * K, WholeStacks: true,
		ParallelBitmap: 32, SpareQueue: true, G1Bitmaps: 2, G1ByteMaps: 3, G1Region: 3400,
	}

	// The collectors.
	p.Collecting = CollectingRules{OldestAge: 15, ExplainsExhaustion: true, SoftAgeCountsGrowth: true, FinalizesLauncherStreams: true}
	p.Generations = GenerationRules{SurvivesFailedPromotion: true, CardsDownwards: true, ResizesAfterYoung: true}
	p.Parallel = ParallelRules{
		OwnRootsFirst: true, CompactsPermanent: true, ExpectsPretenured: true, CompactsAhead: true, AdaptsToEveryCause: true,
	}
	p.CMS = CMSRules{MarksPermanent: true, AlwaysScrubsStrings: true}
	p.G1.LargestRegion = 32 * M
	p.G1.UncommitsInPause = true
	p.G1.QueuedCards = 8192
	p.G1.FullCause = event.AllocationFailure
	p.G1.EagerReclaimCards = []int{4, 8, 12, 16, 20, 24} // G1RSetSparseRegionEntries
	p.G1.G1Sizing = G1Sizing{FixedYoungTestInverted: true, InfersCopiedBytes: true, EdenAsYoungest: true, PredictsPendingCards: true, StartupCards: 1731}

	// The logs.
	p.Log.Build = "(24.161-b14) for linux-amd64 JRE (1.7.0_161-b14)"
	p.Log.PauseSharesLine = true
	p.Log.HeapAtExit = true
	p.Log.FastRefills = true
	p.Log.Plain.Resolution = time.Microsecond
	p.Log.Plain.CleanersApart = true
	p.Log.G1 = G1LogRules{
		HeapBounds: CommittedAndReserved, LeastInUnit: 10, CodeRootMarking: true, SATBFiltering: true,
		CodeRootStep: "Migration", OtherSteps: []string{"Choose CSet", "Ref Proc", "Ref Enq"},
	}

	// The VM.
	p.Timing.Slowness = 1
	p.OutOfMemory.Worded, p.OutOfMemory.SpareTraced = true, true
	p.Messages.CastTarget = true
	p.Traces.ChunkInts = 60
	p.ClassStore.Unlisted = false
	p.ClassStore.ClassFile = ClassFileCosts{Empty: Metadata{696, 0}, Method: 212, Mirror: 88}
	p.Natives.ChargesByLine = false

	// The compiler and the class library.
	p.Javac.StringBuilder = true
	p.Library.AlternativeHashing = true
	p.Library.NotesMissingTrace = false
	p.Library.LazyArrayList = true
	p.Library.ListGrowsByHalf = true
	p.Library.ParallelLoaders = true
	p.Library.WritersKeepSeparator = true
	p.Library.LoaderKeepsDomains = true

	// The JIT.
	p.JIT = JITRules{Echo: "CompilerOracle: %s %s", TieredInlineSmallCode: 2000}
})
