package codegen

import (
	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

// place is a variable whose object or array and index have been evaluated.
type place struct {
	local         *local
	field         *bc.Field
	elem          bc.Kind
	object, index reg
	holder        syntax.Expr // that gave the object
}

// placeOf evaluates the operands of a variable. later, if any, is evaluated before they are used.
func (g *generator) placeOf(e, later syntax.Expr) place {
	info := types.InfoOf(e)
	var holder syntax.Expr
	switch e := e.(type) {
	case *syntax.Paren:
		return g.placeOf(e.X, later)
	case *syntax.Index:
		array := g.stable(g.eval(e.X, types.TypeOf(e.X), anyReg), e.Index, later)
		index := g.stable(g.eval(e.Index, types.Int, anyReg), later)
		return place{elem: kindOf(info.Type), object: array, index: index, holder: e.X}
	case *syntax.Select:
		holder = e.X
	}
	v := info.Var
	switch {
	case g.locals[v] != nil:
		return place{local: g.locals[v]}
	case v.Kind != types.Field:
		k, field := g.captor(v)
		return place{field: field, object: g.enclosing(k, anyReg)}
	case v.IsStatic():
		g.discard(holder)
		return place{field: g.field(v)}
	case holder == nil:
		return place{field: g.field(v), object: g.enclosing(info.In, anyReg)}
	}
	return place{field: g.field(v), object: g.stable(g.eval(holder, g.receiverType(holder, v.Owner), anyReg), later), holder: holder}
}

// stable copies an operand out of a variable's own register if a later operand assigns that variable.
func (g *generator) stable(r reg, later ...syntax.Expr) reg {
	if r >= firstTemp {
		return r
	}
	assigned := false
	for _, e := range later {
		syntax.Walk(e, func(n syntax.Node) bool {
			var changed syntax.Expr
			switch n := n.(type) {
			case *syntax.Assign:
				changed = n.X
			case *syntax.Unary:
				if syntax.IsStatement(n) {
					changed = n.X
				}
			case *syntax.Lambda, *syntax.ClassDecl:
				return false
			}
			if changed != nil {
				l := g.locals[types.InfoOf(syntax.Unparen(changed)).Var]
				assigned = assigned || l != nil && l.reg == r
			}
			return !assigned
		})
	}
	if assigned {
		return g.pushed(r, g.top)
	}
	return r
}

func loadOp(kind bc.Kind) bc.Op {
	return [...]bc.Op{bc.Boolean: bc.LoadByte, bc.Byte: bc.LoadByte, bc.Char: bc.LoadChar, bc.Short: bc.LoadShort,
		bc.Int: bc.LoadInt, bc.Float: bc.LoadInt, bc.Long: bc.LoadLong, bc.Double: bc.LoadLong, bc.Ref: bc.LoadRef}[kind]
}

func storeOp(kind bc.Kind) bc.Op {
	return [...]bc.Op{bc.Boolean: bc.StoreByte, bc.Byte: bc.StoreByte, bc.Char: bc.StoreShort, bc.Short: bc.StoreShort,
		bc.Int: bc.StoreInt, bc.Float: bc.StoreInt, bc.Long: bc.StoreLong, bc.Double: bc.StoreLong, bc.Ref: bc.StoreRef}[kind]
}

func (g *generator) load(p place, mark, dst reg) reg {
	if p.local != nil {
		return g.settle(p.local.reg, mark, dst)
	}
	dst = g.target(mark, dst)
	g.access(p, dst, bc.GetStatic, bc.GetField, loadOp(p.elem))
	return dst
}

// access emits whichever of three operations suits a field or an element.
func (g *generator) access(p place, value reg, static, instance, element bc.Op) {
	g.dereference(p.holder, nil)
	switch {
	case p.field == nil:
		g.emit(bc.Instr{Op: element, A: value, B: p.object, C: p.index})
	case p.field.Flags&bc.Static != 0:
		g.emitField(static, value, 0, p.field)
	default:
		g.emitField(instance, value, p.object, p.field)
	}
}

// store evaluates a value into a place, and returns the register that holds it.
func (g *generator) store(p place, value syntax.Expr, t types.Type) reg {
	if p.local == nil {
		r := g.eval(value, t, anyReg)
		g.access(p, r, bc.PutStatic, bc.PutField, storeOp(p.elem))
		return r
	}
	g.eval(value, t, p.local.reg)
	p.local.changedAt = min(p.local.changedAt, g.pc())
	return p.local.reg
}

// read evaluates a name, a field or an element.
func (g *generator) read(e syntax.Expr, dst reg) reg {
	v, mark := types.InfoOf(e).Var, g.top
	selection, selected := e.(*syntax.Select)
	switch {
	case selected && v == nil:
		array := g.eval(selection.X, types.TypeOf(selection.X), anyReg)
		g.dereference(selection.X, nil)
		return g.produce(bc.Instr{Op: bc.Length, B: array}, mark, dst)
	case primitiveClassIn(v) != nil:
		return g.classLiteral(primitiveClassIn(v), dst)
	case v == nil || v.Const() == nil:
		return g.load(g.placeOf(e, nil), mark, dst)
	case selected && v.IsStatic():
		g.discard(selection.X)
	case selected:
		g.requireNonNull(g.eval(selection.X, g.object, anyReg))
		g.top = mark
	}
	return g.constant(v.Const(), dst)
}

// storedType is what a value is converted to before it is stored in a variable.
func (g *generator) storedType(variable syntax.Expr) types.Type {
	return g.narrower(types.TypeOf(variable), g.erased(variable))
}

func (g *generator) assign(e *syntax.Assign, dst reg) reg {
	if e.Op != syntax.Becomes {
		return g.update(e.X, e.Op, e.Y, e.At, false, dst)
	}
	mark := g.top
	p := g.placeOf(e.X, e.Y)
	value := g.store(p, e.Y, g.storedType(e.X))
	if p.local != nil && p.local.blank {
		g.evict(p.local)
	}
	return g.settle(value, mark, dst)
}

// update is "variable op= operand". Its value is the old one if postfix.
func (g *generator) update(variable syntax.Expr, op syntax.Token, operand syntax.Expr, at syntax.Pos, postfix bool, dst reg) reg {
	g.mark(at)
	mark, keepOld := g.top, postfix && dst != noReg
	if keepOld {
		g.temp()
	}
	p := g.placeOf(variable, operand)
	old := seenAs(hold(g.load(p, g.top, anyReg), g.erased(variable)), types.TypeOf(variable))
	old.origin = variable
	if keepOld {
		g.move(mark, old.reg)
	}
	left, right := types.Unboxed(types.TypeOf(variable)), types.Unboxed(types.TypeOf(operand))
	var result types.Type = types.Promoted(left, right)
	switch {
	case left == types.Void:
		result = g.knownType(stringClass)
	case left == types.Boolean:
		result = left
	case isShift(op):
		result = types.Promoted(left, types.Int)
	}
	value := g.store(p, operation(old, op, operand, result), g.storedType(variable))
	if keepOld {
		value = mark
	}
	return g.settle(value, mark, dst)
}
