package g1

import (
	"cmp"
	"math"

	"heaptest/internal/collector/region"

	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// Allocate meets a request that did not fit the window.
func (g *Collector) Allocate(request heap.Request) (heap.Ref, error) {
	g.closeWindow()
	defer g.openWindow()
	g.request = request
	if ref, ok := g.buffers.Allocate(request); ok {
		return ref, nil
	}
	if !g.makeRoom(request.Charge) {
		return 0, g.Fail(request, collector.HeapSpace, g.Usage())
	}
	g.buffers.Outside(request.Charge)
	if !g.isHumongous(request.Charge) {
		return g.store.CreateInEden(request), nil
	}
	g.Placed(request, event.Humongous, event.OverHalfRegion, request.Charge, g.table.Size)
	return g.store.CreateInOld(g.claimed, request), nil
}

// makeRoom charges the heap for the request, or for a buffer to hold it, with ever stronger measures: a
// pause, more regions, a full collection, and one that clears soft references.
func (g *Collector) makeRoom(charge int64) bool {
	g.needed = charge
	cause := event.EvacuationPause
	if g.isHumongous(charge) {
		cause = event.HumongousAllocation
		if reason, due := g.markingDue(event.BeforeHumongous, charge); due {
			g.noteOn(string(cause), event.MarkingDemanded)
			g.markingWanted = &reason
			g.pause(cause, &g.request)
			g.compactIfNothingFree()
			g.openWindow()
			g.cycle.Beside(handBackCost)
			g.closeWindow()
		}
	} else if g.claimInEden(charge, charge) > 0 {
		return true
	}
	if reason, risk := g.evacuationAtRisk(g.table.RegionsFor(charge)); risk {
		g.pause(event.PreventiveCollection, &g.request, reason)
	} else if g.claim() {
		return true
	} else {
		g.pause(cause, &g.request, g.whyNoRoom())
	}

	cause = cmp.Or(g.rules.FullCause, cause)
	for fulls := 0; !g.claim(); fulls++ {
		if fulls == 0 || g.rules.GrowsBetweenFulls {
			g.note(event.GrowsForRequest, float64(charge))
			g.growToFit(max(charge, g.Config.MinHeapDeltaBytes))
			if g.claim() {
				break
			}
		}
		if fulls == 2 {
			return false
		}
		g.collectFull(cause, &g.request, fulls == 1, g.whyNoRoom())
	}
	if g.isHumongous(charge) {
		g.askForMarking(event.HumongousInAPause)
	}
	return true
}

// compactIfNothingFree answers a pause that nobody waits for and that leaves no free region.
func (g *Collector) compactIfNothingFree() {
	if g.rules.CompactsWhenNothingFree && g.table.Available() == 0 {
		g.collectFull(event.CompactionPause, nil, true, because(event.NoFreeRegions, 1, 0))
	}
}

func (g *Collector) whyNoRoom() event.Reason {
	if young := g.youngRegions(); !g.isHumongous(g.needed) && young >= g.policy.target {
		return because(event.YoungTargetMet, young, g.policy.target)
	}
	return because(event.NoFreeRegions, g.table.RegionsFor(g.needed), g.table.Count(region.Free))
}

func (g *Collector) youngRegions() int {
	return g.table.Count(region.Eden) + g.table.Count(region.Survivor)
}

// evacuationAtRisk reports whether taking so many regions would leave too few for the next pause's survivors.
func (g *Collector) evacuationAtRisk(taking int) (event.Reason, bool) {
	left := g.table.Count(region.Free) - taking
	if !g.rules.PreventiveCollections || !g.Config.G1UsePreventiveGC || left < 0 || g.youngRegions()+len(g.candidates.regions) == 0 {
		return event.Reason{}, false
	}
	withWaste := func(bytes int64) int { return g.table.RegionsFor(bytes * (100 + bufferWastePercent) / 100) }
	eden := g.policy.edenBytes(g.table.Count(region.Eden))
	needed := withWaste(int64(eden+g.expectedFromSurvivors)) + withWaste(g.expectedFromOld)
	if count := func(k region.Kind) float64 { return float64(g.table.Count(k)) }; needed > left {
		g.note(event.Preventing, float64(needed), count(region.Eden), float64(withWaste(int64(eden))),
			count(region.Survivor), float64(withWaste(int64(g.expectedFromSurvivors))),
			count(region.Old), float64(withWaste(g.expectedFromOld)), count(region.Free), float64(taking))
	}
	return because(event.EvacuationAtRisk, needed, left), needed > left
}

// claim charges the heap for what is needed, if that takes no collection.
func (g *Collector) claim() bool {
	if g.isHumongous(g.needed) {
		return g.claimHumongous()
	}
	return g.claimOrOpenEden(g.needed)
}

// claimInEden takes from least to desired bytes of the eden regions being filled, and returns how many.
func (g *Collector) claimInEden(least, desired int64) int64 {
	for _, r := range [...]*region.Region{g.leftover, g.filling} {
		if r == nil || g.table.Left(r) < least {
			continue
		}
		size := min(desired, g.table.Left(r))
		g.table.Charge(r, size)
		g.store.Fill(r)
		if r == g.leftover && g.table.Left(r) < g.Config.MinTLABSize {
			g.table.Seal(r)
			g.leftover = nil
		}
		return size
	}
	return 0
}

// claimOrOpenEden takes bytes of eden, in a new region if need be and if the young generation may have one.
func (g *Collector) claimOrOpenEden(bytes int64) bool {
	if g.claimInEden(bytes, bytes) > 0 {
		return true
	}
	g.retireFilling()
	if g.youngRegions() >= g.policy.target {
		return false
	}
	g.filling = g.takeRegion(region.Eden)
	if g.filling == nil {
		return false
	}
	g.edenRegions = append(g.edenRegions, g.filling)
	g.Runtime.Pause(g.drag)
	return g.claimInEden(bytes, bytes) > 0
}

// retireFilling gives up the rest of the eden region, or keeps it as the leftover.
func (g *Collector) retireFilling() {
	r := g.filling
	g.filling = nil
	if r != nil && g.rules.KeepsLeftover && g.table.Left(r) >= g.Config.MinTLABSize && (g.leftover == nil || r.Used <= g.leftover.Used) {
		r, g.leftover = g.leftover, r
	}
	if r != nil {
		g.table.Seal(r)
		g.updateEdenPool()
	}
}

func (g *Collector) takeRegion(k region.Kind) *region.Region {
	return g.table.Take(k, k != region.Old && g.rules.YoungFromTop)
}

// EdenSize is what the threads' buffers are sized by.
func (g *Collector) EdenSize() (capacity, used int64) {
	return int64(g.policy.target-g.table.Count(region.Survivor)) * g.table.Size, g.table.Bytes(region.Eden)
}

// NewBuffer takes a thread's buffer, no larger than the rest of the region being filled. If
// it collects in vain, the allocation outside a buffer will do so all over again.
func (g *Collector) NewBuffer(least, desired int64) (*heap.Space, int64) {
	if g.filling != nil && (g.table.Left(g.filling) >= g.Config.MinTLABSize || !g.rules.WholeBufferFromNewRegion) {
		desired = min(desired, max(g.table.Left(g.filling), g.Config.MinTLABSize))
	}
	switch {
	case desired < least:
		return nil, 0
	case g.rules.ElasticBuffers:
		if size := g.claimInEden(least, desired); size > 0 {
			desired = size
		} else if !g.makeRoom(desired) {
			return nil, 0
		}
	case !g.claimOrOpenEden(desired):
		g.needed = desired
		g.pause(event.EvacuationPause, &g.request, g.whyNoRoom())
		if !g.claimOrOpenEden(desired) {
			return nil, 0
		}
	}
	return g.store.Eden(), desired
}

func (g *Collector) closeWindow() {
	if spent := g.buffers.Unsettled(); spent > 0 {
		g.table.Charge(g.filling, spent)
	}
	g.buffers.Close()
	if g.table.Fresh() {
		g.Runtime.Pause(g.table.PageFaults())
	}
}

func (g *Collector) openWindow() {
	if g.filling == nil {
		g.buffers.Open(nil, math.MaxInt64)
		return
	}
	g.buffers.Open(g.store.Window(g.filling), g.table.Size/2)
}
