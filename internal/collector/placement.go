package collector

import (
	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// Placed reports a request that is being met outside eden, and by which rule.
// The new object may not be stored or rooted yet, so watchers do not walk the heap.
func (c *Core) Placed(request heap.Request, space event.Role, rule event.Rule, value, limit int64) {
	c.Runtime.Emit(&event.Placed{At: c.Now(), Request: describe(request), Space: space, Reason: event.Reason{Rule: rule, Value: value, Limit: limit}})
}
