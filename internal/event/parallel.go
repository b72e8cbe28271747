package event

// Ergonomics is the cause of a full collection that Parallel decides on in place of a young one, or straight after it.
const Ergonomics Cause = "Ergonomics"

// YoungExtent is Parallel's Detail: the committed size of its young generation,
// which may be more than its three spaces.
type YoungExtent struct {
	Before, After int64
}

// The rules of the Parallel collector.
var (
	NextPromotionUnsafe = Rule{"next-promotion-unsafe",
		"the next young collection is expected to promote %s and the old generation has only %s free", Bytes, Bytes}
	SurvivorsOccupied = Rule{"survivors-occupied",
		"the survivor space that should be empty holds %s of its %s", Bytes, Bytes}
	OverheadNear = Rule{"overhead-near",
		"%s full collections in a row have taken nearly all the time and freed nearly nothing, so soft references go; the limit is %s", Count, Count}

	PauseGoal = Rule{"pause-goal",
		"pauses take up to about %s, above the goal of %s", Nanoseconds, Nanoseconds}
	ThroughputGoal = Rule{"throughput-goal",
		"collecting takes %s of each second, above the %s that GCTimeRatio allows", Nanoseconds, Nanoseconds}
	FootprintGoal = Rule{"footprint-goal",
		"collecting takes only %s of each second, within the %s that GCTimeRatio allows, so memory can be given back", Nanoseconds, Nanoseconds}
	RoomToPromote = Rule{"room-to-promote",
		"it holds %s, and the goals and recent promotions call for %s free", Bytes, Bytes}
	SurvivorAverage = Rule{"survivor-average",
		"up to about %s have survived recent collections, and a survivor space may have at most %s", Bytes, Bytes}
)
