package collector

import (
	"math"

	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// Hauls copy the young objects that need no decision, in a collection that goes depth first.
type Hauls struct {
	// Offered says that they have begun.
	Offered bool
	// Promoting guesses that the next object is old enough for that.
	Promoting bool

	survivors, tenured heap.Haul
	threshold          int
	untilDue           int
}

// Expect starts a collection.
func (l *Hauls) Expect(h *heap.Heap) {
	switch host := h.Host(); {
	case host.NoShortcuts:
		l.untilDue = -1
	case host.Stress:
		l.untilDue = 1
	default:
		l.untilDue = 200 // a collection of fewer objects is not worth it
	}
}

// Due is told of each object that the collector copies itself, and reports once that it is time to Begin.
func (l *Hauls) Due() bool {
	l.untilDue--
	return l.untilDue == 0
}

// Begin takes what both hauls have in common, and the age from which survivors get no older. The collector then offers objects.
func (l *Hauls) Begin(both heap.Haul, threshold, oldest int) {
	l.Offered, l.threshold, l.survivors, l.tenured = true, threshold, both, both
	l.survivors.Ageing, l.survivors.Ages = true, 1<<min(threshold, oldest, len(event.Ages{})-1)-1
}

// Next is the haul that the next objects are likely to need. overflowing says that none finds room among the survivors.
func (l *Hauls) Next(overflowing bool) (haul *heap.Haul, promotes bool) {
	switch {
	case overflowing:
		l.tenured.Ages = math.MaxUint32
	case l.Promoting:
		l.tenured.Ages = math.MaxUint32 << l.threshold
	default:
		return &l.survivors, false
	}
	return &l.tenured, true
}

// End counts what they have copied.
func (l *Hauls) End(done *event.Scavenge, ages *event.Ages) {
	l.Offered = false
	add := func(sum *event.Amount, copied heap.Tally) {
		sum.Objects, sum.Bytes = sum.Objects+copied.Objects, sum.Bytes+copied.Bytes
	}
	for age, copied := range l.survivors.Copied[:len(ages)-1] {
		ages[age+1] += copied.Bytes
		add(&done.Survived, copied)
	}
	for age, copied := range l.tenured.Copied {
		if age < l.threshold {
			add(&done.Overflowed, copied)
		} else {
			add(&done.Tenured, copied)
		}
	}
}
