package measure

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"heaptest/internal/jdk"
)

// exact gives a JVM no buffers and no dead wood, so that Runtime's counters are exact.
func exact(flags ...string) []string {
	return append(strings.Fields("-Xms100m -Xmx100m -XX:-UseTLAB -XX:MarkSweepAlwaysCompactCount=1 -Xint"), flags...)
}

// firstUses pairs each key of Config.FirstUse with the probe that leaves only it unknown.
// A probe reports its last step, so the earlier ones pay for what is shared.
var firstUses = [][2]string{
	{"program class", "Footprint class another-class"},
	{"named class", "Footprint name"},
	{"thread", "Footprint thread thread"},
	{"first line", "Footprint line"},
	{"first decimal", "Footprint double"},
	{"first sort", "Everyday sort"},
	{"enum constants", "Everyday enum-map"},
	{"variable handles", "Everyday reference"},
	{"java.util.concurrent.atomic.LongAdder", "Everyday adder"},
	{"java.util.concurrent.ConcurrentLinkedQueue", "Everyday queue"},
	{"java.util.concurrent.CompletableFuture", "Everyday future"},
	{"java.time.Duration", "Everyday duration"},
	{"temporal fields", "Everyday instant"},
	{"java.time.LocalDate", "Everyday date"},
	{"java.util.concurrent.locks.ReentrantLock", "Everyday lock"},
	{"first boxing lambda", "Everyday lambda boxing"},
	{"first serializable lambda", "Everyday lambda comparator"},
	{"streams", "Everyday lambda stream"},
	{"java.util.stream.Collectors", "Everyday lambda stream collect"},
	{"java.util.stream.FindSink", "Everyday lambda stream find"},
	{"java.util.stream.MatchOp", "Everyday lambda stream match"},
	{"java.util.stream.SortingSink", "Everyday lambda stream sorted"},
	{"java.util.stream.IntPipeline", "Everyday lambda stream ints"},
	{"java.util.stream.LongPipeline", "Everyday lambda stream longs"},
	{"java.util.stream.DoublePipeline", "Everyday lambda stream doubles"},
	{"java.util.regex.Pattern", "Everyday regex"},
	{"java.util.Formatter", "Footprint regex decimal-format format"},
	{"number formats", "Footprint regex date format"},
	{"locale providers", "Footprint format"},
	{"java.text.DecimalFormat", "Footprint format decimal-format"},
	{"java.util.Scanner", "Footprint format scanner"},
	{"time zones", "Footprint date"},
	{"java.text.SimpleDateFormat", "Footprint date-format"},
	{"zone rules", "ModernFootprint time"},
	{"java.util.Random", "Footprint random"},
	{"java.util.UUID$Holder", "Footprint uuid"},
	{"java.security.MessageDigest", "Footprint digest"},
	{"java.lang.management.ManagementFactory", "Footprint beans"},
	{"java.lang.management.MemoryPoolMXBean", "Footprint beans pools"},
	{"java.lang.reflect.Proxy", "Footprint proxy"},
	{"java.util.logging.Logger", "Footprint logger"},
	{"java.util.logging.Logger$Console", "Footprint logger log"},
	{"java.math.BigInteger", "Footprint big-integer"},
	{"java.math.BigDecimal", "Footprint big-decimal"},
	{"java.util.concurrent.ThreadPoolExecutor", "Footprint executor"},
	{"java.lang.VirtualThread", "Virtual start"},
	{"first freeze", "Virtual start sleep"},
	{"java.util.concurrent.ThreadPerTaskExecutor", "Virtual start executor"},
	{"jdk.internal.foreign.ArenaImpl", "Latest arena"},
	{"jdk.internal.foreign.AbstractLayout", "Latest arena layout"},
	{"jdk.internal.foreign.LayoutHandle", "Latest layout handle"},
	{"java.lang.ScopedValue", "Latest scoped"},
	{"java.util.stream.GatherSink", "Latest lambda stream gather"},
	{"pattern switch", "Switches one another"},
	{"first pattern switch", "Switches concat one"},
}

func (s *session) measureHeap() {
	serial := exact("-XX:+UseSerialGC")
	bare, loaded := serial, s.JDK.Footprint.Archive.Loaded
	if loaded {
		bare = exact("-XX:+UseSerialGC", "-Xshare:off")
	}
	if s.wants("start") {
		s.measureStarts(bare)
	}
	// What every proxy drops comes first, or the first use would count it again.
	if s.wants("proxy garbage") {
		s.set("metadata", "proxy garbage", s.excess(serial, "Counts", "proxy")[0], s.standing("metadata", "proxy garbage")[1])
	}
	s.measureUses("use", bare)
	if loaded {
		s.measureUses("archived use", serial)
	} else if s.JDK.ClassArchive {
		s.measureUses("archived use", exact("-XX:+UseG1GC"))
	}
}

func (s *session) measureStarts(bare []string) {
	loaded := s.JDK.Footprint.Archive.Loaded
	layouts := []string{"-XX:+UseCompressedOops", "-XX:-UseCompressedOops"}
	if s.JDK.Has("-XX:+UseCompactObjectHeaders") {
		layouts = append(layouts, "-XX:+UseCompactObjectHeaders")
	}
	for _, layout := range layouts {
		s.measureStart(slices.Concat(bare, []string{layout}))
		if loaded {
			s.measureArchive(layout)
		}
	}
	if !loaded && s.JDK.ClassArchive {
		g1 := exact("-XX:+UseG1GC")
		s.measureArchiveRegions(g1)
		s.measureStart(g1)
	}
	s.measureCompiledConstants(exact("-XX:+UseSerialGC"))
	threads := s.standing("start", "service threads")
	s.set("start", "service threads", threads[:]...)
	for _, name := range []string{"classes", "daemons"} {
		s.set("count", name, s.excess(exact("-XX:+UseSerialGC"), "Counts", name)[0])
	}
}

// excess is by how much a probe's numbers are larger on the real JVM.
func (s *session) excess(flags []string, command ...string) [2]int64 {
	actual, simulated := s.lastNumbers(s.java("", flags, command...)), s.lastNumbers(s.simulate(flags, command...))
	return [2]int64{actual[0] - simulated[0], actual[1] - simulated[1]}
}

func (s *session) startExcess(flags []string) (allocated, retained int64) {
	excess := s.excess(flags, "Start")
	return excess[0], excess[1]
}

// measureCompiledConstants finds the strings that the compiler makes for the methods that get hot before main.
func (s *session) measureCompiledConstants(interpreted []string) {
	_, without := s.startExcess(interpreted)
	_, with := s.startExcess(append(slices.Clone(interpreted), "-Xmixed", "-Xbatch"))
	s.set("start", "compiled constants", max(with-without, 0))
}

func (s *session) measureStart(flags []string) {
	heap := s.configure(flags).StartupKey()
	soft := max(s.excess(flags, "Counts", "soft")[0], 0)
	allocated, retained := s.startExcess(flags)
	s.set("start", heap, retained-soft, allocated-retained, soft, s.standing("start", heap)[3])
}

var mappedHeap = regexp.MustCompile(`map heap data at \w+, size = +(\d+) bytes`)

// measureArchive takes the size of an archive of one range, the part of it that no run needs, and the start-up that goes with it.
// Without a collector that loads it, as without compressed references on some JDKs, G1 maps it and all counts as needed.
func (s *session) measureArchive(layout string) {
	flags := exact("-XX:+UseSerialGC", layout)
	key, size := s.configure(flags).ArchiveKey(), s.oldAtStart(flags)
	if size == 0 {
		flags = exact("-XX:+UseG1GC", layout)
		if mapped := mappedHeap.FindStringSubmatch(s.java("", flags, "-Xlog:cds", "-version")); mapped != nil {
			size, _ = strconv.ParseInt(mapped[1], 10, 64) // the pattern admits nothing else
			s.set("start", key, size)
			s.measureStart(flags)
		}
		return
	}
	s.set("start", key, size)
	heap := s.configure(flags).StartupKey()
	young, soft := s.excess(flags, "Start", "young")[1], max(s.excess(flags, "Counts", "soft")[0], 0)
	allocated, retained := s.startExcess(flags)
	s.set("start", heap, young-soft, allocated-young, soft, s.standing("start", heap)[3])
	s.set("start", key, size, young-retained)
}

// oldAtStart is the bytes in the real JVM's old generation before any collection.
func (s *session) oldAtStart(flags []string) int64 {
	return s.lastNumbers(s.java("", flags, "Counts", "old"))[0]
}

// cost is the bytes that a probe's last step retains and drops, beyond heaptest's.
// A first step of nothing lets the finalizers of start-up finish.
func (s *session) cost(flags []string, probe string) (retained, garbage int64) {
	excess := s.excess(flags, slices.Insert(strings.Fields(probe), 1, "nothing")...)
	retained = max(excess[1], 0)
	return retained, excess[0] - retained
}

// probes is those of firstUses that this JDK can run.
func (s *session) probes() [][2]string {
	return slices.DeleteFunc(slices.Clone(firstUses), func(use [2]string) bool {
		class, _, _ := strings.Cut(use[1], " ")
		return !slices.Contains(s.probeClasses(), class) || !s.wants(use[0])
	})
}

func (s *session) measureUses(kind string, flags []string) {
	if s.wants("call sites") {
		s.measureSites(kind, flags)
	}
	for _, use := range s.probes() {
		key, probe := use[0], use[1]
		support := s.lambdaSupport(kind, key, flags, probe)
		s.set(kind, key, 0, 0, support)
		retained, garbage := s.cost(flags, probe)
		s.set(kind, key, retained, garbage, support)
	}
}

// lambdaSupport finds how much a use shares with lambdas: the choice with which it retains the same, be there a lambda before it or not.
func (s *session) lambdaSupport(kind, key string, flags []string, probe string) (best int64) {
	class, steps, _ := strings.Cut(probe, " ")
	if !slices.Contains([]string{"Everyday", "Virtual", "Latest"}, class) || strings.Contains(steps, " ") {
		return 0
	}
	after, least := s.excess(flags, class, "lambda", steps)[1], int64(math.MaxInt64)
	alone := s.lastNumbers(s.java("", flags, class, "nothing", steps))[1]
	for choice := range int64(jdk.LambdaSupports) {
		s.set(kind, key, 0, 0, choice)
		gap := alone - s.lastNumbers(s.simulate(flags, class, "nothing", steps))[1] - after
		if gap = max(gap, -gap); gap+jdk.K < least {
			best, least = choice, gap
		}
	}
	return best
}

var archiveRegion = regexp.MustCompile(`\|0x(\w+), 0x(\w+), 0x\w+\| *\d+%\|(OA|CA)\|`)

// measureArchiveRegions reads the bottom and the top of the open and the closed one from G1's table of regions.
func (s *session) measureArchiveRegions(flags []string) {
	used := map[string]int64{}
	for _, row := range archiveRegion.FindAllStringSubmatch(s.java("", flags, "-Xlog:gc+heap+region=trace", "Footprint"), 2) {
		bottom, _ := strconv.ParseInt(row[1], 16, 64) // the pattern admits nothing else
		top, _ := strconv.ParseInt(row[2], 16, 64)
		used[row[3]] = top - bottom
	}
	s.set("start", "archive regions", used["OA"], used["CA"])
}
