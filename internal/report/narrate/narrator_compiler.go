package narrate

import (
	"fmt"
	"slices"
	"strings"

	"heaptest/internal/event"
	"heaptest/internal/inspect"
	"heaptest/internal/report/words"
	"heaptest/internal/watch"
)

// Vanishings picks, from all that the JIT does, what is news about the program's own lines. The zero value is ready.
type Vanishings struct {
	gone map[vanished]bool
	told int
}

type vanished struct {
	line  words.Place
	class string
}

// mostVanishings is how many compilations and deoptimisations are told in one run.
const mostVanishings = 12

// News explains a Compiled or a Deoptimised if it changes what a line allocates.
func (v *Vanishings) News(e event.Event) (x Explanation, news bool) {
	if v.told == mostVanishings {
		return x, false
	}
	switch e := e.(type) {
	case *event.Compiled:
		what := shortMethod(e.Site.Method)
		if e.Loop {
			what = "the running loop of " + what
		}
		x.Title = fmt.Sprintf("The JIT has compiled %s, at %s", what, words.Uptime(e.Time))
		for _, a := range v.change(e.Allocations, true) {
			x.add(lineLabel(a.Line), "%s no longer allocated: %s.", words.Capital(itsObjects(a)), Because(a.Fate))
		}
	case *event.Deoptimised:
		x.Title = fmt.Sprintf("The compiled code of %s is thrown away, at %s", shortMethod(e.Method), words.Uptime(e.Time))
		changed := v.change(e.Resumed, false)
		if len(changed) > 0 {
			x.add("Why", "%s It allocates as the interpreter does, until it is compiled again.", surprise(e))
		}
		for _, a := range changed {
			x.add(lineLabel(a.Line), "%s allocated again.", words.Capital(itsObjects(a)))
		}
	}
	if len(x.Points) > 0 {
		v.told++
	}
	return x, len(x.Points) > 0
}

// change is those of some vanishing allocations that were not known to be gone, or to be back, by line.
func (v *Vanishings) change(allocations []event.Allocation, gone bool) (changed []event.Allocation) {
	if v.gone == nil {
		v.gone = map[vanished]bool{}
	}
	for _, a := range allocations {
		key := vanished{words.PlaceOf(a.Line), a.Class}
		// A merged concatenation is told by its builder alone.
		detail := a.Fate.Rule == event.JoinedAtOnce && strings.HasPrefix(a.Class, "[")
		if a.Fate.Vanishes() && a.Line.Line > 0 && v.gone[key] != gone && !detail {
			v.gone[key], changed = gone, append(changed, a)
		}
	}
	slices.SortStableFunc(changed, func(a, b event.Allocation) int { return a.Line.Line - b.Line.Line })
	return changed
}

func lineLabel(site event.Site) string { return fmt.Sprint("Line ", site.Line) }

func shortMethod(method string) string {
	dot := strings.LastIndexByte(method, '.')
	class, name := inspect.ShortName(method[:max(dot, 0)]), method[dot+1:]
	switch {
	case name == "<init>":
		return "the constructor of " + class
	case strings.HasPrefix(name, "lambda$"):
		return "a lambda in " + class + "." + strings.Split(name, "$")[1]
	}
	return class + "." + name
}

func className(class string) string {
	if strings.Contains(class, "$$Lambda") {
		return "lambda"
	}
	return inspect.ShortName(class)
}

func itsObjects(a event.Allocation) string {
	if a.Made != a.Line {
		return fmt.Sprintf("the %s that %s makes for it is", className(a.Class), shortMethod(a.Made.Method))
	}
	return "its " + className(a.Class) + " is"
}

func surprise(e *event.Deoptimised) string {
	where := fmt.Sprintf("%s:%d", e.Site.File, e.Site.Line)
	switch e.Surprise {
	case event.NewReceiver:
		return "The call at " + where + " has met a class that the compiler had never seen there."
	case event.NewClass:
		return "At " + where + " a class is used for the first time."
	case event.NewException:
		return "At " + where + " an operation has failed for the first time in compiled code."
	}
	return "The program has come to " + where + " by a path that it had never taken, and that was left out."
}

// The lines that are named at the end: at most so many, each with at least this share of what was allocated.
const (
	mostBusyLines = 5
	leastPercent  = 5
)

// Compiling sums up what the JIT saved, and says why the busiest lines still allocate. It reports false for a program that never ran hot.
func (n Narrator) Compiling(c watch.Compiling) (Explanation, bool) {
	x := Explanation{Title: "The JIT removed no allocation"}
	if c.Saved > 0 {
		x.Title = "The JIT removed " + words.Size(c.Saved) + " of allocations"
	}
	var total int64
	for _, line := range c.Busiest {
		total += line.Bytes
	}
	for _, line := range c.Busiest[:min(len(c.Busiest), mostBusyLines)] {
		percent := 100 * line.Bytes / max(total, 1)
		if percent < leastPercent {
			break
		}
		what := "the JDK's own objects"
		if line.Class != "" {
			what = className(line.Class)
		}
		x.add(lineLabel(line.Line), "Still allocates %s, about %d%% of the bytes since the program ran hot: %s.", what, percent, Because(line.Fate))
	}
	return x, c.Hot && (c.Saved > 0 || len(x.Points) > 0)
}

var fateTexts = [...]string{
	0:                  "C2 had not compiled that code",
	event.TakenApart:   "it never leaves the compiled code, so its fields live in registers",
	event.NeverUsed:    "nothing needs it as an object",
	event.JoinedAtOnce: "the text is sized first and joined in one step",

	event.InStaticField: "stored in the static field {subject}{where}",
	event.InField:       "stored in the field {subject} of an object that outlives the call{where}",
	event.InArray:       "stored in an array that outlives the call{where}",
	event.Returned:      "returned from {subject}, which is not inlined into its caller",
	event.Thrown:        "thrown, or part of an exception{where}",
	event.HasFinalizer:  "its class has a finalizer, so the JVM must know of each one",
	event.KnownToJVM:    "the JVM itself keeps track of references and threads",

	event.ManyReceivers:     "passed to {subject}{where}, which cannot be inlined with three or more receivers at this call",
	event.NativeCall:        "passed to {subject}{where}, which the compiler does not see into",
	event.TooBig:            "passed to {subject}{where}, which is too big to inline there (about {value} bytes of bytecode; the limit is {limit})",
	event.CompiledTooBig:    "passed to {subject}{where}, which is already compiled into too much code to inline (about {value} bytes; the limit is {limit})",
	event.CallerTooBig:      "passed to {subject}{where}, and the caller already has {limit} bytes of inlined code",
	event.TooDeep:           "passed to {subject}{where}, more than {limit} inlined calls deep",
	event.Recursive:         "passed to {subject}{where}, which is recursive",
	event.RarelyCalled:      "passed to {subject}{where}, a call that is too rare to inline",
	event.InliningForbidden: "passed to {subject}{where}, which may not be inlined",

	event.Merged:         "one variable holds either it or something else{where}, depending on the path taken",
	event.CarriedRound:   "a variable carries it from one turn of the loop to the next{where}",
	event.BoxInUse:       "it may be a box from the cache or a new one, and is needed as an object",
	event.Nested:         "held by a new {subject}, and the compiler cannot take the two apart",
	event.VariableIndex:  "its index is not a constant{where}, so its elements cannot be registers",
	event.VariableLength: "its length is not a constant",
	event.LongArray:      "it has {value} elements, and the limit is {limit}",
	event.NestedArrays:   "the JVM makes arrays of several dimensions in one call",
	event.AnalysisOff:    "escape analysis is turned off",
	event.LockKept:       "it is locked, and -XX:-EliminateLocks keeps the lock",
	event.MadeByLibrary:  "made inside {subject}",
}

// Because words why an allocation vanishes or stays.
func Because(f event.Fate) string {
	where := ""
	if f.Where.Line > 0 {
		where = fmt.Sprint(" at line ", f.Where.Line)
	}
	subject := strings.Replace(f.Subject, "Text.concat", "the + of strings", 1)
	text := fateTexts[f.Rule]
	if f.Holder != "" && (f.Rule == event.HasFinalizer || f.Rule == event.KnownToJVM) {
		text = "held by a new " + className(f.Holder) + "; " + text
	} else if f.Holder != "" {
		text = "held by a new " + className(f.Holder) + ", which is " + text
	}
	return strings.NewReplacer("{subject}", subject, "{where}", where, "{value}", fmt.Sprint(f.Value), "{limit}", fmt.Sprint(f.Limit)).Replace(text)
}
