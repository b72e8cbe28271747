package event

// Decision is a step of G1's policy, with the figures that it went by. Only a run whose log prints them has any.
type Decision struct {
	At
	Step Step
	// Figures are listed with each step. Sizes are in bytes, times in milliseconds and shares in percent.
	Figures []float64
	// Occasion is what made G1 think of marking: a cause, or one of the constants below.
	Occasion string
}

// The occasions on which G1 compares the old generation with its threshold.
const (
	AfterPause        = "end of GC"
	AfterFull         = "end of Full GC"
	AfterFirstPause   = "Revise IHOP"
	BeforeHumongous   = "concurrent humongous allocation"
	HumongousInAPause = "STW humongous allocation"
)

// Step is a kind of Decision.
type Step uint8

// The steps, and their figures.
const (
	GrowsToCopy       Step = iota + 1 // the request
	GrowsForRequest                   // the request
	GrowsForHumongous                 // the request
	GrowsForArchive                   // the growth
	GrowsForTime                      // recent share, its limit, uncommitted, the step, its scale
	GrowthWeighed                     // last share, recent share, the limit, the goal, the growth
	GrowthImpossible                  // the same
	GrowsForRatio                     // capacity, occupancy, used, the capacity wanted, the free ratio
	ShrinksForRatio                   // the same
	Grows                             // wanted, in whole regions
	GrowsInCopying                    // the same
	FullyGrown
	Shrinks // wanted, in whole regions, given back

	MarkingAsked    // occupancy, the request, the threshold, its share
	MarkingNotAsked // the same
	MarkingDemanded
	MarkingBegins
	MarkingCutsIn
	MarkingPutOff
	RegionsReclaimed // how many

	CandidatesPruned  // how many, out of, their garbage, the waste allowed
	CandidatesGrouped // groups, regions
	NoneGrouped
	MixingStarts    // candidates, their garbage, its share, G1HeapWastePercent
	MixingGoesOn    // the same
	MixingNotWorth  // the same
	MixingEndsEarly // the same
	NothingToMix
	MixingEnds

	ChoiceBegins // pending cards, base time, time left, the goal
	YoungChosen  // eden regions, survivor regions, their time
	NoCandidates
	CandidatesWait
	OldBegins   // least regions, most, time left, the part of it for optional regions, candidates, groups
	OldAtMost   // regions, most
	OldAtLeast  // regions, least
	OldNotWorth // regions, most, garbage left, its share, G1HeapWastePercent
	OldTooSlow  // the next one's time, time left, regions, least
	OldExhausted
	OldChosen    // regions, their time, time left, groups
	RetriesBegin // retained regions, time left, the most for them
	RetriesExhausted
	RetriesChosen // regions, their time, time left, what is left of the most
	ChoiceEnds    // eden regions, survivor regions, old regions, the pause's time, the goal, the old regions' time, time left

	Preventing // regions needed; eden's, survivors' and old regions, each with its need; free, requested
)
