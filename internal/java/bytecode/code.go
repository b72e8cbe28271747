package bytecode

// Reg numbers a 64-bit register of a frame. The arguments come first, then the
// locals in javac's slots, then temporaries, which are used as a stack.
//
// A boolean, byte, char, short or int is held sign-extended to 64 bits (a char
// is never negative), so int, long and reference share moves, comparisons and
// bitwise operations. A float is its bits in the low half; null is 0.
type Reg uint16

// Instr is one instruction. The list of operations says what each field means.
type Instr struct {
	Op      Op
	A, B, C Reg
	K       int32 // a constant, or an index into one of Code's pools
	To      int32 // the index of a branch's target
}

// Code is the body of a method.
type Code struct {
	Method *Method
	Instrs []Instr
	Lines  []int32 // the source line of each instruction
	Locals int     // registers below this are arguments and locals; the rest are temporaries
	Regs   int     // all registers, with the arguments of the calls that it makes

	Wides    []uint64
	Strings  [][]uint16
	Classes  []*Class
	Fields   []*Field
	Methods  []*Method
	Switches []SwitchTable

	Handlers  []Handler // in the order in which they are tried
	Variables []Variable

	// NullDetail is JDK 17's message for a NullPointerException at pc, or "".
	// It may be nil.
	NullDetail func(pc int) string

	roots *rootMaps // built by Roots
}

// SwitchTable maps sorted keys to targets.
type SwitchTable struct {
	Keys    []int32
	Targets []int32
}

// Handler catches what the instructions in [From, Until) throw.
type Handler struct {
	From, Until int32
	To          int32
	Class       *Class // nil catches everything
	Reg         Reg    // receives the exception
}

// Variable names a register for the instructions in [From, Until).
type Variable struct {
	Name        string
	Kind        Kind
	Reg         Reg
	From, Until int32
}
