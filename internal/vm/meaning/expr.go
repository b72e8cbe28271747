// Package meaning is the little language in which the VM says, once, what each of its
// instructions does. It knows words, floating point, memory and branches, and nothing of Java.
//
// Package gosource prints a meaning as a case of the interpreter's loop, and package
// machine compiles it, with one instruction's operands filled in, to machine code.
package meaning

// Kind is how a value is stored. Integers of every kind are worked on as 64-bit words.
type Kind uint8

// The kinds.
const (
	I64 Kind = iota
	U64
	I32
	U32
	U31 // stored as a U32, and known to fit an I32
	I16
	U16
	I8
	U8
	Pointer
	F32
	F64
)

// Size is the bytes that a kind takes in memory.
func (k Kind) Size() int { return int([...]uint8{8, 8, 4, 4, 4, 2, 2, 1, 1, 8, 4, 8}[k]) }

// IsFloat reports whether a kind is floating point.
func (k Kind) IsFloat() bool { return k >= F32 }

// Op says what an expression computes.
type Op uint8

// The operations. X and Y are an expression's operands, and K its number.
const (
	OpConst   Op = iota // K
	OpOperand           // the instruction's operand number K
	OpSlot              // the frame's slot that operand number K names
	OpVar               // what Let gave to variable number K
	OpBase              // the address of the heap
	OpFrame             // the address of the frame
	OpHere              // the instruction's distance from the start of all code, in bytes
	OpLocal             // the slot that lies K above the one that B names; see Routine
	OpTicks             // that are left
	OpLoad              // from the address X

	OpAdd
	OpSub
	OpMul
	OpMulHigh // the upper word of the signed product; only the compiler makes it
	OpDiv     // signed, of operands that fit the Kind; Y is not 0, and the least number over -1 is itself
	OpRem
	OpAnd
	OpOr
	OpXor
	OpShl // Y counts modulo 64
	OpShr
	OpUshr
	OpBits       // the bits of X, as another Kind; only machine code has it
	OpExtend     // X cut down to the Kind, and made a word again
	OpLowestOne  // the number of that bit of X, which is not 0
	OpHighestOne // likewise; only machine code has it

	OpFloatAdd
	OpFloatSub
	OpFloatMul
	OpFloatDiv
	OpSqrt
	OpOrder    // -1, 0 or 1 as the double X is below, equal to or above Y, and Z if either is NaN
	OpToFloat  // the word X, rounded to the Kind
	OpTruncate // the double X as a word, in whose range it lies
	OpResize   // a float as a double, or a double as a float
)

// Region tells the compiler which stores can change what a load reads.
type Region uint8

// The regions. No two overlap, except with Shared.
const (
	Shared     Region = iota // is always read again
	Fixed                    // never changes once the instruction is linked, so the compiler may read it itself
	Steady                   // changes only while the driver runs, but for the first store to a new object
	Cells                    // the VM's variables, each at its own address
	Fields                   // told apart by their constant offsets
	Globals                  // likewise
	Elements                 // told apart only by their sizes
	References               // the elements that are references
)

// Expr is a value. It is worked out when the statement that holds it runs.
type Expr struct {
	Op      Op
	Kind    Kind
	Region  Region
	X, Y, Z *Expr
	K       int64
	// Name is Go for the same value, which the interpreter uses instead.
	Name string
}

// Operand numbers one of an instruction's operands.
type Operand int64

// The operands. A, B and C often name slots of the frame, and To is a distance as Branch takes it.
const (
	A Operand = iota
	B
	C
	K
	To
	OperandCount
)

// Stride is the bytes from one instruction to the next.
const Stride = 16

// Value is the operand itself.
func (o Operand) Value() *Expr { return &Expr{Op: OpOperand, K: int64(o)} }

// Word is the slot that the operand names.
func (o Operand) Word() *Expr { return o.Slot(I64) }

// Slot is the slot that the operand names, as an I64, an F64 or, by its low half, an F32.
func (o Operand) Slot(kind Kind) *Expr { return &Expr{Op: OpSlot, Kind: kind, K: int64(o)} }

// Const is a number.
func Const(k int64) *Expr { return &Expr{Op: OpConst, K: k} }

// Base is the address of the heap.
func Base() *Expr { return &Expr{Op: OpBase, Kind: Pointer} }

// Frame is the address of the frame's first slot.
func Frame() *Expr { return &Expr{Op: OpFrame, Kind: Pointer} }

// Here is the instruction's distance from the start of all code, in bytes.
func Here() *Expr { return &Expr{Op: OpHere} }

// Named is the same expression, which the interpreter knows by a name in Go.
func (x *Expr) Named(name string) *Expr {
	named := *x
	named.Name = name
	return &named
}

// Load is what lies at the address x. It is also what Store takes.
func (x *Expr) Load(kind Kind, region Region) *Expr {
	return &Expr{Op: OpLoad, Kind: kind, Region: region, X: x}
}

func binary(op Op, x, y *Expr) *Expr { return &Expr{Op: op, X: x, Y: y} }

// Add is x + y. An address comes first.
func (x *Expr) Add(y *Expr) *Expr {
	sum := binary(OpAdd, x, y)
	if x.Kind == Pointer {
		sum.Kind = Pointer
	}
	return sum
}

// Sub is x - y.
func (x *Expr) Sub(y *Expr) *Expr { return binary(OpSub, x, y) }

// Mul is x * y.
func (x *Expr) Mul(y *Expr) *Expr { return binary(OpMul, x, y) }

// Div is x / y, for operands of the kind I32 or I64.
func (x *Expr) Div(y *Expr, kind Kind) *Expr { return &Expr{Op: OpDiv, Kind: kind, X: x, Y: y} }

// Rem is x % y, likewise.
func (x *Expr) Rem(y *Expr, kind Kind) *Expr { return &Expr{Op: OpRem, Kind: kind, X: x, Y: y} }

// And is x & y.
func (x *Expr) And(y *Expr) *Expr { return binary(OpAnd, x, y) }

// Or is x | y.
func (x *Expr) Or(y *Expr) *Expr { return binary(OpOr, x, y) }

// Xor is x ^ y.
func (x *Expr) Xor(y *Expr) *Expr { return binary(OpXor, x, y) }

// Shl is x << y.
func (x *Expr) Shl(y *Expr) *Expr { return binary(OpShl, x, y) }

// Shr is x >> y, keeping the sign.
func (x *Expr) Shr(y *Expr) *Expr { return binary(OpShr, x, y) }

// Ushr is x >> y, filling with zeros.
func (x *Expr) Ushr(y *Expr) *Expr { return binary(OpUshr, x, y) }

// As is x cut down to a narrower kind of integer.
func (x *Expr) As(kind Kind) *Expr { return &Expr{Op: OpExtend, Kind: kind, X: x} }

// LowestOne is the number of the lowest bit that is set in x, which must have one.
func (x *Expr) LowestOne() *Expr { return &Expr{Op: OpLowestOne, X: x} }

// HighestOne is that of the highest.
func (x *Expr) HighestOne() *Expr { return &Expr{Op: OpHighestOne, X: x} }

// Bits is x with the same bits, as a word or a double.
func (x *Expr) Bits(kind Kind) *Expr { return &Expr{Op: OpBits, Kind: kind, X: x} }

// Float is one of the operations from OpFloatAdd to OpFloatDiv, on x and y of one kind.
func (x *Expr) Float(op Op, y *Expr) *Expr { return &Expr{Op: op, Kind: x.Kind, X: x, Y: y} }

// Sqrt is the square root of a double.
func (x *Expr) Sqrt() *Expr { return &Expr{Op: OpSqrt, Kind: F64, X: x} }

// Order is -1, 0 or 1 as the double x is below, equal to or above y, and unordered if either is NaN.
func (x *Expr) Order(y, unordered *Expr) *Expr { return &Expr{Op: OpOrder, X: x, Y: y, Z: unordered} }

// To is x, a word or of either floating kind, rounded to a floating kind.
func (x *Expr) To(kind Kind) *Expr {
	switch {
	case x.Kind == kind:
		return x
	case x.Kind.IsFloat():
		return &Expr{Op: OpResize, Kind: kind, X: x}
	}
	return &Expr{Op: OpToFloat, Kind: kind, X: x}
}

// Truncate is a double as a word, in whose range it must lie.
func (x *Expr) Truncate() *Expr { return &Expr{Op: OpTruncate, X: x} }

// Relation is a way to compare two values.
type Relation uint8

// The relations. Those of doubles do not hold for NaN.
const (
	Equal Relation = iota
	Less
	Below // unsigned
	FloatEqual
	FloatLess
	FloatAtMost
)

// Cond is a comparison, or its opposite.
type Cond struct {
	Relation Relation
	X, Y     *Expr
	Negated  bool
}

// Not is the opposite condition.
func (c Cond) Not() Cond {
	c.Negated = !c.Negated
	return c
}

// Eq is x == y, on words or addresses.
func (x *Expr) Eq(y *Expr) Cond { return Cond{Relation: Equal, X: x, Y: y} }

// Ne is x != y.
func (x *Expr) Ne(y *Expr) Cond { return x.Eq(y).Not() }

// Lt is x < y, on words or doubles.
func (x *Expr) Lt(y *Expr) Cond {
	if x.Kind.IsFloat() {
		return Cond{Relation: FloatLess, X: x, Y: y}
	}
	return Cond{Relation: Less, X: x, Y: y}
}

// Le is x <= y, on words or doubles.
func (x *Expr) Le(y *Expr) Cond {
	if x.Kind.IsFloat() {
		return Cond{Relation: FloatAtMost, X: x, Y: y}
	}
	return y.Lt(x).Not()
}

// Below is x < y, without signs.
func (x *Expr) Below(y *Expr) Cond { return Cond{Relation: Below, X: x, Y: y} }

// IsZero is x == 0.
func (x *Expr) IsZero() Cond { return x.Eq(Const(0)) }
