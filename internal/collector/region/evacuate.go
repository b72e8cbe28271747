package region

import (
	"slices"

	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// cardBatch is how many slots of dirty cards the workers share at a time.
const cardBatch = 128 << 10

// Evacuator copies the live objects out of the young regions, and the old ones that are set as Evacuating.
//
// It traces all young objects, from the roots and the dirty cards. Old regions
// can be emptied too, once their remembered sets have been merged into the cards.
// A young object goes to Survivors, one year older, until it reaches the threshold
// or finds no room; all others go to Tenured. An object stays in its region if
// there is no room at all.
//
// On the way it notes how much of each region survived and which old regions
// were reached, and keeps the remembered sets up to date.
//
// An evacuation is Run, then Finish; then the collector releases the regions,
// and makes those that failed old.
type Evacuator struct {
	Survivors, Tenured *Destination
	// PromotedReferencesStrong follows the referent of a Reference that has just become old.
	PromotedReferencesStrong bool
	// CopiesAsItScans follows the slots of dirty cards in their order, not from the last back.
	CopiesAsItScans bool

	// Ages is the bytes of the young survivors of the last evacuation, and OldCopied what it moved out of old regions.
	Ages      event.Ages
	OldCopied event.Amount
	// Cards is what it found on the dirty cards.
	Cards CardCensus

	store      *Store
	heap       *heap.Heap
	old        *ledger
	references *collector.References

	young, sources heap.Range // all young spaces, and those that hold objects
	oldBefore      heap.Range
	// watched is the old objects, if some of their regions are evacuated or tracked.
	watched   heap.Range
	threshold int

	// wanted holds all that a slot must refer to, to need following.
	wanted heap.Range
	hauls  collector.Hauls

	crew
	carded []uint64 // the Offsets of the slots of dirty cards that are yet to be followed
	done   event.Scavenge
}

// NewEvacuator makes an evacuator for the objects of a store.
func NewEvacuator(s *Store, survivors, tenured *Destination) *Evacuator {
	return &Evacuator{Survivors: survivors, Tenured: tenured, store: s, heap: s.heap, old: &s.old, references: collector.NewReferences(s.core)}
}

// Run copies on the pause's Threads, and fills in its Scavenge and References. The window must
// be closed. watchOld must be set if any old region is evacuated or tracked.
func (e *Evacuator) Run(pause *event.Collection, threshold int, watchOld bool) {
	e.begin(pause.Threads, threshold, watchOld)
	core := e.store.core
	weakStrings, weakRoots := core.Config.JDK.Collecting.YoungDropsStrings, core.Runtime.YoungWeakRoots
	if watchOld {
		weakRoots = core.Runtime.WeakRoots
	}
	core.Roots(e.root)
	if weakStrings {
		for _, holder := range e.heap.Holders {
			e.root(holder)
		}
	} else {
		weakRoots(e.root)
	}
	e.scanCards()
	e.Drain()

	pause.References = e.references.Process(e)
	if weakStrings {
		weakRoots(func(slot *heap.Ref) {
			if *slot = e.newPlace(*slot); e.watched.Contains(*slot) {
				e.old.regionOf(*slot).Reached = true // as on HotSpot, a weak root keeps a humongous object until a marking
			}
		})
	}
	e.references.Deliver()
	e.endHauls()
	pause.Scavenge = new(e.done)
}

func (e *Evacuator) begin(workers, threshold int, watchOld bool) {
	e.Survivors.begin(e.store.table, workers)
	e.Tenured.begin(e.store.table, workers)
	e.Ages, e.OldCopied, e.done = event.Ages{}, event.Amount{}, event.Scavenge{Threshold: threshold}
	e.threshold, e.Cards = threshold, CardCensus{}
	e.crew.begin(workers)
	e.hauls.Expect(e.heap)
	e.young, e.sources = e.store.young, e.store.occupied()
	e.oldBefore, e.watched, e.wanted = e.old.space.Stored(), heap.Range{}, e.sources
	if watchOld {
		e.watched, e.wanted = e.oldBefore, heap.Everywhere
	}
	e.old.assign(nil) // the copies must not join an extent that is being emptied
	e.references.Begin(false)
}

func (e *Evacuator) scanCards() {
	end := e.oldBefore.End()
	e.done.DirtyCards = e.store.cards.Scan(e.heap, e.old.space, uint64(end)*heap.Granule, heap.Sieve{Into: e.wanted}, e.watched.Count > 0, e.onCards)
	e.followCarded()
	if e.old.space.Stored().End() > end {
		e.heap.Cards[end.Card()] = 1 // the first copies share it, and the scan has cleaned it
	}
}

// Finish forgets the objects that were left behind. oldToo must be set if any old region is
// Evacuating; since Run, the collector may have set that on watched ones that were not Reached.
func (e *Evacuator) Finish(oldToo bool) {
	s := e.store
	if oldToo {
		e.heap.UpdatePayloads(e.newPlace)
		s.holes = s.old.drop(e.heap, func(x extent) bool { return x.region.Evacuating && e.oldBefore.Contains(x.start) })
	} else {
		e.heap.UpdateYoungPayloads(e.young, e.newPlace)
	}
	s.swapSurvivors()
}

// root copies a root's object. What that refers to waits at the bottom of the stack until the cards are
// done, but for the JDK's own objects, which come first and so get into the survivor regions.
func (e *Evacuator) root(slot *heap.Ref) {
	e.follow(slot)
	if *slot != 0 && e.heap.Shape(*slot).Class == nil {
		e.Drain()
	}
}

// follow copies what a slot refers to, if that is being evacuated. It returns
// the region of an old object that stays, if old objects are watched.
func (e *Evacuator) follow(slot *heap.Ref) *Region {
	switch ref := *slot; {
	case e.sources.Contains(ref):
		*slot = e.evacuate(ref)
	case e.watched.Contains(ref):
		r := e.old.regionOf(ref)
		if !r.Evacuating {
			r.Reached = true
			return r
		}
		*slot = e.evacuate(ref)
	}
	return nil
}

// fromOld follows a slot of an old object, and remembers it where a later pause will need it.
func (e *Evacuator) fromOld(slot *heap.Ref) {
	if r := e.follow(slot); r != nil && r.Remembered.Tracked {
		r.Remembered.add(e.heap.Locate(slot).Card())
	} else if e.young.Contains(*slot) {
		e.heap.Dirty(slot)
	}
}

// onCards takes some slots of dirty cards, but for those whose objects may be dead.
func (e *Evacuator) onCards(slots []uint64) {
	if e.watched.Count > 0 {
		slots = slices.DeleteFunc(slots, func(slot uint64) bool { return e.old.regionOf(heap.Ref(slot / heap.Granule)).Evacuating })
	}
	e.Cards.take(e.store, slots, e.sources)
	for len(slots) > 0 {
		some := min(len(slots), cardBatch-len(e.carded))
		if e.carded, slots = append(e.carded, slots[:some]...), slots[some:]; len(e.carded) == cardBatch {
			e.followCarded()
		}
	}
}

// followCarded gives those slots to one worker. The others steal from the far
// end, so objects that lie far apart in an array come to share a region.
func (e *Evacuator) followCarded() {
	if e.CopiesAsItScans {
		slices.Reverse(e.carded)
	}
	e.stack.Push(e.carded...)
	e.carded = e.carded[:0]
	e.Drain()
}

func (e *Evacuator) evacuating(ref heap.Ref) bool {
	return e.sources.Contains(ref) || e.watched.Contains(ref) && e.old.regionOf(ref).Evacuating
}

// newPlace is where an object now is, or 0 if it died.
func (e *Evacuator) newPlace(ref heap.Ref) heap.Ref {
	if !e.evacuating(ref) {
		return ref
	}
	return e.heap.Forwardee(ref)
}

// Alive reports whether an object has been reached, or is not being evacuated.
func (e *Evacuator) Alive(ref heap.Ref) bool { return e.newPlace(ref) != 0 }

// KeepAlive follows a slot of a copy.
func (e *Evacuator) KeepAlive(slot *heap.Ref) {
	if e.young.Contains(e.heap.Locate(slot)) {
		e.follow(slot)
	} else {
		e.fromOld(slot)
	}
}

// Drain copies all that the copies so far can reach. It goes depth first, so an
// object and what it holds tend to share a region, and to overflow together.
func (e *Evacuator) Drain() {
	for more := true; more; more = e.next() {
		for e.stack.Size() > 0 && e.turn > 0 {
			e.stack.Fetch(e.heap)
			if e.hauls.Offered && e.stack.OnOffer(e.heap) && e.hurry() {
				continue
			}
			if slot, rest := e.stack.Pop(e.heap); slot != nil {
				e.KeepAlive(slot)
			} else {
				e.pushElements(rest)
			}
		}
	}
	e.stack.Clear()
}

// pushElements stacks a chunk of an array above the rest of it, which another worker may steal.
func (e *Evacuator) pushElements(elements []heap.Ref) {
	if len(elements) > collector.ArrayChunk {
		e.stack.PushRest(elements[collector.ArrayChunk:])
		elements = elements[:collector.ArrayChunk]
	}
	e.stack.PushElements(e.heap, elements, e.wanted)
}

// push stacks the slots of a copy that need following, so that its first field comes off first.
func (e *Evacuator) push(ref heap.Ref, shape *heap.Shape) {
	h := e.heap
	if shape.RefArray {
		e.pushElements(h.Elements(ref))
	}
	e.stack.PushFields(h, ref, shape, e.wanted)
	if shape.Strength != heap.Strong {
		referent, strong := h.Slot(ref, heap.ReferentOffset), e.PromotedReferencesStrong && !e.young.Contains(ref)
		if *referent != 0 && (strong || e.Alive(*referent) || !e.references.Discover(ref, shape)) {
			e.stack.Push(h.Offset(referent))
		}
	}
}

func (e *Evacuator) evacuate(ref heap.Ref) heap.Ref {
	h := e.heap
	if to := h.Forwardee(ref); to != 0 {
		return to
	}
	shape, age := h.Shape(ref), h.Age(ref)
	host, charge := uint64(shape.HostSize), shape.Charge
	if shape.Array {
		host, charge = h.ArraySizes(ref, shape)
	}
	source := e.store.ledgerOf(ref).regionOf(ref)
	if source.Kind != Old {
		if e.hauls.Promoting = age >= e.threshold; e.hauls.Due() {
			e.beginHauls()
		}
	}
	source.Survived += charge
	young := source.Kind != Old && age < e.threshold

	var target *Region
	if young {
		target = e.Survivors.place(e.worker, shape, charge)
	}
	if target != nil {
		e.done.Survived.Add(charge)
	} else {
		target = e.promoteOrKeep(source, young, shape, charge)
	}
	// Even an object that stays in its region moves on the host, as its space there is emptied.
	into := e.old
	if target.Kind.young() && !target.Failed {
		into = e.store.to
		growOlder(h, ref, charge, &e.Ages)
	}
	into.assign(target)
	into.note(1, host, charge)
	to := h.Place(into.space, host)
	h.Move(to, ref, host)
	h.Forward(ref, to)
	if shape.HasRefs() {
		e.push(to, shape)
	}
	e.turn -= charge + objectWork
	return to
}

// growOlder makes a survivor one year older, and counts it.
func growOlder(h *heap.Heap, ref heap.Ref, charge int64, ages *event.Ages) {
	age := min(h.Age(ref)+1, len(ages)-1)
	h.SetAge(ref, age)
	ages[age] += charge
}

// promoteOrKeep is the region for an object that does not go to the survivors.
func (e *Evacuator) promoteOrKeep(source *Region, young bool, shape *heap.Shape, charge int64) *Region {
	target := e.Tenured.place(e.worker, shape, charge)
	switch {
	case target == nil:
		source.Failed = true
		source.Stranded += charge
		e.done.Stranded.Add(charge)
		return source
	case source.Kind == Old:
		e.OldCopied.Add(charge)
	case young:
		e.done.Overflowed.Add(charge)
	default:
		e.done.Tenured.Add(charge)
	}
	return target
}
