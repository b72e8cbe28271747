package jdk

// The constants of JDK 1.2.2's Classic VM, from the listings of the HeapTest
// article; docs/old-jvms.md says which are derived and which fitted. The listings
// give totals, so each constant leaves out what the simulation really allocates.

// ClassicStartup is what the Classic VM does to its heap before main.
type ClassicStartup struct {
	Live Amount
	// Finalizable objects are dead, but outlast the first collection.
	Finalizable Amount
	Garbage     Amount
	// Pin is the offset in the object space at which a pinned object ends.
	Pin int64
}

// What the real VM has made before main, and heaptest makes later: the standard
// streams and a class's literals. Start-up garbage holds their place until then.
const classicLateBytes, classicLateObjects = 200, 7

// ClassicStartup is what the Classic VM does to its heap before main.
func (c *Config) ClassicStartup() ClassicStartup {
	const ownBytes, ownObjects = 136, 7 // the reserved errors, the arguments and the Runtime
	return ClassicStartup{
		Live:        Amount{180496 - ownBytes - classicLateBytes, 2689 - ownObjects - classicLateObjects},
		Finalizable: Amount{32, 4},
		Garbage:     Amount{81040 + classicLateBytes, 1172 + classicLateObjects},
		Pin:         260640,
	}
}

// classicFirstUse is FirstUse for JDK 1.2.2.
func classicFirstUse(key string) Cost {
	switch key {
	case "first line":
		return Cost{Garbage: Amount{720 - classicLateBytes, 10 - classicLateObjects}}
	case "line": // less the concatenation that made it
		return Cost{Garbage: Amount{1032 - 312, 13 - 5}}
	case "java.util.Vector": // less the Vector and its array
		return Cost{Retained: Amount{264 - 72, 6 - 2}, Garbage: Amount{768, 7}}
	}
	return Cost{}
}
