package codegen

import (
	"slices"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

// concatOperands appends the operands of a tree of string additions. Like javac,
// it joins string literals that stand side by side.
func concatOperands(operands []syntax.Expr, e syntax.Expr) []syntax.Expr {
	if sum, ok := syntax.Unparen(e).(*syntax.Binary); ok && kindOf(types.TypeOf(sum)) == bc.Ref && types.InfoOf(sum).Const == nil {
		return concatOperands(concatOperands(operands, sum.X), sum.Y)
	}
	if last := len(operands) - 1; last >= 0 {
		before, first := stringLiteral(operands[last])
		after, second := stringLiteral(e)
		if first && second {
			return append(operands[:last], constant(slices.Concat(before, after), types.TypeOf(e)))
		}
	}
	return append(operands, e)
}

func stringLiteral(e syntax.Expr) ([]uint16, bool) {
	_, literal := e.(*syntax.Literal)
	text, ok := types.InfoOf(e).Const.([]uint16)
	return text, literal && ok
}

// operandType is the type as which a value joins a string.
func (g *generator) operandType(e syntax.Expr) types.Type {
	switch t := types.TypeOf(e); {
	case t == types.Byte || t == types.Short:
		return types.Int
	case types.IsPrimitive(t) || types.IsString(t):
		return types.Erasure(t)
	}
	return g.object
}

func (g *generator) concat(operands []syntax.Expr, dst reg) reg {
	builder := "java.lang.StringBuilder"
	switch {
	case g.options.Concat == ConcatBuffer:
		builder = "java.lang.StringBuffer"
	case g.options.Concat == ConcatDirect && !g.owner.symbol.Library: // the JDK's own classes are compiled to chains
		return g.concatDirect(operands, dst)
	}
	base := g.push(creationOf(asDeclared(g.knownMethod(builder, types.ConstructorName, ""))), g.object)
	for _, operand := range operands {
		t := g.operandType(operand)
		g.push(operand, t)
		g.invoke(bc.CallVirtual, g.method(g.knownMethod(builder, "append", t.String())), base, anyReg)
	}
	return g.invoke(bc.CallVirtual, g.method(g.knownMethod(builder, "toString", "")), base, dst)
}

func (g *generator) concatDirect(operands []syntax.Expr, dst reg) reg {
	base := g.top
	kinds := make([]bc.Kind, len(operands))
	for i, operand := range operands {
		t := g.operandType(operand)
		if t == g.object {
			operand = g.knownCall(nil, stringClass, "valueOf", "Object", operand)
		}
		g.push(operand, t)
		kinds[i] = kindOf(t)
	}
	m := &bc.Method{Owner: g.class(g.knownClass("heaptest.Text")).Class, Name: "concat", Params: kinds, Result: bc.Ref, Flags: bc.Static | bc.Native | bc.Synthetic}
	if g.code.Method.CallSite == "" { // a record's toString is one site as a whole
		m.CallSite = concatSite(operands, kinds)
	}
	return g.invoke(bc.CallStatic, m, base, dst)
}
