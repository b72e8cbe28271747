package shenandoah

import (
	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// census chooses the tenuring threshold. Each marking counts the live bytes of every age. Set beside
// the count before, that tells what share of each age has died in between, and the threshold is the first
// age from which hardly any does. It rises by one at most, and can fall at once.
type census struct {
	config    *jdk.Config
	last      event.Ages
	threshold int
}

func newCensus(config *jdk.Config) census {
	return census{config: config, threshold: len(event.Ages{})}
}

func (c *census) take(now event.Ages) {
	const tooFew, hardlyAny = 32 * jdk.K, 0.1
	least, most := int(c.config.ShenandoahGenerationalMinTenuringAge), int(c.config.ShenandoahGenerationalMaxTenuringAge)
	before := c.last
	c.last = now
	if least == most {
		c.threshold = most
		return
	}
	c.threshold = min(c.threshold, most, len(now)-1)
	for age := c.threshold; age >= least; age-- {
		if were := before[age-1]; were > tooFew && 1-float64(now[age])/float64(were) > hardlyAny {
			c.threshold = age + 1
			return
		}
		c.threshold = age
	}
}
