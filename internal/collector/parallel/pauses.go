package parallel

import (
	"time"

	"heaptest/internal/collector"
	"heaptest/internal/jdk"
)

// pauses is what the policy knows of one kind of collection. Times are in seconds.
type pauses struct {
	length   collector.PaddedAverage
	interval collector.Average
	share    collector.Average // of the time
	trend    trend             // of the length, as the generation grows
	end      time.Duration     // of the last one

	// increment is the percentage by which their generation grows, and boost is added to it early in the run.
	increment, boost int64
}

func newPauses(config *jdk.Config, increment, boost int64) pauses {
	times := collector.Average{Weight: config.AdaptiveTimeWeight}
	return pauses{
		length: collector.PaddedAverage{Average: times, Padding: config.PausePadding}, interval: times, share: times,
		increment: increment, boost: boost,
	}
}

func (k *pauses) record(start, end time.Duration, size int64, counts bool) {
	length, interval := (end - start).Seconds(), (end - k.end).Seconds()
	k.end = end
	if !counts {
		return
	}
	k.length.Sample(float32(length))
	k.interval.Sample(float32(interval))
	k.share.Sample(float32(length / interval))
	k.trend.add(float64(size)/float64(jdk.M), length)
}

// fadedShare is their share of the time, which dwindles once none has run for long.
func (k *pauses) fadedShare(now time.Duration) float64 {
	since, stale := (now - k.end).Seconds(), staleIntervals*float64(k.interval.Value)
	if since > stale && stale > 0 {
		return float64(float64(k.share.Value)*stale) / since
	}
	return float64(k.share.Value)
}

// trend is a least-squares line.
type trend struct {
	n, x, y, xx, xy float64 // sums
	slope           float64
}

func (t *trend) add(x, y float64) {
	t.n, t.x, t.y, t.xx, t.xy = t.n+1, t.x+float64(x), t.y+float64(y), t.xx+float64(x*x), t.xy+float64(x*y)
	if spread := float64(t.n*t.xx) - float64(t.x*t.x); spread != 0 {
		t.slope = (float64(t.n*t.xy) - float64(t.x*t.y)) / spread
	}
}
