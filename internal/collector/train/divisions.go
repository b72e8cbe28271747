package train

import "heaptest/internal/event"

// Divisions is the state of the cars now.
func (g *generation) Divisions() event.Divisions { return event.Divisions{Cars: g.layOut()} }
