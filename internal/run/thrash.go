package run

import (
	"errors"
	"fmt"
	"time"

	"heaptest/internal/event"
)

// A JVM thrashes once so many collections of the whole heap in a row have taken all but a thousandth of so long a time.
const (
	thrashCollections = 100
	thrashTime        = 5 * time.Minute
	thrashShare       = 1000
)

// ErrThrashing ends a run that has no stop or budget of its own, where the real JVM might go on for days.
var ErrThrashing = errors.New("the JVM thrashes")

// Thrashing watches for a JVM that does nothing but collect a full heap, and yet throws no error. The zero value is ready.
type Thrashing struct {
	since, paused time.Duration
	collections   int
}

// Watch gives an ErrThrashing once that is so.
func (t *Thrashing) Watch(c *event.Collection) error {
	if c.Kind == event.Young || c.Request == nil || t.collections > 0 && (c.Time-t.since-t.paused)*thrashShare > t.paused {
		*t = Thrashing{}
		return nil
	}
	if t.collections == 0 {
		t.since = c.Time
	}
	t.collections, t.paused = t.collections+1, t.paused+c.Duration
	if t.collections < thrashCollections || t.paused < thrashTime {
		return nil
	}
	return fmt.Errorf("%w: it has done nothing but %d collections of the whole heap for %d minutes, with %d of %d MB in use, and may go on for days before any "+
		"OutOfMemoryError; try another -Xmx, or give --max-time to watch for longer",
		ErrThrashing, t.collections, t.paused/time.Minute, c.After.Used>>20, c.After.Total>>20)
}
