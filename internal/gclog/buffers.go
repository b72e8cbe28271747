package gclog

import (
	"cmp"
	"slices"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// threadAddress is where the simulated JVM has its first thread. Each takes a page.
const threadAddress = 0x7f00_0000_a000

// retiredBuffers writes -XX:+PrintTLAB, or gc+tlab, for the collection that is being worded.
func (l *Log) retiredBuffers(at time.Duration) {
	e := l.retired
	if e == nil {
		return
	}
	l.retired = nil
	slices.SortFunc(e.Threads, func(a, b event.BufferUse) int { return cmp.Compare(threadNumber(a), threadNumber(b)) })
	if !l.unified() { // these JDKs list the newest thread first
		slices.Reverse(e.Threads)
	}
	var sum, most event.BufferUse
	for _, t := range e.Threads {
		if !l.unified() { // these JDKs take each buffer to have had the desired size
			t.Taken = int64(t.Refills) * t.Desired
		}
		if !l.unified() || l.beginBuffers(at, jdk.Trace) {
			l.threadBuffers(t, e.EdenUsed)
		}
		sum.Refills, sum.Outside, sum.Taken = sum.Refills+t.Refills, sum.Outside+t.Outside, sum.Taken+t.Taken
		sum.Unused, sum.RefillWaste = sum.Unused+t.Unused, sum.RefillWaste+t.RefillWaste
		most.Refills, most.Outside = max(most.Refills, t.Refills), max(most.Outside, t.Outside)
		most.Unused, most.RefillWaste = max(most.Unused, t.Unused), max(most.RefillWaste, t.RefillWaste)
	}
	if l.unified() && !l.beginBuffers(at, jdk.Debug) {
		return
	}
	l.field("the threads that had allocation buffers, and how many they took", "TLAB totals: thrds: %d  refills: %d max: %d", len(e.Threads), sum.Refills, most.Refills)
	l.say(" ")
	l.field(pastBuffers, "slow allocs: %d max %d", sum.Outside, most.Outside)
	l.say(" ")
	l.field(bufferWaste, "waste: %4.1f%% gc: %dB max: %dB slow: %dB max: %dB", wasted(sum), sum.Unused, most.Unused, sum.RefillWaste, most.RefillWaste)
	if l.rules.FastRefills {
		l.word(bufferWaste, " fast: 0B max: 0B")
	}
	l.endLine()
}

const (
	pastBuffers Meaning = "the objects that were put straight into eden, to keep a buffer that had much left"
	bufferWaste Meaning = "what was left unused: in the buffers that this collection took away, and in those given up for new ones"
)

func (l *Log) beginBuffers(at time.Duration, level jdk.LogLevel) bool {
	taken := l.beginGC(at, level, "gc,tlab", l.number)
	if own, ok := l.wording.(letteredWording); ok && taken {
		own.passLetter(l.number)
	}
	return taken
}

// threadNumber counts threads in the order of their starts: main, the JVM's own, which have numbers below it, and the rest.
func threadNumber(t event.BufferUse) int64 {
	switch n := int64(t.Thread % (1 << 16)); {
	case n == 1:
		return n
	case n < 1:
		return 2 - n
	default:
		return n + jvmThreads
	}
}

func wasted(t event.BufferUse) float64 {
	return float64(100*(t.Unused+t.RefillWaste)) / float64(max(t.Taken, 1))
}

func (l *Log) threadBuffers(t event.BufferUse, edenUsed int64) {
	thread := threadNumber(t)
	l.field("a thread, and the size of its allocation buffers", "TLAB: gc thread: 0x%016x [id: %2d] desired_size: %dKB",
		threadAddress+thread<<12, processID+thread, kilobytes(t.Desired))
	l.say(" ")
	l.field(pastBuffers, "slow allocs: %d  refill waste: %dB", t.Outside, t.WasteLimit)
	l.say(" ")
	l.field("its average share of eden, and the buffers that it took", "alloc:%8.5f %8.0fKB refills: %d", t.Share, float64(t.Share)*float64(edenUsed)/1024, t.Refills)
	l.say(" ")
	l.field(bufferWaste, "waste %4.1f%% gc: %dB slow: %dB", wasted(t), t.Unused, t.RefillWaste)
	if l.rules.FastRefills {
		l.word(bufferWaste, " fast: 0B")
	}
	l.endLine()
}
