package jdk

// Flags are the simulated -XX flags. Each has HotSpot's name and unit, and holds
// its value after ergonomics. A flag that a JDK lacks holds what that JDK does
// anyway, or zero. Config.IsSet says whether the user gave it.
//
// Adding a field here is what makes a flag of the catalog simulated. The tags
// are for "heaptest flags": a group runs until the next one.
type Flags struct {
	// Config.Collector is the result of these.
	UseSerialGC        bool `group:"Collector" help:"one thread copies the young generation and compacts the old"`
	UseParNewGC        bool `help:"several threads copy the young generation"`
	UseParallelGC      bool `help:"the throughput collector, with adaptive sizing"`
	UseParallelOldGC   bool `help:"Parallel compacts the old generation with several threads"`
	UseConcMarkSweepGC bool `help:"CMS: mark and sweep the old generation beside the program"`
	UseG1GC            bool `help:"G1: regions, collected emptiest first"`
	UseZGC             bool `help:"ZGC: pages, emptied while the program runs"`
	UseShenandoahGC    bool `help:"Shenandoah: regions, emptied while the program runs"`
	UseEpsilonGC       bool `help:"Epsilon: allocate, and never collect"`

	// Config.Heap is the result of these.
	InitialHeapSize       int64   `group:"Heap size" help:"as -Xms"`
	MinHeapSize           int64   `help:"the heap never shrinks below this"`
	MaxHeapSize           int64   `help:"as -Xmx"`
	NewSize               int64   `help:"initial size of the young generation"`
	MaxNewSize            int64   `help:"maximum size of the young generation"`
	OldSize               int64   `help:"initial size of the old generation"`
	NewRatio              int64   `help:"old generation : young generation"`
	SurvivorRatio         int64   `help:"eden : one survivor space"`
	NewSizeThreadIncrease int64   `help:"what Serial and CMS add to the young generation for each thread, when they resize it"`
	MaxRAM                int64   `help:"the memory that the default sizes are shares of; for a container, use --memory"`
	ErgoHeapSizeLimit     int64   `help:"the default -Xmx is no larger than this; 0 for no limit"`
	MaxRAMFraction        int64   `help:"the default -Xmx is the host's memory divided by this"`
	MinRAMFraction        int64   `help:"the same on a host with little memory"`
	InitialRAMFraction    int64   `help:"the default -Xms is the host's memory divided by this"`
	MaxRAMPercentage      float64 `help:"the default -Xmx, in percent of the host's memory"`
	MinRAMPercentage      float64 `help:"the same on a host with little memory"`
	InitialRAMPercentage  float64 `help:"the default -Xms, in percent of the host's memory"`
	// Classic's -Xminf and -Xmaxf set the two ratios, and its -Xmine and -Xmaxe the two deltas.
	MinHeapFreeRatio  int64 `help:"grow when a collection leaves less than this percentage free"`
	MaxHeapFreeRatio  int64 `help:"shrink when a collection leaves more than this percentage free"`
	MinHeapDeltaBytes int64 `help:"the smallest step of growing or shrinking"`
	MaxHeapDeltaBytes int64
	ShrinkHeapInSteps bool `help:"shrink over several full collections"`
	AlwaysPreTouch    bool `help:"have the operating system provide the heap's memory as it is committed"`

	UseBiasedLocking          bool  `help:"a lock stays with the first thread that takes it; this shows in JOL's mark word"`
	BiasedLockingStartupDelay int64 `help:"milliseconds before that starts"`

	UseContainerSupport           bool `help:"heed the limits of --memory and --cpus"`
	AlwaysActAsServerClassMachine bool `help:"choose the collector of a large machine, even on a small one"`
	NeverActAsServerClassMachine  bool `help:"choose the collector of a small machine"`

	// Config.Layout is the result of these.
	UseCompressedOops          bool  `group:"Object layout" help:"references take 4 bytes"`
	UseCompressedClassPointers bool  `help:"an object's class pointer takes 4 bytes"`
	UseCompactObjectHeaders    bool  `help:"an object's header takes 8 bytes, not 12"`
	ObjectAlignmentInBytes     int64 `help:"object sizes are multiples of this"`
	AutoBoxCacheMax            int64 `help:"Integer.valueOf shares its boxes up to this value"`
	AggressiveOpts             bool  `help:"raise that to 20000"`

	MaxTenuringThreshold     int64 `group:"Ageing" help:"most young collections that an object survives before promotion"`
	InitialTenuringThreshold int64 `help:"Parallel's first tenuring threshold"`
	TargetSurvivorRatio      int64 `help:"percentage of a survivor space to fill before lowering the threshold"`
	PretenureSizeThreshold   int64 `help:"larger objects go straight to the old generation (Serial, ParNew, CMS)"`
	AlwaysTenure             bool  `help:"promote whatever survives one collection"`
	NeverTenure              bool  `help:"promote only when the survivor space overflows"`
	YoungPLABSize            int64 `help:"words in a collector thread's buffer in the survivor space"`
	OldPLABSize              int64 `help:"words in a collector thread's buffer in the old generation"`
	ResizePLAB               bool  `help:"G1 adapts the size of those buffers after each pause"`

	UseStringDeduplication             bool  `group:"Strings" help:"make equal strings that last share one array"`
	StringDeduplicationAgeThreshold    int64 `help:"once they have survived so many collections"`
	StringTableSize                    int64 `help:"buckets that the table of interned strings starts with"`
	PrintStringTableStatistics         bool  `help:"how full that table is at the end"`
	PrintStringDeduplicationStatistics bool  `help:"what that has saved"`

	DisableExplicitGC           bool  `group:"Full collections" help:"System.gc() does nothing"`
	ExplicitGCInvokesConcurrent bool  `help:"System.gc() starts a concurrent cycle (CMS, G1)"`
	ScavengeBeforeFullGC        bool  `help:"Parallel collects the young generation first"`
	ClassUnloading              bool  `help:"free the classes of dead loaders"`
	MarkSweepDeadRatio          int64 `help:"percentage of the old generation that compaction may leave dead"`
	MarkSweepAlwaysCompactCount int64 `help:"every Nth full collection leaves nothing dead"`
	SoftRefLRUPolicyMSPerMB     int64 `help:"milliseconds that an unused soft reference lives for each free megabyte"`

	UseTLAB                 bool  `group:"Allocation buffers" help:"each thread allocates from a buffer of its own"`
	ResizeTLAB              bool  `help:"size the buffers by each thread's share of allocation"`
	TLABSize                int64 `help:"first size of a buffer; 0 derives it from eden"`
	MinTLABSize             int64 `help:"smallest buffer"`
	TLABWasteTargetPercent  int64 `help:"percentage of eden that buffers may waste"`
	TLABRefillWasteFraction int64 `help:"retire a buffer when less than 1/N of it is left"`
	TLABWasteIncrement      int64 `help:"words added to that limit at each allocation outside the buffer"`
	TLABAllocationWeight    int64 `help:"weight of the last sample in a thread's share, in percent"`

	// A pause goal is Unlimited where there is none.
	MaxGCPauseMillis            int64 `group:"Goals and threads" help:"pause goal (Parallel, G1)"`
	MaxGCMinorPauseMillis       int64 `help:"Parallel's pause goal for young collections"`
	GCPauseIntervalMillis       int64 `help:"G1 spends at most its pause goal in each such interval"`
	GCTimeRatio                 int64 `help:"throughput goal: program time : collection time"`
	ActiveProcessorCount        int64 `help:"processors of the simulated host"`
	ParallelGCThreads           int64 `help:"threads that work during a pause"`
	UseDynamicNumberOfGCThreads bool  `help:"use fewer of them while the heap is small and the program has few threads"`
	ConcGCThreads               int64 `help:"threads that work beside the program"`

	UseAdaptiveSizePolicy             bool  `group:"Parallel" help:"resize the spaces towards the goals"`
	UseAdaptiveSizePolicyWithSystemGC bool  `help:"count System.gc() in that"`
	UsePSAdaptiveSurvivorSizePolicy   bool  `help:"adapt the survivor spaces and the tenuring threshold"`
	InitialSurvivorRatio              int64 `help:"young generation : one survivor space, at first"`
	MinSurvivorRatio                  int64 `help:"young generation : the largest survivor space"`
	AdaptiveSizePolicyWeight          int64 `help:"weight of the last sample in averages of sizes, in percent"`
	AdaptiveTimeWeight                int64 `help:"the same for times"`
	SurvivorPadding                   int64 `help:"deviations added to the average that survives"`
	PromotedPadding                   int64 `help:"deviations added to the average that is promoted"`
	PausePadding                      int64 `help:"deviations added to the average pause"`
	ThresholdTolerance                int64 `help:"percentage by which young and full costs may differ before the threshold moves"`
	YoungGenerationSizeIncrement      int64 `help:"percentage by which eden grows"`
	YoungGenerationSizeSupplement     int64 `help:"percentage added to that early in the run"`
	TenuredGenerationSizeIncrement    int64 `help:"percentage by which the old generation's free space grows"`
	TenuredGenerationSizeSupplement   int64 `help:"percentage added to that early in the run"`
	AdaptiveSizeDecrementScaleFactor  int64 `help:"shrinking steps are this many times smaller than growing ones"`
	UseMaximumCompactionOnSystemGC    bool  `help:"System.gc() leaves nothing dead"`
	UseGCOverheadLimit                bool  `help:"throw OutOfMemoryError when collecting takes all the time and frees nothing"`
	GCTimeLimit                       int64 `help:"that share of the time, in percent"`
	GCHeapFreeLimit                   int64 `help:"that share of the heap, in percent"`

	CMSInitiatingOccupancyFraction               int64 `group:"CMS" help:"start a cycle at this percentage of the old generation; -1 derives it"`
	CMSInitiatingPermOccupancyFraction           int64 `help:"with class unloading, start one at this percentage of the permanent generation"`
	CMSFullGCsBeforeCompaction                   int64 `help:"so many full collections after a cycle only sweep, if promotion is safe"`
	UseCMSInitiatingOccupancyOnly                bool  `help:"start cycles by occupancy alone"`
	CMSTriggerRatio                              int64 `help:"percentage of MinHeapFreeRatio to use up before a cycle"`
	CMSBootstrapOccupancy                        int64 `help:"occupancy that starts the first cycle"`
	CMSTriggerInterval                           int64 `help:"start a cycle every N milliseconds; -1 for never"`
	CMSWaitDuration                              int64 `help:"milliseconds between checks of whether to start a cycle"`
	CMSPrecleaningEnabled                        bool  `help:"rescan changed objects before the remark"`
	CMSMaxAbortablePrecleanTime                  int64 `help:"milliseconds to wait for a good moment to remark"`
	CMSScheduleRemarkEdenSizeThreshold           int64 `help:"do not wait if eden holds less than this"`
	CMSScheduleRemarkEdenPenetration             int64 `help:"remark when this percentage of eden is in use"`
	CMSScavengeBeforeRemark                      bool  `help:"collect the young generation before the remark"`
	CMSParallelInitialMarkEnabled                bool  `help:"several threads do the initial mark"`
	CMSParallelRemarkEnabled                     bool  `help:"several threads do the remark"`
	CMSClassUnloadingEnabled                     bool  `help:"concurrent cycles unload classes"`
	ExplicitGCInvokesConcurrentAndUnloadsClasses bool  `help:"System.gc() starts a cycle that unloads classes"`
	CMSYoungGenPerWorker                         int64 `help:"default limit of the young generation, for each collector thread"`

	G1HeapRegionSize                 int64 `group:"G1" help:"size of a region"`
	InitiatingHeapOccupancyPercent   int64 `help:"start marking at this percentage of the heap"`
	G1UseAdaptiveIHOP                bool  `help:"adapt that percentage"`
	G1ReservePercent                 int64 `help:"percentage of the heap kept free for evacuation"`
	G1NewSizePercent                 int64 `help:"smallest young generation, in percent of the heap"`
	G1MaxNewSizePercent              int64 `help:"largest young generation, in percent of the heap"`
	G1HeapWastePercent               int64 `help:"stop mixed collections when less than this percentage can be freed"`
	G1MixedGCCountTarget             int64 `help:"mixed collections after a marking"`
	G1MixedGCLiveThresholdPercent    int64 `help:"fuller regions are not evacuated"`
	G1OldCSetRegionThresholdPercent  int64 `help:"most old regions in one mixed collection, in percent of the heap"`
	G1ConfidencePercent              int64 `help:"margin on pause predictions"`
	G1EagerReclaimHumongousObjects   bool  `help:"young collections free dead humongous arrays"`
	G1UsePreventiveGC                bool  `help:"collect early to avoid an evacuation failure"`
	G1PeriodicGCInterval             int64 `help:"collect after this many idle milliseconds; 0 for never"`
	G1PeriodicGCInvokesConcurrent    bool  `help:"that collection is a marking, not a full one"`
	ClassUnloadingWithConcurrentMark bool  `help:"marking unloads classes"`

	ZGenerational             bool    `group:"ZGC" help:"keep a young and an old generation"`
	SoftMaxHeapSize           int64   `help:"collect so as to stay below this (ZGC, Shenandoah)"`
	ZAllocationSpikeTolerance float64 `help:"start cycles in time for this multiple of the allocation rate"`
	ZCollectionInterval       float64 `help:"most seconds between cycles; 0 for no limit"`
	ZCollectionIntervalMinor  float64 `help:"the same for minor cycles"`
	ZCollectionIntervalMajor  float64 `help:"the same for major cycles"`
	ZCollectionIntervalOnly   bool    `help:"start cycles only by those intervals, and for a stalled thread"`
	ZProactive                bool    `help:"collect early while that costs little"`
	ZFragmentationLimit       float64 `help:"percentage of garbage that a page may keep"`
	ZYoungCompactionLimit     float64 `help:"the same for a young page"`
	ZTenuringThreshold        int64   `help:"young collections that a page survives before it is old; -1 adapts it"`
	ZYoungGCThreads           int64   `help:"most threads that collect the young generation"`
	ZOldGCThreads             int64   `help:"most threads that collect the old generation"`
	ZUncommit                 bool    `help:"give unused memory back to the system"`
	ZUncommitDelay            int64   `help:"after so many seconds"`
	ZStatisticsInterval       int64   `help:"seconds between the tables of -Xlog:gc+stats"`

	ShenandoahGCMode                      string `group:"Shenandoah" help:"satb, the default, or on JDK 25 generational"`
	ShenandoahGCHeuristics                string `help:"when cycles start: adaptive, static or compact"`
	ShenandoahRegionSize                  int64  `help:"size of a region"`
	ShenandoahMinFreeThreshold            int64  `help:"start a cycle below this percentage free"`
	ShenandoahInitFreeThreshold           int64  `help:"the same, until cycles have been timed"`
	ShenandoahLearningSteps               int64  `help:"how many are timed first"`
	ShenandoahAllocSpikeFactor            int64  `help:"percentage of the heap kept for a sudden burst"`
	ShenandoahAllocationThreshold         int64  `help:"compact starts a cycle once this percentage has been allocated"`
	ShenandoahGuaranteedGCInterval        int64  `help:"most milliseconds between cycles; 0 for no limit"`
	ShenandoahGarbageThreshold            int64  `help:"percentage of garbage from which a region is worth emptying"`
	ShenandoahImmediateThreshold          int64  `help:"copy nothing if more than this percentage of the garbage is in dead regions"`
	ShenandoahEvacReserve                 int64  `help:"percentage of the heap kept for copying to"`
	ShenandoahPacing                      bool   `help:"slow down threads that outrun a cycle"`
	ShenandoahPacingMaxDelay              int64  `help:"by at most so many milliseconds at a time"`
	ShenandoahDegeneratedGC               bool   `help:"finish a cycle that came too late, rather than run a full collection"`
	ShenandoahFullGCThreshold             int64  `help:"so many times in a row"`
	ShenandoahAlwaysClearSoftRefs         bool   `help:"every cycle clears soft references"`
	ShenandoahImplicitGCInvokesConcurrent bool   `help:"the JVM's own requests start a cycle"`
	ShenandoahUncommit                    bool   `help:"give empty regions back to the system"`
	ShenandoahUncommitDelay               int64  `help:"after so many milliseconds"`

	ShenandoahGenerationalMinTenuringAge     int64   `group:"Shenandoah's generations" help:"the lowest tenuring threshold"`
	ShenandoahGenerationalMaxTenuringAge     int64   `help:"the highest"`
	ShenandoahMinYoungPercentage             int64   `help:"of the heap, that an old marking leaves to the young generation"`
	ShenandoahMaxYoungPercentage             int64   `help:"that the young generation starts with"`
	ShenandoahOldGarbageThreshold            int64   `help:"percentage of garbage from which an old region is worth emptying"`
	ShenandoahOldEvacRatioPercent            int64   `help:"most of the room for copies that the old generation gets"`
	ShenandoahMinOldGenGrowthPercent         float64 `help:"least growth of the old generation between its markings"`
	ShenandoahIgnoreOldGrowthBelowPercentage int64   `help:"of the heap, below which that growth starts no marking"`
	ShenandoahExpediteMixedThreshold         int64   `help:"start a cycle while more old regions wait to be emptied"`
	ShenandoahMinimumOldTimeMs               int64   `help:"for which an old marking does not give way to a young cycle"`
	ShenandoahGuaranteedYoungGCInterval      int64   `help:"most milliseconds between young cycles; 0 for no limit"`
	ShenandoahGuaranteedOldGCInterval        int64   `help:"the same for old ones"`

	EpsilonPrintHeapSteps   int64   `group:"Epsilon" help:"log the heap so many times as it fills"`
	EpsilonMinHeapExpand    int64   `help:"the smallest step of growing"`
	EpsilonMaxTLABSize      int64   `help:"largest allocation buffer"`
	EpsilonElasticTLAB      bool    `help:"a thread's buffers start small, and grow"`
	EpsilonTLABElasticity   float64 `help:"by this factor each time"`
	EpsilonElasticTLABDecay bool    `help:"they start small again after a rest"`
	EpsilonTLABDecayTime    int64   `help:"of so many milliseconds"`

	// A maximum that is not given is Unlimited, but see Config.DirectMemory.
	PermSize                 int64 `group:"Outside the heap" help:"initial size of the permanent generation"`
	MaxPermSize              int64 `help:"maximum size of the permanent generation"`
	MetaspaceSize            int64 `help:"collect when Metaspace first reaches this"`
	MaxMetaspaceSize         int64 `help:"maximum size of Metaspace"`
	CompressedClassSpaceSize int64 `help:"maximum size of the class space"`
	MinMetaspaceFreeRatio    int64 `help:"raise Metaspace's threshold to keep this percentage free"`
	MaxMetaspaceFreeRatio    int64 `help:"lower it when more than this percentage is free"`
	MaxDirectMemorySize      int64 `help:"limit of direct buffers; 0 is the heap's maximum"`
	ThreadStackSize          int64 `help:"as -Xss, in kilobytes"`

	// -Xint, -Xcomp and -Xbatch set the first three.
	UseCompiler                 bool    `group:"JIT compiler" help:"compile hot methods; -Xint turns it off"`
	UseInterpreter              bool    `help:"interpret a method until it is hot; -Xcomp turns it off"`
	BackgroundCompilation       bool    `help:"the program runs on while a method is compiled; -Xbatch turns it off"`
	UseOnStackReplacement       bool    `help:"a hot loop moves into compiled code as it runs"`
	TieredCompilation           bool    `help:"C1 compiles and profiles a method before C2 does"`
	TieredStopAtLevel           int64   `help:"1 to 3 leave C2 out, and with it escape analysis"`
	CompileThreshold            int64   `help:"calls and loop turns before C2 compiles, without TieredCompilation"`
	CompileThresholdScaling     float64 `help:"multiplies all the thresholds"`
	Tier3InvocationThreshold    int64   `help:"calls before C1 compiles"`
	Tier3MinInvocationThreshold int64   `help:"fewer calls that are enough, with Tier3CompileThreshold"`
	Tier3CompileThreshold       int64   `help:"calls and loop turns together before C1 compiles"`
	Tier3BackEdgeThreshold      int64   `help:"loop turns before a running loop moves into C1's code"`
	Tier4InvocationThreshold    int64   `help:"more calls before C2 compiles"`
	Tier4MinInvocationThreshold int64   `help:"fewer calls that are enough, with Tier4CompileThreshold"`
	Tier4CompileThreshold       int64   `help:"more calls and loop turns together before C2 compiles"`
	Tier4BackEdgeThreshold      int64   `help:"more loop turns before a running loop moves into C2's code"`
	DontCompileHugeMethods      bool    `help:"leave methods of over 8000 bytes to the interpreter"`
	CompileCommand              string  `help:"dontinline, inline, exclude or compileonly, then a method: dontinline,Main::run"`
	OmitStackTraceInFastThrow   bool    `help:"where C2's code keeps failing, throw one shared exception with no trace"`

	DoEscapeAnalysis                  bool  `group:"Allocations that the JIT removes" help:"find the objects that stay within one compiled method"`
	EliminateAllocations              bool  `help:"keep the fields of those in registers"`
	EliminateAllocationArraySizeLimit int64 `help:"longest array that can be treated so"`
	ReduceAllocationMerges            bool  `help:"treat an object so even where a variable may hold another"`
	EliminateLocks                    bool  `help:"drop the locking of an object that no other thread can see"`
	EliminateAutoBox                  bool  `help:"drop a box that is only unboxed again"`
	OptimizeStringConcat              bool  `help:"join a chain of appends without a builder"`
	Inline                            bool  `help:"copy callees into their callers, so that objects passed to them need not escape"`
	MaxTrivialSize                    int64 `help:"bytes of bytecode that are always inlined"`
	MaxInlineSize                     int64 `help:"most bytes of bytecode to inline at any call"`
	FreqInlineSize                    int64 `help:"most bytes of bytecode to inline at a hot call"`
	InlineSmallCode                   int64 `help:"leave out a callee that is already compiled to more bytes than this"`
	MaxInlineLevel                    int64 `help:"deepest nest of inlined calls"`
	C1InlineStackLimit                int64 `help:"the most slots of locals and operands in a method that C1 inlines"`
	MaxRecursiveInlineLevel           int64 `help:"how often a method is inlined into itself"`
	UseBimorphicInlining              bool  `help:"inline both targets of a call that has met two classes"`

	MaxJavaStackTraceDepth             int64  `group:"Errors" help:"most frames in a stack trace"`
	StackTraceInThrowable              bool   `help:"exceptions record their stack"`
	ShowCodeDetailsInExceptionMessages bool   `help:"a NullPointerException says what was null"`
	HeapDumpOnOutOfMemoryError         bool   `help:"write an HPROF file at the first OutOfMemoryError"`
	HeapDumpBeforeFullGC               bool   `help:"write one before each full collection"`
	HeapDumpAfterFullGC                bool   `help:"write one after each"`
	FullGCHeapDumpLimit                int64  `help:"the most of those two to write; 0 for no limit"`
	HeapDumpPath                       string `help:"where to write it"`
	ExitOnOutOfMemoryError             bool   `help:"exit with 3 at the first OutOfMemoryError"`
	CrashOnOutOfMemoryError            bool   `help:"abort there, with 134"`

	// These are the logs up to JDK 8, where -verbose:gc sets PrintGC and
	// -verbose:class the two Trace flags. JDK 17 has Config.Selections instead.
	PrintGC                          bool  `group:"Logging" help:"a line for each collection"`
	PrintGCDetails                   bool  `help:"each generation, and the heap at exit"`
	PrintGCTimeStamps                bool  `help:"seconds since start-up"`
	PrintGCDateStamps                bool  `help:"date and time"`
	PrintGCCause                     bool  `help:"why each collection ran"`
	PrintGCID                        bool  `help:"the number of each collection"`
	PrintTLAB                        bool  `help:"how each thread has used its allocation buffers, at each collection"`
	PrintClassHistogramBeforeFullGC  bool  `help:"the objects of each class before each full collection"`
	PrintClassHistogramAfterFullGC   bool  `help:"the same after it"`
	PrintPromotionFailure            bool  `help:"the words of the object that could not be promoted (Serial, ParNew, CMS)"`
	PrintTenuringDistribution        bool  `help:"the tenuring threshold, and the survivors by age"`
	PrintHeapAtGC                    bool  `help:"the spaces before and after each collection"`
	PrintGCApplicationStoppedTime    bool  `help:"how long each pause stopped the program"`
	PrintGCApplicationConcurrentTime bool  `help:"how long the program ran between pauses"`
	PrintReferenceGC                 bool  `help:"the program's references that each collection looks at, with PrintGCDetails"`
	UseGCLogFileRotation             bool  `help:"spread the log of -Xloggc over several files"`
	NumberOfGCLogFiles               int64 `help:"how many"`
	GCLogFileSize                    int64 `help:"go on to the next at this size"`
	PrintAdaptiveSizePolicy          bool  `help:"how Parallel and G1 pick their sizes"`
	TraceClassLoading                bool  `help:"each class that is loaded"`
	TraceClassUnloading              bool  `help:"each class that is unloaded"`

	// Config.Startup holds what these print.
	PrintCommandLineFlags       bool `group:"Options" help:"print the flags that were given or chosen"`
	PrintFlagsFinal             bool `help:"print every simulated flag"`
	PrintFlagsInitial           bool `help:"print their values before ergonomics, and exit"`
	PrintVMOptions              bool `help:"echo the -XX options"`
	IgnoreUnrecognizedVMOptions bool `help:"skip options that this JDK lacks"`
	UnlockExperimentalVMOptions bool `help:"allow the experimental flags that follow"`
	UnlockDiagnosticVMOptions   bool `help:"allow the diagnostic flags that follow"`
}

// Unlimited is the value of a limit that is not set. It stands for HotSpot's largest unsigned word.
const Unlimited int64 = 1<<63 - 1
