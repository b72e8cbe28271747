package gclog

import (
	"fmt"
	"math"
	"strings"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// stringTableStatistics is what PrintStringTableStatistics prints. The table that grows has smaller entries, and rounds its average down.
func stringTableStatistics(e *event.StringTable, profile *jdk.Profile) string {
	const bucketSize = 8
	if profile.PermanentGeneration { // whose JDK told only this much
		return fmt.Sprintf("StringTable statistics:\nNumber of buckets       : %7d\nAverage bucket size     : %7.0f\nVariance of bucket size : %7.0f\n"+
			"Std. dev. of bucket size: %7.0f\nMaximum bucket size     : %7d\n", e.Buckets, float64(e.Strings.Objects)/float64(e.Buckets), e.Variance, math.Sqrt(e.Variance), e.Longest)
	}
	grows := profile.StringTableGrows()
	var b strings.Builder
	count, bytes := e.Strings.Objects, e.Strings.Bytes
	entrySize, average := int64(24), float64(bytes)/float64(max(count, 1))
	each := func(size int64) string { return fmt.Sprintf("avg %7.3f", float64(size)) }
	if grows {
		entrySize, average = 16, math.Floor(average)
		each = func(size int64) string { return fmt.Sprint("each ", size) }
	}
	fmt.Fprintf(&b, "StringTable statistics:\nNumber of buckets       : %9d = %9d bytes, %s\n", e.Buckets, e.Buckets*bucketSize, each(bucketSize))
	fmt.Fprintf(&b, "Number of entries       : %9d = %9d bytes, %s\n", count, count*entrySize, each(entrySize*min(count, 1)))
	if count > 0 || !grows {
		fmt.Fprintf(&b, "Number of literals      : %9d = %9d bytes, avg %7.3f\n", count, bytes, average)
	}
	fmt.Fprintf(&b, "Total footprint         : %9s = %9d bytes\n", "", e.Buckets*bucketSize+count*entrySize+bytes)
	fmt.Fprintf(&b, "Average bucket size     : %9.3f\nVariance of bucket size : %9.3f\n", float64(count)/float64(e.Buckets), e.Variance)
	fmt.Fprintf(&b, "Std. dev. of bucket size: %9.3f\nMaximum bucket size     : %9d\n", math.Sqrt(e.Variance), e.Longest)
	return b.String()
}
