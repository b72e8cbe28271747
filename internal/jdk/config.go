package jdk

import "strings"

// Sizes, in bytes.
const (
	K int64 = 1 << 10
	M int64 = 1 << 20
	G int64 = 1 << 30
)

// Config is a JVM as it stands once it has read its options and applied its
// ergonomics. Configure makes one; nothing changes it afterwards.
type Config struct {
	JDK       *Profile
	Layout    Layout
	Collector *Collector
	Heap      Geometry

	// Opened is the library's packages that --add-opens opens to the program.
	Opened []string

	// Flags are the -XX flags by HotSpot's names, with their final values.
	Flags
	// Selections are JDK 17's log settings in order: -Xlog, and the older
	// options that it translates. Later ones override earlier ones.
	Selections []LogSelection
	// GCLogFile is the file of -Xloggc on JDKs 7 and 8.
	GCLogFile string

	Container  Container
	Processors int   // what Runtime.availableProcessors returns
	RAM        int64 // that the JVM sees: the container's, or the simulated host's
	StackSize  int64 // of a Java thread, in bytes
	// DirectMemory is the limit of direct buffers: the flag's, or else the heap's maximum.
	DirectMemory int64

	Properties []Property  // -D, in order; later ones override earlier ones
	Assertions []Assertion // -ea and -da, in order; see AssertionsEnabled
	Arguments  []string    // the options as RuntimeMXBean.getInputArguments gives them

	// Startup is what the JVM prints before it runs anything.
	Startup []Message
	// CommandLineFlags is the line that PrintCommandLineFlags prints and -Xloggc
	// puts in its header. It is empty without either.
	CommandLineFlags string
	// Notes are our own remarks about the options, for stderr.
	Notes []string
	// NoFinalization is set by --finalization=disabled.
	NoFinalization bool
	// ExitAtStart is set by options such as -version, after which no program runs.
	ExitAtStart bool

	flagValue func(declaration) string // as the launch left it
	commands  []compileCommand
	origins   map[string]origin
	unshared  bool // -Xshare:off, or an option that rules the archive out
	codePools []Pool
	// prefetchReserve, unless 0, is what flags have made of the JDK's PrefetchReserve.
	prefetchReserve int64
}

// origin is what has changed a flag. Zero is its default.
type origin uint8

const (
	byUser origin = 1 << iota
	byErgonomics
)

// IsSet reports whether the user set a -XX flag, by its name or through an
// alias: -Xmn sets NewSize and MaxNewSize.
func (c *Config) IsSet(flag string) bool { return c.origins[flag]&byUser != 0 }

// DumpsHeap reports whether the JVM writes a heap dump at some moment.
func (f *Flags) DumpsHeap() bool {
	return f.HeapDumpOnOutOfMemoryError || f.HeapDumpBeforeFullGC || f.HeapDumpAfterFullGC
}

// Stream is one of the process's output streams.
type Stream int

// The streams.
const (
	Stdout Stream = iota
	Stderr
)

// Message is text that the JVM prints. It ends in a newline.
type Message struct {
	Stream Stream
	Text   string
	// Tags are set on a warning of JDK 17's unified logging. Its Text has the default decorations.
	Tags []string
}

// Property is a system property.
type Property struct {
	Key, Value string
}

// Assertion is one -ea or -da. Scope is empty for all classes, a class name,
// or a package name followed by "...".
type Assertion struct {
	Scope   string
	Enabled bool
}

// Bounds are the sizes that a heap or generation starts at and moves between.
type Bounds struct {
	Min, Initial, Max int64
}

// Geometry is the heap's shape at start-up, in bytes.
type Geometry struct {
	Bounds // of the whole heap; all that Classic has
	// Young and Old are the generations. For G1, Young is what the user asked
	// for with -Xmn, NewSize and MaxNewSize, and Old is unused.
	Young, Old Bounds
	// Eden and Survivor (one of the two) divide Young.Initial. G1 has neither.
	Eden, Survivor int64

	SpaceAlignment int64 // of eden and the survivors
	GenAlignment   int64 // of the generations' sizes
	HeapAlignment  int64 // of the heap's maximum
	RegionSize     int64 // G1
	// ArchiveRegions is how many regions JDK 17's G1 maps at the top of the heap for
	// the objects of the class data archive. They add to Initial, as far as Max allows.
	ArchiveRegions int64

	// Base is the heap's lowest address. Parallel puts old below young, the
	// others young below old. PermBase is JDK 7's permanent generation.
	Base, YoungBase, OldBase, PermBase uint64
}

// AssertionsEnabled reports whether assert statements run in a class of the
// program, named with its package. The narrowest scope decides, then the last option.
func (c *Config) AssertionsEnabled(class string) bool {
	enabled, narrowest := false, 0
	for _, a := range c.Assertions {
		pkg, isPackage := strings.CutSuffix(a.Scope, "...")
		narrowness := -1
		switch {
		case a.Scope == "":
			narrowness = 0
		case a.Scope == class:
			narrowness = len(class) + 1
		case isPackage && (strings.HasPrefix(class, pkg+".") || pkg == "" && !strings.Contains(class, ".")):
			narrowness = len(pkg) + 1
		}
		if narrowness >= narrowest {
			enabled, narrowest = a.Enabled, narrowness
		}
	}
	return enabled
}
