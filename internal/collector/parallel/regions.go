package parallel

import (
	"math"

	"heaptest/internal/jdk"
)

// regionSize is the unit in which Parallel Old's threads share out a compaction.
const regionSize = 512 * jdk.K

// Regions is a space after marking, as Parallel Old sees it.
type Regions struct {
	Used int64
	List []Region

	liveEnd int64
	live    int64
	filled  int // the regions whose LiveBelow is known
}

// Region is what is alive in and around one region.
type Region struct {
	LiveBelow int64 // the live bytes at lower addresses
	DeadRun   int64 // the dead bytes just below it, if the run goes on into it
	Starting  int64 // the bytes of the live objects that start in it
}

// NewRegions starts the summary of a space that has so many bytes in use.
func NewRegions(used int64) Regions {
	return Regions{Used: used, List: make([]Region, used/regionSize+1)}
}

// AddLive counts a live object. Objects must come in the order of their offsets.
func (r *Regions) AddLive(offset, bytes int64) {
	r.List[min(int(offset/regionSize), len(r.List)-1)].Starting += bytes
	for ; r.filled < len(r.List) && int64(r.filled)*regionSize <= offset+bytes; r.filled++ {
		region, start := &r.List[r.filled], int64(r.filled)*regionSize
		region.LiveBelow = r.live + max(start-offset, 0)
		if start < offset {
			region.DeadRun = start - r.liveEnd
		}
	}
	r.live, r.liveEnd = r.live+bytes, offset+bytes
}

// Live is the live bytes in all.
func (r *Regions) Live() int64 { return r.live }

func (r *Regions) deadBelow(region int) int64 {
	return int64(region)*regionSize - r.List[region].LiveBelow
}

// DensePrefix is the number of regions at the bottom that a compaction leaves in
// place. Long-lived objects gather there, and moving them all to close a few
// holes does not pay. Of the boundaries that leave no more dead wood than is
// allowed, it picks the one that frees the most for the work, where moving a
// live byte costs a quarter more than only updating it.
func (r *Regions) DensePrefix(capacity, leastPercent int64) int {
	if r.live == 0 {
		return 0
	}
	dead := r.Used - r.live
	allowed := min(int64(float64(capacity)*deadWoodShare(float64(r.live)/float64(capacity), leastPercent)), dead)
	best, bestYield := 0, 0.0
	for i := range r.filled {
		if r.deadBelow(i) > 0 && (r.deadBelow(i) >= allowed || int64(i+1)*regionSize >= r.Used) {
			break
		}
		below := r.List[i].LiveBelow
		yield := float64(dead-r.deadBelow(i)) / (float64(below) + float64(1.25*float64(r.live-below)))
		if yield >= bestYield {
			best, bestYield = i, yield
		}
	}
	return best
}

// deadWoodShare is how much of the generation may stay dead. It follows a bell
// curve over the share that is alive: about 10% at one half, and leastPercent
// when the generation is nearly empty or nearly full.
func deadWoodShare(density float64, leastPercent int64) float64 {
	const mean, deviation = 0.5, 0.8
	bell := func(x float64) float64 {
		z := (x - mean) / deviation
		return math.Exp(float64(-0.5*z)*z) / (math.Sqrt(2*math.Pi) * deviation)
	}
	return max(bell(density)-bell(1)+float64(leastPercent)/100, 0)
}
