package narrate

import (
	"fmt"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
	"heaptest/internal/report/words"
)

// Deduplicated explains equal strings that have come to share their arrays.
func (n Narrator) Deduplicated(e *event.Deduplicated) Explanation {
	x := Explanation{Title: fmt.Sprintf("Equal strings are deduplicated beside the program, at %s", words.Uptime(e.Time))}
	lasted := "had become old"
	switch n.Config.Handover() {
	case jdk.WhenMarked:
		lasted = "had been found alive"
	case jdk.AtAge:
		lasted = fmt.Sprintf("had reached the age of %d, or become old", n.Config.StringDeduplicationAgeThreshold)
	}
	x.add("Why", "The collector handed over %s that %s.", words.Counted(e.Inspected, "string"), lasted)
	x.add("Shared", "%d of them now use the array of an equal one. They are still different objects, and == tells them apart.", e.Shared.Objects)
	x.add("Saved", "Their own arrays, %s, are garbage, which stays in the heap until a collection takes on its part of it.", n.size(e.Shared.Bytes))
	return x
}
