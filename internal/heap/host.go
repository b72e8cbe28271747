package heap

import (
	"errors"
	"fmt"
)

// DefaultLimit is the host memory that one run may use, unless its Host says otherwise.
const DefaultLimit = 4 << 30

// maxLimit leaves room for four spaces of that size among the places that a Ref can name.
const maxLimit = 7 << 30

// Host says how a run may use the machine's memory. The zero value is the default.
// Nothing in it changes what the program or its log prints.
type Host struct {
	// Limit is the bytes that objects and views may really take; 0 is DefaultLimit.
	Limit int64
	// Plain keeps the heap in Go slices even where memory can be mapped.
	Plain bool
	// KeepDead is for a run with a view that shows dead objects one by one. They are then
	// kept until they take a quarter of the limit, or a sixteenth in Go slices.
	KeepDead bool
	// Stress, for tests, drops dead objects and moves the spaces as often as is bearable.
	Stress bool
	// NoShortcuts, for tests, has collections read and move objects one by one.
	NoShortcuts bool
}

// Host is how the heap may use the machine.
func (h *Heap) Host() Host { return h.host }

// The two ways to run out of host memory, for errors.Is.
var (
	// ErrHostLimit is a run past its Limit, which happens on every machine alike.
	ErrHostLimit = errors.New("over the limit on host memory")
	// ErrHostRefused is a machine that gave less than the Limit. It says nothing about the program.
	ErrHostRefused = errors.New("the host refused memory")
)

// Shortage is either of those, in words. The heap panics with it, because it can
// strike in the middle of any copy; the VM recovers it.
type Shortage struct {
	kind error
	text string
}

func (s *Shortage) Error() string { return s.text }
func (s *Shortage) Unwrap() error { return s.kind }

// backend is where host memory comes from. All of it starts as zeros.
type backend interface {
	// sparse reports whether reserved memory costs nothing until it is committed.
	sparse() bool
	// reserve sets memory aside, which may be used as far as it is committed.
	reserve(size uint64) ([]byte, error)
	commit(part []byte) error
	unreserve(memory []byte)
	// allocate gives memory that may be used at once.
	allocate(size uint64) ([]byte, error)
	free(memory []byte)
	// forget says that some pages hold nothing. They stay usable, with any contents.
	forget(part []byte)
	// afford fails unless the process could take so many bytes more and still
	// leave Go room to work, since Go's own allocator can only crash.
	afford(size uint64) error
}

// affordStep is how much may be used between two questions to the backend.
const affordStep = 8 << 20

// Borrow counts memory that is held outside the heap, such as a view's, against the
// run's limit. It fails with a *Shortage, and then counts nothing.
func (h *Heap) Borrow(bytes int64) error {
	if h.hostBytes+bytes > h.host.Limit {
		return h.overLimit()
	}
	h.unasked += bytes
	if h.unasked >= affordStep {
		h.unasked = 0
		if err := h.backend.afford(uint64(bytes)); err != nil {
			return h.refused(err)
		}
	}
	h.hostBytes += bytes
	return nil
}

// Return undoes Borrow.
func (h *Heap) Return(bytes int64) { h.hostBytes -= bytes }

// HostBytes is what counts against the limit now.
func (h *Heap) HostBytes() int64 { return h.hostBytes }

func (h *Heap) useHost(bytes int64) {
	if err := h.Borrow(bytes); err != nil {
		panic(err)
	}
}

// granted ends the run if the backend has failed.
func (h *Heap) granted(err error) {
	if err != nil {
		panic(h.refused(err))
	}
}

func (h *Heap) overLimit() *Shortage {
	size := fmt.Sprint(h.host.Limit>>20, " MB")
	if h.host.Limit%(1<<30) == 0 {
		size = fmt.Sprint(h.host.Limit>>30, " GB")
	}
	return &Shortage{ErrHostLimit, "the program's objects need more than " + size + " of this machine's memory"}
}

func (h *Heap) refused(cause error) *Shortage {
	return &Shortage{ErrHostRefused, fmt.Sprintf("this machine refused more memory after %d MB (%v); "+
		"try a smaller -Xmx, or allow heaptest more (see ulimit -v)", h.hostBytes>>20, cause)}
}

// Recover, when deferred, turns the panic of a Shortage into an error.
func Recover(err *error) {
	switch cause := recover().(type) {
	case nil:
	case *Shortage:
		*err = cause
	default:
		panic(cause)
	}
}
