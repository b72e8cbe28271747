// Package event says what happened in a run, as plain data. Collectors and the
// VM emit events; logs, explanations and reports word them.
package event

import "time"

// Event is one thing that happened.
type Event interface {
	// When is the virtual time since the JVM started.
	When() time.Duration
}

// At is embedded in each event.
type At struct {
	Time time.Duration
}

// When is the virtual time since the JVM started.
func (a At) When() time.Duration { return a.Time }

// Date is the time of day at a virtual time. Every run starts at the same instant.
func Date(uptime time.Duration) time.Time {
	return time.Date(2025, time.January, 1, 0, 0, 0, 0, time.UTC).Add(uptime)
}
