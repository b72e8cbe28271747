package jdk

import (
	"fmt"
	"strings"
)

// A JDK without constraints checks some of its flags once it has read them all. Those that only have to lie in an
// interval are measured, and listed in intervals.txt in the order in which the JVM checks them.

// checkWithoutConstraints is all that such a JVM finds wrong then.
func (l *launch) checkWithoutConstraints(r *review) {
	r.unless(l.TLABRefillWasteFraction != 0, "TLABRefillWasteFraction should be a denominator, not 0")
	l.checkFreeRatios(r)
	if least, most := "MinMetaspaceFreeRatio", "MaxMetaspaceFreeRatio"; l.gave(least, most) {
		for _, flag := range []string{least, most} {
			_ = len(r.complaints) > 0 || r.unless(l.number(flag) <= 100, "%s of %d is invalid; must be between 0 and 100", flag, l.number(flag))
		}
		marked := map[bool]string{false: "Default: "}
		r.unless(l.number(least) <= l.number(most), "%s (%s%d) must be less than or equal to %s (%s%d)",
			least, marked[l.IsSet(least)], l.number(least), most, marked[l.IsSet(most)], l.number(most))
	}
	r.unless(l.others["CMSIncrementalMode"] != "true" || l.UseConcMarkSweepGC,
		"error:  invalid argument combination.\nThe CMS collector (-XX:+UseConcMarkSweepGC) must be selected in order\nto use CMSIncrementalMode.")
	if len(r.complaints) == 0 {
		l.checkIntervals(r)
	}
	if step := "G1ConcMarkStepDurationMillis"; len(r.complaints) == 0 && l.UseG1GC && l.IsSet(step) {
		r.unless(number(l.others[step]) >= 1, "%s of %d is invalid; must be at least 1", step, int64(number(l.others[step])))
	}
	if len(r.complaints) == 0 {
		l.checkAlignment(r)
	}
	if r.require("ContendedPaddingWidth", func(n int64) bool { return n >= 0 && n <= 8192 }, "%s=%d must be in between 0 and 8192") {
		r.require("ContendedPaddingWidth", multipleOf(8), "%s=%d must be a multiple of 8")
	}
}

func (l *launch) checkFreeRatios(r *review) {
	const least, most = "MinHeapFreeRatio", "MaxHeapFreeRatio"
	percentage := func(n int64) bool { return n <= 100 }
	const between = "%[1]s must have a value between 0 and 100"
	_ = r.require(least, percentage, between) && r.compare(least, atMost, most) && r.require(most, percentage, between)
}

// upperFlags are the flags whose interval ends at another flag, less a margin.
var upperFlags = map[string]struct {
	flag   string
	margin int64
}{
	"InitialTenuringThreshold": {flag: "MaxTenuringThreshold"}, "G1NewSizePercent": {flag: "G1MaxNewSizePercent"},
	"CMSOldPLABMin": {flag: "CMSOldPLABMax"}, "CMSPrecleanNumerator": {"CMSPrecleanDenominator", 1},
}

// checkIntervals complains of the first flag that lies outside its interval.
func (l *launch) checkIntervals(r *review) {
	for line := range strings.Lines(l.JDK.ownFile("intervals.txt")) {
		under, line, _ := strings.Cut(line, " ")
		flag, _, _ := strings.Cut(line, " ")
		upper := upperFlags[flag]
		if !l.gave(flag, upper.flag) || under != "-" && !l.field(under).Bool() {
			continue
		}
		f := strings.SplitN(strings.TrimSpace(line), " ", 4)
		n, low, high, label := l.number(flag), whole(f[1]), whole(f[2]), f[3]
		if upper.flag != "" && n <= high {
			high = l.number(upper.flag) - upper.margin
		}
		switch flag {
		case "CICompilerCount":
			low = l.leastCompilerThreads()
		case "NmethodSweepFraction":
			high = l.number("ReservedCodeCacheSize") / K
		}
		if f[2] == "-" && !r.unless(n >= low, "%s of %d is invalid; must be at least %d", label, n, low) ||
			f[2] != "-" && !r.unless(n >= low && n <= high, "%s of %d is invalid; must be between %d and %d", label, uint64(n), low, high) {
			return
		}
	}
}

func (l *launch) checkAlignment(r *review) {
	const flag = "ObjectAlignmentInBytes"
	_ = r.require(flag, isPowerOfTwo, "error: %s=%d must be power of 2") &&
		r.require(flag, func(n int64) bool { return n >= 8 }, "error: %s=%d must be greater or equal 8") &&
		r.require(flag, func(n int64) bool { return n <= 256 }, "error: %s=%d must not be greater than 256")
}

// checkMarkers is G1 starting its marking threads, on a JDK that has not checked their number or their stack yet.
func (l *launch) checkMarkers() error {
	if l.UseG1GC && l.JDK.Launcher.Constraints && l.IsSet("MarkStackSize") && l.number("MarkStackSize") == 0 {
		most := 16 * M // G1's own default
		if l.IsSet("MarkStackSizeMax") {
			most = l.number("MarkStackSizeMax")
		}
		l.warnAbout("gc", "Invalid value specified for MarkStackSize (0): must be between 1 and %d", most)
		l.print(Stdout, "Error occurred during initialization of VM\nCould not create/initialize G1ConcurrentMark")
		return l.abandon("leave MarkStackSize out")
	}
	if l.JDK.Launcher.Constraints || !l.UseG1GC || l.ConcGCThreads <= l.ParallelGCThreads || l.ParallelGCThreads == 0 {
		return nil
	}
	hint := fmt.Sprintf("ConcGCThreads may not be above ParallelGCThreads, which is %d", l.ParallelGCThreads)
	if !l.JDK.Launcher.WarnsOfMarkers {
		return l.failToStart(hint, "Can't have more ConcGCThreads than ParallelGCThreads.")
	}
	l.warn("Can't have more ConcGCThreads (%d) than ParallelGCThreads (%d).", l.ConcGCThreads, l.ParallelGCThreads)
	l.print(Stdout, "Error occurred during initialization of VM\nCould not create/initialize ConcurrentMark")
	return l.abandon(hint)
}
