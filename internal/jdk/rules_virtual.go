package jdk

// VirtualRules describe virtual threads.
type VirtualRules struct {
	Exists      bool
	MonitorsPin bool // keeps a thread on its carrier while it holds a monitor
	Chunk       ChunkSizes
	// TimeoutWrappers are the classes of the objects around the lambda that ends a timed wait, the innermost first.
	TimeoutWrappers []string
}

// WaitKind is how a virtual thread comes to wait.
type WaitKind int

// The kinds of wait.
const (
	Parks  WaitKind = iota // in LockSupport, or by yielding
	Sleeps                 // in Thread.sleep
	Queues                 // in a lock, latch or queue of java.util.concurrent
	Waits                  // in Object.wait
	Enters                 // at a monitor that another holds
	waitKinds
)

// ChunkSizes is the bytes of a waiting thread's StackChunk without the program's frames, under -Xint.
type ChunkSizes [waitKinds]int64
