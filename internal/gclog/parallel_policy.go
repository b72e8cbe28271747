package gclog

import (
	"strings"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// baseFootprint is the policy's fixed guess at what the process takes besides the heap.
const baseFootprint = 256 * jdk.M

const (
	survivorCounts Meaning = "the bytes that this collection copied and promoted"
	policyRun      Meaning = "the policy that resizes the spaces is at work"
	paddedAverages Meaning = "the averages of recent collections, with a margin, and the survivor size that follows"
	survivorResize Meaning = "the capacities of the two survivor spaces, before -> after"
	oldResize      Meaning = "the capacity of the old generation, before -> after"
	timeShares     Meaning = "the shares of the time in young and full collections and in the program, and the goal"
	desiredSizes   Meaning = "the sizes so far, and those that the goals call for"
	sizeLimits     Meaning = "the goals call for more than the heap allows"
	overTimeLimit  Meaning = "collecting takes more of the time than GCTimeLimit allows"
)

// sizing writes -XX:+PrintAdaptiveSizePolicy, and within it the tenuring threshold.
func (w *parallelWording) sizing(e *event.Collection, s *event.Sizing) {
	if !w.config.PrintAdaptiveSizePolicy {
		w.tenuring(e)
		return
	}
	if promotionFailed(e) {
		return
	}
	const survival = "AdaptiveSizePolicy::%s:  survived: %d  promoted: %d  overflow: %t"
	switch {
	case e.Kind == event.Full:
	case !w.rules.Parallel.AveragesOnOwnLine:
		w.field(survivorCounts, survival, "compute_survivor_space_size_and_thresh", s.Survived, s.Promoted, s.Overflowed)
	default:
		w.field(survivorCounts, survival+"\n", "update_averages", s.Survived, s.Promoted, s.Overflowed)
	}
	if !w.config.UseAdaptiveSizePolicy {
		return
	}
	w.field(policyRun, "AdaptiveSizeStart: %.3f collection: %d \n", e.End().Seconds(), w.count.total)
	if a := s.Padded; a != nil {
		w.field(paddedAverages, "  avg_survived_padded_avg: %f  avg_promoted_padded_avg: %f  avg_pretenured_padded_avg: %f  tenuring_thresh: %d  target_size: %d\n",
			a.Survived, a.Promoted, a.Pretenured, e.Scavenge.Tenuring.Threshold, e.Scavenge.Tenuring.Desired)
	}
	w.tenuring(e)
	switch {
	case s.Eden == nil:
	case !w.rules.Parallel.SizesGenerationsApart:
		w.bothSteps(e, s)
	default:
		w.eachStep(e, s)
	}
	if m := s.Survivors; m != nil {
		w.field(survivorResize, "AdaptiveSizePolicy::survivor space sizes: collection: %d (%d, %d) -> (%d, %d) \n",
			w.count.total, m.Before[0], m.Before[1], m.After[0], m.After[1])
	}
	for _, r := range e.Resizes {
		if r.Reason.Rule == event.RoomToPromote {
			w.field(oldResize, "AdaptiveSizePolicy::old generation size: collection: %d (%d) -> (%d) \n", w.count.total, r.From, r.To)
		}
	}
	w.field(policyRun, "AdaptiveSizeStop: collection: %d \n", w.count.total)
}

// bothSteps words eden and the old generation together.
func (w *parallelWording) bothSteps(e *event.Collection, s *event.Sizing) {
	const function = "AdaptiveSizePolicy::compute_generation_free_space"
	w.oldLimits("PS"+function, s)
	w.edenLimits(function, e, s)
	w.timeLimit(function, s)
	w.costs("PS"+function, s, event.Find(e.MetadataAfter, event.Permanent).Used+s.OldLive.To, s.Eden.From)
	w.field(desiredSizes, " old_promo_size: %d old_eden_size: %d desired_promo_size: %d desired_eden_size: %d\n", s.OldFree.From, s.Eden.From, s.OldFree.To, s.Eden.To)
}

// eachStep looks at the old generation only after a full collection.
func (w *parallelWording) eachStep(e *event.Collection, s *event.Sizing) {
	const eden, old = "PSAdaptiveSizePolicy::compute_eden_space_size", "PSAdaptiveSizePolicy::compute_old_gen_free_space"
	w.edenLimits(eden, e, s)
	w.timeLimit(eden, s)
	w.costs(eden, s, s.OldLive.From, s.Eden.From)
	w.desired("eden", s.Eden.From, s.Eden.To)
	if e.Kind == event.Full {
		w.oldLimits(old, s)
		w.timeLimit(old, s)
		w.costs(old, s, s.OldLive.To, s.Eden.To)
		w.desired("promo", s.OldFree.From, s.OldFree.To)
	}
}

func (w *parallelWording) edenLimits(function string, e *event.Collection, s *event.Sizing) {
	if eden := s.Eden; eden.Wanted > eden.Limit {
		w.policyLine(sizeLimits, "%s limits: desired_eden_size: %d old_eden_size: %d eden_limit: %d cur_eden: %d max_eden_size: %d avg_young_live: %d",
			function, eden.Wanted, eden.From, eden.Limit, e.Before.Space(event.Eden).Capacity, eden.Limit, s.YoungLive)
	}
}

func (w *parallelWording) oldLimits(function string, s *event.Sizing) {
	if free, largest := s.OldFree, w.config.Heap.Old.Max; free.Wanted > free.Limit {
		w.policyLine(sizeLimits, "%s limits: desired_promo_size: %d promo_limit: %d free_in_old_gen: %d max_old_gen_size: %d avg_old_live: %d",
			function, free.Wanted, free.Limit, largest-s.OldLive.To, largest, s.OldLive.To)
	}
}

func (w *parallelWording) timeLimit(function string, s *event.Sizing) {
	if cost := min(s.YoungCost+s.FullCost, 1); cost > float64(w.config.GCTimeLimit)/100 {
		w.policyLine(overTimeLimit, "%s: gc time limit gc_cost: %f  GCTimeLimit: %d", function, cost, w.config.GCTimeLimit)
	}
}

// costs opens the line of a step, which unified logging breaks into three. live is what is alive outside the young generation.
func (w *parallelWording) costs(function string, s *event.Sizing, live, eden int64) {
	gap, spaces := " ", " live_space: %d free_space: %d"
	if w.unified() && strings.HasSuffix(function, "free_space") {
		gap = "  "
	}
	w.field(timeShares, "%s: costs minor_time: %f major_cost: %f%smutator_cost: %f throughput_goal: %f",
		function, s.YoungCost, s.FullCost, gap, max(1-s.YoungCost-s.FullCost, 0), 1-1/(1+float64(w.config.GCTimeRatio)))
	if w.unified() {
		w.endLine()
		spaces = "Live_space: %d free_space: %d"
	}
	if !w.rules.Parallel.NoBaseFootprint {
		live += baseFootprint
	}
	w.field(timeShares, spaces, int64(float32(live+s.YoungLive)), eden+s.OldFree.From)
}

// desired ends that line.
func (w *parallelWording) desired(space string, from, to int64) {
	opening := " old_"
	if w.unified() {
		w.endLine()
		opening = "Old "
	}
	w.policyLine(desiredSizes, "%s%s_size: %d desired_%[2]s_size: %[4]d", opening, space, from, to)
}
