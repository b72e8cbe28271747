package jdk

// The constants of JDK 1.2.2's Classic VM, from the listings of the HeapTest
// article (internal/article/listings). docs/old-jvms.md says which of them the
// listings fix and which are fitted.

// ClassicStartup is what the Classic VM does to its heap before main.
type ClassicStartup struct {
	Live Amount
	// Finalizable objects are dead, but outlast the first collection.
	Finalizable Amount
	Garbage     Amount
	// Pin is the offset in the object space at which a pinned object ends.
	Pin int64
}

// classicOwn is the part of the listings' totals that heaptest's own library
// really allocates, and that the constants therefore leave out.
var classicOwn = struct{ startup, firstLine, line, vector Cost }{}

// ClassicStartup is what the Classic VM does to its heap before main.
func (c *Config) ClassicStartup() ClassicStartup {
	rest := Cost{Retained: Amount{180496, 2689}, Garbage: Amount{81040, 1172}}.less(classicOwn.startup)
	return ClassicStartup{Live: rest.Retained, Finalizable: Amount{32, 4}, Garbage: rest.Garbage, Pin: 260640}
}

// classicFirstUse is FirstUse for JDK 1.2.2.
func classicFirstUse(key string) Cost {
	switch key {
	case "first line":
		return Cost{Garbage: Amount{720, 10}}.less(classicOwn.firstLine)
	case "line":
		return Cost{Garbage: Amount{1032, 13}}.less(classicOwn.line)
	case "java.util.Vector":
		return Cost{Retained: Amount{264, 6}, Garbage: Amount{768, 7}}.less(classicOwn.vector)
	}
	return Cost{}
}

func (c Cost) less(part Cost) Cost {
	return Cost{
		Retained: Amount{c.Retained.Bytes - part.Retained.Bytes, c.Retained.Objects - part.Retained.Objects},
		Garbage:  Amount{c.Garbage.Bytes - part.Garbage.Bytes, c.Garbage.Objects - part.Garbage.Objects},
	}
}
