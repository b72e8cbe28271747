package jdk

import (
	"fmt"
	"slices"
	"strings"

	"heaptest/internal/event"
)

// Collector describes a collector, or a pair that work together. Code asks it for
// a trait or a word, never which one it is; a test keeps that so.
//
// Each has a file of its own that registers it. It also needs a row in run's
// table of constructors and in gclog's table of wordings.
type Collector struct {
	// Name is the collector's name in a table, and Title in a sentence.
	Name, Title string
	// LogName is the name in the log's "Using ..." line.
	LogName string
	// Method says in a few sentences how it works. It words a number of bytes with size.
	Method func(c *Config, size func(int64) string) string
	// initLines, if not nil, adds to what InitLines says.
	initLines func(c *Config, size func(int64) string) (shape, threads []string)
	// tables, if not nil, is what it keeps outside the heap.
	tables func(*Config) Tables

	Spaces
	Habits
	Beans
	launching
}

// Spaces is how a collector divides the heap.
type Spaces struct {
	// Nursery is where objects are born.
	Nursery event.Role
	// Generations is set if there are a young and an old generation.
	Generations bool
	// Regions is set if the heap is cut into pieces of Geometry.RegionSize.
	Regions bool
	// Handles is set if each object has a handle in a space of its own. Sizes are then told in bytes.
	Handles bool
	// Scattered is the space, if any, whose free bytes lie between its objects.
	Scattered event.Role
	// FromAboveTo is set if the survivor space that is used first is the higher one.
	FromAboveTo bool
}

// Habits is what a collector does that shows outside it.
type Habits struct {
	// BarrierCode is the bytes of machine code that each store of a reference takes beyond marking a card.
	BarrierCode int
	// FirstThreads is how many threads it has before main, on two processors. From JDK 21 they take thread numbers.
	FirstThreads int32
	// ChargesPageFaults is set if it pays for fresh memory itself, so that allocation goes at the speed of memory in use.
	ChargesPageFaults bool
	// Workers is set if its pauses can use ParallelGCThreads.
	Workers bool
	// Concurrent is set if it has cycles that run beside the program.
	Concurrent bool
	// MovesConcurrently is set if those cycles are its collections, and move objects too.
	MovesConcurrently bool
	// Degenerates is set if it stops the whole program when a cycle comes too late.
	Degenerates bool
	// NeverCollects is set if it frees nothing.
	NeverCollects bool
	// CyclesCountAsOld counts those cycles and their pauses among the old generation's collections.
	CyclesCountAsOld bool
	// Precleans is set if a cycle waits for a good moment to remark. A stage that is cut short then ends only itself.
	Precleans bool
	// Adaptive is set if a policy picks the sizes and the tenuring threshold, under UseAdaptiveSizePolicy.
	Adaptive bool
	// ScavengesBeforeFull runs a young collection before the full one that a program asks for.
	ScavengesBeforeFull bool
	// CompactsInParallel shares a full collection among its workers, and leaves a dense prefix in place.
	CompactsInParallel bool
	// IgnoresPretenuring is set if it has an old generation but does not heed PretenureSizeThreshold.
	IgnoresPretenuring bool
	// SerialCosts gives its pauses the costs that were measured with Serial's old generation.
	SerialCosts bool
	// PermanentGrowsFreely lets the permanent generation reach its maximum without a collection.
	PermanentGrowsFreely bool
	// AwaitsFinalizers makes the program wait for the finalizers rather than run out of memory.
	AwaitsFinalizers bool
	// SoftByNeed clears soft references when memory is short, whatever their age.
	SoftByNeed bool
}

// launching is a collector's part in starting the JVM, in the order in which it is asked.
// Only size, totalMemory and maxMemory are needed; the JDKs without ergonomics do not use size.
type launching struct {
	// flags select it. Those of two collectors conflict.
	flags []string
	// mode is the options that select a variant which is offered as a collector of its own.
	mode []string
	// instead is the variant that the other flags ask for, or nil for this one.
	instead func(*launch) *Collector
	// largestAlignment is the most that its heap may have to be aligned to.
	largestAlignment int64
	// tune gives flags the collector's own defaults, once the heap's bounds are chosen.
	tune func(*launch) error
	// ownFlags is the effect, in flags.txt, of the flags that change only this collector and are not modelled.
	ownFlags effect
	// logsInPart lacks some of the lines of -Xlog:gc=debug and gc+ergo*=debug.
	logsInPart bool
	// unmodelled is the simulated flags that it cannot follow.
	unmodelled []string
	// size fills in the heap's geometry, and place moves its parts from where young lies below old.
	size  func(*launch) error
	place func(*launch)
	// printedFlags is its choices for flags that only PrintFlagsFinal shows, and finish what it changes after that.
	printedFlags func(*launch) map[string]any
	finish       func(*launch)

	totalMemory func(*Config) int64
	maxMemory   func(c *Config, total int64) int64
	// mapsArchive is set if it maps the class data archive's objects into the heap.
	mapsArchive bool
	// archiveRoom is set if it can copy them in instead. It gives the most that it has room for.
	archiveRoom func(*Config) int64
	// deduplicates is set if it heeded UseStringDeduplication before all did.
	deduplicates bool
}

var collectors []*Collector

func register(c *Collector) *Collector {
	collectors = append(collectors, c)
	return c
}

// Collectors lists every collector of every JDK, by name.
func Collectors() []*Collector {
	return slices.SortedFunc(slices.Values(collectors), func(a, b *Collector) int { return strings.Compare(a.Name, b.Name) })
}

func (c *Collector) String() string { return c.Name }

// InitLines is what the log's "gc,init" lines say of the collector: of the heap's shape, and of its threads.
func (c *Collector) InitLines(config *Config, size func(int64) string) (shape, threads []string) {
	if c.initLines != nil {
		shape, threads = c.initLines(config, size)
	}
	if c.Workers {
		threads = slices.Insert(threads, 0, fmt.Sprintf("Parallel Workers: %d", config.ParallelGCThreads))
	}
	return shape, threads
}

// worded is a Method that no option changes.
func worded(text string) func(*Config, func(int64) string) string {
	return func(*Config, func(int64) string) string { return text }
}

// variant is a collector that differs from another in a few things.
func (c *Collector) variant(amend func(*Collector)) *Collector {
	other := *c
	amend(&other)
	return &other
}
