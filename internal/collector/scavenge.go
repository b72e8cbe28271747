package collector

import (
	"cmp"
	"slices"

	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// batchSize is how many objects a trace prefetches before it works on any of them.
const batchSize = 32

// Target is somewhere that a scavenge copies objects to.
type Target struct {
	// Space takes objects that are charged Left bytes in all, and its Used grows by them.
	Space *heap.Space
	Left  int64
	// Refill, if not nil, is asked about an object that is charged more than
	// Left. It returns the host place for it, accounted for, or 0 to refuse it.
	// It may set Space and Left, and then return Take.
	Refill func(t *Target, host uint64, charge int64) heap.Ref
}

// Take places an object that is charged no more than Left.
func (t *Target) Take(h *heap.Heap, host uint64, charge int64) heap.Ref {
	t.Left -= charge
	t.Space.Used += charge
	return h.Place(t.Space, host)
}

// Scavenger copies the live objects out of a young generation, and never looks
// at the dead ones.
//
// Each object that a root or a dirty card refers to is copied, and leaves its
// new place behind for others that refer to it. The copies wait in a queue to
// have their own fields treated in the same way. An object goes to the survivor
// space, one year older, unless it has reached the threshold or there is no
// room: then it is promoted. If that fails too, it stays where it is.
//
// A collection is Begin, Roots, Cards for each old space, and Finish.
type Scavenger struct {
	// Sources are the spaces to empty. They lie side by side on the host, in this order.
	Sources       []*heap.Space
	Survivor, Old Target
	Threshold     int
	// DepthFirst follows the latest copy first, as the parallel collectors do.
	DepthFirst bool
	// Serial keeps to the order of HotSpot's collector of one thread: see scavenge_order.go.
	Serial bool
	// WeakTables lets interned strings die. Class loaders with instances always survive.
	WeakTables bool
	// Promoted, if not nil, is told of each promoted object once its fields are final.
	Promoted func(heap.Ref)

	core       *Core
	heap       *heap.Heap
	references *References
	sources    heap.Range
	young      heap.Range // an old slot that refers into it keeps its card dirty
	queue      []heap.Ref
	promoted   []heap.Ref // a queue of their own, in the Serial order
	carded     []*heap.Ref
	statics    staticsTurn
	distant    distantBallast
	batch      [batchSize]*heap.Ref
	waiting    uint        // slots in the batch
	hashes     []displaced // of the objects that could not be moved
	oldest     int
	ages       event.Ages
	done       event.Scavenge
}

// displaced is the hash of an object whose hash word holds its new place.
type displaced struct {
	ref  heap.Ref
	hash uint32
}

// NewScavenger makes a scavenger. Its exported fields are set before each Begin.
func NewScavenger(core *Core) *Scavenger {
	return &Scavenger{core: core, heap: core.Heap, references: NewReferences(core), oldest: core.Config.JDK.Collecting.OldestAge}
}

// SetSources makes eden and the survivor space beside it the spaces to empty.
func (s *Scavenger) SetSources(eden, from *heap.Space) {
	s.Sources = append(s.Sources[:0], from, eden)
	if from.Start > eden.Start {
		slices.Reverse(s.Sources)
	}
}

// Begin starts a collection.
func (s *Scavenger) Begin(clearSoft bool) {
	s.sources = heap.Span(s.Sources[0], s.Sources[len(s.Sources)-1])
	s.young = s.heap.Young()
	s.ages, s.done = event.Ages{}, event.Scavenge{Threshold: s.Threshold}
	s.references.Begin(clearSoft)
}

// Roots copies what the roots refer to.
func (s *Scavenger) Roots() {
	if s.Serial {
		s.threadRoots()
	} else {
		s.core.Roots(s.Root)
	}
	if !s.WeakTables {
		s.core.WeakRootsInto(s.sources, s.Root)
		return
	}
	for _, holder := range s.heap.Holders {
		s.Root(holder)
	}
}

// Root copies what a slot outside the heap refers to.
func (s *Scavenger) Root(slot *heap.Ref) {
	if s.sources.Contains(*slot) {
		*slot = s.evacuate(*slot)
	}
}

// Cards copies what the dirty cards of an old space refer to. top is the
// space's Top from before the collection. It must come before any Drain.
func (s *Scavenger) Cards(old *heap.Space, top uint64) {
	if s.Serial && s.core.Config.JDK.Generations.CardsDownwards {
		s.cardsDownwards(old, top)
	} else {
		s.staticsAt(withCards)
		s.done.DirtyCards += s.heap.ScanCards(old, top, s.sources, s.follow)
	}
	s.flush()
}

// Alive reports whether an object has been reached, or is not being collected.
func (s *Scavenger) Alive(ref heap.Ref) bool {
	return !s.sources.Contains(ref) || *s.heap.Header(ref)&heap.Forwarded != 0
}

// KeepAlive copies what a slot in the heap refers to.
func (s *Scavenger) KeepAlive(slot *heap.Ref) {
	s.Root(slot)
	if s.young.Contains(*slot) {
		s.heap.Dirty(slot)
	}
}

// Drain copies all that the copies so far can reach.
func (s *Scavenger) Drain() {
	if s.DepthFirst {
		s.drainDepthFirst()
	} else {
		s.drainInTurn()
	}
}

func (s *Scavenger) scan(ref heap.Ref) {
	h, sources := s.heap, s.sources
	shape := h.Shape(ref)
	if shape.RefArray {
		elements := h.Elements(ref)
		for i, element := range elements {
			if sources.Contains(element) {
				s.follow(&elements[i])
			}
		}
	}
	for _, offset := range shape.Refs {
		if slot := h.Slot(ref, offset); sources.Contains(*slot) {
			s.follow(slot)
		}
	}
	if shape.Strength != heap.Strong {
		// A Reference that has just been promoted is out of the young generation's hands.
		referent := h.Slot(ref, heap.ReferentOffset)
		if !s.young.Contains(ref) || s.Alive(*referent) || !s.references.Discover(ref, shape) {
			s.KeepAlive(referent)
		}
	}
	if s.Promoted != nil && !s.young.Contains(ref) {
		s.flush()
		s.Promoted(ref)
	}
}

// follow is KeepAlive for a slot that refers into the sources, done a little later.
func (s *Scavenger) follow(slot *heap.Ref) {
	s.batch[s.waiting%batchSize] = slot
	s.waiting++
	if s.waiting == batchSize {
		s.flush()
	}
}

func (s *Scavenger) flush() {
	h, slots := s.heap, s.batch[:s.waiting]
	s.waiting = 0
	for _, slot := range slots {
		h.Prefetch(*slot)
	}
	for _, slot := range slots {
		*slot = s.evacuate(*slot)
		if s.young.Contains(*slot) {
			h.Dirty(slot)
		}
	}
}

func (s *Scavenger) evacuate(ref heap.Ref) heap.Ref {
	h := s.heap
	if to := h.Forwardee(ref); to != 0 {
		return to
	}
	shape := h.Shape(ref)
	host, charge := uint64(shape.HostSize), shape.Charge
	if shape.Array {
		host, charge = h.LiveArraySizes(ref, shape)
	}
	age := h.Age(ref)
	young := age < s.Threshold
	var to heap.Ref
	if young {
		to = s.place(&s.Survivor, host, charge)
	}
	survives := to != 0
	if !survives {
		to = s.place(&s.Old, host, charge)
	}
	if to != 0 {
		h.Move(to, ref, host)
	}
	switch {
	case survives:
		age = min(age+1, s.oldest)
		h.SetAge(to, age)
		s.ages[min(age, len(s.ages)-1)] += charge
		s.done.Survived.Add(charge)
	case to == 0:
		to = ref
		s.strand(ref, charge)
	case young:
		s.done.Overflowed.Add(charge)
	default:
		s.done.Tenured.Add(charge)
	}
	h.Forward(ref, to)
	switch {
	case !shape.HasRefs() && s.Promoted == nil:
	case s.Serial && !survives:
		s.promoted = append(s.promoted, to)
	default:
		s.queue = append(s.queue, to)
	}
	return to
}

// strand leaves an object where it is, as there is no room for it.
func (s *Scavenger) strand(ref heap.Ref, charge int64) {
	if hash := *s.heap.Hash(ref); hash != 0 {
		s.hashes = append(s.hashes, displaced{ref, hash})
	}
	s.done.FirstStranded = cmp.Or(s.done.FirstStranded, charge)
	s.done.Stranded.Add(charge)
}

func (s *Scavenger) place(t *Target, host uint64, charge int64) heap.Ref {
	if charge <= t.Left && t.Space != nil { // an object that is charged nothing needs a space too
		return t.Take(s.heap, host, charge)
	}
	if t.Refill == nil {
		return 0
	}
	return t.Refill(t, host, charge)
}

// Finish completes the copying and deals with references and weak roots, and
// fills in the event. It empties the sources unless promotion failed; then
// they keep their Used, and a full collection must follow.
func (s *Scavenger) Finish(e *event.Collection) event.Ages {
	if s.DepthFirst {
		slices.Reverse(s.queue) // all that the first root reaches comes first
	}
	s.Drain()
	e.References = s.references.Process(s)
	if s.WeakTables {
		s.core.WeakRootsInto(s.sources, func(slot *heap.Ref) { *slot = s.survivor(*slot) })
	}
	if s.young.Contains(s.sources.First) {
		s.heap.UpdateYoungPayloads(s.young, s.survivor)
	} else { // a car of the train
		s.heap.UpdatePayloads(s.survivor)
		s.core.forgetArrays()
	}
	for _, source := range s.Sources {
		s.heap.Unsettle(source.Stored())
		if s.done.Failed() {
			s.coverDead(source)
		} else {
			source.Reset()
		}
	}
	for _, object := range s.hashes {
		*s.heap.Hash(object.ref) = object.hash
	}
	s.hashes = nil
	s.references.Deliver()
	done := s.done
	e.Scavenge = &done
	return s.ages
}

// survivor is where an object now is, or 0 if it died.
func (s *Scavenger) survivor(ref heap.Ref) heap.Ref {
	if !s.sources.Contains(ref) {
		return ref
	}
	return s.heap.Forwardee(ref)
}

// coverDead leaves only the stranded objects in a space that could not be emptied.
func (s *Scavenger) coverDead(source *heap.Space) {
	s.heap.Objects(source, func(ref heap.Ref) {
		if s.survivor(ref) != ref {
			host, charge := s.heap.Sizes(ref)
			s.heap.Fill(ref, host, charge)
			return
		}
		*s.heap.Header(ref) &^= heap.Forwarded
		*s.heap.Hash(ref) = 0
	})
}

// NextThreshold picks the age at which objects are promoted next time: the
// lowest at which the survivors of that age and below fill more than
// TargetSurvivorRatio of the survivor space.
func (c *Core) NextThreshold(ages event.Ages, survivorCapacity int64) *event.Tenuring {
	t := &event.Tenuring{
		Ages:    ages,
		Desired: survivorCapacity / wordSize * c.Config.TargetSurvivorRatio / 100 * wordSize,
		Max:     int(c.Config.MaxTenuringThreshold),
	}
	age, total := 1, int64(0)
	for ; age < len(ages); age++ {
		total += ages[age]
		if total > t.Desired {
			break
		}
	}
	if age == len(ages) {
		age = c.Config.JDK.Collecting.OldestAge + 1
	}
	t.Threshold = min(age, t.Max)
	if c.Config.NeverTenure && c.Config.JDK.Collecting.KeepsTenuringFlags {
		t.Threshold = t.Max
	}
	return t
}
