package jdk

import "strings"

// FirstUse is what the JDK allocates for itself when a program first uses
// something, beyond what heaptest's own library allocates in doing the same.
//
// A key is the name of a library class that is being initialised, a piece of the work
// of package indy, or one of "first line", "first sort", "first freeze", "first pattern switch", "first decimal" (a double or float as text) and
// "time zones". The keys "program class", "named class" (one of the library that the
// program refers to, for which its class loader keeps a lock), "pattern switch", "thread" and "line" are charged each time.
func (c *Config) FirstUse(key string) Cost { return c.FirstUses(key, 1) }

// FirstUses is the cost of a key that is charged so many times.
func (c *Config) FirstUses(key string, times int64) Cost {
	if fitted := c.JDK.Footprint.FittedUse; fitted != nil {
		return fitted(key)
	}
	f := c.measuredUse(key)
	cost := inPieces(c.inLayout(times*f[0]), times*f[1])
	cost.Needs = lambdaSupport[f[2]]
	if shared := c.prerequisite(key); shared != "" {
		cost.Needs = append([]string{shared}, cost.Needs...)
	}
	cost.Needs = append(cost.Needs, c.laterNeeds(key)...)
	cost.Loads = Metadata{}.Plus(int(times), c.metadata(c.LoadsKind(), key))
	cost.Reach = c.JDK.Footprint.UseReach[key]
	cost.WakesCompiler = cost.Garbage.Bytes >= busySpell && c.JDK.Footprint.CompilerAllocates && c.Compiles() && c.UseTLAB
	return cost
}

// CompilerWakes reports whether the compiler's thread allocates while the bytes of all first uses grow from one figure to another.
func (c *Config) CompilerWakes(from, to int64) bool {
	after := c.JDK.Footprint.CompilerWakesAfter
	return from < after && after <= to && c.Compiles() && c.UseTLAB
}

// ReadingCost is the garbage of reading a class file. The loader starts with 1K, and copies to an array that is twice as long and 1K more.
func (c *Config) ReadingCost(fileBytes int64) Cost {
	var garbage int64
	for length := int64(0); length < fileBytes; {
		length = min(2*length+K, fileBytes)
		garbage += c.Layout.Align(int64(c.Layout.ArrayHeader) + length)
	}
	return inPieces(0, garbage)
}

// laterNeeds are the keys of what a first use shares with others, besides its prerequisite.
func (c *Config) laterNeeds(key string) []string {
	switch rules := c.JDK.Footprint; {
	case key == "first plain lambda" && rules.ConstantsNeedForm && !c.SharesClasses():
		return []string{FirstBoundHandle, ConstantForm}
	case key == "first plain lambda":
		return []string{FirstBoundHandle}
	case key == "streams", key == "locale providers" && rules.LibraryLambdas: // which use streams, whose flags are in enum maps
		return []string{"enum constants"}
	}
	return nil
}

// inLayout scales the bytes of the JDK's objects, which are measured with the usual headers and references, as its start-up's do.
func (c *Config) inLayout(bytes int64) int64 {
	usual, here := c.JDK.figure("start", "narrow")[0], c.JDK.figure("start", c.layoutKey())[0]
	if usual == 0 || here == 0 {
		return bytes
	}
	return bytes * here / usual
}

// lambdaSupport is how much of what lambdas need a part of the library may need too. Its row says which.
var lambdaSupport = [LambdaSupports][]string{nil, {"method handles"}, {"first plain lambda"}, {"first plain lambda", ConstantForm}}

// LambdaSupports is the number of choices.
const LambdaSupports = 4

// busySpell is the garbage of about the least work that makes some method of the JDK hot.
const busySpell = 32 * K

// FirstLambda is the key of what the first lambda needs, be it the program's or the JDK's.
const FirstLambda = "first lambda"

// These are the keys of what the first method handle that holds a value needs, and the first that returns one.
const (
	FirstBoundHandle = "first bound handle"
	ConstantForm     = "constant form"
)

// Pregenerated reports whether a lambda form or a species of method handle comes with the JDK.
func (p *Profile) Pregenerated(name string) bool {
	return strings.Contains(p.data.pregenerated(), " "+name+" ")
}

// measuredUse is the bytes retained, the bytes of garbage, and an index into lambdaSupport.
func (c *Config) measuredUse(key string) [4]int64 {
	if c.ArchivedBytes() > 0 {
		return c.JDK.figure("archived use", key)
	}
	return c.JDK.figure("use", key)
}

// clientFirstUse is fitted to the published listings of JDK 1.3: a line is 640
// bytes of garbage and the first 1280, of which the program's own concatenation is 328.
func clientFirstUse(key string) Cost {
	switch key {
	case "line":
		return inPieces(0, 640-328)
	case "first line":
		return inPieces(0, 640)
	}
	return Cost{}
}

func inPieces(retained, garbage int64) Cost {
	return Cost{Retained: Amount{retained, retained / (2 * K)}, Garbage: Amount{garbage, garbage / K}}
}

// prerequisite is the key of what a first use shares with others, and is paid once, before it.
func (c *Config) prerequisite(key string) string {
	switch key {
	case "lambdas of the library":
		if c.JDK.Footprint.LibraryLambdas {
			return "first plain lambda"
		}
	case "first plain lambda":
		return FirstLambda
	case FirstLambda:
		if c.SharesClasses() { // the classes of the JDK's common lambdas are in the archive
			return "method handles"
		}
		return "first generated class"
	case "first pattern switch", ConstantForm:
		return "first form"
	case "first form":
		return "first generated class"
	case "first generated class":
		return "method handles"
	case "java.util.stream.AbstractPipeline", "java.util.stream.Collectors":
		return "streams"
	case "streams":
		return "first lambda"
	case "java.util.regex.Pattern", "java.util.UUID$Holder", "java.lang.management.ManagementFactory", "java.lang.reflect.Proxy":
		return "lambdas of the library"
	case "locale providers":
		if c.JDK.Footprint.LocalesNeedNoPattern {
			return "lambdas of the library"
		}
		return "java.util.regex.Pattern"
	case "number formats", "time zones":
		return "locale providers"
	case "java.util.Formatter", "java.text.DecimalFormat":
		return "number formats"
	case "java.util.Scanner", "java.util.logging.Logger$Console":
		return "java.util.Formatter"
	case "java.text.SimpleDateFormat":
		return "java.text.DecimalFormat"
	case "heaptest.SystemZone":
		return "zone rules"
	case "zone rules", "java.time.LocalDateTime", "java.time.LocalDate", "java.time.LocalTime", "java.time.Instant":
		return "temporal fields"
	case "temporal fields":
		return "java.time.Duration"
	case "java.util.EnumMap", "java.util.EnumSet":
		return "enum constants"
	case "java.util.concurrent.atomic.AtomicReference", "java.util.concurrent.atomic.AtomicBoolean", "java.util.concurrent.atomic.LongAdder",
		"java.util.concurrent.ConcurrentLinkedQueue", "java.util.concurrent.CompletableFuture", "java.util.concurrent.ThreadPoolExecutor", "java.lang.VirtualThread":
		return "variable handles"
	case "java.util.concurrent.locks.ReentrantLock":
		if c.JDK.Footprint.LocksUseHandles {
			return "variable handles"
		}
	case "java.math.BigDecimal":
		return "java.math.BigInteger"
	}
	return ""
}
