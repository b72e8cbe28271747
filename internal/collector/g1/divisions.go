package g1

import "heaptest/internal/event"

// Divisions is the state of the regions now.
func (g *Collector) Divisions() event.Divisions {
	return event.Divisions{Regions: new(g.regionMap())}
}
