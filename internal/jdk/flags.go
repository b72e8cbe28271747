package jdk

// Flags are the simulated -XX flags. Each has HotSpot's name and unit, and holds
// its value after ergonomics. A flag that a JDK lacks holds what that JDK does
// anyway, or zero. Config.IsSet says whether the user gave it.
type Flags struct {
	// The choice of collector. Config.Collector is the result.
	UseSerialGC, UseParNewGC, UseParallelGC, UseParallelOldGC, UseConcMarkSweepGC, UseG1GC bool

	// Sizes. Config.Heap is the result.
	InitialHeapSize, MinHeapSize, MaxHeapSize, NewSize, MaxNewSize, OldSize int64
	NewRatio, SurvivorRatio                                                 int64
	MaxRAM, MaxRAMFraction, MinRAMFraction, InitialRAMFraction              int64
	MaxRAMPercentage, MinRAMPercentage, InitialRAMPercentage                float64
	ActiveProcessorCount                                                    int64

	// Object layout. Config.Layout is the result.
	UseCompressedOops, UseCompressedClassPointers, CompactStrings bool
	ObjectAlignmentInBytes                                        int64

	// Growing and shrinking. Classic's -Xminf and -Xmaxf set the two ratios, and
	// its -Xmine and -Xmaxe the two deltas.
	MinHeapFreeRatio, MaxHeapFreeRatio   int64
	MinHeapDeltaBytes, MaxHeapDeltaBytes int64
	ShrinkHeapInSteps                    bool

	// Ageing and promotion.
	MaxTenuringThreshold, InitialTenuringThreshold, TargetSurvivorRatio int64
	PretenureSizeThreshold                                              int64
	AlwaysTenure, NeverTenure                                           bool
	YoungPLABSize, OldPLABSize                                          int64 // words

	// Full collections.
	ScavengeBeforeFullGC, DisableExplicitGC, ExplicitGCInvokesConcurrent bool
	ClassUnloading                                                       bool
	MarkSweepDeadRatio, MarkSweepAlwaysCompactCount                      int64
	SoftRefLRUPolicyMSPerMB                                              int64

	// Thread-local allocation buffers.
	UseTLAB, ResizeTLAB                             bool
	TLABSize, MinTLABSize                           int64
	TLABWasteTargetPercent, TLABRefillWasteFraction int64
	TLABWasteIncrement, TLABAllocationWeight        int64

	// Goals and threads. MaxGCPauseMillis is Unlimited where there is no goal.
	MaxGCPauseMillis, MaxGCMinorPauseMillis, GCPauseIntervalMillis, GCTimeRatio int64
	ParallelGCThreads, ConcGCThreads                                            int64

	// Parallel.
	UseAdaptiveSizePolicy, UseAdaptiveSizePolicyWithSystemGC           bool
	UsePSAdaptiveSurvivorSizePolicy                                    bool
	InitialSurvivorRatio, MinSurvivorRatio                             int64
	AdaptiveSizePolicyWeight, AdaptiveTimeWeight                       int64
	SurvivorPadding, PromotedPadding, PausePadding, ThresholdTolerance int64
	YoungGenerationSizeIncrement, YoungGenerationSizeSupplement        int64
	TenuredGenerationSizeIncrement, TenuredGenerationSizeSupplement    int64
	AdaptiveSizeDecrementScaleFactor                                   int64
	UseGCOverheadLimit, UseMaximumCompactionOnSystemGC                 bool
	GCTimeLimit, GCHeapFreeLimit                                       int64

	// CMS. CMSInitiatingOccupancyFraction is -1 unless given.
	CMSInitiatingOccupancyFraction, CMSTriggerRatio, CMSBootstrapOccupancy   int64
	UseCMSInitiatingOccupancyOnly, CMSScavengeBeforeRemark                   bool
	CMSClassUnloadingEnabled, CMSPrecleaningEnabled                          bool
	ExplicitGCInvokesConcurrentAndUnloadsClasses                             bool
	UseCMSCompactAtFullCollection                                            bool
	CMSFullGCsBeforeCompaction, CMSWaitDuration, CMSMaxAbortablePrecleanTime int64
	CMSScheduleRemarkEdenSizeThreshold, CMSScheduleRemarkEdenPenetration     int64
	CMSParallelRemarkEnabled, CMSParallelInitialMarkEnabled                  bool
	CMSYoungGenPerWorker                                                     int64

	// G1. On JDK 7, G1NewSizePercent and G1MaxNewSizePercent cannot be given.
	G1HeapRegionSize, InitiatingHeapOccupancyPercent, G1ReservePercent int64
	G1NewSizePercent, G1MaxNewSizePercent                              int64
	G1HeapWastePercent, G1MixedGCCountTarget                           int64
	G1MixedGCLiveThresholdPercent, G1OldCSetRegionThresholdPercent     int64
	G1ConfidencePercent                                                int64
	G1UseAdaptiveIHOP, G1EagerReclaimHumongousObjects                  bool

	// Outside the heap. A maximum that is not given is Unlimited, but for
	// MaxDirectMemorySize: see Config.DirectMemory. ThreadStackSize is in K.
	PermSize, MaxPermSize                                     int64
	MetaspaceSize, MaxMetaspaceSize, CompressedClassSpaceSize int64
	MinMetaspaceFreeRatio, MaxMetaspaceFreeRatio              int64
	MaxDirectMemorySize, ThreadStackSize                      int64

	// The library and the interpreter.
	MaxJavaStackTraceDepth, AutoBoxCacheMax                   int64
	StackTraceInThrowable, ShowCodeDetailsInExceptionMessages bool

	// What an OutOfMemoryError sets off.
	HeapDumpOnOutOfMemoryError, ExitOnOutOfMemoryError bool
	HeapDumpPath                                       string

	// Logs up to JDK 8, where -verbose:gc sets PrintGC and -verbose:class the two
	// Trace flags. JDK 17 has Config.Selections instead.
	PrintGC, PrintGCDetails, PrintGCTimeStamps, PrintGCDateStamps, PrintGCCause bool
	PrintTenuringDistribution, PrintHeapAtGC                                    bool
	PrintGCApplicationStoppedTime, PrintGCApplicationConcurrentTime             bool
	TraceClassLoading, TraceClassUnloading                                      bool

	// Config.Startup holds what these print.
	PrintCommandLineFlags, PrintFlagsFinal, PrintFlagsInitial, PrintVMOptions bool

	// How options are read.
	IgnoreUnrecognizedVMOptions, UnlockExperimentalVMOptions, UnlockDiagnosticVMOptions bool
}

// Unlimited is the value of a limit that is not set: HotSpot's largest unsigned word.
const Unlimited int64 = 1<<63 - 1
