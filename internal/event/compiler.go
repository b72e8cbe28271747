package event

import "strconv"

// Compiled is C2's code for a method, as it comes into use. Its Site is the method's first line, or that of the loop.
type Compiled struct {
	At
	Site Site
	// Loop says that the code takes over in the middle of a running loop.
	Loop    bool
	Library bool
	// Allocations is the places that allocate on the paths that were compiled, in the method and in all that was inlined.
	Allocations []Allocation
}

// Allocation is one place in compiled code that makes objects.
type Allocation struct {
	Class string // as Class.getName gives it
	// Made is where that happens, and Line the program's own line that leads there, which may be the same or empty.
	Made, Line Site
	Fate       Fate
}

// Deoptimised is compiled code that met something new at Site, and was thrown away.
type Deoptimised struct {
	At
	Site     Site
	Method   string // whose code it was
	Surprise Surprise
	// Resumed is the allocations that had vanished, and now happen again.
	Resumed []Allocation
}

// Surprise is what compiled code did not expect.
type Surprise uint8

// The surprises.
const (
	NewPath      Surprise = iota // control got somewhere for the first time
	NewReceiver                  // a call met another class
	NewClass                     // a class was used for the first time
	NewException                 // an instruction failed
)

// Fate is what C2 made of an allocation, and why.
type Fate struct {
	Rule FateRule
	// Subject is the field, the method or the class that the rule speaks of, and Where the program's line at which it applies. Either may be empty.
	Subject string
	Where   Site
	// Holder is the class of the new object that holds these, if the rule is about that one.
	Holder string
	// Value and Limit are what the rule compared, if anything.
	Value, Limit int64
}

// Vanishes reports whether the objects are never allocated.
func (f Fate) Vanishes() bool { return f.Rule >= TakenApart && f.Rule <= JoinedAtOnce }

// FateRule is a reason why an allocation vanishes or stays.
type FateRule uint8

// The rules. Zero is none.
const (
	TakenApart   FateRule = 1 + iota // it does not escape, so its fields live in registers
	NeverUsed                        // nothing needs it
	JoinedAtOnce                     // it is the builder of a concatenation that was merged

	InStaticField // Subject
	InField       // Subject, of an object that exists
	InArray       // that exists
	Returned      // from Subject, the method that was compiled
	Thrown
	HasFinalizer
	KnownToJVM // a Reference or a Thread

	// It is passed to Subject, which is not inlined.
	ManyReceivers
	NativeCall
	TooBig         // Value bytes of bytecode
	CompiledTooBig // Value bytes of machine code
	CallerTooBig
	TooDeep
	Recursive
	RarelyCalled
	InliningForbidden

	// It does not escape, but cannot be taken apart.
	Merged       // one variable holds it or something else, by the path taken
	CarriedRound // from one turn of a loop to the next
	BoxInUse     // it may be a cached box, and is used as an object
	Nested       // in a new Subject
	VariableIndex
	VariableLength
	LongArray // of Value elements
	NestedArrays
	AnalysisOff
	LockKept
	MadeByLibrary // within Subject, one of our natives
)

var surpriseNames = [...]string{"new-path", "new-receiver", "new-class", "new-exception"}

func (s Surprise) String() string { return nameOf(surpriseNames[:], int(s)) }

var fateNames = [...]string{
	TakenApart: "taken-apart", NeverUsed: "never-used", JoinedAtOnce: "joined-at-once",
	InStaticField: "in-static-field", InField: "in-field", InArray: "in-array", Returned: "returned", Thrown: "thrown",
	HasFinalizer: "has-finalizer", KnownToJVM: "known-to-jvm",
	ManyReceivers: "many-receivers", NativeCall: "native-call", TooBig: "too-big", CompiledTooBig: "compiled-too-big",
	CallerTooBig: "caller-too-big", TooDeep: "too-deep", Recursive: "recursive", RarelyCalled: "rarely-called", InliningForbidden: "inlining-forbidden",
	Merged: "merged", CarriedRound: "carried-round", BoxInUse: "box-in-use", Nested: "nested", VariableIndex: "variable-index",
	VariableLength: "variable-length", LongArray: "long-array", NestedArrays: "nested-arrays", AnalysisOff: "analysis-off",
	LockKept: "lock-kept", MadeByLibrary: "made-by-library",
}

func (r FateRule) String() string { return nameOf(fateNames[:], int(r)) }

func nameOf(names []string, i int) string {
	if i >= len(names) {
		return strconv.Itoa(i)
	}
	return names[i]
}
