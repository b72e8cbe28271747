package event

// Shenandoah's pauses, besides MarkStart, MarkEnd and Full. A degenerated collection finishes a cycle with the program stopped.
const (
	UpdateStart Kind = "update start"
	UpdateEnd   Kind = "update end"
	FinalRoots  Kind = "final roots"
	Degenerated Kind = "degenerated"
)

// OldCycle is the kind of a cycle that marks the old generation of Shenandoah's generational mode. Young and Full are its others.
const OldCycle Kind = "old"

// Heuristics is the cause of a cycle that Shenandoah starts by itself.
const Heuristics Cause = "Concurrent GC"

// Shenandoah's stages, besides Reset, Mark, ClearReferences, FreeRegions and Relocate.
const (
	ScanCards        Stage = "scan-cards"
	FillOld          Stage = "fill-old"
	MarkRoots        Stage = "mark-roots"
	ThreadRoots      Stage = "thread-roots"
	WeakRoots        Stage = "weak-roots"
	Unload           Stage = "class-unloading"
	StrongRoots      Stage = "strong-roots"
	PrepareUpdate    Stage = "prepare-update"
	UpdateReferences Stage = "reference-update"
	UpdateThreads    Stage = "update-thread-roots"
	SettleRoots      Stage = "final-roots"
	ResetAfter       Stage = "reset-after"
)

// Reckoning is a sum that Shenandoah has done, which only its log tells.
type Reckoning struct {
	At
	ID    int
	Topic Topic
	// Figures are listed with each topic. Sizes are in bytes.
	Figures []float64
}

// Topic is a kind of Reckoning.
type Topic uint8

// The topics, and their figures.
const (
	FreeSet          Topic = iota + 1 // the program's, its longest run, its regions, the reserve, the old generation's
	PaceIdle                          // the allowance
	PaceReset                         // the allowance
	PaceMarking                       // the work, free, untaxed, the tax
	PaceEvacuation                    // the same
	PaceUpdate                        // the same
	AdaptiveChoice                    // the free bytes wanted, those there are, the most to copy, the least garbage
	CompactChoice                     // free, the most to copy
	Collectable                       // all garbage, that of dead regions, their number, that of the chosen, their number
	Forecast                          // a cycle's seconds, the rate, the margin, free, for spikes, for penalties, the rest
	RequestFailed                     // its bytes, 1 for a buffer, the DegeneratedPoint
	EvacuationFailed                  // the object's bytes
	ReferencesFound                   // of each strength: met, discovered, cleared
	FreeProgress                      // what is free, and what should be
	UsedProgress                      // what was freed, and what should have been
	ReserveReleased                   // its bytes
	SoftMaxHeeded                     // the new limit
	Upgraded

	// The generational mode's.
	ThresholdChosen  // the tenuring threshold
	PromotionPlanned // in place: humongous regions, regular ones, their bytes
	YoungChoice      // the most to copy, what is freed at once
	GlobalChoice     // the most to copy of young regions and of old ones, what is freed at once
	MixedChoice      // old regions, what is alive in them, their garbage
	NoneMixed        // the room for old copies, the most to copy, the candidates
	CopyingPlanned   // the live bytes of young regions, of tenured ones, of old ones
	OldChoice        // garbage, free and number of the candidates; garbage and number of dead regions; candidates for lying apart; the rest
	Transferred      // regions to the old generation, or from it if negative; the size of the one that gains
	PromotedInPlace  // regions, the size of the old generation
	PromotionRefused // the object, the allowance, what is spent; the old generation's size, use and free regions
	Balanced         // regions that the old generation wanted, 1 if it got them, what it has free, what the young one has
	GenerationSizes  // of the young and then the old one: used, its regions in use, its size, free
	TriggerHeldBack
	Preempted
	OldAbandoned
)

// DegeneratedPoint is how far a cycle had come when the program ran out of memory.
type DegeneratedPoint int

// The points.
const (
	OutsideCycle DegeneratedPoint = iota
	InRoots
	InMarking
	InEvacuation
	InUpdate
)

// Shenandoah's rules.
var (
	BelowMinimum = Rule{"below-minimum",
		"the program has %s free, less than the %s that ShenandoahMinFreeThreshold sets", Bytes, Bytes}
	Learning = Rule{"learning",
		"the program has %s free, and until Shenandoah has timed a few cycles it starts them at %s", Bytes, Bytes}
	UsualPace = Rule{"usual-pace",
		"at the program's usual pace the free memory, less a margin, lasts %s, and a cycle may take %s", Nanoseconds, Nanoseconds}
	SuddenPace = Rule{"sudden-pace",
		"the program has sped up, so that the free memory, less a margin, lasts %s, and a cycle may take %s", Nanoseconds, Nanoseconds}
	AllocatedEnough = Rule{"allocated-enough",
		"the program has allocated %s since the last cycle began, more than the %s that ShenandoahAllocationThreshold sets", Bytes, Bytes}
	CycleGuaranteed = Rule{"cycle-guaranteed",
		"the last cycle ended %s ago, and one is guaranteed every %s", Nanoseconds, Nanoseconds}
	OldGuaranteed = Rule{"old-guaranteed",
		"the old generation was last marked %s ago, and ShenandoahGuaranteedOldGCInterval is %s", Nanoseconds, Nanoseconds}
	OldOvergrown = Rule{"old-overgrown",
		"the old generation has grown to %s, from the %s that were last known, or at first assumed, to be alive", Bytes, Bytes}
	MarkingUnfinished = Rule{"marking-unfinished",
		"the marking of the old generation, %s of the heap's %s, gave way to a young cycle and now goes on", Bytes, Bytes}
	FillingUnfinished = Rule{"filling-unfinished",
		"dead objects remain in the old generation, %s of the heap's %s, and must be covered before it is marked again", Bytes, Bytes}
	OldRegionsWait = Rule{"old-regions-wait",
		"%s old regions wait to be emptied, and ShenandoahExpediteMixedThreshold is %s", Count, Count}
	Paced = Rule{"paced",
		"the program is %s ahead of what the collector can keep up with, with %s free, so the pacer holds it back", Bytes, Bytes}
	Outrun = Rule{"outrun",
		"the request needs %s and the program has %s free, so the cycle is finished with it stopped", Bytes, Bytes}
	NoProgress = Rule{"no-progress",
		"that left only %s free, or freed next to nothing, and %s is the least that will do, so a full collection follows", Bytes, Bytes}
	NowhereToCopy = Rule{"nowhere-to-copy",
		"an object of %s found no region to move to, with %s free, so a full collection follows", Bytes, Bytes}
	DegeneratedOften = Rule{"degenerated-often",
		"%s collections in a row have degenerated, and ShenandoahFullGCThreshold is %s", Count, Count}
	OverRegion = Rule{"over-region",
		"it needs %s, more than a region of %s", Bytes, Bytes}
)
