package g1

import (
	"time"

	"heaptest/internal/align"
	"heaptest/internal/jdk"
)

const (
	cardBuffer = 256 // G1UpdateBufferSize
	// samplingInterval is how often G1 looks at the young regions' remembered sets between pauses (G1ConcRefinementServiceIntervalMillis).
	samplingInterval = 300 * time.Millisecond
	// A pause learns what a card costs only from so many: before JDK 21, and since (G1NumCardsCostSampleThreshold).
	fewCards, cardsWorthTiming = 10, 1000
)

// cardSample is the cards of one pause. Refinement threads move the program's dirty
// cards to the remembered sets while it runs, and the rest are still pending.
type cardSample struct {
	pending, refined int64
	entries          int64 // of the refined ones in the young regions' sets
	unforeseen       int64 // those that came after G1 last looked
	perCard          time.Duration
}

// sortCards divides the dirty cards of a pause as the refinement threads would have.
func (g *Collector) sortCards(dirty int64, first bool, running time.Duration) (s cardSample) {
	s.pending = dirty
	if queued := g.rules.QueuedCards + g.moreQueuedCards; dirty > queued && !g.rules.ScansPendingCards {
		s.pending, s.refined = queued, g.evacuator.Cards.Young*(dirty-queued)/dirty
		g.moreQueuedCards += cardBuffer // the pause had time for them, so G1 leaves it more
	}
	if g.rules.PredictsPendingCards {
		s.pending = align.Up(s.pending, cardBuffer)
	}
	if first {
		s.pending += g.rules.StartupCards
	}
	s.entries = g.evacuator.Cards.Entries(s.refined)
	s.unforeseen = s.entries * int64(min(running, samplingInterval/2)) / int64(running)
	return s
}

// cardModel predicts the time that a pause takes over cards, in milliseconds.
type cardModel struct {
	forecaster
	rules *jdk.G1Rules

	pending, entries, unforeseen series
	scannedPerEntry              series
	perPending, perScanned       series
}

// newCardModel holds G1's first guesses, from the column of its tables for a number of workers.
func newCardModel(config *jdk.Config, column int64) cardModel {
	m := cardModel{
		forecaster: newForecaster(config), rules: &config.JDK.G1,
		unforeseen: seriesOf(0), scannedPerEntry: seriesOf(1),
		perScanned: seriesOf([...]float64{0.015, 0.01, 0.01, 0.008, 0.008, 0.0055, 0.0055, 0.005}[column]),
	}
	if m.rules.PredictsPendingCards {
		m.perPending = seriesOf([...]float64{0.01, 0.005, 0.005, 0.003, 0.003, 0.002, 0.002, 0.0015}[column])
	}
	if m.rules.GuessesAreNoSamples {
		m.perScanned.count = 0
	}
	return m
}

// millis counts the unforeseen entries twice, as HotSpot does.
func (m *cardModel) millis() float64 {
	scanned := float64((m.predict(m.entries) + m.predict(m.unforeseen)) * min(1, m.predict(m.scannedPerEntry)))
	if m.rules.ScansPendingCards {
		scanned += m.predict(m.pending)
	}
	return float64(m.predict(m.pending)*m.predict(m.perPending)) + float64(scanned*m.predict(m.perScanned))
}

func (m *cardModel) learn(s cardSample, mixed bool) {
	scanned, part, whole, enough := s.pending+s.refined, s.refined, s.pending+s.refined, int64(fewCards)
	switch {
	case m.rules.PredictsPendingCards: // the two kinds are scanned, and timed, apart
		scanned, whole = s.refined, s.entries
		if s.pending > 0 {
			m.add(&m.perPending, millis(s.perCard))
		}
	case m.rules.ScansPendingCards:
		enough = cardsWorthTiming
	}
	m.add(&m.unforeseen, float64(s.unforeseen))
	if mixed {
		return
	}
	m.add(&m.pending, float64(s.pending))
	m.add(&m.entries, float64(s.entries))
	if scanned > enough {
		m.add(&m.perScanned, millis(s.perCard))
	}
	if whole > 0 || !m.rules.PredictsPendingCards {
		m.add(&m.scannedPerEntry, float64(part)/float64(max(whole, 1)))
	}
}
