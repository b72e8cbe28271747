package vm

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// A monitor is two bits in its object's header. Each thread lists the monitors
// that it holds, and names the one that it is blocked on or waits on; those are
// roots, so nothing else has to follow the object when it moves.

type heldLock struct {
	object heap.Ref
	count  int32
}

func (t *Thread) findLock(object heap.Ref) int {
	for i := t.held - 1; i >= 0; i-- {
		if t.locks[i].object == object {
			return i
		}
	}
	return -1
}

// HoldsLock reports whether the thread holds an object's monitor.
func (t *Thread) HoldsLock(object heap.Ref) bool { return t.findLock(object) >= 0 }

func (t *Thread) ownLock(object heap.Ref) int {
	i := t.findLock(object)
	t.Scan(t.held - i)
	if i < 0 {
		message := ""
		if t.Config.JDK.Messages.MonitorOwner {
			message = "current thread is not owner"
		}
		t.Throw("java.lang.IllegalMonitorStateException", message)
	}
	return i
}

func (t *Thread) lock(object heap.Ref) {
	if t.Virtual && !t.Config.JDK.Virtual.MonitorsPin && *t.Heap.Header(object)&heap.Locked != 0 && !t.HoldsLock(object) {
		held := t.Hold(object)
		t.Indivisibly(func() { t.Freeze(jdk.Enters, false) })
		object = held.Drop()
	}
	t.pc++
	if *t.Heap.Header(object)&heap.Locked != 0 {
		i := t.findLock(object)
		t.Scan(t.held - i)
		if i >= 0 {
			t.locks[i].count++
			return
		}
	}
	t.monitor, t.reentries = object, 1
	t.enterAwaitedMonitor()
}

// enterAwaitedMonitor takes the thread's monitor if it is free, and else blocks.
func (t *Thread) enterAwaitedMonitor() bool {
	header := t.Heap.Header(t.monitor)
	if *header&heap.Locked != 0 {
		*header |= heap.Contended
		t.stopAtMonitor(Blocked)
		return false
	}
	*header |= heap.Locked
	if t.held == len(t.locks) {
		t.locks = extend(t.locks, t.held, 2*t.held+4)
	}
	t.locks[t.held] = heldLock{t.monitor, t.reentries}
	t.held++
	t.monitor = 0
	return true
}

func (t *Thread) unlock(object heap.Ref) {
	i := t.ownLock(object)
	t.locks[i].count--
	if t.locks[i].count == 0 {
		t.release(i)
	}
	t.pc++
}

// release gives up a monitor, and wakes the first thread that is blocked on it.
func (t *Thread) release(i int) {
	object := t.locks[i].object
	copy(t.locks[i:], t.locks[i+1:t.held])
	t.held--
	header := t.Heap.Header(object)
	*header &^= heap.Locked
	if *header&heap.Contended == 0 {
		return
	}
	if !t.wakeBlocked(object) {
		*header &^= heap.Contended
	}
}

// Wait is Object.wait; a timeout of 0 is none. An interrupt ends it with Roused set.
func (t *Thread) Wait(object heap.Ref, timeout time.Duration) {
	i := t.ownLock(object)
	t.Roused = t.Interrupted
	if t.Roused {
		return
	}
	t.dropBias(object)
	t.reentries = t.locks[i].count
	t.release(i)
	*t.Heap.Header(object) |= heap.Contended
	t.monitor = object
	t.stopAtMonitor(Waiting)
	if timeout > 0 {
		t.setTimer(t, timeout+wakeLatency)
	}
}

// Notify is Object.notify, or notifyAll: waiting threads become ones that are blocked on the monitor.
func (t *Thread) Notify(object heap.Ref, all bool) {
	t.ownLock(object)
	if *t.Heap.Header(object)&heap.Contended == 0 {
		return
	}
	for t.blockWaiting(object) && all {
		t.spendBudget(1)
	}
}

// Deadlock ends a run in which every thread waits for ever.
type Deadlock struct {
	// Threads says, a line each, what the threads wait on.
	Threads []string
}

func (d *Deadlock) Error() string {
	return "all threads are waiting for ever:\n  " + strings.Join(d.Threads, "\n  ")
}

func (vm *VM) deadlock() *Deadlock {
	const mostListed = 50
	d := &Deadlock{}
	for i, t := range vm.Threads() {
		if len(d.Threads) == mostListed {
			d.Threads = append(d.Threads, fmt.Sprintf("and %d more", vm.liveThreads()-i))
			break
		}
		if site := t.programSite(); site.File != "" {
			d.Threads = append(d.Threads, fmt.Sprintf("%q %s, at %s:%d", t.Name(), t.Doing(), site.File, site.Line))
		} else if !t.Daemon {
			d.Threads = append(d.Threads, fmt.Sprintf("%q %s", t.Name(), t.Doing()))
		}
	}
	return d
}

// Doing says what the thread is doing, to follow its name.
func (t *Thread) Doing() string {
	switch t.Status {
	case Sleeping:
		return "sleeps"
	case Blocked:
		doing := "waits to lock a " + t.ClassOf(t.monitor).Name
		if i := slices.IndexFunc(t.Threads(), func(o *Thread) bool { return o.HoldsLock(t.monitor) }); i >= 0 {
			doing += fmt.Sprintf(" that %q holds", t.Threads()[i].Name())
		}
		return doing
	case Waiting:
		if doing := t.libraryWait(); doing != "" {
			return doing
		}
		if i := slices.IndexFunc(t.Threads(), func(o *Thread) bool { return o.Peer == t.monitor }); i >= 0 {
			return fmt.Sprintf("waits for %q to end", t.Threads()[i].Name())
		}
		return "waits on a " + t.ClassOf(t.monitor).Name
	case AwaitingClass:
		return "waits for " + t.awaited.Name + " to be initialised"
	case Reading:
		return "reads standard input"
	case Stalled:
		return "waits for the collector to free memory"
	case Idle:
		return "has nothing to do"
	default:
		if t.Virtual && t.Carrier == 0 {
			return "waits for a carrier thread"
		}
		return "runs"
	}
}
