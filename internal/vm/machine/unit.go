// Package machine compiles instructions to machine code, from their meanings alone.
//
// Machine code is only a faster way through the same instructions. Wherever it stops, the frame,
// the stack of calls and the ticks are what the interpreter would have made them, so either can go on from
// there. It never calls Go and keeps nothing on Go's stack; it stops at the latest when its ticks are used up.
//
// One pass goes through a unit in order, and keeps a state (state.go) of which values are in
// which registers and slots, and what is known of them. Values are numbered (values.go), so
// a load or a check that was made already is not made again. A slot is written only when its
// register is wanted, or on the way out. Where ways join, each is brought into line with one state
// (join.go); the head of a loop keeps the loop's busiest slots in registers. A processor
// supplies only the primitives of processor.go.
package machine

import (
	"math/bits"
	"unsafe"

	m "heaptest/internal/vm/meaning"
)

// Unit is consecutive instructions, on one frame.
type Unit struct {
	First  int32 // the number of the first, among all code
	Instrs []Instr
	// Kept is how many of the first slots must hold their values even if no instruction will read them.
	Kept int
	// Tables is where each slice that meanings read as Fixed starts, by the slice's own address. The VM may move it as it grows.
	Tables map[uintptr]unsafe.Pointer
}

// Instr is an instruction to compile.
type Instr struct {
	Operation *Operation // nil if it has no meaning
	Operands  [m.OperandCount]int64
	Live      Slots // that may be read from here on

	Entry     bool // running code may be entered here, as it may at the start and at the heads of loops
	SecondWay bool // the second way of its Either is the likelier
	Thorough  bool // even its unlikely steps are wanted
	HasResult bool // of a call
	StandsIn  bool // the operation is not its own, so it leaves to the interpreter and not to the driver
	Bias      Bias // of a test that branches forward
}

// Bias is the way that a test has nearly always gone.
type Bias uint8

// The biases.
const (
	Unbiased Bias = iota
	RarelyTaken
	MostlyTaken
)

// Slots is a set of a frame's slots, a bit for each.
type Slots []uint64

func (s Slots) has(slot int64) bool { return int(slot/64) < len(s) && s[slot/64]>>(slot%64)&1 != 0 }

func (s Slots) each(visit func(slot int64)) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			visit(int64(i*64 + bits.TrailingZeros64(word)))
		}
	}
}

// Operation is a meaning, with what the compiler needs to know of it in advance.
type Operation struct {
	steps                 m.Steps
	reads, readsFloat     [m.OperandCount]bool
	sets, branches, calls bool
	// A simple operation only sets a slot, or only tests and branches.
	simple bool
	// A cheap one only sets a slot, by a little arithmetic on words.
	cheap bool
}

// NewOperation looks through a meaning.
func NewOperation(steps m.Steps) *Operation {
	o := &Operation{steps: steps}
	o.noteSteps(steps)
	if s := steps[0]; len(steps) == 1 {
		o.simple = s.Verb == m.VerbSet || s.Verb == m.VerbIf && s.Else == nil && len(s.Then) == 1 && s.Then[0].Verb == m.VerbBranch
		o.cheap = s.Verb == m.VerbSet && isCheap(s.X)
	}
	return o
}

func isCheap(x *m.Expr) bool {
	return x == nil || !x.Kind.IsFloat() && x.Op != m.OpLoad && x.Op != m.OpDiv && x.Op != m.OpRem && isCheap(x.X) && isCheap(x.Y)
}

func (o *Operation) noteSteps(steps m.Steps) {
	for _, s := range steps {
		o.sets = o.sets || s.Verb == m.VerbSet
		o.branches = o.branches || s.Verb == m.VerbBranch
		o.calls = o.calls || s.Verb == m.VerbCall
		for _, x := range [...]*m.Expr{s.X, s.Y, s.Cond.X, s.Cond.Y} {
			o.noteExpr(x)
		}
		o.noteSteps(s.Then)
		o.noteSteps(s.Else)
	}
}

func (o *Operation) noteExpr(x *m.Expr) {
	if x == nil {
		return
	}
	if x.Op == m.OpSlot {
		o.reads[x.K], o.readsFloat[x.K] = true, o.readsFloat[x.K] || x.Kind.IsFloat()
	}
	o.noteExpr(x.X)
	o.noteExpr(x.Y)
}

// uses reports whether the instruction reads a slot, and whether as floating point.
func (in *Instr) uses(slot int64) (reads, float bool) {
	if in.Operation == nil {
		return false, false
	}
	for operand := m.A; operand <= m.C; operand++ {
		if in.Operands[operand] == slot {
			reads, float = reads || in.Operation.reads[operand], float || in.Operation.readsFloat[operand]
		}
	}
	return reads, float
}

func (in *Instr) sets(slot int64) bool {
	return in.Operation != nil && in.Operation.sets && in.Operands[m.A] == slot
}

// target is where the instruction numbered at branches to, if it does.
func (in *Instr) target(at int) int { return at + int(in.Operands[m.To]&^1)/m.Stride }

// Stop is why machine code stopped.
type Stop uint8

// The reasons.
const (
	Arrived    Stop = iota // the ticks are used up, or the place has no machine code
	Left                   // the instruction is the driver's
	Unforeseen             // it has no meaning, or may need steps that were left out
	Deferred               // the operation that stands in for it has left
	Unlanded               // it is a return, to a place that has no machine code
)
