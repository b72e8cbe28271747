//go:build !amd64 && !arm64

package machine

// Supported says whether this build can make machine code.
const Supported = false

var host processor

func enter(_, _, frame uintptr, _ *Machine, ticks int64) (report Report, frameThen uintptr, ticksLeft int64) {
	panic("machine: there is no code to enter")
}
