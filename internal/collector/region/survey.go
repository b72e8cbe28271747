package region

import (
	"heaptest/internal/collector"
	"heaptest/internal/event"
)

// Surveyor finds what is alive in each region, for a collector that marks beside the program and only
// then chooses the regions to empty.
//
// Such a marking keeps what was reachable when it began, and all that is newer. So a survey does
// nearly all the work at that moment, and the collector lets the time pass. No object changes its
// region. The dead ones are forgotten, though their regions go on counting them as used.
type Surveyor struct {
	store         *Store
	young, marker *collector.Marker // a marking of the old regions may outlast several of the young ones
	// Dirty is the number of cards that the last survey of the young regions scanned.
	Dirty int64
	// Ages is the live bytes of the young regions, by how many surveys they have been through.
	Ages event.Ages
}

// NewSurveyor makes a surveyor of a store.
func NewSurveyor(s *Store) *Surveyor {
	return &Surveyor{store: s, young: collector.NewMarker(s.core), marker: collector.NewMarker(s.core)}
}

// noteAlive keeps a region from passing for empty if its objects are charged nothing, as the JIT has removed them.
func (r *Region) noteAlive(inhabited bool) {
	if inhabited {
		r.Survived = max(r.Survived, 1)
	}
}
