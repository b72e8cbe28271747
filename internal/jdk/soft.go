package jdk

// SoftAgeCountsGrowth reports whether soft references are kept for the room that the heap
// may still grow by too, and not only for what is free in it now.
func (c *Config) SoftAgeCountsGrowth() bool {
	rules := c.JDK.Collecting
	return rules.SoftAgeCountsGrowth && (c.usesC2() || !rules.SoftAgeNeedsC2)
}
