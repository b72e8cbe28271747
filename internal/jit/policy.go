package jit

import (
	"slices"
	"time"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/jdk"
)

// Tier is a way to run a method, with HotSpot's number for it.
type Tier uint8

// The tiers.
const (
	Interpreted Tier = 0
	Simple      Tier = 1 // C1's code, where no C2 will follow
	Profiled    Tier = 3 // C1's code with probes; without tiered compilation, the interpreter with probes
	Optimised   Tier = 4 // C2's code
)

// Pace is the virtual time of one turn of a loop, or one call that is not inlined. The
// figures are round estimates from the programs in bench/, on JDK 17 with each TieredStopAtLevel.
func (c *Compiler) Pace(tier Tier) time.Duration {
	switch {
	case c.Interprets(tier):
		return 30 * time.Nanosecond
	case tier == Profiled || tier == Simple && c.config.TieredStopAtLevel > int64(Simple):
		return 12 * time.Nanosecond
	case tier == Simple:
		return 4 * time.Nanosecond
	}
	return 3 * time.Nanosecond
}

// Interprets reports whether a tier has the interpreter's frames, in which a local outlives its last use.
func (c *Compiler) Interprets(tier Tier) bool {
	return tier == Interpreted || tier == Profiled && !c.config.TieredCompilation
}

const profiledInterval = 1024

// Intervals says how often a tier looks at a method's counts: at each so many calls, and turns. Both are powers of two.
func (c *Compiler) Intervals(tier Tier) (calls, turns uint32) {
	switch {
	case !c.config.TieredCompilation:
		calls, turns = 16, 64
	case tier == Interpreted:
		calls, turns = 128, 1024
	default:
		calls, turns = profiledInterval, 8192
	}
	for scale := c.scale(); scale < 1 && calls > 1; scale *= 2 {
		calls, turns = calls/2, turns/2
	}
	if !c.config.UseInterpreter {
		calls = 1
	}
	return calls, turns
}

func (c *Compiler) scale() float64 {
	if c.config.CompileThresholdScaling == 0 { // a JDK that lacks the flag
		return 1
	}
	return c.config.CompileThresholdScaling
}

// limits are the counts at which a method moves up to a tier.
type limits struct{ calls, leastCalls, both, turns int64 }

func (l limits) callsPass(calls, turns int64) bool {
	return calls >= l.calls || calls >= l.leastCalls && calls+turns >= l.both
}

func (l limits) turnsPass(turns int64) bool { return turns >= l.turns }

func (c *Compiler) limitsOf(tier Tier) limits {
	f := &c.config.Flags
	profilesAt := f.CompileThreshold * 33 / 100
	var l limits
	switch {
	case f.TieredCompilation && tier == Optimised:
		l = limits{f.Tier4InvocationThreshold, f.Tier4MinInvocationThreshold, f.Tier4CompileThreshold, f.Tier4BackEdgeThreshold}
	case f.TieredCompilation:
		l = limits{f.Tier3InvocationThreshold, f.Tier3MinInvocationThreshold, f.Tier3CompileThreshold, f.Tier3BackEdgeThreshold}
	case tier == Optimised:
		rest := f.CompileThreshold - profilesAt
		l = limits{rest, 1, rest, f.CompileThreshold * 107 / 100}
	default:
		l = limits{profilesAt, 0, profilesAt, profilesAt}
	}
	for _, limit := range []*int64{&l.calls, &l.leastCalls, &l.both, &l.turns} {
		*limit = int64(float64(*limit) * c.scale())
	}
	return l
}

const (
	hugeMethod = 8000 // bytes of bytecode, past which a method is never compiled
	// maxTraps is how many units of one method may be thrown away before it is compiled with no bets, and maxUnits before it is not compiled.
	maxTraps = 100
	maxUnits = 400
)

// Next is the tier that a method's counts, as a tier has just seen them, earn for its later calls and for the loop that it is in.
// Either is the tier given, if nothing is due.
func (c *Compiler) Next(p *Profile, tier Tier) (forCalls, forLoop Tier) {
	calls, turns, next := int64(p.Calls), int64(p.Turns), Profiled
	switch {
	case tier == Profiled:
		calls, turns, next = int64(p.Calls-p.callsBefore), int64(p.Turns-p.turnsBefore), Optimised
	case c.config.TieredCompilation && c.config.TieredStopAtLevel < int64(Optimised):
		next = Simple
	}
	forCalls, forLoop = tier, tier
	due := c.limitsOf(next)
	switch {
	case !c.config.UseInterpreter && next == Profiled:
		forCalls = Optimised
	case !c.config.UseInterpreter || due.callsPass(calls, turns):
		forCalls = next
	}
	if due.turnsPass(turns) && (c.config.UseOnStackReplacement || c.Interprets(next)) {
		forLoop = next
	}
	if (forCalls != tier || forLoop != tier) && !c.Compilable(p) {
		return tier, tier
	}
	return forCalls, forLoop
}

// Compilable reports whether a method may ever leave the interpreter.
func (c *Compiler) Compilable(p *Profile) bool {
	return p.traps < maxUnits && !c.ordered(jdk.Exclude, p.Code.Method) && (p.Size() <= hugeMethod || !c.config.DontCompileHugeMethods)
}

// What compiling costs on the virtual clock, from -XX:+CITime on JDKs 8, 17 and 25. C1's
// are a quarter of the real ones or less, since our clock gives cold code about a quarter of the time that a real interpreter needs for it.
const (
	c1Start   = 20 * time.Microsecond
	c1PerByte = 500 * time.Nanosecond
	c2Start   = 150 * time.Microsecond
)

// optimisingTakes is C2's time for a unit. Each byte costs more in a larger one, from 5 µs up to about 22.
func optimisingTakes(bytecodes int) time.Duration {
	n := time.Duration(bytecodes)
	return c2Start + n*min(5*time.Microsecond+n*20*time.Nanosecond, 22*time.Microsecond)
}

// ProfilingTakes is how long it takes to make a method's Profiled code.
func (c *Compiler) ProfilingTakes(p *Profile) time.Duration {
	if c.Interprets(Profiled) {
		return 0
	}
	return c1Start + time.Duration(p.Size())*c1PerByte
}

// ProfilesWithin reports whether C1 inlines a callee into a method's Profiled code.
// The call then runs Profiled code too, even if C2 has compiled the callee.
func (c *Compiler) ProfilesWithin(caller, callee *Profile) bool {
	m := callee.Code.Method
	small := int64(callee.Size()) <= c.config.MaxInlineSize && c.config.Inline && !c.ordered(jdk.DontInline, m)
	if limit := c.config.C1InlineStackLimit; limit > 0 { // 0 in a JDK that lacks the flag
		small = small && int64(callee.slots()) < limit
	}
	return small && !c.Interprets(Profiled) && c.Compilable(callee) && !c.leadsTo(callee, caller, map[*Profile]bool{})
}

// leadsTo reports whether a method is another, or may come to it through small methods. Such a cycle must pass a counter.
func (c *Compiler) leadsTo(from, to *Profile, seen map[*Profile]bool) bool {
	if from == to {
		return true
	}
	if seen[from] || int64(from.Size()) > c.config.MaxInlineSize {
		return false
	}
	seen[from] = true
	for _, in := range from.Code.Instrs {
		if !in.Op.Calls() {
			continue
		}
		m := from.Code.Methods[in.K]
		if in.Op == bc.CallVirtual && m.Name == to.Code.Method.Name || c.profiles[m] != nil && c.leadsTo(c.profiles[m], to, seen) {
			return true
		}
	}
	return false
}

// WaitsForProfiles reports whether C2 should leave a method until its next count, because C1 has only
// just dealt with methods that may be its callees. A real C2 is slow enough to find them profiled.
func (c *Compiler) WaitsForProfiles(p *Profile, now time.Duration) bool {
	const patience, settling = 4, 100 * time.Microsecond
	if q := c.queues[0]; q == nil || now > slices.Max(q)+settling || p.waits == patience {
		return false
	}
	p.waits++
	return true
}

// queue is when each of a compiler's threads is next free.
type queue []time.Duration

// Enqueue gives a compiler some work, and says when it will be done.
func (c *Compiler) Enqueue(tier Tier, now, takes time.Duration) time.Duration {
	q, threads := &c.queues[0], max(1, c.config.Processors/4)
	if tier == Optimised {
		q, threads = &c.queues[1], max(1, c.config.Processors/2)
	}
	if *q == nil {
		*q = make(queue, min(threads, 8))
	}
	first := &(*q)[slices.Index(*q, slices.Min(*q))]
	*first = max(*first, now) + takes
	return *first
}
