// Package zgc is the Z Garbage Collector: with one generation on JDKs 17 and 21, and with two on 21 and 25.
//
// ZGC moves objects while the program runs, so its pauses do not grow with the heap. A
// few bits of each reference, its colour, say whether the collector has seen it
// since the colours last changed. Each time that the program loads a reference,
// a barrier checks them, and if need be looks up where the object went, or moves
// it there and then. The bits are why ZGC has no compressed references.
//
// The heap is pages: small ones of 2 MB for objects of up to 256 KB, medium ones
// for larger objects, and a large page of its own for each of the largest. A
// page counts as used in full from the moment that it is taken.
//
//  1. Mark start, a pause. The colours change, and the pages being filled are
//     retired. All that the program allocates from now on survives this cycle.
//
//  2. Marking, beside the program, counts the live bytes of each page. A second
//     pause, mark end, agrees that it is done.
//
//  3. Selection. Pages with nothing alive are freed at once. Of the others, the
//     emptiest make up the relocation set, as long as each gains enough.
//
//  4. Relocate start, the third pause, changes the colours again. Then the set's
//     objects move to new pages, and each old page is freed as soon as it is empty.
//     If there is no page to move to, one is compacted in place. The references to
//     moved objects heal as the program loads them, or in the next marking.
//
//  5. The director decides when a cycle starts, by the clock: early enough that, at
//     the program's pace, it should end before the free pages do. If it does not, the
//     thread that needs a page stalls while the others run on. A thread that has
//     waited through a whole cycle in vain gets an OutOfMemoryError.
//
// With generations, steps 1 to 4 are a pass over one generation. A minor cycle is a
// pass over the young pages. Pages have an age, which their objects take along,
// and at the tenuring threshold they become old. A major cycle is a young pass and
// then an old one, during which minor cycles go on. Only an old pass clears references.
//
// Here a pass finds out what is alive at its first pause and then lets the time
// pass, and an object changes its page without moving on the host; see region.Surveyor. So
// there are no colours. See JEPs 333 and 439, and Yang and Wrigstad, "Deep Dive into ZGC"
// (2022). The rules are those of HotSpot 17.0.15, 21.0.10 and 25.0.2.
package zgc

import (
	"time"

	"heaptest/internal/collector"
	"heaptest/internal/collector/region"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

type zgc struct {
	*collector.Core
	collector.Background
	table    *region.Table // the addresses; memory says how much is committed
	store    *region.Store
	surveyor *region.Surveyor
	memory   memory
	costs    costs

	// young is where objects are born. Without generations, old is the same one.
	young, old *generation

	buffers *collector.Buffers
	small   []*page // being filled, by processor
	medium  *page
	window  *page // the one that the window is open on, without buffers
	stalls  []*stall

	booted, exiting bool

	director     director
	minor, major driver
	// marking is the driver that may run a young pass; next waits to.
	marking *driver
	next    func()
	backoff collector.Backoff
}

// generation is some pages that are collected together.
type generation struct {
	pages    []*page // but those that a pass has taken on
	bytes    int64   // of them all
	markings int
	pass     *pass // under way
	history  history
}

// addressesPerByte leaves enough addresses that a large page always finds a run of them.
const addressesPerByte = 4

// New makes the collector, with the heap at its initial size.
func New(h *heap.Heap, config *jdk.Config, runtime collector.Runtime) collector.Collector {
	z := &zgc{
		Core:   collector.NewCore(h, config, runtime),
		table:  region.NewTable(jdk.ZSmallPage, addressesPerByte*config.Heap.Max),
		memory: newMemory(config),
		costs:  costsOf(config),
		young:  &generation{},
		small:  make([]*page, sharedPages(config)),
	}
	z.old = z.young
	if config.ZGenerational {
		z.old = &generation{}
	}
	z.store = region.NewStore(z.Core, z.table)
	z.surveyor = region.NewSurveyor(z.store)
	z.buffers = collector.NewBuffers(z.Core, z, jdk.ZSmallObject)
	z.Background = collector.NewBackground(z.Core, z.buffers, z)
	z.director = newDirector(config, &z.young.history, &z.old.history)
	z.minor = driver{zgc: z, cycle: collector.NewCycle(z.Core), kind: event.Young}
	z.major = driver{zgc: z, cycle: collector.NewCycle(z.Core), kind: event.Full}
	return z
}

func (z *zgc) generational() bool { return z.young != z.old }

// Boot allocates what the JDK does before main. The director only starts then.
func (z *zgc) Boot() error {
	z.Runtime.Pause(commitCost * time.Duration(z.Config.Heap.Initial/jdk.M))
	if err := z.Core.Boot(z); err != nil {
		return err
	}
	z.booted = true
	z.director.start(z.Runtime.Now())
	return nil
}

// Collect runs a cycle with the whole program waiting, but leaves one for Metaspace's threshold to run beside it.
func (z *zgc) Collect(cause event.Cause) {
	if cause == event.MetadataThreshold {
		z.major.offer(z.requested(cause))
		if !z.MetadataAtLimit() {
			return
		}
		cause = event.MetadataClearSoft
	}
	z.RunCycle(z.asking(cause))
}

// CollectBeside runs a cycle for which only the calling thread waits.
func (z *zgc) CollectBeside(cause event.Cause) { z.AwaitCycle(z.asking(cause)) }

func (z *zgc) asking(cause event.Cause) func(served func()) {
	return func(served func()) {
		o := z.requested(cause)
		o.served = served
		z.major.demand(o)
	}
}

func (z *zgc) requested(cause event.Cause) order {
	return z.director.urgent(cause, because(event.Requested, z.memory.used, z.memory.capacity))
}

func (z *zgc) PageFaults() time.Duration { return z.memory.takeFaults() }

func (z *zgc) Due() time.Duration {
	return min(z.minor.cycle.Due(), z.major.cycle.Due(), z.director.due, z.memory.due)
}

func (z *zgc) Act(due time.Duration) {
	switch due {
	case z.minor.cycle.Due():
		z.minor.cycle.Step()
	case z.major.cycle.Due():
		z.major.cycle.Step()
	case z.director.due:
		z.direct()
	default:
		if resize := z.memory.uncommit(z.Runtime.Now()); resize.To < resize.From {
			z.Runtime.Emit(&event.Resized{At: z.Now(), Resize: resize})
		}
	}
}

// Usage gives the young generation all the capacity that the old one does not use, as the beans do.
func (z *zgc) Usage() event.Usage {
	m, t := &z.memory, z.table
	space := func(role event.Role, used, capacity int64) event.Space {
		return event.Space{Role: role, Address: z.Config.Heap.Base, Used: used, Capacity: capacity, Max: m.max}
	}
	usage := event.Usage{Total: m.capacity, Used: m.used, Max: m.max}
	if !z.generational() {
		usage.Spaces = []event.Space{space(event.WholeHeap, m.used, m.capacity)}
		return usage
	}
	survivors, old := t.Bytes(region.Survivor), t.Bytes(region.Old)
	usage.Spaces = []event.Space{
		space(event.Eden, m.used-survivors-old, m.capacity-survivors-old), space(event.From, survivors, survivors), space(event.Old, old, old),
	}
	return usage
}

func (z *zgc) role(role event.Role) event.Role {
	if z.generational() || role == event.FreeRegion {
		return role
	}
	return event.WholeHeap
}

func (z *zgc) Objects(visit func(ref heap.Ref, space event.Role, address uint64)) {
	z.store.Objects(func(ref heap.Ref, space event.Role, address uint64) { visit(ref, z.role(space), address) })
}

// Divisions is the pages now, in pieces of a small page's size.
func (z *zgc) Divisions() event.Divisions {
	m := &event.RegionMap{Base: z.Config.Heap.Base, Size: z.table.Size, Reserved: int(z.memory.max / z.table.Size)}
	free := (z.memory.capacity - z.young.bytes) / m.Size
	if z.generational() {
		free -= z.old.bytes / m.Size
	}
	var rest int64 // of a page that spans several
	z.table.Each(func(r *region.Region) {
		if r.Kind == region.Free {
			free--
			if free < 0 {
				return
			}
		} else if !r.Continues {
			rest = r.Used
		}
		m.Regions = append(m.Regions, event.Region{
			Index: r.Index, Role: z.role(r.Kind.Role()), Used: min(rest, m.Size), Garbage: r.Garbage, Continues: r.Continues,
		})
		rest = max(0, rest-m.Size)
	})
	for i := range int(free) {
		m.Regions = append(m.Regions, event.Region{Index: z.table.Committed() + i, Role: event.FreeRegion})
	}
	return event.Divisions{Regions: m}
}

// Exit gives up the cycles that are under way.
func (z *zgc) Exit() {
	z.exiting, z.stalls = true, nil
	z.buffers.Shutdown(z)
	z.minor.abort()
	z.major.abort()
	z.surveyor.Abandon()
	z.director.due = collector.Never
	z.ReportExit(z.Usage(), z.Divisions().Regions)
}

func because[N int | int64 | time.Duration](rule event.Rule, value, limit N) event.Reason {
	return event.Reason{Rule: rule, Value: int64(value), Limit: int64(limit)}
}
