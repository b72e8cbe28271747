package machine

import (
	"errors"
	"os"
	"runtime"
	"unsafe"

	"heaptest/internal/align"
	m "heaptest/internal/vm/meaning"
)

// Machine is the machine code of one run. It must not be copied or moved, and the zero value has no code.
type Machine struct {
	// Calls is the address above the top of the stack of calls, while machine code runs.
	Calls uintptr

	limit   uint32 // of the loop that is running; see counting
	gates   []gate // of each instruction
	closed  uintptr
	pieces  [][]byte
	unused  []byte // the rest of the last
	size    int    // of all the code
	stagger int    // keeps the pieces from starting in the same lines of a cache
}

// gate is where the machine code is for going to an instruction, and for returning to after it.
type gate struct {
	entry   uintptr // the Machine's closed if there is none, which is a bare stop
	landing uintptr // 0 if there is none
}

// A gate lies as far into the table as its instruction does into all code.
var _ = [1]struct{}{}[unsafe.Sizeof(gate{})-m.Stride]

const (
	landingOffset = int64(unsafe.Offsetof(gate{}.landing))

	// maxSize bounds the code of a run, none of which is given back before its end.
	maxSize = 128 << 20
	// leastReserved saves asking the system for each unit's pages.
	leastReserved = 1 << 20
	// maxPiece is as far as a conditional jump reaches on any processor.
	maxPiece = 1 << 20
	// MaxInstrs is the most that a unit may have.
	MaxInstrs = 10_000
)

var errFull = errors.New("there is too much machine code")

// Cover makes sure that so many instructions have gates.
func (x *Machine) Cover(instrs int) {
	for len(x.gates) < instrs {
		x.gates = append(x.gates, gate{entry: x.closed})
	}
}

// IsOpen reports whether machine code may be entered at an instruction, of so many.
func (x *Machine) IsOpen(at int32, instrs int) bool {
	return len(x.gates) == instrs && x.gates[at].entry != x.closed
}

// Discard closes the gates of some instructions.
func (x *Machine) Discard(from, until int32) {
	for at := from; at < until; at++ {
		x.gates[at] = gate{entry: x.closed}
	}
}

// Code is a unit's machine code, which is yet to be installed.
type Code struct {
	first int32
	bytes code
	gates []gate // by their offsets, plus 1
}

// Compile makes the code of a unit. It reads only the unit and what is Fixed, so the program may run meanwhile.
func (x *Machine) Compile(unit *Unit) *Code {
	c := &compiler{
		Unit: unit, cpu: host, workspace: workspaces.Get().(*workspace), variables: map[*m.Expr]*value{},
		anchor: addressOf(x), calls: addressOf(&x.Calls), gates: addressOf(&x.gates), limit: addressOf(&x.limit),
	}
	c.compile()
	made := &Code{unit.First, c.layOut(), make([]gate, len(unit.Instrs))}
	offset := func(b *block) uintptr {
		if b == nil {
			return 0
		}
		return uintptr(b.destination().offset) + 1
	}
	for at := range made.gates {
		made.gates[at] = gate{offset(c.places[at].entry), offset(c.places[at].landing)}
	}
	runtime.KeepAlive(unit.Tables)
	c.giveBack()
	return made
}

// Install opens the gates of a unit that is covered, unless it is too large. After an error, no code may be run again.
func (x *Machine) Install(made *Code) error {
	if x.closed == 0 {
		var bare code
		host.stop(&bare, nil)
		closed, err := x.install(bare)
		if err != nil {
			return err
		}
		x.closed = closed
		x.Discard(0, int32(len(x.gates)))
	}
	if len(made.bytes) > maxPiece {
		return nil
	}
	start, err := x.install(made.bytes)
	if err != nil {
		return err
	}
	for at, offsets := range made.gates {
		g := gate{entry: x.closed}
		if offsets.entry != 0 {
			g.entry = start + offsets.entry - 1
		}
		if offsets.landing != 0 {
			g.landing = start + offsets.landing - 1
		}
		x.gates[int(made.first)+at] = g
	}
	return nil
}

func addressOf[T any](p *T) int64 { return int64(uintptr(unsafe.Pointer(p))) }

// install copies code to pages of its own, which are then made runnable and never written again.
// That is also when a system brings the processor's caches of instructions up to date.
func (x *Machine) install(c code) (uintptr, error) {
	page := os.Getpagesize()
	start := x.stagger % page
	x.stagger += align.Up(len(c), alignment)
	size := align.Up(start+len(c), page)
	x.size += size
	if x.size > maxSize {
		return 0, errFull
	}
	if len(x.unused) < size {
		pages, err := reserve(max(size, leastReserved))
		if err != nil {
			return 0, err
		}
		x.pieces, x.unused = append(x.pieces, pages), pages
	}
	pages := x.unused[:size]
	x.unused = x.unused[size:]
	copy(pages[start:], c)
	return uintptr(addressOf(&pages[start])), makeRunnable(pages)
}

// Run runs machine code from an instruction whose gate is open, with the addresses of the heap and of the frame.
// It gives where and why the code stopped, and what the frame and the ticks are there.
func (x *Machine) Run(at int32, base, frame uintptr, ticks int64) (report Report, frameThen uintptr, ticksLeft int64) {
	report, frameThen, ticksLeft = enter(x.gates[at].entry, base, frame, x, ticks)
	return
}

// Report is an instruction's distance from the start of all code, plus a Stop.
type Report uint64

// At is the number of the instruction.
func (r Report) At() int32 { return int32(r / m.Stride) }

// Why is the reason for stopping there.
func (r Report) Why() Stop { return Stop(r % m.Stride) }

// Close gives the memory back.
func (x *Machine) Close() {
	for _, pages := range x.pieces {
		release(pages)
	}
	*x = Machine{}
}
