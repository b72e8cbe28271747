package event

// Cause is why a collection ran, in HotSpot's words.
type Cause string

// The causes that every collector knows.
const (
	AllocationFailure Cause = "Allocation Failure"
	SystemGC          Cause = "System.gc()"
	MetadataThreshold Cause = "Metadata GC Threshold"
	LastDitch         Cause = "Last ditch collection"
	PermanentFull     Cause = "Permanent Generation Full"
)
