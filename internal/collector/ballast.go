package collector

import (
	"cmp"
	"slices"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

const (
	ballastPiece = 256 // small enough to fill the last gap of a survivor space, as real objects do
	ballastTiers = 8   // as in jdk.Distances
	ballastName  = "(JDK start-up objects)"
)

// tierShares is the usual distances of the JDK's objects, as measured on JDKs 8, 11 and 17.
func tierShares() jdk.Distances { return jdk.Distances{2, 4, 4, 12, 11, 24, 27, 16} }

// Boot does what the JDK does to the heap before main, through the collector
// that is built on this core, and announces the run.
//
// What stays alive is stored as ballast: pieces that hang from a chain of
// arrays, so that a scavenge meets them a few at a time between the program's
// objects, as it does the real ones. Garbage is only charged.
func (c *Core) Boot(self Collector) error {
	c.Runtime.Emit(&event.Started{At: c.Now(), Usage: self.Usage()})
	startup := c.Config.StartupFootprint()
	for _, burst := range startup.Bursts {
		if err := c.Burst(self, burst); err != nil {
			return err
		}
	}
	for i, burst := range startup.ServiceThreads {
		self.SwitchThread(-1 - i)
		if err := c.Burst(self, burst); err != nil {
			return err
		}
	}
	self.SwitchThread(MainThread)
	return nil
}

// ballastRoot holds some ballast, until a full collection if it is transient,
// or one that clears all soft references if it is soft.
type ballastRoot struct {
	ref             heap.Ref
	transient, soft bool
	chain           bool
}

func (c *Core) ballastRoots(visit func(*heap.Ref)) {
	for i := range c.ballast {
		if root := &c.ballast[i].ref; *root != 0 {
			visit(root)
		}
	}
}

// mirrors is the head of the last chain of ballast, which is among the first objects that a collection meets.
func (c *Core) mirrors() heap.Ref {
	for _, root := range slices.Backward(c.ballast) {
		if root.chain {
			return root.ref
		}
	}
	return 0
}

// DropBallast lets go of the ballast that a full collection frees.
func (c *Core) DropBallast(clearSoft bool) {
	for i, root := range c.ballast {
		if root.transient || root.soft && clearSoft {
			c.ballast[i].ref = 0
		}
	}
}

// LoadArchive copies the objects of the class data archive into a space that has room for them, if the JDK does so.
// It comes before Boot.
func (c *Core) LoadArchive(space *heap.Space) {
	_ = c.load(c.Config.LoadedArchive(), func(request heap.Request) (heap.Ref, error) { // which cannot fail
		ref, _ := AllocateIn(c.Heap, space, request)
		return ref, nil
	})
}

// Burst allocates ballast mixed with garbage.
func (c *Core) Burst(self Collector, burst jdk.Burst) error {
	return c.load(burst, func(request heap.Request) (heap.Ref, error) {
		if ref, ok := c.Heap.InWindow(request); ok {
			return ref, nil
		}
		return self.Allocate(request)
	})
}

func (c *Core) load(burst jdk.Burst, place func(heap.Request) (heap.Ref, error)) error {
	h := c.Heap
	load := ballastLoader{Core: c, place: place}
	if burst.Live > 0 {
		load.piece = h.AddBallast(ballastName)
	}
	burst = load.setAsideLarge(burst)
	var link int64
	if burst.Live > burst.Rooted {
		load.tier = h.AddBallastArray(ballastName)
		link = h.LinkRequest(load.tier).Charge
		load.addPiece(ballastRoot{transient: true}, burst.Transient)
		load.root = len(c.ballast)
		c.ballast = append(c.ballast, ballastRoot{chain: true})
	}
	if burst.Reach > 0 {
		c.ballast = append(c.ballast, ballastRoot{})
		load.lengthen(len(c.ballast)-1, burst.Reach)
		burst.Live -= int64(burst.Reach) * link
	}
	deep, rooted := burst.Live-burst.Rooted, h.Layout.Align(burst.Rooted/ballastTiers)
	left := burst.Live - rooted*ballastTiers
	for tier, percent := range cmp.Or(burst.Distances, tierShares()) {
		live, garbage := h.Layout.Align(deep*percent/100), h.Layout.Align(burst.Garbage/int64(ballastTiers-tier))
		if tier == ballastTiers-1 {
			live = left
		}
		load.addTier(live - largeAt(burst, ballastTiers-tier, link))
		load.addGarbage(garbage)
		load.addPiece(ballastRoot{}, rooted)
		load.addPiece(ballastRoot{soft: true}, h.Layout.Align(burst.Soft/ballastTiers))
		left, burst.Garbage = left-live, burst.Garbage-garbage
	}
	load.finishLarge()
	return load.err
}

// largeAt is the bytes of a burst's large objects at a distance, with the links that lead to them.
func largeAt(burst jdk.Burst, distance int, link int64) (bytes int64) {
	for _, object := range burst.Large {
		if object.Distance == distance {
			bytes += object.Bytes + int64(distance)*link
		}
	}
	return bytes
}

// HoldBallast keeps so many bytes of ballast, some only until a full collection, in pieces that the collector places itself.
func (c *Core) HoldBallast(bytes, transient, piece int64, create func(heap.Request) heap.Ref) {
	shape := c.Heap.AddBallast(ballastName)
	for pieces := max(bytes/piece, 1); pieces > 0; pieces-- {
		request := c.Heap.BallastRequest(shape, c.Heap.Layout.Align(bytes/pieces))
		c.ballast = append(c.ballast, ballastRoot{ref: create(request), transient: transient >= request.Charge/2})
		bytes, transient = bytes-request.Charge, transient-request.Charge
	}
}

type ballastLoader struct {
	*Core
	place       func(heap.Request) (heap.Ref, error)
	piece, tier *heap.Shape
	root        int
	err         error
	placed      int64
	large       []largePiece // yet to come
	distant     []distantPiece
}

// distantPiece is a large object that a root holds until it is put at its distance.
type distantPiece struct{ root, distance int }

type largePiece struct {
	jdk.LargeObject
	live bool
}

// setAsideLarge keeps a burst's large objects for their turns, and gives the rest of it.
func (l *ballastLoader) setAsideLarge(burst jdk.Burst) jdk.Burst {
	for _, object := range burst.Large {
		live := true
		switch {
		case object.Distance > 0:
		case object.Bytes <= burst.Rooted:
			burst.Live, burst.Rooted = burst.Live-object.Bytes, burst.Rooted-object.Bytes
		default:
			live, burst.Garbage = false, burst.Garbage-object.Bytes
		}
		l.large = append(l.large, largePiece{object, live})
	}
	return burst
}

// addLarge allocates the next large object, if its turn has come.
func (l *ballastLoader) addLarge() bool {
	if len(l.large) == 0 || l.large[0].After > l.placed {
		return false
	}
	next := l.large[0]
	l.large = l.large[1:]
	if next.live {
		ref := l.allocateNow(l.Heap.BallastRequest(l.piece, next.Bytes))
		l.distant = append(l.distant, distantPiece{len(l.ballast), next.Distance})
		l.ballast = append(l.ballast, ballastRoot{ref: ref})
	} else {
		l.allocateNow(heap.Request{Charge: next.Bytes})
	}
	return true
}

// finishLarge allocates those whose turn has not come, and puts each at its distance.
func (l *ballastLoader) finishLarge() {
	for len(l.large) > 0 {
		l.placed = l.large[0].After
		l.addLarge()
	}
	for _, piece := range l.distant {
		l.lengthen(piece.root, piece.distance)
	}
}

func (l *ballastLoader) allocate(request heap.Request) heap.Ref {
	for l.addLarge() {
	}
	return l.allocateNow(request)
}

func (l *ballastLoader) allocateNow(request heap.Request) (ref heap.Ref) {
	l.placed += request.Charge
	if l.err == nil {
		ref, l.err = l.place(request)
	}
	return ref
}

func (l *ballastLoader) addPiece(root ballastRoot, bytes int64) {
	if bytes > 0 {
		root.ref = l.allocate(l.Heap.BallastRequest(l.piece, bytes))
		l.ballast = append(l.ballast, root)
	}
}

// addTier puts an array of pieces at the head of the chain.
func (l *ballastLoader) addTier(bytes int64) {
	if bytes <= 0 {
		return
	}
	h, pieces := l.Heap, max(bytes/ballastPiece, 1)
	request := h.Request(l.tier, int32(pieces+1))
	tier := l.allocate(request)
	if l.err != nil {
		return
	}
	h.Store(&h.Elements(tier)[pieces], l.ballast[l.root].ref)
	l.ballast[l.root].ref = tier
	for bytes -= request.Charge; pieces > 0; pieces-- {
		request = h.BallastRequest(l.piece, bytes/pieces)
		piece := l.allocate(request)
		if l.err != nil {
			return
		}
		h.Store(&h.Elements(l.ballast[l.root].ref)[pieces-1], piece)
		bytes -= request.Charge
	}
}

// lengthen puts some links between a root and what it holds.
func (l *ballastLoader) lengthen(root, links int) {
	for range links {
		link := l.allocate(l.Heap.LinkRequest(l.tier))
		if l.err != nil {
			return
		}
		l.Heap.Store(&l.Heap.Elements(link)[0], l.ballast[root].ref)
		l.ballast[root].ref = link
	}
}

func (l *ballastLoader) addGarbage(bytes int64) {
	for ; bytes > 0; bytes -= ballastPiece {
		l.allocate(heap.Request{Charge: min(bytes, ballastPiece)})
	}
}
