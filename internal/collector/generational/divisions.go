package generational

import (
	"heaptest/internal/collector"
	"heaptest/internal/event"
)

// Divisions is those of the old generation.
func (c *Collector) Divisions() event.Divisions { return collector.DivisionsOf(c.Old) }
