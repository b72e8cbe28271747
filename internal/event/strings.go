package event

import "time"

// Deduplicated is the work of the thread that makes equal strings share one array, on those that a collection has handed to it.
// The arrays that it lets go of are garbage for a later collection.
type Deduplicated struct {
	At
	Duration time.Duration
	// Of the strings that it inspected, New brought an array that the table lacked, and Shared gave theirs up for the
	// table's; the rest had that one already. SharedYoung is the part of Shared in the young generation.
	Inspected                int64
	New, Shared, SharedYoung Amount
	// Entries is the arrays in the table now, and Removed those that have died since the last time.
	Entries, Removed int64
}

// StringTable is the table of interned strings as the JVM ends. It comes only if a log asks for it.
type StringTable struct {
	At
	// Strings is those in it, with their arrays. Longest and Variance are of the number in a bucket.
	Strings          Amount
	Buckets, Longest int64
	Variance         float64
}
