package gclog

import (
	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// decisionWords is the lines for some steps of G1's policy. An empty one takes back an earlier revision's.
type decisionWords map[event.Step]decisionLine

// decisionLine has a format whose first argument is the occasion, and whose others are the step's figures.
type decisionLine struct {
	topic  *topic
	format string
}

// topic has a title in the free-form log, and tags under -Xlog.
type topic struct {
	title, tags string
	meaning     Meaning
}

var (
	heapSizing   = &topic{"Heap Sizing", "gc,ergo,heap", "a step in deciding the size of the heap"}
	threshold    = &topic{"Concurrent Cycles", "gc,ergo,ihop", "the regions that are not young, against the threshold for marking"}
	cycles       = &topic{"Concurrent Cycles", "gc,ergo", "a step in starting a marking"}
	mixing       = &topic{"Mixed GCs", "gc,ergo", "whether the next pauses take old regions too"}
	choosing     = &topic{"CSet Construction", "gc,ergo,cset", "a step in choosing the regions to empty, by their predicted time"}
	emptyRegions = &topic{"", "gc", "the regions in which marking found nothing alive"}
)

// decisionRevisions is the tables that make up a way of wording, oldest first.
func decisionRevisions(words jdk.DecisionWords) []decisionWords {
	if words == jdk.DecisionsOfErgonomics {
		return []decisionWords{ergonomicsWords}
	}
	return []decisionWords{cSetWords, optionalRegionWords, candidateWords, groupWords}[:words]
}

// ergonomicsWords is -XX:+PrintAdaptiveSizePolicy.
var ergonomicsWords = decisionWords{
	event.GrowsToCopy:       {heapSizing, "attempt heap expansion, reason: region allocation request failed, allocation request: %.0[2]f bytes"},
	event.GrowsForRequest:   {heapSizing, "attempt heap expansion, reason: allocation request failed, allocation request: %.0[2]f bytes"},
	event.GrowsForHumongous: {heapSizing, "attempt heap expansion, reason: humongous allocation request failed, allocation request: %.0[2]f bytes"},
	event.GrowsForTime: {heapSizing, "attempt heap expansion, reason: recent GC overhead higher than threshold after GC, " +
		"recent GC overhead: %.2[2]f %%, threshold: %.2[3]f %%, uncommitted: %.0[4]f bytes, calculated expansion amount: %.0[5]f bytes (%.2[6]f %%)"},
	event.GrowsForRatio: {heapSizing, "attempt heap expansion, reason: capacity lower than min desired capacity after Full GC, " +
		"capacity: %.0[2]f bytes, occupancy: %.0[3]f bytes, min desired capacity: %.0[5]f bytes (%.2[6]f %%)"},
	event.ShrinksForRatio: {heapSizing, "attempt heap shrinking, reason: capacity higher than max desired capacity after Full GC, " +
		"capacity: %.0[2]f bytes, occupancy: %.0[3]f bytes, max desired capacity: %.0[5]f bytes (%.2[6]f %%)"},
	event.Grows:          {heapSizing, "expand the heap, requested expansion amount: %.0[2]f bytes, attempted expansion amount: %.0[3]f bytes"},
	event.GrowsInCopying: {heapSizing, "expand the heap, requested expansion amount: %.0[2]f bytes, attempted expansion amount: %.0[3]f bytes"},
	event.FullyGrown:     {heapSizing, "did not expand the heap, reason: heap already fully expanded"},
	event.Shrinks: {heapSizing, "shrink the heap, requested shrinking amount: %.0[2]f bytes, " +
		"aligned shrinking amount: %.0[3]f bytes, attempted shrinking amount: %.0[4]f bytes"},
	event.MarkingAsked: {threshold, "request concurrent cycle initiation, reason: occupancy higher than threshold, " +
		"occupancy: %.0[2]f bytes, allocation request: %.0[3]f bytes, threshold: %.0[4]f bytes (%.2[5]f %%), source: %[1]s"},
	event.MarkingNotAsked: {threshold, "do not request concurrent cycle initiation, reason: still doing mixed collections, " +
		"occupancy: %.0[2]f bytes, allocation request: %.0[3]f bytes, threshold: %.0[4]f bytes (%.2[5]f %%), source: %[1]s"},
	event.MarkingDemanded: {cycles, "request concurrent cycle initiation, reason: requested by GC cause, GC cause: %[1]s"},
	event.MarkingBegins:   {cycles, "initiate concurrent cycle, reason: concurrent cycle initiation requested"},
	event.MarkingPutOff:   {cycles, "do not initiate concurrent cycle, reason: concurrent cycle already in progress"},
	event.MixingStarts: {mixing, "start mixed GCs, reason: candidate old regions available, " +
		"candidate old regions: %.0[2]f regions, reclaimable: %.0[3]f bytes (%.2[4]f %%), threshold: %.2[5]f %%"},
	event.MixingGoesOn: {mixing, "continue mixed GCs, reason: candidate old regions available, " +
		"candidate old regions: %.0[2]f regions, reclaimable: %.0[3]f bytes (%.2[4]f %%), threshold: %.2[5]f %%"},
	event.MixingNotWorth: {mixing, "do not start mixed GCs, reason: reclaimable percentage not over threshold, " +
		"candidate old regions: %.0[2]f regions, reclaimable: %.0[3]f bytes (%.2[4]f %%), threshold: %.2[5]f %%"},
	event.MixingEndsEarly: {mixing, "do not continue mixed GCs, reason: reclaimable percentage not over threshold, " +
		"candidate old regions: %.0[2]f regions, reclaimable: %.0[3]f bytes (%.2[4]f %%), threshold: %.2[5]f %%"},
	event.NothingToMix: {mixing, "do not start mixed GCs, reason: candidate old regions not available"},
	event.MixingEnds:   {mixing, "do not continue mixed GCs, reason: candidate old regions not available"},
	event.ChoiceBegins: {choosing, "start choosing CSet, _pending_cards: %.0[2]f, " +
		"predicted base time: %.2[3]f ms, remaining time: %.2[4]f ms, target pause time: %.2[5]f ms"},
	event.YoungChosen: {choosing, "add young regions to CSet, eden: %.0[2]f regions, survivors: %.0[3]f regions, predicted young region time: %.2[4]f ms"},
	event.OldAtMost:   {choosing, "finish adding old regions to CSet, reason: old CSet region num reached max, old: %.0[2]f regions, max: %.0[3]f regions"},
	event.OldAtLeast:  {choosing, "finish adding old regions to CSet, reason: old CSet region num reached min, old: %.0[2]f regions, min: %.0[3]f regions"},
	event.OldNotWorth: {choosing, "finish adding old regions to CSet, reason: reclaimable percentage not over threshold, " +
		"old: %.0[2]f regions, max: %.0[3]f regions, reclaimable: %.0[4]f bytes (%.2[5]f %%), threshold: %.2[6]f %%"},
	event.OldTooSlow: {choosing, "finish adding old regions to CSet, reason: predicted time is too high, " +
		"predicted time: %.2[2]f ms, remaining time: %.2[3]f ms, old: %.0[4]f regions, min: %.0[5]f regions"},
	event.OldExhausted: {choosing, "finish adding old regions to CSet, reason: candidate old regions not available"},
	event.ChoiceEnds: {choosing, "finish choosing CSet, eden: %.0[2]f regions, survivors: %.0[3]f regions, old: %.0[4]f regions, " +
		"predicted pause time: %.2[5]f ms, target pause time: %.2[6]f ms"},
}

// cSetWords is the first under -Xlog.
var cSetWords = decisionWords{
	event.GrowsToCopy:       {heapSizing, "Attempt heap expansion (region allocation request failed). Allocation request: %.0[2]fB"},
	event.GrowsForRequest:   {heapSizing, "Attempt heap expansion (allocation request failed). Allocation request: %.0[2]fB"},
	event.GrowsForHumongous: {heapSizing, "Attempt heap expansion (humongous allocation request failed). Allocation request: %.0[2]fB"},
	event.GrowsForTime: {heapSizing, "Attempt heap expansion (recent GC overhead higher than threshold after GC) " +
		"recent GC overhead: %.2[2]f %% threshold: %.2[3]f %% uncommitted: %.0[4]fB base expansion amount and scale: %.0[5]fB (%.2[6]f%%)"},
	event.GrowsForRatio: {heapSizing, "Attempt heap expansion (capacity lower than min desired capacity after Full GC). " +
		"Capacity: %.0[2]fB occupancy: %.0[3]fB live: %.0[4]fB min_desired_capacity: %.0[5]fB (%.0[6]f %%)"},
	event.ShrinksForRatio: {heapSizing, "Attempt heap shrinking (capacity higher than max desired capacity after Full GC). " +
		"Capacity: %.0[2]fB occupancy: %.0[3]fB live: %.0[4]fB maximum_desired_capacity: %.0[5]fB (%.0[6]f %%)"},
	event.Grows:          {heapSizing, "Expand the heap. requested expansion amount: %.0[2]fB expansion amount: %.0[3]fB"},
	event.GrowsInCopying: {heapSizing, "Expand the heap. requested expansion amount: %.0[2]fB expansion amount: %.0[3]fB"},
	event.FullyGrown:     {heapSizing, "Did not expand the heap (heap already fully expanded)"},
	event.Shrinks:        {heapSizing, "Shrink the heap. requested shrinking amount: %.0[2]fB aligned shrinking amount: %.0[3]fB attempted shrinking amount: %.0[4]fB"},
	event.MarkingAsked: {threshold, "Request concurrent cycle initiation (occupancy higher than threshold) " +
		"occupancy: %.0[2]fB allocation request: %.0[3]fB threshold: %.0[4]fB (%.2[5]f) source: %[1]s"},
	event.MarkingNotAsked: {threshold, "Do not request concurrent cycle initiation (still doing mixed collections) " +
		"occupancy: %.0[2]fB allocation request: %.0[3]fB threshold: %.0[4]fB (%.2[5]f) source: %[1]s"},
	event.MarkingDemanded:  {cycles, "Request concurrent cycle initiation (requested by GC cause). GC cause: %[1]s"},
	event.MarkingBegins:    {cycles, "Initiate concurrent cycle (concurrent cycle initiation requested)"},
	event.MarkingCutsIn:    {cycles, "Initiate concurrent cycle (user requested concurrent cycle)"},
	event.MarkingPutOff:    {cycles, "Do not initiate concurrent cycle (concurrent cycle already in progress)"},
	event.RegionsReclaimed: {emptyRegions, "Reclaimed %.0[2]f empty regions"},
	event.MixingStarts: {mixing, "request mixed gcs (candidate old regions available). " +
		"candidate old regions: %.0[2]f reclaimable: %.0[3]f (%.2[4]f) threshold: %.0[5]f"},
	event.MixingGoesOn: {mixing, "continue mixed GCs (candidate old regions available). " +
		"candidate old regions: %.0[2]f reclaimable: %.0[3]f (%.2[4]f) threshold: %.0[5]f"},
	event.MixingNotWorth: {mixing, "request young-only gcs (reclaimable percentage not over threshold). " +
		"candidate old regions: %.0[2]f reclaimable: %.0[3]f (%.2[4]f) threshold: %.0[5]f"},
	event.MixingEndsEarly: {mixing, "do not continue mixed GCs (reclaimable percentage not over threshold). " +
		"candidate old regions: %.0[2]f reclaimable: %.0[3]f (%.2[4]f) threshold: %.0[5]f"},
	event.NothingToMix: {mixing, "request young-only gcs (candidate old regions not available)"},
	event.MixingEnds:   {mixing, "do not continue mixed GCs (candidate old regions not available)"},
	event.OldAtMost:    {choosing, "Finish adding old regions to CSet (old CSet region num reached max). old %.0[2]f regions, max %.0[3]f regions"},
	event.OldAtLeast:   {choosing, "Finish adding old regions to CSet (old CSet region num reached min). old %.0[2]f regions, min %.0[3]f regions"},
	event.OldNotWorth: {choosing, "Finish adding old regions to CSet (reclaimable percentage not over threshold). " +
		"old %.0[2]f regions, max %.0[3]f regions, reclaimable: %.0[4]fB (%.2[5]f%%) threshold: %.0[6]f%%"},
	event.OldTooSlow: {choosing, "Finish adding old regions to CSet (predicted time is too high). " +
		"predicted time: %.2[2]fms, remaining time: %.2[3]fms old %.0[4]f regions, min %.0[5]f regions"},
	event.OldExhausted: {choosing, "Finish adding old regions to CSet (candidate old regions not available)"},
	event.ChoiceEnds:   {choosing, "Finish choosing CSet. old: %.0[4]f regions, predicted old region time: %.2[7]fms, time remaining: %.2[8]f"},
}

// optionalRegionWords revises those.
var optionalRegionWords = decisionWords{
	event.GrowsForHumongous: {heapSizing, "Heap expansion (humongous allocation request). Allocation request: %.0[2]fB"},
	event.GrowsForArchive:   {heapSizing, "Attempt heap expansion (allocate archive regions). Total size: %.0[2]fB"},
	event.GrowsForTime:      {},
	event.GrowsInCopying:    {},
	event.GrowthWeighed: {heapSizing, "Heap expansion: short term pause time ratio %.2[2]f%% long term pause time ratio %.2[3]f%% " +
		"threshold %.2[4]f%% pause time ratio %.2[5]f%% fully expanded false resize by %.0[6]fB"},
	event.GrowthImpossible: {heapSizing, "Heap expansion: short term pause time ratio %.2[2]f%% long term pause time ratio %.2[3]f%% " +
		"threshold %.2[4]f%% pause time ratio %.2[5]f%% fully expanded true resize by %.0[6]fB"},
	event.GrowsForRatio: {heapSizing, "Attempt heap expansion (capacity lower than min desired capacity). " +
		"Capacity: %.0[2]fB occupancy: %.0[3]fB live: %.0[4]fB min_desired_capacity: %.0[5]fB (%.0[6]f %%)"},
	event.ShrinksForRatio: {heapSizing, "Attempt heap shrinking (capacity higher than max desired capacity). " +
		"Capacity: %.0[2]fB occupancy: %.0[3]fB live: %.0[4]fB maximum_desired_capacity: %.0[5]fB (%.0[6]f %%)"},
	event.CandidatesPruned: {choosing, "Pruned %.0[2]f regions out of %.0[3]f, leaving %.0[4]f bytes waste (allowed %.0[5]f)"},
	event.MixingStarts:     {},
	event.MixingGoesOn:     {},
	event.OldBegins: {choosing, "Start adding old regions to collection set. Min %.0[2]f regions, max %.0[3]f regions, " +
		"time remaining %.2[4]fms, optional threshold %.2[5]fms"},
	event.OldAtMost:    {choosing, "Finish adding old regions to collection set (Maximum number of regions). Initial %.0[2]f regions, optional 0 regions"},
	event.OldAtLeast:   {choosing, "Finish adding old regions to collection set (Region amount reached min)."},
	event.OldTooSlow:   {choosing, "Finish adding old regions to collection set (Predicted time too high)."},
	event.OldExhausted: {choosing, "Old candidate collection set empty."},
	event.OldChosen: {choosing, "Finish choosing collection set old regions. Initial: %.0[2]f, optional: 0, " +
		"predicted old time: %.2[3]fms, predicted optional time: 0.00ms, time remaining: %.2[4]f"},
	event.ChoiceEnds: {},
	event.Preventing: {choosing, "Preventive GC, insufficient free regions. Predicted need %.0[2]f. Curr Eden %.0[3]f (Pred %.0[4]f). " +
		"Curr Survivor %.0[5]f (Pred %.0[6]f). Curr Old %.0[7]f (Pred %.0[8]f) Free %.0[9]f Alloc %.0[10]f"},
}

// candidateWords revises those.
var candidateWords = decisionWords{
	event.Shrinks:      {heapSizing, "Shrink the heap. requested shrinking amount: %.0[2]fB aligned shrinking amount: %.0[3]fB actual amount shrunk: %.0[4]fB"},
	event.NoCandidates: {choosing, "No candidates to reclaim."},
	event.OldBegins: {choosing, "Start adding marking candidates to collection set. Min %.0[2]f regions, max %.0[3]f regions, " +
		"time remaining %.2[4]fms, optional threshold %.2[5]fms"},
	event.OldAtMost:    {choosing, "Finish adding marking candidates to collection set (Maximum number of regions reached)."},
	event.OldAtLeast:   {choosing, "Finish adding marking candidates to collection set (Region amount reached min)."},
	event.OldTooSlow:   {choosing, "Finish adding marking candidates to collection set (Predicted time too high)."},
	event.OldExhausted: {choosing, "Marking candidates exhausted."},
	event.OldChosen: {choosing, "Finish adding marking candidates to collection set. Initial: %.0[2]f, optional: 0, " +
		"predicted initial time: %.2[3]fms, predicted optional time: 0.00ms, time remaining: %.2[4]fms"},
}

// groupWords revises those.
var groupWords = decisionWords{
	event.CandidatesGrouped: {choosing, "Finished creating %.0[2]f collection groups from %.0[3]f regions"},
	event.NoneGrouped:       {choosing, "No regions selected from marking."},
	event.CandidatesWait:    {choosing, "Do not add marking candidates to collection set due to pause type."},
	event.OldBegins: {choosing, "Start adding marking candidates to collection set. Min %.0[2]f regions, max %.0[3]f regions, " +
		"available %.0[6]f regions (%.0[7]f groups), time remaining %.2[4]fms, optional threshold %.2[5]fms"},
	event.OldChosen: {choosing, "Finish adding marking candidates to collection set. Initial: %.0[2]f regions (%.0[5]f groups), optional: 0 regions (0 groups), " +
		"predicted initial time: %.2[3]fms, predicted optional time: 0.00ms, time remaining: %.2[4]fms"},
	event.RetriesBegin: {choosing, "Start adding retained candidates to collection set. Min 1 regions, available %.0[2]f regions (%.0[2]f groups), " +
		"time remaining %.2[3]fms, optional remaining %.2[4]fms"},
	event.RetriesExhausted: {choosing, "Retained candidates exhausted."},
	event.RetriesChosen: {choosing, "Finish adding retained candidates to collection set. Initial: %.0[2]f, optional: 0, pinned: 0, " +
		"predicted initial time: %.2[3]fms, predicted optional time: 0.00ms, time remaining: %.2[4]fms optional time remaining %.2[5]fms"},
}
