package zgc

import (
	"errors"

	"heaptest/internal/align"
	"heaptest/internal/collector"
	"heaptest/internal/collector/region"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// page is a run of the table's regions, whose first is charged for all that it holds.
type page struct {
	*region.Region
	size  event.PageSize
	bytes int64
	age   int   // the young collections that it has survived
	live  int64 // by the last marking
}

// oldAge is the age of an old page.
const oldAge = 15

func kindAt(age int) region.Kind {
	switch age {
	case 0:
		return region.Eden
	case oldAge:
		return region.Old
	}
	return region.Survivor
}

// sharedPages is how many small pages are filled at once: one for each processor, if the heap can spare them.
func sharedPages(config *jdk.Config) int {
	spare := config.Heap.Max / 32
	if config.ZGenerational {
		spare = int64(float64(config.Heap.Max) * config.ZFragmentationLimit / 100)
	}
	if spare/int64(config.Processors) < jdk.ZSmallPage {
		return 1
	}
	return config.Processors
}

// pageFor is the size of page that takes an object, and that page's bytes.
func (z *zgc) pageFor(charge int64) (event.PageSize, int64) {
	switch medium := z.memory.mediumPage; {
	case charge <= jdk.ZSmallObject:
		return event.SmallPage, jdk.ZSmallPage
	case charge <= medium/8:
		return event.MediumPage, medium
	}
	return event.LargePage, align.Up(charge, jdk.ZSmallPage)
}

// footprint is the room that an object takes on a page. A medium page has only 8192 places for one to start.
func (z *zgc) footprint(size event.PageSize, charge int64) int64 {
	if size == event.MediumPage {
		return align.Up(charge, z.memory.mediumPage>>13)
	}
	return charge
}

func (z *zgc) generationAt(age int) *generation {
	if age == oldAge {
		return z.old
	}
	return z.young
}

// newPage is nil if the heap has no room.
func (z *zgc) newPage(size event.PageSize, bytes int64, age int) *page {
	if bytes > z.memory.free() {
		return nil
	}
	r := z.table.TakeLowest(kindAt(age), z.table.RegionsFor(bytes))
	if r == nil {
		return nil
	}
	p, g := &page{Region: r, size: size, bytes: bytes, age: age}, z.generationAt(age)
	g.pages, g.bytes = append(g.pages, p), g.bytes+bytes
	z.memory.take(bytes, z.Runtime.Now())
	z.noteExtremes()
	return p
}

// release frees a page, which the threads that are stalled have the first claim to.
func (z *zgc) release(p *page) {
	z.generationAt(p.age).bytes -= p.bytes
	z.table.Release(p.Region)
	z.memory.giveBack(p.bytes, z.Runtime.Now())
	z.noteExtremes()
	z.serveStalled()
}

// edenPage is newPage for the program.
func (z *zgc) edenPage(size event.PageSize, bytes int64) *page {
	if size == event.MediumPage && z.Config.JDK.Z.MappedCache {
		for spare := z.memory.capacity - z.memory.used; bytes > z.memory.free() && bytes > spare && bytes/2 >= max(z.memory.mediumPage/8, jdk.ZSmallPage); {
			bytes /= 2
		}
	}
	p := z.newPage(size, bytes, 0)
	if p != nil {
		z.memory.allocated += bytes
		if z.booted {
			z.director.noteAllocation(bytes, z.Runtime.Now())
		}
	}
	return p
}

// smallPage is where the running thread's processor keeps the page that it fills.
func (z *zgc) smallPage() **page {
	return &z.small[max(0, z.buffers.Thread()-collector.MainThread)%len(z.small)]
}

// claim charges a page for an object or a buffer, and has the store put the next objects there.
func (z *zgc) claim(charge int64) *page {
	size, bytes := z.pageFor(charge)
	filling := z.smallPage()
	switch size {
	case event.MediumPage:
		filling = &z.medium
	case event.LargePage:
		filling = new(*page)
	}
	room := z.footprint(size, charge)
	if *filling == nil || z.table.Left((*filling).Region) < room {
		p := z.edenPage(size, bytes)
		if p == nil {
			return nil
		}
		*filling = p
	}
	p := *filling
	z.table.Charge(p.Region, charge)
	z.store.Fill(p.Region)
	z.table.Charge(p.Region, room-charge)
	z.memory.touch(room)
	return p
}

func (z *zgc) Allocate(request heap.Request) (heap.Ref, error) {
	for {
		if ref, err := z.allocate(request); !errors.Is(err, errWaited) {
			return ref, err
		}
	}
}

func (z *zgc) allocate(request heap.Request) (heap.Ref, error) {
	z.CloseWindow()
	defer z.OpenWindow()
	if err := z.resume(request); err != nil {
		return 0, err
	}
	z.fillBuffer()
	if ref, ok := z.buffers.Allocate(request); ok {
		return ref, nil
	}
	p := z.claim(request.Charge)
	if p == nil {
		return 0, z.stall(request, z.Config.UseTLAB && request.Charge < jdk.ZSmallObject)
	}
	z.buffers.Outside(request.Charge)
	if p.size == event.LargePage {
		z.Placed(request, z.role(event.Eden), event.OwnPage, request.Charge, max(jdk.ZSmallObject, z.memory.mediumPage/8))
	}
	return z.store.CreateInEden(request), nil
}

// EdenSize is what the threads' buffers are sized by.
func (z *zgc) EdenSize() (capacity, used int64) { return z.memory.capacity, z.table.Bytes(region.Eden) }

// NewBuffer takes a thread's buffer from a small page, and no more than the rest of it.
func (z *zgc) NewBuffer(least, desired int64) (*heap.Space, int64) {
	if p := *z.smallPage(); p != nil && z.table.Left(p.Region) >= least {
		desired = min(desired, z.table.Left(p.Region))
	}
	if z.claim(desired) == nil {
		return nil, 0
	}
	return z.store.Eden(), desired
}

// fillBuffer has the store put the next objects in the page of the running thread's buffer, if it has one.
func (z *zgc) fillBuffer() {
	if offset, ok := z.buffers.Offset(); ok {
		z.store.Fill(z.table.At(offset))
	}
}

func (z *zgc) CloseWindow() {
	if spent := z.buffers.Unsettled(); spent > 0 {
		z.table.Charge(z.window.Region, spent)
		z.memory.touch(spent)
	}
	z.buffers.Close()
}

func (z *zgc) OpenWindow() {
	z.window = *z.smallPage()
	if z.Config.UseTLAB || z.window == nil {
		z.fillBuffer()
		z.buffers.Open(nil, 0)
		return
	}
	z.buffers.Open(z.store.Fill(z.window.Region), jdk.ZSmallObject)
}

// retirePages has the program go on in new pages, which the marking that starts now leaves alone.
func (z *zgc) retirePages() {
	z.buffers.Retire()
	z.buffers.Resize()
	clear(z.small)
	z.medium = nil
}
