package event

// Divisions is the regions or the cars into which a heap is divided at one moment.
type Divisions struct {
	Regions *RegionMap // G1's
	Cars    []Car      // the train's
}
