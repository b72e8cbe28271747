package codegen

import (
	"math"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

// eval evaluates e, converts it to want, and returns the register that holds it.
//
// That is dst if dst is a register, which only the last instruction writes. With
// anyReg it is a variable's own register or the first free temporary, which stays taken.
func (g *generator) eval(e syntax.Expr, want types.Type, dst reg) reg {
	want = types.Erasure(want)
	if value, ok := widened(types.InfoOf(e).Const, want); ok {
		return g.constant(value, dst)
	}
	have := g.erased(e)
	if _, refused := e.(*syntax.Refusal); refused {
		return g.compute(e, dst)
	}
	from, to := kindOf(have), kindOf(want)
	if from == bc.Ref && g.isSubtype(have, want) || from != bc.Ref && to != bc.Ref && len(numericSteps(from, to)) == 0 {
		return g.compute(e, dst)
	}
	mark := g.top
	src := g.compute(e, anyReg)
	switch {
	case from == bc.Ref && to == bc.Ref:
		g.checkCast(src, have, want)
		return g.settle(src, mark, dst)
	case from == bc.Ref:
		basic := types.Unboxed(types.TypeOf(e))
		if basic == types.Void {
			basic = want.(types.Basic) // a cast, as in (int) object
		}
		return g.unbox(e, src, basic, to, mark, dst)
	case to == bc.Ref:
		basic := types.Unboxed(want)
		if basic == types.Void {
			basic = have.(types.Basic)
		}
		g.convertNumber(src, from, kindOf(basic), mark, g.target(mark, noReg))
		valueOf := g.knownMethod(g.checker.Boxed(basic).Class.Name, "valueOf", basic.String())
		return g.invoke(bc.CallStatic, g.method(valueOf), mark, dst)
	}
	return g.convertNumber(src, from, to, mark, dst)
}

// push evaluates e into the first free temporary.
func (g *generator) push(e syntax.Expr, want types.Type) reg {
	mark := g.top
	return g.pushed(g.eval(e, want, anyReg), mark)
}

// pushed makes sure that a value that was evaluated with anyReg is in the temporary mark.
func (g *generator) pushed(src, mark reg) reg {
	g.move(g.target(mark, anyReg), src)
	return mark
}

// erased is the type that compute is known to give, which for a generic member is the one that it was declared with.
func (g *generator) erased(e syntax.Expr) types.Type {
	info := types.InfoOf(e)
	switch e := e.(type) {
	case *held:
		return e.erased
	case *syntax.Paren:
		return g.erased(e.X)
	case *syntax.Assign:
		return g.storedType(e.X)
	case *syntax.Call:
		if !isArrayClone(e) {
			return types.Erasure(info.Call.Method.Signature().Result)
		}
	case *syntax.Ident, *syntax.Select:
		if info.Var != nil {
			return types.Erasure(info.Var.Type())
		}
	}
	return types.Erasure(info.Type)
}

func (g *generator) checkCast(r reg, have, want types.Type) {
	if !g.isSubtype(have, want) && want != types.Null {
		g.emitClass(bc.CheckCast, r, 0, want)
	}
}

// unbox reads the box's field, where javac would call a method that does.
func (g *generator) unbox(e syntax.Expr, box reg, basic types.Basic, to bc.Kind, mark, dst reg) reg {
	class := g.checker.Boxed(basic).Class
	g.checkCast(box, g.erased(e), class.RawType())
	g.mark(e.Where().At)
	g.dereference(e, getter{class, basic})
	get := bc.Instr{Op: bc.GetField, B: box, K: pooled(&g.code.Fields, g.knownField(class, "value"))}
	if len(numericSteps(kindOf(basic), to)) == 0 {
		return g.produce(get, mark, dst)
	}
	return g.convertNumber(g.produce(get, mark, anyReg), kindOf(basic), to, mark, dst)
}

func (g *generator) convertNumber(src reg, from, to bc.Kind, mark, dst reg) reg {
	steps := numericSteps(from, to)
	for i, op := range steps {
		if i == len(steps)-1 {
			return g.produce(bc.Instr{Op: op, B: src}, mark, dst)
		}
		src = g.produce(bc.Instr{Op: op, B: src}, mark, anyReg)
	}
	return g.settle(src, mark, dst)
}

// numericSteps lists the operations that convert one primitive type to another.
func numericSteps(from, to bc.Kind) []bc.Op {
	if from == to || from < to && to <= bc.Long && to != bc.Char && (from != bc.Char || to != bc.Short) {
		return nil
	}
	ops := [...][3]bc.Op{ // from an integer, a float and a double
		bc.Byte:   {bc.ToByte},
		bc.Char:   {bc.ToChar},
		bc.Short:  {bc.ToShort},
		bc.Int:    {bc.ToInt, bc.FToI, bc.DToI},
		bc.Long:   {1: bc.FToL, 2: bc.DToL},
		bc.Float:  {0: bc.LToF, 2: bc.DToF},
		bc.Double: {bc.LToD, bc.FToD},
	}
	column := max(from, bc.Long) - bc.Long
	if column > 0 && to < bc.Int {
		return []bc.Op{ops[bc.Int][column], ops[to][0]}
	}
	return []bc.Op{ops[to][column]}
}

// widened folds the commonest conversions of a constant: from int to float and double.
func widened(value any, to types.Type) (any, bool) {
	if n, ok := value.(int32); ok && to == types.Float {
		return float32(n), true
	} else if ok && to == types.Double {
		return float64(n), true
	}
	return nil, false
}

// immediate is a constant as an instruction's K, if it fits there.
func immediate(value any) (k int32, ok bool) {
	switch value := value.(type) {
	case bool:
		if value {
			k = 1
		}
		return k, true
	case uint16:
		return int32(value), true
	case int32:
		return value, true
	case int64:
		return int32(value), value == int64(int32(value))
	}
	return 0, false
}

// A class file has one NaN of each size, whatever bits the processor gave it.
const floatNaN, doubleNaN = 0x7fc0_0000, 0x7ff8_0000_0000_0000

func (g *generator) constant(value any, dst reg) reg {
	in := bc.Instr{Op: bc.Const}
	var small bool
	in.K, small = immediate(value)
	if !small {
		switch value := value.(type) {
		case nil:
			in.Op = bc.Null
		case float32:
			in.K = int32(math.Float32bits(value))
			if math.IsNaN(float64(value)) {
				in.K = floatNaN
			}
		case int64:
			in.Op, in.K = bc.ConstWide, pooled(&g.code.Wides, uint64(value))
		case float64:
			bits := math.Float64bits(value)
			if math.IsNaN(value) {
				bits = doubleNaN
			}
			in.Op, in.K = bc.ConstWide, pooled(&g.code.Wides, bits)
		case []uint16:
			in.Op, in.K = bc.String, int32(len(g.code.Strings))
			g.code.Strings = append(g.code.Strings, value)
		}
	}
	return g.produce(in, g.top, dst)
}
