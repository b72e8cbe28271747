package event

// BuffersRetired is the threads giving up their allocation buffers as a collection starts. It comes only if a log asks for it.
type BuffersRetired struct {
	At
	// Threads is those that have had a buffer since the last collection.
	Threads []BufferUse
	// EdenUsed is what all threads have taken.
	EdenUsed int64
}

// BufferUse is one thread's use of its buffers between two collections.
type BufferUse struct {
	Thread int
	// Desired is the size that it asks for, and WasteLimit the most that it gives up for a new buffer.
	Desired, WasteLimit int64
	// Share is its average part of eden, without this period.
	Share float32
	// Refills counts its buffers, which held Taken bytes, and Outside the objects that it put past one.
	Refills, Outside int
	Taken            int64
	// RefillWaste is what it left of the earlier buffers, and Unused of the last.
	RefillWaste, Unused int64
}
