package gclog

import (
	"time"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// unifiedSizing is gc+ergo=debug under Parallel: what PrintAdaptiveSizePolicy became.
func (w *parallelWording) unifiedSizing(e *event.Collection, s *event.Sizing) {
	if !w.config.UseAdaptiveSizePolicy || promotionFailed(e) || !w.beginGC(e.End(), jdk.Debug, "gc,ergo", e.ID) {
		return
	}
	w.policyLine(policyRun, "AdaptiveSizeStart: %scollection: %d ", map[event.Kind]string{event.Young: " "}[e.Kind], w.count.total)
	if a := s.Padded; a != nil {
		w.policyLine(paddedAverages, "avg_survived_padded_avg: %f", a.Survived)
		w.policyLine(paddedAverages, "avg_promoted_padded_avg: %f  avg_pretenured_padded_avg: %f  tenuring_thresh: %d  target_size: %d",
			a.Promoted, a.Pretenured, e.Scavenge.Tenuring.Threshold, e.Scavenge.Tenuring.Desired)
	}
	if s.Eden != nil {
		w.eachStep(e, s)
	}
	w.policyLine(policyRun, "AdaptiveSizeStop: collection: %d ", w.count.total)
}

func (l *Log) policyLine(meaning Meaning, format string, args ...any) {
	l.field(meaning, format, args...)
	l.endLine()
}

// oldResize is Parallel's line for a change in its old generation, at gc=debug.
func (w *parallelWording) oldResize(at time.Duration, id int, r event.Resize) {
	if r.Space != event.Old {
		return
	}
	verb, by := "Expanding", r.To-r.From
	if by < 0 {
		verb, by = "Shrinking", -by
	}
	w.gcLine(at, jdk.Debug, "gc", id, oldResize, "%s %s from %dK by %dK to %dK", verb, w.old, kilobytes(r.From), kilobytes(by), kilobytes(r.To))
}

// youngResize is Serial's line for a change in its young generation, at gc+ergo+heap=debug.
func (w *serialWording) youngResize(e *event.Collection) {
	for _, r := range e.Resizes {
		if r.Space == event.Eden {
			w.gcLine(e.End(), jdk.Debug, "gc,ergo,heap", e.ID, "the young generation's size before -> after, and its new spaces",
				"New generation size %dK->%dK [eden=%dK,survivor=%dK]",
				kilobytes(r.From), kilobytes(r.To), kilobytes(e.After.Space(event.Eden).Capacity), kilobytes(e.After.Space(event.From).Capacity))
		}
	}
}
