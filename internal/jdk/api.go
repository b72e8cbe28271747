package jdk

// Configure does what a JVM does with its options, which are in order and have
// any following word as the next element ("-cp", "."). Its error is a *Refusal or a *NotSimulated.
func Configure(v Version, options []string) (*Config, error) {
	return nil, &NotSimulated{Option: "Configure"}
}

// TakesValue reports whether a java option is followed by a word of its own, as -cp is.
func TakesValue(option string) bool { return false }

// WritesFile reports whether an option makes the JVM write a file.
func WritesFile(option string) bool { return false }

// LooksLikeOption reports whether a word is meant as a java option, even if a
// word processor has changed its dash.
func LooksLikeOption(word string) bool { return false }

// Has reports whether a JDK has an option, whatever it makes of the other options.
func (v Version) Has(option string) bool { return true }

// Nearest is the JDK closest to from, later ones first, that has all the options
// that any JDK has, and the first option that from lacks. If from has them all,
// or no one JDK does, it is from, and the option is empty.
func Nearest(from Version, options []string) (v Version, lacked string) { return from, "" }

// Merge puts a header's options under the command line's. It drops those that
// conflict with the command line, that the JDK lacks, or that write a file, with a note for each.
func Merge(v Version, header, commandLine []string) (options, notes []string) {
	return append(header, commandLine...), nil
}

// Option describes a simulated java option.
type Option struct {
	Group   string // "Heap size", "Logging"; options of a group are adjacent
	Name    string // as typed up to its value, for completion: "-Xmx", "-XX:NewRatio=", "-XX:+UseG1GC"
	Value   string // "SIZE", "N", "FILE", or empty
	Default string
	Help    string
}

// Options lists the java options that are simulated on a JDK.
func Options(v Version) []Option { return nil }

// AssertionsEnabled reports whether assert statements run in a class of the program, named with its package.
func (c *Config) AssertionsEnabled(class string) bool { return false }

// SurvivorSize is the size of each survivor space in a young generation of this
// size, for the collectors that divide it by SurvivorRatio: all but Parallel and G1.
func (c *Config) SurvivorSize(young int64) int64 { return 0 }

// TotalMemory is Runtime.totalMemory at start-up.
func (c *Config) TotalMemory() int64 { return 0 }

// MaxMemory is Runtime.maxMemory while the heap's total is as given; only Parallel's depends on that.
func (c *Config) MaxMemory(total int64) int64 { return 0 }
