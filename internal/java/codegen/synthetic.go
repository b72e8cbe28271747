package codegen

import (
	"unicode/utf16"

	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

// This file builds checked trees for code that has no source.

// held is an expression whose value is already in a register.
type held struct {
	syntax.ExprBase
	reg    reg
	erased types.Type  // what the register is known to hold; the expression's type may be narrower
	local  *local      // that the register is, if any
	origin syntax.Expr // that the value came from, if any
}

func checked(info types.Info) syntax.ExprBase { return syntax.ExprBase{Info: &info} }

func typed(t types.Type) syntax.ExprBase { return checked(types.Info{Type: t}) }

func hold(r reg, t types.Type) *held {
	return &held{ExprBase: typed(t), reg: r, erased: types.Erasure(t)}
}

func holdLocal(l *local, t types.Type) *held {
	h := hold(l.reg, t)
	h.local = l
	return h
}

// seenAs gives a synthetic expression a narrower type, which is checked where it is relied on.
func seenAs[E syntax.Expr](e E, t types.Type) E {
	types.InfoOf(e).Type = t
	return e
}

func constant(value any, t types.Type) syntax.Expr {
	return &syntax.Literal{ExprBase: checked(types.Info{Type: t, Const: value}), Value: value}
}

func integer(n int) syntax.Expr { return constant(int32(n), types.Int) }

func (p *program) text(s string) syntax.Expr {
	return constant(utf16.Encode([]rune(s)), p.knownType(stringClass))
}

func operation(x syntax.Expr, op syntax.Token, y syntax.Expr, result types.Type) *syntax.Binary {
	return &syntax.Binary{ExprBase: typed(result), Op: op, X: x, Y: y}
}

func variable(v *types.Var) syntax.Expr {
	return &syntax.Ident{ExprBase: checked(types.Info{Type: v.Type(), Var: v}), Name: v.Name}
}

func fieldOf(object syntax.Expr, v *types.Var) syntax.Expr {
	return &syntax.Select{ExprBase: checked(types.Info{Type: v.Type(), Var: v}), X: object, Name: v.Name}
}

func asDeclared(m *types.Method) *types.Invocation {
	return &types.Invocation{Method: m, Signature: *m.Signature()}
}

// callOf calls a method on a receiver, which is nil if it is static.
func callOf(receiver syntax.Expr, call *types.Invocation, args ...syntax.Expr) *syntax.Call {
	return &syntax.Call{ExprBase: checked(types.Info{Type: call.Result, Call: call}), X: receiver, Name: call.Method.Name, Args: args}
}

// knownCall is callOf for a knownMethod.
func (p *program) knownCall(receiver syntax.Expr, class, name, params string, args ...syntax.Expr) *syntax.Call {
	return callOf(receiver, asDeclared(p.knownMethod(class, name, params)), args...)
}

func creationOf(call *types.Invocation, args ...syntax.Expr) syntax.Expr {
	return &syntax.New{ExprBase: checked(types.Info{Type: call.Method.Owner.RawType(), Call: call}), Args: args}
}
