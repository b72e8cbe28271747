package event

// Cause is why a collection ran, in HotSpot's words.
type Cause string

// The causes that every collector knows.
const (
	AllocationFailure Cause = "Allocation Failure"
	SystemGC          Cause = "System.gc()"
	MetadataThreshold Cause = "Metadata GC Threshold"
	LastDitch         Cause = "Last ditch collection"
	MetadataClearSoft Cause = "Metadata GC Clear Soft References"
	PermanentFull     Cause = "Permanent Generation Full"
)

// ClearsSoft reports whether the cause is a last attempt, which spares no soft reference.
func (c Cause) ClearsSoft() bool { return c == LastDitch || c == MetadataClearSoft }
