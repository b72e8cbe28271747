package region_test

import (
	"math"
	"testing"
	"time"

	"heaptest/internal/collector"
	"heaptest/internal/collector/collectortest"
	"heaptest/internal/collector/region"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

const (
	smallPage  = 64 * jdk.K
	mediumSpan = 4
	smallLimit = 256
	pageLimit  = smallPage / 2
)

// pages is a collector of another shape than G1, built from the shared parts alone. Its pages come
// in three sizes, and each collection relocates the young ones and some of the old.
type pages struct {
	*collector.Core
	table     *region.Table
	store     *region.Store
	evacuator *region.Evacuator
	marker    *collector.Marker
	filling   map[int]*region.Region // by span
	covered   collectortest.Coverage
}

func (p *pages) destination(kind region.Kind) *region.Destination {
	return &region.Destination{Take: func(int64) *region.Region { return p.table.TakeRun(kind, 1) }, BufferSize: smallLimit, Elastic: true}
}

func (p *pages) Allocate(request heap.Request) (heap.Ref, error) {
	for _, collect := range []func(){func() {}, p.relocate, func() { p.Collect(event.AllocationFailure) }} {
		collect()
		if r := p.claim(request.Charge); r == nil {
			continue
		} else if r.Kind == region.Humongous {
			return p.store.CreateInOld(r, request), nil
		} else {
			p.store.Fill(r)
			return p.store.CreateInEden(request), nil
		}
	}
	return 0, collector.HeapSpace
}

func (p *pages) claim(charge int64) *region.Region {
	span := 1
	if charge > smallLimit {
		span = mediumSpan
	}
	r := p.filling[span]
	switch {
	case charge > pageLimit:
		r = p.table.TakeRun(region.Humongous, p.table.RegionsFor(charge))
	case r != nil && p.table.Left(r) >= charge:
	case p.table.Count(region.Eden) > p.table.Reserved()/8:
		return nil
	default:
		r = p.table.TakeRun(region.Eden, span)
		p.filling[span] = r
	}
	if r != nil {
		p.table.Charge(r, charge)
	}
	return r
}

func (p *pages) reset() {
	clear(p.filling)
	for _, d := range []*region.Destination{p.evacuator.Survivors, p.evacuator.Tenured} {
		d.Filling, d.Room = nil, math.MaxInt
	}
}

func (p *pages) relocate() {
	e := p.Begin(event.Mixed, event.AllocationFailure, nil, p.Usage())
	p.reset()
	var all []*region.Region
	p.table.Each(func(r *region.Region) {
		if r.Kind == region.Free || r.Kind == region.Humongous || r.Continues {
			return
		}
		all = append(all, r)
		r.Evacuating = r.Kind != region.Old || (r.Index+e.ID)%3 > 0
		r.Remembered.Tracked = r.Evacuating
	})
	p.store.RebuildRememberedSets()
	for _, r := range all {
		r.Remembered.Merge(p.Heap)
	}
	p.evacuator.Run(e, 2, true)
	p.evacuator.Finish(true)
	for _, r := range all {
		p.covered.Note("old page relocated", r.Kind == region.Old && r.Evacuating && r.Survived > 0)
		p.covered.Note("medium page relocated", r.Span == mediumSpan && r.Survived > 0)
		if r.Failed {
			p.table.Retag(r, region.Old)
		} else if r.Evacuating {
			p.table.Release(r)
		}
		r.Forget()
	}
	p.store.Tidy(p.marker)
	p.End(e, p.Usage())
}

func (p *pages) Collect(cause event.Cause) {
	e := p.Begin(event.Full, cause, nil, p.Usage())
	p.reset()
	p.marker.MarkAll(e, true)
	p.store.Compact(e, p.marker, func(r *region.Region) bool { return r.Kind == region.Humongous && r.Survived > 0 })
	p.End(e, p.Usage())
}

func (p *pages) Usage() event.Usage {
	usage := event.Usage{Used: p.table.AllUsed(), Total: p.table.Capacity()}
	for _, kind := range []region.Kind{region.Eden, region.Survivor, region.Old, region.Humongous} {
		usage.Spaces = append(usage.Spaces, event.Space{Role: kind.Role(), Used: p.table.Used(kind), Capacity: p.table.Bytes(kind)})
	}
	return usage
}

func (p *pages) Objects(visit func(heap.Ref, event.Role, uint64)) { p.store.Objects(visit) }
func (p *pages) Boot() error                                      { return nil }
func (p *pages) SwitchThread(int)                                 {}
func (p *pages) EndThread(int)                                    {}
func (p *pages) Work() time.Duration                              { return collector.Never }
func (p *pages) Exit()                                            {}

func TestPagesOfSeveralSizesLoseNothing(t *testing.T) {
	covered := collectortest.Coverage{}
	build := func(h *heap.Heap, config *jdk.Config, runtime collector.Runtime) collector.Collector {
		p := &pages{Core: collector.NewCore(h, config, runtime), filling: map[int]*region.Region{}, covered: covered}
		p.table, p.marker = region.NewTable(smallPage, config.Heap.Max), collector.NewMarker(p.Core)
		p.store = region.NewStore(p.Core, p.table)
		p.evacuator = region.NewEvacuator(p.store, p.destination(region.Survivor), p.destination(region.Old))
		return p
	}
	collectortest.Run(t, collectortest.Options{Version: jdk.V17, Flags: []string{"-Xmx12m"}, New: build})
	covered.Require(t)
}
