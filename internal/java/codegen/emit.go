package codegen

import (
	"slices"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

type reg = bc.Reg

// Temporaries are numbered from firstTemp until the number of locals is known.
// As a destination, anyReg leaves the choice to the expression, and noReg says
// that its value is not used.
const (
	firstTemp reg = 0x8000
	noReg     reg = 0xfffe
	anyReg    reg = 0xffff
)

// The limits on a method, far beyond the 64 KB that javac allows it.
const (
	maxRegs   = 0x7f00 // of locals, and of temporaries
	maxInstrs = 1 << 20
)

// generator translates one method.
type generator struct {
	*program
	frame
	code   *bc.Code
	owner  *class // whose code this is
	source *syntax.Source

	member string     // the name that the lambdas in it are called after
	result types.Type // what return converts to
	self   reg        // holds "this"
	outer  *held      // a constructor's parameter for the enclosing instance

	at        syntax.Pos // the last position that was marked
	line      int32
	alive     bool // whether the next instruction can be reached; if not, it is dropped
	labels    []labelState
	top, peak reg // the first free temporary, now and at most
	contexts  []context
	derefs    []deref
}

// draft is the room in which a method's code grows. Its generator hands that on to the next.
type draft struct {
	instrs []bc.Instr
	lines  []int32
}

func (p *program) newGenerator(m *bc.Method, in *types.Class) *generator {
	g := &generator{program: p, code: &bc.Code{Method: m}, owner: p.class(in), source: in.File().Source, alive: true, top: firstTemp, peak: firstTemp}
	g.code.Instrs, g.code.Lines, p.draft = p.draft.instrs, p.draft.lines, draft{}
	g.mark(in.Decl().At)
	g.openFrame()
	return g
}

// mark gives the instructions that follow the line of a position, if there is one.
func (g *generator) mark(at syntax.Pos) {
	if at != 0 || g.line == 0 {
		g.at, g.line = at, int32(g.source.Line(at))
	}
}

func (g *generator) refuse(category syntax.Category, message, suggestion string) {
	must(syntax.Diagnostics{{Category: category, Source: g.source, Span: syntax.Span{At: g.at}, Message: message, Suggestion: suggestion}})
}

func (g *generator) checkSize(size, limit int) {
	if size > limit {
		g.refuse(syntax.OverLimit, "code too large", "Split the method.")
	}
}

func (g *generator) pc() int32 { return int32(len(g.code.Instrs)) }

func (g *generator) emit(in bc.Instr) {
	if !g.alive {
		return
	}
	g.checkSize(len(g.code.Instrs), maxInstrs)
	g.code.Instrs = append(g.code.Instrs, in)
	g.code.Lines = append(g.code.Lines, g.line)
	g.alive = in.Op.Continues()
}

// pooled is the index of an item in one of the code's pools, which it shares with a recent use.
func pooled[T comparable](pool *[]T, item T) int32 {
	const recent = 16
	from := max(len(*pool)-recent, 0)
	if index := slices.Index((*pool)[from:], item); index >= 0 {
		return int32(from + index)
	}
	*pool = append(*pool, item)
	return int32(len(*pool) - 1)
}

func (g *generator) emitField(op bc.Op, value, object reg, field *bc.Field) {
	g.emit(bc.Instr{Op: op, A: value, B: object, K: pooled(&g.code.Fields, field)})
}

func (g *generator) emitClass(op bc.Op, a, b reg, t types.Type) {
	g.emit(bc.Instr{Op: op, A: a, B: b, K: pooled(&g.code.Classes, g.runtimeClass(t))})
}

func (g *generator) move(dst, src reg) {
	if dst != src {
		g.emit(bc.Instr{Op: bc.Move, A: dst, B: src})
	}
}

func (g *generator) temp() reg {
	g.checkSize(int(g.top-firstTemp), maxRegs)
	g.top++
	g.peak = max(g.peak, g.top)
	return g.top - 1
}

// target frees the temporaries from mark up, and picks the register for a value that is meant for dst.
func (g *generator) target(mark, dst reg) reg {
	g.top = mark
	switch dst {
	case anyReg:
		return g.temp()
	case noReg:
		g.temp()
		g.top = mark
		return mark
	}
	return dst
}

// settle is target for a value that is already in src. It moves it only if it must.
func (g *generator) settle(src, mark, dst reg) reg {
	if dst == noReg || dst == anyReg && src < mark {
		g.top = mark
		return src
	}
	dst = g.target(mark, dst)
	g.move(dst, src)
	return dst
}

// produce emits an instruction whose operands were evaluated from mark up, with dst as its A.
func (g *generator) produce(in bc.Instr, mark, dst reg) reg {
	in.A = g.target(mark, dst)
	g.emit(in)
	return in.A
}

// label is a place in the code. Until finish, a branch's To is a label.
type label int32

type labelState struct {
	pc   int32
	used bool
}

func (g *generator) newLabel() label {
	g.labels = append(g.labels, labelState{})
	return label(len(g.labels) - 1)
}

func (g *generator) place(l label) {
	g.labels[l].pc = g.pc()
	g.alive = g.alive || g.labels[l].used
}

func (g *generator) use(l label) int32 {
	g.labels[l].used = g.labels[l].used || g.alive
	return int32(l)
}

func (g *generator) emitBranch(in bc.Instr, to label) {
	in.To = g.use(to)
	g.emit(in)
}

func (g *generator) jump(to label) { g.emitBranch(bc.Instr{Op: bc.Jump}, to) }

// finish ends the method, and gives temporaries and labels their final numbers.
func (g *generator) finish() *bc.Code {
	code := g.code
	if g.alive && code.Method.Result != bc.Void {
		g.refuse(syntax.NotJava, "missing return statement", "") // in the library, which flow does not check
	}
	g.emit(bc.Instr{Op: bc.ReturnVoid})
	g.closeFrame()
	code.Regs = code.Locals + int(g.peak-firstTemp)
	for i := range code.Instrs {
		in := &code.Instrs[i]
		for _, r := range [...]*reg{&in.A, &in.B, &in.C} {
			if *r >= firstTemp {
				*r += reg(code.Locals) - firstTemp
			}
		}
		if in.Op.Branches() {
			in.To = g.labels[in.To].pc
		}
	}
	for _, table := range code.Switches {
		for i, l := range table.Targets {
			table.Targets[i] = g.labels[l].pc
		}
	}
	g.draft = draft{code.Instrs[:0], code.Lines[:0]}
	code.Instrs, code.Lines = slices.Clone(code.Instrs), slices.Clone(code.Lines)
	code.NullDetail = g.nullDetail
	return code
}
