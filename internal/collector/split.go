package collector

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// share is how many pieces of work, of some microseconds each, a processor takes at a time.
const share = 16

// split does each of so many pieces of work once, on as many processors as it pays to wake. The
// pieces must not depend on each other, nor ask the heap for memory.
func split(pieces int, work func(from, to int)) {
	var next atomic.Int64
	take := func() {
		for to := int(next.Add(share)); to-share < pieces; to = int(next.Add(share)) {
			work(to-share, min(to, pieces))
		}
	}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), pieces/(2*share)) - 1 {
		helpers.Go(take)
	}
	take()
	helpers.Wait()
}
