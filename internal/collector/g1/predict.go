package g1

import (
	"math"

	"heaptest/internal/jdk"
)

// forecaster turns a series of measurements into a cautious guess at the next:
// the decaying average plus some of the decaying deviation (G1Predictions).
type forecaster struct {
	margin float64 // the part of the deviation that is added
	// againstOldAverage measures a sample's deviation from the average before it (AbsSeq::add).
	againstOldAverage bool
}

func newForecaster(config *jdk.Config) forecaster {
	percent := config.G1ConfidencePercent
	if config.JDK.G1.ConfidenceLessensMargin {
		percent = 100 - percent
	}
	return forecaster{float64(percent) / 100, config.JDK.G1.DeviationFromOldAverage}
}

// series is what is kept of a sequence of measurements.
type series struct {
	count             int
	last              float64
	average, variance float64
}

const (
	sampleWeight  = 0.3 // of the newest sample
	trustedLength = 5   // a shorter series is padded, whatever its deviation
)

func seriesOf(first float64) series { return series{count: 1, last: first, average: first} }

func (f forecaster) add(s *series, sample float64) { f.addWeighted(s, sample, sampleWeight) }

func (f forecaster) addWeighted(s *series, sample, weight float64) {
	if s.count == 0 {
		*s = seriesOf(sample)
		return
	}
	s.count++
	s.last = sample
	gap := sample - s.average
	s.average += float64(weight * gap)
	spread := float64(gap*gap) * weight * (1 - weight)
	if !f.againstOldAverage {
		spread *= 1 - weight
	}
	s.variance = float64(s.variance*(1-weight)) + float64(spread)
}

func (f forecaster) predict(s series) float64 {
	if s.count == 0 {
		return s.average // a guess, or nothing
	}
	deviation := math.Sqrt(s.variance)
	if s.count < trustedLength {
		deviation = max(deviation, s.average*float64(trustedLength-s.count)/2)
	}
	return max(0, s.average+float64(f.margin*deviation))
}

// survival predicts how much of a young region is still alive at the next pause,
// from its rank: 0 is the region filled last, whose objects had least time to
// die (G1SurvRateGroup).
type survival struct {
	byRank []series
	sums   []float64 // the predictions for ranks 0 to i, added up
	oldest float64   // the prediction for ranks never seen
	seeded bool      // a new rank starts with the last sample of the one before
}

const firstSurvivalGuess = 0.4

func newSurvival(rules *jdk.G1Rules) survival {
	return survival{
		seeded: rules.SeedsSurvival,
		byRank: []series{seriesOf(firstSurvivalGuess)},
		sums:   []float64{firstSurvivalGuess},
		oldest: firstSurvivalGuess,
	}
}

// learn takes the fraction that survived of each region, by rank. With
// extrapolate, the ranks that this pause did not reach learn from the highest that it did.
func (s *survival) learn(f forecaster, fractions []float64, extrapolate bool) {
	for len(s.byRank) < len(fractions) {
		s.byRank = append(s.byRank, s.unseen())
	}
	s.sums = s.sums[:0]
	sum := 0.0
	for rank := range s.byRank {
		if rank < len(fractions) || extrapolate && len(fractions) > 0 {
			f.add(&s.byRank[rank], fractions[min(rank, len(fractions)-1)])
		}
		s.oldest = s.at(f, rank)
		sum += s.oldest
		s.sums = append(s.sums, sum)
	}
}

// unseen is the series that a new rank starts with.
func (s *survival) unseen() series {
	if !s.seeded {
		return series{}
	}
	return seriesOf(s.byRank[len(s.byRank)-1].last)
}

func (s *survival) at(f forecaster, rank int) float64 {
	if rank >= len(s.byRank) {
		return min(1, f.predict(s.unseen()))
	}
	return min(1, f.predict(s.byRank[rank]))
}

// through is the regions' worth of objects expected to survive in ranks 0 to rank.
func (s *survival) through(rank int) float64 {
	known := min(rank, len(s.sums)-1)
	return s.sums[known] + float64(float64(rank-known)*s.oldest)
}

// pauseModel predicts the parts of a pause, in milliseconds.
type pauseModel struct {
	fixed, perByte, perYoungRegion, perOldRegion series
	cards                                        cardModel
	// perByteApart is of the pauses during a marking, or on later JDKs of the mixed ones.
	perByteApart series
}

// newPauseModel holds G1's pessimistic first guesses, which depend on the number of workers (g1Analytics.cpp).
func newPauseModel(config *jdk.Config) pauseModel {
	i := min(max(config.ParallelGCThreads, 1), 8) - 1
	m := pauseModel{
		fixed:          seriesOf(5),
		perByte:        seriesOf([...]float64{6e-5, 3e-5, 3e-5, 1.5e-5, 1.5e-5, 1e-5, 1e-5, 9e-6}[i]),
		cards:          newCardModel(config, i),
		perYoungRegion: seriesOf([...]float64{0.3, 0.2, 0.2, 0.15, 0.15, 0.12, 0.12, 0.1}[i]),
		perOldRegion:   seriesOf([...]float64{1, 0.7, 0.7, 0.5, 0.5, 0.42, 0.42, 0.3}[i]),
	}
	if config.JDK.G1.GuessesAreNoSamples {
		m.perByte.count = 0
	}
	return m
}
