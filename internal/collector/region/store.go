package region

import (
	"math"

	"heaptest/internal/collector"
	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// Store holds the objects of a table's regions on the host.
//
// There, all of eden is one space, as are all survivor regions and all old and
// humongous ones. So a region costs the host only what its objects take, and
// whether an object is young is one comparison. Nothing here shows in a run.
type Store struct {
	core   *collector.Core
	heap   *heap.Heap
	table  *Table
	cards  collector.CardReader
	blocks heap.Bitmap // memory for rememberedBlocks

	eden, old ledger
	from, to  *ledger
	young     heap.Range // eden and both survivor spaces

	snapshot   heap.Range // the old objects that a marking covers
	expectedAt uint64     // the old space's Top at the last Expect
	holes      uint64     // host bytes of freed regions in the old space
	hollowed   uint64     // and of the objects that markings found dead, since it was last packed
}

// NewStore makes an empty store.
func NewStore(core *collector.Core, table *Table) *Store {
	h, most := core.Heap, core.Config.Heap.Max
	s := &Store{core: core, heap: h, table: table}
	from, eden, to := h.NewYoung(most)
	s.from, s.eden.space, s.to, s.young = &ledger{space: from}, eden, &ledger{space: to}, h.Young()
	h.OnMove(func(forward func(heap.Ref) heap.Ref) {
		s.young = h.Young()
		s.eden.follow(forward)
		s.from.follow(forward)
	})
	s.old.space = collector.NewSparseSpace(h, most)
	s.old.space.Capacity = math.MaxInt64
	return s
}

// Fill gives an eden region the objects that are made from now on. The space
// that it returns for them has Used and Capacity as offsets into the heap.
func (s *Store) Fill(r *Region) *heap.Space {
	s.eden.assign(r)
	return s.Window(r)
}

// Window is Fill for a window that may go on with a thread's buffer in another region.
func (s *Store) Window(r *Region) *heap.Space {
	space, bottom := s.eden.space, s.table.Offset(r)
	space.Used, space.Capacity = bottom+r.Used, bottom+s.table.SizeOf(r)
	return space
}

// Eden is the space of the regions that were given to Fill.
func (s *Store) Eden() *heap.Space { return s.eden.space }

// CreateInEden makes an object in the region being filled, which has just been charged for it.
func (s *Store) CreateInEden(request heap.Request) heap.Ref {
	s.eden.space.Anchor(s.eden.space.Used - request.Charge)
	return s.heap.Create(s.eden.space, request)
}

// CreateInOld makes an object in an old or humongous region that has been charged for it.
func (s *Store) CreateInOld(r *Region, request heap.Request) heap.Ref {
	s.old.assign(r)
	ref, _ := collector.AllocateIn(s.heap, s.old.space, request)
	return ref
}

func (s *Store) ledgerOf(ref heap.Ref) *ledger {
	switch {
	case s.eden.space.Contains(ref):
		return &s.eden
	case s.from.space.Contains(ref):
		return s.from
	}
	return &s.old
}

// swapSurvivors ends the emptying of eden and the survivors' space.
func (s *Store) swapSurvivors() {
	s.eden.empty()
	s.from.empty()
	s.from, s.to = s.to, s.from
}

// occupied is the part of the young spaces that has objects between evacuations.
func (s *Store) occupied() heap.Range {
	if s.from.space.Start < s.eden.space.Start {
		return heap.Span(s.from.space, s.eden.space)
	}
	return heap.Span(s.eden.space, s.from.space)
}

// Objects visits every stored object. Outside eden, the addresses leave out the waste
// between them, and some of the garbage. Like HotSpot's own heap walk, it skips those that a marking found dead.
func (s *Store) Objects(visit func(ref heap.Ref, space event.Role, address uint64)) {
	h, base := s.heap, s.core.Config.Heap.Base
	h.Addresses(s.eden.space, func(ref heap.Ref, offset uint64) { visit(ref, event.Eden, base+offset) })
	filled := make([]int64, s.table.Reserved())
	for _, l := range []*ledger{s.from, &s.old} {
		l.each(func(r *Region, objects heap.Range) {
			walk(h, objects, func(ref heap.Ref, charge int64) {
				if !h.Shape(ref).Filler {
					visit(ref, r.Kind.Role(), base+uint64(s.table.Offset(r)+filled[r.Index]))
				}
				filled[r.Index] += charge
			})
		})
	}
}

// DropOld forgets the objects of the chosen old and humongous regions, which are about to be released.
func (s *Store) DropOld(chosen func(*Region) bool) {
	s.holes = s.old.drop(s.heap, func(x extent) bool { return chosen(x.region) })
}

// Expect says how many bytes eden and the survivors may take until the next
// evacuation, so that the host keeps no more than that. The old space is likely to grow as it last did.
func (s *Store) Expect(eden, survivors int64) {
	s.heap.Trim(s.eden.space, uint64(eden))
	s.heap.Trim(s.to.space, uint64(survivors))
	s.heap.Trim(s.old.space, uint64(s.table.Bytes(Free)))
	grown := s.old.space.Top - min(s.expectedAt, s.old.space.Top)
	s.heap.Prepare(s.old.space, min(grown, uint64(max(s.table.Bytes(Free)-eden-survivors, 0))))
	s.expectedAt = s.old.space.Top
}
