// Package g1 is the Garbage-First collector of JDKs 7 to 25.
//
// The heap is cut into regions of one size. Each is free, or serves as eden,
// survivor or old space until it is next emptied. An object of more than half a
// region is humongous: it gets a run of regions of its own, and never moves.
//
//  1. Young pauses. When the young regions reach their target number, their live
//     objects are copied to fresh survivor or old regions. The target is the
//     largest number whose pause is predicted to meet MaxGCPauseMillis. The roots
//     include the cards of the old generation that the write barrier has dirtied.
//     From JDK 8 on, a humongous array that the pause does not reach is freed too.
//
//  2. Marking. Once old and humongous regions pass a share of the heap, a young
//     pause takes a snapshot, and a background thread marks what was reachable
//     then. The program runs meanwhile, and its barrier logs each reference that
//     it overwrites, so that nothing in the snapshot is missed. Whatever dies
//     later, or is newer, floats until the next marking. The remark pause ends
//     the marking, and regions with nothing alive are freed at once.
//
//  3. Mixed pauses. The next few pauses also evacuate old regions, those with
//     the most garbage first. Each has a remembered set of the cards that refer
//     into it, so that the rest of the old generation need not be looked at.
//
//  4. Failure. If a pause finds no free region to copy to, objects stay where
//     they are and their regions become old. If a request still does not fit, a
//     full collection marks and compacts the whole heap with the program stopped.
//
// The releases differ most near a full heap. JDK 11 compacts on several threads. JDK 17
// pauses early to prevent a failure. JDK 21 has made failure cheap and dropped that, lets
// eden eat into the reserve, and as a last resort moves even humongous objects. JDK 25
// tries the sparse regions of a failure again in the next pauses. jdk.G1Rules names each change.
//
// See Detlefs, Flood, Heller and Printezis, "Garbage-First Garbage Collection"
// (2004). The rules are those of HotSpot 7u161, 8u472, 11.0.30, 17.0.15, 21.0.10 and 25.0.2,
// whose names for them the comments give. The regions and the copying are package region's.
package g1

import (
	"time"

	"heaptest/internal/collector/region"

	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// Collector is G1.
type Collector struct {
	*collector.Core
	*journal
	rules *jdk.G1Rules
	table *region.Table
	store *region.Store

	// Allocation.
	buffers           *collector.Buffers
	request           heap.Request   // that is being met
	needed            int64          // for it: its own bytes, or those of a buffer
	filling, leftover *region.Region // of eden
	claimed           *region.Region // for the request, if that is humongous

	// Pauses. The young regions are in the order in which they were filled.
	edenRegions, survivorRegions []*region.Region
	evacuator                    *region.Evacuator
	survivors, tenured           destination
	survivorLimit                int // of the last evacuation
	workers                      collector.Workers
	threads                      int   // of the last evacuation, which remark and cleanup use too
	dirtyCards                   int64 // that the last evacuation scanned
	moreQueuedCards              int64 // than at first
	running                      *event.Collection
	pools                        []event.Space

	// Marking.
	marker        *collector.Marker
	cycle         *collector.Cycle
	backoff       collector.Backoff
	starting      bool // from a cycle's first pause until its thread has scanned the survivors
	markingWanted *event.Reason
	phase         phase
	candidates    candidates

	// Policy.
	policy                *youngPolicy
	occupancy             occupancy
	growth                growth
	expectedFromSurvivors float64 // bytes that the next pause will copy
	expectedFromOld       int64
	humongousAtCollection int64

	// drag is what the program loses for each eden region, to the write barrier and to the caches, judging by the last pause.
	drag time.Duration
	// Times. The last two are the program's own, without the pauses.
	paused, pausedAt, collectedAt, idleCheck time.Duration
	ranAtCollection, markingBegan            time.Duration
}

// New makes the collector, with the heap at its initial size.
func New(h *heap.Heap, config *jdk.Config, runtime collector.Runtime) collector.Collector {
	core, sizes := collector.NewCore(h, config, runtime), config.Heap
	journal := newJournal(core)
	g := &Collector{
		Core:       core,
		journal:    journal,
		rules:      &config.JDK.G1,
		table:      region.NewTable(sizes.RegionSize, sizes.Max),
		marker:     collector.NewMarker(core),
		cycle:      collector.NewCycle(core),
		candidates: candidates{journal: journal, config: config},
		policy:     newYoungPolicy(config),
		growth:     growth{journal: journal, config: config},
	}
	g.occupancy = occupancy{forecaster: g.policy.forecaster, config: config}
	g.store = region.NewStore(core, g.table)
	g.survivors, g.tenured = g.newDestination(region.Survivor, config.YoungPLABSize), g.newDestination(region.Old, config.OldPLABSize)
	g.evacuator = region.NewEvacuator(g.store, g.survivors.Destination, g.tenured.Destination)
	g.evacuator.PromotedReferencesStrong = g.rules.PromotedReferencesStrong
	g.evacuator.CopiesAsItScans = g.rules.CopiesAsItScans

	g.table.Grow(g.table.RegionsFor(sizes.Initial))
	g.policy.heapResized(g.table.Committed())
	g.policy.plan(youngCensus{free: g.table.Committed()})
	g.buffers = collector.NewBuffers(core, g, sizes.RegionSize/2)
	return g
}

// Boot allocates what the JDK does before main.
func (g *Collector) Boot() error {
	g.updatePools() // their initial sizes leave out the archive
	g.mapArchive()
	if g.table.Available() == 0 {
		return g.TooSmallToStart()
	}
	return g.Core.Boot(g)
}

// Collect runs a full collection, or a marking where that may do instead.
func (g *Collector) Collect(cause event.Cause) {
	switch reason := because(event.Requested, g.Usage().Used, g.table.Capacity()); {
	case cause == event.SystemGC && g.Config.ExplicitGCInvokesConcurrent:
		g.cycle.Await()
		g.requestMarking(cause, reason)
		g.cycle.Await()
	case cause == event.MetadataThreshold && g.unloadsConcurrently():
		g.requestMarking(cause, reason)
		if !g.MetadataAtLimit() {
			return
		}
		fallthrough
	default:
		g.closeWindow()
		g.collectFull(cause, nil, cause.ClearsSoft())
		g.openWindow()
	}
}

func (g *Collector) requestMarking(cause event.Cause, reason event.Reason) {
	if !g.cycle.Running() {
		g.noteOn(string(cause), event.MarkingDemanded)
		g.markingWanted = &reason
		g.closeWindow()
		g.pause(cause, nil)
		g.compactIfNothingFree()
		g.openWindow()
	}
}

// SwitchThread says which thread allocates from now on.
func (g *Collector) SwitchThread(id int) {
	g.closeWindow()
	g.buffers.Switch(id)
	g.openWindow()
}

// EndThread retires the buffer of a thread that has ended.
func (g *Collector) EndThread(id int) {
	g.closeWindow()
	g.buffers.End(id)
	g.openWindow()
}

// Work advances the marking, and starts one if the program has been idle for G1PeriodicGCInterval.
func (g *Collector) Work() time.Duration {
	if g.table.Fresh() {
		g.cycle.Beside(g.table.PageFaults())
	}
	interval := time.Duration(g.Config.G1PeriodicGCInterval) * time.Millisecond
	if interval == 0 {
		return g.cycle.Work()
	}
	nextCheck := func() time.Duration { return g.backoff.After(g.idleCheck, interval, g.table.AllUsed()) }
	if now := g.Runtime.Now(); now >= nextCheck() {
		if idle := now - g.collectedAt; idle >= interval {
			g.backoff.Repeat()
			g.collectIdle(because(event.IdleTooLong, idle, interval))
		}
		g.idleCheck = g.Runtime.Now()
	}
	return min(g.cycle.Work(), nextCheck())
}

func (g *Collector) collectIdle(reason event.Reason) {
	switch {
	case g.Config.G1PeriodicGCInvokesConcurrent:
		g.requestMarking(event.PeriodicCollection, reason)
	case !g.cycle.Running():
		g.closeWindow()
		g.collectFull(event.PeriodicCollection, nil, false, reason)
		g.openWindow()
	}
}

// Usage gives eden the regions that it may fill before the next pause, and the old generation all that are left.
func (g *Collector) Usage() event.Usage {
	t, base, most := g.table, g.Config.Heap.Base, g.Config.Heap.Max
	edenCapacity := t.Bytes(region.Eden) + int64(min(max(g.policy.target-g.youngRegions(), 0), t.Count(region.Free)))*t.Size
	space := func(role event.Role, used, capacity int64) event.Space {
		return event.Space{Role: role, Address: base, Used: used, Capacity: capacity, Max: most}
	}
	unsettled := g.buffers.Unsettled()
	return event.Usage{Total: t.Capacity(), Used: t.AllUsed() + unsettled, Max: most, Pools: g.pools, Spaces: []event.Space{
		space(event.Eden, t.Used(region.Eden)+unsettled, edenCapacity),
		space(event.From, t.Used(region.Survivor), t.Bytes(region.Survivor)),
		space(event.Old, t.Used(region.Old)+t.Used(region.Archive), t.Capacity()-edenCapacity-t.Bytes(region.Survivor, region.Humongous)),
		space(event.Humongous, t.Used(region.Humongous), t.Bytes(region.Humongous)),
	}}
}

func (g *Collector) regionMap() event.RegionMap {
	return event.RegionMap{
		Base: g.Config.Heap.Base, Size: g.table.Size, Reserved: g.table.Reserved(), YoungTarget: g.policy.target,
		Filling: g.beingFilled(), Regions: g.table.States(),
	}
}

// Objects visits every stored object.
func (g *Collector) Objects(visit func(ref heap.Ref, space event.Role, address uint64)) {
	g.store.Objects(visit)
}

// Exit reports the heap as the JVM ends.
func (g *Collector) Exit() {
	g.buffers.Shutdown(g)
	if g.rules.ExitAbortsCycle {
		g.awaitRootScan()
		g.abortCycle()
	}
	if g.rules.ExitAwaitsCycle {
		g.cycle.Await()
	}
	g.closeWindow()
	regions := g.regionMap()
	g.ReportExit(g.Usage(), &regions)
}
