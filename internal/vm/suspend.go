package vm

import (
	"slices"
	"time"

	"heaptest/internal/jdk"
)

// ready gives a thread the last place in the queue.
func (vm *VM) ready(t *Thread) {
	t.Status, t.awaited = Runnable, nil
	vm.runnable = append(vm.runnable, t)
}

// suspend stops the current thread once its step is done.
func (t *Thread) suspend(status ThreadState) {
	t.Status, t.wakeAt = status, t.Now()
	t.endSlice()
}

// suspendUntilWoken stops the current thread where wakeWhere finds it.
func (t *Thread) suspendUntilWoken(status ThreadState) {
	t.suspend(status)
	t.suspended = append(t.suspended, t)
}

func (t *Thread) awaitClass(c *Class) {
	t.awaited = c
	t.suspendUntilWoken(AwaitingClass)
}

// wakeWhere wakes the suspended threads that match.
func (vm *VM) wakeWhere(matches func(*Thread) bool) {
	vm.spendBudget(int64(len(vm.suspended)))
	vm.suspended = slices.DeleteFunc(vm.suspended, func(t *Thread) bool {
		if !matches(t) {
			return false
		}
		vm.wakeLater(t, wakeLatency)
		return true
	})
}

func (vm *VM) wakeLater(t *Thread, latency time.Duration) {
	t.Status = Waking
	vm.setTimer(t, latency)
	vm.shortenSlice(t.wakeAt)
}

// Sleep stops the thread for a time, or until it is interrupted.
func (t *Thread) Sleep(d time.Duration) {
	t.suspend(Sleeping)
	t.setTimer(t, d+min(d, wakeLatency))
}

// Yield ends the thread's turn.
func (t *Thread) Yield() {
	t.Freeze(jdk.Parks, false)
	t.yielded = true
	t.Spend(shortestTurn)
	t.endSlice()
}

// Interrupt sets a thread's interrupt status, and ends its sleep or wait.
func (vm *VM) Interrupt(t *Thread) {
	t.Interrupted = true
	vm.endPark(t)
	switch t.Status {
	case Sleeping:
		vm.wakeLater(t, wakeLatency)
	case Waiting:
		t.Roused = true
		t.leaveMonitor()
		vm.wakeLater(t, wakeLatency)
	}
}
