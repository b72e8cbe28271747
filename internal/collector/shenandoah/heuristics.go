package shenandoah

import (
	"cmp"
	"slices"
	"time"

	"heaptest/internal/collector"
	"heaptest/internal/collector/forecast"
	"heaptest/internal/collector/region"
	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

const (
	sampleInterval = 100 * time.Millisecond
	decay          = 0.5 // the weight of the last sample
)

// heuristics decide when a cycle starts and which regions it empties. They are arithmetic, and need no heap.
type heuristics struct {
	config *jdk.Config
	// soft is the memory that it means to use: SoftMaxHeapSize, or with generations what the young one started with.
	soft    int64
	endedAt time.Duration
	// learned is the cycles that have been timed, and degenerated the collections in a row that were.
	learned, degenerated int64
	declined             int // looks that started no cycle, since the last
	declinedBefore       int // the same, when that one began
	allocatedAtStart     int64
	live                 int64

	// The allocation rate in bytes a second: its samples, their trend, and that of their running mean.
	sampledAt    time.Duration
	sampled      int64
	allocated    int64
	rates        forecast.Window
	rate, steady forecast.Trend

	lengths forecast.Trend  // of cycles, in seconds
	left    forecast.Window // free after them
	// penalty is a percentage of the heap that is held back after a cycle came too late.
	penalty int64
	// margin is the deviations that a forecast adds, and spike those from which a rate counts as sudden.
	margin, spike float64
	trigger       event.Rule
}

func newHeuristics(config *jdk.Config) heuristics {
	const confidence = 1.8
	soft := config.SoftMaxHeapSize
	if config.Collector.Generations {
		soft = config.Heap.Young.Max
	}
	return heuristics{config: config, soft: soft, rates: forecast.Window{Size: 100}, left: forecast.Window{Size: 10}, margin: confidence, spike: confidence}
}

func (h *heuristics) share(percent int64) int64 { return h.soft / 100 * percent }

func (h *heuristics) expectedLive() int64 { return cmp.Or(h.live, h.config.Heap.Max/10) }

// shouldStart gives the reason for a cycle, and the figures of a Forecast if that is one. The least that must be free is a share of capacity.
func (h *heuristics) shouldStart(now time.Duration, free, capacity, allocated int64) (event.Reason, []float64, bool) {
	c := h.config
	least := capacity / 100 * c.ShenandoahMinFreeThreshold
	sudden := h.sample(now, allocated)
	h.trigger = event.Rule{}
	adaptive := c.ShenandoahGCHeuristics == "adaptive"
	switch since, most := allocated-h.allocatedAtStart, h.share(c.ShenandoahAllocationThreshold); {
	case free < least:
		return because(event.BelowMinimum, free, least), nil, true
	case c.ShenandoahGCHeuristics == "compact" && since > most:
		return because(event.AllocatedEnough, since, most), nil, true
	case adaptive && h.learned < c.ShenandoahLearningSteps && free < h.share(c.ShenandoahInitFreeThreshold):
		return because(event.Learning, free, h.share(c.ShenandoahInitFreeThreshold)), []float64{float64(h.learned + 1)}, true
	case adaptive:
		if reason, figures, due := h.foresee(free, sudden); due {
			return reason, figures, true
		}
	}
	interval := h.guarantee()
	h.declined++
	return because(event.CycleGuaranteed, now-h.endedAt, interval), nil, interval > 0 && now-h.endedAt > interval
}

// guarantee is the most time between two cycles, or 0 for no limit.
func (h *heuristics) guarantee() time.Duration {
	if h.config.Collector.Generations {
		return milliseconds(h.config.ShenandoahGuaranteedYoungGCInterval)
	}
	return milliseconds(h.config.ShenandoahGuaranteedGCInterval)
}

func (h *heuristics) usualRate() float64 { return h.rate.Mean + float64(h.margin*h.steady.Deviation()) }

// runway is how much of a generation's free memory the program can use before the next cycle is due.
func (h *heuristics) runway(free, capacity int64) int64 {
	during := int64(h.lengths.Above(h.margin) * h.usualRate())
	return max(0, free-max(during+capacity*(h.config.ShenandoahAllocSpikeFactor+h.penalty)/100, capacity/100*h.config.ShenandoahMinFreeThreshold))
}

// foresee holds if the free memory, less what is held back, may not last a cycle: at the usual rate, or at a sudden one.
func (h *heuristics) foresee(free int64, sudden float64) (event.Reason, []float64, bool) {
	spikes, penalties := h.share(h.config.ShenandoahAllocSpikeFactor), h.share(h.penalty)
	room, length := float64(max(0, free-spikes-penalties)), h.lengths.Above(h.margin)
	rate, margin := h.usualRate(), h.margin
	switch {
	case length*rate > room:
		h.trigger = event.UsualPace
	case length*sudden > room && h.rates.Summary().Score(sudden) > h.spike:
		h.trigger, rate, margin = event.SuddenPace, sudden, h.spike
	default:
		return event.Reason{}, nil, false
	}
	reason := because(h.trigger, int64(room/rate*1e9), int64(length*1e9))
	return reason, []float64{length, rate, margin, float64(free), float64(spikes), float64(penalties), room}, true
}

// sample returns the rate since the last sample if it takes one, and else 0.
func (h *heuristics) sample(now time.Duration, allocated int64) float64 {
	h.allocated = allocated
	if now-h.sampledAt <= sampleInterval {
		return 0
	}
	rate := float64(allocated-h.sampled) / (now - h.sampledAt).Seconds()
	h.sampledAt, h.sampled = now, allocated
	h.rates.Add(rate)
	h.rate.Add(rate, decay)
	h.steady.Add(h.rates.Summary().Mean, decay)
	return rate
}

// nextLook is when shouldStart might answer otherwise, if nothing is allocated until then.
func (h *heuristics) nextLook(now time.Duration) time.Duration {
	next := collector.Never
	if interval := h.guarantee(); interval > 0 {
		next = h.endedAt + interval + controlInterval
	}
	if h.rates.Sum() > 0 || h.allocated > h.sampled {
		next = min(next, h.sampledAt+sampleInterval+controlInterval/2)
	}
	return max(next, now+controlInterval)
}

func (h *heuristics) noteStart(now time.Duration) {
	h.sampledAt, h.sampled = now, h.allocated
	h.declinedBefore, h.declined = h.declined, 0
}

// noteSuccess makes the rule that started the cycle bolder if more memory was left than usual, and warier if less.
func (h *heuristics) noteSuccess(took time.Duration, free int64) {
	h.learned, h.degenerated, h.penalty = h.learned+1, 0, max(h.penalty-1, 0)
	h.lengths.Add(took.Seconds(), decay)
	h.left.Add(float64(free))
	switch score := h.left.Summary().Score(float64(free)); {
	case score >= -0.5 && score <= 0.5:
	case h.trigger == event.UsualPace:
		h.beWarier(-score/100, 0)
	case h.trigger == event.SuddenPace:
		h.beWarier(0, -score/100)
	}
}

func (h *heuristics) noteDegenerated() {
	h.degenerated++
	h.penalise(10)
	h.beWarier(0.1, 0.1)
}

func (h *heuristics) noteFull() {
	h.penalise(20)
	h.beWarier(0.2, 0.2)
}

func (h *heuristics) penalise(percent int64) {
	const forgiven = 16
	if !h.config.JDK.Shenandoah.ForgivesLateStarts || h.declinedBefore > forgiven {
		h.penalty = min(h.penalty+percent, 100)
	}
}

func (h *heuristics) beWarier(margin, spike float64) {
	const least, most = 0.319, 3.291 // the deviations within which 25% and 99.9% of samples lie
	h.margin, h.spike = min(max(h.margin+margin, least), most), min(max(h.spike-spike, least), most)
}

// choose picks the collection set, and gives the figures that it went by.
func (h *heuristics) choose(candidates []*region.Region, free int64) (chosen []*region.Region, topic event.Topic, figures []float64) {
	c := h.config
	worthwhile := func(r *region.Region) bool { return r.Garbage > c.Heap.RegionSize*c.ShenandoahGarbageThreshold/100 }
	var live, garbage int64
	switch c.ShenandoahGCHeuristics {
	case "static":
		return slices.DeleteFunc(candidates, func(r *region.Region) bool { return !worthwhile(r) }), 0, nil
	case "compact":
		for _, r := range candidates {
			if worthwhile(r) && live+r.Survived < free*3/4 {
				chosen, live = append(chosen, r), live+r.Survived
			}
		}
		return chosen, event.CompactChoice, []float64{float64(free), float64(free * 3 / 4)}
	}
	// The emptiest go first, as far as the reserve holds their objects. If memory is short, fuller ones go too.
	most := int64(float64(h.share(c.ShenandoahEvacReserve)) / copyWaste)
	wanted := h.share(c.ShenandoahMinFreeThreshold) + most
	needed := max(0, wanted-free)
	slices.SortStableFunc(candidates, byGarbage)
	for _, r := range candidates {
		if live+r.Survived > most {
			break
		}
		if garbage+r.Garbage < needed || worthwhile(r) {
			chosen, live, garbage = append(chosen, r), live+r.Survived, garbage+r.Garbage
		}
	}
	return chosen, event.AdaptiveChoice, []float64{float64(wanted), float64(free), float64(most), float64(needed)}
}
