package event

// Divisions is the regions or the cars into which a heap is divided at one moment.
type Divisions struct {
	Regions *RegionMap // G1's
	// Eden is the indices of the eden regions in the order in which they were filled.
	// The addresses of eden's objects run through them as if they were one space.
	Eden []int
	Cars []Car // the train's
}
