package jdk

import (
	"cmp"
	"slices"
)

// Ergonomics are the values that a JVM chooses for the flags that the
// user left alone: first the collector, then the heap's bounds from the host's
// memory, then each collector's own defaults.

func (l *launch) chooseCollector() error {
	serverClass := l.lookAround()
	chosen := len(l.selected())
	const one = "choose one collector"
	switch {
	case chosen > 1 && l.JDK.Sizing.SelectsCollectorLate:
		return l.failToStart(one, "Multiple garbage collectors selected")
	case chosen > 1:
		return l.reject(one, "Conflicting collector combinations in option list; please refer to the release notes for the combinations allowed")
	case chosen == 1:
	case l.JDK.Sizing.G1ByDefault:
		flag := map[bool]string{true: "UseG1GC", false: "UseSerialGC"}[serverClass]
		if l.IsSet(flag) {
			return l.failToStart(one, "Garbage collector not selected (default collector explicitly disabled)")
		}
		l.choose(flag, true)
	case serverClass && (l.JDK.Sizing.InsistsOnParallel || l.isDefault("UseParallelGC")):
		l.choose("UseParallelGC", true)
	}

	l.Collector = append(l.selected(), Serial)[0]
	if l.Collector.instead != nil {
		l.Collector = cmp.Or(l.Collector.instead(l), l.Collector)
	}
	return nil
}

// selected is the collectors that have one of their flags on.
func (l *launch) selected() (chosen []*Collector) {
	for _, c := range collectors {
		if slices.ContainsFunc(c.flags, func(flag string) bool { return l.field(flag).Bool() }) {
			chosen = append(chosen, c)
		}
	}
	return chosen
}

// heapBaseMin is the lowest address that HotSpot gives a heap with compressed references.
const heapBaseMin = 2 * G

// compressedReach is how far a 32-bit reference reaches.
func (l *launch) compressedReach() int64 { return l.ObjectAlignmentInBytes << 32 }

// largestCompressedHeap leaves room for the page at address zero, and for any permanent generation.
func (l *launch) largestCompressedHeap() int64 {
	if l.JDK.PermanentGeneration {
		return l.compressedReach() - l.MaxPermSize - pageSize
	}
	return l.compressedReach() - max(l.Collector.largestAlignment, cardPageSpan)
}

func (l *launch) chooseCompression() {
	heap := l.MaxHeapSize
	if l.JDK.Sizing.CompressesByLargestSize {
		heap = max(heap, l.InitialHeapSize, l.MinHeapSize)
	}
	switch fits := heap <= l.largestCompressedHeap(); {
	case fits && l.isDefault("UseCompressedOops"):
		l.choose("UseCompressedOops", true)
	case !fits && l.UseCompressedOops:
		l.warn("Max heap size too large for Compressed Oops")
		l.UseCompressedOops = false
		if l.JDK.Sizing.ClassPointers == ClassPointersNeedCompressedOops {
			l.UseCompressedClassPointers = false
		}
	}
	switch {
	case l.JDK.Sizing.ClassPointers == ClassPointersAreReferences:
	case l.JDK.Sizing.ClassPointers == ClassPointersNeedCompressedOops && !l.UseCompressedOops:
		if l.UseCompressedClassPointers {
			l.warn("UseCompressedClassPointers requires UseCompressedOops")
		}
		l.UseCompressedClassPointers = false
	case l.isDefault("UseCompressedClassPointers") && !l.UseCompressedClassPointers:
		l.choose("UseCompressedClassPointers", true)
	}
}

func (l *launch) chooseHeaders() {
	if l.UseCompactObjectHeaders && !l.UseCompressedClassPointers {
		l.warn("Compact object headers require compressed class pointers. Disabling compact object headers.")
		l.UseCompactObjectHeaders = false
	}
	if l.JDK.Launcher.WarnsOfUnusedArchive && !l.UseCompressedClassPointers && !l.unshared {
		l.warnAbout("cds", "Unable to use shared archive file.\n[%20s] The saved state of UseCompressedOops and UseCompressedClassPointers "+
			"is different from runtime, CDS will be disabled.", "")
	}
}

func (l *launch) chooseLayout() {
	l.Layout = Layout{Header: 16, ArrayHeader: 24, RefSize: 8, MinField: 1, Alignment: int(l.ObjectAlignmentInBytes)}
	if l.UseCompressedOops {
		l.Layout.RefSize = 4
	}
	if l.UseCompressedClassPointers || l.JDK.Sizing.ClassPointers == ClassPointersAreReferences && l.UseCompressedOops {
		l.Layout.Header, l.Layout.ArrayHeader = 12, 16
	}
	if l.UseCompactObjectHeaders {
		l.Layout.Header = 8
	}
	if l.JDK.Objects.ElementsFollowLength {
		l.Layout.ArrayHeader = l.Layout.Header + 4
	}
}

// shareOfRAM is what the Fraction and Percentage flags with this prefix make of the host's memory.
func (l *launch) shareOfRAM(prefix string) int64 {
	fraction, percentage := max(l.field(prefix+"Fraction").Int(), 1), l.field(prefix+"Percentage")
	if !l.JDK.Sizing.RAMPercentages {
		return l.sizingRAM() / fraction
	}
	if l.isDefault(prefix+"Percentage") && l.IsSet(prefix+"Fraction") {
		percentage.SetFloat(100 / float64(fraction))
	}
	return int64(min(max(float64(float64(l.sizingRAM())*percentage.Float())/100, 0), largestValue))
}

func (l *launch) chooseHeapSize() error {
	if l.IsSet("DefaultMaxRAMFraction") { // an alias that is a flag of its own
		l.set("MaxRAMFraction", l.number("DefaultMaxRAMFraction"), l.spelling["DefaultMaxRAMFraction"])
	}
	l.chooseCompression()
	l.chooseHeaders()
	onLargeHost, onSmallHost, initial := l.shareOfRAM("MaxRAM"), l.shareOfRAM("MinRAM"), l.shareOfRAM("InitialRAM")
	if l.isDefault("MaxHeapSize") {
		size := max(onLargeHost, l.MaxHeapSize)
		if onSmallHost < l.MaxHeapSize {
			size = onSmallHost
		}
		size = min(size, cmp.Or(l.ErgoHeapSizeLimit, size))
		if limit := l.largestCompressedHeap() - heapBaseMin; l.UseCompressedOops && size > limit {
			if l.JDK.Sizing.RAMOutranksCompression && !l.IsSet("UseCompressedOops") { // only a flag about RAM can have got this far
				l.choose("UseCompressedOops", false)
			} else {
				size = limit
			}
		}
		l.choose("MaxHeapSize", max(size, l.InitialHeapSize, l.MinHeapSize))
	}
	least := min(min(l.OldSize, largestValue)+min(l.NewSize, largestValue), l.MaxHeapSize)
	if l.InitialHeapSize == 0 {
		l.choose("InitialHeapSize", min(max(initial, least, l.MinHeapSize), l.MaxHeapSize))
	}
	if l.MinHeapSize == 0 && (!l.JDK.Sizing.YoungBeforeHeap || !l.fromUser("InitialHeapSize")) {
		l.choose("MinHeapSize", min(least, l.InitialHeapSize))
	}
	l.chooseLayout()
	return nil
}

// workers is the default number of collector threads: one for each of the first eight processors, then five for eight.
func (l *launch) workers() int64 {
	n := int64(l.Processors)
	return min(n, 8) + max(n-8, 0)*5/8
}

const zeroWorkersHint = "give at least 1, or use -XX:+UseSerialGC"

// chooseWorkers settles ParallelGCThreads, and reports whether the JVM can start with them.
func (l *launch) chooseWorkers() bool {
	if l.isDefault("ParallelGCThreads") {
		l.ParallelGCThreads = l.workers()
	}
	return l.ParallelGCThreads != 0 || !l.JDK.Sizing.RefusesZeroThreads
}

func (l *launch) refuseZeroWorkers(collector string) error {
	l.print(Stderr, "The %s GC can not be combined with -XX:ParallelGCThreads=0", collector)
	return l.exit(zeroWorkersHint)
}

func (l *launch) tuneCollector() error {
	if tune := l.Collector.tune; tune != nil {
		if err := tune(l); err != nil {
			return err
		}
	}
	l.tuneAll()
	return nil
}

const deprecatedNotice = "is deprecated and will likely be removed in a future release"

// reserveForPrefetch keeps the end of a thread's buffer free for as far as compiled code fetches ahead.
func (l *launch) reserveForPrefetch() {
	const style, distance, step, lines, instanceLines = "AllocatePrefetchStyle", "AllocatePrefetchDistance", "AllocatePrefetchStepSize",
		"AllocatePrefetchLines", "AllocateInstancePrefetchLines"
	if l.JDK.Footprint.PrefetchReserve == 0 || !l.gave(style, distance, step, lines, instanceLines) {
		return
	}
	or := func(flag string, chosen int64) int64 { // for the simulated processor
		if l.IsSet(flag) && l.number(flag) >= 0 {
			return l.number(flag)
		}
		return chosen
	}
	l.prefetchReserve = l.Layout.Align(int64(l.Layout.ArrayHeader))
	if l.number(style) > 0 {
		ahead := or(distance, 256) + or(step, 64)*(max(or(lines, 3), or(instanceLines, 1))+2)
		l.prefetchReserve = max(l.prefetchReserve, ahead/8*8)
	}
}

func (l *launch) tuneAll() {
	if l.JDK.Launcher.DeprecatesCombinations {
		if l.IsSet("MaxGCMinorPauseMillis") {
			l.warn("Using MaxGCMinorPauseMillis as minor pause goal is deprecatedand will likely be removed in future release")
		}
		if l.IsSet("DefaultMaxRAMFraction") {
			l.warn("DefaultMaxRAMFraction %s. Use MaxRAMFraction instead.", deprecatedNotice)
		}
		for _, flag := range []string{"UseCMSCompactAtFullCollection", "CMSFullGCsBeforeCompaction", "UseCMSCollectionPassing"} {
			if l.IsSet(flag) {
				l.warn("%s %s.", flag, deprecatedNotice)
			}
		}
	}
	if l.JDK.Sizing.OnlyParallelScavengesFirst && !l.Collector.ScavengesBeforeFull && l.isDefault("ScavengeBeforeFullGC") {
		l.ScavengeBeforeFullGC = false
	}
	l.checkStrings()
	if l.PrintReferenceGC && l.PrintGCDetails {
		l.Notes = append(l.Notes, "-XX:+PrintReferenceGC counts the program's references; a real JVM adds up to about 30 of its own")
	}
	if l.IsSet("CompressedClassSpaceSize") && !l.UseCompressedClassPointers {
		l.warn("Setting CompressedClassSpaceSize has no effect when compressed class pointers are not used")
	}
	// The classes of the archive were not verified.
	l.unshared = l.unshared || l.others["BytecodeVerificationLocal"] == "true"
	l.reserveForPrefetch()
	if l.GCTimeLimit == 100 {
		l.UseGCOverheadLimit = false
	}
	if l.MinHeapFreeRatio == 100 {
		l.choose("MinHeapFreeRatio", int64(99))
	}
	if !l.ClassUnloading {
		l.CMSClassUnloadingEnabled, l.ClassUnloadingWithConcurrentMark, l.ExplicitGCInvokesConcurrentAndUnloadsClasses = false, false, false
	}
	if l.JDK.Launcher.HidesGCCause && l.isDefault("PrintGCCause") {
		l.PrintGCCause = false
	}
	if l.PrintGCDetails && !l.JDK.UnifiedLogging {
		l.PrintGC = true
	}
}
