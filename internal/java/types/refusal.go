package types

import (
	"cmp"
	"slices"

	"heaptest/internal/java/syntax"
)

// A class or a member that the library lacks does not stop a program until it is reached.
// Whatever uses it gets the type Invalid, like a mistake, and the code around it is checked as
// usual. If the program has no mistakes, each such expression is then replaced by a Refusal.

// postpone notes something that the library lacks. In the library itself that is a fault at once.
func (c *Checker) postpone(e *env, at syntax.Node, what string) *mistake {
	if e.unit.library {
		return c.notSimulated(e, at, "%s", what)
	}
	d := &syntax.Diagnostic{Category: syntax.NotSimulated, Source: e.unit.Source, Span: at.Where(), Message: what}
	c.postponed = append(c.postponed, d)
	return (*mistake)(d)
}

// Postponed lists the places that name what the library lacks.
func (c *Checker) Postponed() syntax.Diagnostics { return c.postponed }

// Refusal is why a class cannot be initialised: it extends or overrides what the library lacks. It is nil for most.
func (k *Class) Refusal() *syntax.Diagnostic { return k.refusal }

// despiteMissing gives the type of an operation that can run though an operand is Invalid:
// && and ||, which may not reach their second, and the test of a variable for null.
func (c *Checker) despiteMissing(x *syntax.Binary) Type {
	left := InfoOf(x.X)
	switch x.Op {
	case syntax.AndAnd, syntax.OrOr:
		if Unboxed(left.Type) == Boolean && TypeOf(x.Y) == Invalid {
			return Boolean
		}
	case syntax.Eq, syntax.Ne:
		if left.Var != nil && left.Type == Invalid && syntax.IsNull(x.Y) {
			left.Type = c.object
			return Boolean
		}
	}
	return Invalid
}

// refuser replaces the code of one file that cannot run.
type refuser struct {
	c    *Checker
	here syntax.Diagnostics // those postponed in it, in order
}

func (c *Checker) placeRefusals() {
	if len(c.postponed) == 0 {
		return
	}
	for _, k := range c.program {
		r := &refuser{c: c}
		for _, d := range c.postponed {
			if d.Source == k.File().Source {
				r.here = append(r.here, d)
			}
		}
		slices.SortStableFunc(r.here, func(a, b *syntax.Diagnostic) int { return cmp.Compare(a.Span.At, b.Span.At) })
		r.class(k)
	}
}

// within is the first of the file's diagnostics in a span, or nil.
func (r *refuser) within(span syntax.Span) *syntax.Diagnostic {
	i, _ := slices.BinarySearchFunc(r.here, span.Start, func(d *syntax.Diagnostic, at syntax.Pos) int { return cmp.Compare(d.Span.At, at) })
	if i < len(r.here) && r.here[i].Span.At < span.End {
		return r.here[i]
	}
	return nil
}

// reason says what some code needs, at that code. If it does not name that itself, a declaration that it uses does.
func (r *refuser) reason(n syntax.Node, source *syntax.Source) *syntax.Diagnostic {
	if own := r.within(n.Where()); own != nil {
		return own
	}
	var cause *syntax.Diagnostic
	declaredAt := func(owner *Class, span syntax.Span) {
		if cause == nil && owner.File().Source == source {
			cause = r.within(span)
		}
	}
	syntax.Walk(n, func(part syntax.Node) bool {
		if x, ok := part.(syntax.Expr); ok && x.Base().Info != nil {
			if v := InfoOf(x).Var; v != nil && v.Decl != nil && v.typ == Invalid {
				declaredAt(v.Owner, v.At)
			} else if call := InfoOf(x).Call; call != nil && call.Method.Decl != nil {
				declaredAt(call.Method.Owner, call.Method.Decl.Span)
			}
		}
		return cause == nil
	})
	moved := *cmp.Or(cause, r.within(syntax.Span{End: n.Where().End}), r.c.postponed[0])
	moved.Source, moved.Span = source, n.Where()
	return &moved
}

func (r *refuser) class(k *Class) {
	decl, source := k.decl, k.File().Source
	if isBroken(k) {
		header := syntax.Span{Start: decl.Start, At: decl.At, End: decl.End}
		if len(decl.Members) > 0 {
			header.End = decl.Members[0].Where().Start
		}
		k.refusal = r.reason(header, source)
	}
	for _, constant := range decl.Constants {
		if v := VarOf(&constant.Decl); v.Creation == nil {
			k.refusal, v.Creation, constant.Args, constant.Body = r.reason(constant, source), &Invocation{}, nil, nil
		}
		for i := range constant.Args {
			r.expr(&constant.Args[i], source)
		}
		if constant.Body != nil {
			r.class(DeclaredClass(constant.Body))
		}
	}
	for _, member := range decl.Members {
		if method, ok := member.(*syntax.MethodDecl); ok {
			if at := annotation(&method.Decl, "Override"); at != nil && r.within(at.Where()) != nil {
				k.refusal = r.within(at.Where())
			}
		}
		r.code(member, source)
	}
}

// code replaces what cannot run in a member or a statement, and in all that is under it.
func (r *refuser) code(root syntax.Node, source *syntax.Source) {
	syntax.Walk(root, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.ClassDecl:
			r.class(DeclaredClass(n))
			return false
		case syntax.Expr:
			return false // its statement has seen to it
		case *syntax.ForEach:
			if VarOf(&n.Var.Decl).typ == Invalid {
				n.X = r.refusal(n, source)
			}
		case *syntax.Switch:
			if r.casesFail(n.Cases) {
				n.Selector = r.refusal(n, source)
			}
		case *syntax.Try:
			r.try(n, source)
		}
		for _, x := range expressionsOf(n) {
			r.expr(x, source)
		}
		return true
	})
}

func (r *refuser) casesFail(cases []*syntax.Case) bool {
	return slices.ContainsFunc(cases, func(each *syntax.Case) bool { return slices.ContainsFunc(each.Labels, isUnsound) })
}

// try drops the catch clauses of missing classes, which nothing can throw.
func (r *refuser) try(s *syntax.Try, source *syntax.Source) {
	for i, resource := range s.Resources {
		switch resource := resource.(type) {
		case *syntax.VarDecl:
			if VarOf(&resource.Decl).typ == Invalid {
				resource.Init = r.refusal(syntax.Span{Start: resource.Start, At: resource.At, End: resource.Init.Where().End}, source)
			}
		case syntax.Expr:
			r.expr(&resource, source)
			s.Resources[i] = resource
		}
	}
	s.Catches = slices.DeleteFunc(s.Catches, func(clause *syntax.Catch) bool {
		known := slices.DeleteFunc(slices.Clone(CatchAlternatives(clause)), func(x syntax.Expr) bool { return TypeOf(x) == Invalid })
		if union, ok := clause.Param.Type.(*syntax.UnionType); ok {
			union.Types = known
		}
		return len(known) == 0
	})
}

// expressionsOf points at the expressions that a statement or a case evaluates itself.
func expressionsOf(n syntax.Node) []*syntax.Expr {
	switch n := n.(type) {
	case *syntax.VarDecl:
		return []*syntax.Expr{&n.Init}
	case *syntax.ExprStmt:
		return []*syntax.Expr{&n.X}
	case *syntax.If:
		return []*syntax.Expr{&n.Cond}
	case *syntax.While:
		return []*syntax.Expr{&n.Cond}
	case *syntax.Do:
		return []*syntax.Expr{&n.Cond}
	case *syntax.For:
		return []*syntax.Expr{&n.Cond}
	case *syntax.ForEach:
		return []*syntax.Expr{&n.X}
	case *syntax.Switch:
		return []*syntax.Expr{&n.Selector}
	case *syntax.Case:
		return []*syntax.Expr{&n.Guard}
	case *syntax.Yield:
		return []*syntax.Expr{&n.X}
	case *syntax.Return:
		return []*syntax.Expr{&n.X}
	case *syntax.Throw:
		return []*syntax.Expr{&n.X}
	case *syntax.Assert:
		return []*syntax.Expr{&n.Cond, &n.Message}
	case *syntax.Sync:
		return []*syntax.Expr{&n.X}
	}
	return nil
}

func (r *refuser) refusal(n syntax.Node, source *syntax.Source) syntax.Expr {
	x := &syntax.Refusal{ExprBase: syntax.ExprBase{Span: n.Where()}, Why: r.reason(n, source)}
	x.Base().Info = &Info{Type: Invalid}
	return x
}

// expr replaces an expression if it cannot run, and otherwise those parts of it that cannot and may not be reached.
func (r *refuser) expr(x *syntax.Expr, source *syntax.Source) {
	if *x == nil || isNode[*syntax.Refusal](*x) {
		return
	}
	var later []func()
	sound := true
	var visit func(n syntax.Node) bool
	visit = func(n syntax.Node) bool {
		if decl, ok := n.(*syntax.ClassDecl); ok {
			later = append(later, func() { r.class(DeclaredClass(decl)) })
		}
		part, ok := n.(syntax.Expr)
		if !ok || !sound {
			return false
		}
		sound = r.isSound(part)
		optional := func(parts ...*syntax.Expr) {
			for _, each := range parts {
				later = append(later, func() { r.expr(each, source) })
			}
		}
		switch part := part.(type) {
		case *syntax.Conditional:
			optional(&part.Then, &part.Else)
			syntax.Walk(part.Cond, visit)
		case *syntax.Binary:
			if part.Op != syntax.AndAnd && part.Op != syntax.OrOr {
				return true
			}
			optional(&part.Y)
			syntax.Walk(part.X, visit)
		case *syntax.Lambda:
			later = append(later, func() { r.lambdaBody(part, source) })
		case *syntax.SwitchExpr:
			for _, each := range part.Cases {
				later = append(later, func() { r.code(each, source) })
			}
			syntax.Walk(part.Selector, visit)
		default:
			return sound && InfoOf(part).Denotes == AValue
		}
		return false
	}
	syntax.Walk(*x, visit)
	if !sound {
		*x, later = r.refusal(*x, source), nil
	}
	for _, f := range later {
		f()
	}
}

func (r *refuser) lambdaBody(x *syntax.Lambda, source *syntax.Source) {
	if body, ok := x.Body.(syntax.Expr); ok {
		r.expr(&body, source)
		x.Body = body
	} else {
		r.code(x.Body, source)
	}
}

// isSound reports whether an expression, its parts aside, has been checked and has a type.
func (r *refuser) isSound(x syntax.Expr) bool {
	if test, ok := x.(*syntax.InstanceOf); ok && test.Pattern == nil && x.Base().Info != nil && TypeOf(test.Type) == Invalid {
		return false
	}
	info, checked := x.Base().Info.(*Info)
	if checked && info.Call != nil && info.Call.Varargs && info.Call.Params[len(info.Call.Params)-1] == Invalid {
		return false
	}
	return checked && info.Type != Invalid
}
