package jdk

import (
	"math"
	"strconv"
)

// IntegerCacheTop is the largest value for which Integer.valueOf gives a shared box.
// A property sets it, and the flags do so by setting that property last.
func (c *Config) IntegerCacheTop() int64 {
	const usual, aggressive = 127, 20000
	top := int64(usual)
	for _, p := range c.Properties {
		if n, err := strconv.ParseInt(p.Value, 10, 32); p.Key == "java.lang.Integer.IntegerCache.high" && err == nil {
			top = n
		}
	}
	switch {
	case c.IsSet("AutoBoxCacheMax"):
		top = c.AutoBoxCacheMax
	case c.AggressiveOpts:
		top = aggressive
	}
	return min(max(top, usual), math.MaxInt32-129)
}

// StartsWithBoxes reports whether the cache of a class of boxes counts among the objects that this JVM starts with.
// The archive has every such cache, in its usual size.
func (c *Config) StartsWithBoxes(class string) bool {
	if class == "java.lang.Integer" {
		return c.JDK.Footprint.StartupBoxesIntegers && c.IntegerCacheTop() == math.MaxInt8
	}
	return c.ArchivedBytes() > 0
}
