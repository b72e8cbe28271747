package classic

import (
	"heaptest/internal/align"
	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// startup is the runtime, with the objects that the JDK makes before main among
// its roots. They are stored one by one, because each takes a handle.
type startup struct {
	collector.Runtime
	live, finalizable []heap.Ref
}

// Statics visits the program's and the JDK's.
func (s *startup) Statics(visit func(*heap.Ref)) {
	s.Runtime.Statics(visit)
	for _, refs := range [][]heap.Ref{s.live, s.finalizable} {
		for i := range refs {
			visit(&refs[i])
		}
	}
}

// finalize lets go of the objects that were kept for their finalizers, and counts
// the finalizers: each object that has one holds one other.
func (s *startup) finalize() int64 {
	count := int64(len(s.finalizable) / 2)
	s.finalizable = nil
	return count
}

// Boot allocates the JDK's own objects, and pins one of the last.
func (c *classic) Boot() error {
	c.Runtime.Emit(&event.Started{At: c.Now(), Usage: c.Usage()})
	footprint := c.Config.ClassicStartup()
	shape := c.Heap.AddBallast("(JDK start-up objects)")
	c.startup.live = make([]heap.Ref, 0, footprint.Live.Objects)
	for _, part := range []struct {
		amount jdk.Amount
		roots  *[]heap.Ref // nil for garbage
	}{{footprint.Live, &c.startup.live}, {footprint.Finalizable, &c.startup.finalizable}, {footprint.Garbage, nil}} {
		for left, bytes := part.amount.Objects, part.amount.Bytes; left > 0; left-- {
			request := heap.Request{Charge: align.Down(bytes/left, int64(c.Heap.Layout.Alignment))}
			bytes -= request.Charge
			if part.roots != nil {
				request = c.Heap.BallastRequest(shape, request.Charge)
			}
			ref, err := c.allocateOwn(request)
			if err != nil {
				return err
			}
			if part.roots != nil {
				*part.roots = append(*part.roots, ref)
			}
		}
	}

	c.settle()
	defer c.open()
	// What the VM allocates next is part of the start-up too, so the pin may lie above the top.
	c.pin = min(footprint.Pin, c.objectSpace.size)
	c.low = min(c.pin, c.space.Used)
	c.Heap.Objects(c.space, c.putBelowPin)
	c.inHole = true
	return nil
}

func (c *classic) allocateOwn(request heap.Request) (heap.Ref, error) {
	if ref, ok := c.Heap.InWindow(request); ok {
		return ref, nil
	}
	return c.Allocate(request)
}
