package collector

import (
	"time"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// HeapSpace is the usual failure of an allocation.
const HeapSpace OutOfMemory = "Java heap space"

// OverheadLimit is the failure of a program that does little but collect.
const OverheadLimit OutOfMemory = "GC overhead limit exceeded"

// Core is what each collector is built around: its heap, configuration and
// runtime, the JDK's own objects, and the bookkeeping of a pause.
type Core struct {
	Heap    *heap.Heap
	Config  *jdk.Config
	Runtime Runtime

	ballast     []ballastRoot
	memos       *memos // nil until a marking goes by blocks
	collections int
	softAge     int64 // milliseconds for which an unused soft reference is kept
}

// NewCore makes the core of a collector.
func NewCore(h *heap.Heap, config *jdk.Config, runtime Runtime) *Core {
	core := &Core{Heap: h, Config: config, Runtime: runtime}
	core.setSoftAge(event.Usage{Total: config.Heap.Initial})
	h.Roots = func(visit func(*heap.Ref)) {
		core.Roots(visit)
		runtime.WeakRoots(visit)
	}
	return core
}

// Roots visits the JDK's strong roots and the program's. Collectors use it
// instead of Runtime.Roots.
func (c *Core) Roots(visit func(*heap.Ref)) {
	c.ballastRoots(visit)
	c.Runtime.Roots(visit)
	c.Runtime.Statics(visit)
}

// WeakRootsInto visits the weak roots that may refer into a range.
func (c *Core) WeakRootsInto(objects heap.Range, visit func(*heap.Ref)) {
	if c.Heap.Young().Contains(objects.First) {
		c.Runtime.YoungWeakRoots(visit)
	} else {
		c.Runtime.WeakRoots(visit)
	}
}

// Now is the present, as an event carries it.
func (c *Core) Now() event.At { return event.At{Time: c.Runtime.Now()} }

// NextID takes a collection's number, for one that does not go through Begin.
func (c *Core) NextID() int {
	c.collections++
	return c.collections - 1
}

// Begin announces a collection, and returns its event to be filled in. The
// request is nil unless an allocation failed. The window must be closed.
func (c *Core) Begin(kind event.Kind, cause event.Cause, request *heap.Request, before event.Usage) *event.Collection {
	start := event.CollectionStart{
		At: c.Now(), ID: c.NextID(), Kind: kind, Cause: cause,
		Before: before, MetadataBefore: c.Runtime.Metadata(),
	}
	if request != nil {
		described := describe(*request)
		start.Request = &described
	}
	c.Runtime.Emit(&start)
	return &event.Collection{CollectionStart: start, Threads: 1}
}

// Spend advances the clock by the phases of a collection, and adds them to its event.
func (c *Core) Spend(e *event.Collection, phases ...event.Phase) {
	for _, phase := range phases {
		c.Runtime.Pause(phase.Duration)
	}
	e.Phases = append(e.Phases, phases...)
}

// End reports a collection, which has lasted until now.
func (c *Core) End(e *event.Collection, after event.Usage) {
	now := c.Runtime.Now()
	e.Duration, e.After, e.MetadataAfter = now-e.Time, after, c.Runtime.Metadata()
	if e.Collected.Spaces == nil {
		e.Collected = after
	}
	c.Heap.SoftClock = now.Milliseconds()
	c.setSoftAge(after)
	c.Runtime.Emit(e)
}

// Resume ends a stop of the program that began at the given time.
func (c *Core) Resume(since time.Duration) {
	c.Runtime.Pause(safepointCost)
	c.Runtime.Emit(&event.Stopped{At: event.At{Time: since}, Duration: c.Runtime.Now() - since, Threads: c.Runtime.Threads()})
}

// Fail reports an allocation that cannot be met, and returns its error.
func (c *Core) Fail(request heap.Request, problem OutOfMemory, usage event.Usage) error {
	c.Runtime.Emit(&event.Exhausted{At: c.Now(), Request: describe(request), Message: string(problem), Usage: usage})
	return problem
}

// ReportExit reports the heap as the JVM ends.
func (c *Core) ReportExit(usage event.Usage, detail event.HeapDetail) {
	c.Runtime.Emit(&event.Exit{At: c.Now(), Usage: usage, Metadata: c.Runtime.Metadata(), Detail: detail})
}

// setSoftAge grants soft references SoftRefLRUPolicyMSPerMB for each free
// megabyte. A server VM counts what the heap may still grow by; a client does not.
func (c *Core) setSoftAge(usage event.Usage) {
	size := c.Config.Heap.Max
	if !c.Config.SoftAgeCountsGrowth() {
		size = usage.Total
	}
	c.softAge = (size - usage.Used) / jdk.M * c.Config.SoftRefLRUPolicyMSPerMB
}

func describe(request heap.Request) event.Request {
	described := event.Request{Bytes: request.Charge}
	if shape := request.Shape; shape != nil && shape.Class != nil {
		described.Class, described.Length = shape.Name, request.Length
		described.File, described.Line, described.Method = shape.Site.File, shape.Site.Line, shape.Site.Method
	}
	return described
}

// SpaceUsage is the state of a space that may grow to maxBytes.
func SpaceUsage(role event.Role, s *heap.Space, maxBytes int64) event.Space {
	return event.Space{Role: role, Address: s.Address, Used: s.Used, Capacity: s.Capacity, Max: maxBytes}
}
