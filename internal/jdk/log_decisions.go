package jdk

import "slices"

// logs reports whether any output takes the lines of a level and of exactly these tags.
func (c *Config) logs(level LogLevel, tags ...string) bool {
	return slices.ContainsFunc(c.LogOutputs(), func(o LogOutput) bool { return o.Shows(level, tags...) })
}

// LogsBuffers reports whether a log prints how the threads use their allocation buffers.
func (c *Config) LogsBuffers() bool { return c.PrintTLAB || c.logs(Debug, "gc", "tlab") }

// LogsHistograms reports whether a log counts each class's objects before each full collection, and after it.
func (c *Config) LogsHistograms() (before, after bool) {
	both := c.logs(Trace, "gc", "classhisto")
	return both || c.PrintClassHistogramBeforeFullGC, both || c.PrintClassHistogramAfterFullGC
}

// LogsDecisions reports whether a log prints the steps of the collector's policy.
func (c *Config) LogsDecisions() bool {
	return c.PrintAdaptiveSizePolicy || slices.ContainsFunc(c.Selections, func(s LogSelection) bool {
		return s.Level <= Debug && (slices.Contains(s.Tags, "ergo") || s.matches([]string{"gc"}))
	})
}
