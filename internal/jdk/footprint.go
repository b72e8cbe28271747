package jdk

import "cmp"

// Amount is a number of objects and their bytes in all.
type Amount struct {
	Bytes, Objects int64
}

// Cost is what the JDK allocates behind the program's back in doing something.
type Cost struct {
	Retained, Garbage Amount
	// Needs are the keys of costs that others share, and that are paid once, before this one.
	Needs []string
	Loads Metadata
	// Reach is the distance from the roots of the furthest retained object, if that is beyond those of start-up.
	Reach int
	// WakesCompiler means that so much of the JDK runs that its compiler's thread allocates.
	WakesCompiler bool
}

// Burst is a stretch of start-up on the main thread, in bytes.
type Burst struct {
	Live, Garbage int64
	Rooted        int64 // the part of Live that a collection meets before the program's roots
	Transient     int64 // held by dead old objects, so freed by the first full collection
	Soft          int64 // caches that go when memory runs out
	Distances     Distances
	Reach         int           // the distance of the furthest object
	Large         []LargeObject // in order
}

// LargeObject is an array that comes after so many bytes of a burst. One that meets the end
// of the thread's buffer goes outside it, and so moves the end of every later buffer.
type LargeObject struct {
	After, Bytes int64
	// Distance says which of the burst's Distances it is part of, the nearest being 1.
	// Without one it is part of Rooted while that lasts, and then of Garbage.
	Distance int
}

// Distances is the percentage of some objects at each distance from the roots, the furthest first. It is measured
// as what gets into a survivor space that the program's objects at that distance overflow. Zero stands for the usual.
type Distances [8]int64

// StartupFootprint is what a JVM does to its heap before main.
type StartupFootprint struct {
	Bursts []Burst
	// ServiceThreads is what each of the JVM's own threads allocates. Little as
	// it is, each takes a whole buffer for it. The last keeps the string constants of what is compiled before main.
	ServiceThreads []Burst
}

// FootprintRules say what the JDK allocates for itself, where its footprint.tsv does not.
type FootprintRules struct {
	// A JDK that we cannot run has figures fitted to published listings in place of measured ones.
	FittedStartup []Burst
	FittedUse     func(key string) Cost
	// LargeAtStart is the arrays of 4K or more in a start-up with the usual layout, by StartupKey. Most are the standard streams' buffers.
	// They are read from -Xlog:gc+tlab=trace with -XX:TLABSize=2k -XX:-ResizeTLAB -XX:TLABRefillWasteFraction=1.
	LargeAtStart map[string][]LargeObject
	// PrefetchReserve is the bytes at the end of a thread's buffer for compiled code to prefetch into.
	PrefetchReserve int64
	// ReserveNeedsC2 means that there is none unless C2 is in use.
	ReserveNeedsC2 bool
	// LibraryLambdas means that the JDK's own classes use lambdas, and so pay for the first.
	LibraryLambdas bool
	// CompilerAllocates means that the compiler's thread makes the string constants of the methods that it compiles.
	CompilerAllocates bool
	// CompilerWakesAfter is how many bytes first uses allocate before the compiler's thread is likely to allocate, once.
	CompilerWakesAfter int64
	// ClassesCostBySize means that the figure for a class of the program leaves out its file and the classes that it names. Otherwise it is for a small one.
	ClassesCostBySize bool
	// BesideArchive is where the objects of a start-up lie that adds to those of the archive, and
	// AfterStart where those of first uses do, as measured for a format and a concatenation together.
	BesideArchive, AfterStart Distances
	// StartupReach is the distance of start-up's furthest object, and UseReach that after a first use. They are fitted to
	// testdata/footprint/Depth.java. Few lie so far, but they are promoted among the program's objects, where they divide the dead wood.
	StartupReach int
	UseReach     map[string]int
	// LambdaFactories means that a lambda which captures is made by a static method of its class, not by the constructor's handle.
	LambdaFactories bool
	// ConstantsNeedForm means that a class is generated for the handle that returns a lambda which captures nothing.
	ConstantsNeedForm bool
	// LocalesNeedNoPattern means that neither the locale's data nor Formatter uses a regular expression.
	LocalesNeedNoPattern bool
	// LocksUseHandles means that the locks of java.util.concurrent reach their fields through variable handles.
	LocksUseHandles bool
	// StartupBoxesIntegers means that the figure for start-up includes the cache of small Integers.
	StartupBoxesIntegers bool
	Concat               ConcatRules
	Archive              ArchiveRules
}

// ConcatRules say how the call site of a concatenation is linked.
type ConcatRules struct {
	// GroupSize is how many operands a method handle takes in one step. It is 0 where
	// each takes five steps, and the simplest concatenations have no shortcut.
	GroupSize int
	// Classes generates a class for the operands, in place of method handles.
	Classes bool
}

// CompilerThread is the number by which a collector knows the compiler's thread. Where that allocates, it is the second of ServiceThreads.
const CompilerThread = -2

// StartupFootprint is what this JVM does to its heap before main, less what the
// simulation really allocates. The Classic VM has ClassicStartup.
func (c *Config) StartupFootprint() StartupFootprint {
	if fitted := c.JDK.Footprint.FittedStartup; fitted != nil {
		return StartupFootprint{Bursts: fitted}
	}
	f := c.JDK.figure("start", c.StartupKey())
	startup := StartupFootprint{Bursts: []Burst{{Live: f[0], Garbage: f[1], Soft: f[2], Rooted: f[3]}}}
	if f[0] > 0 { // they are part of the figure, which is 0 while it is being measured
		startup.Bursts[0].Large, startup.Bursts[0].Reach = c.JDK.Footprint.LargeAtStart[c.StartupKey()], c.JDK.Footprint.StartupReach
	}
	if c.ArchivedBytes() > 0 {
		startup.Bursts[0].Distances = c.JDK.Footprint.BesideArchive
	}
	for i, bytes := range c.JDK.figure("start", "service threads") {
		if absent := -1-i == CompilerThread && c.JDK.Footprint.CompilerAllocates && !c.Compiles(); bytes > 0 && !absent {
			startup.ServiceThreads = append(startup.ServiceThreads, Burst{Garbage: bytes})
		}
	}
	if c.Compiles() { // the thread that asks for a compilation makes them
		constants := c.inLayout(c.JDK.figure("start", "compiled constants")[0])
		startup.Bursts[0].Live += constants
		startup.Bursts[0].Rooted += constants
	}
	return startup
}

// StartupKey names the figure for this JVM's start-up, which depends on the size of its objects
// and on whether most of what would be made comes from the archive instead.
func (c *Config) StartupKey() string {
	switch {
	case c.ArchivedBytes() > 0 && c.layoutKey() == "narrow":
		return "archived"
	case c.ArchivedBytes() > 0:
		return "archived " + c.layoutKey()
	}
	return c.layoutKey()
}

func (c *Config) layoutKey() string {
	switch {
	case !c.UseCompressedOops:
		return "wide"
	case c.UseCompactObjectHeaders:
		return "compact"
	}
	return "narrow"
}

// ShutdownFootprint is what the thread that ends the JVM allocates.
func (c *Config) ShutdownFootprint() Burst { return Burst{Garbage: 512} }

// BufferReserve is the bytes at the end of a thread's buffer that are never
// used: room for a filler, and on some JDKs for compiled code to prefetch into.
func (c *Config) BufferReserve() int64 {
	filler := c.Layout.Align(int64(c.Layout.ArrayHeader))
	if c.JDK.Footprint.ReserveNeedsC2 && !c.usesC2() {
		return filler
	}
	return cmp.Or(c.prefetchReserve, c.JDK.Footprint.PrefetchReserve, filler)
}
