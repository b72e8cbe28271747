package vm

import (
	"fmt"
	"math"
	"slices"
	"time"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
)

// ThreadState is what a thread is doing.
type ThreadState uint8

// The states of a thread.
const (
	Runnable ThreadState = iota
	Waking               // runnable, once the system has found it a processor
	Sleeping
	Blocked // on entering a monitor
	Waiting // in Object.wait
	AwaitingClass
	Reading // standard input
	Stalled // in an allocation, by the collector
	Idle    // a thread of the JVM's own that has nothing to do
	Ended
)

const mainThread = 1

// Thread is a green thread.
type Thread struct {
	*VM
	ID     int
	Peer   heap.Ref // its java.lang.Thread; the JVM's own threads get one when they ask
	Daemon bool
	Status ThreadState

	pc         int32 // in the image
	fp         int
	depth      int
	regs       []Value
	calls      []uint32 // byte offsets in the image
	injections []injection
	granted    int // of the stack's charge, that the slices have room for
	capacity   int

	handles     []heap.Ref
	thrown      heap.Ref
	throwing    bool // a Go panic is taking thrown to the driver
	diverted    bool // the running native does not return in the usual way
	traceBuffer []int32
	parked      *hostStack // on which it stands in a stalled allocation
	indivisible bool       // see Indivisibly

	allocated int64         // bytes, as of the last settleClock
	busy      time.Duration // on a processor

	locks []heldLock
	held  int

	name      string // until it has a Peer
	system    bool   // one of the JVM's own
	monitor   heap.Ref
	reentries int32 // with which it takes the monitor again
	awaited   *Class
	wakeAt    time.Duration
	timer     int // its place among the timers, from 1
	turn      int64
	parking   parking
	arrival   int64 // at its monitor
	inLine    int   // its place among that monitor's waiters
	virtual

	// Interrupted is the thread's interrupt status, and Roused whether an
	// interrupt ended its last wait.
	Interrupted, Roused bool
}

func (vm *VM) newThread(stackSize int64, daemon bool) *Thread {
	vm.spendBudget(threadSteps + int64(vm.margin)/2)
	t := vm.addThread(stackSize, daemon)
	t.sizeStack()
	return t
}

// addThread makes a thread that has no stack yet.
func (vm *VM) addThread(stackSize int64, daemon bool) *Thread {
	if stackSize <= 0 {
		stackSize = vm.Config.StackSize
	}
	vm.started++
	t := &Thread{VM: vm, ID: vm.started, Daemon: daemon, pc: resumePoint, name: "main"}
	t.capacity = stackCapacity(vm.Config.JDK.Stack, min(stackSize, maxStack))
	t.granted = min(firstStack, t.capacity)
	vm.threads = append(vm.threads, t)
	if !daemon {
		vm.userThreads++
	}
	return t
}

// maxStack is the largest -Xss that HotSpot takes.
const maxStack = 1 << 30

// begin makes a new thread's first step the given one.
func (t *Thread) begin(first func()) {
	t.injections = append(t.injections, injection{t.fp, t.depth, func(_ Value, thrown heap.Ref) {
		if thrown != 0 {
			t.finish(thrown)
			return
		}
		first()
	}})
	t.pushCall(resumePoint)
}

// callStatic runs a static method from the bottom of the thread, once its class is initialised.
func (t *Thread) callStatic(m *bytecode.Method, args func() []Value, then func(thrown heap.Ref)) {
	var attempt func()
	attempt = func() {
		// Whatever initialising or making the arguments throws or calls comes back here.
		t.begin(attempt)
		if !t.initialise(t.Load(m.Owner)) {
			return
		}
		values := args()
		t.handles = t.handles[:0]
		t.injections = t.injections[:len(t.injections)-1]
		t.popCall()
		t.inject(t.method(m), values, func(_ Value, thrown heap.Ref) { then(thrown) })
	}
	t.begin(attempt)
}

func noArgs() []Value { return nil }

const hooksClass = "heaptest.VM"

func (t *Thread) startMain() {
	if top := t.Config.IntegerCacheTop(); top > math.MaxInt8 {
		t.callStatic(t.LibraryMethod("java.lang.Integer", "widenCache"), func() []Value { return []Value{Int(int32(top))} }, func(thrown heap.Ref) {
			if thrown != 0 {
				t.finish(thrown)
			} else {
				t.callMain()
			}
		})
	} else {
		t.callMain()
	}
	t.ready(t)
}

func (t *Thread) callMain() {
	t.callStatic(t.Program.Launcher(), func() []Value {
		args := t.Hold(t.NewArray(t.ArrayOf(t.textLayout().class), int32(len(t.options.Args))))
		for i, arg := range t.options.Args {
			s := t.NewString(arg)
			t.SetElement(args.Get(), int32(i), Ref(s))
		}
		return []Value{Ref(args.Get())}
	}, t.finish)
}

// Start runs a java.lang.Thread, and gives the new thread.
func (t *Thread) Start(peer heap.Ref, stackSize int64, daemon bool) *Thread {
	started := t.newThread(stackSize, daemon)
	started.Peer = peer
	started.runStatic(hooksClass, "runThread")
	t.wakeLater(started, startLatency)
	t.keepProcessor()
	t.Grow(0, gaugeStep)
	return started
}

// StartSystemThread runs a static method of the library on a daemon of the JVM's own.
func (vm *VM) StartSystemThread(name, class, method string) *Thread {
	t := vm.newThread(0, true)
	t.name, t.system = name, true
	vm.systemThreads = append(vm.systemThreads, t)
	t.runStatic(class, method)
	vm.wakeLater(t, wakeLatency)
	return t
}

func (t *Thread) runStatic(class, method string) {
	t.callStatic(t.LibraryMethod(class, method), noArgs, t.finish)
}

// finish ends a thread whose first method has returned or thrown. The library
// reports the exception and tells those who joined the thread.
func (t *Thread) finish(thrown heap.Ref) {
	if thrown == 0 && t.Peer == 0 {
		t.end()
		return
	}
	if thrown != 0 && t.ID == mainThread {
		t.exitCode = 1
	}
	// The class has no initialiser, so nothing can move the exception first.
	t.inject(t.method(t.LibraryMethod(hooksClass, "endThread")), []Value{Ref(thrown)}, func(Value, heap.Ref) { t.end() })
}

func (t *Thread) end() {
	t.suspend(Ended)
	t.endedThreads++
	if 2*t.endedThreads > len(t.threads) {
		t.forgetEnded()
	}
	if t.Virtual {
		t.carriers.virtuals--
		return
	}
	if t.system {
		t.systemThreads = slices.DeleteFunc(t.systemThreads, func(other *Thread) bool { return other == t })
	}
	if !t.Daemon {
		t.userThreads--
	}
	t.withCollector(func() { t.collector.EndThread(t.ID) })
}

// forgetEnded drops ended threads many at a time, since one by one would take quadratic time.
func (vm *VM) forgetEnded() {
	if vm.endedThreads > 0 {
		vm.threads, vm.endedThreads = slices.DeleteFunc(vm.threads, func(t *Thread) bool { return t.Status == Ended }), 0
	}
}

// Threads is the live threads, oldest first.
func (vm *VM) Threads() []*Thread {
	vm.forgetEnded()
	return vm.threads
}

func (vm *VM) liveThreads() int { return len(vm.threads) - vm.endedThreads }

// PlatformThreads counts the live threads that are not virtual, and those of them that the JVM started for itself.
func (vm *VM) PlatformThreads() (all, system int) {
	return vm.liveThreads() - vm.carriers.virtuals, len(vm.systemThreads)
}

// Thread is the live thread with an ID, or nil.
func (vm *VM) Thread(id int) *Thread {
	if i, found := slices.BinarySearchFunc(vm.threads, id, func(t *Thread, id int) int { return t.ID - id }); found && vm.threads[i].Status != Ended {
		return vm.threads[i]
	}
	return nil
}

// Current is the thread that is running, or ran last.
func (vm *VM) Current() *Thread { return vm.current }

// Name is the thread's name. A virtual thread that has none goes by its number.
func (t *Thread) Name() string {
	if t.Peer == 0 {
		return t.name
	}
	class := t.ClassOf(t.Peer)
	name := t.VM.GoString(heap.Ref(t.Get(t.Peer, class.Field("name"))))
	if name == "" && t.Virtual {
		return fmt.Sprintf("VirtualThread[#%d]", t.Get(t.Peer, class.Field("tid")))
	}
	return name
}

// IsSystem reports whether the JVM started the thread for itself.
func (t *Thread) IsSystem() bool { return t.system }

// Allocated is all the bytes that the thread has been charged.
func (t *Thread) Allocated() int64 {
	t.settleClock()
	return t.allocated
}

// Busy is the virtual time that the thread has spent on a processor.
func (t *Thread) Busy() time.Duration {
	t.settleClock()
	return t.busy
}

// Timed reports whether the thread's wait ends by itself.
func (t *Thread) Timed() bool { return t.timer != 0 }
