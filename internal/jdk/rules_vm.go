package jdk

import "time"

// TimingRules set the virtual clock.
type TimingRules struct {
	Startup  time.Duration // before main
	Slowness int           // how many times slower than today's the computers of the JDK's day were
}

// StackRules size a thread's stack. They were measured with -Xint, from the depth of a recursion at two values of -Xss.
type StackRules struct {
	FrameBytes int64 // of an interpreted frame, beside its locals and operands
	Reserve    int64 // what guard pages and the frames below main take
	// KeepsLocals leaves a local a root until it is overwritten, where HotSpot knows which are dead.
	KeepsLocals bool
}

// ObjectRules say how large objects are, beyond their Layout.
type ObjectRules struct {
	FillInheritedHoles bool // a subclass's fields go into the gaps between its superclass's
	// ElementsFollowLength starts an array's elements straight after its length, not at the next word, unless they are words.
	ElementsFollowLength bool
	HeaderLimitsLength   bool // the header's words come off the longest array
	// CoreOffsetsFixed puts the references of String, Throwable and a few others first, where the VM expects them.
	CoreOffsetsFixed bool
	// ReferencesAdjoin puts a subclass's references first where its superclass ends in one.
	ReferencesAdjoin bool
	// LocksInPlace leaves a locked object's mark word where it is. Other JDKs move it to the thread's stack.
	LocksInPlace bool
	HashShift    int // where the identity hash starts in a 64-bit mark word
}

// OutOfMemoryRules describe the errors that the JVM makes at start-up, while it still can.
type OutOfMemoryRules struct {
	Worded bool // they have a message
	// Spare is how many are each thrown once, before the shared one that is thrown ever after.
	Spare                     int
	SpareTraced, SharedTraced bool   // they get a stack trace
	NoThread                  string // the message when the host refuses a thread
}

// MessageRules say which exceptions explain themselves, and how.
type MessageRules struct {
	ArrayLength      bool // "Index 3 out of bounds for length 2", not "3"
	NegativeSize     bool // NegativeArraySizeException gives the size
	Arraycopy        bool // System.arraycopy says what is wrong
	WrongNameSwapped bool // names a class file's own class first, and calls the one that was asked for wrong
	CastTarget       bool // "A cannot be cast to B", not "A"
	MonitorOwner     bool // "current thread is not owner"
	InitialiserCause bool // NoClassDefFoundError has the initialiser's failure as its cause

	TextBounds     bool // a String or a builder gives the whole range and its length, not the one index that it blames
	CommonBounds   bool // they do so in the words of Objects.checkIndex and its kin
	CharArrayCheck bool // they check a char[]'s range themselves, and do not leave that to arraycopy
	TextTooLong    bool // a builder past any int says so
	NullNumber     bool // "Cannot parse null string", not "null"
	Radix          bool // "For input string: "x" under radix 16"
	DecimalDigit   bool // BigDecimal names the character that it cannot read
	CaretAtEnd     bool // a PatternSyntaxException points past the end of its pattern too
}

// TraceRules shape stack traces.
type TraceRules struct {
	ChunkInts int // the size, in ints, of the arrays that hold 32 frames of a Throwable
}

// TraceFrames says how the JDK's own library shows in stack traces, as package traces reads it.
func (p *Profile) TraceFrames() string { return p.data.frames() }

// ClassStoreRules describe the space that holds classes.
type ClassStoreRules struct {
	Unlisted bool // logs and beans do not show it
	// Elastic is JEP 387's Metaspace: small chunks, committed in granules and uncommitted when they are freed.
	Elastic bool
	// ReservesDefaultClassSpace says that CompressedClassSpaceSize is lowered to suit MaxMetaspaceSize
	// only after the default has been reserved.
	ReservesDefaultClassSpace bool
	LastDitchCause            bool // the last collection is a "Last ditch collection", not one to clear soft references
	LambdaArenas              bool // each lambda's class has an arena of its own
	ExplainsVersion           bool // says that a class file "has been compiled by a more recent version"
	ClassFile                 ClassFileCosts
}

// ClassFileCosts are what a class that is defined from bytes takes, as testdata/metadata/ClassFiles.java measures it.
type ClassFileCosts struct {
	Empty  Metadata // of a class without members
	Method int64    // without its instructions and constants
	Mirror int64    // on the heap: its Class object and the lock for its initialisation
}

// NativeRules are how the parts of the library that are written in Go behave.
type NativeRules struct {
	BuilderHeadroom     int    // how far below the largest int a builder stops doubling
	BytesOfASCII        bool   // getBytes copies an ASCII text at once, with no array for the worst case
	FoldsCodePoints     bool   // compareToIgnoreCase ignores the case of surrogate pairs too
	Unicode16           bool   // knows the emoji that Unicode 16 added, and that an Indic conjunct is one grapheme
	EmojiPatterns       bool   // a regular expression may name the emoji properties
	ASCIIWordBoundary   bool   // \b agrees with \w, where it took any letter
	ParsesUntrimmed     bool   // parseDouble skips spaces without a call of trim, which shows when it is given null
	MicrosecondClock    bool   // Instant.now is finer than a millisecond
	ExactTies           bool   // DecimalFormat looks at which side of a printed tie a double lies
	FewestDigits        bool   // print a float or a double: 2.0E23, not 1.9999999999999998E23
	RecursiveArithmetic bool   // divides and conquers large BigIntegers, which makes much garbage
	SharedEmptyChars    bool   // gives an empty part of a text the array of ""
	Unicode             string // the version whose characters Character knows; empty for the latest
	WritesWholeLines    bool   // println writes a text and its line end together
	ChargesByLine       bool   // printing costs a measured amount for each line, and nothing for each write
	// OpenCollections lets reflection read those fields of strings, threads and collections that are as this JDK's.
	OpenCollections bool
}

// Litter is the bytes of small objects that a JDK's library makes and drops
// while it works, beside the objects that our library really allocates. They are
// readings of ThreadMXBean.getThreadAllocatedBytes under -Xint.
type Litter struct {
	FloatDigits     int64 // printing a float or a double
	FloatAppend     int64 // more, into a builder
	ParseFloat      int64
	ParsedDigit     int   // each character of its text
	DecimalText     int64 // BigDecimal.toString, where it keeps no builder for each thread
	RadixDigits     int64 // Integer.toString with a radix
	LongRadixDigits int64 // more, for a long
	Search          int64 // String.replace of a text, where that is a regular expression
	Replace         int64 // more, if it finds the text
	StringObject    int64 // a String that + makes of a float or a double
	Write           int64 // each 8192 characters, or fewer, that go to a standard stream

	Format         int64 // a call of String.format
	FormatSymbols  int64 // the locale's, if it prints a number
	Printf         int64 // a call of printf, which keeps its Formatter and symbols
	PrintfPiece    int64 // each piece of text that it writes
	FormatText     int64 // each run of fixed text
	FormatSpec     int64 // each specifier
	FormatMatcher  int64 // reading specifiers that are more than a letter
	FormatDetail   int64 // each of those
	FormatInteger  int64 // each %d, %o or %x
	FormatFloat    int64 // each %f, %e or %g
	FormatGrouping int64 // each comma flag
	FormatZeros    int64 // each zero that pads a decimal number
	FormatCopy     int64 // each %c, change of case, and number that printf writes
}
