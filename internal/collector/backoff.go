package collector

import (
	"slices"
	"time"

	"heaptest/internal/jdk"
)

// patience is how many cycles in a row may change nothing before they are spaced out.
const patience = 32

// Backoff spaces out the cycles that a timer keeps starting on a heap in which
// nothing changes, so that a program can sleep for years. Each wait is then twice
// the one before. It leaves them alone if a log would show them.
type Backoff struct {
	used    int64
	repeats int
	logged  bool
}

// NewBackoff makes one for a run.
func NewBackoff(config *jdk.Config) Backoff {
	return Backoff{logged: config.PrintGC || config.PrintGCDetails ||
		slices.ContainsFunc(config.LogOutputs(), func(out jdk.LogOutput) bool { return out.Shows(jdk.Info, "gc") })}
}

// Repeat counts a cycle.
func (b *Backoff) Repeat() { b.repeats++ }

// After is when a wait that began at a time ends, with so many bytes of the heap in use now.
func (b *Backoff) After(began, wait time.Duration, used int64) time.Duration {
	if used != b.used || b.logged {
		b.used, b.repeats = used, 0
	}
	doublings := max(0, b.repeats-patience)
	if wait > (Never-began)>>doublings {
		return Never
	}
	return began + wait<<doublings
}
