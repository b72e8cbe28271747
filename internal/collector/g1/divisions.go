package g1

import "heaptest/internal/event"

// Divisions is the state of the regions now.
func (g *Collector) Divisions() event.Divisions {
	divisions := event.Divisions{Regions: new(g.regionMap())}
	for _, r := range g.edenRegions {
		divisions.Eden = append(divisions.Eden, r.index)
	}
	return divisions
}
