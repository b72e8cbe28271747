package codegen

import (
	"math"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

func (g *generator) unary(e *syntax.Unary, dst reg) reg {
	t, mark := types.TypeOf(e), g.top
	in := bc.Instr{Op: bc.XorK, K: -1}
	switch e.Op {
	case syntax.Inc:
		return g.update(e.X, syntax.Add, integer(1), e.At, e.Postfix, dst)
	case syntax.Dec:
		return g.update(e.X, syntax.Sub, integer(1), e.At, e.Postfix, dst)
	case syntax.Add:
		return g.eval(e.X, t, dst)
	case syntax.Not:
		in.K = 1
	case syntax.Sub:
		in.Op = [...]bc.Op{bc.IMulK, bc.LMulK, bc.FNeg, bc.DNeg}[kindOf(t)-bc.Int]
	}
	g.mark(e.At)
	in.B = g.eval(e.X, t, anyReg)
	return g.produce(in, mark, dst)
}

func isShift(op syntax.Token) bool { return op == syntax.Shl || op == syntax.Shr || op == syntax.Ushr }

// none is in the tables of operations where there is no such form.
const none = bc.Kill

// operations gives an operator's operations on int, long, float and double, and
// those on an int and a long with a constant.
func operations(op syntax.Token) (plain [4]bc.Op, withConstant [2]bc.Op) {
	switch op {
	case syntax.Add:
		return [4]bc.Op{bc.IAdd, bc.LAdd, bc.FAdd, bc.DAdd}, [2]bc.Op{bc.IAddK, bc.LAddK}
	case syntax.Sub:
		return [4]bc.Op{bc.ISub, bc.LSub, bc.FSub, bc.DSub}, [2]bc.Op{bc.IAddK, bc.LAddK}
	case syntax.Mul:
		return [4]bc.Op{bc.IMul, bc.LMul, bc.FMul, bc.DMul}, [2]bc.Op{bc.IMulK, bc.LMulK}
	case syntax.Div:
		return [4]bc.Op{bc.IDiv, bc.LDiv, bc.FDiv, bc.DDiv}, [2]bc.Op{bc.IDivK, none}
	case syntax.Rem:
		return [4]bc.Op{bc.IRem, bc.LRem, bc.FRem, bc.DRem}, [2]bc.Op{bc.IRemK, none}
	case syntax.Shl:
		return [4]bc.Op{bc.IShl, bc.LShl}, [2]bc.Op{bc.IShlK, bc.LShlK}
	case syntax.Shr:
		return [4]bc.Op{bc.IShr, bc.LShr}, [2]bc.Op{bc.IShrK, bc.LShrK}
	case syntax.Ushr:
		return [4]bc.Op{bc.IUshr, bc.LUshr}, [2]bc.Op{bc.IUshrK, bc.LUshrK}
	case syntax.And:
		return [4]bc.Op{bc.And, bc.And}, [2]bc.Op{bc.AndK, bc.AndK}
	case syntax.Or:
		return [4]bc.Op{bc.Or, bc.Or}, [2]bc.Op{bc.OrK, bc.OrK}
	}
	return [4]bc.Op{bc.Xor, bc.Xor}, [2]bc.Op{bc.XorK, bc.XorK}
}

// constantOperand is the K that stands for y as the right operand of op, on ints (column 0) or longs (1).
func constantOperand(op syntax.Token, y syntax.Expr, column int) (k int32, ok bool) {
	k, ok = immediate(types.InfoOf(y).Const)
	switch {
	case isShift(op):
		return k & (32<<column - 1), ok
	case op == syntax.Sub:
		return -k, ok && k != math.MinInt32
	case op == syntax.Div || op == syntax.Rem:
		return k, ok && k != 0 && k != -1
	}
	return k, ok
}

func (g *generator) binary(e *syntax.Binary, dst reg) reg {
	t, mark := types.TypeOf(e), g.top
	if isComparison(e.Op) || e.Op == syntax.AndAnd || e.Op == syntax.OrOr {
		return g.truth(e, dst)
	}
	if kindOf(t) == bc.Ref {
		return g.concat(concatOperands(nil, e), dst)
	}
	x, y := e.X, e.Y
	if commutes := e.Op != syntax.Sub && e.Op != syntax.Div && e.Op != syntax.Rem && !isShift(e.Op); commutes && types.InfoOf(x).Const != nil {
		x, y = y, x
	}
	column := int(max(kindOf(t), bc.Int) - bc.Int)
	plain, withConstant := operations(e.Op)
	in := bc.Instr{B: g.stable(g.eval(x, t, anyReg), y)}
	if k, ok := constantOperand(e.Op, y, column); ok && column < len(withConstant) && withConstant[column] != none {
		in.Op, in.K = withConstant[column], k
	} else {
		if isShift(e.Op) {
			t = types.Long
		}
		in.Op, in.C = plain[column], g.eval(y, t, anyReg)
	}
	return g.produce(in, mark, dst)
}
