// Package jdk holds what differs between the simulated JDKs, and turns java's
// options into a configuration.
package jdk

// Version is a simulated JDK. Later versions compare greater.
type Version int

// The simulated JDKs.
const (
	V122 Version = 2
	V13  Version = 3
	V7   Version = 7
	V8   Version = 8
	V17  Version = 17
)
