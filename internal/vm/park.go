package vm

import (
	"time"

	"heaptest/internal/jdk"
)

// parking is a thread's state for LockSupport, on which all of java.util.concurrent waits.
type parking struct {
	permit  bool // an unpark that no park has used yet
	waiting bool // in Park
}

// Park stops the thread until it is unparked or interrupted; a timeout of 0 is none.
func (t *Thread) Park(timeout time.Duration) {
	if !t.parking.permit && !t.Interrupted {
		t.Freeze(jdk.Parks, timeout > 0) // which may stall, and so let either come
	}
	if t.parking.permit || t.Interrupted {
		t.parking.permit = false
		return
	}
	t.parking.waiting = true
	t.suspend(Waiting)
	if timeout > 0 {
		t.setTimer(t, min(timeout, farFuture)+wakeLatency)
	}
}

// Unpark ends a thread's Park, or else lets its next one pass.
func (vm *VM) Unpark(t *Thread) {
	if !vm.endPark(t) {
		t.parking.permit = true
	}
}

func (vm *VM) endPark(t *Thread) bool {
	if !t.parking.waiting {
		return false
	}
	t.parking.waiting = false
	vm.wakeLater(t, wakeLatency)
	return true
}
