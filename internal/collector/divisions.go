package collector

import "heaptest/internal/event"

// DivisionsOf is the regions or cars of a collector or a generation, if it has any.
func DivisionsOf(part any) event.Divisions {
	if divided, ok := part.(interface{ Divisions() event.Divisions }); ok {
		return divided.Divisions()
	}
	return event.Divisions{}
}
