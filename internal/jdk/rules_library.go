package jdk

// JavacRules are how a JDK's compiler translates a program. They never change the language.
type JavacRules struct {
	Lambdas         bool // the real one compiles them; ours always does
	PatternSwitches bool // likewise
	StringBuilder   bool // + appends to a StringBuilder, not a StringBuffer
	IndyConcat      bool // + is one invokedynamic call
	Accessors       bool // nested classes reach each other's private methods through access$100 and the like
	NullLambdaNames bool // a lambda inside another is named lambda$null$0
	ResourceSlot    bool // try-with-resources keeps the block's exception in a local

	DropsUnusedOuter  bool // an inner class that does not use its enclosing instance has no this$0, and does not keep it alive
	LambdasByMember   bool // lambdas are numbered apart for each name of a member, and before those inside them
	UnnumberedLambdas bool // a lambda's class is named after its address alone
	InterfaceCalls    bool // a method of Object that is called on an interface is named after the interface
}

// LibraryRules choose between the variants of the class library, whose "//#if" lines name them.
type LibraryRules struct {
	// Language and text.

	AnnotationsAsSource         bool // prints an annotation as it would be written
	AnnotationsEscapeBothQuotes bool // in a string as in a character
	AnnotationsByCanonicalName  bool // names its type with dots there
	ZigguratStopsEarly          bool // draws no more than it needs for the normal distribution's tail, and rounds some sums once
	LetterFIsWeek               bool // a date pattern's F counts the weeks of the month, not the days of its week
	CompactNumbersCarry         bool // writes 999,999 as 1M, not 1000K
	IsoDateReadsYear            bool // so that %tF, not its %tY, is blamed for a missing year
	BreaksAtGraphemes           bool // a BreakIterator's characters are those of \X
	MoneyGroupsApart            bool // setGroupingSeparator does not reach a currency format
	ShortIdsAreRegions          bool // EST, MST and HST too, which were offsets
	FuturesSayMore              bool // a cancelled CompletableFuture throws anew, naming the call; a pool says which size is wrong
	EscapesByHexFormat          bool // URLDecoder reads the digits after a % with it, and has its complaints
	GzipSystemUnknown           bool // says so in a GZIP header, where 0 stood
	GenericStringsHaveBounds    bool // in toGenericString, for type variables
	GenericStringsSaySealed     bool // and non-sealed, of a class
	FinalForeign                bool // java.lang.foreign has lost the members that only its preview had
	NotificationThread          bool // sends the beans' notifications, in place of the Service Thread
	CleanerThread               bool // is among the JVM's own threads, whose Reference Handler waits in native code
	AlternativeHashing          bool // gives strings a second hash, and maps a seed for it
	BufferCachesString          bool // gives a StringBuffer a field for its last toString
	IntegerCacheAtStart         bool // has the shared boxes made before main
	InterruptsUnstarted         bool // remembers an interrupt of a thread that is not alive
	SleepMakesEvent             bool // allocates a small object at each Thread.sleep
	ThrowableDepth              bool // gives a Throwable a field for the depth of its trace
	CompiledCodeFrames          bool // prints "Compiled Code" in place of a frame's line
	NotesMissingTrace           bool // prints "<<no stack trace available>>"
	EnqueueClears               bool // makes Reference.enqueue clear the referent
	NestmateAccess              bool // lets reflection reach the private members of a nest, and rewords its refusal
	TightSignatures             bool // names a missing method with no space between its parameters
	ProxyBlamesMethod           bool // says that a type that a proxy cannot see is "referenced from a method"

	ThreadShowsID     bool // has Thread.toString give the number, of which the JVM's compiler threads take some
	MainIsThird       bool // numbers the main thread 3
	CountsArguments   bool // has reflection say how many arguments it got, and how many it wanted
	NamesWrongTarget  bool // has reflection name the object that a method cannot be called on
	OneNoMatchMessage bool // has a Matcher say "No match found" for start and end too

	// The fields of threads, loaders, references and reflection.

	ThreadHasSeed       bool // for ThreadLocalRandom, padded against false sharing
	SlimThread          bool // lacks threadQ, single_step and nativeParkEventPointer
	ThreadHasHolder     bool // keeps what a virtual thread does not need in a FieldHolder
	NoAccessControl     bool // gives a thread no AccessControlContext
	LoaderKeepsDomains  bool // in a set of their own
	LoaderListsClasses  bool // in an ArrayList, and has a NativeLibraries object
	ReflectionByHandles bool // calls through method handles, and generates no accessor class
	FieldsMayBeTrusted  bool // gives a Field a flag for that, and names the cache of access checks accessCheckCache
	MethodCachesHash    bool // in a field
	ProxiesInModules    bool // puts a loader's public proxy classes in a module of their own, not in com.sun.proxy
	RecordsHaveLongIDs  bool // gives a LogRecord its thread's number as a long
	MatcherKeepsNames   bool // gives a Matcher a field for the named groups
	MatcherSizedExactly bool // has room for its groups, and not for ten at least
	SmallWorkQueues     bool // start a ForkJoinPool's queues at 256 slots, not 8192
	QueueHasLock        bool // guards a ReferenceQueue with a ReentrantLock
	PoolsHaveContainers bool // registers each pool's threads in a SharedThreadContainer
	RecordsHaveInstants bool // gives a LogRecord an Instant in place of its milliseconds

	// Memory outside the heap, and the beans.

	SizedNativeFailure    bool // gives the size that Unsafe could not allocate
	DirectMemoryBacksOff  bool // retries for direct memory with growing pauses, not once after 100 ms
	SizedDirectFailure    bool // gives the size and the limit of the direct memory that it could not reserve
	BufferBoundsMessages  bool // say which bound of a buffer was broken
	BufferSegments        bool // give a buffer a field for its memory segment
	NonVolatileBufferPool bool // is a third BufferPoolMXBean
	G1ManagersShareOld    bool // gives G1's old pool both collectors as its managers

	// Lists and queues.

	LazyArrayList        bool // has no array until its first element
	ListGrowsByHalf      bool // grows an ArrayList by half, not by half and one
	SharedEmptyList      bool // shares one array among lists of capacity 0
	SortCountsAsChange   bool // makes ArrayList.sort end iterations
	UniformIndexMessages bool // say "Index 3 out of bounds for length 2"
	DequeOfAnyLength     bool // does not keep its array to a power of two
	DequeToleratesGrowth bool // lets an iteration go on after the deque has grown
	QueueChecksFirst     bool // requires even a PriorityQueue's first element to be comparable
	QueueBulkRemoval     bool // rebuilds a PriorityQueue once for removeIf
	QueueTracksIterators bool // gives an ArrayBlockingQueue a field for them
	CopyOnWriteMonitor   bool // locks a plain object, not a ReentrantLock

	// Maps.

	TreeHashMap              bool // has nodes that are appended and buckets that become trees, in place of entries that are prepended
	SequencedFields          bool // give a LinkedHashMap a field for the end that it puts at
	PutAllGrowsFully         bool // grows a HashMap for all that putAll brings, not just once
	ComputeDetectsChange     bool // throws if computeIfAbsent's function changes the map
	FlatConcurrentMap        bool // has one table, not segments
	ConcurrentMapSizedByLoad bool // divides the capacity by the load factor, and does not add half
	ConcurrentProperties     bool // keep their entries in a ConcurrentHashMap

	// Streams, tasks and random numbers.

	CountSkipsPipeline bool // answers Stream.count from the source's size where it can
	DuplicateKeyNamed  bool // has toMap name the key and both values
	FutureShowsState   bool // has FutureTask.toString say how the task stands
	RandomSaysBound    bool // complains of "bound", not of "n"

	// What the classes hold, and what their operations allocate.

	ListsWalkArrays           bool // compare, hash and iterate array lists with no iterator of AbstractList, and give a sublist its root
	BulkRemovalInLongs        bool // marks what removeIf drops in a long[], not in a BitSet
	UnmodifiableOnce          bool // does not wrap an unmodifiable view again
	ListsMayHoldNulls         bool // gives an immutable list a field that lets Stream.toList's hold null
	SortsInPlace              bool // sorts an ArrayList in its own array
	QueuesWalkInPlace         bool // gives queues a forEach and a removeIf that need no iterator
	SliceKeepsSize            bool // lets a stream's size be known after limit and skip
	CountingSums              bool // counts and sums in an array, where a reduction would box each step
	LockNodesByKind           bool // gives the nodes in a lock's queue a class for each kind of wait
	TaskHoldsFailure          bool // keeps the exception of a ForkJoinTask in the task, not in a weak table
	QueueRemovalUnlinks       bool // unlinks the dead nodes that ConcurrentLinkedQueue.remove passes
	AnyOfIsFlat               bool // makes CompletableFuture.anyOf one node on each source, not a tree of pairs
	FailureCancelsTimeout     bool // cancels a CompletableFuture's timeout when it fails, too
	PoolsAreNotFinalized      bool // gives a ThreadPoolExecutor no finalizer and no access context
	ExecutorUsesCleaner       bool // shuts a lost single-thread executor down by a cleaner, not a finalizer
	TimerUsesCleaner          bool // ends a lost Timer's thread by a cleaner, not a finalizer
	SkipListStartsBare        bool // makes a skip list its head with the first entry, and counts the entries
	IdleWorkersLinger         bool // keeps a ForkJoinPool's idle thread for a minute, not two seconds
	DualNodes                 bool // builds SynchronousQueue on the nodes of LinkedTransferQueue
	ParallelLoaders           bool // keeps a lock for each name that one of the JDK's class loaders has been asked for
	GroupsHeldWeakly          bool // lets a ThreadGroup be collected, where its parent kept it until it was destroyed
	CodesWithoutCoders        bool // converts a string to and from bytes with no encoder or decoder object
	JoinerKeepsParts          bool // has StringJoiner keep its parts, not a builder
	FiltersCloseOnce          bool // gives a FilterOutputStream a flag and a lock for closing
	WritersKeepSeparator      bool // gives a writer a field for the line separator
	MapsCopyDirectly          bool // fills a HashSet's toArray and runs a TreeMap's forEach with no iterator
	ZeroHashFlag              bool // gives a String a flag that says that its hash is 0
	MapsSizedExactly          bool // sizes a map that is copied for just its entries, not one more
	ThreadKeepsTask           bool // leaves an ended Thread holding its task
	EmptyCopyOnWriteShared    bool // shares one array among empty copy-on-write lists
	LastLineCounts            bool // has LineNumberReader count a last line that has no ending, however it is read
	DequeStartsWithSpare      bool // gives a new ArrayDeque 17 slots, so that it holds 16
	DataBuffersOnDemand       bool // makes a DataInputStream's arrays for text when they are needed
	CommonPoolErasesLocals    bool // clears the thread locals of the common pool's workers after each stolen task
	SkipListClearKeepsLane    bool // leaves a cleared skip list's keys hanging on its lowest lane until the next search
	LoaderGoesWithLocals      bool // gives a thread that inherits no thread locals the system loader as its context
	PoolTasksInterruptible    bool // lets cancel(true) interrupt a task that was submitted to a ForkJoinPool
	ArrayTypeUnsupported      bool // has Class.arrayType throw UnsupportedOperationException where there is none
	GeneratorProxies          bool // gives a SplittableRandom a second object, for its streams
	SynchronizedListReverses  bool // gives a synchronized list fields for its reversed view
	JoinsInPlace              bool // joins strings straight into the result
	BuilderNotesLatin1        bool // gives a builder a flag for a wide text that may have become narrow
	TreeMapDetectsChange      bool // throws if a function of TreeMap's compute family changes the map
	MergeChecksArguments      bool // has a checked map's merge check its key and its value
	IdentityMapComparesValues bool // has IdentityHashMap's remove and replace compare values by identity
	IteratorsNameCause        bool // gives the NoSuchElementException of AbstractList's iterator the cause
	ScannerCachesInArray      bool // keeps a Scanner's patterns in a small array, and compiles none for its first token
	StoresInOrder             bool // has Properties.store sort its keys
	StringReaderDelegates     bool // keeps a StringReader's text in a second reader, even once it is closed
	WriterSizeField           bool // gives every Writer a field for the size of its buffer
	BuffersGrow               bool // makes the buffers of input streams and of encoders only as they are needed
	InternalLocks             bool // guards the buffered streams, readers and writers with locks of their own, not with monitors
	AnglesByOneFactor         bool // converts between degrees and radians with one multiplication
	PutAllCountsPresent       bool // sizes a ConcurrentHashMap for the entries of both maps, and only if it has a table
	NumberCachesMagnitude     bool // has it remember the length of its magnitude, not of its two's complement
	NumberCachesNamed         bool // names the answers that a BigInteger remembers after their offsets, as in bitCountPlusOne

	// Formats, and the garbage that they make.

	SplitSkipsEmptyStart bool // gives no empty first part for a match of no width
	SplitCopiesDirectly  bool // fills split's array with less garbage
	ReplacesInPlace      bool // expands a Matcher's replacement with no builder of its own
	PatternPredicates    bool // match classes of characters, which makes a Pattern larger
	LocaleProviders      bool // supply a date format's symbols and calendar, which takes more room
	DirectUUIDText       bool // writes a UUID straight into its string
	LeanHexStrings       bool // makes half the garbage for the parts of a UUID's text
	LogWalksStack        bool // finds a record's caller with no Throwable
	LogThroughProviders  bool // formats a record's date through the locale providers
}
