package g1

import (
	"math"
	"time"

	"heaptest/internal/collector/region"
	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// youngPolicy decides how many regions the young generation gets before the next
// pause: as many as can be evacuated within the pause goal and into the free
// regions (G1Policy::young_list_target_lengths). It is arithmetic over counts.
type youngPolicy struct {
	forecaster
	config *jdk.Config

	// target is the number of eden and survivor regions, and wanted what it would be if the heap had room.
	target, wanted int
	lastTarget     int

	regions        int // committed, when the policy was last told
	least, most    int
	adaptive       bool
	apart          bool // the next pause is of the kind whose copying is timed apart
	eden, survivor survival
	model          pauseModel
	allocationRate series // in regions for each millisecond of the program
}

// youngCensus is the state of the heap after a collection.
type youngCensus struct {
	free      int
	survivors []int64 // the bytes used in each survivor region, by rank
	mixed     bool    // the next pause takes old regions too
	marking   bool
	// sincePause is the time since the last pause that was not a full collection.
	sincePause time.Duration
	old        []*region.Region // that the next pause which takes any must take
}

// pauseSample is what a pause teaches the model.
type pauseSample struct {
	edenRegions int
	running     time.Duration // the program's time since the pause before

	cards                        cardSample
	copied                       int64
	fixed, copying               time.Duration
	perYoungRegion, perOldRegion time.Duration // the second is 0 unless the pause was mixed

	edenSurvived, survivorsSurvived                   []float64 // by rank
	representative, marking, mixed, evacuationFailure bool
}

func newYoungPolicy(config *jdk.Config) *youngPolicy {
	return &youngPolicy{
		forecaster: newForecaster(config),
		config:     config,
		eden:       newSurvival(&config.JDK.G1),
		survivor:   newSurvival(&config.JDK.G1),
		model:      newPauseModel(config),
	}
}

// heapResized sets the bounds of the young generation (G1YoungGenSizer).
func (p *youngPolicy) heapResized(regions int) {
	c := p.config
	share := func(percent int64) int { return max(1, regions*int(percent)/100) }
	given := func(bytes int64) int { return max(1, int(bytes/c.Heap.RegionSize)) }
	p.regions, p.least, p.most, p.adaptive = regions, share(c.G1NewSizePercent), share(c.G1MaxNewSizePercent), true
	switch hasLeast, hasMost := c.IsSet("NewSize"), c.IsSet("MaxNewSize"); {
	case hasLeast && hasMost:
		p.least, p.most = given(c.NewSize), given(max(c.NewSize, c.MaxNewSize))
		p.adaptive = (p.least == p.most) == c.JDK.G1.FixedYoungTestInverted
	case hasLeast:
		p.least = given(c.NewSize)
		p.most = max(p.least, p.most)
	case hasMost:
		p.most = given(c.MaxNewSize)
		p.least = min(p.least, p.most)
	case c.IsSet("NewRatio"):
		p.least = max(1, regions/int(c.NewRatio+1))
		p.most, p.adaptive = p.least, false
	}
}

// plan sets the target, and returns the rule that decided it; none if the options fix it.
func (p *youngPolicy) plan(heap youngCensus) event.Reason {
	p.lastTarget, p.apart = p.target, p.timedApart(heap.marking, heap.mixed)
	least := max(p.least, len(heap.survivors)+max(1, p.edenBetweenPauses(heap.sincePause)))
	if p.config.JDK.G1.EatsIntoReserve {
		return p.planIntoReserve(heap, least)
	}
	usable := max(0, heap.free-p.reserve())
	most := min(p.most, usable)

	var limit event.Reason
	switch {
	case !p.adaptive:
		p.wanted = p.least
	case heap.mixed:
		p.wanted = least
	case p.config.JDK.G1.WantsBeyondFree:
		p.wanted, limit = p.largestThatFits(heap, least, p.most, usable)
	default:
		p.wanted, limit = p.largestThatFits(heap, least, most, usable)
	}
	p.target = max(min(p.wanted, most), least)
	return p.deciding(heap, least, limit)
}

// planIntoReserve first finds the length that the goal allows, and then cuts eden to the
// free regions, of which it may have a part of the reserve (G1Policy::calculate_young_target_length).
func (p *youngPolicy) planIntoReserve(heap youngCensus, least int) event.Reason {
	survivors := len(heap.survivors)
	most := max(p.most, survivors+1)
	least = min(least, most)
	var limit event.Reason
	p.wanted = least
	if p.adaptive {
		p.wanted, limit = p.largestThatFits(heap, least, most, heap.free)
	}
	fromReserve := min(p.least, (p.reserve()+1)/2)
	room := max(1, min(heap.free, max(0, heap.free-p.reserve())+fromReserve))
	p.target = min(p.wanted, survivors+room)
	if p.target < p.wanted {
		return because(event.YoungInReserve, p.target, heap.free)
	}
	return p.deciding(heap, least, limit)
}

// reserve is the regions that are kept free for evacuation.
func (p *youngPolicy) reserve() int { return ceilDiv(p.regions*int(p.config.G1ReservePercent), 100) }

// deciding is the rule that gave the target.
func (p *youngPolicy) deciding(heap youngCensus, least int, limit event.Reason) event.Reason {
	switch survivors := len(heap.survivors); {
	case p.target == p.least && p.least == p.most:
		return event.Reason{}
	case p.target == p.least:
		return because(event.YoungAtLeast, p.target, p.regions)
	case p.target == least && least == survivors+1:
		return because(event.YoungHoldsSurvivors, p.target, survivors)
	case p.target == least:
		between := time.Duration(p.config.GCPauseIntervalMillis-p.config.MaxGCPauseMillis) * time.Millisecond
		return because(event.YoungSpacesPauses, int64(p.target), int64(between))
	case p.target == p.most:
		return because(event.YoungAtMost, p.target, p.regions)
	case p.target == p.wanted && limit.Rule == event.YoungFitsGoal:
		return limit
	}
	return because(event.YoungFitsHeap, p.target, heap.free)
}

// edenBetweenPauses is the regions that the program fills in the time that it must get between two
// pauses. A full collection counts as part of that time, not as a pause (G1MMUTracker).
func (p *youngPolicy) edenBetweenPauses(elapsed time.Duration) int {
	if !p.adaptive || p.allocationRate.count <= 3 {
		return 0
	}
	between := max(0, float64(p.config.GCPauseIntervalMillis-p.config.MaxGCPauseMillis)-millis(elapsed))
	return int(math.Ceil(p.predict(p.allocationRate) * between))
}

// largestThatFits searches the lengths from least to most. If the goal is what
// rules out the next larger one, it gives that reason.
func (p *youngPolicy) largestThatFits(heap youngCensus, least, most, usable int) (int, event.Reason) {
	survivors, goal := len(heap.survivors), float64(p.config.MaxGCPauseMillis)
	base := p.youngMillis(survivors, p.survivorBytes(heap.survivors)) + p.baseMillis() + p.oldMillis(heap.old)
	pause := func(eden int) float64 { return base + p.youngMillis(eden, p.edenBytes(eden)) }
	fits := func(eden int) bool {
		return eden < usable && pause(eden) <= goal &&
			float64(p.copyMargin()*p.edenBytes(eden)) <= float64(int64(usable-eden)*p.config.Heap.RegionSize)
	}
	low, high := least-survivors, most-survivors+1
	for high-low > 1 {
		if middle := (low + high) / 2; fits(middle) {
			low = middle
		} else {
			high = middle
		}
	}
	if pause(low+1) <= goal {
		return survivors + low, event.Reason{}
	}
	const nanos = float64(time.Millisecond)
	return survivors + low, because(event.YoungFitsGoal, int64(pause(low)*nanos), int64(goal*nanos))
}

// copyMargin is the free bytes wanted for each that is expected to survive.
func (p *youngPolicy) copyMargin() float64 {
	confidence := float64(p.config.G1ConfidencePercent) / 100
	if p.config.JDK.G1.MarginFromBufferWaste {
		return (100 + bufferWastePercent) / 100.0 / confidence
	}
	return 2 * confidence
}

// edenBytes is the bytes expected to survive in so many eden regions.
func (p *youngPolicy) edenBytes(regions int) float64 {
	if !p.config.JDK.G1.PredictsOneMoreRegion {
		regions--
	}
	return float64(p.eden.through(regions) * float64(p.config.Heap.RegionSize))
}

func (p *youngPolicy) survivorBytes(used []int64) (bytes float64) {
	for rank, u := range used {
		bytes += float64(float64(u) * p.survivor.at(p.forecaster, rank))
	}
	return bytes
}

// baseMillis is the predicted time of a pause that copies nothing.
func (p *youngPolicy) baseMillis() float64 {
	return p.predict(p.model.fixed) + p.model.cards.millis()
}

// timedApart reports whether a pause's copying has a series of its own.
func (p *youngPolicy) timedApart(marking, mixed bool) bool {
	if p.config.JDK.G1.CopySpeedByPhase {
		return mixed
	}
	return marking
}

// byteMillis is the predicted time to copy a byte. Until their own series
// is known, the pauses during a marking are taken to be a tenth slower.
func (p *youngPolicy) byteMillis() float64 {
	switch {
	case p.apart && p.model.perByteApart.count >= 3:
		return p.predict(p.model.perByteApart)
	case p.apart && !p.config.JDK.G1.CopySpeedByPhase:
		return float64(1.1 * p.predict(p.model.perByte))
	}
	return p.predict(p.model.perByte)
}

func (p *youngPolicy) youngMillis(regions int, bytes float64) float64 {
	return float64(bytes*p.byteMillis()) + float64(float64(regions)*p.predict(p.model.perYoungRegion))
}

// oldMillis is the predicted time to evacuate some old regions.
func (p *youngPolicy) oldMillis(regions []*region.Region) float64 {
	return float64(float64(liveIn(regions))*p.byteMillis()) + float64(float64(len(regions))*p.predict(p.model.perOldRegion))
}

// filledMillis is the predicted time to evacuate the young regions that there are.
func (p *youngPolicy) filledMillis(eden int, survivors []int64) float64 {
	bytes := p.edenBytes(max(eden, 1))
	if p.config.JDK.G1.EdenAsYoungest {
		bytes = float64(float64(int64(eden)*p.config.Heap.RegionSize) * p.eden.at(p.forecaster, 0))
	}
	return p.youngMillis(eden+len(survivors), bytes+p.survivorBytes(survivors))
}

// survivorLimit is the regions that the survivors of the next pause may fill.
func (p *youngPolicy) survivorLimit() int { return ceilDiv(p.target, int(p.config.SurvivorRatio)) }

func (p *youngPolicy) learn(s pauseSample) {
	p.eden.learn(p.forecaster, s.edenSurvived, s.representative)
	p.survivor.learn(p.forecaster, s.survivorsSurvived, s.representative)
	if s.evacuationFailure {
		return // such a pause is far slower than the next will be
	}
	p.add(&p.allocationRate, float64(s.edenRegions)/millis(max(s.running, time.Microsecond)))
	p.add(&p.model.fixed, millis(s.fixed))
	p.add(&p.model.perYoungRegion, millis(s.perYoungRegion))
	p.model.cards.learn(s.cards, s.mixed)
	perByte := &p.model.perByte
	if p.timedApart(s.marking, s.mixed) {
		perByte = &p.model.perByteApart
	}
	if s.copied > 0 {
		p.add(perByte, millis(s.copying)/float64(s.copied))
	}
	if s.perOldRegion > 0 {
		p.add(&p.model.perOldRegion, millis(s.perOldRegion))
	}
}

// inferredCopy is the bytes that a pause is taken to have copied: all that it did not free. Nothing is
// learnt from one that freed more than it collected, by way of humongous arrays. Measured with -XX:+PrintAdaptiveSizePolicy.
func inferredCopy(rules *jdk.G1Rules, collected, freed int64) int64 {
	if rules.IgnoresWastefulPauses && freed < 0 {
		return 0
	}
	return max(0, collected-freed)
}

func because[N int | int64 | time.Duration](rule event.Rule, value, limit N) event.Reason {
	return event.Reason{Rule: rule, Value: int64(value), Limit: int64(limit)}
}

func millis(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func ceilDiv(a, b int) int { return (a + b - 1) / b }
