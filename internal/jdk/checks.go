package jdk

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// checkFlags is what the VM verifies once it has read all its options.
func (l *launch) checkFlags() error {
	if l.PrintFlagsInitial {
		initial := newLaunch(l.JDK, defaultFlags(l.JDK))
		initial.printFlags()
		l.Startup, l.ExitAtStart = append(l.Startup, initial.Startup...), true
	}
	if l.JDK.UnifiedLogging {
		l.translateOldLogFlags()
	}
	if l.JDK.Sizing.CapsInitialTenuring && l.isDefault("InitialTenuringThreshold") {
		l.adjust("InitialTenuringThreshold", min(l.InitialTenuringThreshold, l.MaxTenuringThreshold))
	}
	if err := l.checkConsistency(); err != nil {
		return err
	}
	if l.JDK.Sizing.YoungBeforeHeap && l.IsSet("MaxHeapSize") && l.InitialHeapSize > l.MaxHeapSize && len(l.selected()) < 2 {
		return l.failToStart(sizeOrder, "Incompatible initial and maximum heap sizes specified")
	}
	if l.UseGCLogFileRotation && (l.GCLogFile == "" || l.NumberOfGCLogFiles == 0) {
		l.print(Stdout, "To enable GC log rotation, use -Xloggc:<filename> -XX:+UseGCLogFileRotation -XX:NumberOfGCLogFiles=<num_of_files>\n"+
			"where num_of_file > 0\nGC log rotation is turned off")
		l.UseGCLogFileRotation = false
	}
	if l.UseGCLogFileRotation && l.GCLogFileSize != 0 && l.GCLogFileSize < 8*K {
		l.print(Stdout, "GCLogFileSize changed to minimum 8K")
		l.GCLogFileSize = 8 * K
	}
	if l.JDK.Launcher.WarnsOfLargePages && l.others["UseLargePages"] == "true" && l.others["UseTransparentHugePages"] != "true" { // the simulated host has none
		l.warnAbout("pagesize", "UseLargePages disabled, no large pages configured and available on the system.")
		l.others["UseLargePages"] = "false"
	}
	return l.answerLate()
}

func (l *launch) checkConsistency() error {
	r := &review{launch: l}
	if !l.JDK.Launcher.Constraints {
		l.checkWithoutConstraints(r)
	}
	for _, complaint := range []string{l.checkCodeCache(), l.checkJVMCI()} {
		r.unless(complaint == "", "%s", complaint)
	}
	if l.IsSet("CICompilerCount") && l.others["CICompilerCountPerCPU"] == "true" && l.JDK.Launcher.BoundsCodeCache {
		l.warn("The VM option CICompilerCountPerCPU overrides CICompilerCount.")
	}
	if err := r.verdict(); err != nil {
		return err
	}
	return l.checkTracking()
}

const trackingComplaint, trackingHint = "Syntax error, expecting -XX:NativeMemoryTracking=[off|summary|detail]", "give off, summary or detail"

// checkTracking is about native memory tracking, which takes no heap.
func (l *launch) checkTracking() error {
	switch level, given := l.others["NativeMemoryTracking"]; {
	case level == "summary" || level == "detail":
	case given && level != "off" && l.JDK.Launcher.TrackingComplaintEnd != nil:
		l.Startup = append(l.Startup, Message{Stream: Stderr, Text: trackingComplaint + *l.JDK.Launcher.TrackingComplaintEnd})
		return l.abandon(trackingHint)
	case l.others["PrintNMTStatistics"] == "true":
		l.warn("PrintNMTStatistics is disabled, because native memory tracking is not enabled")
	}
	return nil
}

// largestValue bounds every number that we simulate, so that sums of them cannot overflow.
const largestValue = 1 << 50

// checkModelled refuses what the JVM would take and we would get wrong.
func (l *launch) checkModelled() error {
	l.noteUnlogged()
	var unmodelled []string
	for _, name := range slices.Sorted(maps.Keys(l.spelling)) {
		d, _ := l.JDK.declared(name)
		if d.matters(l.Collector) && l.others[name] != d.initial && !sameNumber(l.others[name], d.initial) || slices.Contains(l.Collector.unmodelled, name) && !l.field(name).IsZero() {
			unmodelled = append(unmodelled, l.spelling[name])
		}
		if field := l.field(name); field.CanInt() && !l.JDK.sensible(name, field.Int()) {
			return &NotSimulated{Option: l.spelling[name], Hint: "this JDK does not check the value, which is outside the flag's meaningful range"}
		}
	}
	if len(unmodelled) == 0 {
		return nil
	}
	hint := "leave it out"
	if len(unmodelled) > 1 {
		hint = "leave out " + strings.Join(unmodelled, " ")
	}
	return &NotSimulated{Option: unmodelled[0], Hint: hint + `; "heaptest flags" lists the options that are`}
}

func sameNumber(a, b string) bool {
	return a != "" && strings.Trim(a, "0123456789.") == "" && number(a) == number(b)
}

// sensible holds the JDKs that check little to the ranges of the first that has constraints.
func (p *Profile) sensible(name string, value int64) bool {
	if !p.Launcher.Constraints {
		p = firstRelease(func(p *Profile) bool { return p.Launcher.Constraints })
	}
	d, _ := p.declared(name)
	switch name {
	case "CMSInitiatingOccupancyFraction", "CMSInitiatingPermOccupancyFraction", "CMSTriggerInterval", "ActiveProcessorCount":
		return value >= -1 && value <= largestValue
	case "NewRatio", "SurvivorRatio": // the JVM has its own words for values that are too small
		return value <= largestValue
	case "MaxTenuringThreshold", "InitialTenuringThreshold", "MinSurvivorRatio", "G1HeapRegionSize", "MaxGCPauseMillis", "MinMetaspaceFreeRatio":
		d = declaration{}
	}
	return value >= 0 && value <= largestValue && d.inRange(strconv.FormatInt(value, 10))
}
