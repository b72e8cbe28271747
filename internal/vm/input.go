package vm

import (
	"io"
	"slices"
	"time"

	"heaptest/internal/collector"
)

// input is standard input. It is read on a goroutine, so that the run can be
// interrupted while it waits.
type input struct {
	buffered []byte
	begun    bool
	ended    bool
	arrival  chan []byte // of the read under way; empty bytes are the end
}

// readDelay is the virtual time that input takes to arrive, in which a finalizer can run.
const readDelay = time.Millisecond

// ReadInput takes up to max bytes of standard input; none at its end. If ok is
// false the native must return at once, and will be called again when there are some.
func (t *Thread) ReadInput(most int) (bytes []byte, ok bool) {
	in := &t.input
	if len(in.buffered) > 0 || in.ended {
		bytes = in.buffered[:min(most, len(in.buffered))]
		in.buffered = in.buffered[len(bytes):]
		return bytes, true
	}
	t.diverted = true
	if in.arrival == nil {
		in.arrival = make(chan []byte, 1)
		go func(arrival chan<- []byte) {
			chunk := make([]byte, 64<<10)
			n, _ := io.ReadAtLeast(t.options.Stdin, chunk, 1) // to Java, a failed read is the end too
			arrival <- chunk[:n]
		}(in.arrival)
	}
	if t.options.Interactive {
		t.suspendUntilWoken(Reading)
		return nil, false
	}
	t.receive(nil)
	if t.input.ended || !t.input.begun {
		t.suspend(Waking)
		t.setTimer(t, readDelay)
	}
	t.input.begun = true
	return nil, false
}

// InputAvailable is the bytes that can be read without waiting.
func (vm *VM) InputAvailable() int { return len(vm.input.buffered) }

// receive waits for the read under way, and reports whether it arrived before the timeout.
func (vm *VM) receive(timeout <-chan time.Time) bool {
	select {
	case chunk := <-vm.input.arrival:
		vm.input.buffered, vm.input.ended, vm.input.arrival = chunk, len(chunk) == 0, nil
		vm.wakeWhere(func(t *Thread) bool { return t.Status == Reading })
		return true
	case <-vm.ctx.Done():
		vm.Stop(vm.ctx.Err())
		return true
	case <-timeout:
		return false
	}
}

// awaitInput waits in real time for a person to type, at most until a virtual
// time. It reports whether there is now something else to do.
func (vm *VM) awaitInput(until time.Duration) bool {
	if vm.exitAt != 0 || !slices.ContainsFunc(vm.suspended, func(t *Thread) bool { return t.Status == Reading }) {
		return false
	}
	var timeout <-chan time.Time
	if until != collector.Never {
		timeout = time.After(until - vm.now)
	}
	return vm.receive(timeout)
}

// pollInput wakes the readers if a person has typed while other threads run.
func (vm *VM) pollInput() {
	if len(vm.input.arrival) > 0 {
		vm.receive(nil)
	}
}
