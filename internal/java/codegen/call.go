package codegen

import (
	"strings"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

// invoke calls a method whose arguments have been pushed from base up.
func (g *generator) invoke(op bc.Op, m *bc.Method, base, dst reg) reg {
	return g.produce(bc.Instr{Op: op, B: base, K: pooled(&g.code.Methods, m)}, base, dst)
}

// receiverType is what x is cast to before one of owner's members is used on it.
// The library gets only the casts that safety needs, the program all of javac's.
func (g *generator) receiverType(x syntax.Expr, owner *types.Class) types.Type {
	if g.owner.symbol.Library {
		return owner.RawType()
	}
	return g.narrower(types.TypeOf(x), owner.RawType())
}

func isArrayClone(e *syntax.Call) bool {
	if e.Name != "clone" || e.X == nil {
		return false
	}
	_, array := types.Erasure(types.TypeOf(e.X)).(*types.ArrayType)
	return array
}

func (g *generator) call(e *syntax.Call, dst reg) reg {
	info, base := types.InfoOf(e), g.top
	m := info.Call.Method
	op := bc.CallVirtual
	_, onSuper := e.X.(*syntax.Super)
	if onSuper || m.Modifiers&(syntax.Private|syntax.Final) != 0 || m.Owner.Modifiers()&syntax.Final != 0 {
		op = bc.CallDirect
	}
	switch {
	case m.IsStatic():
		op = bc.CallStatic
		g.discard(e.X)
	case e.X == nil:
		g.pushed(g.enclosing(info.In, anyReg), base)
	case isArrayClone(e):
		op = bc.CallDirect
		g.push(e.X, types.TypeOf(e.X))
	default:
		g.push(e.X, g.receiverType(e.X, m.Owner))
	}
	g.arguments(info.Call, e.Args)
	g.mark(e.Open)
	if !m.IsStatic() {
		g.dereference(e.X, e)
	}
	op, callee := g.callee(op, m)
	return g.invoke(op, callee, base, dst)
}

func (g *generator) arguments(call *types.Invocation, args []syntax.Expr) {
	declared := call.Method.Signature().Params
	if call.Wanted != nil {
		args = append([]syntax.Expr{g.siteType(call.Wanted, args)}, args...)
	}
	for i, param := range declared {
		switch {
		case call.Varargs && i == len(declared)-1:
			g.arrayOf(g.narrower(call.Params[i], param), args[i:], anyReg)
		case g.owner.symbol.Library:
			g.push(args[i], param)
		default:
			g.push(args[i], g.narrower(call.Params[i], param))
		}
	}
}

// siteType spells the types at a MethodHandle's call as a MethodType prints them. The library takes it as a first argument.
func (g *generator) siteType(result types.Type, args []syntax.Expr) syntax.Expr {
	names := make([]string, len(args))
	for i, arg := range args {
		names[i] = "Void"
		if !syntax.IsNull(arg) {
			names[i] = simpleName(types.TypeOf(arg))
		}
	}
	return g.text("(" + strings.Join(names, ",") + ")" + simpleName(result))
}

func simpleName(t types.Type) string {
	name := types.Erasure(t).String()
	return name[strings.LastIndexByte(name, '.')+1:]
}

func (g *generator) creation(e *syntax.New, dst reg) reg {
	call := types.InfoOf(e).Call
	object := g.temp()
	g.emitClass(bc.New, object, 0, call.Method.Owner.RawType())
	g.construct(call, e.Outer, nil, e.Args)
	return g.settle(object, object, dst)
}

// construct calls a constructor on the object in the last temporary, where it
// remains. outer is the enclosing instance if the source gives one, and identity
// an enum constant's name and ordinal.
func (g *generator) construct(call *types.Invocation, outer syntax.Expr, identity, args []syntax.Expr) {
	base, m := g.top-1, call.Method
	c := g.class(m.Owner)
	outerOf := m.Owner
	if takesSuperOuter(m) {
		outerOf = m.Owner.Super().Class
	}
	if c.takesOuter && (outer == nil || outerOf != m.Owner) {
		enclosing, mark := call.Enclosing, g.top
		if enclosing == nil {
			enclosing = m.Owner.Outer
		}
		g.pushed(g.enclosing(enclosing, anyReg), mark)
	}
	if outer != nil {
		instance := g.push(outer, outerOf.Outer.RawType())
		if _, passedOn := outer.(*held); !passedOn {
			g.requireNonNull(instance)
		}
	}
	for _, e := range identity {
		g.push(e, types.TypeOf(e))
	}
	g.arguments(call, args)
	for _, v := range c.captures {
		g.push(variable(v), v.Type())
	}
	op, callee := g.callee(bc.CallDirect, m)
	g.invoke(op, callee, base, noReg)
	g.top = base + 1
}
