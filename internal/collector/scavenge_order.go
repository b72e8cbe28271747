package collector

import (
	"cmp"
	"slices"

	"heaptest/internal/heap"
)

// When the survivor space overflows, the order in which a collection meets objects decides which
// are promoted. On one thread, HotSpot takes the threads' roots, then the dirty cards, and then
// the copies in turn: all those in the survivor space, all those promoted, and so on.
//
// Static fields are no roots there. They are fields of the class's mirror, and are met when that is.
// One piece of the JDK's start-up objects stands for the mirrors, since it ages as they do.
// What the JDK has made since hangs from static fields, at measured distances.

// staticsTurn is when a collection meets the static fields.
type staticsTurn uint8

const (
	staticsDone staticsTurn = iota
	withCards
	withSurvivors
	withPromoted
)

// threadRoots copies what all roots but the static fields refer to, and finds when those are due.
func (s *Scavenger) threadRoots() {
	wasYoung := s.sources.Contains(s.core.mirrors())
	s.core.ballastRoots(s.Root)
	s.core.Runtime.Roots(s.Root)
	switch {
	case !wasYoung:
		s.statics = withCards
	case s.young.Contains(s.core.mirrors()):
		s.statics = withSurvivors
	default:
		s.statics = withPromoted
	}
}

func (s *Scavenger) staticsAt(turn staticsTurn) {
	if s.statics != staticsDone && s.statics <= turn {
		s.statics = staticsDone
		s.distant = distantBallast{slots: s.distant.slots[:0], late: s.distant.late[:0], tiers: ballastTiers}
		s.distant.delays = turn == withSurvivors && s.core.Config.ArchivedBytes() > 0
		s.core.Runtime.Statics(s.static)
		s.nextTier()
	}
}

// distantBallast is the young ballast that is held as if by static fields, and is yet to be met.
type distantBallast struct {
	slots []*heap.Ref
	tiers int
	due   int64 // percent
	met   int
	// Beside an archive, the program's own fields are a step further away than the nearest of the JDK's objects.
	delays bool
	late   []*heap.Ref
}

func (s *Scavenger) static(slot *heap.Ref) {
	switch d := &s.distant; {
	case !s.Alive(*slot) && s.heap.Shape(*slot).Ballast():
		d.slots = append(d.slots, slot)
	case d.delays:
		d.late = append(d.late, slot)
	default:
		s.Root(slot)
	}
}

func (d *distantBallast) pending() bool { return d.met < len(d.slots) || len(d.late) > 0 }

// nextTier copies the ballast that is one step further from the roots.
func (s *Scavenger) nextTier() {
	d := &s.distant
	if d.tiers < ballastTiers {
		for _, slot := range d.late {
			s.Root(slot)
		}
		d.late = d.late[:0]
	}
	d.tiers--
	d.due += cmp.Or(s.core.Config.JDK.Footprint.AfterStart, tierShares())[d.tiers]
	for ; int64(d.met)*100 < d.due*int64(len(d.slots)); d.met++ {
		s.Root(d.slots[d.met])
	}
}

// cardsDownwards follows each run of dirty cards from its start, but the highest run first.
func (s *Scavenger) cardsDownwards(old *heap.Space, top uint64) {
	var runs []int
	slots, last := s.carded[:0], uint64(0)
	s.done.DirtyCards += s.heap.ScanCards(old, top, s.sources, func(slot *heap.Ref) {
		card := s.heap.CardOf(slot)
		if len(runs) == 0 || card > last+1 {
			runs = append(runs, len(slots))
		}
		slots, last = heap.Appended(slots, slot), card
	})
	s.carded = slots
	for _, first := range slices.Backward(runs) {
		for _, slot := range slots[first:] {
			s.follow(slot)
		}
		slots = slots[:first]
	}
}

// drainInTurn scans the survivors until none is left, then the promoted objects, and so on.
func (s *Scavenger) drainInTurn() {
	s.staticsAt(withSurvivors)
	for {
		s.drainQueue(&s.queue)
		s.staticsAt(withPromoted)
		s.drainQueue(&s.promoted)
		if len(s.queue) == 0 {
			return
		}
	}
}

func (s *Scavenger) drainQueue(queue *[]heap.Ref) {
	next := 0
	for s.distant.pending() {
		for end := len(*queue); next < end; next++ {
			s.scan((*queue)[next])
		}
		s.flush()
		s.nextTier()
	}
	for next < len(*queue) || s.waiting > 0 {
		if next == len(*queue) {
			s.flush()
			continue
		}
		s.scan((*queue)[next])
		next++
		if next >= 4096 && next > len(*queue)/2 {
			*queue, next = (*queue)[:copy(*queue, (*queue)[next:])], 0
		}
	}
	*queue = (*queue)[:0]
}

// drainDepthFirst scans the latest copy first.
func (s *Scavenger) drainDepthFirst() {
	for s.flush(); len(s.queue) > 0; s.flush() {
		last := len(s.queue) - 1
		ref := s.queue[last]
		s.queue = s.queue[:last]
		s.scan(ref)
	}
}
