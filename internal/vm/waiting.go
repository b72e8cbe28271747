package vm

import (
	"fmt"
	"slices"
	"strings"

	"heaptest/internal/heap"
)

// Blocker is the thread that has the monitor, or with locks the ReentrantLock, that t is after; else nil.
func (t *Thread) Blocker(locks bool) *Thread {
	var holds func(other *Thread) bool
	switch {
	case t.Status == Blocked:
		holds = func(other *Thread) bool { return other.HoldsLock(t.monitor) }
	case t.Status == Waiting && locks && t.ClassOf(t.monitor).Name == "heaptest.Gate$Ticket":
		gate, owner := heap.Ref(t.Get(t.monitor, t.ClassOf(t.monitor).Field("gate"))), heap.Ref(0)
		if mutex := t.Class("java.util.concurrent.locks.Mutex"); t.Assignable(t.ClassOf(gate), mutex) {
			owner = heap.Ref(t.Get(gate, mutex.Field("owner")))
		}
		holds = func(other *Thread) bool { return owner != 0 && other.Peer == owner }
	default:
		return nil
	}
	if i := slices.IndexFunc(t.threads, holds); i >= 0 {
		return t.threads[i]
	}
	return nil
}

// ContendedMonitor is the object whose monitor t is blocked on; else null.
func (t *Thread) ContendedMonitor() heap.Ref {
	if t.Status != Blocked {
		return 0
	}
	return t.monitor
}

// libraryWait says what a thread waits for in java.util.concurrent or a Timer, whose
// monitors would mean nothing to the program's author. It is "" for any other wait.
func (t *Thread) libraryWait() string {
	doing := ""
	for _, place := range t.Trace() {
		class := place.Class[strings.LastIndexByte(place.Class, '.')+1:]
		switch {
		case !place.Library:
			return doing
		case class == "ThreadPoolExecutor" && place.Method == "awaitTask":
			return "waits for a task, as it will until its executor is shut down"
		case class == "TimerQueue":
			return "waits for a task, as it will until its Timer is cancelled"
		case strings.HasPrefix(place.Class, "java.util.concurrent."):
			doing = "waits in " + publicName(class) + "." + place.Method
			if holder := t.Blocker(true); holder != nil {
				doing += fmt.Sprintf(" for a lock that %q holds", holder.Name())
			}
		}
	}
	return doing
}

// publicName is the interface through which a program knows one of the library's own classes.
func publicName(class string) string {
	switch class {
	case "WaitingQueue":
		return "BlockingQueue"
	case "Outcome":
		return "Future"
	case "MutexCondition":
		return "Condition"
	case "ReentrantReadWriteLock$Side":
		return "Lock"
	}
	return class
}
