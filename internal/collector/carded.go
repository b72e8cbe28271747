package collector

import (
	"runtime"
	"sync"

	"heaptest/internal/heap"
)

const (
	// pieceCards is how many cards are read at a time.
	pieceCards = 128
	// So many pieces may be read before their turn, and so many are worth another processor.
	piecesAhead, piecesShared = 32, 8
)

// CardReader finds the slots on many cards, on two processors.
type CardReader struct {
	cards  []uint32
	pieces [piecesAhead]struct {
		slots []uint64
		read  bool
	}

	lock       sync.Mutex
	changed    sync.Cond
	next, turn int // the first piece that nobody reads yet, and the first that has not been handed over
}

// Scan cleans the dirty cards of a space below a host offset, and returns how many there were. It hands over the Offsets of their
// slots that pass a sieve, in order. Unless it is to read alone, take may change those slots and copy young objects, and no more.
func (r *CardReader) Scan(h *heap.Heap, space *heap.Space, top uint64, sieve heap.Sieve, alone bool, take func(slots []uint64)) int64 {
	r.cards = h.TakeDirtyCards(r.cards[:0], space, top)
	count := (len(r.cards) + pieceCards - 1) / pieceCards
	r.changed.L, r.next, r.turn = &r.lock, 0, 0
	// work reads the next piece, or else waits for a change. The lock is held before and after.
	work := func() {
		if r.next >= min(count, r.turn+piecesAhead) {
			r.changed.Wait()
			return
		}
		piece, cards := &r.pieces[r.next%piecesAhead], r.cards[r.next*pieceCards:]
		r.next++
		r.lock.Unlock()
		piece.slots = h.AppendCardSlots(piece.slots[:0], cards[:min(len(cards), pieceCards)], top, &sieve)
		r.lock.Lock()
		piece.read = true
		r.changed.Broadcast()
	}
	var helper sync.WaitGroup
	if count >= piecesShared && !alone && runtime.GOMAXPROCS(0) > 1 && !h.Host().NoShortcuts {
		helper.Go(func() {
			r.lock.Lock()
			defer r.lock.Unlock()
			for r.next < count {
				work()
			}
		})
	}
	defer helper.Wait()
	defer r.advance(count, count) // a shortage of memory may cut take short
	for turn := range count {
		piece := &r.pieces[turn%piecesAhead]
		r.lock.Lock()
		for !piece.read {
			work()
		}
		piece.read = false
		r.lock.Unlock()
		take(piece.slots)
		// Waking the other processor costs as much as a piece, so it is given several.
		if turn%piecesShared == 0 {
			r.advance(0, turn+1)
		}
	}
	return int64(len(r.cards))
}

func (r *CardReader) advance(next, turn int) {
	r.lock.Lock()
	defer r.lock.Unlock()
	r.next, r.turn = max(r.next, next), turn
	r.changed.Broadcast()
}
