package jdk

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// A constraint compares a flag with others, or with the heap. A JVM that has them checks some as it reads the
// flag, some once ergonomics are done, and some once the heap exists. In the last two steps it reports all that fail.
// The defaults meet them all, so only those about a flag that was given are looked at.

// review gathers the complaints of one step.
type review struct {
	*launch
	complaints []string
	hint       string
}

func (r *review) unless(met bool, format string, args ...any) bool {
	if !met {
		r.complaints = append(r.complaints, fmt.Sprintf(format, args...))
	}
	return met
}

// verdict ends the launch if there is a complaint.
func (r *review) verdict() error {
	if len(r.complaints) == 0 {
		return nil
	}
	return r.reject(r.hint, "%s", strings.Join(r.complaints, "\n"))
}

const (
	atMost  = "%s (%d) must be less than or equal to %s (%d)"
	atLeast = "%s (%d) must be greater than or equal to %s (%d)"
)

// compare complains in the words of atMost or atLeast, and reports whether it had no need to.
func (r *review) compare(flag, relation, other string) bool {
	return !r.gave(flag, other) || r.bound(flag, relation, other, r.number(other))
}

func (r *review) bound(flag, relation, what string, limit int64) bool {
	n := r.number(flag)
	met := n == limit || n < limit == (relation == atMost)
	if !met {
		r.hint = fmt.Sprintf("%s may not be %s %d here", flag, map[string]string{atMost: "above", atLeast: "below"}[relation], limit)
	}
	return r.unless(met, relation, flag, n, what, limit)
}

// ordered is a pair of flags that each have a constraint about the other.
func (r *review) ordered(first, relation, second string) {
	if !r.compare(first, relation, second) {
		r.compare(second, map[string]string{atMost: atLeast, atLeast: atMost}[relation], first)
		r.hint = "set both " + first + " and " + second + ", in the right order of size"
	}
}

// require holds a flag that was given to a test. The format takes its name and its value.
func (r *review) require(flag string, test func(int64) bool, format string) bool {
	return !r.IsSet(flag) || r.unless(test(r.number(flag)), format, flag, r.number(flag))
}

func isPowerOfTwo(n int64) bool { return n > 0 && n&(n-1) == 0 }

func isPositive(n int64) bool { return n > 0 }

func multipleOf(unit int64) func(int64) bool { return func(n int64) bool { return n%unit == 0 } }

// constrainAsRead is the complaint about a value that is within its flag's range.
func (l *launch) constrainAsRead(d declaration, value string) string {
	n := whole(value)
	switch outside := "%s %s=%d is outside the allowed range [ %d ... %d ]"; {
	case !l.JDK.Launcher.Constraints:
	case d.name == "ObjectAlignmentInBytes" && !isPowerOfTwo(n):
		return fmt.Sprintf("%s (%d) must be power of 2", d.name, n)
	case (d.name == "GCCardSizeInBytes" || d.name == "LargePageSizeInBytes" && l.JDK.Launcher.ChecksLargePage) && !isPowerOfTwo(n):
		return fmt.Sprintf("%s ( %d ) must be a power of 2", d.name, n)
	case !l.JDK.Launcher.ChecksPageSizes:
	case d.name == "NUMAInterleaveGranularity" && (n < pageSize || n > 8192*G):
		return fmt.Sprintf(outside, d.typ, d.name, n, pageSize, 8192*G)
	case n < pageSize && slices.Contains([]string{"InitialCodeCacheSize", "ReservedCodeCacheSize", "NonNMethodCodeHeapSize", "HeapSizePerGCThread"}, d.name):
		return fmt.Sprintf(outside, d.typ, d.name, n, pageSize, uint64(math.MaxUint64))
	case (d.name == "G1SATBBufferSize" || d.name == "G1UpdateBufferSize") && l.UseG1GC && (n < 1 || n > math.MaxUint32):
		return fmt.Sprintf("%s (%s) must be in range [1, %d]", d.name, value, uint32(math.MaxUint32))
	}
	return ""
}

// constrainAfterErgonomics goes through the flags in the order of the JVM's table.
func (l *launch) constrainAfterErgonomics() error {
	if !l.JDK.Launcher.Constraints {
		return nil
	}
	r := &review{launch: l}
	r.require("ContendedPaddingWidth", multipleOf(8), "%s (%d) must be a multiple of 8")
	r.biasedLocking()
	r.compilerThreads()
	r.typeProfile()
	r.ordered("MinHeapFreeRatio", atMost, "MaxHeapFreeRatio")
	r.ordered("MaxMetaspaceFreeRatio", atLeast, "MinMetaspaceFreeRatio")
	r.codeAlignment()
	r.require("PerfDataSamplingInterval", multipleOf(10), inTicks)
	r.compilers()
	if l.UseG1GC {
		r.g1()
	}
	if l.UseConcMarkSweepGC && r.gave("CMSPrecleanNumerator", "CMSPrecleanDenominator") {
		over, under := r.number("CMSPrecleanNumerator"), r.number("CMSPrecleanDenominator")
		r.unless(over < under, "CMSPrecleanDenominator (%d) must be strickly greater than CMSPrecleanNumerator (%d)", under, over) //nolint:misspell // the JVM's
		r.unless(over < under, "CMSPrecleanNumerator (%d) must be less than CMSPrecleanDenominator (%d)", over, under)
	}
	if (l.UseG1GC || l.UseConcMarkSweepGC) && l.JDK.Launcher.BoundsConcThreads {
		r.compare("ConcGCThreads", atMost, "ParallelGCThreads")
	}
	if fitted := l.UseG1GC && l.JDK.Sizing.ChoosesConcThreads; !fitted || l.IsSet("MarkStackSize") {
		r.compare("MarkStackSize", atMost, "MarkStackSizeMax")
	}
	if l.UseG1GC {
		r.pauseGoal()
	}
	if l.UseParallelGC {
		r.ordered("MaxTenuringThreshold", atLeast, "InitialTenuringThreshold")
	}
	if r.gave("MaxTenuringThreshold", "AlwaysTenure", "NeverTenure") {
		r.unless(l.MaxTenuringThreshold != 0 || l.AlwaysTenure && !l.NeverTenure,
			"MaxTenuringThreshold (0) should match to NeverTenure=false && AlwaysTenure=true. But we have NeverTenure=%t AlwaysTenure=%t", l.NeverTenure, l.AlwaysTenure)
	}
	return r.verdict()
}

const inTicks = "%s (%d) must be evenly divisible by PeriodicTask::interval_gran (10)"

func (r *review) biasedLocking() {
	const rebias, revoke, decay = "BiasedLockingBulkRebiasThreshold", "BiasedLockingBulkRevokeThreshold", "BiasedLockingDecayTime"
	const ratio = "The ratio of %s (%d) to " + decay + " (%d) must be less than or equal to 0.1"
	r.require("BiasedLockingStartupDelay", multipleOf(10), inTicks)
	if !r.gave(rebias, revoke, decay) {
		return
	}
	r.compare(rebias, atMost, revoke)
	if r.compare(revoke, atLeast, rebias) {
		r.unless(r.number(revoke) <= r.number(decay)/10, ratio, revoke, r.number(revoke), r.number(rebias))
	}
	r.unless(r.number(rebias) <= r.number(decay)/10, ratio, rebias, r.number(rebias), r.number(decay))
}

// leastCompilerThreads is one for each compiler in use.
func (l *launch) leastCompilerThreads() int64 {
	switch {
	case l.JDK.JIT.UntiersUnused && !l.Compiles():
		return 0
	case l.TieredCompilation && l.TieredStopAtLevel > 3 && !l.emulatesClient():
		return 2
	}
	return 1
}

func (r *review) compilerThreads() {
	least := r.leastCompilerThreads()
	r.require("CICompilerCount", func(n int64) bool { return n >= least }, fmt.Sprintf("%%s (%%d) must be at least %d ", least))
}

// typeProfile has three digits, each of them 0, 1 or 2.
func (r *review) typeProfile() {
	if !r.IsSet("TypeProfileLevel") {
		return
	}
	for position, n := 0, r.number("TypeProfileLevel"); position < 3; position, n = position+1, n/10 {
		if !r.unless(n%10 <= 2, "Invalid value (%d) in TypeProfileLevel at position %d", n, position) {
			return
		}
	}
}

const powerOfTwo = "%s (%d) must be a power of two"

func (r *review) codeAlignment() {
	const segment, entry, loop, interior = "CodeCacheSegmentSize", "CodeEntryAlignment", "OptoLoopAlignment", "InteriorEntryAlignment"
	if !r.gave(segment, entry, loop, interior) {
		return
	}
	entries, settable := int64(32), r.JDK.hasFlag(entry)
	if settable {
		entries = r.number(entry)
	}
	if size := r.number(segment); r.JDK.hasFlag(segment) {
		const larger = segment + "  (%d) must be larger than or equal to %s (%d) to align %s"
		_ = r.unless(size >= entries, larger, size, entry, entries, "entry points") && r.unless(size >= r.number(loop), larger, size, loop, r.number(loop), "inner loops")
	}
	const sixteen = "%s (%d) must be greater than or equal to 16"
	wide := func(n int64) bool { return n >= 16 }
	if settable && r.require(entry, isPowerOfTwo, powerOfTwo) && r.require(entry, wide, sixteen) {
		r.unless(entries <= r.number(segment), atMost+" to align entry points", entry, entries, segment, r.number(segment))
	}
	if r.require(loop, isPowerOfTwo, powerOfTwo) && settable {
		r.unless(r.number(loop) <= entries, "%s (%d) must be less or equal to %s (%d)", loop, r.number(loop), entry, entries)
	}
	_ = r.bound(interior, atMost, entry, entries) && r.require(interior, isPowerOfTwo, powerOfTwo) && r.require(interior, wide, sixteen)
}

func (r *review) compilers() {
	r.require("AVX3Threshold", func(n int64) bool { return n == 0 || isPowerOfTwo(n) || !r.JDK.Launcher.ChecksPageSizes },
		"%s ( %d ) must be 0 or a power of two value between 0 and MAX_INT")
	r.require("InitArrayShortSize", multipleOf(8), "%s (%d) must be a multiple of 8")
	if nodes, fudge := "MaxNodeLimit", "NodeLimitFudgeFactor"; r.gave(nodes, fudge) {
		limit := min(r.number(nodes), largestValue)
		r.unless(r.number(fudge) >= limit*2/100 && r.number(fudge) <= limit*40/100, "%s must be between 2%% and 40%% of %s (%d)", fudge, nodes, limit)
	}
	r.require("AliasLevel", func(n int64) bool { return n > 1 || r.interpreted }, "%s (%d) is not compatible with -Xcomp or -Xmixed")
	if replace, profile := "OnStackReplacePercentage", "InterpreterProfilePercentage"; r.gave(replace, profile) && r.Compiles() {
		r.unless(r.number(replace) >= r.number(profile), "%s (%d) must be larger than %s (%d)", replace, r.number(replace), profile, r.number(profile))
	}
}

func (r *review) g1() {
	r.require("G1RSetRegionEntries", isPositive, "%s (%d) must be greater than or equal to 1")
	r.require("G1RSetSparseRegionEntries", isPositive, "%s (%d) must be greater than or equal to 1")
	r.require("G1RemSetArrayOfCardsEntries", isPositive, "%s (%d) must be greater than or equal to 1.")
	r.require("G1RemSetHowlMaxNumBuckets", isPowerOfTwo, "G1RemSetMaxHowlNumBuckets (%[2]d) must be a power of two.")
	r.require("G1RemSetHowlNumBuckets", isPowerOfTwo, "%s (%d) must be a power of two and greater than or equal to 1.")
	r.ordered("G1MaxNewSizePercent", atLeast, "G1NewSizePercent")
}

func (r *review) pauseGoal() {
	goal, interval, before := r.MaxGCPauseMillis, r.GCPauseIntervalMillis, len(r.complaints)
	r.unless(!r.IsSet("MaxGCPauseMillis") || goal < interval, "MaxGCPauseMillis (%d) must be less than GCPauseIntervalMillis (%d)", goal, interval)
	if r.IsSet("GCPauseIntervalMillis") && r.require("GCPauseIntervalMillis", isPositive, "%s (%d) must be greater than or equal to 1") {
		_ = r.unless(r.IsSet("MaxGCPauseMillis"), "GCPauseIntervalMillis cannot be set without setting MaxGCPauseMillis") &&
			r.unless(interval > goal, "GCPauseIntervalMillis (%d) must be greater than MaxGCPauseMillis (%d)", interval, goal)
	}
	if len(r.complaints) > before {
		r.hint = "give a pause goal that is shorter than the interval"
	}
}

// constrainAfterHeap compares flags with the heap that has been made.
func (l *launch) constrainAfterHeap() error {
	if !l.JDK.Launcher.Constraints {
		return nil
	}
	r, h := &review{launch: l}, &l.Heap
	r.require("AllocatePrefetchStepSize", func(n int64) bool { return n%8 == 0 || l.number("AllocatePrefetchStyle") != 3 }, "%s (%d) must be multiple of 8")
	r.require("AllocatePrefetchInstr", func(n int64) bool { return n >= 0 && n <= 3 }, "%s (%d) must be between 0 and 3")
	if l.UseConcMarkSweepGC {
		r.compare("CMSOldPLABMin", atMost, "CMSOldPLABMax")
		r.require("CMSRescanMultiple", multipleOf(8), "%s (%d) must be a multiple of 8")
	}
	r.unless(!l.IsSet("SoftMaxHeapSize") || l.SoftMaxHeapSize <= h.Max, "SoftMaxHeapSize must be less than or equal to the maximum heap size")
	if l.IsSet("SurvivorRatio") {
		r.bound("SurvivorRatio", atMost, "ergonomic SurvivorRatio maximum", h.Max/h.SpaceAlignment)
	}
	r.buffers()
	return r.verdict()
}

// buffers holds the threads' allocation buffers, and the collector's, between MinTLABSize and what the collector allows.
func (r *review) buffers() {
	if !r.gave("MinTLABSize", "TLABSize", "YoungPLABSize", "OldPLABSize") && r.prefetchReserve == 0 {
		return
	}
	largest := int64(math.MaxInt32) * 4 / 8 * 8
	switch {
	case r.UseG1GC:
		largest = r.Heap.RegionSize / 2
	case r.UseZGC && r.ZGenerational:
		largest = ZSmallObject
	}
	_ = r.bound("MinTLABSize", atLeast, "reserved area in TLAB", r.BufferReserve()) && r.bound("MinTLABSize", atMost, "ergonomic TLAB maximum", largest)
	_ = r.IsSet("TLABSize") && r.compare("TLABSize", atLeast, "MinTLABSize") && r.bound("TLABSize", atMost, "ergonomic TLAB maximum size", largest)
	if !r.UseG1GC && !r.UseParallelGC && !r.UseConcMarkSweepGC {
		return
	}
	least := max(r.MinTLABSize/8, 2) + r.JDK.Launcher.PLABReserve
	for _, flag := range []string{"YoungPLABSize", "OldPLABSize"} {
		inBlocks := flag == "OldPLABSize" && r.UseConcMarkSweepGC
		_ = (inBlocks || r.bound(flag, atLeast, "ergonomic PLAB minimum size", least)) && r.bound(flag, atMost, "ergonomic PLAB maximum size", largest/8)
	}
}

// checkJVMCI refuses a flag of the interface to other compilers while that is off.
func (l *launch) checkJVMCI() string {
	if l.interpreted {
		return ""
	}
	for _, name := range slices.Sorted(maps.Keys(l.others)) {
		needed := "EnableJVMCI"
		if slices.Contains([]string{"BootstrapJVMCI", "PrintBootstrap", "JVMCIThreads", "JVMCIHostThreads", "LibJVMCICompilerThreadHidden"}, name) {
			needed = "UseJVMCICompiler"
		}
		switches := []string{"EnableJVMCI", "EnableJVMCIProduct", "UseJVMCICompiler"}
		if l.IsSet(name) && (strings.Contains(name, "JVMCI") && name != "EagerJVMCI" || name == "MethodProfileWidth" || name == "PrintBootstrap") && !slices.Contains(switches, name) && !l.gave(switches...) {
			return fmt.Sprintf("Improperly specified VM option '%s': '%s' must be enabled", name, needed)
		}
	}
	return ""
}
