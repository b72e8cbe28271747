// Package gosource prints meanings as the cases of the interpreter's loop. The loop
// around them, and the few helpers that they name, are in package vm.
package gosource

import (
	"fmt"
	"strings"

	m "heaptest/internal/vm/meaning"
)

var (
	goTypes = [...]string{
		m.I64: "int64", m.U64: "uint64", m.I32: "int32", m.U32: "uint32", m.U31: "uint32", m.I16: "int16", m.U16: "uint16",
		m.I8: "int8", m.U8: "uint8", m.Pointer: "unsafe.Pointer", m.F32: "float32", m.F64: "float64",
	}
	operands = [...]string{m.A: "in.a", m.B: "in.b", m.C: "in.c", m.K: "in.k", m.To: "in.to"}
	symbols  = map[m.Op]string{
		m.OpAdd: "+", m.OpSub: "-", m.OpMul: "*", m.OpDiv: "/", m.OpRem: "%", m.OpAnd: "&", m.OpOr: "|", m.OpXor: "^",
		m.OpFloatAdd: "+", m.OpFloatSub: "-", m.OpFloatMul: "*", m.OpFloatDiv: "/", m.OpShl: "<<", m.OpShr: ">>",
	}
)

// Case is Go for instructions that follow one another with no dispatch between them.
func Case(meanings ...m.Steps) string {
	var p printer
	for _, steps := range meanings {
		p.steps(steps)
		if !steps.Ends() {
			p.line("in = in.next()")
		}
	}
	return p.String()
}

type printer struct{ strings.Builder }

func (p *printer) line(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

func (p *printer) steps(steps m.Steps) {
	for _, s := range steps {
		p.stmt(s)
	}
}

func (p *printer) stmt(s m.Stmt) {
	switch s.Verb {
	case m.VerbLet:
		p.line("%s := %s", s.X.Name, expr(s.Y))
	case m.VerbSet:
		p.set(s.X)
	case m.VerbStore:
		p.line("%s = %s(%s)", place(s.X), goTypes[s.X.Kind], expr(s.Y))
	case m.VerbAssume:
	case m.VerbRemember:
		p.line("in.k = int32(%s)", expr(s.X))
	case m.VerbIf, m.VerbRarely:
		p.line("if %s {", cond(s.Cond))
		p.steps(s.Then)
		if s.Else != nil {
			p.line("} else {")
			p.steps(s.Else)
		}
		p.line("}")
	case m.VerbEither:
		p.either(s.Then, s.Else)
	case m.VerbLeave:
		p.line("goto leave")
	case m.VerbBranch, m.VerbSelect:
		p.branch(s.X)
	case m.VerbCall:
		p.line("f.p = unsafe.Add(f.p, uintptr(in.b)*8)")
		p.line("*(*uint32)(calls) = uint32(%s)", expr(m.Here()))
		p.line("calls = unsafe.Add(calls, 4)")
		p.jump(s.X)
	case m.VerbReturn:
		p.returns(s.X)
	}
}

func (p *printer) set(x *m.Expr) {
	switch x.Kind {
	case m.F64:
		p.line("*f.double(in.a) = %s", expr(x))
	case m.F32:
		p.line("*f.word(in.a) = int64(math.Float32bits(%s))", expr(x))
	default:
		p.line("*f.word(in.a) = %s", expr(x))
	}
}

// either makes one condition of the first way's Leaves, which must have no Let among them.
func (p *printer) either(first, second m.Steps) {
	var applies []string
	last := len(first) - 1
	for _, guard := range first[:last] {
		applies = append(applies, cond(guard.Cond.Not()))
	}
	p.line("if %s {", strings.Join(applies, " && "))
	p.stmt(first[last])
	p.line("} else {")
	p.line("in.secondWay = true")
	p.steps(second)
	p.line("}")
}

func (p *printer) branch(distance *m.Expr) {
	if distance.Op == m.OpOperand {
		p.line("goto branch")
		return
	}
	p.jump(distance)
}

func (p *printer) jump(distance *m.Expr) {
	p.line("to := int64(%s)", expr(distance))
	p.line("ticks -= to & 1")
	p.line("in = in.plus(to &^ 1)")
	p.line("if ticks <= 0 {\ngoto leave\n}")
	p.line("continue")
}

func (p *printer) returns(result *m.Expr) {
	if result != nil {
		p.line("result := %s", expr(result))
	}
	p.line("calls = unsafe.Add(calls, -4)")
	p.line("in = nth(vm.code, 0).plus(int64(*(*uint32)(calls)))")
	p.line("f.p = unsafe.Add(f.p, -int(in.b)*8)")
	if result != nil {
		p.line("*f.word(in.a) = result")
	}
	p.line("in = in.next()")
}

func cond(c m.Cond) string {
	x, y := word(c.X), word(c.Y)
	if c.Relation == m.Below {
		x, y = "uint64("+x+")", "uint64("+y+")"
	}
	holds := [...]string{m.Equal: "==", m.Less: "<", m.Below: "<", m.FloatEqual: "==", m.FloatLess: "<", m.FloatAtMost: "<="}[c.Relation]
	switch {
	case !c.Negated:
		return x + " " + holds + " " + y
	case c.Relation >= m.FloatEqual:
		return "!(" + x + " " + holds + " " + y + ")"
	case c.Relation == m.Equal:
		return x + " != " + y
	}
	return x + " >= " + y
}

// word is an expression as a number, even if it is an address.
func word(x *m.Expr) string {
	if x.Kind == m.Pointer {
		return "int64(uintptr(" + expr(x) + "))"
	}
	return expr(x)
}

// place is a load as something to assign to.
func place(x *m.Expr) string {
	if x.Name != "" {
		return x.Name
	}
	return fmt.Sprintf("*(*%s)(%s)", goTypes[x.Kind], expr(x.X))
}

// expr is Go of the type unsafe.Pointer, float32, float64 or else int64.
func expr(x *m.Expr) string {
	switch {
	case x.Op == m.OpVar, x.Name != "" && x.Kind >= m.Pointer:
		return x.Name
	case x.Name != "":
		return "int64(" + x.Name + ")"
	}
	switch x.Op {
	case m.OpConst:
		return fmt.Sprint(x.K)
	case m.OpOperand:
		return "int64(" + operands[x.K] + ")"
	case m.OpSlot:
		return fmt.Sprintf("*f.%s(%s)", map[m.Kind]string{m.I64: "word", m.F32: "float", m.F64: "double"}[x.Kind], operands[x.K])
	case m.OpBase:
		return "base"
	case m.OpFrame:
		return "f.p"
	case m.OpHere:
		return "int64(distance(nth(vm.code, 0), in))"
	case m.OpLoad:
		if x.Kind == m.I64 || x.Kind >= m.Pointer {
			return place(x)
		}
		return "int64(" + place(x) + ")"
	case m.OpExtend:
		return fmt.Sprintf("int64(%s(%s))", goTypes[x.Kind], expr(x.X))
	case m.OpLowestOne:
		return "int64(bits.TrailingZeros64(uint64(" + expr(x.X) + ")))"
	case m.OpSqrt:
		return "math.Sqrt(" + expr(x.X) + ")"
	case m.OpOrder:
		return fmt.Sprintf("order(%s, %s, %s)", expr(x.X), expr(x.Y), expr(x.Z))
	case m.OpToFloat, m.OpTruncate, m.OpResize:
		return goTypes[x.Kind] + "(" + expr(x.X) + ")"
	}
	return binary(x)
}

func binary(x *m.Expr) string {
	switch {
	case x.Kind == m.Pointer:
		return fmt.Sprintf("unsafe.Add(%s, %s)", expr(x.X), expr(x.Y))
	case x.Kind == m.I32:
		return fmt.Sprintf("int64(int32(%s) %s int32(%s))", expr(x.X), symbols[x.Op], expr(x.Y))
	case x.Op == m.OpUshr:
		return fmt.Sprintf("int64(uint64(%s) >> (%s & 63))", word(x.X), expr(x.Y))
	case x.Op == m.OpShl || x.Op == m.OpShr:
		return fmt.Sprintf("(%s %s (%s & 63))", word(x.X), symbols[x.Op], expr(x.Y))
	}
	return fmt.Sprintf("(%s %s %s)", word(x.X), symbols[x.Op], word(x.Y))
}
